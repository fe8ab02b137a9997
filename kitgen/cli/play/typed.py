"""What a line that is typed at the table means."""

import re
from collections.abc import Sequence

from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.session import Session
from kitgen.engine.steps import RULED_ENDINGS, Meter
from kitgen.jobs.play import option_labels
from kitgen.pieces.words import joined
from kitgen.rules.cast import Actor
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold
from kitgen.rules.values import tidy

MODIFIER = re.compile(r"(?P<words>.*?) ?(?P<amount>[-+] ?[0-9]{1,4}) ?(?:%|dice|die|d)?")
METER_WORDS = {"gap": "gap", "band": "gap", "lead": "gap", "hull": "hull", "hp": "hp"}
SIDE_WORDS = {"pursuer": "pursuer", "pursuers": "pursuer", "predator": "pursuer", "quarry": "quarry", "prey": "quarry"}


def are_figures(labels: Sequence[str]) -> bool:
    return all(label.removeprefix("-").isdecimal() for label in labels)


def take_line(session: Session, line: str) -> tuple[Session, list[str]]:
    """The session after a line, and a note of each aside in it. Nothing is taken from a line with a mistake.

    A ruling has a line to itself. An aside is a modifier or an optional choice. Asides may stand alone, or
    follow an answer after commas.
    """
    if ruled := _ruling(session, tidy(line)):
        return ruled, []
    notes = []
    answer = []
    for part in line.split(","):
        taken = _modifier(session, tidy(part)) or _offer(session, tidy(part))
        if taken:
            session, note = taken
            notes.append(note)
        else:
            answer.append(part)
    if answer:
        session = session.answer(_answer(session, ",".join(answer).strip()))
    return session, notes


def _ruling(session: Session, typed: str) -> Session | None:
    """Reads ``gap far``, ``hull quarry 12``, ``hp Vex 4``, ``card 9`` and ``end caught``."""
    first, _, rest = typed.partition(" ")
    first = first.lower()
    pending = session.pending
    if isinstance(pending, Decision) and rest and fold(typed) in map(fold, option_labels(session, pending)):
        return None  # A road or a card may have such a name.
    if first == "end":
        return session.rule("end", find(rest, RULED_ENDINGS, "ending") if rest else "")
    if first == "card":
        return session.rule("card", value=_spare(session, rest))
    if first not in METER_WORDS:
        return None
    kind = METER_WORDS[first]
    meters = [meter for meter in session.meters if meter.kind == kind]
    if kind == "hull" and not meters:  # On foot.
        meters = [meter for meter in session.meters if meter.kind == "hp" and meter.place is None]
    who, _, value = rest.rpartition(" ")
    if not value or not (who or kind == "gap"):
        raise UsageError("a ruling is written like 'gap far', 'gap 4', 'hull quarry 12' or 'hp Vex 4'")
    meter = _meter(meters, who)
    if meter.spaces:
        return session.rule(meter.kind, meter.id, meter.spaces.index(find(value, meter.spaces, meter.unit)))
    if not re.fullmatch("[0-9]{1,4}", value):
        raise UsageError(f"'{value}' is not a figure from 0 to {meter.most}; give what is left")
    return session.rule(meter.kind, meter.id, int(value))


def _meter(meters: Sequence[Meter], who: str) -> Meter:
    """By name or id, or by side for that side's first."""
    side = SIDE_WORDS.get(fold(who))
    for meter in meters:
        if not who or meter.vehicle.side == side or who == meter.id:
            return meter
    names = [meter.name or meter.vehicle.name for meter in meters]
    return meters[names.index(find(who, names, "name"))]


def _spare(session: Session, typed: str) -> int:
    """A spare card's number, from that or its name."""
    spares = {card.name: card.number for card in session.spares}
    if re.fullmatch("[0-9]{1,4}", typed):
        return int(typed)
    if session.position.ways or session.position.ending:
        return 0  # The session says why there is no card to swap.
    if not typed or not spares:
        listed = joined([f"{number} {name}" for name, number in spares.items()], "or")
        raise UsageError(f"say which spare card: {listed}" if spares else "there is no spare card here")
    return spares[find(typed, spares, "spare card")]


def _answer(session: Session, typed: str) -> OptionId | list[int]:
    pending = session.pending
    if isinstance(pending, RollRequest):
        return pending.read(typed, session.chase.rules.face_worths) if typed else None
    if pending is None or not typed:
        return session.position.suggestion
    return _option(session, pending, typed)


def _option(session: Session, decision: Decision, typed: str) -> OptionId:
    """An option by its name, the start of its name, or its number in the menu."""
    labels = option_labels(session, decision)
    if are_figures(labels):
        typed = typed.removeprefix("+")
        if typed not in labels:
            figures = sorted(map(int, labels))
            raise UsageError(f"'{typed}' is not a figure from {figures[0]} to {figures[-1]}")
        return decision.options[labels.index(typed)]
    by_number = {str(number): option for number, option in enumerate(decision.options, 1)}
    if typed in by_number:
        return by_number[typed]
    begun = [label for label in labels if label.lower().startswith(typed.lower())]
    label = begun[0] if len(begun) == 1 else find(typed, labels, "answer")
    return decision.options[labels.index(label)]


def _modifier(session: Session, typed: str) -> tuple[Session, str] | None:
    """Reads ``+10``, ``quarry -20`` and ``van shot +10``."""
    match = MODIFIER.fullmatch(typed)
    pending = session.pending
    if not match or pending is None:
        return None
    words = match["words"].split()
    kinds = session.chase.rules.roll_kinds
    kind = next((each for each in kinds if words and fold(words[-1]) == fold(each)), None)
    if kind is None and words and fold(words[-1]) in [fold(offer.kind) for offer in session.position.offers]:
        return None  # Such as ``skill -1``.
    who = words[:-1] if kind else words
    actor = _actor(session, " ".join(who)) if who else pending.actor
    if kind is None and isinstance(pending, RollRequest) and pending.actor == actor:
        kind = pending.kind
    amount = int(match["amount"].replace(" ", ""))
    session = session.modify(actor.id, amount, kind)
    kind = kind or session.chase.rules.rolls_of(session.position.state, actor)[0]
    return session, f"{actor.name}: {session.chase.wording.amount(amount)} on this round's {kind} roll."


def _offer(session: Session, typed: str) -> tuple[Session, str] | None:
    """Reads ``stunt 2``, ``passenger`` and ``prey pool 9``."""
    words = typed.split()
    offers = session.position.offers
    kinds = {fold(offer.kind): offer.kind for offer in offers}
    at = next((index for index, word in enumerate(words) if fold(word) in kinds), None)
    if at is None or session.pending is None:
        return None
    kind = kinds[fold(words[at])]
    actor = _actor(session, " ".join(words[:at])) if at else session.pending.actor
    offer = next((each for each in offers if each.actor == actor and each.kind == kind), None)
    if offer is None:
        raise UsageError(f"{actor.name} has no choice of {kind} now")
    value = " ".join(words[at + 1 :])
    if not value and len(offer.options) != 2:
        raise UsageError(f"say what {kind}, as in '{kind} {option_labels(session, offer)[1]}'")
    option = _option(session, offer, value) if value else offer.options[1]
    label = session.chase.wording.option(offer, option)
    return session.volunteer(actor.id, kind, option), f"{actor.name}: {kind} {label}."


def _actor(session: Session, typed: str) -> Actor:
    """By name, or by side for that side's first vehicle."""
    actors: Sequence[Actor] = session.chase.rules.actors(session.position.state)
    if side := SIDE_WORDS.get(fold(typed)):
        return next(actor for actor in actors if actor.side == side)
    names = [actor.name for actor in actors]
    try:
        return actors[names.index(find(typed, names, "name"))]
    except UsageError:
        raise UsageError(f"'{typed}' does not name one of {joined(names, 'or')}") from None
