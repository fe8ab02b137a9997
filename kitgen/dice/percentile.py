"""A d100 at or under a figure: its tiers, who wins, and the odds."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from kitgen.dice.mechanic import Attempt, Roll
from kitgen.engine.decisions import Dice
from kitgen.pieces.words import signed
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


SPECIAL_SCORE = 100
"""Added to a Special's score, which lifts it above every plain pass."""


class Percentile:
    least = 5
    step = 5
    ratings = range(1, 101)
    dice_needed = "a d100, a spare tens die, four d6"
    contest_rule = (
        "Both drivers roll d100, and pass at or under their figure. A Special (Sp or under) beats a plain pass, and "
        "otherwise the higher pass wins."
    )
    pass_rule = "A pass"
    mishap_name = ""
    mishap_rule = ""
    edge_rule = (
        "Roll two tens dice and keep the better result, or with Disadvantage the worse. They cancel, and never stack."
    )
    skill_word = "skill"
    ties_to_players = False
    figure_warning = ", not Sp"

    def __init__(self, special_divisor: int, highest_success: int) -> None:
        self.special_divisor = special_divisor
        self.most = highest_success

    def special(self, figure: int) -> int:
        """Returns the highest roll that is a Special, to the nearest whole number."""
        return max(1, divided(figure, self.special_divisor))

    def roll(self, attempt: Attempt, dice: Dice) -> Roll:
        """A modifier leaves the Special as it is printed, so that nobody divides at the table."""
        target = max(1, min(self.most, attempt.figure + attempt.modifier))
        rolled = dice.percentile(attempt.actor, attempt.kind, target, attempt.edge)
        special = self.special(attempt.figure)

        def score(result: int) -> int:
            if result > target:
                return 0
            return SPECIAL_SCORE + result if result <= special else result

        faces = [rolled.kept]
        if rolled.set_aside is not None:
            # The higher pass wins, so the lower result is not always the better.
            faces = sorted((rolled.kept, rolled.set_aside), key=score, reverse=attempt.edge > 0)
        points = score(faces[0])
        return Roll(tuple(faces), points, points > 0, False)

    def pass_chance(self, rating: int) -> float:
        return min(self.most, rating) / 100

    def printed(self, figure: int) -> tuple[str, str]:
        return str(figure), f"Sp {self.special(figure)}"

    def asking(self, figure: int) -> str:
        return f"{figure} or under"

    def amount(self, modifier: int) -> str:
        return signed(modifier)

    def rated(self, figure: int) -> str:
        return f"{max(1, figure)}%"

    def result(self, roll: Roll) -> str:
        shown = f"{roll.faces[0]:02}"
        if len(roll.faces) > 1:
            shown += f" (and not {roll.faces[1]:02})"
        if roll.score > SPECIAL_SCORE:
            return f"{shown}, a Special"
        return f"{shown}, a pass" if roll.passed else f"{shown}, a fail"
