"""Growing a quick chase's route: one stretch for each round and each branch, inside the part that the board shows."""

import numpy as np
import shapely

from kitgen.generate.chain import Chain
from kitgen.generate.routes import Trail
from kitgen.rules.route_map import WIDTH, Point

COURSES = (
    ((0.05, 0.15), (0.2, 0.75), (0.5, 0.5), (0.8, 0.25), (0.95, 0.85)),
    ((0.05, 0.9), (0.25, 0.35), (0.75, 0.35), (0.95, 0.9)),
    ((0.05, 0.1), (0.3, 0.5), (0.7, 0.5), (0.95, 0.9)),
    ((0.05, 0.05), (0.8, 0.25), (0.8, 0.75), (0.05, 0.95)),
)
"""As fractions of the window. Each is also used mirrored."""
LEAST_WIDTH = 0.74
LEAST_HEIGHT = 0.6
SHORTEST_BRANCH = 30
LEAST_LOOP = 750
"""In square millimetres. A fork's branches must stand far enough apart to be seen as two."""


class QuickChain(Chain):
    def _bends(self) -> list[Point]:
        _, low, _, top = self.network.window
        flips = (self.random.random() < 0.25, self.random.random() < 0.5)
        bends = np.abs(np.array(self.random.choice(COURSES)) - flips) * (WIDTH, top - low) + (0, low)
        return [(x, y) for x, y in bends.tolist()]

    def _suits_a_branch(self, first: Trail, second: Trail) -> bool:
        loop = shapely.Polygon([*self.network.path(first), *reversed(self.network.path(second))])
        shortest = min(map(self.network.length, (first, second)))
        return bool(loop.area >= LEAST_LOOP - 12 * self.slack and shortest >= SHORTEST_BRANCH - self.slack / 3)

    def _even_out(self, first: Trail, second: Trail) -> bool:
        return True

    def _add_stops(self) -> bool:
        return True

    def fills_frame(self) -> bool:
        spots = self.network.spots[sorted(self.taken)]
        _, low, _, top = self.network.window
        give = self.slack / 200
        wide_enough = np.ptp(spots.real) / WIDTH >= LEAST_WIDTH - give
        return bool(wide_enough and np.ptp(spots.imag) / (top - low) >= LEAST_HEIGHT - give)
