"""Exact odds on a clear, endless road."""

from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from kitgen.rules.errors import UsageError
from kitgen.systems.sla.rules.tables import SlaTables, Tiers
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, LOST, Approach
from kitgen.systems.sla.rules.tiers import Tier, score, shifted, thresholds

THROWS = 1000
"""Two tens dice and a units die."""


class Contender(NamedTuple):
    target: int
    approach: Approach
    edge: int = 0


class Odds(NamedTuple):
    pursuer: float
    quarry: float
    hold: float
    caught: float
    mean_rounds: float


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


def _wins(side: Contender, rival: Contender, rules: SlaTables) -> dict[Tier, float]:
    """The chance of winning with each tier."""
    mine, theirs = (
        results(each.target + rules.neutral_bonus * (each.approach == "neutral"), each.edge, rules.tiers)
        for each in (side, rival)
    )
    scores, throws = zip(*sorted((points, count) for (_, points), count in theirs.items()), strict=True)
    beaten = list(accumulate(throws, initial=0))
    wins = Counter[Tier]()
    for (tier, points), count in mine.items():
        wins[tier] += count * beaten[bisect_left(scores, points)]
    return {tier: count / THROWS**2 for tier, count in wins.items() if count}


def chase_odds(pursuer: Contender, quarry: Contender, start: int, rules: SlaTables, surge: bool = False) -> Odds:
    """The chase is a Markov chain on three bands, solved as a linear system."""
    import numpy

    if pursuer.approach == quarry.approach == "neutral":
        raise UsageError("with both sides Neutral the band never moves; give one side another approach")
    wins = _wins(pursuer, quarry, rules), _wins(quarry, pursuer, rules)
    leaving = numpy.zeros((LOST, LOST))
    catching = numpy.zeros(LOST)
    for band, (side, chances) in product(range(ENGAGED, LOST), zip((pursuer, quarry), wins, strict=True)):
        for tier, chance in chances.items():
            after = shifted(band, side.approach, tier, surge=surge)
            leaving[band, band] += chance
            if after == CAUGHT:
                catching[band] += chance
            elif after != LOST:
                leaving[band, after] -= chance
    try:
        caught, rounds = numpy.linalg.solve(leaving, numpy.stack([catching, numpy.ones(LOST)], axis=1))[start]
    except numpy.linalg.LinAlgError:
        raise UsageError("the side that could move the band can never win; change a target or an approach") from None
    pursuer_wins, quarry_wins = (sum(chances.values()) for chances in wins)
    return Odds(pursuer_wins, quarry_wins, 1 - pursuer_wins - quarry_wins, min(1.0, float(caught)), float(rounds))
