"""The one loop of a chase: pick a way, give orders, resolve, and move on."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from kitgen.engine.course import Course, Plan
from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event, Policy, Rules
from kitgen.rules.chase import Ending, Leg


class Round(NamedTuple):
    """A round that has been played."""

    leg: Leg
    orders: Orders
    events: Sequence[Event]
    after: Any
    """The state that it left."""


class Run(NamedTuple):
    """A chase that has been played to its end."""

    ending: Ending
    rounds: list[Round]


class Players(Protocol):
    """Whoever makes the choices: simulated drivers, or people at a table."""

    def way(self, state: Any, place: str, ways: Sequence[Leg]) -> int: ...

    def orders(self, state: Any, leg: Leg) -> Orders: ...


class Autopilot:
    """Simulated drivers on both sides. The quarry means to follow `plan`, and picks at random once forced off it."""

    def __init__(self, policy: Policy[Any], plan: Plan, random: Random) -> None:
        self._policy = policy
        self._plan = plan
        self._random = random

    def way(self, state: Any, place: str, ways: Sequence[Leg]) -> int:
        planned = self._plan[place] if place in self._plan else self._random.randrange(len(ways))
        return self._policy.way(state, ways, planned)

    def orders(self, state: Any, leg: Leg) -> Orders:
        return self._policy.orders(state, leg, self._random)


def walk(rules: Rules[Any], course: Course, players: Players, dice: Dice, rounds: list[Round] | None = None) -> Run:
    """Plays one chase. Each round joins `rounds` as it ends, so a caller that is interrupted keeps those played."""
    rounds = [] if rounds is None else rounds
    place = course.start
    state = rules.opening(course.legs(place, 1)[0])
    while ways := course.legs(place, len(rounds) + 1):
        leg = ways[players.way(state, place, ways)] if len(ways) > 1 else ways[0]
        if not rounds and leg is not ways[0]:
            state = rules.opening(leg)  # The road taken sets the opening speed.
        orders = players.orders(state, leg)
        state, events = rules.resolve(state, leg, orders, dice)
        rounds.append(Round(leg, orders, events, state))
        if state.ending:
            return Run(state.ending, rounds)
        place = leg.to
    return Run(rules.at_exit(state), rounds)
