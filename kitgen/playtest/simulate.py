"""Playing a kit many times, and summing up what happened."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, median_low
from typing import Any, NamedTuple, get_args

from kitgen.engine.course import MapCourse
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Chase
from kitgen.engine.walk import Autopilot, Run, walk
from kitgen.rules.cast import QUARRY_ID
from kitgen.rules.chase import PURSUER_WINS, WRECKS, Ending, Leg
from kitgen.rules.dice import stream
from kitgen.rules.kit import AnyKit, CardToll, Playtest, RouteOdds
from kitgen.rules.person import CastPerson
from kitgen.systems import get_system

CHASES = 2000
ROUTE_CHASES = 500
CREW_CHASES = 300
"""Beyond the headline: chases shared out among the routes, and chases with a crew that the kit lacks."""
ENDINGS: tuple[Ending, ...] = get_args(Ending)
Z_95 = 1.96


def margin(chance: float, chases: int) -> float:
    """Half the width of a 95% Wilson interval, which stays honest near 0 and 1."""
    return Z_95 * sqrt(chance * (1 - chance) / chases + Z_95**2 / (4 * chases**2)) / (1 + Z_95**2 / chases)


class Outcome(NamedTuple):
    """As much of a chase as the summing up needs."""

    ending: Ending
    legs: list[Leg]
    botched: bool


def _caught(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.ending in PURSUER_WINS for outcome in outcomes) / len(outcomes)


def play_many(chase: Chase[Any], kit: AnyKit, chases: int, random: Random, planned: bool = False) -> Iterator[Run]:
    """If `planned`, or if the kit's forks tell nothing, the chases take the map's ways in turn."""
    course = MapCourse(kit)
    drivers_stream = Random(random.random())
    plans = course.plans if planned or not course.informed else [None]
    drivers = [Autopilot(chase.policy, plan, drivers_stream) for plan in plans]
    dice = Dice(random)
    for index in range(chases):
        yield walk(chase.rules, course, drivers[index % len(drivers)], dice)


def catch_rate(kit: AnyKit, chases: int, random: Random) -> float:
    runs = play_many(get_system(kit.system).chase(kit), kit, chases, random)
    return sum(run.ending in PURSUER_WINS for run in runs) / chases


def _deadliest(kit: AnyKit, outcomes: Sequence[Outcome]) -> CardToll | None:
    """The card on whose stretch most chases ended in a wreck."""
    last_cards = (outcome.legs[-1].obstacle for outcome in outcomes if outcome.ending in WRECKS)
    in_deck = {card.number for card in kit.deck}
    wrecks = Counter(card.number for card in last_cards if card and card.number in in_deck)
    if not wrecks:
        return None
    number, toll = wrecks.most_common(1)[0]
    met = sum(leg.obstacle.number == number for outcome in outcomes for leg in outcome.legs if leg.obstacle)
    return CardToll(number=number, met=met, wrecks=toll)


def _outcomes(chase: Chase[Any], runs: Iterable[Run]) -> list[Outcome]:
    return [
        Outcome(run.ending, [played.leg for played in run.rounds], chase.rules.botched(run.rounds[-1].after))
        for run in runs
    ]


def _route_odds(kit: AnyKit, outcomes: Sequence[Outcome]) -> tuple[RouteOdds, ...]:
    """From chases that took the map's ways in turn."""
    ways = kit.map.ways
    return tuple(
        RouteOdds(places=(way[0].origin, *(stretch.to for stretch in way)), chases=len(along), caught=_caught(along))
        for index, way in enumerate(ways)
        if (along := outcomes[index :: len(ways)])
    )


def _caught_with_crew(kit: AnyKit) -> float | None:
    """The catch rate if three typical passengers rode with the players, where they have none."""
    has_passengers = any(person.side == kit.players and not person.driving for person in kit.people)
    if has_passengers or kit.on_foot or not kit.rules.seats:
        return None
    vehicle = QUARRY_ID if kit.players == "quarry" else kit.cast().pursuers[0].actor.id
    crew = (CastPerson(name=f"Passenger {number}", side=kit.players, vehicle=vehicle) for number in (1, 2, 3))
    return catch_rate(kit.changed(people=(*kit.people, *crew)), CREW_CHASES, stream(kit.seed, "crew"))


def playtest(kit: AnyKit) -> Playtest:
    """Its dice are a stream of their own, which no search for a kit has seen."""
    chase = get_system(kit.system).chase(kit)
    random = stream(kit.seed, "playtest")
    outcomes = _outcomes(chase, play_many(chase, kit, CHASES, random))
    by_route = outcomes
    if kit.informed_forks:
        by_route = _outcomes(chase, play_many(chase, kit, ROUTE_CHASES, random, planned=True))
    lengths = [len(outcome.legs) for outcome in outcomes]
    caught = _caught(outcomes)
    endings = Counter(outcome.ending for outcome in outcomes)
    timed = Counter((len(outcome.legs), outcome.ending) for outcome in outcomes)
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
        routes=_route_odds(kit, by_route),
        deadliest=_deadliest(kit, outcomes),
        botched=sum(outcome.botched for outcome in outcomes) / CHASES,
        caught_with_crew=_caught_with_crew(kit),
    )
