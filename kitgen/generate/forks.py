"""Whether a map's forks are fair: a shorter way must not also be a safer one."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from typing import NamedTuple

Way = tuple[int, ...]
"""Stretches, by their index."""


class Bargain(NamedTuple):
    """A fork whose shortest branch costs no more danger than any other."""

    short: Way
    rival: Way
    saving: int
    """How much less danger the short branch has. At 0 it is only no worse."""


class Forks:
    """A route's forks, from the two ends of each stretch."""

    def __init__(self, ends: Sequence[tuple[object, object]]) -> None:
        self._ends = ends
        self._known = dict[int, list[Way]]()
        self._leaving: dict[object, list[int]] = {}
        for index, (origin, _) in enumerate(ends):
            self._leaving.setdefault(origin, []).append(index)
        reached = {to for _, to in ends}
        firsts = [index for index, (origin, _) in enumerate(ends) if origin not in reached]
        self.ways = [way for index in firsts for way in self._onward(index)]
        self.branches = [steps for steps in self._leaving.values() if len(steps) > 1]

    def _onward(self, index: int) -> list[Way]:
        """Every way to an exit that begins with a stretch."""
        if index not in self._known:
            steps = self._leaving.get(self._ends[index][1], ())
            self._known[index] = [(index, *rest) for step in steps for rest in self._onward(step)] or [(index,)]
        return self._known[index]

    @cached_property
    def _uneven(self) -> list[tuple[list[Way], list[Way]]]:
        """For each fork that has one shortest branch, that branch's ways and the others'."""
        forks = [sorted(map(self._onward, steps), key=_shortest) for steps in self.branches]
        return [(short, list(chain(*others))) for short, *others in forks if _shortest(short) < _shortest(others[0])]

    @cached_property
    def _level(self) -> list[list[list[Way]]]:
        """For each fork whose branches are all as short as each other, each branch's ways."""
        forks = [list(map(self._onward, steps)) for steps in self.branches]
        return [fork for fork in forks if len(set(map(_shortest, fork))) == 1]

    @property
    def short_branches(self) -> list[int]:
        """The first stretch of the shortest branch, at each fork that has one."""
        return [short_ways[0][0] for short_ways, _ in self._uneven]

    def lopsidedness(self, danger: Sequence[int]) -> int:
        """How much safer one branch is than another that is just as short, past the 1 that hardly tells."""
        safest = ([min(sum([danger[index] for index in way]) for way in ways) for ways in fork] for fork in self._level)
        return sum(max(0, max(dangers) - min(dangers) - 1) for dangers in safest)

    @cached_property
    def progress(self) -> list[float]:
        """How far through the chase each stretch comes, from 0 to 1."""
        shares: list[list[float]] = [[] for _ in self._ends]
        for way in self.ways:
            for position, index in enumerate(way):
                shares[index].append(position / max(1, len(way) - 1))
        return [sum(share) / len(share) for share in shares]

    def bargains(self, danger: Sequence[int]) -> Iterator[Bargain]:
        """Compares each branch by its safest way to an exit."""

        def total(way: Way) -> int:
            return sum([danger[index] for index in way])

        for short_ways, other_ways in self._uneven:
            short = min(short_ways, key=total)
            rival = min(other_ways, key=total)
            if (saving := total(rival) - total(short)) >= 0:
                yield Bargain(short, rival, saving)


def has_loop(ends: Sequence[tuple[object, object]]) -> bool:
    """Whether following the stretches can lead back to a junction that was already passed."""
    junctions = TopologicalSorter[object]()
    for origin, destination in ends:
        junctions.add(destination, origin)
    try:
        junctions.prepare()
    except CycleError:
        return True
    return False


def _shortest(ways: list[Way]) -> int:
    return min(map(len, ways))
