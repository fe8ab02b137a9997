"""Freight yards: square haul roads between container stacks, sheds and sidings."""

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.geometry import CENTRE, Shape
from kitgen.generate.plans.lattice import CELLS, line_number, neighbours, street
from kitgen.generate.plans.lots import Division, divide
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.waters import QUAY_PITCH


class Yards(Plan):
    side_streets = 0.62

    def lay_streets(self) -> list[Street]:
        corners = self.shore.placed(CENTRE + (CELLS + np.array([0.5, 0.3])) * (QUAY_PITCH, 21.9))
        haul_road = self.random.randint(0, 2)
        return [
            street([a, b], "arterial" if step == (1, 0) and line_number(cell, step) == haul_road else None)
            for cell, step, a, b in neighbours(corners)
        ]

    def reserved(self) -> list[Shape]:
        """Quays, with cranes that reach over the water."""
        if self.water.is_empty:
            return []
        quay = shapes.inset(self.water, -4)
        points, angles = shapes.stations(shapes.edges(self.water), 9)
        clear = ~shapely.dwithin(shapely.points(points), self.route, 5) & (self.chance.random(len(points)) < 0.5)
        self.sketch.cranes(points[clear], angles[clear])
        return [quay]

    def fill(self, block: Shape) -> None:
        sketch = self.sketch
        for yard in divide(block, Division(30, gap=1.2), self.random, 0)[0]:
            use = self.random.random() * self.coarseness
            left, _, right, _ = yard.bounds
            if yard.area < 40:
                sketch.roofs(np.array([yard]))
            elif use < 0.52:
                sketch.containers(yard)
            elif use < 0.68 and self.district.rail and right - left > 14:
                self._sidings(yard)
            else:
                sketch.sheds(divide(yard, Division(16, gap=1.1), self.random, 0)[0])

    def _sidings(self, yard: Shape) -> None:
        self.sketch.add("rail", shapes.stripes(yard, 2.3, 0))
        wagons = shapes.within(shapes.rectangles(shapes.ranks(yard, 4, 2.3), 3.6, 1.4, 0), yard)
        self.sketch.roofs(wagons[self.chance.random(len(wagons)) < 0.4], ("building_dark", "machinery"))
