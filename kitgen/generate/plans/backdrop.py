"""What runs down one side of a map on foot, so that the district is known at a glance."""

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
