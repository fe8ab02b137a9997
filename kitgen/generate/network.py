"""A plan's main streets, as a graph that routes can be traced on."""

import heapq
import math
from collections.abc import Callable, Container, Sequence
from itertools import pairwise

import numpy as np
import shapely
from msgspec import Struct

from kitgen.generate.plans.geometry import Array, polylines
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import PLACE_RADIUS, WHOLE_FRAME, Box, Point

MARGIN = 6.0
LONGEST_BRIDGE = 21.0
EXIT_REACH = 28
"""How far the start or an exit may be from the frame."""
PLACE_GAP = 20.5
"""The least distance between two places: room for both markers, an obstacle and an arrow."""


class Street(Struct, frozen=True, eq=False):
    """A main street from one corner to the next. Streets that meet share an end exactly."""

    path: tuple[Point, ...]
    grade: RoadName | None = None
    """The road class that it looks like, if it has a look of its own."""

    @property
    def grand(self) -> bool:
        return self.grade in ("arterial", "skyway")


class Link(Struct):
    to: int
    length: float
    bearing: float
    street: Street


class Network:
    """The streets that a route may use: inside the frame, and on land or a short bridge."""

    def __init__(
        self, streets: Sequence[Street], water: shapely.Geometry, barred: shapely.Geometry, window: Box = WHOLE_FRAME
    ) -> None:
        self.window = window
        inside = [street for street in streets if all(edge_distance(at, window) >= MARGIN for at in street.path)]
        lines: Array = polylines([street.path for street in inside])
        usable = passable(lines, water) & ~shapely.dwithin(lines, barred, 2.5)
        numbers: dict[Point, int] = {}
        self.links: list[dict[int, Link]] = []
        for street, length, use in zip(inside, shapely.length(lines).tolist(), usable, strict=True):
            if use:
                (ax, ay), (bx, by) = ends = street.path[0], street.path[-1]
                a, b = (numbers.setdefault(end, len(numbers)) for end in ends)
                self.links += [{} for _ in range(len(numbers) - len(self.links))]
                self.links[a][b] = Link(b, length, math.atan2(by - ay, bx - ax), street)
                self.links[b][a] = Link(a, length, math.atan2(ay - by, ax - bx), street)
        self.corners = list(numbers)
        self.spots = np.array([complex(*corner) for corner in self.corners], dtype=np.complex128)
        self.crowding = [set(np.flatnonzero(np.abs(self.spots - spot) < PLACE_GAP).tolist()) for spot in self.spots]
        """The corners that a place at each corner leaves no room at, itself among them."""
        self.central = np.array([min(1, edge_distance(corner) / 35) for corner in self.corners])
        """From 0 at the frame to 1 well inside it."""
        spots = shapely.points(np.reshape(self.corners, (-1, 2)))
        shore, wall = (np.nan_to_num(shapely.distance(spots, area), nan=math.inf) for area in (water, barred))
        self.roomy = np.asarray(np.minimum(shore, wall) > PLACE_RADIUS + 0.8)
        """Whether a place's marker at each corner would stand on land."""
        self.waterside = np.asarray(shore < 14)
        self.at_edge = np.array([edge_distance(corner, window) <= EXIT_REACH for corner in self.corners], dtype=bool)
        self.way_out = self.at_edge & (wall >= 22)
        """Whether a corner could be an exit: near the frame, and not close under a wall."""
        self.known: dict[int, str] = {}
        """The names of the corners that were places on an earlier night."""
        self.last_start = ""

    def steps(self, trail: Sequence[int]) -> list[Link]:
        return [self.links[a][b] for a, b in pairwise(trail)]

    def length(self, trail: Sequence[int]) -> float:
        return sum([self.links[a][b].length for a, b in pairwise(trail)])

    def path(self, trail: Sequence[int]) -> tuple[Point, ...]:
        points = [self.corners[trail[0]]]
        for link in self.steps(trail):
            path = link.street.path
            points += path[1:] if path[0] == points[-1] else path[-2::-1]
        return tuple(points)

    def trails(
        self, origin: int, taken: Container[int], cost: Callable[[Link], float], goal: int | None = None
    ) -> dict[int, list[int]]:
        """The cheapest trail to each corner. A trail may end at a `taken` corner, but never passes through one."""
        found: dict[int, list[int]] = {}
        queue = [(0.0, [origin])]
        while queue and goal not in found:
            spent, trail = heapq.heappop(queue)
            here = trail[-1]
            if here in found:
                continue
            found[here] = trail
            if here == origin or here not in taken:
                for link in self.links[here].values():
                    if link.to not in found:
                        turn = self.turn(trail[-2], here, link.to) if here != origin else 0
                        heapq.heappush(queue, (spent + cost(link) + 4 * turn * turn, [*trail, link.to]))
        return found

    def turn(self, before: int, here: int, after: int) -> float:
        return math.remainder(self.links[here][after].bearing - self.links[before][here].bearing, math.tau)

    def turns(self, trail: Sequence[int]) -> list[float]:
        return list(map(self.turn, trail, trail[1:], trail[2:]))


def passable(lines: Array, water: shapely.Geometry) -> Array:
    """Which lines keep clear of the water, or cross it once from bank to bank."""
    clear = ~shapely.dwithin(lines, water, 1.5)
    near = lines[~clear]
    wet = shapely.intersection(near, water)
    landed = ~shapely.dwithin(shapely.boundary(near), water, 1.5)
    once = (shapely.get_type_id(wet) == shapely.GeometryType.LINESTRING) & ~shapely.is_empty(wet)
    clear[~clear] = landed & once & (shapely.length(wet) < LONGEST_BRIDGE)
    return np.asarray(clear)


def edge_distance(point: Point, window: Box = WHOLE_FRAME) -> float:
    """How far inside the frame, or a part of it, a point is."""
    return min(point[0] - window[0], window[2] - point[0], point[1] - window[1], window[3] - point[1])
