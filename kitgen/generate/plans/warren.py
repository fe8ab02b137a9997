"""An old quarter: crooked streets, and lanes through blocks of tiny buildings."""

import numpy as np

from kitgen.generate.network import Street
from kitgen.generate.plans.geometry import CENTRE, Drift, Shape, turned
from kitgen.generate.plans.lattice import CELLS, neighbours, street
from kitgen.generate.plans.lots import Division
from kitgen.generate.plans.plan import Plan


class Warren(Plan):
    side_streets = 0.85

    def lay_streets(self) -> list[Street]:
        chance = self.chance
        corners = CENTRE + turned((CELLS + chance.random(2)) * 20.5, chance.uniform(-0.5, 0.5))
        corners += 6 * np.stack([Drift(chance, 125)(corners) for _ in "xy"], axis=-1)
        corners += chance.uniform(-3.6, 3.6, corners.shape)
        streets = []
        for _, _, a, b in neighbours(corners):
            sideways = (b - a)[::-1] * (-1, 1)
            bends = [a + (b - a) * share + sideways * self.random.uniform(-0.075, 0.075) for share in (0.36, 0.66)]
            streets.append(street([a, *bends, b]))
        return streets

    def fill(self, block: Shape) -> None:
        self.sketch.buildings(block, Division(4.3 * self.coarseness, 12 * self.coarseness, 0.8, skew=0.2))
