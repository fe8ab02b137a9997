"""Exact odds of Drive checks."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from kitgen.systems.exalted.rules.pools import FACES, Scoring
from kitgen.systems.exalted.rules.tables import DiceRules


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
def pool_odds(pool: int, danger: int, rules: DiceRules) -> PoolOdds:
    """The odds of a pool as given: it is not raised to the smallest pool."""
    ways = _ways(pool, rules, lowest=1)
    clean = _ways(pool, rules, lowest=2)
    safe = {count: clean.get(count, 0) if count < danger else number for count, number in ways.items()}
    total = FACES**pool
    return PoolOdds((total - sum(safe.values())) / total, {count: number / total for count, number in safe.items()})


@lru_cache(maxsize=256)
def _ways(pool: int, rules: DiceRules, lowest: int) -> dict[int, int]:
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
