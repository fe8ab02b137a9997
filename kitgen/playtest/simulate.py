"""Playing a kit many times, and summing up what happened."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, median_low
from typing import Any, NamedTuple, get_args

from kitgen.engine.course import MapCourse
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Chase
from kitgen.engine.walk import Autopilot, Run, walk
from kitgen.rules.chase import PURSUER_WINS, WRECKS, Ending, Leg
from kitgen.rules.dice import stream
from kitgen.rules.kit import AnyKit, CardToll, Playtest, RouteOdds
from kitgen.systems import get_system

CHASES = 2000
ENDINGS: tuple[Ending, ...] = get_args(Ending)
Z_95 = 1.96


def margin(chance: float, chases: int) -> float:
    """Half the width of a 95% Wilson interval, which stays honest near 0 and 1."""
    return Z_95 * sqrt(chance * (1 - chance) / chases + Z_95**2 / (4 * chases**2)) / (1 + Z_95**2 / chases)


class Outcome(NamedTuple):
    """As much of a chase as the summing up needs."""

    ending: Ending
    legs: list[Leg]


def _caught(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.ending in PURSUER_WINS for outcome in outcomes) / len(outcomes)


def play_many(chase: Chase[Any], kit: AnyKit, chases: int, random: Random) -> Iterator[Run]:
    """Chases that take the map's ways in turn, so that each way is tried equally."""
    course = MapCourse(kit)
    drivers_stream = Random(random.random())
    drivers = [Autopilot(chase.policy, plan, drivers_stream) for plan in course.plans]
    dice = Dice(random)
    for index in range(chases):
        yield walk(chase.rules, course, drivers[index % len(drivers)], dice)


def catch_rate(kit: AnyKit, chases: int, random: Random) -> float:
    runs = play_many(get_system(kit.system).chase(kit), kit, chases, random)
    return sum(run.ending in PURSUER_WINS for run in runs) / chases


def _deadliest(outcomes: Sequence[Outcome]) -> CardToll | None:
    """The card on whose stretch most chases ended in a wreck."""
    last_cards = (outcome.legs[-1].obstacle for outcome in outcomes if outcome.ending in WRECKS)
    wrecks = Counter(card.number for card in last_cards if card)
    if not wrecks:
        return None
    number, toll = wrecks.most_common(1)[0]
    met = sum(leg.obstacle.number == number for outcome in outcomes for leg in outcome.legs if leg.obstacle)
    return CardToll(number=number, met=met, wrecks=toll)


def playtest(kit: AnyKit) -> Playtest:
    """Its dice are a stream of their own, which no search for a kit has seen."""
    runs = play_many(get_system(kit.system).chase(kit), kit, CHASES, stream(kit.seed, "playtest"))
    outcomes = [Outcome(run.ending, [played.leg for played in run.rounds]) for run in runs]
    ways = kit.map.ways
    lengths = [len(outcome.legs) for outcome in outcomes]
    caught = _caught(outcomes)
    endings = Counter(outcome.ending for outcome in outcomes)
    timed = Counter((len(outcome.legs), outcome.ending) for outcome in outcomes)
    routes = [
        RouteOdds(places=(way[0].origin, *(stretch.to for stretch in way)), chases=len(along), caught=_caught(along))
        for index, way in enumerate(ways)
        if (along := outcomes[index :: len(ways)])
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
        deadliest=_deadliest(outcomes),
    )
