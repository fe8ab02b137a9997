"""Canals, rivers, the sea, dock basins, pools and craters."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.random import Generator

from kitgen.generate.network import Street, passable
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Builder, Sketch
from kitgen.generate.plans.geometry import CENTRE, FRAME, Array, Shape
from kitgen.rules.district import District
from kitgen.rules.route_map import HEIGHT, WIDTH

QUAY_PITCH = 24.6
"""Basins lie between quay roads that are this far apart, either side of the map's centre line."""
PORT_SIDE = [(-0.5, 0.3), (-0.47, 0.5), (0.3, 0.5), (0.42, 0.33), (0.5, 0)]
WAVE = [(-1, 0), (-0.5, 0.3), (0, 0), (0.5, 0.3), (1, 0)]
HULL = np.array(PORT_SIDE + [(x, -y) for x, y in PORT_SIDE[-2::-1]])


class Shore:
    """A coast along the top or the bottom of the map."""

    def __init__(self, chance: Generator) -> None:
        self.at_top = bool(chance.random() < 0.4)
        self.phases = chance.uniform(0, math.tau, 5)
        self.tilt = chance.uniform(-0.07, 0.07)

    def depth(self, x: Array) -> Array:
        """How far the sea reaches into the map, leaving out the coves."""
        return np.asarray(
            24
            + self.tilt * (x - WIDTH / 2)
            + 7 * np.sin(x / 21 + self.phases[0])
            + 2.5 * np.sin(x / 9.5 + self.phases[1])
        )

    def placed(self, points: Array) -> Array:
        """Points measured up from the sea's side, as they lie on the map. It is its own inverse."""
        return points * (1, -1) + (0, HEIGHT) if self.at_top else points

    def sea(self) -> Shape:
        x = np.linspace(-10, WIDTH + 10, 190)
        coves = sum(
            size * np.sin(x / span + phase)
            for size, span, phase in zip((1.3, 0.7, 0.4), (3.9, 1.7, 0.8), self.phases[2:], strict=True)
        )
        coast = np.column_stack([x, self.depth(x) + coves - 2])
        return shapely.Polygon(self.placed(np.vstack([coast, [(WIDTH + 10, -20), (-10, -20)]])))

    def basins(self, chance: Generator) -> Shape:
        """Open water, one wide basin and some narrow ones."""
        boxes = [(-10.0, -20.0, WIDTH + 10, 13.0)]
        wide = int(chance.integers(-3, 2))
        for berth in range(-3, 4):
            x = WIDTH / 2 + berth * QUAY_PITCH
            if berth == wide:
                boxes.append((x - 6.3, 0, x + QUAY_PITCH + 6.3, float(chance.choice([58, 80]))))
            elif (berth - wide) % 2 == (berth > wide) and berth != wide + 1:
                boxes.append((x - 6.3, 0, x + 6.3, float(chance.choice([36, 58, 58]))))
        return shapely.transform(shapes.merged([shapely.box(*box) for box in boxes]), self.placed)


def channel(streets: Sequence[Street], river: bool, chance: Generator) -> Shape:
    """A winding river or an angular canal: of a few courses, the one that the streets bridge best."""
    lines = shapely.linestrings([(street.path[0], street.path[-1]) for street in streets])
    bearing = chance.choice([0, math.pi / 2, math.pi / 2]) + chance.uniform(-0.5, 0.5)
    courses = []
    for _ in range(5):
        bends = np.column_stack([np.linspace(-170, 170, 8), chance.uniform(-1, 1, 8) * (24 if river else 14)])
        line = CENTRE + shapes.turned(bends + np.array([0, chance.uniform(-25, 25)]), bearing)
        midstream = shapely.LineString(shapes.smoothed(line, 3) if river else line)
        course = shapely.buffer(midstream, 5.8 if river else 3.3, quad_segs=2)
        shapely.prepare(course)
        bridged = passable(lines[shapely.intersects(course, lines)], course)
        courses.append((int(2 * bridged.sum() - (~bridged).sum()), course))
    return max(courses, key=lambda course: course[0])[1]


def draw_water(sketch: Sketch, water: Shape) -> None:
    sketch.add("water", shapely.intersection(water, shapes.grown(FRAME, 3)))
    sketch.add("ripple", shapely.boundary(shapely.simplify(shapes.pieces(shapes.grown(water, -1)), 0.08)))
    # In grey and with low ink, only its waves tell a canal from a street.
    waves = shapes.scattered(shapely.intersection(shapes.inset(water, 2.1), FRAME), 3.8, sketch.chance, 0.75)
    sketch.stamp("ripple", WAVE, waves, 0)


def moor_boats(sketch: Sketch, open_water: Shape, length: float, share: float) -> Shape:
    """Boats along the banks, laden if they are large. Gives the water that is left."""
    beam = max(1.7, length / 4.6)
    berths = shapely.boundary(shapes.pieces(shapes.inset(open_water, beam / 2 + 0.7)))
    points, angles = shapes.stations(berths, length / 3)
    hulls: Shape = shapely.polygons(shapes.stamped(HULL * (length, beam), points, angles))
    shapely.prepare(open_water)
    moored: list[Shape] = []
    alongside = np.abs(np.sin(angles - np.roll(angles, 1))) < 0.25
    chosen = shapely.contains(open_water, hulls) & alongside & (sketch.chance.random(len(hulls)) < share)
    for hull, at, angle in zip(hulls[chosen], points[chosen], angles[chosen], strict=True):
        if not any(hull.dwithin(other, 1.5) for other in moored):
            moored.append(hull)
            stern = at + shapes.turned((-0.33 * length, 0), angle)
            sketch.add("machinery", hull)
            sketch.add("building_dark", shapes.rectangles(stern, length / 7, beam * 0.62, angle), storey=1)
            if length > 12:
                holds = np.array([(x, y) for x in np.arange(-0.17 * length, 0.3 * length, 2.7) for y in (-1, 0, 1)])
                cargo = shapes.inside(at + shapes.turned(holds * (1, beam / 4), angle), hull)
                sketch.add("container", shapes.rectangles(cargo, 2.4, beam / 4.4, angle), storey=1)
    return shapely.difference(open_water, shapes.grown(shapes.merged(moored), 0.5))


def dig(sketch: Builder, district: District, land: Shape, route: Shape) -> Shape:
    """Digs pools and craters in the widest open ground, and gives the land that is left."""
    holes = ["pool"] * 3 * (district.water == "pools") + ["crater"] * 6 * ("craters" in district.features)
    if not holes:
        return land
    sketch.random.shuffle(holes)
    spots = shapes.scattered(land, 6, sketch.chance)
    room = shapely.distance(shapely.points(spots), route) - 4 if "crater" in holes else np.full(len(spots), 99.0)
    dry = shapely.distance(shapely.points(spots), land.boundary) - 1
    for hole in holes if len(spots) else ():
        space = np.minimum(room, dry + 5 * (hole == "crater"))
        best = int(np.argmax(space * sketch.chance.uniform(0.7, 1, len(spots))))
        centre = spots[best]
        radius = min(float(space[best]), sketch.random.uniform(6, 13))
        if radius > 2.5:
            if hole == "pool":
                draw_water(sketch, dug := shapes.blob(centre, radius, sketch.chance))
            else:
                sketch.crater(centre, radius)
                dug = shapes.discs(centre, radius)[0]
            land = shapely.difference(land, shapes.grown(dug, 1))
            room = np.minimum(room, np.hypot(*(spots - centre).T) - radius - 8)
    return land
