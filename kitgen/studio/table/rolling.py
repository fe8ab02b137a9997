"""A round whose dice are falling: what has been rolled so far, and the sums of the roll that is awaited."""

from typing import NamedTuple

from kitgen.engine.decisions import RollRequest
from kitgen.engine.replay import replay
from kitgen.engine.session import Session
from kitgen.engine.steps import Control


class Rolling(NamedTuple):
    lines: list[str]
    """The round's working, up to the awaited roll."""
    sums: str


def rolling(session: Session, request: RollRequest) -> Rolling:
    """Finishes the round on the chase's own dice, and keeps only what came before the request."""
    now = session.round_number
    wording = session.chase.wording
    steps = [*session.steps, Control(round=now + 1)]  # So that no later round is played.
    finished = replay(session.chase, session.course, session.seed, steps, unasked=now)
    events = finished.rounds[now - 1].events

    alike = [index for index, event in enumerate(events) if wording.sums([event], request.actor, request.kind)]
    made = session.position.rolled.count((request.actor.id, request.kind))
    if made >= len(alike):
        return Rolling(lines=[], sums="")
    awaited = alike[made]
    return Rolling(
        lines=wording.working(events[:awaited]),
        sums=wording.sums([events[awaited]], request.actor, request.kind),
    )
