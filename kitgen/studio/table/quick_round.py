"""A quick round as one form: every choice at once, and then the dice."""

from collections.abc import Mapping

from msgspec.structs import asdict

from kitgen.engine.decisions import FORK, Decision, RollRequest
from kitgen.engine.session import Session
from kitgen.rules.errors import UsageError
from kitgen.studio.fields import Json


def _choice_in_hand(session: Session, number: int) -> Decision | None:
    pending = session.pending
    if isinstance(pending, Decision) and pending.kind != FORK and session.round_number == number:
        return pending
    return None


def _key(decision: Decision) -> str:
    return f"{decision.actor.id} {decision.kind}"


def round_form(session: Session) -> list[Json]:
    """Returns each choice that the round still needs, with the one that the playtest would make."""
    number = session.round_number
    wording = session.chase.wording
    rows = []
    while decision := _choice_in_hand(session, number):
        position = session.position
        assert position.leg is not None
        rows.append(
            {
                "key": _key(decision),
                "actor": asdict(decision.actor),
                "words": wording.question(decision, position.state, position.leg),
                "options": [wording.option(decision, option) for option in decision.options],
                "suggested": decision.options.index(position.suggestion),
            }
        )
        session = session.answer(position.suggestion)
    return rows


def played_round(session: Session, picks: Mapping[str, object], own_dice: bool) -> Session:
    """Returns the session after the form's choices, and after the dice unless the table is to roll its own."""
    number = session.round_number
    if own_dice:
        session = session.played_by(session.control.auto, own_dice=True)
    while decision := _choice_in_hand(session, number):
        index = picks.get(_key(decision))
        if not isinstance(index, int) or not 0 <= index < len(decision.options):
            raise UsageError("that is not one of the options")
        session = session.answer(decision.options[index])
    while not own_dice and isinstance(session.pending, RollRequest) and session.round_number == number:
        session = session.answer(None)
    return session
