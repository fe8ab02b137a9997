"""What is round a route on foot: the district's mark down one side of the map, and the plots between."""

import math
from collections.abc import Callable

import numpy as np
import shapely

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Builder, Division
from kitgen.generate.plans.geometry import CENTRE, FRAME, NOTHING, Array, Drift, Shape
from kitgen.generate.plans.waters import draw_water, moor_boats
from kitgen.rules.district import District
from kitgen.rules.obstacle import NeedName
from kitgen.rules.route_map import WIDTH

DEPTH = 25.0
"""How far it reaches into the map."""
RUN = np.linspace(-100, 100, 101)


class Backdrop:
    """It is laid out by depth into the map and distance along the edge."""

    def __init__(self, sketch: Builder, district: District, angle: float) -> None:
        self.sketch = sketch
        self.chance = sketch.chance
        self.angle = angle
        self.inward = sketch.random.choice([-1, 1])
        # The first that the district has is drawn, and offers these to a card that needs something beside it.
        sides: dict[str, tuple[Callable[[], None] | None, tuple[NeedName, ...]]] = {
            "wall": (self._rampart, ()),
            "sea": (self._cliffs, ("water", "cliff")),
            "basins": (self._quay, ("water", "rail")),
            "canal": (self._canal, ("water",)),
            "river": (self._embankment, ("water",)),
            "interchange": (self._freeway, ()),
            "rail": (self._railway, ("rail",)),
        }
        has = {*district.features, district.water, district.plan, "rail" if district.rail else ""}
        found = [side for name, side in sides.items() if name in has]
        self.draw, self.offers = found[0] if found else (None, ())
        self.ground: Shape = self._strip(-20, DEPTH) if self.draw else NOTHING

    def _at(self, depth: Array | float, along: Array = RUN) -> Array:
        local = np.stack(np.broadcast_arrays((depth - WIDTH / 2) * self.inward, along), axis=-1)
        return np.asarray(CENTRE + shapes.turned(local, self.angle))

    def _line(self, depth: float) -> Shape:
        return shapely.LineString(self._at(depth, RUN[[0, -1]]))

    def _strip(self, near: float, far: float) -> Shape:
        return shapely.Polygon(np.vstack([self._at(near, RUN[[0, -1]]), self._at(far, RUN[[-1, 0]])]))

    def _posts(self, depth: float, spacing: float) -> Array:
        return self._at(depth, np.arange(-100 + self.chance.uniform(0, spacing), 100, spacing))

    def _waterway(self, near: float, far: float, boat: float, share: float) -> None:
        water = self._strip(near, far)
        self.sketch.add("paving", self._strip(-20, DEPTH))
        draw_water(self.sketch, water)
        moor_boats(self.sketch, shapely.intersection(water, shapes.grown(FRAME, 8)), boat, share)

    def _canal(self) -> None:
        self._waterway(4, 21.5, 24, 0.14)
        self.sketch.dots("rubble", self._posts(23, 8), 1)
        footbridge = self._at(np.array([2.5, 23]), self.chance.uniform(-60, 60, 1))
        self.sketch.add("bridge", shapely.LineString(footbridge), 4, storey=2)

    def _embankment(self) -> None:
        self._waterway(-20, 18, 17, 0.1)
        self.sketch.dots("tree", self._posts(22, 9), 4.6)

    def _quay(self) -> None:
        self._waterway(-3, 19, 70, 0.7)
        self.sketch.add("rail", [self._line(21.2), self._line(23.6)])
        self.sketch.cranes(self._posts(19, 47), self.angle + self.inward * math.pi / 2, 2.1)

    def _cliffs(self) -> None:
        shore = 16 + 2.4 * Drift(self.chance, 60)(self._at(0)) + 0.8 * Drift(self.chance, 13)(self._at(0))
        sea = shapely.Polygon(np.vstack([self._at(shore), self._at(-20, RUN[[-1, 0]])]))
        self.sketch.add("field", self.ground)
        self.sketch.add("paving", shapes.grown(sea, 4.5))
        draw_water(self.sketch, sea)
        self.sketch.cliffs(sea, 4.5)

    def _rampart(self) -> None:
        self.sketch.buildings(self._strip(-20, 7), Division(13, gap=0.8), angle=self.angle)
        towers = shapes.discs(self._posts(15, 62), 9.5, 8)
        rampart = shapes.merged([self._strip(9, 21), *towers])
        self.sketch.add("shadow", shapes.shifted(rampart, SUN * 2.2))
        self.sketch.add("wall", rampart)
        self.sketch.add("building_dark", shapes.inset(rampart, 2.6), storey=1)
        self.sketch.add("machinery", shapes.inset(towers, 6), storey=1)

    def _freeway(self) -> None:
        self.sketch.add("park", self.ground)
        self.sketch.add("carriageway", self._line(10), 21)
        self.sketch.add("lane_marks", [self._line(depth) for depth in (4.8, 15.2)])
        self.sketch.add("machinery", self._strip(9.5, 10.5))
        for depth, way in ((2.3, 1), (7.1, 1), (12.9, -1), (17.8, -1)):
            cars = self._posts(depth, 11)
            cars = cars[self.chance.random(len(cars)) < 0.35]
            self.sketch.cars(cars, self.angle + way * math.pi / 2)

    def _railway(self) -> None:
        self.sketch.add("paving", self._strip(5, 23))
        for depth in (10, 18):
            self.sketch.add("detail", shapely.boundary(shapes.rectangles(self._posts(depth, 2), 5.4, 0.7, self.angle)))
            self.sketch.add("partition", [self._line(depth - 1.6), self._line(depth + 1.6)], storey=1)
        first = self.sketch.random.randrange(4)
        wagons = shapes.rectangles(self._posts(10, 21)[first : first + 6], 5.6, 19.5, self.angle)
        self.sketch.add("container", wagons, storey=2)
        self.sketch.add("machinery", shapes.inset(wagons, 1.1), storey=2)


PLOTS = Division(29, gap=1.6)
BUILT_SHARE = {"dense": 0.65, "medium": 0.6, "sparse": 0.25}


class Neighbours:
    def __init__(self, sketch: Builder, district: District) -> None:
        self.sketch = sketch
        self.district = district
        self.random = sketch.random
        self.chance = sketch.chance

    def fill(self, land: Shape) -> None:
        blocks = shapes.pieces(shapes.tidied(land, 2), 25)
        plots = [plot for block in blocks for plot in self.sketch.divide(block, PLOTS, shapes.lie(block))]
        ordered = sorted(shapes.pieces(shapes.tidied(np.array(plots, dtype=object), 1.8), 20), key=lambda p: -p.area)
        if self.district.plan == "tunnels":
            self._rock(shapes.merged(blocks), ordered[::3])
            return
        if ordered and self.district.water == "pools":
            self._pool(ordered.pop(0))
        for plot in ordered:
            built = self.random.random() < BUILT_SHARE[self.district.density]
            (self._build if built else self._leave_open)(plot)

    def _build(self, plot: Shape) -> None:
        if "towers" in self.district.features:
            return self._glass_block(plot)
        by_plan = {
            "ruins": self._shells,
            "yards": self._sheds,
            "radial": self._ministry,
            "cul-de-sacs": self._villas,
            "hills": self._villas,
            "warren": self._tenements,
            "flats": self._sheds,
        }
        return by_plan.get(self.district.plan, self._offices)(plot)

    def _leave_open(self, plot: Shape) -> None:
        sketch = self.sketch
        plan = self.district.plan
        features = self.district.features
        if "craters" in features and (heart := shapes.heart(plot))[1] > 4:
            sketch.crater(heart[0], heart[1] * 0.85)
        elif "markets" in features:
            sketch.market(plot, 3.4)
        elif "tanks" in features and self.random.random() < 0.3:
            sketch.tanks(plot, 3.4)
        elif plan == "yards":
            sketch.containers(plot, 6.5)
        elif plan == "ruins":
            sketch.dots("rubble", shapes.scattered(plot, 1.8, self.chance, 0.5), 1.1)
        elif plan == "interchange":
            self._car_park(plot)
        elif plan in ("radial", "boulevards"):
            self._court(plot)
        elif plan == "hills":
            self._grove(plot)
        elif plan != "flats":
            sketch.add("park", plot)
            sketch.trees(shapes.scattered(shapes.inset(plot, 2.2), 5.2, self.chance, 0.7), 4.6)

    def _lots(self, plot: Shape, size: float, gap: float = 0.7) -> Array:
        return shapes.pieces(self.sketch.divide(plot, Division(size, gap=gap)), 12)

    def _rock(self, land: Shape, plots: list[Shape]) -> None:
        """Solid ground, with a plant room or a cistern hollowed out of each plot."""
        sketch = self.sketch
        rooms = shapes.pieces(shapes.inset(np.array(plots, dtype=object), 1.2), 60)
        sketch.add("rock", land)
        sketch.add("hatch", shapes.clipped(shapes.stripes(shapes.FRAME, 1.5, math.pi / 4), land))
        sketch.add("cliff", land.boundary)
        sketch.add("tunnel", rooms)
        for room in rooms:
            if self.random.random() < 0.6:
                sketch.tanks(shapes.inset(room, 0.2), 2.8)
            else:
                draw_water(sketch, shapes.inset(room, 1.2))

    def _shells(self, plot: Shape) -> None:
        houses = self._lots(plot, 19)
        self.sketch.broken_walls(houses, houses[::2], 2.2)
        self.sketch.dots("rubble", shapes.scattered(plot, 2.2, self.chance, 0.4), 0.7)

    def _sheds(self, plot: Shape) -> None:
        self.sketch.sheds(self._lots(plot, 19, 1.2), 1.6)

    def _offices(self, plot: Shape) -> None:
        offices = self._lots(plot, 19)
        self.sketch.roofs(offices, ("building", "building_light"))
        self.sketch.outline("detail", shapes.inset(offices, 1.1))

    def _tenements(self, plot: Shape) -> None:
        houses = self._lots(plot, 14, 0.4)
        self.sketch.roofs(houses)
        self._ridges(houses)

    def _villas(self, plot: Shape) -> None:
        """Tiled houses, each in its own garden."""
        gardens = self._lots(plot, 22, 0.6)
        houses = shapes.pieces(shapes.inset(gardens, 2), 18)
        self.sketch.add("field", gardens)
        self.sketch.add("shadow", shapes.shifted(houses, SUN))
        self.sketch.add("container", houses)
        self._ridges(houses)

    def _ridges(self, houses: Array) -> None:
        """A hipped roof's ridges, or a parapet on a house too crooked for one."""
        square = shapely.area(houses) > 0.9 * shapely.area(shapely.oriented_envelope(houses))
        self.sketch.outline("detail", shapes.inset(houses[~square], 1.1))
        for house in houses[square]:
            angle = shapes.grain(house)
            (left, bottom), (right, top) = shapes.extent(house, angle)
            half = (top - bottom) / 2
            west = (left + half, bottom + half)
            east = (right - half, bottom + half)
            lines = [[(left, bottom), west, east, (right, top)], [(left, top), west, east, (right, bottom)]]
            self.sketch.add("detail", shapely.intersection(shapely.linestrings(shapes.turned(lines, angle)), house))

    def _glass_block(self, plot: Shape) -> None:
        angle = shapes.grain(plot)
        self.sketch.add("shadow", shapes.shifted(plot, SUN * 1.5))
        self.sketch.add("glass", plot)
        for turn in (0, math.pi / 2):
            self.sketch.add("detail", shapes.stripes(plot, 2.4, angle + turn))
        self.sketch.add("building_light", shapes.pieces(shapes.inset(plot, 2), 4), storey=1)
        self.sketch.add("building", shapes.pieces(shapes.inset(plot, 5), 12), storey=1)

    def _ministry(self, plot: Shape) -> None:
        """A hall in a colonnade, under a dome if there is room for one."""
        sketch = self.sketch
        hall = shapes.pieces(shapes.inset(plot, 2.6), 10)
        (centre, radius) = shapes.heart(plot)
        sketch.add("building_light", plot)
        sketch.add("building_dark", hall)
        sketch.add("machinery", shapes.discs(shapes.border(plot, 1.3, 2.8), 0.65, 8))
        if radius > 6.5:
            ribs = shapes.heading(np.arange(6) * math.pi / 6) * (radius - 3.4)
            sketch.add("glass", shapes.discs(centre, radius - 3.4, 24))
            sketch.ticks("detail", centre - ribs, centre + ribs)

    def _court(self, plot: Shape) -> None:
        """A lawn with clipped trees round a fountain."""
        centre, radius = shapes.heart(plot)
        self.sketch.add("park", plot)
        self.sketch.dots("tree", shapes.border(plot, 1.9, 4.2), 2.4)
        if radius > 6:
            self.sketch.add("paving", shapes.discs(centre, radius - 3.4))
            self.sketch.add("water", shapes.discs(centre, (radius - 3.4) * 0.7))

    def _grove(self, plot: Shape) -> None:
        self.sketch.add("field", plot)
        if self.random.random() < 0.5:
            self.sketch.add("tree", shapes.stripes(shapes.inset(plot, 1.5), 2.8, shapes.grain(plot)), 0.8)
        else:
            self.sketch.trees(shapes.rows(plot, 5, 5, shapes.grain(plot), 2), 3.8)

    def _car_park(self, plot: Shape) -> None:
        angle = shapes.grain(plot)
        bays = shapes.rows(plot, 4, 10, angle, 2.9)
        taken = bays[self.chance.random(len(bays)) < 0.55]
        self.sketch.add("paving", plot)
        self.sketch.stamp("detail", [(-2, 3.6), (-2, -3.6), (2, -3.6), (2, 3.6)], bays, angle)
        self.sketch.cars(taken, angle + math.pi / 2)

    def _pool(self, plot: Shape) -> None:
        self.sketch.add("field" if self.district.parks else "paving", plot)
        draw_water(self.sketch, shapes.blob(*shapes.heart(plot), self.chance, 0.1))
