"""Growing a route over a street network: two ways round the outside, then links across the middle."""

import math
from collections import Counter
from itertools import pairwise, permutations
from random import Random

import numpy as np
import shapely

from kitgen.generate.forks import Forks, has_loop
from kitgen.generate.network import Link, Network
from kitgen.generate.plans.geometry import Array
from kitgen.rules.route_map import HEIGHT, WIDTH

Trail = list[int]
"""The corners that a stretch passes, in order."""

WAYS = range(4, 11)
WAY_LENGTH = range(5, 10)
MOST_STRETCHES = 22
CORNERS_TO_A_FORK = 3
"""How far from the start the first fork may be."""
EXIT_GAP = 45
WIDEST_GAP = 33
"""How near an exit may be to another, and how far the route from any point."""
LEAST_SPAN = 0.71
DISCOUNTS: dict[str | None, float] = {"skyway": 0.5, "arterial": 0.8}
SHARPEST_TURN = math.radians(108)
MIDDLE = shapely.box(26, 26, WIDTH - 26, HEIGHT - 26)
SAMPLES = np.array([x + y * 1j for x in np.linspace(20, WIDTH - 20, 9) for y in np.linspace(20, HEIGHT - 20, 8)])

# As fractions of the frame: the start, then a bend and an exit for each outer way. Each is also used mirrored.
COURSES = (
    ((0, 0.5), (0.2, 1), (1, 0.95), (0.2, 0), (1, 0.05)),
    ((0, 0.3), (0.15, 1), (0.95, 1), (0.45, 0), (1, 0.2)),
    ((0, 0), (0.1, 0.9), (0.8, 1), (0.85, 0.05), (1, 0.65)),
    ((0, 0.05), (0.15, 0.95), (1, 1), (0.6, 0), (1, 0.25)),
    ((0.45, 0), (0, 0.2), (0.1, 1), (1, 0.2), (0.9, 1)),
)


class Route:
    """One random attempt. It is fit to use only if `grow` says so."""

    def __init__(self, network: Network, random: Random) -> None:
        self.network = network
        self.random = random
        self.trails: list[Trail] = []
        self.taken: set[int] = set()
        self.places: list[int] = []
        self.exits: list[int] = []
        self.tolls = [random.uniform(1, 1.6) for _ in network.corners]

    def grow(self) -> bool:
        if not self._outer_ways():
            return False
        wanted = self.random.randint(4, 7)
        for _ in range(7):
            ways = len(self._way_lengths())
            if ways >= 9 or len(self.trails) > 16 or (ways >= wanted and self._gaps(SAMPLES).max() < WIDEST_GAP):
                break
            self._link()
        if len(self._way_lengths()) not in WAYS or self._gaps(SAMPLES).max() > WIDEST_GAP + 8:
            return False
        if min(self._spans()) < LEAST_SPAN:
            return False
        self._stop_at_ramps()
        while len(self.trails) < MOST_STRETCHES and self._add_stop():
            pass
        lengths = self._way_lengths()
        return all(length in WAY_LENGTH for length in lengths) and lengths.count(5) * 2 < len(lengths)

    def forks(self) -> Forks:
        return Forks([(trail[0], trail[-1]) for trail in self.trails])

    def fills_frame(self) -> bool:
        """The exact test, since `grow` measures only from `SAMPLES`, and they can straddle a hole."""
        lines = shapely.MultiLineString([self.network.path(trail) for trail in self.trails])
        return bool(shapely.buffer(lines, WIDEST_GAP + 8.5, quad_segs=4).contains(MIDDLE))

    def merit(self) -> float:
        """Higher for a route that fills the frame, has grand roads and a third exit, and has no overlong stretch."""
        gaps = self._gaps(SAMPLES)
        grand = sum(link.street.grade == "skyway" for trail in self.trails for link in self.network.steps(trail))
        longest = max(map(self.network.length, self.trails))
        sprawl = 0.06 * max(longest, 60) + 0.15 * len(self.trails) + 2.5 * self._spikes()
        return 0.8 * min(grand, 5) + 1.5 * len(self.exits) - math.sqrt(np.mean(gaps**2)) - sprawl

    def _way_lengths(self) -> list[int]:
        return [len(way) for way in self.forks().ways]

    def _spans(self, height: float = HEIGHT) -> tuple[float, float]:
        """The shares of the frame's width, and of a height, that the route covers."""
        spots = self.network.spots[sorted(self.taken)]
        return float(np.ptp(spots.real)) / WIDTH, float(np.ptp(spots.imag)) / height

    def _spikes(self) -> int:
        """How often a stretch doubles back on itself, as no driver would."""
        return sum(abs(turn) > SHARPEST_TURN for trail in self.trails for turn in self.network.turns(trail))

    def _gaps(self, points: Array) -> Array:
        """How far each point is from the route."""
        return np.asarray(np.abs(points[:, None] - self.network.spots[sorted(self.taken)]).min(axis=1))

    def _cost(self, link: Link) -> float:
        return link.length * self.tolls[link.to] * DISCOUNTS.get(link.street.grade, 1)

    def _nearest(self, target: complex, at_edge: bool = False) -> int | None:
        """The nearest free corner with room for a place."""
        corners = self.network.corners
        ends = self.network.way_out if self.places else self.network.at_edge  # The start may be under a wall.
        for corner in np.argsort(np.abs(self.network.spots - target), kind="stable").tolist():
            if corner not in self.taken and self._has_room(corner):
                alone = all(math.dist(corners[corner], corners[other]) >= EXIT_GAP for other in self.exits)
                if not at_edge or (alone and ends[corner]):
                    return int(corner)
        return None

    def _has_room(self, corner: int) -> bool:
        return bool(self.network.roomy[corner]) and self.network.crowding[corner].isdisjoint(self.places)

    def _outer_ways(self) -> bool:
        random = self.random
        flip_x = random.random() < 0.3
        flip_y = random.random() < 0.5
        course = [complex(abs(flip_x - x) * WIDTH, abs(flip_y - y) * HEIGHT) for x, y in random.choice(COURSES)]
        start, *targets = (spot + complex(random.uniform(-14, 14), random.uniform(-14, 14)) for spot in course)
        if (origin := self._nearest(start, at_edge=True)) is None:
            return False
        self.places.append(origin)
        self.taken.add(origin)
        if not self._way_out(origin, targets[:2]):
            return False
        # Every chase starts alike, so a fork at the start would have one answer, and a branch that nobody sees.
        first_fork = next(filter(self._has_room, self.trails[0][1:-1][:CORNERS_TO_A_FORK]), None)
        if first_fork is None:
            return False
        self._make_place(first_fork)
        if not self._way_out(first_fork, targets[2:]):
            return False
        if random.random() < 0.8:
            between_exits = (targets[1] + targets[3]) / 2
            self._third_exit(1.3 * between_exits - 0.3 * start)
        return True

    def _way_out(self, origin: int, targets: list[complex]) -> bool:
        trail = [origin]
        for target in targets:
            goal = self._nearest(target, at_edge=target is targets[-1])
            part = self.network.trails(trail[-1], self.taken, self._cost, goal).get(-1 if goal is None else goal)
            if not part:
                return False
            trail += part[1:]
            self.taken.update(part)
        self.exits.append(trail[-1])
        self._add(trail)
        return True

    def _third_exit(self, target: complex) -> None:
        goal = self._nearest(target, at_edge=True)
        if goal is None or abs(self.network.spots[goal] - target) > 65:
            return
        found = self.network.trails(goal, self.taken, self._cost)
        ends = [end for end in found if end in self.taken and self._can_join(end) and self._apart(end, goal)]
        if ends := [end for end in ends if 35 < self.network.length(found[end]) < 110]:
            self.exits.append(goal)
            self._add(found[self.random.choice(ends)][::-1])

    def _apart(self, a: int, b: int) -> bool:
        return b not in self.network.crowding[a]

    def _can_join(self, corner: int) -> bool:
        if corner == self.places[0] or corner in self.exits:
            return False
        if corner in self.places:
            return sum(corner in (trail[0], trail[-1]) for trail in self.trails) < 4
        return self._has_room(corner)

    def _link(self) -> None:
        """Joins two points of the route, from the earlier to the later, by way of an empty part of the map."""
        network = self.network
        reach = self._reach()
        room = (self._gaps(network.spots) * network.central).tolist()
        hub = max(range(len(room)), key=lambda corner: room[corner] * self.random.uniform(0.55, 1))
        if hub in self.taken:
            return
        found = network.trails(hub, self.taken, self._cost)
        arms = {end: network.length(trail) for end, trail in found.items() if end in reach and self._can_join(end)}
        leaving = Counter(trail[0] for trail in self.trails)
        options = []
        for origin, end in permutations(arms, 2):
            gain = reach[end] - reach[origin]
            length = arms[origin] + arms[end]
            if gain > 0 and leaving[origin] < 2 and found[origin][1] != found[end][1] and self._apart(origin, end):
                bend = abs(network.turn(found[origin][1], hub, found[end][1]))
                known = (origin in self.places) + (end in self.places)
                flaw = 0.6 * length + 0.7 * abs(length - gain) + 12 * bend - 8 * known + self.random.uniform(0, 25)
                options.append((flaw, found[origin][::-1] + found[end][1:]))
        for _, trail in sorted(options)[:3]:
            before = [*self.trails], {*self.taken}, [*self.places]
            self._add(trail)
            if not has_loop([(trail[0], trail[-1]) for trail in self.trails]):
                lengths = self._way_lengths()
                if len(lengths) <= WAYS[-1] and max(lengths) <= 8:
                    return
            self.trails, self.taken, self.places = before

    def _reach(self) -> dict[int, float]:
        """How far each corner of the route is from the start, by the shortest way."""
        reach = {self.places[0]: 0.0}
        waiting = [self.places[0]]
        for place in waiting:
            for trail in self.trails:
                if trail[0] == place:
                    distance = reach[place]
                    for link in self.network.steps(trail):
                        distance += link.length
                        if distance >= reach.get(link.to, math.inf):
                            break
                        reach[link.to] = distance
                    else:
                        waiting.append(trail[-1])
        return reach

    def _add(self, trail: Trail) -> None:
        self._make_place(trail[0])
        self._make_place(trail[-1])
        self.trails.append(trail)
        self.taken.update(trail)

    def _make_place(self, corner: int) -> None:
        if corner not in self.places:
            self.places.append(corner)
            for index, trail in enumerate(self.trails):
                if corner in trail:
                    at = trail.index(corner)
                    self.trails[index : index + 1] = trail[: at + 1], trail[at:]
                    return

    def _stop_at_ramps(self) -> None:
        """Puts a place where the route joins or leaves a grand road, so that a stretch is all of one kind."""
        for trail in list(self.trails):
            grand = [link.street.grade == "skyway" for link in self.network.steps(trail)]
            for corner, (before, after) in zip(trail[1:], pairwise(grand), strict=False):
                if before != after and self._has_room(corner) and len(self.trails) < MOST_STRETCHES:
                    self._make_place(corner)

    def _add_stop(self) -> bool:
        """Splits a stretch that is long, or that lies on a way with too few."""
        ways = self.forks().ways
        options = []
        for index, trail in enumerate(self.trails):
            through = [len(way) for way in ways if index in way]
            need = self.network.length(trail) + {0: 0, 1: 25}.get(max(0, 6 - min(through)), 45)
            if need > 66 and max(through) < WAY_LENGTH[-1]:
                for at in range(1, len(trail) - 1):
                    if self._has_room(trail[at]):
                        options.append((need - 4 * max(through) - 5 * abs(2 * at - len(trail) + 1), trail[at]))
        if options:
            self._make_place(max(options)[1])
        return bool(options)
