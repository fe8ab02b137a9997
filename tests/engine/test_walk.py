from typing import NamedTuple

import pytest
from msgspec.structs import replace

from kitgen.engine.walk import walk
from kitgen.rules.cast import Leg

CARD = object()
ROADS = {
    "a": [Leg("street", obstacle=CARD, to="b", left=4)],
    "b": [Leg("street", obstacle=CARD, to="c", left=3)],
    "c": [Leg("alley", to="d", left=2), Leg("skyway", to="e", left=3)],
    "e": [Leg("street", to="d", left=2)],
    "d": [Leg("street", to="exit", left=1)],
    "exit": [],
}


class State(NamedTuple):
    route: str | None = None
    ending: None = None


class Table:
    """A course, rules under which one round changes the route, and players who take the first way."""

    start = "a"
    getaway = None

    def __init__(self, change, at_round):
        self.change, self.at_round = change, at_round

    def legs(self, place, number):
        return [replace(leg, number=number) for leg in ROADS[place]]

    def opening(self, first):
        return State()

    def resolve(self, state, leg, orders, dice):
        return State(self.change if leg.number == self.at_round else None), []

    def at_exit(self, state):
        return "got_away"

    def way(self, state, place, ways):
        return 0

    def orders(self, state, leg):
        return {}


@pytest.mark.parametrize(
    ("change", "at_round", "reached"),
    [
        (None, 1, "b c d exit"),
        ("bypass", 1, "b c exit"),  # It waits for a clear stretch.
        ("bypass", 3, "b c d exit"),  # The last stretch is always driven.
        ("detour", 1, "b b c d exit"),
        ("detour", 4, "b c d exit exit"),
        ("diversion", 1, "b c e d exit"),
    ],
)
def test_a_twist_changes_the_road_ahead(change, at_round, reached):
    table = Table(change, at_round)
    rounds = walk(table, table, table, None).rounds
    assert [played.leg.to for played in rounds] == reached.split()
    assert [played.leg.number for played in rounds] == list(range(1, len(rounds) + 1))
    assert sum(played.leg.obstacle is CARD for played in rounds) == 2
