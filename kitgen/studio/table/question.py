"""The GM's side of the table: the question in hand, what else may be done, and the answers so far."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from kitgen.compose.decks import all_decks
from kitgen.compose.endings import aftermath_of
from kitgen.compose.levels import pieces_of
from kitgen.engine.decisions import FORK, Decision, OptionId, RollRequest
from kitgen.engine.session import Session
from kitgen.engine.steps import Answer
from kitgen.jobs.play import option_labels, question_of
from kitgen.pieces.faces import Deck
from kitgen.pieces.play_blocks import JobBox
from kitgen.pieces.words import counted, plain
from kitgen.rules.cast import Leg
from kitgen.rules.errors import UsageError
from kitgen.studio.fields import Json
from kitgen.studio.gallery import Gallery
from kitgen.studio.table.board import card_json, rolling
from kitgen.studio.table.tables import Table
from kitgen.typeset.setup import PrintSetup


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


def _choice(session: Session, decision: Decision) -> Json:
    words = question_of(session, decision)
    return {"actor": asdict(decision.actor), "words": words, "options": option_labels(session, decision)}


def round_form(session: Session) -> list[Json]:
    """Returns each choice that the round still needs, with the one that the playtest would make."""
    began = session
    rows = []
    while decision := _choice_in_hand(session, began):
        suggestion = session.position.suggestion
        rows.append(
            _choice(session, decision) | {"key": _key(decision), "suggested": decision.options.index(suggestion)}
        )
        session = session.answer(suggestion)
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


WAYS = ("bold", "careful")
"""The options that an obstacle has words of its own for."""
STRIP_ASPECT = 3.2
JOB = "job"
"""The kind of decision that a passenger makes."""


def controls(table: Table, gallery: Gallery, setup: PrintSetup) -> Json:
    session = table.session
    position = session.position
    pending = position.pending
    rules = session.chase.rules
    offers = position.offers
    if isinstance(pending, Decision) and pending.secret and table.kit.level != "quick":
        # What the other side is offered depends on its pick, and would give that away.
        offers = tuple(offer for offer in offers if offer.actor.side == pending.actor.side)
    return {
        "question": _question(table, gallery, setup),
        "round": round_form(session) if table.kit.level == "quick" else [],
        "throws_first": throws_first(session),
        "offers": [_offer(session, offer) for offer in offers],
        "spares": [
            {"number": card.number, "name": card.name, "severity": card.severity, "text": card.text}
            for card in session.spares
        ],
        "players": table.kit.players,
        "can_undo": session.can_undo,
        "can_redo": bool(session.undone),
        "auto": session.control.auto,
        "own_dice": session.control.own_dice,
        "actors": [
            asdict(actor) | {"rolls": rules.rolls_of(position.state, actor)} for actor in rules.actors(position.state)
        ],
        "unit": session.chase.wording.amount(2).partition("2")[2].strip(),
        "hook": table.kit.hook if not position.rounds else "",
        "aftermath": aftermath_of(table.kit, session.position.ending),
    }


def _question(table: Table, gallery: Gallery, setup: PrintSetup) -> Json | None:
    session = table.session
    position = session.position
    pending = position.pending
    if pending is None:
        return None
    asked: Json = {"actor": asdict(pending.actor), "kind": pending.kind}
    if isinstance(pending, RollRequest):
        sums = rolling(session, pending).sums
        counts = pending.counts_successes(session.chase.rules.face_worths)
        words = session.chase.wording.roll(pending)
        return asked | {"words": words, "dice": pending.dice._asdict(), "sums": sums, "counts": counts}
    if pending.kind == FORK:
        options = [_way(session, way) for way in position.ways]
    else:
        has_cards = pending.secret or pending.kind == JOB
        decks = all_decks(table.kit, pieces_of(table.kit)) if has_cards else []
        cards = {card.title: card for deck in decks for card in deck.cards if card.side in (None, pending.actor.side)}
        options = [_option(session, pending, option) for option in pending.options]
        for option in options:
            if pending.kind == JOB:
                option["effects"] = _job_effects(decks, pending.actor.name, option["label"])
            elif card := cards.get(option["label"]):
                option["card"] = card_json(card, table.kit, gallery, setup)
                option["picture"] = gallery.portrait(card, table.kit.world, STRIP_ASPECT)
    suggested = None if pending.secret else pending.options.index(position.suggestion)
    words = question_of(session, pending)
    return asked | {"words": words, "secret": pending.secret, "options": options, "suggested": suggested}


def _job_effects(decks: Sequence[Deck], passenger: str, job: str) -> list[str]:
    """What a seat card says of the job. The passenger's own card comes first, since it knows their weapon."""
    cards = [card for deck in decks for card in deck.cards]
    cards.sort(key=lambda card: not plain(card.subtitle).startswith(passenger))
    for card in cards:
        for box in card.blocks:
            if isinstance(box, JobBox) and box.name.lower() == job.lower():
                outcomes = {"Pass": plain(box.passed), "Fail": plain(box.failed)}
                return [plain(box.terms), *(f"{result}: {words}" for result, words in outcomes.items() if words)]
    return []


def _way(session: Session, way: Leg) -> Json:
    road = session.chase.wording.way(way, session.position.state)
    if len({each.to for each in session.position.ways}) > 1:
        road = f"{counted(way.left, 'stretch', 'stretches')} to an exit; {road}"
    return {"label": way.label, "sign": way.sign, "sums": road}


def _option(session: Session, decision: Decision, option: OptionId) -> Json:
    label = session.chase.wording.option(decision, option)
    leg = session.position.leg
    if leg and leg.obstacle and option in WAYS:
        return {"label": leg.obstacle.bold if option == "bold" else leg.obstacle.careful, "kicker": label}
    return {"label": label}


def _offer(session: Session, offer: Decision) -> Json:
    key = (session.round_number, offer.actor.id, offer.kind)
    given = [
        step.option for step in session.steps if isinstance(step, Answer) and (step.round, step.actor, step.kind) == key
    ]
    picked = offer.options.index(given[-1]) if given and given[-1] in offer.options else 0
    return _choice(session, offer) | {"kind": offer.kind, "picked": picked}
