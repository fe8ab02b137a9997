"""Playing a kit many times, and summing up what happened."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, median_low
from typing import get_args

from kitgen.playtest.walk import Run, walk_many
from kitgen.rules.chase import PURSUER_WINS, WRECKS, Ending
from kitgen.rules.dice import stream
from kitgen.rules.kit import AnyKit, CardToll, Playtest, RouteOdds
from kitgen.systems import get_system

CHASES = 2000
ENDINGS: tuple[Ending, ...] = get_args(Ending)
Z_95 = 1.96


def margin(chance: float, chases: int) -> float:
    """Half the width of a 95% Wilson interval, which stays honest near 0 and 1."""
    return Z_95 * sqrt(chance * (1 - chance) / chases + Z_95**2 / (4 * chases**2)) / (1 + Z_95**2 / chases)


def _caught(runs: Sequence[Run]) -> float:
    return sum(run.ending in PURSUER_WINS for run in runs) / len(runs)


def _play(kit: AnyKit, chases: int, random: Random) -> list[Run]:
    return walk_many(get_system(kit.system).chase(kit), kit, chases, random)


def catch_rate(kit: AnyKit, chases: int, random: Random) -> float:
    return _caught(_play(kit, chases, random))


def _deadliest(runs: Sequence[Run]) -> CardToll | None:
    """The card on whose stretch most chases ended in a wreck."""
    wrecks = Counter(card.number for run in runs if run.ending in WRECKS and (card := run.legs[-1].obstacle))
    if not wrecks:
        return None
    number, toll = wrecks.most_common(1)[0]
    met = sum(leg.obstacle.number == number for run in runs for leg in run.legs if leg.obstacle)
    return CardToll(number=number, met=met, wrecks=toll)


def playtest(kit: AnyKit) -> Playtest:
    """Its dice are a stream of their own, which no search for a kit has seen."""
    runs, ways = _play(kit, CHASES, stream(kit.seed, "playtest")), kit.map.ways
    lengths, caught = [len(run.legs) for run in runs], _caught(runs)
    endings, timed = Counter(run.ending for run in runs), Counter((len(run.legs), run.ending) for run in runs)
    routes = [
        RouteOdds(places=(way[0].origin, *(stretch.to for stretch in way)), chases=len(along), caught=_caught(along))
        for index, way in enumerate(ways)
        if (along := runs[index :: len(ways)])
    ]
    return Playtest(
        chases=CHASES,
        caught=caught,
        margin=margin(caught, CHASES),
        median_rounds=median_low(lengths),
        mean_rounds=fmean(lengths),
        endings={ending: endings[ending] / CHASES for ending in ENDINGS},
        by_round=tuple(
            {ending: timed[rounds, ending] / CHASES for ending in ENDINGS if timed[rounds, ending]}
            for rounds in range(1, max(lengths) + 1)
        ),
        routes=tuple(routes),
        deadliest=_deadliest(runs),
    )
