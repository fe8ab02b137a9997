"""What a d100 roll is worth, who wins a contest, and the exact odds."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from kitgen.rules.values import Model, whole_number

Positive = Annotated[int, Field(ge=1, le=100), BeforeValidator(whole_number)]
THROWS = 1000
"""Two tens dice and a units die."""


class Tiers(Model):
    critical_divisor: Positive
    special_divisor: Positive
    highest_success: Annotated[Positive, Field(le=99)]


class Tier(IntEnum):
    FUMBLE = -1
    FAILURE = 0
    SUCCESS = 1
    SPECIAL = 2
    CRITICAL = 3


FUMBLE, FAILURE, SUCCESS, SPECIAL, CRITICAL = Tier
"""Looking a member up on its enum is slow, and a playtest does it many times."""


class Thresholds(NamedTuple):
    """The highest roll of each successful tier, and the lowest fumble."""

    target: int
    critical: int
    special: int
    success: int
    fumble: int

    def tier(self, roll: int) -> Tier:
        if roll <= self.success:
            return CRITICAL if roll <= self.critical else SPECIAL if roll <= self.special else SUCCESS
        return FUMBLE if roll >= self.fumble else FAILURE


def divided(number: int, divisor: int) -> int:
    """Returns a quotient, with a half rounded up."""
    return (2 * number + divisor) // (2 * divisor)


def thresholds(target: int, tiers: Tiers) -> Thresholds:
    """
    >>> thresholds(45, Tiers(critical_divisor=20, special_divisor=5, highest_success=95))
    Thresholds(target=45, critical=3, special=9, success=45, fumble=98)
    """
    critical_divisor = tiers.critical_divisor
    special_divisor = tiers.special_divisor
    highest = tiers.highest_success
    target = min(100, max(1, target))
    success = min(target, highest)
    critical = min(success, -(-target // critical_divisor))
    special = min(success, max(critical, divided(target, special_divisor)))
    return Thresholds(target, critical, special, success, min(100, highest + critical))


def score(tier: Tier, roll: int) -> int:
    """The higher score wins a contest: the higher tier, then the higher roll. No failure scores."""
    return tier * 100 + roll if tier > 0 else 0


Readings = tuple[int, list[tuple[Tier, int]]]
"""A target as it is rolled against, and the tier and score of each roll, by the roll."""


@lru_cache(maxsize=8)
def readings_under(tiers: Tiers) -> Callable[[int], Readings]:
    """Looks a target up, working each out once, since a playtest makes tens of thousands of tests."""

    @lru_cache(maxsize=512)
    def readings(target: int) -> Readings:
        marks = thresholds(target, tiers)
        return marks.target, [(tier, score(tier, roll)) for roll, tier in enumerate(map(marks.tier, range(101)))]

    return readings


@cache
def _kept(edge: int) -> Counter[int]:
    tens = range(0, 100, 10)
    pairs = ((first + units or 100, second + units or 100) for first, second, units in product(tens, tens, range(10)))
    return Counter(both[0] if not edge else min(both) if edge > 0 else max(both) for both in pairs)


@lru_cache(maxsize=512)
def results(target: int, edge: int, tiers: Tiers) -> Counter[tuple[Tier, int]]:
    """How many of the thousand throws give each tier and score."""
    marks = thresholds(target, tiers)
    counts = Counter[tuple[Tier, int]]()
    for kept, throws in _kept(edge).items():
        counts[marks.tier(kept), score(marks.tier(kept), kept)] += throws
    return counts


def pass_chance(target: int, edge: int, tiers: Tiers) -> float:
    return sum(count for (tier, _), count in results(target, edge, tiers).items() if tier > 0) / THROWS


def win_chances(mine: Counter[tuple[Tier, int]], theirs: Counter[tuple[Tier, int]]) -> dict[Tier, float]:
    """Returns the chance of winning a contest with each tier, from each side's `results`."""
    scores, throws = zip(*sorted((points, count) for (_, points), count in theirs.items()), strict=True)
    beaten = list(accumulate(throws, initial=0))
    wins = Counter[Tier]()
    for (tier, points), count in mine.items():
        wins[tier] += count * beaten[bisect_left(scores, points)]
    return {tier: count / THROWS**2 for tier, count in wins.items() if count}
