"""A round whose dice are falling: what has been rolled so far, and the sums of the roll that is awaited."""

from typing import NamedTuple

from kitgen.engine.decisions import RollRequest
from kitgen.engine.replay import replay
from kitgen.engine.session import Session
from kitgen.engine.steps import Control, Rolled


class Rolling(NamedTuple):
    lines: list[str]
    """The round's working, up to the awaited roll."""
    sums: str


def rolling(session: Session, request: RollRequest) -> Rolling:
    """Finishes the round on the chase's own dice, and keeps only what came before the request."""
    now = session.round_number
    wording = session.chase.wording
    in_force = [step for step in session.steps if isinstance(step, Control) and step.round <= now][-1]
    unstopped = Control(round=now, auto=in_force.auto, own_dice=False)
    finished = replay(session.chase, session.course, session.seed, [*session.steps, unstopped])
    events = finished.rounds[now - 1].events

    alike = [index for index, event in enumerate(events) if wording.sums([event], request.actor, request.kind)]
    made = sum(
        isinstance(step, Rolled) and (step.round, step.actor, step.kind) == (now, request.actor.id, request.kind)
        for step in session.steps
    )
    if made >= len(alike):
        return Rolling(lines=[], sums="")
    awaited = alike[made]
    return Rolling(
        lines=wording.working(events[:awaited]),
        sums=wording.sums([events[awaited]], request.actor, request.kind),
    )
