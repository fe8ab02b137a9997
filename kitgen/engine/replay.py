"""Finding where a chase stands, by playing it from the start until it needs a step that it has not been given."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.engine.course import Course
from kitgen.engine.decisions import FORK, Decision, OptionId, Orders, RollRequest
from kitgen.engine.dice import D100, POOL_SIDES, Dice, Percentile
from kitgen.engine.protocols import Chase
from kitgen.engine.steps import Answer, Control, Modified, Rolled, Step
from kitgen.engine.walk import Autopilot, Round, walk
from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.dice import Throw, stream

Key = tuple[int, ActorId, str]
"""A round's number, who acts, and the kind of decision or roll."""


class Position(NamedTuple):
    """Where a chase stands. Until it has an `ending`, something is `pending`."""

    state: Any
    rounds: tuple[Round, ...]
    ending: Ending | None = None
    pending: Decision | RollRequest | None = None
    suggestion: OptionId = None
    """What a simulated driver would answer to the pending decision."""
    ways: tuple[Leg, ...] = ()
    """The options of a pending fork."""
    leg: Leg | None = None
    """The round in play, once its way is picked."""
    offers: tuple[Decision, ...] = ()
    """The optional decisions that players may still answer in this round."""
    rolled: frozenset[tuple[ActorId, str]] = frozenset()
    """The tests that this round has made so far."""


class _Waiting(Exception):  # noqa: N818
    def __init__(self, position: Position) -> None:
        self.position = position


def simulated_drivers(chase: Chase[Any], course: Course, seed: str) -> Autopilot:
    return Autopilot(chase.policy, None, stream(seed, "drivers"))


def dice_stream(seed: str) -> Random:
    return stream(seed, "play")


def replay(chase: Chase[Any], course: Course, seed: str, steps: Sequence[Step]) -> Position:
    table = _Table(chase, simulated_drivers(chase, course, seed), steps)
    try:
        run = walk(chase.rules, course, table, _TableDice(dice_stream(seed), table), table.rounds)
    except _Waiting as waiting:
        return waiting.position
    return Position(state=run.rounds[-1].after, rounds=tuple(run.rounds), ending=run.ending)


class _Table:
    """Gives the answers that it has, and the simulated drivers' for a side on auto. It waits for any other.

    The simulated drivers are consulted whoever is playing, so that their stream does not depend on that.
    """

    def __init__(self, chase: Chase[Any], autopilot: Autopilot, steps: Sequence[Step]) -> None:
        self._rules = chase.rules
        self._autopilot = autopilot
        self._controls = [step for step in steps if isinstance(step, Control)]
        self._answers: dict[Key, OptionId] = {}
        self._turns: dict[int, list[OptionId]] = {}
        """By round. A bypass can bring a second fork into one round."""
        self.faces: dict[Key, list[tuple[int, ...] | None]] = {}
        self.modifiers = Counter[Key]()
        for step in steps:
            if isinstance(step, Answer) and step.kind == FORK:
                self._turns.setdefault(step.round, []).append(step.option)
            elif isinstance(step, Answer):
                self._answers[step.round, step.actor, step.kind] = step.option
            elif isinstance(step, Rolled):
                self.faces.setdefault((step.round, step.actor, step.kind), []).append(step.faces)
            elif isinstance(step, Modified):
                self.modifiers[step.round, step.actor, step.kind] += step.amount
        self.rounds: list[Round] = []
        self.in_play = Position(state=None, rounds=())
        """The round that is being resolved."""

    def key(self, actor: Actor, kind: str) -> Key:
        return len(self.rounds) + 1, actor.id, kind

    @property
    def control(self) -> Control:
        begun = [control for control in self._controls if control.round <= len(self.rounds) + 1]
        return begun[-1] if begun else Control()

    def _is_open(self, decision: Decision) -> bool:
        answered = self.key(decision.actor, decision.kind) in self._answers
        return not answered and decision.actor.side not in self.control.auto

    def way(self, state: Any, place: str, ways: Sequence[Leg]) -> int:
        suggestion = self._autopilot.way(state, place, ways)
        fork = Decision(self._rules.steerer(state), FORK, tuple(range(len(ways))))
        turns = self._turns.get(len(self.rounds) + 1)
        if turns and isinstance(turn := turns.pop(0), int):
            return turn
        if fork.actor.side in self.control.auto:
            return suggestion
        raise _Waiting(Position(state, tuple(self.rounds), pending=fork, suggestion=suggestion, ways=tuple(ways)))

    def orders(self, state: Any, leg: Leg) -> Orders:
        orders = dict(self._autopilot.orders(state, leg))
        questions: list[tuple[Decision, OptionId]] = []
        offers: list[Decision] = []
        ruled_out = {(each.actor.id, each.kind): each for each in self._rules.decisions(state, leg, orders)}
        for decision in self._rules.decisions(state, leg, orders):
            ruled_out.pop((decision.actor.id, decision.kind), None)
            order = orders[decision.actor.id]
            option = self._option(decision, getattr(order, decision.kind))
            orders[decision.actor.id] = replace(order, **{decision.kind: option})
            if decision.optional and decision.actor.side not in self.control.auto:
                offers.append(decision)
            elif not decision.optional and self._is_open(decision):
                questions.append((decision, option))
        # What a simulated driver would have spent on a card or a job must not outlive a player's other choice.
        for (actor_id, kind), decision in ruled_out.items():
            orders[actor_id] = replace(orders[actor_id], **{kind: decision.options[0]})
        self.in_play = Position(state, tuple(self.rounds), leg=leg)
        if questions:
            question, suggestion = questions[0]
            raise _Waiting(self.in_play._replace(pending=question, suggestion=suggestion, offers=tuple(offers)))
        return orders

    def _option(self, decision: Decision, simulated: OptionId) -> OptionId:
        """The option that stands for now. A player's earlier answer may have ruled out the simulated driver's."""
        if decision.optional and self._is_open(decision):
            return decision.options[0]
        option = self._answers.get(self.key(decision.actor, decision.kind), simulated)
        return option if option in decision.options else decision.options[0]


class _TableDice(Dice):
    """Takes a test's faces from the table where players roll. It rolls regardless, so that later dice are the same."""

    def __init__(self, random: Random, table: _Table) -> None:
        super().__init__(random)
        self._table = table

    def modifier(self, actor: Actor, kind: str) -> int:
        return self._table.modifiers[self._table.key(actor, kind)]

    def percentile(self, actor: Actor, kind: str, target: int, edge: int) -> Percentile:
        rolled = super().percentile(actor, kind, target, edge)
        faces = self._players_faces(RollRequest(actor, kind, D100, edge, target))
        return Percentile(faces[0]) if faces else rolled

    def pool(self, actor: Actor, kind: str, number: int) -> list[int]:
        rolled = super().pool(actor, kind, number)
        faces = self._players_faces(RollRequest(actor, kind, Throw(number, POOL_SIDES))) if number else None
        return list(faces) if faces else rolled

    def test(self, request: RollRequest) -> list[int]:
        rolled = super().test(request)
        return list(self._players_faces(request) or rolled)

    def _players_faces(self, request: RollRequest) -> tuple[int, ...] | None:
        table = self._table
        given = table.faces.get(table.key(request.actor, request.kind))
        if not given and table.control.own_dice and request.actor.side not in table.control.auto:
            raise _Waiting(table.in_play._replace(pending=request))
        table.in_play = table.in_play._replace(rolled=table.in_play.rolled | {(request.actor.id, request.kind)})
        return given.pop(0) if given else None
