"""Finding where a chase stands, by playing it from the start until it needs a step that it has not been given."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import D100, FORK, POOL_SIDES, Decision, Dice, OptionId, Orders, Percentile, RollRequest
from kitgen.engine.protocols import Chase
from kitgen.engine.steps import RULED_ENDINGS, Answer, Control, Modified, Rolled, Ruled, Ruling, Step, meter_for
from kitgen.engine.walk import Autopilot, Round, Run, walk
from kitgen.rules.cast import Actor, ActorId, Ending, Leg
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
    """The round in play, once its way is picked. A chase that the GM has ended keeps it."""
    course: MapCourse | None = None
    """The one that `leg` is on."""
    declared: tuple[tuple[Decision, OptionId], ...] = ()
    """The round's choices so far, the simulated drivers' among them. No secret is here while another is awaited."""
    offers: tuple[Decision, ...] = ()
    """The optional decisions that players may still answer in this round."""
    rolled: tuple[tuple[ActorId, str], ...] = ()
    """The tests that this round has made so far."""
    rulings: tuple[Ruled, ...] = ()

    @property
    def last_round(self) -> int:
        """The number of the round in play, or of the one that the chase ended in."""
        return max(1, len(self.rounds) + bool(self.pending or self.leg))


class _Waiting(Exception):  # noqa: N818
    def __init__(self, position: Position) -> None:
        self.position = position


def replay(chase: Chase[Any], course: MapCourse, seed: str, steps: Sequence[Step], unasked: int = 0) -> Position:
    """In the `unasked` round, a simulated driver answers for the players, and spends nothing that they have not."""
    table = _Table(chase, Autopilot(chase.policy, None, stream(seed, "drivers")), steps, unasked)
    dice = _TableDice(stream(seed, "play"), table)
    try:
        run = walk(chase.rules, course, table, dice, table.rounds, table.referee)
    except _Waiting as waiting:
        return waiting.position
    return table.ended(run)


class _Table:
    """Gives the answers that it has, and the simulated drivers' for a side on auto. It waits for any other.

    The simulated drivers are consulted whoever is playing, so that their stream does not depend on that.
    """

    def __init__(self, chase: Chase[Any], autopilot: Autopilot, steps: Sequence[Step], unasked: int) -> None:
        self._rules = chase.rules
        self._wording = chase.wording
        self._unasked = unasked
        self._autopilot = autopilot
        self._controls = [step for step in steps if isinstance(step, Control)]
        self._answers: dict[Key, OptionId] = {}
        self._turns: dict[int, list[OptionId]] = {}
        """By round. A bypass can bring a second fork into one round."""
        self.faces: dict[Key, list[tuple[int, ...] | None]] = {}
        self.modifiers = Counter[Key]()
        self.modified: set[Key] = set()
        """The modifiers that a roll has used."""
        self._modified_actors: dict[Key, Actor] = {}
        self._rulings: dict[int, list[Ruling]] = {}
        """By round, those that have yet to take effect."""
        self._ruled: list[Ruled] = []
        self._late: dict[int, Ruling] = {}
        """By round, the first ruling that came after a player had chosen."""
        self._chosen_in: Any = None
        """The state in which this round's choices were made, if a ruling has changed it since."""
        for step in steps:
            if isinstance(step, Answer) and step.kind == FORK:
                self._turns.setdefault(step.round, []).append(step.option)
            elif isinstance(step, Answer):
                self._answers[step.round, step.actor, step.kind] = step.option
            elif isinstance(step, Rolled):
                self.faces.setdefault((step.round, step.actor, step.kind), []).append(step.faces)
            elif isinstance(step, Modified):
                self.modifiers[step.round, step.actor, step.kind] += step.amount
            elif isinstance(step, Ruling):
                self._rulings.setdefault(step.round, []).append(step)
                if step.kind == "card":  # What was chosen and rolled was for another card.
                    self._answers = {key: each for key, each in self._answers.items() if key[0] != step.round}
                    self.faces = {key: each for key, each in self.faces.items() if key[0] != step.round}
                    self._late.pop(step.round, None)
                elif any(key[0] == step.round for key in self._answers):
                    self._late.setdefault(step.round, step)
        self.rounds: list[Round] = []
        self.in_play = Position(state=None, rounds=())
        """The round that is being resolved."""

    @property
    def _now(self) -> int:
        return len(self.rounds) + 1

    def key(self, actor: Actor, kind: str) -> Key:
        return self._now, actor.id, kind

    def control(self, at_fork: bool = False) -> Control:
        for control in reversed(self._controls):
            if control.round < self._now or (control.round == self._now and not (at_fork and control.past_fork)):
                return control
        return Control()

    def asks(self, actor: Actor, at_fork: bool = False) -> bool:
        return self._now != self._unasked and actor.side not in self.control(at_fork).auto

    def waiting(self, position: Position) -> _Waiting:
        return _Waiting(position._replace(rulings=self._log()))

    def _log(self) -> tuple[Ruled, ...]:
        unused = [
            Ruled(key[0], f"{actor.name} makes no {key[2]} roll, so the GM’s modifier is not used.")
            for key, actor in self._modified_actors.items()
            if key[0] < self._now and key not in self.modified
        ]
        return tuple(sorted([*self._ruled, *unused], key=lambda ruled: ruled.round))

    def _rule(self, state: Any, ruling: Ruling, log: list[Ruled]) -> Any:
        """Returns the state after a ruling on a meter or on the ending."""
        if ruling.kind == "end":
            log.append(Ruled(ruling.round, f"The GM ends the chase: {ruling.target}."))
            return replace(state, ending=RULED_ENDINGS[ruling.target])
        meter = meter_for(ruling, self._rules.meters(state))
        assert meter is not None, "a session takes no ruling on a meter that is not there"
        if meter.value is not None:
            state = self._rules.with_meter(state, meter, ruling.value)
        # A vehicle that has dropped out has no meter any more.
        wrecked = meter._replace(damage=meter.damage + (meter.value or 0) - ruling.value)
        meter = (meter_for(ruling, self._rules.meters(state)) or wrecked)._replace(value=ruling.value)
        subject = f"{meter.name}, " if meter.name else ""
        log.append(Ruled(ruling.round, f"The GM rules: {subject}{meter.reading}.", meter))
        return state

    def referee(self, state: Any, leg: Leg, course: MapCourse) -> tuple[Any, Leg]:
        rulings = self._rulings.get(self._now)
        is_begun = True
        self._chosen_in = None
        while rulings and not state.ending:
            ruling = rulings.pop(0)
            is_begun = not ruling.at_fork
            if ruling is self._late.get(self._now):
                self._chosen_in = state
            if ruling.kind == "card":
                leg = course.with_card(leg, ruling.value)
                self._ruled.append(Ruled(self._now, f"The GM swaps the card for {leg.obstacle and leg.obstacle.name}."))
            else:
                state = self._rule(state, ruling, self._ruled)
        if state.ending and course.getaway and (onward := self._rules.carry_on(state, state.ending)):
            self._ruled += [Ruled(self._now, line) for line in self._wording.working([onward[1]])]
        for key in self.modifiers:
            for actor in self._rules.actors(state) if key[0] == self._now else ():
                if actor.id == key[1]:
                    self._modified_actors[key] = actor
        self.in_play = Position(
            state, tuple(self.rounds), leg=leg if is_begun or not state.ending else None, course=course
        )
        return state, leg

    def ended(self, run: Run) -> Position:
        """The GM may still count wounds and damage, or name another ending."""
        state, ending = run.state, run.ending
        for ruling in self._rulings.get(self._now, ()):
            state = self._rule(state, ruling, self._ruled)
            if ruling.kind == "end":
                ending = state.ending
        leg = self.in_play.leg if len(self.in_play.rounds) == len(self.rounds) else None
        return Position(state, tuple(self.rounds), ending, leg=leg, rulings=self._log())

    def way(self, state: Any, place: str, ways: Sequence[Leg]) -> int:
        # These rulings take effect once the way is picked, since the first road sets the opening state.
        ruled: list[Ruled] = []
        for ruling in takewhile(lambda each: each.at_fork, self._rulings.get(self._now, ())):
            state = self._rule(state, ruling, ruled)
            if state.ending:
                return 0
        suggestion = self._autopilot.way(state, place, ways)
        fork = Decision(self._rules.steerer(state), FORK, tuple(range(len(ways))))
        turns = self._turns.get(self._now)
        if turns and isinstance(turn := turns.pop(0), int):
            return turn
        if not self.asks(fork.actor, at_fork=True):
            return suggestion
        self._ruled += ruled
        raise self.waiting(Position(state, tuple(self.rounds), pending=fork, suggestion=suggestion, ways=tuple(ways)))

    def orders(self, state: Any, leg: Leg) -> Orders:
        orders = dict(self._autopilot.orders(self._chosen_in or state, leg))
        if self._chosen_in and any(actor.id not in orders for actor in self._rules.actors(state)):
            orders = {**self._autopilot.orders(state, leg), **orders}  # The ruling may have brought somebody back.
        questions: list[tuple[Decision, OptionId]] = []
        offers: list[Decision] = []
        declared: list[tuple[Decision, OptionId]] = []
        ruled_out = {(each.actor.id, each.kind): each for each in self._rules.decisions(state, leg, orders)}
        for decision in self._rules.decisions(state, leg, orders):
            ruled_out.pop((decision.actor.id, decision.kind), None)
            order = orders[decision.actor.id]
            option = self._option(decision, getattr(order, decision.kind))
            orders[decision.actor.id] = replace(order, **{decision.kind: option})
            is_asked = self.asks(decision.actor)
            if decision.optional and is_asked:
                offers.append(decision)
            if is_asked and not decision.optional and not self._is_answered(decision):
                questions.append((decision, option))
            elif (is_asked or not questions) and not (decision.optional and option == decision.options[0]):
                declared.append((decision, option))
        # What a simulated driver would have spent on a card or a job must not outlive a player's other choice.
        for (actor_id, kind), decision in ruled_out.items():
            orders[actor_id] = replace(orders[actor_id], **{kind: decision.options[0]})
        if questions and questions[0][0].secret:
            declared = []  # Even what a side is offered would give its pick away.
        self.in_play = self.in_play._replace(declared=tuple(declared))
        if questions:
            question, suggestion = questions[0]
            raise self.waiting(self.in_play._replace(pending=question, suggestion=suggestion, offers=tuple(offers)))
        return orders

    def _is_answered(self, decision: Decision) -> bool:
        """An answer that a ruling has since barred is asked for again."""
        key = self.key(decision.actor, decision.kind)
        return key in self._answers and self._answers[key] in decision.options

    def _option(self, decision: Decision, simulated: OptionId) -> OptionId:
        """The option that stands for now. A player's earlier answer may have ruled out the simulated driver's."""
        if self._is_answered(decision):
            return self._answers[self.key(decision.actor, decision.kind)]
        if decision.optional and decision.actor.side not in self.control().auto:
            return decision.options[0]
        return simulated if simulated in decision.options else decision.options[0]


class _TableDice(Dice):
    """Takes a test's faces from the table where players roll. It rolls regardless, so that later dice are the same."""

    def __init__(self, random: Random, table: _Table) -> None:
        super().__init__(random)
        self._table = table

    def modifier(self, actor: Actor, kind: str) -> int:
        key = self._table.key(actor, kind)
        self._table.modified.add(key)
        return self._table.modifiers[key]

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
        while given and given[0] and len(given[0]) != request.dice.number:
            given.pop(0)  # A ruling has changed the pool since these were rolled.
        if not given and table.control().own_dice and table.asks(request.actor):
            raise table.waiting(table.in_play._replace(pending=request))
        table.in_play = table.in_play._replace(rolled=(*table.in_play.rolled, (request.actor.id, request.kind)))
        return given.pop(0) if given else None
