"""A dead city: broken streets, roofless shells and rubble."""

import math

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Builder
from kitgen.generate.plans.geometry import CENTRE, Array, Drift, Shape
from kitgen.generate.plans.lattice import CELLS, neighbours, street
from kitgen.generate.plans.lots import Division, divide
from kitgen.generate.plans.plan import Plan


class Ruins(Plan):
    side_street = "track"
    side_streets = 0.6

    def lay_streets(self) -> list[Street]:
        chance = self.chance
        self.angle = self.random.uniform(-0.4, 0.4)
        self.standing = Drift(chance, 62)
        corners = (
            CENTRE
            + shapes.turned((CELLS + chance.random(2)) * 21.5, self.angle)
            + chance.uniform(-1.5, 1.5, CELLS.shape)
        )
        streets = []
        for _, _, a, b in neighbours(corners):
            swerve = (b - a)[::-1] * (-1, 1) * self.random.choice([-0.07, 0, 0, 0, 0, 0, 0, 0.07])
            detour = [a + (b - a) * share + swerve * out for share, out in ((0.28, 0), (0.43, 1), (0.57, 1), (0.72, 0))]
            streets.append(street([a, *detour, b] if swerve.any() else [a, b]))
        return streets

    def built_part(self, block: Shape) -> Shape:
        return block if self.standing(np.array(block.centroid.coords[0])) > -0.3 else shapes.NOTHING

    def green(self, block: Shape) -> None:
        """Weeds, with the old walls still among them."""
        centre, radius = shapes.heart(block)
        thicket = shapely.intersection(shapes.blob(centre, radius * 1.7, self.chance, 0.3), block)
        self.sketch.add("park", shapes.pieces(thicket))
        self.sketch.trees(shapes.scattered(thicket, 2.6, self.chance, 0.4), 1.3)
        self.fill(block)

    def fill(self, block: Shape) -> None:
        sketch = self.sketch
        chance = self.chance
        lots, _ = divide(block, Division(6.8 * self.coarseness, gap=1.2), self.random, self.angle)
        state = self.standing(shapely.get_coordinates(shapely.centroid(lots))) + chance.normal(0, 0.3, len(lots))
        broken_walls(sketch, lots[state > -0.4], lots[state > 0.35])
        heaps = shapely.get_coordinates(shapely.centroid(lots[np.abs(state + 0.35) < 0.55]))
        rubble = shapes.inside((heaps[:, None] + chance.normal(0, 1.6, (len(heaps), 11, 2))).reshape(-1, 2), block)
        sketch.dots("rubble", rubble[::3], 0.7)
        sketch.dots("rubble", np.concatenate([rubble[1::3], rubble[2::3]]), 0.4)


def broken_walls(sketch: Builder, shells: Array, roofed: Array, size: float = 1) -> None:
    """Walls with gaps in them, and what is left of some roofs."""
    chance = sketch.chance
    if len(roofed):
        corners = shapely.get_coordinates(
            shapely.line_interpolate_point(
                shapely.get_exterior_ring(roofed), chance.random(len(roofed)), normalized=True
            )
        )
        jagged = shapes.heading(np.arange(11) * math.tau / 11) * chance.uniform(1.3, 3.8, (len(roofed), 11, 1)) * size
        sketch.roofs(
            shapes.pieces(shapely.difference(roofed, shapely.polygons(corners[:, None] + jagged))),
            ("building", "building_dark"),
        )
    points, owners = shapely.get_coordinates(
        shapely.segmentize(shapely.get_exterior_ring(shells), 2.6 * size), return_index=True
    )
    upright = (owners[1:] == owners[:-1]) & (chance.random(len(owners[1:])) < 0.6)
    sketch.add("partition", shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1)[upright]))
