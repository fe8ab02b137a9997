"""How to run the other side: what the playtest's driver does tonight, in a few lines."""

from random import Random
from statistics import mode
from typing import Any

from msgspec.structs import replace

from kitgen.compose.full.pieces import FullPieces
from kitgen.engine.course import MapCourse
from kitgen.levels import chase_of
from kitgen.pieces.words import Words, card_numbers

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
