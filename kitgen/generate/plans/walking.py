"""A few blocks at walking scale, built round the route: rooms, roofs, steps and pavements."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import shapely

from kitgen.generate.getaway import INDOORS_OR_ALOFT, surroundings_on_foot
from kitgen.generate.network import Network, Street
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Builder, Division
from kitgen.generate.plans.geometry import CENTRE, FRAME, NOTHING, Array, Drift, Shape
from kitgen.generate.plans.neighbours import Backdrop, Neighbours
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.streets import CELLS, Built, joined, straight
from kitgen.generate.plans.surroundings import REACH
from kitgen.rules.district import PlanName
from kitgen.rules.obstacle import ROADS, NeedName, RoadName
from kitgen.rules.route_map import WHOLE_FRAME, Box, Stretch

DOOR = 2.0


class CloseUp:
    def __init__(self, sketch: Builder) -> None:
        self.sketch = sketch
        self.random = sketch.random
        self.chance = sketch.chance

    def steps(self, line: Shape) -> Shape:
        """Flights of steps with landings between. Gives the ground that they take."""
        stairway = _band(line, 4.2)
        self.sketch.add("machinery", stairway)
        points, angles = shapes.stations(line, 1.05)
        treads = (np.arange(len(points)) % 13 < 10) & ~_near_a_turn(points, line, 4.2)
        self.sketch.stamp("detail", [(0, -4.2), (0, 4.2)], points[treads], angles[treads])
        return shapes.inset(stairway, -0.5)

    def kerbside(self, line: Shape) -> None:
        """Parked cars."""
        points, angles = shapes.stations(line, 8)
        parked = (self.chance.random(len(points)) < 0.6) & ~_near_a_turn(points, line, 8)
        to_the_kerb = shapes.heading(angles[parked] + math.pi / 2) * self.chance.choice([-3.7, 3.7], (parked.sum(), 1))
        self.sketch.cars(points[parked] + to_the_kerb, angles[parked])

    def rooms(self, building: Shape, corridor: Shape) -> None:
        """A floor plan: rooms off a corridor, each with a door and something in it."""
        sketch = self.sketch
        angle = shapes.lie(building)
        sketch.add("floor", building)
        wings = shapes.pieces(shapely.difference(building, corridor), 8)
        rooms = [room for wing in wings for room in sketch.divide(wing, Division(11.5), angle)]
        doors = []
        hall = shapely.intersection(corridor, building)
        for room in rooms:
            centre = shapely.get_coordinates(room.point_on_surface())[0]
            if not hall.is_empty:
                doors.append(shapely.get_coordinates(shapely.shortest_line(hall, shapely.Point(centre)))[0])
            self._furnish(room, centre, angle)
        walls = shapes.merged(shapely.boundary(np.array(rooms, dtype=object)))
        sketch.add("partition", shapely.difference(walls, shapes.merged(shapes.rectangles(doors, DOOR, DOOR, angle))))

    def _furnish(self, room: Shape, centre: Array, angle: float) -> None:
        use = self.random.random()
        floor = shapes.inset(room, 0.7)
        if use < 0.35:
            chairs = centre + 1.9 * shapes.heading(np.arange(4) * math.pi / 2 + 0.8)
            furniture = np.concatenate([shapes.discs(centre, 1.2, 12), shapes.discs(chairs, 0.45, 8)])
        elif use < 0.65:
            furniture = shapes.rectangles(shapes.ranks(floor, 3.4, 2.4, angle), 2.4, 1.1, angle)
        else:
            points, angles = shapes.stations(shapes.edges(shapes.inset(room, 1.5)), 5.5)
            furniture = shapes.rectangles(points[::2], 3, 1.4, angles[::2])
        self.sketch.add("machinery", shapes.within(furniture, floor))

    def rooftops(self, building: Shape, line: Shape) -> None:
        """A run of flat roofs with gaps to jump, parapets, vents and tanks."""
        sketch = self.sketch
        angle = shapes.lie(building)
        points, angles = shapes.stations(line, 17)
        gaps = shapes.merged(shapes.rectangles(points, 1.3, 26, angles))
        roofs = shapes.pieces(shapes.inset(shapes.inset(shapely.difference(building, gaps), 1.5), -1.5), 8)
        sketch.add("shadow", shapes.shifted(roofs, SUN * 1.6))
        sketch.add("building_dark", roofs)
        decks = shapes.pieces(shapes.inset(roofs, 0.8))
        sketch.add("building", decks, storey=1)
        clear = shapely.difference(shapes.merged(shapes.inset(decks, 1.9)), shapes.grown(line, 3.6))
        spots = self.chance.permutation(shapes.inside(shapes.ranks(clear, 4.3, 4.3, angle), clear))
        spots = spots[: len(spots) * 2 // 3]
        vents = np.concatenate([spots[1::3], spots[2::3]])
        sketch.add("machinery", shapes.discs(spots[::3], 1.7, 14), storey=1)
        sketch.add("machinery", shapes.rectangles(vents, 2.8, 1.9, angle), storey=1)
        sketch.stamp("detail", [(-1.4, -0.95), (1.4, 0.95), (1.4, -0.95), (-1.4, 0.95)], vents, angle, storey=1)


class Grain(NamedTuple):
    """How a district's lanes depart from a square grid."""

    tilt: float = 0
    """The most that the whole grid is turned."""
    wander: float = 0
    """How far its lines stray, in millimetres."""
    curve: float = 0
    """One over the radius of the rings that it is bent into."""


GRAINS: Mapping[PlanName, Grain] = {
    "warren": Grain(0.05, 3.5),
    "radial": Grain(curve=1 / 330),
    "boulevards": Grain(0.75),
    "cul-de-sacs": Grain(0.3, 3),
    "ruins": Grain(0.05, 2),
    "interchange": Grain(0.05),
    "hills": Grain(0.03, 4),
    "flats": Grain(0.05, 2),
}


class Walking(Plan):
    on_foot = True
    metres = 10
    side_streets = 0.4

    def lay_streets(self) -> list[Street]:
        grain = GRAINS.get(self.district.plan, Grain())
        random = self.random
        self.backdrop = Backdrop(self.sketch, self.district, random.uniform(-1, 1) * min(0.05, grain.tilt))
        # Only a grid that is square to its backdrop leaves the route enough room.
        tilt = random.choice([-1, 1]) * random.uniform(0.4, 1) * grain.tilt
        angle = tilt if self.backdrop.ground.is_empty else self.backdrop.angle
        shifts = self.chance.uniform(-1.2, 1.2, (len(CELLS), 2))
        corners = (CELLS + np.array([0.5, 0])) * (24, 22.8) + np.stack(np.meshgrid(*shifts.T, indexing="ij"), axis=-1)
        if grain.curve:
            radius = random.choice([-1, 1]) / grain.curve
            corners = (corners[..., 1:] + radius) * shapes.heading(corners[..., 0] / radius)[..., ::-1] - (0, radius)
        corners += grain.wander * np.stack([Drift(self.chance, 130)(corners) for _ in "xy"], axis=-1)
        return straight(CENTRE + shapes.turned(corners, angle))

    def network(self, window: Box = WHOLE_FRAME) -> Network:
        edge = shapes.grown(self.backdrop.ground, 1.5)
        water, barred = (edge, NOTHING) if "water" in self.backdrop.offers else (NOTHING, edge)
        return Network(self.streets, water, barred, window)

    def lay_water(self) -> Shape:
        return NOTHING

    def natural(self, need: NeedName) -> Shape:
        return shapes.grown(self.backdrop.ground, 6) if need in self.backdrop.offers else NOTHING

    def surroundings(self, line: Shape, stretch: Stretch) -> set[NeedName]:
        found = {need for need in self.backdrop.offers if line.dwithin(self.natural(need), REACH)}
        return found.union(surroundings_on_foot(self.district, stretch.road))

    def build(self) -> None:
        if self.orders:  # Only building them tells whether they have room.
            self._build_all()
        else:
            self.unfinished.append(self._build_all)

    def _build_all(self) -> None:
        close_up = CloseUp(self.sketch)
        if self.district.plan == "flats":
            self.sketch.salt_crust(6.5)
        if self.backdrop.draw:
            self.backdrop.draw()
        taken = [self.backdrop.ground, self._pavements(close_up), *map(close_up.steps, self.lines_of("street"))]
        free = self._buildings(close_up, shapely.difference(FRAME, shapes.merged(taken)))
        Neighbours(self.sketch, self.district).fill(self.fill_orders(free))

    def _buildings(self, close_up: CloseUp, free: Shape) -> Shape:
        """Builds what the route runs through and over, and gives the ground that is left."""
        indoors = [(line, road) for road in INDOORS_OR_ALOFT for line in self.lines_of(road)]
        for index, (line, road) in enumerate(indoors):
            others = shapes.merged([_band(other, 5.5) for other, _ in indoors[index + 1 :]])
            plot = shapely.intersection(
                _band(line, self.random.uniform(10, 12)),
                shapely.difference(free, shapely.difference(others, _band(line, 3))),
            )
            for building in shapes.pieces(shapes.tidied(plot, 2), 30):
                if road == "alley":
                    close_up.rooms(building, _band(line, 2.4))
                else:
                    close_up.rooftops(building, line)
                free = shapely.difference(free, shapes.inset(building, -1.2))
        return free

    def lines_of(self, road: RoadName) -> Shape:
        return shapely.simplify(super().lines_of(road), 0.3)

    def _pavements(self, close_up: CloseUp) -> Shape:
        """The route's pavements, and back lanes wherever they miss its buildings."""
        main: Array = self.lines_of("arterial")
        bands = [_band(line, 8) for road in ROADS if road != "arterial" for line in self.lines_of(road)]
        off_street = shapes.merged([*bands, self.backdrop.ground])
        clear: Built = [
            (lane, road)
            for lane, road in self.built_streets()
            if road == "arterial" or (not road and shapely.LineString(lane.path).intersection(off_street).length < 1)
        ]
        lanes: Array = shapes.polylines([lane.path for lane, road in joined(clear) if not road])
        paved = shapes.merged(
            [
                *shapely.buffer(main, 6, cap_style="square", join_style="mitre"),
                *shapely.buffer(lanes, 3, cap_style="square"),
                *shapes.rectangles(self.places, 9, 9, 0),
            ]
        )
        self.sketch.add("tunnel" if self.district.plan == "tunnels" else "paving", paved)
        self.sketch.add("street", main, 8.4)
        self.sketch.add("street", lanes, 3.6)
        for line in main:
            close_up.kerbside(line)
        return shapes.inset(paved, -0.3)


def _band(line: Shape, half_width: float) -> Shape:
    return shapely.buffer(line, half_width, cap_style="flat", join_style="mitre")


def _near_a_turn(points: Array, line: Shape, reach: float) -> Shape:
    return shapely.dwithin(shapely.points(points), shapely.multipoints(shapely.get_coordinates(line)), reach)
