"""Pools of d10: successes, botches, damage, and their exact odds."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from kitgen.engine.dice import Dice

FACES = 10


class PoolRules(Hashable, Protocol):
    @property
    def success(self) -> int: ...

    @property
    def double(self) -> int: ...

    @property
    def least_damage(self) -> int: ...


class Scoring:
    """Reads dice by the tables."""

    def __init__(self, rules: PoolRules) -> None:
        self.rules = rules
        self.worth = tuple((face >= rules.success) + (face >= rules.double) for face in range(FACES + 1))
        self._worth_of = list(self.worth).__getitem__
        self._is_success = [face >= rules.success for face in range(FACES + 1)].__getitem__

    def count(self, faces: Sequence[int], heroic: bool = True) -> int:
        """A roll's successes. For extras, who are not heroic, no face counts twice."""
        return sum(map(self._worth_of if heroic else self._is_success, faces))

    def read(self, faces: Sequence[int], danger: int) -> tuple[int, bool]:
        """A roll's successes, and whether it is a botch."""
        successes = self.count(faces)
        return successes, successes < danger and 1 in faces

    def soaked(self, raw: int, soak: int) -> int:
        """The damage dice that are left to roll."""
        return max(raw - soak, min(raw, self.rules.least_damage))

    def damage(self, number: int, dice: Dice) -> tuple[list[int], int]:
        """The faces of some damage dice, and the health levels that they take."""
        faces = dice.roll(number, FACES)
        return faces, self.count(faces, heroic=False)


class PoolOdds(NamedTuple):
    botch: float
    successes: Mapping[int, float]
    """The chance of each count without a botch."""

    def at_least(self, count: int) -> float:
        return sum(chance for successes, chance in self.successes.items() if successes >= count)


class Opposed(NamedTuple):
    win: float
    tie: float
    lose: float

    @property
    def share(self) -> float:
        """The chance of being the winner, if there is one."""
        return self.win / (self.win + self.lose)


@lru_cache(maxsize=1024)
def pool_odds(pool: int, danger: int, rules: PoolRules) -> PoolOdds:
    """The odds of a pool as given: it is not raised to the smallest pool."""
    ways = _ways(pool, rules, lowest=1)
    clean = _ways(pool, rules, lowest=2)
    safe = {count: clean.get(count, 0) if count < danger else number for count, number in ways.items()}
    total = FACES**pool
    return PoolOdds((total - sum(safe.values())) / total, {count: number / total for count, number in safe.items()})


@lru_cache(maxsize=256)
def _ways(pool: int, rules: PoolRules, lowest: int) -> dict[int, int]:
    """How many rolls with no face below `lowest` give each count of successes."""
    from icepool import Die  # type: ignore[import-untyped, unused-ignore]

    return dict((pool @ Die(Scoring(rules).worth[lowest:])).items())


def _wins(own: PoolOdds, other: PoolOdds) -> float:
    """The chance of winning an opposed check, by more successes or by the other's botch alone."""
    outrolled = sum(chance * own.at_least(count + 1) for count, chance in other.successes.items())
    return outrolled + other.botch * (1 - own.botch)


def opposed(own: PoolOdds, other: PoolOdds) -> Opposed:
    """Two botches are a tie."""
    win = _wins(own, other)
    lose = _wins(other, own)
    return Opposed(win, max(0, 1 - win - lose), lose)
