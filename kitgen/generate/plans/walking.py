"""A few blocks at walking scale, built round the route: rooms, roofs, steps and pavements."""

import numpy as np
import shapely

from kitgen.generate.network import Network, Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.close_up import CloseUp
from kitgen.generate.plans.geometry import CENTRE, FRAME, NOTHING, Shape
from kitgen.generate.plans.lattice import CELLS, neighbours, street
from kitgen.generate.plans.lots import Division, divide
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.side_streets import Built, joined
from kitgen.rules.obstacle import RoadName

SQUARE_SET = ("grid", "yards", "tunnels", "radial")
BUILT_SHARE = {"dense": 0.8, "medium": 0.6, "sparse": 0.25}


class Walking(Plan):
    metres = 10
    side_streets = 0.4

    def lay_streets(self) -> list[Street]:
        self.angle = 0 if self.district.plan in SQUARE_SET else self.random.uniform(-0.1, 0.1)
        shifts = self.chance.uniform(-1.5, 1.5, (len(CELLS), 2))
        corners = (CELLS + np.array([0.5, 0])) * (24, 22.8) + np.stack(np.meshgrid(*shifts.T, indexing="ij"), axis=-1)
        return [street([a, b]) for _, _, a, b in neighbours(CENTRE + shapes.turned(corners, self.angle))]

    def network(self) -> Network:
        return Network(self.streets, NOTHING, NOTHING)

    def lay_water(self) -> Shape:
        return NOTHING

    def build(self) -> None:
        close_up = CloseUp(self.sketch, self.district, self.angle)
        free = shapely.difference(
            FRAME, shapes.merged([self._pavements(close_up), *(close_up.steps(line) for line in self._lines("street"))])
        )
        indoors = [(line, road) for road in ("alley", "skyway") for line in self._lines(road)]
        for index, (line, road) in enumerate(indoors):
            others = shapes.merged([_band(other, 5.5) for other, _ in indoors[index + 1 :]])
            plot = shapely.intersection(
                _band(line, self.random.uniform(10, 12)),
                shapely.difference(free, shapely.difference(others, _band(line, 3))),
            )
            for building in shapes.pieces(_tidied(plot, 2), 30):
                if road == "alley":
                    close_up.rooms(building, _band(line, 2.4))
                else:
                    close_up.rooftops(building, line)
                free = shapely.difference(free, shapes.inset(building, -1.2))
        blocks = shapes.pieces(_tidied(free, 2), 25)
        plots = sorted(
            (plot for block in blocks for plot in divide(block, Division(29, gap=1.6), self.random, self.angle)[0]),
            key=lambda plot: -plot.area,
        )
        if plots and self.district.water != "none":
            close_up.dock(plots.pop(0))
        for plot in shapes.pieces(_tidied(np.array(plots, dtype=object), 1.8), 20):
            if self.random.random() < BUILT_SHARE[self.district.density]:
                close_up.neighbour(plot)
            else:
                close_up.yard(plot)

    def _lines(self, road: RoadName) -> list[Shape]:
        return [
            shapely.simplify(shapely.LineString(stretch.path), 0.3)
            for stretch in self.stretches
            if stretch.road == road
        ]

    def _pavements(self, close_up: CloseUp) -> Shape:
        """The route's pavements, and back lanes wherever they miss its buildings."""
        main = self._lines("arterial")
        off_street = shapes.merged(
            [_band(line, 8) for road in ("alley", "street", "skyway") for line in self._lines(road)]
        )
        clear: Built = [
            (lane, road)
            for lane, road in self.built_streets()
            if road == "arterial" or (not road and shapely.LineString(lane.path).intersection(off_street).length < 1)
        ]
        lanes = np.array(
            [shapely.LineString(lane.path) for lane, road in joined(clear) if not road], dtype=object
        )
        paved = shapes.merged(
            [
                *shapely.buffer(main, 6, cap_style="square", join_style="mitre"),
                *shapely.buffer(lanes, 3, cap_style="square"),
                *shapes.rectangles(self.places, 9, 9, self.angle),
            ]
        )
        self.sketch.add("tunnel" if self.district.plan == "tunnels" else "paving", paved)
        self.sketch.add("street", np.array(main, dtype=object), 8.4)
        self.sketch.add("street", lanes, 3.6)
        for line in main:
            close_up.kerbside(line)
        return shapes.inset(paved, -0.3)


def _band(line: Shape, half_width: float) -> Shape:
    return shapely.buffer(line, half_width, cap_style="flat", join_style="mitre")


def _tidied(area: Shape, half_width: float) -> Shape:
    """Without the parts that are too narrow to build on."""
    return shapely.simplify(shapes.inset(shapes.inset(area, half_width), -half_width), 0.15)
