"""An undercity: tunnels, halls and cisterns cut through solid ground."""

import math
from functools import partial

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Division
from kitgen.generate.plans.geometry import CENTRE, FRAME, Array, Shape
from kitgen.generate.plans.plan import Plan, Widths
from kitgen.generate.plans.streets import CELLS, neighbours, street
from kitgen.rules.obstacle import NeedName
from kitgen.rules.route_map import Stretch


class Tunnels(Plan):
    metres = 100
    ground = "rock"
    embanked = False
    side_streets = 0.5
    widths = Widths(side=1.6, alley=2.4, street=3.4, arterial=5, skyway=6)

    def lay_streets(self) -> list[Street]:
        corners = CENTRE + (CELLS + np.array([0.5, 0])) * (24, 22.6) + self.chance.integers(-1, 2, CELLS.shape) * 3
        streets = []
        for _, step, a, b in neighbours(corners):
            straight = np.array(step) * ((b - a) @ step - abs((b - a) @ step[::-1])) / 2
            streets.append(street([a, a + straight, b - straight, b] if (b - a) @ step[::-1] else [a, b]))
        return streets

    def draw_streets(self, main: Array, side: Array, width: float) -> None:
        """Tunnels are the gaps in the rock, so `build_blocks` draws them."""

    def reserved(self) -> list[Shape]:
        sizes = self.chance.uniform(5.6, 7.6, len(self.places))
        halls = [
            shapes.discs(at, size, self.random.choice([8, 8, 24]))[0]
            for at, size in zip(self.places, sizes, strict=True)
        ]
        return [*halls, *shapes.grown(self.lines_of("arterial"), 3.2), shapes.inset(self.water, -2.2)]

    def surroundings(self, line: Shape, stretch: Stretch) -> set[NeedName]:
        return {"tunnel"}

    def build_blocks(self, land: Shape) -> None:
        self.unfinished.append(partial(self._cut, land))

    def _cut(self, land: Shape) -> None:
        rooms = [room for block in shapes.pieces(land, 60) for room in self._hollow(block)]
        hollows = shapely.difference(shapes.inset(FRAME, 0.1), shapely.difference(land, shapes.merged(rooms)))
        self.sketch.add("hatch", shapes.stripes(FRAME, 1.5, math.pi / 4))
        self.sketch.add("tunnel", shapely.simplify(hollows, 0.06))

    def _hollow(self, block: Shape) -> list[Shape]:
        """Cuts chambers in a mass of rock, each with a passage to the nearest tunnel."""
        cut = []
        solid = block
        for _ in range(min(4, 1 + int(block.area / 330 / self.coarseness))):
            centre, radius = shapes.heart(solid)
            if radius < 3.4:
                break
            chamber = self._chamber(centre, min(radius - 1.1, 10), solid)
            passage = shapely.shortest_line(shapely.Point(centre), block.boundary)
            cut += [chamber, shapely.buffer(passage, 0.65, cap_style="square")]
            solid = shapely.difference(solid, shapes.grown(chamber, 0.4))
            if solid.is_empty:
                break
        return cut

    def _chamber(self, centre: Array, radius: float, solid: Shape) -> Shape:
        sketch = self.sketch
        use = self.random.choice(["cistern", "vault", "shanties", "shanties", "works"])
        if use == "cistern":
            sketch.add("water", shapes.discs(centre, radius - 0.9, 28))
            sketch.add("ripple", shapely.boundary(shapes.discs([centre] * 2, [radius * 0.3, radius * 0.55])))
            return shapes.discs(centre, radius, 28)[0]
        long, wide = self.random.sample([radius * 2.3, radius * 1.5], 2)
        hall = shapely.intersection(shapes.rectangles(centre, long, wide, 0)[0], shapes.inset(solid, 1))
        for floor in shapes.pieces(shapes.inset(hall, 0.6), 4):
            if use == "vault":
                pillars = shapes.inside(shapes.ranks(floor, 2.3, 2.3), floor)
                sketch.add("wall", shapes.rectangles(pillars, 0.55, 0.55, 0))
            elif use == "works":
                sketch.tanks(floor, 1.5)
            elif self.random.random() < self.district.parks / 50:
                sketch.park(floor)
            else:
                sketch.buildings(floor, Division(2.9, gap=0.55, skew=0.1), 0.85, 0)
        return hall
