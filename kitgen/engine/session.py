"""A chase that people play, one step at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kitgen.engine.course import Course
from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Chase
from kitgen.engine.replay import Position, replay
from kitgen.engine.steps import MOST_MODIFIER, Answer, Control, Modified, Rolled, SavedSession, Step
from kitgen.rules.cast import ActorId
from kitgen.rules.errors import UsageError
from kitgen.rules.values import SideName


@dataclass(frozen=True)
class Session:
    """Each step gives a new session and leaves this one as it was. A step that makes no sense raises `UsageError`.

    The same steps from the same seed meet the same dice, so undoing a bad roll and trying again changes nothing.
    """

    chase: Chase[Any]
    course: Course
    seed: str
    kit_digest: str = ""
    steps: tuple[Step, ...] = ()

    @cached_property
    def position(self) -> Position:
        return replay(self.chase, self.course, self.seed, self.steps)

    @property
    def pending(self) -> Decision | RollRequest | None:
        return self.position.pending

    @property
    def round_number(self) -> int:
        return len(self.position.rounds) + 1

    @property
    def control(self) -> Control:
        """Who is playing."""
        return next((step for step in reversed(self.steps) if isinstance(step, Control)), Control())

    @property
    def can_undo(self) -> bool:
        return not all(isinstance(step, Control) for step in self.steps)

    def answer(self, value: OptionId | Sequence[int]) -> "Session":
        """Gives the pending decision its option, or the pending roll its faces. For a roll, None has it rolled."""
        pending = self.pending
        if pending is None:
            raise UsageError("the chase is over; undo a step, or start another")
        if isinstance(pending, Decision):
            return self._answered(pending, value)
        faces = _checked_faces(value, pending)
        return self._then(Rolled(round=self.round_number, actor=pending.actor.id, kind=pending.kind, faces=faces))

    def volunteer(self, actor_id: ActorId, kind: str, option: OptionId) -> "Session":
        """Answers one of the round's optional decisions. The pending question stays."""
        for offer in self.position.offers:
            if offer.actor.id == actor_id and offer.kind == kind:
                return self._answered(offer, option)
        raise UsageError(f"'{kind}' is not on offer now")

    def modify(self, actor_id: ActorId, amount: int, kind: str | None = None) -> "Session":
        """Adds the GM's modifier to a roll that this round has yet to make: by default, the actor's main one."""
        rules = self.chase.rules
        kind = kind or rules.roll_kinds[0]
        if self.pending is None or actor_id not in [actor.id for actor in rules.actors(self.position.state)]:
            raise UsageError(f"'{actor_id}' has no roll left to modify")
        if kind not in rules.roll_kinds:
            raise UsageError(f"this chase has no '{kind}' roll")
        if (actor_id, kind) in self.position.rolled:
            raise UsageError("that roll is already made; undo it first")
        if abs(amount) > MOST_MODIFIER:
            raise UsageError(f"a modifier of {amount:+} is too large; keep within {MOST_MODIFIER} either way")
        return self._then(Modified(round=self.round_number, actor=actor_id, kind=kind, amount=amount))

    def played_by(self, auto: Iterable[SideName] = (), own_dice: bool = False) -> "Session":
        """Says which sides the simulated drivers play. A round whose dice are falling ends as it began."""
        first_round = self.round_number + isinstance(self.pending, RollRequest)
        control = Control(round=first_round, auto=tuple(sorted(set(auto))), own_dice=own_dice)
        unchanged = (control.auto, control.own_dice) == (self.control.auto, self.control.own_dice)
        return self if unchanged else self._then(control)

    def undo(self) -> "Session":
        """Takes back the last answer, roll or modifier. Who is playing stays as it is."""
        if not self.can_undo:
            return self
        last = max(index for index, step in enumerate(self.steps) if not isinstance(step, Control))
        earlier = replace(self, steps=self.steps[:last])
        return earlier.played_by(self.control.auto, self.control.own_dice)

    def save(self) -> SavedSession:
        return SavedSession(kit=self.kit_digest, seed=self.seed, steps=self.steps)

    def resume(self, saved: SavedSession) -> "Session":
        """The saved chase, on this session's kit. Each step is taken again, so none can break the rules."""
        session = replace(self, seed=saved.seed, steps=())
        for number, step in enumerate(saved.steps, 1):
            try:
                session = session._retaken(step)
            except UsageError as error:
                raise UsageError(f"step {number} cannot be played: {error}") from None
        return session

    def _retaken(self, step: Step) -> "Session":
        pending = self.pending
        if isinstance(step, Control):
            return self.played_by(step.auto, step.own_dice)
        if step.round != self.round_number:
            raise UsageError(f"it is from round {step.round}, and the chase is in round {self.round_number}")
        if isinstance(step, Modified):
            return self.modify(step.actor, step.amount, step.kind)
        awaited = pending is not None and (pending.actor.id, pending.kind) == (step.actor, step.kind)
        if isinstance(step, Answer):
            is_question = awaited and isinstance(pending, Decision)
            return self.answer(step.option) if is_question else self.volunteer(step.actor, step.kind, step.option)
        if not (awaited and isinstance(pending, RollRequest)):
            raise UsageError("no such roll is due")
        return self.answer(step.faces)

    def _answered(self, decision: Decision, value: object) -> "Session":
        for option in decision.options:
            if option == value:
                answer = Answer(round=self.round_number, actor=decision.actor.id, kind=decision.kind, option=option)
                return self._then(answer)
        raise UsageError(f"'{value}' is not one of the options")

    def _then(self, step: Step) -> "Session":
        return replace(self, steps=(*self.steps, step))


def _checked_faces(value: OptionId | Sequence[int], request: RollRequest) -> tuple[int, ...] | None:
    if value is None:
        return None
    faces = () if isinstance(value, str) else (value,) if isinstance(value, int) else tuple(value)
    number = request.dice.number
    sides = request.dice.sides
    if len(faces) != number or not all(1 <= face <= sides for face in faces):
        raise UsageError(f"this roll is {request.dice}; give {number} from 1 to {sides}")
    return faces
