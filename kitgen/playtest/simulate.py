"""Playing a kit many times, and summing up what happened."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, median_low
from typing import Any, get_args

from msgspec import Struct

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Dice
from kitgen.engine.protocols import Chase
from kitgen.engine.walk import Autopilot, Run, walk
from kitgen.levels import chase_of
from kitgen.rules.cast import PURSUER_WINS, QUARRY_ID, WRECKS, Ending
from kitgen.rules.dice import stream
from kitgen.rules.kit import AnyKit, CardToll, Playtest, RouteOdds
from kitgen.rules.person import CastPerson

CHASES = 2000
ROUTE_CHASES = 500
CREW_CHASES = 300
"""For a full kit's pages: chases shared out among the routes, and chases with a crew that the kit lacks."""
ENDINGS: tuple[Ending, ...] = get_args(Ending)
Z_95 = 1.96


def margin(chance: float, chases: int) -> float:
    """Half the width of a 95% Wilson interval, which stays honest near 0 and 1."""
    return Z_95 * sqrt(chance * (1 - chance) / chases + Z_95**2 / (4 * chases**2)) / (1 + Z_95**2 / chases)


class Outcome(Struct, frozen=True):
    """As much of a chase as the summing up needs."""

    ending: Ending
    cards: tuple[int | None, ...]
    """The number of the card that each round met, if any."""
    botched: bool
    unmoved: int
    """How many rounds before the last left the gap as it was."""


def play_many(chase: Chase[Any], kit: AnyKit, chases: int, random: Random, planned: bool = False) -> Iterator[Run]:
    """If `planned`, the chases take the map's ways in turn."""
    course = MapCourse(kit)
    drivers_stream = Random(random.random())
    plans = course.plans if planned else [None]
    drivers = [Autopilot(chase.policy, plan, drivers_stream) for plan in plans]
    dice = Dice(random)
    for index in range(chases):
        yield walk(chase.rules, course, drivers[index % len(drivers)], dice)


def catch_rate(kit: AnyKit, chases: int, random: Random) -> float:
    runs = play_many(chase_of(kit), kit, chases, random)
    return sum(run.ending in PURSUER_WINS for run in runs) / chases


def _deadliest(kit: AnyKit, outcomes: Sequence[Outcome]) -> CardToll | None:
    """The card on whose stretch most chases ended in a wreck."""
    last_cards = (outcome.cards[-1] for outcome in outcomes if outcome.ending in WRECKS)
    in_deck = {card.number for card in kit.deck}
    wrecks = Counter(number for number in last_cards if number is not None and number in in_deck)
    if not wrecks:
        return None
    number, toll = wrecks.most_common(1)[0]
    met = sum(outcome.cards.count(number) for outcome in outcomes)
    return CardToll(number=number, met=met, wrecks=toll)


def _unmoved(chase: Chase[Any], run: Run) -> int:
    rules = chase.rules
    states = [rules.opening(run.rounds[0].leg), *(played.after for played in run.rounds[:-1])]
    return sum(before == after for before, after in pairwise(map(rules.gap, states)))


def _outcomes(chase: Chase[Any], runs: Iterable[Run]) -> list[Outcome]:
    return [
        Outcome(
            ending=run.ending,
            cards=tuple([played.leg.obstacle.number if played.leg.obstacle else None for played in run.rounds]),
            botched=chase.rules.botched(run.rounds[-1].after),
            unmoved=_unmoved(chase, run),
        )
        for run in runs
    ]


def _route_odds(kit: AnyKit, chase: Chase[Any]) -> tuple[RouteOdds, ...]:
    if kit.level == "quick":
        return ()
    runs = play_many(chase, kit, ROUTE_CHASES, stream(kit.seed, "routes"), planned=True)
    catches = [run.ending in PURSUER_WINS for run in runs]
    ways = kit.map.ways
    return tuple(
        RouteOdds(places=(way[0].origin, *(stretch.to for stretch in way)), chases=len(along), caught=fmean(along))
        for index, way in enumerate(ways)
        if (along := catches[index :: len(ways)])
    )


def _caught_with_crew(kit: AnyKit) -> float | None:
    """The catch rate if three typical passengers rode with the players, where they have none."""
    has_passengers = any(person.side == kit.players and not person.driving for person in kit.people)
    if kit.level == "quick" or has_passengers or kit.on_foot or not kit.rules.seats:
        return None
    vehicle = QUARRY_ID if kit.players == "quarry" else kit.cast().pursuers[0].actor.id
    crew = (CastPerson(name=f"Passenger {number}", side=kit.players, vehicle=vehicle) for number in (1, 2, 3))
    return catch_rate(kit.changed(people=(*kit.people, *crew)), CREW_CHASES, stream(kit.seed, "crew"))


def playtest(kit: AnyKit) -> Playtest:
    """Its dice are a stream of their own, which no search for a kit has seen."""
    chase = chase_of(kit)
    outcomes = _outcomes(chase, play_many(chase, kit, CHASES, stream(kit.seed, "playtest")))
    chases = len(outcomes)
    lengths = [len(outcome.cards) for outcome in outcomes]
    caught = fmean(outcome.ending in PURSUER_WINS for outcome in outcomes)
    endings = Counter(outcome.ending for outcome in outcomes)
    timed = Counter((len(outcome.cards), outcome.ending) for outcome in outcomes)
    met = Counter(number for outcome in outcomes for number in set(outcome.cards))
    sites = [*kit.map.sites, *(kit.afoot.map.sites if kit.afoot else ())]
    return Playtest(
        chases=chases,
        caught=caught,
        margin=margin(caught, chases),
        median_rounds=median_low(lengths),
        mean_rounds=fmean(lengths),
        endings={ending: endings[ending] / chases for ending in ENDINGS},
        by_round=tuple(
            {ending: timed[rounds, ending] / chases for ending in ENDINGS if timed[rounds, ending]}
            for rounds in range(1, max(lengths) + 1)
        ),
        routes=_route_odds(kit, chase),
        met={site.obstacle: met[site.obstacle] / chases for site in sites if site.obstacle},
        gap_unmoved=sum(outcome.unmoved for outcome in outcomes) / max(1, sum(lengths) - chases),
        deadliest=_deadliest(kit, outcomes),
        botched=sum(outcome.botched for outcome in outcomes) / chases,
        caught_with_crew=_caught_with_crew(kit),
    )


PLAYED_AGAIN = "The kit or its simulated drivers have changed since its playtest, so it was played again for new odds."


def with_odds(kit: AnyKit) -> AnyKit:
    return kit if kit.playtest else kit.changed(playtest=playtest(kit))
