"""A suburb: curving roads, cul-de-sacs and identical houses."""

import math

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.geometry import CENTRE, Array, Drift, Shape
from kitgen.generate.plans.lattice import curved, line_number
from kitgen.generate.plans.plan import Plan


class Suburb(Plan):
    ground = "field"
    side_streets = 0.3

    def lay_streets(self) -> list[Street]:
        angle = self.random.uniform(-0.25, 0.25)
        shift = self.chance.random(2)
        drifts = [Drift(self.chance, 100, 3) for _ in "xy"]

        def place(cells: Array) -> Array:
            wavy = cells + 0.085 * np.sin(math.pi * cells[..., ::-1]) * np.cos(math.pi * cells)
            points = CENTRE + shapes.turned((wavy + shift) * 23.5, angle)
            return np.asarray(points + 5 * np.stack([drift(points) for drift in drifts], axis=-1))

        return curved(place, lambda cell, step: "arterial" if line_number(cell, step) == 1 else None)

    def fill(self, block: Shape) -> None:
        garden = shapely.difference(block, self._closes(block))
        self.sketch.houses(garden, 2.4 + 0.6 * self.coarseness)
        self.sketch.trees(shapes.scattered(shapes.inset(garden, 4.3), 2.4, self.chance, 0.55), 1.6)

    def _closes(self, block: Shape) -> Shape:
        """Draws dead ends into a block from the streets round it, and gives the ground that they take."""
        core = shapes.inset(block, 5.6)
        mouths, angles = shapes.stations(shapes.edges(block), 4)
        if core.is_empty or not len(mouths):
            return shapes.NOTHING
        on_street = shapely.dwithin(self.paved, shapely.points(mouths), 0.3)
        mouths = mouths[on_street]
        angles = angles[on_street] + math.pi / 2
        closes: list[Shape] = []
        shapely.prepare(core)
        for length in (30, 21, 14, 8.5):
            shares = np.linspace(0, 1, 7)
            bend = self.chance.uniform(-0.3, 0.3, (len(mouths), 1)) * shares**2
            outlines = np.stack([np.broadcast_to(shares * (length + 1) - 1, bend.shape), bend * length], axis=-1)
            paths = shapes.stamped(outlines, mouths, angles)
            deep = paths[:, shares * length >= 7]
            for path in self.chance.permutation(
                paths[shapely.contains_xy(core, deep[..., 0], deep[..., 1]).all(axis=1)]
            ):
                line = shapely.LineString(path)
                if not any(line.dwithin(other, 9.2) for other in closes):
                    closes.append(line)
        ends = shapely.get_coordinates(shapely.get_point(np.array(closes, dtype=object), -1))
        self.sketch.add("street", np.array(closes, dtype=object), 1.5)
        self.sketch.dots("street", ends, 3.8)
        return shapes.merged([*shapes.grown(np.array(closes, dtype=object), 0.9), *shapes.discs(ends, 2, 12)])

    def build_streets(self) -> Shape:
        self.paved = super().build_streets()
        shapely.prepare(self.paved)
        return self.paved
