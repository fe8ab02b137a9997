"""Growing a route as a chain of sections, so that every way passes each of its joints."""

import math
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, islice, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from kitgen.generate.network import Network
from kitgen.generate.pins import Section
from kitgen.generate.plans.geometry import Array
from kitgen.generate.routes import EXIT_GAP, LEAST_SPAN, MOST_STRETCHES, SAMPLES, WAY_LENGTH, WIDEST_GAP, Route, Trail
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.route_map import HEIGHT, WIDTH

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

Links = frozenset[tuple[int, int]]


class Wish(NamedTuple):
    """What a set piece asks of the streets."""

    over: Links | None = None
    """Links, of which it must take one."""
    along: Links = frozenset()
    """Links that it should take if it can."""


class Demands(NamedTuple):
    """What every chain on one network must meet."""

    start: str | None
    wishes: Mapping[Obstacle, Wish]
    wet: Container[str | None]
    """The names of the places that must be by the water."""
    slack: float
    """By how many millimetres a hole in the route may be wider than on a map with no pins."""


class Chain(Route):
    """One random attempt. It is fit to use only if `grow` says so."""

    def __init__(self, network: Network, random: Random, sections: Sequence[Section], demands: Demands) -> None:
        super().__init__(network, random)
        self.sections = sections
        self.wishes = [demands.wishes[each.obstacle] if each.obstacle else Wish() for each in sections]
        self.names = [demands.start, *(section.name for section in sections)]
        """Of each joint, if the GM named it."""
        self.wet = [name in demands.wet for name in self.names]
        self.slack = demands.slack
        self.joints: list[int] = []
        """The start, then the corner where each section ends."""
        self.laid: list[list[Trail]] = []
        """Each section's branches, whole."""
        self.targets = min((self._course() for _ in range(COURSES_WEIGHED)), key=self._misfit)
        self.steps_left = MOST_STEPS
        self._distances = np.abs(SAMPLES[:, None] - network.spots)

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

    def _bends(self) -> Array:
        random = self.random
        bends = np.array(random.choice(COURSES))[:: random.choice([1, -1]), :: random.choice([1, -1])]
        return np.asarray(np.abs(bends - (random.random() < 0.3, random.random() < 0.5)) * (WIDTH, HEIGHT))

    def _course(self) -> Array:
        """Where the start and the end of each section should be, as complex numbers."""
        line = shapely.LineString(self._bends())
        shares = [0, *accumulate(SHARES[section.kind] * self.random.uniform(0.85, 1.2) for section in self.sections)]
        points = shapely.line_interpolate_point(line, np.array(shares) / shares[-1], normalized=True)
        return shapely.get_coordinates(points).view(complex).ravel()

    def _misfit(self, targets: Array) -> float:
        """How far a course's joints are from corners that would do for them."""
        distances = np.abs(targets[:, None] - self.network.spots)
        return float(np.where(self._fit_corners, distances, WIDTH).min(axis=1).clip(12).sum())

    @cached_property
    def _fit_corners(self) -> Array:
        """For each joint, which corners have the streets and the water that it needs."""
        network = self.network
        streets = np.array([len(links) for links in network.links])
        forks = [False, *(section.kind == "fork" for section in self.sections), False]
        fit = np.array([network.roomy & (streets >= 2 + before + after) for before, after in pairwise(forks)])
        fit[self.wet] &= network.waterside
        for index, wish in enumerate(self.wishes):
            if wish.over is not None:
                fit[index : index + 2] &= np.isin(np.arange(len(streets)), [origin for origin, _ in wish.over])
        return fit

    def _miss(self, corner: int, joint: int) -> float:
        miss = float(abs(self.network.spots[corner] - self.targets[joint])) + self.random.uniform(0, 14)
        return miss - KNOWN_PULL * (corner in self.network.known)

    def _may_start(self, corner: int) -> bool:
        if self.wet[0] and not self.network.waterside[corner]:
            return False
        if self.network.known.get(corner) == self.network.last_start:
            return False
        return bool(self.network.roomy[corner]) and self._may_begin(0, corner, ())

    def _may_begin(self, index: int, corner: int, arrival: Sequence[int]) -> bool:
        """Whether a corner has the streets that section `index` needs, beside those of the trail that reaches it."""
        if index == len(self.sections):
            return bool(self.network.way_out[corner])
        free = [other for other in self.network.links[corner] if other not in self.taken and other not in arrival]
        wanted = 1 + self.sections[index].forks + (index > 0 and self.sections[index - 1].forks)
        over = self.wishes[index].over
        near = over is None or any(origin == corner or origin in free for origin, _ in over)
        return near and len(free) >= wanted

    def _extend(self, index: int) -> bool:
        """Lays the sections from `index` on, and takes up any that lead nowhere."""
        if index == len(self.sections):
            return self.fills_frame() and self._add_stops()
        for trail in islice(self._first_trails(index), 3):
            if self.steps_left <= 0:
                break
            self.steps_left -= 1
            before = [*self.trails], {*self.taken}, [*self.places]
            self._add(trail)
            self.joints.append(trail[-1])
            self.laid.append([trail])
            if self._branch(index, trail) and self._extend(index + 1):
                return True
            self.trails, self.taken, self.places = before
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
            if self.wet[index + 1] and not network.waterside[end]:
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
            if length < 135 and self._suits_a_branch(first, trail):
                bends = sum(turn**2 for turn in self.network.turns(trail))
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
        ends = [end for end in outward if end not in self.taken and self.network.way_out[end] and self._has_room(end)]
        return [outward[end] for end in ends if math.dist(corners[end], corners[first[-1]]) >= EXIT_GAP]

    def _emptiness(self, index: int) -> Callable[[Trail], float]:
        """What measures how much of the frame a trail would leave empty, if the sections after `index` keep course."""
        known = np.concatenate([self.network.spots[sorted(self.taken)], self.targets[index + 2 :]])
        gaps = np.abs(SAMPLES[:, None] - known).min(axis=1)

        def measure(trail: Trail) -> float:
            holes = np.maximum(0, np.minimum(gaps, self._distances[:, trail].min(axis=1)) - WIDEST_GAP + 5)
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
        if min(self._spans()) < LEAST_SPAN - self.slack / 300:
            return False
        return bool(self._gaps(INNER_SAMPLES).max() <= WIDEST_GAP + 9 + self.slack)

    def _add_stops(self) -> bool:
        """Splits stretches until the quickest way has room for its obstacles and some clear road."""
        wanted = max(6, sum(section.forks or bool(section.obstacle) for section in self.sections) + 1)
        splittable = [trails for trails, section in zip(self.laid, self.sections, strict=True) if not section.obstacle]
        for trails in sorted(splittable, key=self._sprawl, reverse=True) * 2:
            sprawls = self._sprawl(trails) > LONGEST_SINGLE and max(self._way_lengths()) < WAY_LENGTH[-1]
            if sprawls or min(self._way_lengths()) < wanted:
                self._lengthen(trails)
        return min(self._way_lengths()) >= wanted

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


QUICK_COURSES = (
    ((0.05, 0.15), (0.2, 0.75), (0.5, 0.5), (0.8, 0.25), (0.95, 0.85)),
    ((0.05, 0.9), (0.25, 0.35), (0.75, 0.35), (0.95, 0.9)),
    ((0.05, 0.1), (0.3, 0.5), (0.7, 0.5), (0.95, 0.9)),
    ((0.05, 0.05), (0.8, 0.25), (0.8, 0.75), (0.05, 0.95)),
)
"""As fractions of the window. Each is also used mirrored."""
LEAST_WIDTH = 0.74
LEAST_HEIGHT = 0.6
SHORTEST_BRANCH = 30
LEAST_LOOP = 750
"""In square millimetres. A fork's branches must stand far enough apart to be seen as two."""


class QuickChain(Chain):
    """A quick chase's route: one stretch for each round and each branch, inside the part that the board shows."""

    def _bends(self) -> Array:
        _, low, _, top = self.network.window
        flips = (self.random.random() < 0.25, self.random.random() < 0.5)
        return np.asarray(np.abs(np.array(self.random.choice(QUICK_COURSES)) - flips) * (WIDTH, top - low) + (0, low))

    def _suits_a_branch(self, first: Trail, second: Trail) -> bool:
        if min(map(self.network.length, (first, second))) < SHORTEST_BRANCH - self.slack / 3:
            return False
        loop = shapely.polygons([*self.network.path(first), *reversed(self.network.path(second))])
        return bool(shapely.area(loop) >= LEAST_LOOP - 12 * self.slack)

    def _even_out(self, first: Trail, second: Trail) -> bool:
        return True

    def _add_stops(self) -> bool:
        return True

    def fills_frame(self) -> bool:
        _, low, _, top = self.network.window
        width, height = self._spans(top - low)
        give = self.slack / 200
        return width >= LEAST_WIDTH - give and height >= LEAST_HEIGHT - give
