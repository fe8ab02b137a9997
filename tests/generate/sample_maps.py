"""Maps for several test modules to share, since each takes a moment to make."""

from functools import cache

import shapely

from kitgen.generate.pins import NO_PINS
from kitgen.generate.route_map import generate_route
from tests.paper import library

DISTRICTS = (
    "downtown", "lower-downtown", "suburbia", "uptown", "mort-central", "cannibal-sector", "industrial-docks",
    "city-centre", "freeway", "cliff-road", "salt-flats",
)  # fmt: skip
DRIVEN = [(key, seed, False) for key in DISTRICTS for seed in ("ash-rat-41", "7")]
WALKED = [(key, "ash-rat-41", True) for key in DISTRICTS]
CASES = DRIVEN + WALKED


def generate_map(district, seed, on_foot=False, pins=NO_PINS, level="full"):
    bare, scenery = generate_route(district, seed, on_foot, pins, level)
    return bare.with_scenery(scenery())


def district(key):
    return next(found for found in library().districts if found.key == key)


def sample(key, seed="ash-rat-41", on_foot=False):
    return _sample(key, seed, on_foot)


@cache
def _sample(key, seed, on_foot):
    return generate_map(district(key), seed, on_foot)


def rings(layer):
    shapes = ([point.split() for point in shape.split(",")] for shape in layer.shapes.split(";"))
    return [[(int(x) / 10, int(y) / 10) for x, y in shape] for shape in shapes]


def lines_of(route_map, *kinds):
    layers = [layer for layer in route_map.scenery if layer.kind in kinds]
    return shapely.MultiLineString([line for layer in layers for line in rings(layer) if len(line) > 1])


def area_of(route_map, *kinds):
    """The ground that some kinds of scenery cover."""
    areas = []
    for layer in route_map.scenery:
        if layer.kind in kinds:
            outlines = [shapely.LinearRing(ring) for ring in rings(layer) if len(ring) > 2]
            solid, holes = (
                shapely.union_all(
                    [shapely.make_valid(shapely.Polygon(ring)) for ring in outlines if ring.is_ccw == ccw]
                )
                for ccw in (True, False)
            )
            areas.append(solid.difference(holes))
    return shapely.union_all(areas)
