"""Out of town: a dry lake, a mountainside with hairpins, and a freeway through farmland."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from contourpy import contour_generator

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Division
from kitgen.generate.plans.geometry import CENTRE, FRAME, Array, Drift, Shape, turned
from kitgen.generate.plans.plan import Plan, Widths
from kitgen.generate.plans.streets import CELLS, TRIANGULAR, Cell, classed, curved, line_number, straight, street
from kitgen.generate.plans.surroundings import REACH
from kitgen.rules.obstacle import NeedName, RoadName
from kitgen.rules.route_map import HEIGHT, WIDTH, Point, Stretch

STEP = 2.0


def contours(height: Callable[[Array], Array]) -> dict[int, Shape]:
    """Returns the lines at each whole number of a height field."""
    x, y = np.meshgrid(np.arange(-2, WIDTH + 4, STEP), np.arange(-2, HEIGHT + 4, STEP))
    land = height(np.stack([x, y], axis=-1))
    tracer: Any = contour_generator(x, y, land)
    return {
        level: shapely.simplify(shapely.MultiLineString(tracer.lines(level)), 0.08, preserve_topology=False)
        for level in range(1, int(land.max()) + 1)
    }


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
        for index, (build, _, _) in enumerate(self.features() * 2):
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


class Flats(Country):
    metres = 2000
    ground = None
    side_streets = 0
    raised_skyways = False
    widths = Widths(side=1.1, alley=3, skyway=6.5)

    def lay_streets(self) -> list[Street]:
        angle = self.random.uniform(0, math.pi)
        corners = CENTRE + turned((CELLS + self.chance.random(2)) @ [[27, 0], [13.5, 23.4]], angle)
        corners += self.chance.uniform(-2.5, 2.5, corners.shape)
        return straight(corners, steps=TRIANGULAR)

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
        self.sketch.outline("contour", shapes.grown(foot, -1.1), storey=1)
        top = shapes.grown(shapes.grown(foot, -radius * 0.3 - 0.6), 0.6)
        self.sketch.hachures(top, radius * 0.2)
        self.sketch.add("building", shapes.pieces(top))
        self.sketch.outline("detail", shapes.grown(top, -2.4))
        return foot

    def _ponds(self, centre: Array, radius: float) -> Shape:
        """Evaporation ponds, some blue and some pink."""
        works = shapes.rectangles(centre, radius * 1.6, radius * 1.15, self.random.uniform(0, 3))[0]
        self.sketch.add("paving", shapes.inset(works, -0.7))
        self.sketch.roofs(self.sketch.divide(works, Division(8, gap=0.7)), ("water", "water", "container"))
        return works

    def _airstrip(self, centre: Array, radius: float) -> Shape:
        angle = self.random.uniform(0, 3)
        ends = [(-radius + 2, 1), (radius - 2, 1)]
        runways = shapely.linestrings(centre + np.array([turned(ends, angle), turned(ends, angle + 1.1) * 0.75]))
        self.sketch.add("building_dark", shapes.merged(shapely.buffer(runways, 1.2, cap_style="square")))
        self.sketch.add("lane_marks", runways, storey=1)
        return shapes.discs(centre, radius)[0]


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
            self.sketch.add("contour" if level % 4 else "index_contour", lines)
        if not self.water.is_empty:
            self.sketch.cliffs(self.water, 2.4)
        return shapely.difference(land, shapes.grown(self.water, 3.5))


QUARTERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
PITCH = 23.5
CENTRE_LINE = np.column_stack([np.linspace(-170, 170, 60), np.zeros(60)])


class Interchange(Plan):
    side_streets = 0.4
    raised_skyways = stray_skyways = False
    widths = Widths(side=1.6, skyway=5)

    def lay_streets(self) -> list[Street]:
        random = self.random
        self.hub = CENTRE + np.array([random.uniform(-30, 30), random.uniform(-16, 16)])
        self.angle = random.uniform(-0.45, 0.45)
        self.sweep = random.choice([-1, 1]) * random.uniform(0.001, 0.002)
        self.freeway = shapely.LineString(self._placed(CENTRE_LINE))
        streets = curved(lambda cells: self._placed(cells * PITCH + 4 * np.clip(cells, -1, 1)), _grade)
        # The cloverleaf's ramps leave no room for the nearest side roads.
        return [way for way in streets if abs(self._meets_freeway(way) or math.inf) > 2 * PITCH]

    def _placed(self, points: Array) -> Array:
        """From millimetres along and across the freeway, to the map."""
        bent = points + self.sweep * points[..., :1] ** 2 * (0, 1)
        return np.asarray(self.hub + shapes.turned(bent, self.angle))

    def reserved(self) -> list[Shape]:
        self.strip = shapes.grown(self.freeway, 26 / self.coarseness + 5)
        junctions = sorted({along for way, _ in self.built if (along := self._meets_freeway(way))})
        ramps = []
        for quarter in QUARTERS:
            loop = 8.2 + 4.7 * shapes.heading(np.linspace(-math.pi / 2, math.pi, 20))
            slip = shapes.smoothed(np.array([(29, 3.6), (19, 5), (15.5, 15.5), (4, 19), (1.6, 26)]), 3)
            ramps += [np.vstack([(2, 3.5), loop, (2, 3)]) * quarter, slip * quarter]
            diamond = shapes.smoothed(np.array([(13, 3.4), (8, 4.6), (5, 9.5), (0, 10.5)]))
            ramps += [diamond * quarter + (along, 0) for along in junctions]
        lines = np.array([shapely.LineString(self._placed(ramp)) for ramp in ramps])
        lanes = shapely.linestrings([self._placed(CENTRE_LINE + np.array([0, side])) for side in (-2.6, 2.6)])
        open_water = self.water if self.district.water in ("sea", "basins") else shapes.NOTHING
        closed = shapes.merged([self.barred, open_water])
        closed_or_wet = shapes.merged([closed, self.water])
        lines = lines[~shapely.dwithin(lines, closed_or_wet, 1)]
        lanes = shapely.difference(lanes, shapes.grown(closed, 3))
        self.sketch.add("carriageway", lines, 1.3, storey=1)
        self.sketch.add("carriageway", lanes, 4, storey=1)
        self.sketch.add("lane_marks", lanes, storey=1)
        viaduct = shapely.intersection(shapely.difference(self.freeway, closed), shapes.grown(self.water, 1))
        self.sketch.add("bridge", viaduct, 10)
        self._overpasses(closed)
        spurs = [shapely.LineString(way.path) for way, road in self.built if road == "skyway" != way.grade]
        self.sketch.add("carriageway", spurs, 5.4)
        verges = [shapes.grown(self.freeway, 6.5), *shapes.grown(shapely.convex_hull(lines), 2)]
        verge = shapely.difference(shapes.merged([*verges, *shapes.discs(self.hub, 19)]), closed_or_wet)
        self.sketch.add("park", shapely.intersection(verge, FRAME))
        return [verge]

    def _meets_freeway(self, way: Street) -> float | None:
        """How far along the freeway a side road ends, if it does."""
        if way.grade is None:
            ends = np.array([way.path[0], way.path[-1]])
            for along, across in shapes.turned(ends - self.hub, -self.angle).tolist():
                if abs(across - self.sweep * along**2) < 1:
                    return float(round(along))
        return None

    def keeps(self, way: Street) -> bool:
        along = self._meets_freeway(way)
        if along is None:
            return super().keeps(way)
        return along in self.crossings

    @cached_property
    def crossings(self) -> set[float | None]:
        """Where the route's own side roads meet the freeway."""
        return {self._meets_freeway(way) for way, road in classed(self.streets, self.stretches) if road}

    def _overpasses(self, closed: Shape) -> None:
        deck = shapely.difference(shapes.grown(self.freeway, 6.2), shapes.grown(closed, 3))
        for way, road in self.built:
            if way.grade != "skyway":
                span = shapely.intersection(shapely.LineString(way.path), deck)
                self.sketch.add("bridge", span, self.width(way, road), storey=2)

    def natural(self, need: NeedName) -> Shape:
        if need == "bridge":  # Every road that meets the freeway goes over it.
            return self.freeway
        return super().natural(need)

    def built_part(self, block: Shape) -> Shape:
        return shapely.intersection(block, self.strip)

    def fill(self, block: Shape) -> None:
        for plot in self.sketch.divide(block, Division(25, gap=0.9), self.angle):
            near = plot.distance(self.freeway) < 26 / self.coarseness
            roomy = plot.area > 2.6 * plot.length
            use = self.random.random()
            if near and roomy and use < 0.45:
                self.sketch.mall(plot)
            elif near or use < 0.12:
                self.sketch.buildings(plot, Division(8, gap=1.5), 0.75, self.angle)
            else:
                self.green(plot)

    def green(self, block: Shape) -> None:
        """Farmland."""
        for field in self.sketch.divide(block, Division(19, gap=0.6), self.angle):
            crop = self.random.random()
            self.sketch.add("field" if crop < 0.7 else "paving", field)
            if crop < 0.14:
                self.sketch.dots("tree", shapes.rows(field, 2.2, 2.2, self.angle, 0.8), 1.1)
            elif crop > 0.35:
                self.sketch.add("crack", shapes.stripes(field, 1, self.angle + self.random.choice([0, math.pi / 2])))


def _grade(cell: Cell, step: Cell) -> RoadName | None:
    if line_number(cell, step) == 0:
        return "skyway" if step == (1, 0) else "arterial"
    return None
