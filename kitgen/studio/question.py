"""The GM's side of the table: the question in hand, what else may be done, and the answers so far."""

from kitgen.compose.decks import all_decks
from kitgen.engine.decisions import FORK, Decision, OptionId, RollRequest
from kitgen.engine.session import Session
from kitgen.engine.steps import Answer, Modified, Rolled, Step
from kitgen.pieces.words import counted
from kitgen.playtest.outlook import outlook
from kitgen.rules.chase import PURSUER_WINS, WRECKS, Leg
from kitgen.rules.kit import AnyKit
from kitgen.studio.board import card_json
from kitgen.studio.fields import Json
from kitgen.studio.gallery import Gallery
from kitgen.studio.tables import Table
from kitgen.systems import get_system
from kitgen.typeset.setup import PrintSetup

WAYS = ("bold", "careful")
"""The options that an obstacle has words of its own for."""
STRIP_ASPECT = 3.2
GLIMPSE = 3
"""Chases that are enough to find an option's sums."""


def controls(table: Table, gallery: Gallery, setup: PrintSetup) -> Json:
    session = table.session
    position = session.position
    pending = position.pending
    rules = session.chase.rules
    offers = position.offers
    if isinstance(pending, Decision) and pending.secret:
        # What the other side is offered depends on its pick, and would give that away.
        offers = tuple(offer for offer in offers if offer.actor.side == pending.actor.side)
    return {
        "question": _question(table, gallery, setup),
        "offers": [_offer(session, offer) for offer in offers],
        "so_far": _so_far(session),
        "can_undo": session.can_undo,
        "auto": session.control.auto,
        "own_dice": session.control.own_dice,
        "actors": [actor._asdict() for actor in rules.actors(position.state)] if pending else [],
        "roll_kinds": list(rules.roll_kinds),
        "hook": table.kit.hook if not position.rounds else "",
        "aftermath": _aftermath(table.kit, session),
    }


def _question(table: Table, gallery: Gallery, setup: PrintSetup) -> Json | None:
    session = table.session
    position = session.position
    pending = position.pending
    wording = session.chase.wording
    if pending is None:
        return None
    asked: Json = {"actor": pending.actor._asdict(), "kind": pending.kind}
    if isinstance(pending, RollRequest):
        return asked | {"words": wording.roll(pending), "dice": pending.dice._asdict(), "sums": _sums(session)}
    if pending.kind == FORK:
        words = f"{pending.actor.name}: which way?"
        options = [_way(session, way) for way in position.ways]
    else:
        words = wording.question(pending, position.state, position.leg or Leg())
        decks = all_decks(table.kit, get_system(table.kit.system).pieces(table.kit)) if pending.secret else []
        cards = {card.title: card for deck in decks for card in deck.cards if card.side in (None, pending.actor.side)}
        options = [_option(session, pending, option) for option in pending.options]
        for option in options:
            if card := cards.get(option["label"]):
                option["card"] = card_json(card, table.kit, gallery, setup)
                option["picture"] = gallery.portrait(card, table.kit.system, STRIP_ASPECT)
    suggested = None if pending.secret else pending.options.index(position.suggestion)
    return asked | {"words": words, "secret": pending.secret, "options": options, "suggested": suggested}


def _sums(session: Session) -> str:
    return outlook(session, GLIMPSE).sums


def _way(session: Session, way: Leg) -> Json:
    road = session.chase.wording.way(way, session.position.state)
    return {
        "label": way.label,
        "sign": way.sign,
        "sums": f"{counted(way.left, 'stretch', 'stretches')} to an exit; {road}",
    }


def _option(session: Session, decision: Decision, option: OptionId) -> Json:
    label = session.chase.wording.option(decision, option)
    leg = session.position.leg
    if leg and leg.obstacle and option in WAYS:
        return {"label": leg.obstacle.bold if option == "bold" else leg.obstacle.careful, "kicker": label}
    return {"label": label}


def _offer(session: Session, offer: Decision) -> Json:
    position = session.position
    wording = session.chase.wording
    given = [step.option for step in _this_round(session) if isinstance(step, Answer) and _is_for(step, offer)]
    return {
        "actor": offer.actor._asdict(),
        "kind": offer.kind,
        "words": wording.question(offer, position.state, position.leg or Leg()),
        "options": [wording.option(offer, option) for option in offer.options],
        "picked": offer.options.index(given[-1]) if given and given[-1] in offer.options else 0,
    }


def _is_for(step: Answer, decision: Decision) -> bool:
    return (step.actor, step.kind) == (decision.actor.id, decision.kind)


def _this_round(session: Session) -> list[Step]:
    return [step for step in session.steps if step.round == session.round_number]


def _so_far(session: Session) -> list[Json]:
    """The round's steps. A secret pick is named only once no other is awaited."""
    if session.pending is None:
        return []
    actors = {actor.id: actor for actor in session.chase.rules.actors(session.position.state)}
    pending = session.pending
    secret_kind = pending.kind if isinstance(pending, Decision) and pending.secret else None
    lines = []
    for step in _this_round(session):
        if not isinstance(step, Answer | Rolled | Modified) or step.kind == FORK or step.actor not in actors:
            continue
        if isinstance(step, Modified):
            said = f"{step.amount:+} from the GM on the {step.kind} roll"
        elif isinstance(step, Rolled):
            said = f"{step.kind} roll: {' '.join(map(str, step.faces)) if step.faces else 'left to kitgen'}"
        elif step.kind == secret_kind:
            said = "has picked, in secret"
        else:
            has_card = session.position.leg and session.position.leg.obstacle
            asked = Decision(actors[step.actor], step.kind, WAYS if has_card else (step.option,))
            said = f"{step.kind}: {session.chase.wording.option(asked, step.option)}"
        lines.append({"who": actors[step.actor].name, "side": actors[step.actor].side, "said": said})
    return lines


def _aftermath(kit: AnyKit, session: Session) -> str:
    ending = session.position.ending
    if ending is None or kit.aftermath is None:
        return ""
    usual = kit.aftermath.caught if ending in PURSUER_WINS else kit.aftermath.escaped
    return (kit.aftermath.wrecked if ending in WRECKS else "") or usual
