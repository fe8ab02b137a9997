"""A freeway through farmland and retail sheds, with a cloverleaf where a highway crosses it."""

import math
from functools import cached_property

import numpy as np
import shapely

from kitgen.generate.network import Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Division
from kitgen.generate.plans.geometry import CENTRE, FRAME, Array, Shape
from kitgen.generate.plans.plan import Plan, Widths
from kitgen.generate.plans.streets import Cell, classed, curved, line_number
from kitgen.rules.obstacle import NeedName, RoadName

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
        return [street for street in streets if abs(self._meets_freeway(street) or math.inf) > 2 * PITCH]

    def _placed(self, points: Array) -> Array:
        """From millimetres along and across the freeway, to the map."""
        bent = points + self.sweep * points[..., :1] ** 2 * (0, 1)
        return np.asarray(self.hub + shapes.turned(bent, self.angle))

    def reserved(self) -> list[Shape]:
        self.strip = shapes.grown(self.freeway, 26 / self.coarseness + 5)
        junctions = sorted({along for street, _ in self.built if (along := self._meets_freeway(street))})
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
        spurs = [shapely.LineString(street.path) for street, road in self.built if road == "skyway" != street.grade]
        self.sketch.add("carriageway", spurs, 5.4)
        verges = [shapes.grown(self.freeway, 6.5), *shapes.grown(shapely.convex_hull(lines), 2)]
        verge = shapely.difference(shapes.merged([*verges, *shapes.discs(self.hub, 19)]), closed_or_wet)
        self.sketch.add("park", shapely.intersection(verge, FRAME))
        return [verge]

    def _meets_freeway(self, street: Street) -> float | None:
        """How far along the freeway a side road ends, if it does."""
        if street.grade is None:
            ends = np.array([street.path[0], street.path[-1]])
            for along, across in shapes.turned(ends - self.hub, -self.angle).tolist():
                if abs(across - self.sweep * along**2) < 1:
                    return float(round(along))
        return None

    def keeps(self, street: Street) -> bool:
        along = self._meets_freeway(street)
        if along is None:
            return super().keeps(street)
        return along in self.crossings

    @cached_property
    def crossings(self) -> set[float | None]:
        """Where the route's own side roads meet the freeway."""
        return {self._meets_freeway(street) for street, road in classed(self.streets, self.stretches) if road}

    def _overpasses(self, closed: Shape) -> None:
        deck = shapely.difference(shapes.grown(self.freeway, 6.2), shapes.grown(closed, 3))
        for street, road in self.built:
            if street.grade != "skyway":
                span = shapely.intersection(shapely.LineString(street.path), deck)
                self.sketch.add("bridge", span, self.width(street, road), storey=2)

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
