"""A mountainside: roads along the slope, joined by hairpins."""

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.country import Country
from kitgen.generate.plans.geometry import Array, Drift, Shape
from kitgen.generate.plans.lattice import curved, street
from kitgen.generate.plans.relief import contours
from kitgen.rules.route_map import HEIGHT, WIDTH

HAIRPINS = np.array([(0, 0), (0.2, 0), (0.27, 1), (0.44, 1), (0.5, 0), (0.56, -1), (0.73, -1), (0.8, 0), (1, 0)])
"""How far up a climb each bend is, and how far it swings to one side."""
TOP_ROW = 4


class Hills(Country):
    side_streets = 0.25

    def lay_streets(self) -> list[Street]:
        wander = Drift(self.chance, 46)
        sway = Drift(self.chance, 110)

        def place(cells: Array) -> Array:
            x = WIDTH / 2 + (cells[..., 0] + 0.5) * 24.4
            row = cells[..., 1] + 2
            coast = self.shore.depth(x) + 7.5
            points = np.stack([x, coast + (HEIGHT - 13 - coast) * row / TOP_ROW], axis=-1)
            points[..., 1] += 3.2 * wander(points) * np.clip(row, 0, 1)
            points[..., 0] += 3 * sway(points) * np.clip(row, 0, 1)
            return self.shore.placed(points)

        roads = curved(place, lambda cell, step: "street" if step[1] else "arterial" if cell[1] == -2 else None)
        return [self._climb(road) if road.grade == "street" else road for road in roads]

    def _climb(self, road: Street) -> Street:
        a, b = np.array([road.path[0], road.path[-1]])
        if self.random.random() < 0.35 or abs(b[1] - a[1]) < 27:
            shares = np.linspace(0, 1, 13)[:, None]
            bow = np.sin(np.pi * shares) ** 2 * (self.random.uniform(-4, 4), 0)
            return street([a, *(a + shares * (b - a) + bow)[1:-1], b])
        swing = self.random.choice([-1, 1]) * self.random.uniform(6, 7.5)
        return street(shapes.smoothed(a + HAIRPINS[:, :1] * (b - a) + HAIRPINS[:, 1:] * (swing, 0)), "street")

    def landforms(self, land: Shape) -> Shape:
        ridges = Drift(self.chance, 85)
        gullies = Drift(self.chance, 27, 6)

        def height(points: Array) -> Array:
            x, y = np.moveaxis(self.shore.placed(points), -1, 0)
            inland = np.maximum(0, y - self.shore.depth(x) + 3)
            return np.asarray(inland**0.8 / 3.1 + (3.3 * ridges(points) + 0.6 * gullies(points)) * np.tanh(inland / 35))

        for level, lines in contours(height).items():
            if level > 0:
                self.sketch.add("contour" if level % 4 else "index_contour", lines)
        if not self.water.is_empty:
            self.sketch.cliffs(self.water, 2.4)
        return shapely.difference(land, shapes.grown(self.water, 3.5))
