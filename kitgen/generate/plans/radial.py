"""A seat of power: ring roads and processional spokes round one vast building."""

import math

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN
from kitgen.generate.plans.geometry import CENTRE, Array, Shape
from kitgen.generate.plans.lattice import street
from kitgen.generate.plans.plan import Plan, Widths
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import SceneryName

RADII = (25, 45, 65, 84, 103, 122, 160)
TIERS: tuple[SceneryName, ...] = ("building_dark", "building", "machinery")


class Radial(Plan):
    widths = Widths(arterial=4.6)

    def lay_streets(self) -> list[Street]:
        random = self.random
        self.hub = CENTRE + np.array([random.uniform(-20, 20), random.uniform(-4, 4)])
        self.spokes = random.choice([5, 6, 6, 7, 8])
        self.bearing = random.uniform(0, math.tau)
        self.angular = self.spokes > 5 and random.random() < 0.6
        streets = []
        for ring, radius in enumerate(RADII[:-1]):
            count = self.spokes * (1, 2, 2 if self.spokes > 6 else 4, 4)[min(ring, 3)]
            for index in range(count):
                arc = self._at(radius, np.linspace(index, index + 1, 9 if ring < 2 else 5) % count / count)
                streets.append(street(arc, "skyway" if ring == 1 else "street"))
                grade: RoadName | None = None if index % (count // self.spokes) else "arterial"
                streets.append(street([arc[0], self._at(RADII[ring + 1], np.array(index / count))], grade))
        return streets

    def _at(self, radius: float, turns: Array) -> Array:
        """A point on a ring, which is a circle or has a straight side between each pair of spokes."""
        off_side = (turns * self.spokes % 1 - 0.5) * math.tau / self.spokes
        reach = (0.96 / np.cos(off_side))[..., None] if self.angular else 1
        return np.asarray(self.hub + radius * reach * shapes.heading(self.bearing + math.tau * turns))

    def reserved(self) -> list[Shape]:
        sketch = self.sketch
        precinct = shapely.Polygon(self._at(RADII[0] - 2.5, np.linspace(0, 1, self.spokes * 8, endpoint=False)))
        if not precinct.intersects(self.water):
            sketch.add("paving", precinct)
            sketch.add("water", shapely.difference(shapes.inset(precinct, 2.6), shapes.inset(precinct, 4.8)))
            turns = np.arange(self.spokes) / self.spokes
            sketch.add(
                "bridge", shapely.linestrings(np.stack([self._at(17, turns), self._at(20.6, turns)], axis=1)), 2.2
            )
            sketch.trees(shapes.stations(shapes.edges(shapes.inset(precinct, 1.3)), 2.6)[0], 1.3)
            points = np.arange(self.spokes * 3)
            notch, waist = self.random.choice([(0.38, 9.5), (0.49, 9), (0.2, 7), (0.14, 12.5)])
            wings = (points // 3 + np.array([0, notch, 1 - notch])[points % 3]) / self.spokes
            star = (self._at(1, wings) - self.hub) * np.array([waist, 16.3, 16.3])[points % 3, None]
            sketch.add("shadow", shapely.Polygon(self.hub + star + SUN * 1.8))
            sketch.add("wall", shapely.Polygon(self.hub + star))
            for storey, kind in enumerate(TIERS, 1):
                sketch.add(kind, shapely.Polygon(self.hub + star * (1.02 - 0.24 * storey)), storey=storey)
            sketch.add("container", shapes.discs(self.hub, 2), storey=4)
            return [precinct]
        return []

    def green(self, block: Shape) -> None:
        """A formal garden."""
        centre, radius = shapes.heart(block)
        self.sketch.add("park", block)
        self.sketch.trees(shapes.stations(shapes.edges(shapes.inset(block, 1.2)), 2.3)[0], 1.4)
        self.sketch.add("street", shapely.boundary(shapes.pieces(shapes.inset(block, 2.8))), 0.6)
        self.sketch.add("water", shapes.discs(centre, radius * 0.3))

    def fill(self, block: Shape) -> None:
        """Ministries: wings round a courtyard, divided along the spokes and rings."""
        sketch = self.sketch
        court = shapes.inset(block, self.random.uniform(2.4, 3.2) * self.coarseness)
        offsets = shapely.get_coordinates(block) - self.hub
        middle = math.atan2(*offsets.mean(axis=0)[::-1])
        local = shapes.turned(offsets, -middle)
        sweep = np.arctan2(local[:, 1], local[:, 0])
        count = self.random.choice([1, 2, 3]) + int(block.area > 350)
        angles = middle + np.linspace(sweep.min(), sweep.max(), count + 1)[1:-1]
        cuts = shapes.rectangles(self.hub + 100 * shapes.heading(angles), 200, 0.7, angles)
        wings = shapes.pieces(shapely.difference(block, shapes.merged([court, *cuts])), 2)
        sketch.roofs(wings, ("building", "building_dark"))
        sketch.add("detail", shapely.boundary(shapes.pieces(shapes.inset(wings, 1))))
        if court.area > 28:
            sketch.add("field", shapes.pieces(shapes.inset(court, 0.9)))
            centre, radius = shapes.heart(court)
            if self.random.random() < 0.5:
                sketch.add("machinery", shapes.discs(centre, min(2.4, radius * 0.5)))
