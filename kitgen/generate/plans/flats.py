"""A dry lake: straight tracks across cracked salt, with mesas standing out of it."""

import math
from collections.abc import Sequence

import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.country import Country
from kitgen.generate.plans.geometry import CENTRE, FRAME, Array, Shape
from kitgen.generate.plans.lattice import CELLS, TRIANGULAR, neighbours, street
from kitgen.generate.plans.lots import Division, divide
from kitgen.generate.plans.plan import Widths
from kitgen.rules.route_map import Point


class Flats(Country):
    metres = 2000
    ground = None
    side_streets = 0
    raised_skyways = False
    widths = Widths(side=1.1, alley=3, skyway=6.5)

    def lay_streets(self) -> list[Street]:
        corners = CENTRE + shapes.turned(
            (CELLS + self.chance.random(2)) @ [[27, 0], [13.5, 23.4]], self.random.uniform(0, math.pi)
        )
        corners += self.chance.uniform(-2.5, 2.5, corners.shape)
        return [street([a, b]) for _, _, a, b in neighbours(corners, TRIANGULAR)]

    def landforms(self, land: Shape) -> Shape:
        self.sketch.salt_crust(5.2)
        self.sand = [self._shore(), *(self._wash(each.path) for each in self.stretches if each.road == "alley")]
        sights = [self._ponds, self._airstrip, *[self._mesa] * 6]
        for build in self.random.sample(sights, self.random.randint(4, 7)):
            centre, radius = shapes.heart(land)
            if radius > 5:
                land = shapely.difference(land, shapes.grown(build(centre, min(radius - 1, 21)), 3))
        sand = shapes.grown(shapes.grown(shapes.merged(self.sand), 2), -2)
        self.sketch.add("sand", shapely.simplify(sand, 0.08))
        self.sketch.dots("rubble", shapes.scattered(shapely.intersection(sand, land), 3, self.chance, 0.5), 0.4)
        return land

    def _shore(self) -> Shape:
        """The desert round the lake bed."""
        lake = shapes.blob((0, 0), 1, self.chance, 0.13, 150)
        middle = CENTRE + self.chance.uniform(-14, 14, 2)
        return shapely.difference(FRAME, shapely.transform(lake, lambda at: middle + at * CENTRE * 1.3))

    def _wash(self, path: Sequence[Point]) -> Shape:
        points, _ = shapes.stations(shapely.LineString(path), 3)
        points += self.chance.normal(0, 0.8, points.shape)
        return shapes.merged(shapes.discs(points, self.chance.uniform(3.2, 5, len(points)), 10))

    def _mesa(self, centre: Array, radius: float) -> Shape:
        foot = shapes.blob(centre, radius, self.chance, 0.2)
        self.sand.append(shapes.grown(foot, 2.5))
        self.sketch.add("contour", shapely.boundary(shapes.pieces(shapes.grown(foot, -1.1))), storey=1)
        top = shapes.grown(shapes.grown(foot, -radius * 0.3 - 0.6), 0.6)
        self.sketch.hachures(top, radius * 0.2)
        self.sketch.add("building", shapes.pieces(top))
        self.sketch.add("detail", shapely.boundary(shapes.pieces(shapes.grown(top, -2.4))))
        return foot

    def _ponds(self, centre: Array, radius: float) -> Shape:
        """Evaporation ponds, some blue and some pink."""
        works = shapes.rectangles(centre, radius * 1.6, radius * 1.15, self.random.uniform(0, 3))[0]
        self.sketch.add("paving", shapes.inset(works, -0.7))
        self.sketch.roofs(divide(works, Division(8, gap=0.7), self.random)[0], ("water", "water", "container"))
        return works

    def _airstrip(self, centre: Array, radius: float) -> Shape:
        angle = self.random.uniform(0, 3)
        runways = shapely.linestrings(
            [
                centre + shapes.turned([(-radius + 2, 1), (radius - 2, 1)], angle + turn) * size
                for turn, size in ((0, 1), (1.1, 0.75))
            ]
        )
        self.sketch.add("building_dark", shapes.merged(shapely.buffer(runways, 1.2, cap_style="square")))
        self.sketch.add("lane_marks", runways, storey=1)
        return shapes.discs(centre, radius)[0]
