"""Growing a route as a chain of sections, so that every way passes each of its joints."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, islice, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from kitgen.generate.network import Network, edge_distance
from kitgen.generate.routes import (
    EXIT_GAP,
    EXIT_REACH,
    LEAST_SPAN,
    MOST_STRETCHES,
    SAMPLES,
    WAY_LENGTH,
    WIDEST_GAP,
    Route,
    Trail,
)
from kitgen.generate.sections import Section
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.route_map import HEIGHT, WIDTH, Point

# The line that a chain follows, as fractions of the frame. Each is also used mirrored and transposed.
COURSES = (
    ((0.05, 0.1), (0.8, 0.2), (0.8, 0.8), (0.05, 0.9)),
    ((0.05, 0.05), (0.2, 0.8), (0.55, 0.75), (0.6, 0.2), (0.9, 0.25), (0.95, 0.95)),
    ((0.05, 0.1), (0.2, 0.8), (0.5, 0.5), (0.8, 0.2), (0.95, 0.9)),
    ((0.05, 0.05), (0.25, 0.8), (0.8, 0.8), (0.75, 0.25), (0.55, 0.05)),
)
SHARES = {"fork": 2.1, "exits": 2.0, "road": 1.0, "set piece": 1.0}
"""How much of the course each kind of section takes."""
INNER_SAMPLES = np.add.outer(np.linspace(26, WIDTH - 26, 13), np.linspace(26, HEIGHT - 26, 11) * 1j).ravel()
COURSES_WEIGHED = 4
MOST_STEPS = 20
"""How many sections are laid, and perhaps taken up again, before an attempt is given up."""
KNOWN_PULL = 30
"""How many millimetres a route will stray from its course, for a place that the players know."""
LONGEST_SINGLE = 68
"""The most that a set piece's stretch, which cannot be split, may run."""


class Wish(NamedTuple):
    """What a section asks of the streets."""

    over: frozenset[tuple[int, int]] | None = None
    """Links, of which it must take one."""
    along: frozenset[tuple[int, int]] = frozenset()
    """Links that it should take if it can."""
    ends_by_water: bool = False


class Chain(Route):
    """One random attempt. It is fit to use only if `grow` says so."""

    def __init__(
        self,
        network: Network,
        random: Random,
        sections: Sequence[Section],
        wishes: Sequence[Wish],
        wet_start: bool,
        slack: float,
    ) -> None:
        super().__init__(network, random)
        self.sections = sections
        self.wishes = wishes
        self.wet_start = wet_start
        self.slack = slack
        """By how many millimetres a hole in the route may be wider than on a map with no pins."""
        self.joints: list[int] = []
        """The start, then the corner where each section ends."""
        self.laid: list[list[Trail]] = []
        """Each section's branches, whole."""
        self.targets = min((self._course() for _ in range(COURSES_WEIGHED)), key=self._misfit)
        self.steps_left = MOST_STEPS

    def grow(self) -> bool:
        starts = [corner for corner in range(len(self.network.corners)) if self._may_start(corner)]
        if not starts:
            return False
        start = min(starts, key=lambda corner: self._miss(corner, 0))
        self.joints.append(start)
        self.places.append(start)
        self.taken.add(start)
        return self._extend(0)

    def set_pieces(self) -> dict[int, Obstacle]:
        """By the index of their trail."""
        leaving = {trail[0]: index for index, trail in enumerate(self.trails)}
        laid = zip(self.joints, self.sections, strict=False)
        return {leaving[joint]: section.obstacle for joint, section in laid if section.obstacle}

    def _bends(self) -> list[Point]:
        random = self.random
        bends = np.array(random.choice(COURSES))[:: random.choice([1, -1]), :: random.choice([1, -1])]
        bends = np.abs(bends - (random.random() < 0.3, random.random() < 0.5)) * (WIDTH, HEIGHT)
        return [(x, y) for x, y in bends.tolist()]

    def _course(self) -> list[Point]:
        """Where the start and the end of each section should be."""
        random = self.random
        bends = self._bends()
        shares = [0, *accumulate(SHARES[section.kind] * random.uniform(0.85, 1.2) for section in self.sections)]
        points = shapely.line_interpolate_point(
            shapely.LineString(bends), np.array(shares) / shares[-1], normalized=True
        )
        return [(x, y) for x, y in shapely.get_coordinates(points).tolist()]

    def _misfit(self, targets: Sequence[Point]) -> float:
        """How far a course's joints are from corners that would do for them."""
        distances = np.abs(np.array([complex(*target) for target in targets])[:, None] - self.network.spots)
        return float(np.where(self._fit_corners, distances, WIDTH).min(axis=1).clip(12).sum())

    @cached_property
    def _fit_corners(self) -> NDArray[np.bool_]:
        """For each joint, which corners have the streets and the water that it needs."""
        network = self.network
        streets = np.array([len(links) for links in network.links])
        forks = [False, *(section.kind == "fork" for section in self.sections), False]
        wet = [self.wet_start, *(wish.ends_by_water for wish in self.wishes)]
        fit = np.array([network.roomy & (streets >= 2 + before + after) for before, after in pairwise(forks)])
        fit[wet] &= network.waterside
        for index, wish in enumerate(self.wishes):
            if wish.over is not None:
                fit[index : index + 2] &= np.isin(np.arange(len(streets)), [origin for origin, _ in wish.over])
        return fit

    def _miss(self, corner: int, joint: int) -> float:
        miss = math.dist(self.network.corners[corner], self.targets[joint]) + self.random.uniform(0, 14)
        return miss - KNOWN_PULL * (corner in self.network.known)

    def _may_start(self, corner: int) -> bool:
        if self.wet_start and not self.network.waterside[corner]:
            return False
        if self.network.known.get(corner) == self.network.last_start:
            return False
        return bool(self.network.roomy[corner]) and self._may_begin(0, corner, ())

    def _may_begin(self, index: int, corner: int, arrival: Sequence[int]) -> bool:
        """Whether a corner has the streets that section `index` needs, beside those of the trail that reaches it."""
        if index == len(self.sections):
            return self._is_way_out(corner)
        free = [other for other in self.network.links[corner] if other not in self.taken and other not in arrival]
        wanted = 1 + self.sections[index].forks + (index > 0 and self.sections[index - 1].forks)
        over = self.wishes[index].over
        near = over is None or any(origin == corner or origin in free for origin, _ in over)
        return near and len(free) >= wanted

    def _is_way_out(self, corner: int) -> bool:
        network = self.network
        return edge_distance(network.corners[corner], network.window) <= EXIT_REACH and not network.walled_in[corner]

    def _extend(self, index: int) -> bool:
        """Lays the sections from `index` on, and takes up any that lead nowhere."""
        if index == len(self.sections):
            return self.fills_frame() and self._add_stops()
        trails = list(self.trails)
        taken = set(self.taken)
        places = list(self.places)
        for trail in islice(self._first_trails(index), 3):
            if self.steps_left <= 0:
                break
            self.steps_left -= 1
            self._add(trail)
            self.joints.append(trail[-1])
            self.laid.append([trail])
            if self._branch(index, trail) and self._extend(index + 1):
                return True
            self.trails = list(trails)
            self.taken = set(taken)
            self.places = list(places)
            self.exits = []
            self.joints.pop()
            self.laid.pop()
        return False

    def _first_trails(self, index: int) -> Iterator[Trail]:
        """Trails from the last joint to a corner that could be the next, best first."""
        network = self.network
        section = self.sections[index]
        wish = self.wishes[index]
        onward = self.wishes[index + 1].along if index + 1 < len(self.wishes) else frozenset()
        options = []
        for end, trail in network.trails(self.joints[-1], self.taken, self._cost).items():
            length = network.length(trail)
            if end in self.taken or length > (LONGEST_SINGLE if section.obstacle else 110):
                continue
            if not self._has_room(end) or not self._may_begin(index + 1, end, trail):
                continue
            if wish.ends_by_water and not network.waterside[end]:
                continue
            if wish.over is not None and wish.over.isdisjoint(pairwise(trail)):
                continue
            granted = not wish.along.isdisjoint(pairwise(trail))
            leads_on = any((end, other) in onward for other in network.links[end])
            cramped = section.forks and length < 36
            flaw = self._miss(end, index + 1) + 0.15 * length + 20 * cramped - 25 * (granted + leads_on)
            options.append((flaw, trail))
        return (trail for _, trail in sorted(options))

    def _branch(self, index: int, first: Trail) -> bool:
        """Adds the second branch, if the section has one."""
        kind = self.sections[index].kind
        if index == len(self.sections) - 1:
            self.exits.append(first[-1])
        if not self.sections[index].forks:
            return True
        outward = self.network.trails(first[0], self.taken, self._cost)
        seconds = self._detours(first, outward) if kind == "fork" else self._other_exits(first, outward)
        emptiness = self._emptiness(index)
        options = []
        for trail in seconds:
            length = self.network.length(trail)
            bends = sum(self.network.turn(*trail[at : at + 3]) ** 2 for at in range(len(trail) - 2))
            if length < 135 and self._suits_a_branch(first, trail):
                options.append((0.4 * length + 2 * bends + emptiness(trail) + self.random.uniform(0, 10), trail))
        if not options:
            return False
        _, second = min(options)
        self._add(second)
        if kind == "exits":
            self.exits.append(second[-1])
        self.laid[index].append(second)
        return self._even_out(first, second)

    def _suits_a_branch(self, first: Trail, second: Trail) -> bool:
        return any(self._has_room(corner) for corner in second[1:-1])

    def _even_out(self, first: Trail, second: Trail) -> bool:
        """The longer branch must cost more rounds too."""
        return self._split(max(first, second, key=self.network.length))

    def _detours(self, first: Trail, outward: Mapping[int, Trail]) -> list[Trail]:
        homeward = self.network.trails(first[-1], self.taken, self._cost)
        hubs = [hub for hub in outward if hub in homeward and hub not in self.taken]
        return [
            outward[hub] + homeward[hub][-2::-1] for hub in hubs if set(outward[hub]).isdisjoint(homeward[hub][:-1])
        ]

    def _other_exits(self, first: Trail, outward: Mapping[int, Trail]) -> list[Trail]:
        corners = self.network.corners
        ends = [end for end in outward if end not in self.taken and self._is_way_out(end) and self._has_room(end)]
        return [outward[end] for end in ends if math.dist(corners[end], corners[first[-1]]) >= EXIT_GAP]

    def _emptiness(self, index: int) -> Callable[[Trail], float]:
        """What measures how much of the frame a trail would leave empty, if the sections after `index` keep course."""
        spots = self.network.spots
        ahead = [complex(*target) for target in self.targets[index + 2 :]]
        known = np.concatenate([spots[sorted(self.taken)], ahead])
        gaps = np.abs(SAMPLES[:, None] - known).min(axis=1)
        distances = np.abs(SAMPLES[:, None] - spots)

        def measure(trail: Trail) -> float:
            holes = np.maximum(0, np.minimum(gaps, distances[:, trail].min(axis=1)) - WIDEST_GAP + 5)
            return math.sqrt(holes @ holes)

        return measure

    def _split(self, trail: Trail) -> bool:
        """Makes a place of the corner of a trail that is farthest from the places that it has."""
        stops = [at for at, corner in enumerate(trail) if corner in self.places]
        free = [at for at, corner in enumerate(trail) if self._has_room(corner)]
        if not free or len(self.trails) >= MOST_STRETCHES:
            return False
        self._make_place(trail[max(free, key=lambda at: min(abs(at - stop) for stop in stops))])
        return True

    def fills_frame(self) -> bool:
        """Whether it spans the frame and leaves no wide hole."""
        spots = self.network.spots[sorted(self.taken)]
        if min(np.ptp(spots.real) / WIDTH, np.ptp(spots.imag) / HEIGHT) < LEAST_SPAN - self.slack / 300:
            return False
        return bool(self._gaps(INNER_SAMPLES).max() <= WIDEST_GAP + 9 + self.slack)

    def _add_stops(self) -> bool:
        """Splits stretches until the quickest way has room for its obstacles and some clear road."""
        wanted = max(6, sum(section.forks or bool(section.obstacle) for section in self.sections) + 1)
        splittable = [trails for trails, section in zip(self.laid, self.sections, strict=True) if not section.obstacle]
        for trails in sorted(splittable, key=self._sprawl, reverse=True) * 2:
            sprawls = self._sprawl(trails) > LONGEST_SINGLE and max(map(len, self.forks().ways)) < WAY_LENGTH[-1]
            if sprawls or self._fewest_stretches() < wanted:
                self._lengthen(trails)
        return self._fewest_stretches() >= wanted

    def _fewest_stretches(self) -> int:
        return min(map(len, self.forks().ways))

    def _stretches(self, trail: Trail) -> int:
        return sum(corner in self.places for corner in trail) - 1

    def _sprawl(self, trails: Sequence[Trail]) -> float:
        """The mean length of a stretch, on the branch where that is greatest."""
        return max(self.network.length(trail) / self._stretches(trail) for trail in trails)

    def _lengthen(self, trails: Sequence[Trail]) -> None:
        """Adds a stop to each branch of a section, long one first, so that it keeps more stretches than the short."""
        for trail in sorted(trails, key=self._stretches, reverse=True):
            if not self._split(trail):
                return
