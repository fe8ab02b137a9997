"""A chase that people play, one step at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Chase
from kitgen.engine.replay import Position, replay
from kitgen.engine.steps import (
    MOST_MODIFIER,
    RULED_ENDINGS,
    Answer,
    Control,
    Meter,
    Modified,
    Rolled,
    Ruling,
    RulingKind,
    SavedSession,
    Step,
    meter_for,
)
from kitgen.rules.cast import ActorId
from kitgen.rules.errors import UsageError
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.values import SideName


@dataclass(frozen=True)
class Session:
    """Each step gives a new session and leaves this one as it was. A step that makes no sense raises `UsageError`.

    The same steps from the same seed meet the same dice, so undoing a bad roll and trying again changes nothing.
    """

    chase: Chase[Any]
    course: MapCourse
    seed: str
    kit_digest: str = ""
    steps: tuple[Step, ...] = ()
    undone: tuple[tuple[Step, ...], ...] = ()
    """The steps as they were before each undo. Any new step empties it, and it is not saved."""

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
        return any(map(_is_undone_alone, self.steps))

    @property
    def meters(self) -> list[Meter]:
        """All that the GM may set. Where the rules keep no count, the last ruling stands."""
        position = self.position
        noted = {(each.meter.id, each.meter.name): each.meter.value for each in position.rulings if each.meter}
        return [
            meter._replace(value=noted.get((meter.id, meter.name), meter.at_first)) if meter.value is None else meter
            for meter in self.chase.rules.meters(position.state)
        ]

    @property
    def spares(self) -> list[DealtObstacle]:
        """The cards that may replace the one in play."""
        position = self.position
        if position.course is None or position.leg is None:
            return []
        met = [position.leg.obstacle, *(played.leg.obstacle for played in position.rounds)]
        return [card for card in position.course.spares() if card not in met]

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
        rules, state = self.chase.rules, self.position.state
        actor = next((actor for actor in rules.actors(state) if actor.id == actor_id), None)
        if self.pending is None or actor is None:
            raise UsageError(f"'{actor_id}' has no roll left to modify")
        kinds = rules.rolls_of(state, actor)
        kind = kind or next(iter(kinds), rules.roll_kinds[0])
        if kind not in kinds:
            raise UsageError(f"{actor.name} makes no {kind} roll in this chase")
        if (actor_id, kind) in self.position.rolled:
            raise UsageError("that roll is already made; undo it first")
        if abs(amount) > MOST_MODIFIER:
            raise UsageError(f"a modifier of {amount:+} is too large; keep within {MOST_MODIFIER} either way")
        return self._then(Modified(round=self.round_number, actor=actor_id, kind=kind, amount=amount))

    def rule(self, kind: RulingKind, target: str = "", value: int = 0) -> "Session":
        """Takes the GM's ruling: a meter's new value, a spare card's number, or one of `RULED_ENDINGS`."""
        position = self.position
        ruling = Ruling(round=self.round_number, kind=kind, target=target, value=value, at_fork=bool(position.ways))
        if position.ending and kind in ("gap", "card"):
            raise UsageError("the chase is over; undo a step to go on with it")
        if kind == "end":
            if target not in RULED_ENDINGS:
                raise UsageError(
                    f"a chase ends as {' or '.join(RULED_ENDINGS)}; for a wreck, take all that it has left"
                )
        elif kind == "card":
            if position.ways:
                raise UsageError("the card ahead depends on the way; pick that first")
            if value not in [card.number for card in self.spares]:
                raise UsageError(f"card {value} is not one of the spares")
        elif (meter := meter_for(ruling, self.meters)) is None:
            raise UsageError(f"'{target}' has no {kind} to set")
        elif not 0 <= value <= meter.most:
            raise UsageError(f"{meter.unit} cannot be {value}; give 0 to {meter.most}")
        return self._then(ruling)

    def played_by(self, auto: Iterable[SideName] = (), own_dice: bool = False) -> "Session":
        """Says which sides the simulated drivers play. A round whose dice are falling ends as it began."""
        sides = tuple(sorted(set(auto)))
        if (sides, own_dice) == (self.control.auto, self.control.own_dice):
            return self
        is_rolling = isinstance(self.pending, RollRequest)
        # Only a side that was on auto can have taken a fork that no step records.
        past_fork = bool(self.control.auto and self.position.leg) and not is_rolling
        return self._then(
            Control(round=self.round_number + is_rolling, auto=sides, own_dice=own_dice, past_fork=past_fork)
        )

    def undo(self, whole_round: bool = False) -> "Session":
        """Takes back the last step, or all of its round.

        Who is playing stays as it is, unless what is taken back is the handing of both sides to the simulated drivers.
        """
        taken = [index for index, step in enumerate(self.steps) if _is_undone_alone(step)]
        if not taken:
            return self
        cut = taken[-1]
        last = self.steps[cut]
        if whole_round and not isinstance(last, Control):
            cut = next(index for index in taken if self.steps[index].round == last.round)
        earlier = replace(self, steps=self.steps[:cut])
        if not isinstance(last, Control) and len(self.control.auto) < 2:
            earlier = earlier.played_by(self.control.auto, self.control.own_dice)
        return replace(earlier, undone=(*self.undone, self.steps))

    def redo(self) -> "Session":
        return replace(self, steps=self.undone[-1], undone=self.undone[:-1]) if self.undone else self

    def save(self) -> SavedSession:
        return SavedSession(kit=self.kit_digest, seed=self.seed, steps=self.steps)

    def resume(self, saved: SavedSession) -> "Session":
        """The saved chase, on this session's kit. Each step is taken again, so none can break the rules."""
        session = replace(self, seed=saved.seed, steps=(), undone=())
        for number, step in enumerate(saved.steps, 1):
            try:
                session = session._retaken(step)
            except UsageError as error:
                raise UsageError(f"step {number} cannot be played: {error}") from None
        return session

    def _retaken(self, step: Step) -> "Session":
        pending = self.pending
        if isinstance(step, Control):
            return self._then(step.model_copy(update={"round": self.round_number + isinstance(pending, RollRequest)}))
        if step.round != self.round_number:
            raise UsageError(f"it is from round {step.round}, and the chase is in round {self.round_number}")
        if isinstance(step, Ruling):
            return self.rule(step.kind, step.target, step.value)
        if isinstance(step, Modified):
            # Format 1 took a modifier on any of the chase's rolls, whoever made them.
            if step.kind in self.chase.rules.roll_kinds and abs(step.amount) <= MOST_MODIFIER:
                return self._then(step)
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
        return replace(self, steps=(*self.steps, step), undone=())


def _is_undone_alone(step: Step) -> bool:
    return not isinstance(step, Control) or len(step.auto) == 2


def _checked_faces(value: OptionId | Sequence[int], request: RollRequest) -> tuple[int, ...] | None:
    if value is None:
        return None
    faces = () if isinstance(value, str) else (value,) if isinstance(value, int) else tuple(value)
    number = request.dice.number
    sides = request.dice.sides
    if len(faces) != number or not all(1 <= face <= sides for face in faces):
        raise UsageError(f"this roll is {request.dice}; give {number} from 1 to {sides}")
    return faces
