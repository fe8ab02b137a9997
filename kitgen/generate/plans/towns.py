"""The street plans of built-up districts: a grid, boulevards, rings, a warren, a suburb, ruins and freight yards."""

import math

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Division
from kitgen.generate.plans.geometry import CENTRE, Array, Drift, Shape, turned
from kitgen.generate.plans.plan import Plan, Widths
from kitgen.generate.plans.streets import CELLS, SQUARE, TRIANGULAR, curved, line_number, neighbours, straight, street
from kitgen.generate.plans.waters import QUAY_PITCH
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import SceneryName


class Grid(Plan):
    widths = Widths(arterial=4.8, skyway=4.8)

    def lay_streets(self) -> list[Street]:
        random = self.random
        self.angle = random.choice([0, random.uniform(-0.1, 0.1), random.uniform(-0.5, 0.5)])
        corners = CENTRE + turned((CELLS + 0.5) * (24.4, 19.8), self.angle)
        diagonal = random.choice([(1, 1), (-1, 1)])
        diagonal_at = random.randint(-1, 1)
        avenue_at = random.randrange(3)
        streets = []
        cross_streets = []
        for cell, step, a, b in neighbours(corners, (*SQUARE, diagonal)):
            if step != diagonal:
                streets.append(street([a, b], "arterial" if line_number(cell, step) % 3 == avenue_at else None))
            elif line_number(cell, step) == diagonal_at:
                streets.append(street([a, b], "skyway"))
            if step == (1, 0):
                cross_streets.append(np.array([a, b]) + turned((0, 9.9), self.angle))
        self.cross_streets: Shape = shapely.linestrings(cross_streets)
        return streets

    def fill(self, block: Shape) -> None:
        lines = self.cross_streets[shapely.intersects(self.cross_streets, block)]
        self.sketch.add("street", shapely.intersection(lines, shapes.inset(block, -0.6)), 1.2)
        for half in shapes.pieces(shapely.difference(block, shapes.merged(shapes.inset(lines, -0.9))), 3):
            lots = self.sketch.buildings(half, Division(6 * self.coarseness, gap=0.3), 0.98, self.angle)
            self.sketch.outline("detail", shapes.inset(lots[shapely.area(lots) > 24], 1))


class Boulevards(Plan):
    side_streets = 0.45
    widths = Widths(side=2.4, arterial=4.4)

    def lay_streets(self) -> list[Street]:
        angle = self.random.choice([0, 0.524]) + self.random.uniform(-0.1, 0.1)
        corners = CENTRE + turned((CELLS + self.chance.random(2)) @ [[27, 0], [13.5, 23.4]], angle)
        self.circuses = corners[2::3, 2::3].reshape(-1, 2)
        return straight(corners, lambda cell, step: None if line_number(cell, step) % 3 else "arterial", TRIANGULAR)

    def reserved(self) -> list[Shape]:
        circles = shapes.discs(self.circuses, 6.2, 28)
        dry = ~shapely.dwithin(circles, shapes.merged([self.water, self.barred]), 1.5)
        self.sketch.add("street", shapely.boundary(shapes.discs(self.circuses[dry], 4.9, 28)), 2.6)
        islands = self.circuses[dry & ~shapely.intersects(circles, self.route)]
        self.sketch.dots("street", self.circuses[dry], 8)
        self.sketch.add("park", shapes.discs(islands, 3.5), storey=1)
        self.sketch.add("water", shapes.discs(islands, 1.7), storey=1)
        return list(shapes.grown(circles[dry], 0.4))

    def fill(self, block: Shape) -> None:
        self.sketch.buildings(block, Division(5.5 * self.coarseness, gap=0.5))


RADII = (25, 45, 65, 84, 103, 122, 160)
TIERS: tuple[SceneryName, ...] = ("building_dark", "building", "machinery")


class Radial(Plan):
    widths = Widths(arterial=4.6)

    def lay_streets(self) -> list[Street]:
        random = self.random
        self.hub = CENTRE + np.array([random.uniform(-20, 20), random.uniform(-4, 4)])
        self.spokes = random.choice([5, 6, 6, 7, 8])
        self.bearing = random.uniform(0, math.tau)
        self.angular = self.spokes > 5 and random.random() < 0.6
        streets = []
        for ring, radius in enumerate(RADII[:-1]):
            count = self.spokes * (1, 2, 2 if self.spokes > 6 else 4, 4)[min(ring, 3)]
            for index in range(count):
                arc = self._at(radius, np.linspace(index, index + 1, 9 if ring < 2 else 5) % count / count)
                streets.append(street(arc, "skyway" if ring == 1 else "street"))
                grade: RoadName | None = None if index % (count // self.spokes) else "arterial"
                streets.append(street([arc[0], self._at(RADII[ring + 1], np.array(index / count))], grade))
        return streets

    def _at(self, radius: float, turns: Array) -> Array:
        """A point on a ring, which is a circle or has a straight side between each pair of spokes."""
        off_side = (turns * self.spokes % 1 - 0.5) * math.tau / self.spokes
        reach = (0.96 / np.cos(off_side))[..., None] if self.angular else 1
        return np.asarray(self.hub + radius * reach * shapes.heading(self.bearing + math.tau * turns))

    def reserved(self) -> list[Shape]:
        sketch = self.sketch
        precinct = shapely.Polygon(self._at(RADII[0] - 2.5, np.linspace(0, 1, self.spokes * 8, endpoint=False)))
        if precinct.intersects(self.water):
            return []
        sketch.add("paving", precinct)
        sketch.add("water", shapely.difference(shapes.inset(precinct, 2.6), shapes.inset(precinct, 4.8)))
        turns = np.arange(self.spokes) / self.spokes
        sketch.ticks("bridge", self._at(17, turns), self._at(20.6, turns), 2.2)
        sketch.trees(shapes.border(precinct, 1.3, 2.6), 1.3)
        points = np.arange(self.spokes * 3)
        notch, waist = self.random.choice([(0.38, 9.5), (0.49, 9), (0.2, 7), (0.14, 12.5)])
        wings = (points // 3 + np.array([0, notch, 1 - notch])[points % 3]) / self.spokes
        star = (self._at(1, wings) - self.hub) * np.array([waist, 16.3, 16.3])[points % 3, None]
        sketch.add("shadow", shapely.Polygon(self.hub + star + SUN * 1.8))
        sketch.add("wall", shapely.Polygon(self.hub + star))
        for storey, kind in enumerate(TIERS, 1):
            sketch.add(kind, shapely.Polygon(self.hub + star * (1.02 - 0.24 * storey)), storey=storey)
        sketch.add("container", shapes.discs(self.hub, 2), storey=4)
        return [precinct]

    def green(self, block: Shape) -> None:
        """A formal garden."""
        centre, radius = shapes.heart(block)
        self.sketch.add("park", block)
        self.sketch.trees(shapes.border(block, 1.2, 2.3), 1.4)
        self.sketch.outline("street", shapes.inset(block, 2.8), 0.6)
        self.sketch.add("water", shapes.discs(centre, radius * 0.3))

    def fill(self, block: Shape) -> None:
        """Ministries: wings round a courtyard, divided along the spokes and rings."""
        sketch = self.sketch
        court = shapes.inset(block, self.random.uniform(2.4, 3.2) * self.coarseness)
        offsets = shapely.get_coordinates(block) - self.hub
        middle = math.atan2(*offsets.mean(axis=0)[::-1])
        local = turned(offsets, -middle)
        sweep = np.arctan2(local[:, 1], local[:, 0])
        count = self.random.choice([1, 2, 3]) + int(block.area > 350)
        angles = middle + np.linspace(sweep.min(), sweep.max(), count + 1)[1:-1]
        cuts = shapes.rectangles(self.hub + 100 * shapes.heading(angles), 200, 0.7, angles)
        wings = shapes.pieces(shapely.difference(block, shapes.merged([court, *cuts])), 2)
        sketch.roofs(wings, ("building", "building_dark"))
        sketch.outline("detail", shapes.inset(wings, 1))
        if court.area > 28:
            sketch.add("field", shapes.pieces(shapes.inset(court, 0.9)))
            centre, radius = shapes.heart(court)
            if self.random.random() < 0.5:
                sketch.add("machinery", shapes.discs(centre, min(2.4, radius * 0.5)))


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


class Suburb(Plan):
    ground = "field"
    side_streets = 0.3

    def lay_streets(self) -> list[Street]:
        angle = self.random.uniform(-0.25, 0.25)
        shift = self.chance.random(2)
        drifts = [Drift(self.chance, 100, 3) for _ in "xy"]

        def place(cells: Array) -> Array:
            wavy = cells + 0.085 * np.sin(math.pi * cells[..., ::-1]) * np.cos(math.pi * cells)
            points = CENTRE + turned((wavy + shift) * 23.5, angle)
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
        shapely.prepare(self.paved)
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
            fitting = paths[shapely.contains_xy(core, deep[..., 0], deep[..., 1]).all(axis=1)]
            for path in self.chance.permutation(fitting):
                line = shapely.LineString(path)
                if not any(line.dwithin(other, 9.2) for other in closes):
                    closes.append(line)
        lines = np.array(closes, dtype=object)
        ends = shapely.get_coordinates(shapely.get_point(lines, -1))
        self.sketch.add("street", lines, 1.5)
        self.sketch.dots("street", ends, 3.8)
        return shapes.merged([*shapes.grown(lines, 0.9), *shapes.discs(ends, 2, 12)])


class Ruins(Plan):
    side_street = "track"
    side_streets = 0.6

    def lay_streets(self) -> list[Street]:
        chance = self.chance
        self.angle = self.random.uniform(-0.4, 0.4)
        self.standing = Drift(chance, 62)
        corners = CENTRE + turned((CELLS + chance.random(2)) * 21.5, self.angle)
        corners += chance.uniform(-1.5, 1.5, corners.shape)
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
        lots = sketch.divide(block, Division(6.8 * self.coarseness, gap=1.2), self.angle)
        centres = shapely.get_coordinates(shapely.centroid(lots))
        state = self.standing(centres) + chance.normal(0, 0.3, len(lots))
        sketch.broken_walls(lots[state > -0.4], lots[state > 0.35])
        heaps = centres[np.abs(state + 0.35) < 0.55]
        rubble = shapes.inside((heaps[:, None] + chance.normal(0, 1.6, (len(heaps), 11, 2))).reshape(-1, 2), block)
        sketch.dots("rubble", rubble[::3], 0.7)
        sketch.dots("rubble", np.concatenate([rubble[1::3], rubble[2::3]]), 0.4)


class Yards(Plan):
    side_streets = 0.62

    def lay_streets(self) -> list[Street]:
        corners = self.shore.placed(CENTRE + (CELLS + np.array([0.5, 0.3])) * (QUAY_PITCH, 21.9))
        haul_road = self.random.randint(0, 2)
        return straight(corners, lambda cell, step: "arterial" if step == (1, 0) and cell[1] == haul_road else None)

    def reserved(self) -> list[Shape]:
        """Quays, with cranes that reach over the water."""
        if self.water.is_empty:
            return []
        points, angles = shapes.stations(shapes.edges(self.water), 9)
        clear = ~shapely.dwithin(shapely.points(points), self.route, 5) & (self.chance.random(len(points)) < 0.5)
        self.sketch.cranes(points[clear], angles[clear])
        return [shapes.inset(self.water, -4)]

    def fill(self, block: Shape) -> None:
        sketch = self.sketch
        for yard in sketch.divide(block, Division(30, gap=1.2), 0):
            use = self.random.random() * self.coarseness
            left, _, right, _ = yard.bounds
            if yard.area < 40:
                sketch.roofs(np.array([yard]))
            elif use < 0.52:
                sketch.containers(yard)
            elif use < 0.68 and self.district.rail and right - left > 14:
                self._sidings(yard)
            else:
                sketch.sheds(sketch.divide(yard, Division(16, gap=1.1), 0))

    def _sidings(self, yard: Shape) -> None:
        self.sketch.add("rail", shapes.stripes(yard, 2.3, 0))
        wagons = shapes.within(shapes.rectangles(shapes.ranks(yard, 4, 2.3), 3.6, 1.4, 0), yard)
        self.sketch.roofs(wagons[self.chance.random(len(wagons)) < 0.4], ("building_dark", "machinery"))
