"""Whether a map's forks are fair: a shorter way must not also be a safer one."""

from collections.abc import Iterator, Sequence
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
        leaving: dict[object, list[int]] = {}
        for index, (origin, _) in enumerate(ends):
            leaving.setdefault(origin, []).append(index)

        def onward(index: int) -> list[Way]:
            return [(index, *rest) for step in leaving.get(ends[index][1], ()) for rest in onward(step)] or [(index,)]

        reached = {to for _, to in ends}
        self.ways = [way for index, (origin, _) in enumerate(ends) if origin not in reached for way in onward(index)]
        self.branches = [steps for steps in leaving.values() if len(steps) > 1]
        self._uneven: list[tuple[list[Way], list[Way]]] = []
        for steps in self.branches:
            short, *others = sorted(map(onward, steps), key=_shortest)
            if _shortest(short) < _shortest(others[0]):
                self._uneven.append((short, [way for branch in others for way in branch]))
        shares: list[list[float]] = [[] for _ in ends]
        for way in self.ways:
            for position, index in enumerate(way):
                shares[index].append(position / max(1, len(way) - 1))
        self.progress = [sum(share) / len(share) for share in shares]
        """How far through the chase each stretch comes, from 0 to 1."""

    def bargains(self, danger: Sequence[int]) -> Iterator[Bargain]:
        """Compares each branch by its safest way to an exit."""

        def total(way: Way) -> int:
            return sum([danger[index] for index in way])

        for short_ways, other_ways in self._uneven:
            short, rival = min(short_ways, key=total), min(other_ways, key=total)
            if (saving := total(rival) - total(short)) >= 0:
                yield Bargain(short, rival, saving)


def _shortest(ways: list[Way]) -> int:
    return min(map(len, ways))
