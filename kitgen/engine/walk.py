"""The one loop of a chase: pick a way, give orders, resolve, and move on."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kitgen.engine.course import Course, Plan
from kitgen.engine.decisions import Dice, Orders
from kitgen.engine.protocols import Event, Policy, Rules
from kitgen.rules.cast import Ending, Leg
from kitgen.rules.effects import RouteChangeName


class Round(Struct, frozen=True):
    """A round that has been played."""

    leg: Leg
    orders: Orders
    events: Sequence[Event]
    after: Any
    """The state that it left."""
    parked: Any = None
    """The vehicles' last state, if the chase left them after this round."""


class Run(Struct, frozen=True):
    """A chase that has been played to its end."""

    ending: Ending
    rounds: list[Round]
    state: Any


AnyCourse = TypeVar("AnyCourse", bound=Course)
Referee = Callable[[Any, Leg, AnyCourse], tuple[Any, Leg]]
"""Gives the state and the stretch that a round begins with, once the GM has had a say."""


class Players(Protocol):
    """Whoever makes the choices: simulated drivers, or people at a table."""

    def way(self, state: Any, place: str, ways: Sequence[Leg]) -> int: ...

    def orders(self, state: Any, leg: Leg) -> Orders: ...


class Autopilot:
    """Simulated drivers on both sides.

    With a `plan`, the quarry means to follow it, and picks at random once forced off it. With none, each fork is
    weighed up as it comes.
    """

    def __init__(self, policy: Policy[Any], plan: Plan | None, random: Random) -> None:
        self._policy = policy
        self._plan = plan
        self._random = random

    def way(self, state: Any, place: str, ways: Sequence[Leg]) -> int:
        if self._plan is None:
            return self._policy.way(state, ways, None)
        turn = self._plan.get(place)
        planned = next((index for index, way in enumerate(ways) if way.turn == turn), None)
        return self._policy.way(state, ways, self._random.randrange(len(ways)) if planned is None else planned)

    def orders(self, state: Any, leg: Leg) -> Orders:
        return self._policy.orders(state, leg, self._random)


def walk(
    rules: Rules[Any],
    course: AnyCourse,
    players: Players,
    dice: Dice,
    rounds: list[Round] | None = None,
    referee: Referee[AnyCourse] | None = None,
) -> Run:
    """Plays one chase. Each round joins `rounds` as it ends, so a caller that is interrupted keeps those played."""
    rounds = [] if rounds is None else rounds
    opening = rules.opening(course.legs(course.start, 1)[0])
    run = _follow(rules, course, players, dice, rounds, opening, referee)
    if course.getaway and (onward := rules.carry_on(run.state, run.ending)):
        state, why = onward
        if rounds and rounds[-1].after is run.state:  # Otherwise a ruling stopped the vehicle.
            rounds[-1] = replace(rounds[-1], events=[*rounds[-1].events, why], after=state, parked=run.state)
        return _follow(rules, course.getaway, players, dice, rounds, state, referee)
    return run


def _follow(
    rules: Rules[Any],
    course: AnyCourse,
    players: Players,
    dice: Dice,
    rounds: list[Round],
    state: Any,
    referee: Referee[AnyCourse] | None,
) -> Run:
    """Plays from the start of a course until the chase ends."""
    place = course.start
    first = course.legs(place, 1)[0]
    changes: set[RouteChangeName] = set()  # What twists have done to the route, until the road ahead uses it up.
    while True:
        if "detour" in changes:
            changes.remove("detour")
            leg = _detour(rounds[-1].leg)
        else:
            ways = course.legs(place, len(rounds) + 1)
            if not ways:
                return Run(rules.at_exit(state), rounds, state)
            if len(ways) > 1 and "diversion" in changes:
                changes.remove("diversion")
                ways = _without_shortest(ways)
            leg = ways[players.way(state, place, ways)] if len(ways) > 1 else ways[0]
            place = leg.to
            if "bypass" in changes and not leg.obstacle and leg.left > 1:
                changes.remove("bypass")
                continue
        if not rounds and leg is not first and state == rules.opening(first):
            state = rules.opening(leg)  # The road taken sets the opening speed.
        if referee:
            state, leg = referee(state, leg, course)
            if state.ending:
                return Run(state.ending, rounds, state)
        orders = players.orders(state, leg)
        state, events = rules.resolve(state, leg, orders, dice)
        rounds.append(Round(leg, orders, events, state))
        if state.ending:
            return Run(state.ending, rounds, state)
        if state.route:
            changes.add(state.route)


def _detour(last: Leg) -> Leg:
    """One more round on the same kind of road, which ends where the last did."""
    return Leg(last.road, last.terrain, number=last.number + 1, label=f"The long way round: {last.label}", to=last.to)


def _without_shortest(ways: Sequence[Leg]) -> list[Leg]:
    """Of two that are as short, the first is shut."""
    shortest = min(ways, key=lambda way: way.left)
    return [way for way in ways if way is not shortest]
