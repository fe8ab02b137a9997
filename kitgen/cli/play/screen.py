"""What the terminal shows of a chase."""

import shutil
import textwrap

import typer

from kitgen.cli.play.typed import are_figures
from kitgen.cli.report import gauge_lines
from kitgen.compose.decks import obstacle_card
from kitgen.compose.declarations import declarations
from kitgen.compose.endings import ending_words
from kitgen.compose.levels import pieces_of
from kitgen.compose.map_notes import place_title
from kitgen.engine.decisions import FORK, Decision, RollRequest
from kitgen.engine.session import Session
from kitgen.engine.walk import Round
from kitgen.jobs.play import option_labels, question_of
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import counted, joined, plain
from kitgen.rules.cast import Ending, Leg
from kitgen.rules.kit import AnyKit
from kitgen.systems import system_of

HELP = (
    "Enter takes the [default]. Type a number or a word, u to undo, q to quit, or ? for rulings and more.",
    "The GM's modifier: +10, or name whose roll and which, as in 'quarry -20' or '{example}'.",
)
MORE_HELP = (
    "Rulings: 'gap far' or 'gap 4', 'hull quarry 12' and 'hp Vex 4' for what is left, 'card' to swap the card,",
    "and 'end caught' or 'end escaped'. 'undo round' takes back a whole round, and 'redo' puts back what was undone.",
)


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, shutil.get_terminal_size().columns - 1, initial_indent="  ", subsequent_indent="    ")


class Screen:
    """Gives lines, and prints nothing."""

    def __init__(self, kit: AnyKit) -> None:
        self._kit = kit
        self._system = system_of(kit)
        self._pieces = pieces_of(kit)

    def heading(self) -> list[str]:
        kit = self._kit
        return [
            typer.style(place_title(kit), bold=True),
            f"{joined(kit.pursuers)} against {joined((kit.quarry, *kit.escorts))}.",
            f"Tonight: {kit.conditions.name}. {self._pieces.conditions_note()}",
        ]

    def instructions(self, session: Session) -> list[str]:
        example = f"pursuer {session.chase.rules.roll_kinds[0]} +2"
        return [line.format(example=example) for line in HELP]

    def help(self, session: Session) -> list[str]:
        position = session.position
        lines = [
            *self.instructions(session),
            *MORE_HELP,
            f"The rolls in this chase: {joined(session.chase.rules.roll_kinds)}.",
        ]
        lines += [f"  {self._offer(session, offer)}: {question_of(session, offer)}" for offer in position.offers]
        if position.offers:
            lines.append("Put a name or a side first for somebody else. These can follow an answer, after a comma.")
        return lines

    def gauges(self, session: Session, state: object, leg: Leg | None = None) -> list[str]:
        return ["", *gauge_lines(session.chase.wording.gauges(state, leg)), ""]

    def arrival(self, session: Session) -> list[str]:
        """The tracks that the stretch in play has moved, such as the speed."""
        position, wording = session.position, session.chase.wording
        before = wording.gauges(position.state)
        moved = [gauge for gauge in wording.gauges(position.state, position.leg) if gauge not in before]
        return gauge_lines(moved) if moved else []

    def declared(self, session: Session) -> list[str]:
        """What the simulated drivers have chosen, and secret picks once they are turned over."""
        return [
            f"  {each.who}: {each.said}"
            for each in declarations(session)
            if each.side in session.control.auto or each.was_secret
        ]

    def leg(self, leg: Leg) -> list[str]:
        lines = [typer.style(f"{self._system.round_word.title()} {leg.number}: {leg.label}", bold=True)]
        if leg.obstacle:
            card = obstacle_card(leg.obstacle, self._kit, self._pieces)
            lines.append(typer.style(f"  Card {card.number}: {card.title} ({leg.obstacle.severity})", fg="yellow"))
            for block in card.blocks:
                for line in lines_of(block):
                    lines += _wrapped(plain(line))
        return lines

    def offers(self, session: Session) -> list[str]:
        offered = dict.fromkeys(self._offer(session, offer) for offer in session.position.offers)
        return _wrapped(f"You may also type: {', '.join(offered)}") if offered else []

    def _offer(self, session: Session, offer: Decision) -> str:
        labels = option_labels(session, offer)
        if are_figures(labels):
            return f"{offer.kind} N"
        return offer.kind if len(labels) == 2 else f"{offer.kind} {'|'.join(labels[1:])}"

    def result(self, session: Session, played: Round) -> list[str]:
        working = [line for sentence in session.chase.wording.working(played.events) for line in _wrapped(sentence)]
        return [*working, *self.gauges(session, played.after)]

    def ending(self, ending: Ending, rounds: int) -> str:
        said = ending_words(ending, self._system.sides)
        return typer.style(f"{self._system.round_word.title()} {rounds}: {said}", bold=True)

    def _branch(self, session: Session, way: Leg) -> str:
        road = session.chase.wording.way(way, session.position.state)
        facts = f"{road}."
        if self._kit.level != "quick":
            facts = f"{counted(way.left, 'stretch', 'stretches')} to an exit, {facts}"
        return "\n".join([facts, *(f"   {line}" for line in _wrapped(way.sign))])

    def prompt(self, session: Session, hidden: bool) -> str:
        """A `hidden` question does not show what Enter would pick."""
        position = session.position
        pending = position.pending
        if pending is None:
            return "Enter to finish, or u to undo"
        if isinstance(pending, RollRequest):
            number = pending.dice.number
            dice = f"d{pending.dice.sides}" if number == 1 else f"{number} d{pending.dice.sides}"
            if pending.counts_successes(session.chase.rules.face_worths):
                dice += ", or the successes, as in '3' or '0 with a 1'"
            return f"{session.chase.wording.roll(pending)}: {dice} [roll for me]"
        question = question_of(session, pending)
        labels = option_labels(session, pending)
        menu = [f"{number}) {label}" for number, label in enumerate(labels, 1)]
        usual = "in secret; Enter picks for you" if hidden else labels[pending.options.index(position.suggestion)]
        line = "  ".join([question, *menu, f"[{usual}]"])
        if pending.kind == FORK:
            menu = [f"{entry}: {self._branch(session, way)}" for entry, way in zip(menu, position.ways, strict=True)]
        if pending.kind == FORK or len(line) > shutil.get_terminal_size().columns - 6:
            return "\n".join([question, *(f"  {entry}" for entry in menu), f"[{usual}]"])
        return line
