"""What the open-country plans share."""

import numpy as np
import shapely

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.geometry import Drift, Shape
from kitgen.generate.plans.plan import Plan, Widths
from kitgen.generate.plans.surroundings import REACH
from kitgen.rules.obstacle import NeedName
from kitgen.rules.route_map import Stretch

HAMLET = 3
WOOD = 15
"""How many huts and how many trees a stretch must pass to be among them."""


class Country(Plan):
    metres = 1000
    side_street = "track"
    embanked = False
    widths = Widths(side=1.1, alley=1.8)

    def build_blocks(self, land: Shape) -> None:
        land = self.landforms(land)
        for index, (build, _, _) in enumerate(self.special_blocks()[1:] * 2):
            centre, radius = shapes.heart(land)
            site = shapes.rectangles(centre, min(radius, 11) * 1.5, min(radius, 11) * 1.2, index)[0]
            build(site)
            land = shapely.difference(land, shapes.grown(site, 2))
        self._woods(shapely.difference(land, self._hamlets(land)))
        self.wood = self.sketch.drawn("tree")

    def surroundings(self, line: Shape, stretch: Stretch) -> set[NeedName]:
        found: set[NeedName] = {"open"}
        if shapely.dwithin(line, self.huts, REACH).sum() >= HAMLET:
            found.add("buildings")
        if shapely.dwithin(line, self.wood, REACH).sum() >= WOOD:
            found.add("park")
        return found

    def landforms(self, land: Shape) -> Shape:
        """Draws the lie of the land, and gives what is left to build on."""
        raise NotImplementedError

    def _hamlets(self, land: Shape) -> Shape:
        """A few buildings round each place."""
        huts = []
        shapely.prepare(land)
        for place in self.places:
            angle = self.random.uniform(0, 3)
            plots = shapes.ranks(shapes.discs(place, 11, 8)[0], 3.6, 3.1, angle)
            chosen = self.chance.random(len(plots)) < 0.55 / self.coarseness**2
            huts += list(shapes.within(shapes.rectangles(plots[chosen], self.random.uniform(2.2, 3), 1.9, angle), land))
        self.huts = np.array(huts, dtype=object)
        self.sketch.roofs(self.huts, ("building_dark", "container"))
        return shapes.merged(shapes.discs(self.places, 10, 8))

    def _woods(self, land: Shape) -> None:
        if self.district.parks:
            points = shapes.scattered(land, 2.3, self.chance)
            growth = Drift(self.chance, 48, 5)(points) + self.chance.normal(0, 0.16, len(points))
            self.sketch.trees(points[np.argsort(growth)[: len(points) * self.district.parks // 100]])
