"""A quick round as one form: every choice at once, and then the dice."""

from collections.abc import Mapping

from msgspec.structs import asdict

from kitgen.engine.decisions import FORK, Decision, RollRequest
from kitgen.engine.session import Session
from kitgen.rules.errors import UsageError
from kitgen.studio.fields import Json


def throws_first(session: Session) -> bool:
    """Against a simulated driver, the throws are turned over before the players choose anything else."""
    return bool(session.control.auto) and isinstance(session.pending, Decision) and session.pending.secret


def _choice_in_hand(session: Session, began: Session) -> Decision | None:
    pending = session.pending
    if not isinstance(pending, Decision) or pending.kind == FORK or session.round_number != began.round_number:
        return None
    return pending if pending.secret or not throws_first(began) else None


def _key(decision: Decision) -> str:
    return f"{decision.actor.id} {decision.kind}"


def round_form(session: Session) -> list[Json]:
    """Returns each choice that the round still needs, with the one that the playtest would make."""
    began = session
    wording = session.chase.wording
    rows = []
    while decision := _choice_in_hand(session, began):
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
    began = session
    if own_dice:
        session = session.played_by(session.control.auto, own_dice=True)
    while decision := _choice_in_hand(session, began):
        index = picks.get(_key(decision))
        if not isinstance(index, int) or not 0 <= index < len(decision.options):
            raise UsageError("that is not one of the options")
        session = session.answer(decision.options[index])
    while not own_dice and isinstance(session.pending, RollRequest) and session.round_number == began.round_number:
        session = session.answer(None)
    return session
