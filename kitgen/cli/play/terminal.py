"""The loop at the terminal: show what is new, ask one question, take the answer, and save."""

import sys
from getpass import getpass

from kitgen.cli.play.screen import Screen
from kitgen.cli.play.typed import take_line
from kitgen.cli.report import say, warn
from kitgen.engine.decisions import Decision
from kitgen.engine.session import Session
from kitgen.jobs.play import SaveFile
from kitgen.rules.cast import Leg
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit

QUIT = ("q", "quit")
UNDO = ("u", "undo")
UNDO_ROUND = ("ur", "undo round", "undo turn")
REDO = ("redo",)
HELP = ("?", "help")


def _read(prompt: str, hidden: bool) -> str:
    """Input that has ended, or was never open, quits."""
    if sys.stdin is None or sys.stdin.closed:
        return QUIT[0]
    try:
        return (getpass if hidden and sys.stdin.isatty() else input)(f"{prompt}: ").strip()
    except (EOFError, OSError):
        return QUIT[0]
    except UnicodeDecodeError:
        return HELP[0]


class Terminal:
    def __init__(self, kit: AnyKit, session: Session, save_to: SaveFile | None) -> None:
        self._kit = kit
        self._screen = Screen(kit)
        self._session = session
        self._save_to = save_to
        self._rounds_shown = 0
        self._leg_shown: Leg | None = None
        """The road and the card of the round in play, once they are on the screen."""
        self._rulings_shown = 0
        self._declared_shown: list[str] = []

    def run(self) -> None:
        session = self._session
        self._save()
        say(*self._screen.heading())
        nobody_plays = len(session.control.auto) == 2
        if not nobody_plays:
            say(*self._screen.instructions(session))
        opening = session.chase.rules.opening(session.course.legs(session.course.start, 1)[0])
        say(*self._screen.gauges(session, opening))
        self._show_news()
        while not nobody_plays and self._ask():
            pass
        if self._save_to and self._session.pending:
            say("", f"Saved. Carry on with --resume {self._save_to.path}")

    def _ask(self) -> bool:
        """Returns whether to ask again."""
        session = self._session
        pending = session.pending
        hidden = isinstance(pending, Decision) and pending.secret and not session.control.auto
        typed = _read(self._screen.prompt(session, hidden), hidden)
        if typed.lower() in UNDO + UNDO_ROUND:
            self._go_to(session.undo(whole_round=typed.lower() in UNDO_ROUND), "Undone.", "There is nothing to undo.")
        elif typed.lower() in REDO:
            self._go_to(session.redo(), "Redone.", "There is nothing to redo.")
        elif typed.lower() in HELP:
            say(*self._screen.help(session))
        elif typed.lower() in QUIT or not (pending or typed):
            return False
        else:
            self._take(typed, hidden)
        return True

    def _take(self, typed: str, hidden: bool) -> None:
        try:
            self._session, notes = take_line(self._session, typed)
        except UsageError as error:
            say("  That is not one of the answers." if hidden and sys.stdin.isatty() else f"  {error}")
            return
        self._save()
        say(*(f"  {note}" for note in notes))
        self._show_news()

    def _go_to(self, session: Session, done: str, refused: str) -> None:
        if session is self._session:
            say(refused)
            return
        self._session = session
        self._save()
        say(done)
        position = session.position
        if len(position.rounds) < self._rounds_shown or len(position.rulings) < self._rulings_shown:
            say(*self._screen.gauges(session, position.state, position.leg))
        self._show_news()

    def _show_rulings(self, up_to: int) -> bool:
        """Returns whether any was new."""
        rulings = [each for each in self._session.position.rulings if each.round <= up_to]
        new = rulings[self._rulings_shown :]
        self._rulings_shown += len(new)
        say(*(f"  {each.words}" for each in new))
        return bool(new)

    def _show_news(self) -> None:
        session = self._session
        position = session.position
        self._rulings_shown = min(self._rulings_shown, len(position.rulings))
        for played in position.rounds[self._rounds_shown :]:
            if played.leg != self._leg_shown:
                say(*self._screen.leg(played.leg))
            self._show_rulings(played.leg.number)
            say(*self._screen.result(session, played))
            self._leg_shown = None
        self._rounds_shown = len(position.rounds)
        if self._show_rulings(session.round_number):
            say(*self._screen.gauges(session, position.state, position.leg))
        if position.leg and position.leg != self._leg_shown:
            say(*self._screen.leg(position.leg), *self._screen.arrival(session), *self._screen.offers(session))
            self._declared_shown = []
        self._leg_shown = position.leg
        declared = self._screen.declared(session)
        say(*(line for line in declared if line not in self._declared_shown))
        self._declared_shown = declared
        if position.ending:
            say(self._screen.ending(position.ending, position.last_round))

    def _save(self) -> None:
        if self._save_to and (note := self._save_to.write(self._session, self._kit)):
            warn(note)
