"""What everyone at the table knows of the round in play."""

from typing import NamedTuple

from kitgen.engine.decisions import Decision
from kitgen.engine.session import Session
from kitgen.engine.steps import Answer, Modified
from kitgen.rules.values import SideName


class Declaration(NamedTuple):
    who: str
    side: SideName
    said: str
    was_secret: bool = False


def declarations(session: Session) -> list[Declaration]:
    """Returns the round's choices, and then its modifiers. A secret pick is named only once no other is awaited."""
    position, wording = session.position, session.chase.wording
    pending = position.pending
    if pending is None:
        return []
    found = [
        Declaration(each.actor.name, each.actor.side, f"{each.kind}: {wording.option(each, option)}", each.secret)
        for each, option in position.declared
    ]
    secret_kind = pending.kind if isinstance(pending, Decision) and pending.secret else None
    actors = {actor.id: actor for actor in session.chase.rules.actors(position.state)}
    for step in session.steps:
        if not isinstance(step, Answer | Modified) or step.round != session.round_number or step.actor not in actors:
            continue
        actor = actors[step.actor]
        if isinstance(step, Modified):
            said = f"{wording.amount(step.amount)} from the GM on the {step.kind} roll"
            found.append(Declaration(actor.name, actor.side, said))
        elif step.kind == secret_kind and actor != pending.actor:
            found.append(Declaration(actor.name, actor.side, "has picked, in secret"))
    return found
