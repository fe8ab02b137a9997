"""Who is in the chase, and how the GM runs the other side: what the playtest's driver does, in a few lines."""

from itertools import zip_longest
from random import Random
from statistics import mode
from typing import Any

from msgspec.structs import replace

from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.job_sheet import entrant_feature
from kitgen.engine.course import MapCourse
from kitgen.levels import chase_of, on_comms
from kitgen.pieces.blocks import Block, Columns, Heading
from kitgen.pieces.words import Words, bold, card_numbers, joined, run_on
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit
from kitgen.rules.values import SideName
from kitgen.systems import system_of

TRIES = 15
"""A driver who picks a card by dice is asked so many times, and the commonest answer stands."""


def tactics(pieces: FullPieces) -> tuple[Words, ...]:
    """Asks the simulated driver what they would do on each stretch, with the vehicle as it starts."""
    kit = pieces.kit
    chase = chase_of(kit)
    opponent = pieces.opponent
    legs = [leg for legs in MapCourse(kit).rounds() for leg in legs]
    state = chase.rules.opening(legs[0])
    random = Random(kit.seed)
    # As in mid-chase, where neither the first rounds' rule nor the exit changes their mind.
    usual = [replace(leg, number=kit.rules.sheltered_stretches + 1, left=3) for leg in legs]
    asked = [(leg, chase.policy.orders(state, leg, random)) for leg in usual for _ in range(TRIES)]

    by_card: dict[int, list[str]] = {}
    by_road: dict[str, list[Any]] = {}
    for leg, orders in asked:
        order = orders[opponent.actor.id]
        if leg.obstacle:
            by_card.setdefault(leg.obstacle.number, []).append(order.way)
        elif leg.road:
            by_road.setdefault(kit.map.roads[leg.road].name, []).append(order)
    cards: dict[str, list[int]] = {}
    for number, ways in sorted(by_card.items()):
        cards.setdefault(mode(ways), []).append(number)

    # The commonest way is said last, as "the rest", so that the lists are short.
    usual_way = max(cards, key=lambda way: len(cards[way]), default="bold")

    def roads_where(choice: str, option: str) -> list[str]:
        return [road for road, seen in by_road.items() if mode(getattr(order, choice) for order in seen) == option]

    crew = []
    for index in range(len(opponent.crew.passengers)):
        passenger = opponent.passenger(index)
        jobs = [orders[passenger.id].job for _, orders in asked if passenger.id in orders]
        if any(jobs):
            crew.append(f"{passenger.name} does {mode(filter(None, jobs))}")
    return pieces.say.lines(
        "tactics",
        opponent=opponent,
        side=opponent.actor.side,
        style=opponent.crew.driver.style if opponent.crew.driver else "steady",
        usual_way=usual_way,
        cards={way: card_numbers(numbers) for way, numbers in cards.items() if way != usual_way},
        roads_where=roads_where,
        crew=crew,
    )


def _people(entrant: Entrant[Any], kit: AnyKit) -> Words:
    driver = entrant.crew.driver
    remote = on_comms(kit, entrant)
    others = joined(person.name for person in entrant.crew.passengers if person not in remote)
    comms = f"On comms: {joined(person.name for person in remote)}." if remote else ""
    role = "Escort." if entrant.role == "escort" else ""
    if driver is None and not others and not kit.on_foot:
        return run_on((role, "Any driver.", comms))
    if driver is None or entrant.runner:
        return run_on((role, others and f"With {others}.", comms))
    verb = "runs" if kit.on_foot else "drives"
    return run_on((role, (bold(driver.name), f" {verb}, with {others}." if others else f" {verb}."), comms))


def _contender(entrant: Entrant[Any] | None, kit: AnyKit, pieces: FullPieces) -> tuple[Block, ...]:
    if entrant is None:
        return ()
    words = run_on((_people(entrant, kit), pieces.figures.standing(entrant.actor.id)))
    return (entrant_feature(entrant, kit, entrant.actor.name, words, height=12),)


def who(kit: AnyKit, pieces: FullPieces) -> list[tuple[Block, ...]]:
    """A section for each row of vehicles, so that a long list can run on."""

    def heading(side: SideName) -> Heading:
        return Heading(f"{system_of(kit).sides[side]}: {'the players' if side == kit.players else 'you'}", side)

    cast = kit.cast()
    rows = [
        (_contender(chaser, kit, pieces), _contender(hunted, kit, pieces))
        for chaser, hunted in zip_longest(cast.pursuers, cast.hunted)
    ]
    rows[0] = (heading("pursuer"), *rows[0][0]), (heading("quarry"), *rows[0][1])
    return [(Columns(row),) for row in rows]
