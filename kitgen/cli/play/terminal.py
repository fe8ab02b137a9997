"""The loop at the terminal: show what is new, ask one question, take the answer, and save."""

import sys
from getpass import getpass

from kitgen.cli.play.screen import Screen
from kitgen.cli.play.typed import take_line
from kitgen.cli.report import say, warn
from kitgen.engine.decisions import Decision
from kitgen.engine.session import Session
from kitgen.jobs.play import SaveFile
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit

QUIT = ("q", "quit")
UNDO = ("u", "undo")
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
        self._leg_shown = False
        """Whether the road and the card of the round in play are on the screen."""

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
        if typed.lower() in UNDO:
            self._undo()
        elif typed.lower() in HELP:
            say(*self._screen.help(session))
        elif typed.lower() in QUIT or pending is None:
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

    def _undo(self) -> None:
        if not self._session.can_undo:
            say("There is nothing to undo.")
            return
        self._session = self._session.undo()
        self._save()
        say("Undone.")
        position = self._session.position
        if len(position.rounds) < self._rounds_shown:
            say(*self._screen.gauges(self._session, position.state))
        if len(position.rounds) < self._rounds_shown or position.leg is None:
            self._rounds_shown = len(position.rounds)
            self._leg_shown = False
            self._show_news()

    def _show_news(self) -> None:
        session = self._session
        position = session.position
        for played in position.rounds[self._rounds_shown :]:
            if not self._leg_shown:
                say(*self._screen.leg(played.leg))
            say(*self._screen.result(session, played))
            self._leg_shown = False
        self._rounds_shown = len(position.rounds)
        if position.leg and not self._leg_shown:
            say(*self._screen.leg(position.leg), *self._screen.offers(session))
            self._leg_shown = True
        if position.ending:
            say(self._screen.ending(position.ending, len(position.rounds)))

    def _save(self) -> None:
        if self._save_to and (note := self._save_to.write(self._session, self._kit)):
            warn(note)
