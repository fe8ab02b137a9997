"""Playing a kit many times, and summing up what happened."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, median_low
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from kitgen.engine.course import MapCourse
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Chase
from kitgen.engine.walk import Autopilot, Run, walk
from kitgen.levels import chase_of
from kitgen.rules.cast import QUARRY_ID
from kitgen.rules.chase import PURSUER_WINS, WRECKS, Ending
from kitgen.rules.dice import stream
from kitgen.rules.kit import AnyKit, CardToll, Playtest, RouteOdds
from kitgen.rules.person import CastPerson

CHASES = 2000
ROUTE_CHASES = 500
CREW_CHASES = 300
"""Beyond the headline: chases shared out among the routes, and chases with a crew that the kit lacks."""
HALVES = (0, 1)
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


class Half(NamedTuple):
    """Half of a playtest. The halves have their own dice, so they may be played at once or in turn."""

    outcomes: list[Outcome]
    by_route: list[list[Outcome]]
    """For each of the map's ways, the chases that were sent along it."""
    caught_with_crew: float | None


def _caught(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.ending in PURSUER_WINS for outcome in outcomes) / len(outcomes)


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


def _route_odds(kit: AnyKit, halves: Sequence[Half]) -> tuple[RouteOdds, ...]:
    return tuple(
        RouteOdds(places=(way[0].origin, *(stretch.to for stretch in way)), chases=len(along), caught=_caught(along))
        for index, way in enumerate(kit.map.ways)
        if (along := [outcome for half in halves for outcome in half.by_route[index]])
    )


def _caught_with_crew(kit: AnyKit, random: Random) -> float | None:
    """The catch rate if three typical passengers rode with the players, where they have none."""
    has_passengers = any(person.side == kit.players and not person.driving for person in kit.people)
    if kit.level == "quick" or has_passengers or kit.on_foot or not kit.rules.seats:
        return None
    vehicle = QUARRY_ID if kit.players == "quarry" else kit.cast().pursuers[0].actor.id
    crew = (CastPerson(name=f"Passenger {number}", side=kit.players, vehicle=vehicle) for number in (1, 2, 3))
    return catch_rate(kit.changed(people=(*kit.people, *crew)), CREW_CHASES // len(HALVES), random)


def playtest(kit: AnyKit) -> Playtest:
    """Its dice are a stream of their own, which no search for a kit has seen."""
    return summed_up(kit, [play_half(kit, half) for half in HALVES])


def play_half(kit: AnyKit, half: int) -> Half:
    chase = chase_of(kit)
    random = stream(kit.seed, f"playtest {half}")
    outcomes = _outcomes(chase, play_many(chase, kit, CHASES // len(HALVES), random))
    in_turn = _outcomes(chase, play_many(chase, kit, ROUTE_CHASES // len(HALVES), random, planned=True))
    ways = len(kit.map.ways)
    return Half(
        outcomes=outcomes,
        by_route=[in_turn[way::ways] for way in range(ways)],
        caught_with_crew=_caught_with_crew(kit, stream(kit.seed, f"crew {half}")),
    )


def summed_up(kit: AnyKit, halves: Sequence[Half]) -> Playtest:
    outcomes = [outcome for half in halves for outcome in half.outcomes]
    chases = len(outcomes)
    with_crew = [half.caught_with_crew for half in halves if half.caught_with_crew is not None]
    lengths = [len(outcome.cards) for outcome in outcomes]
    caught = _caught(outcomes)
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
        routes=_route_odds(kit, halves),
        met={site.obstacle: met[site.obstacle] / chases for site in sites if site.obstacle},
        gap_unmoved=sum(outcome.unmoved for outcome in outcomes) / max(1, sum(lengths) - chases),
        deadliest=_deadliest(kit, outcomes),
        botched=sum(outcome.botched for outcome in outcomes) / chases,
        caught_with_crew=fmean(with_crew) if with_crew else None,
    )
