"""A planned city: long blocks on a grid, with avenues and one diagonal."""

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.geometry import CENTRE, Shape
from kitgen.generate.plans.lattice import CELLS, SQUARE, line_number, neighbours, street
from kitgen.generate.plans.lots import Division
from kitgen.generate.plans.plan import Plan, Widths


class Grid(Plan):
    widths = Widths(arterial=4.8, skyway=4.8)

    def lay_streets(self) -> list[Street]:
        random = self.random
        self.angle = random.choice([0, random.uniform(-0.1, 0.1), random.uniform(-0.5, 0.5)])
        corners = CENTRE + shapes.turned((CELLS + 0.5) * (24.4, 19.8), self.angle)
        diagonal = random.choice([(1, 1), (-1, 1)])
        diagonal_at = random.randint(-1, 1)
        avenue_at = random.randrange(3)
        streets = []
        self.cross_streets = []
        for cell, step, a, b in neighbours(corners, (*SQUARE, diagonal)):
            if step != diagonal:
                streets.append(street([a, b], "arterial" if line_number(cell, step) % 3 == avenue_at else None))
            elif line_number(cell, step) == diagonal_at:
                streets.append(street([a, b], "skyway"))
            if step == (1, 0):
                self.cross_streets.append(np.array([a, b]) + shapes.turned((0, 9.9), self.angle))
        return streets

    def fill(self, block: Shape) -> None:
        lines = shapely.linestrings(self.cross_streets)
        lines = lines[shapely.intersects(lines, block)]
        self.sketch.add("street", shapely.intersection(lines, shapes.inset(block, -0.6)), 1.2)
        for half in shapes.pieces(shapely.difference(block, shapes.merged(shapes.inset(lines, -0.9))), 3):
            lots = self.sketch.buildings(half, Division(6 * self.coarseness, gap=0.3), 0.98, self.angle)
            self.sketch.add("detail", shapely.boundary(shapes.pieces(shapes.inset(lots[shapely.area(lots) > 24], 1))))
