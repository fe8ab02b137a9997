"""What a d100 roll is worth, who wins a contest, and where that leaves the band."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kitgen.systems.sla.rules.tables import Tiers
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, FAR, LOST, Approach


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
    special = min(success, max(critical, (2 * target + special_divisor) // (2 * special_divisor)))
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


def shifted(band: int, approach: Approach, tier: Tier, *, surge: bool = False, sheltered: bool = False) -> int:
    """The band after a chase test is won with this approach and tier."""
    steps = 2 if surge and tier >= SPECIAL else 1
    if approach == "aggressive":
        return CAUGHT if band == ENGAGED and not sheltered else max(ENGAGED, band - steps)
    if approach == "evasive":
        return min(FAR if sheltered else LOST, band + steps)
    return band
