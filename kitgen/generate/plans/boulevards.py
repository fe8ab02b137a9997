"""A rich quarter: boulevards that meet six at a time, at circuses."""

import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.geometry import CENTRE, Shape
from kitgen.generate.plans.lattice import CELLS, TRIANGULAR, line_number, neighbours, street
from kitgen.generate.plans.lots import Division
from kitgen.generate.plans.plan import Plan, Widths


class Boulevards(Plan):
    side_streets = 0.45
    widths = Widths(side=2.4, arterial=4.4)

    def lay_streets(self) -> list[Street]:
        angle = self.random.choice([0, 0.524]) + self.random.uniform(-0.1, 0.1)
        corners = CENTRE + shapes.turned((CELLS + self.chance.random(2)) @ [[27, 0], [13.5, 23.4]], angle)
        self.circuses = corners[2::3, 2::3].reshape(-1, 2)
        return [
            street([a, b], None if line_number(cell, step) % 3 else "arterial")
            for cell, step, a, b in neighbours(corners, TRIANGULAR)
        ]

    def reserved(self) -> list[Shape]:
        circles = shapes.discs(self.circuses, 6.2, 28)
        dry = ~shapely.dwithin(circles, shapes.merged([self.water, self.barred]), 1.5)
        self.sketch.add("street", shapely.boundary(shapes.discs(self.circuses[dry], 4.9, 28)), 2.6)
        islands = self.circuses[dry & ~shapely.intersects(circles, self.route)]
        self.sketch.dots("street", self.circuses[dry], 8)
        self.sketch.add("park", shapes.discs(islands, 3.5), storey=1)
        self.sketch.add("water", shapes.discs(islands, 1.7), storey=1)
        return list(shapes.grown(circles[dry], 0.4))

    def fill(self, block: Shape) -> None:
        self.sketch.buildings(block, Division(5.5 * self.coarseness, gap=0.5))
