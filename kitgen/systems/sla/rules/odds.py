"""Exact odds on a clear, endless road."""

from itertools import product
from typing import NamedTuple

from kitgen.dice.percentile import results, win_chances
from kitgen.rules.errors import UsageError
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, LOST, Approach, shifted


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


def chase_odds(pursuer: Contender, quarry: Contender, start: int, rules: SlaTables, surge: bool = False) -> Odds:
    """The chase is a Markov chain on three bands, solved as a linear system."""
    import numpy

    if pursuer.approach == quarry.approach == "neutral":
        raise UsageError("with both sides Neutral the band never moves; give one side another approach")
    chasing, running = (
        results(each.target + rules.neutral_bonus * (each.approach == "neutral"), each.edge, rules.tiers)
        for each in (pursuer, quarry)
    )
    wins = win_chances(chasing, running), win_chances(running, chasing)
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
