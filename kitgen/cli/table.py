"""A chase at the terminal. To undo, it plays again from the same dice with the last answer forgotten."""

import shutil
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

import typer

from kitgen.cli.report import say
from kitgen.compose.decks import obstacle_card
from kitgen.compose.map_notes import place_title
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import joined, plain
from kitgen.playtest.walk import Course, Onlooker, walk
from kitgen.rules.chase import Ending, Gauge, Leg, Report
from kitgen.rules.dice import Dice, read_faces, stream
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import find
from kitgen.systems import get_system

Answer = TypeVar("Answer")
ENDINGS: dict[Ending, str] = {
    "caught": "The {quarry} is caught.",
    "run_down": "The {quarry} is run down at the exit.",
    "quarry_wrecked": "The {quarry} can go no farther, and is caught.",
    "pursuer_wrecked": "The {pursuer} can go no farther, and the {quarry} is away.",
    "lost": "The {quarry} is gone.",
    "got_away": "The {quarry} reaches the exit, and gets away.",
}


class Undo(Exception):  # noqa: N818
    pass


class Quit(Exception):  # noqa: N818
    pass


def gauge_lines(gauges: Sequence[Gauge]) -> list[str]:
    width = max(len(gauge.label) for gauge in gauges)
    return [
        f"  {gauge.label:<{width}}  "
        + " ".join(
            typer.style(f"[{space}]", bold=True, reverse=True) if at == gauge.at else space
            for at, space in enumerate(gauge.spaces)
        )
        + (f"  ({gauge.note})" if gauge.note else "")
        for gauge in gauges
    ]


class AskedDice(Dice):
    """Takes each test's result from the table. It rolls regardless, so that Enter always has a result to accept."""

    def __init__(self, random: Random, table: "Table") -> None:
        super().__init__(random)
        self.table = table

    def percentile(self, edge: int, purpose: str) -> tuple[int, int | None]:
        rolled, keep = super().percentile(edge, purpose), {1: ", keeping the lower", 0: "", -1: ", keeping the higher"}
        prompt = f"{purpose}{keep[edge]}: d100 [roll for me]"
        return self.table.prompt(prompt, lambda typed: (read_faces(typed, 100, 1)[0], None) if typed else rolled)

    def pool(self, number: int, purpose: str) -> list[int]:
        rolled = super().pool(number, purpose)
        prompt = f"{purpose}: {number} d10 [roll for me]"
        return self.table.prompt(prompt, lambda typed: read_faces(typed, 10, number) if typed else rolled)


class Table(Onlooker):
    def __init__(self, kit: AnyKit, seed: str, own_dice: bool) -> None:
        self.kit, self.seed, self.own_dice = kit, seed, own_dice
        self.system = get_system(kit.system)
        self.chase, self.pieces = self.system.chase(kit), self.system.pieces(kit)
        self.answers: list[str] = []
        self.asked = 0
        self.unshown: list[str] = []

    def run(self) -> None:
        kit, course = self.kit, Course(self.kit)
        say(
            typer.style(place_title(kit), bold=True),
            f"{joined(kit.pursuers)} against {joined((kit.quarry, *kit.escorts))}.",
        )
        say(f"Tonight: {kit.conditions.name}. {self.pieces.conditions_note()}")
        say("Enter takes the [default]. Type a number or a word, u to undo, or q to quit.")
        with suppress(Quit):
            while True:
                with suppress(Undo):
                    self._play(course)
                    return
                self.answers = self.answers[:-1]
                say("Undone.")

    def _play(self, course: Course) -> None:
        self.asked, random = 0, stream(self.seed, "play")
        dice = AskedDice(random, self) if self.own_dice else Dice(random)
        run = walk(self.chase, course, random.choice(course.plans), dice, self.ask, self)
        ending = ENDINGS[run.ending].format_map(self.system.sides)  # type: ignore[arg-type]
        self.unshown.append(typer.style(f"Round {len(run.legs)}: {ending}", bold=True))
        self.prompt("Enter to finish, or u to undo", str)

    def prompt(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """The remembered answer while replaying, and otherwise a new one."""
        self.asked += 1
        unshown, self.unshown = self.unshown, []
        if self.asked <= len(self.answers):
            return read(self.answers[self.asked - 1])
        say(*unshown)
        while True:
            try:
                typed = input(f"{question}: ").strip()
            except EOFError:
                typed = "q"
            if typed.lower() in ("u", "undo", "q", "quit"):
                raise Undo if typed[0] in "uU" else Quit
            try:
                answer = read(typed)
            except UsageError as error:
                say(f"  {error}")
            else:
                self.answers.append(typed)
                return answer

    def ask(self, question: str, answers: Sequence[str], pick: str) -> str:
        figures = all(answer.lstrip("-").isdigit() for answer in answers)
        keyed = {answer if figures else str(number): answer for number, answer in enumerate(answers, 1)}

        def read(typed: str) -> str:
            begun = [answer for answer in answers if answer.lower().startswith(typed.lower())]
            if not typed or typed in keyed:
                return keyed.get(typed, pick)
            return begun[0] if len(begun) == 1 else find(typed, answers, "answer")

        menu = [f"{answers[0]} to {answers[-1]}"] if figures else [f"{key}) {answer}" for key, answer in keyed.items()]
        line = "  ".join([question, *menu, f"[{pick}]"])
        if len(line) > shutil.get_terminal_size().columns - 6:
            line = "\n".join([question, *(f"  {entry}" for entry in menu), f"[{pick}]"])
        return self.prompt(line, read)

    def _wrapped(self, text: str) -> list[str]:
        return textwrap.wrap(
            text, shutil.get_terminal_size().columns - 1, initial_indent="  ", subsequent_indent="    "
        )

    def opening(self, state: Any) -> None:
        self.unshown = ["", *gauge_lines(self.chase.gauges(state)), ""]

    def before_round(self, leg: Leg) -> None:
        self.unshown = self.unshown or [""]
        self.unshown.append(typer.style(f"Round {leg.number}: {leg.label}", bold=True))
        if leg.obstacle:
            card = obstacle_card(leg.obstacle, self.kit, self.pieces)
            self.unshown.append(
                typer.style(f"  Card {card.number}: {card.title} ({leg.obstacle.severity})", fg="yellow")
            )
            for block in card.blocks:
                for line in lines_of(block):
                    self.unshown += self._wrapped(plain(line))

    def after_round(self, state: Any, report: Report) -> None:
        working = [line for sentence in report.working for line in self._wrapped(sentence)]
        self.unshown += [*working, "", *gauge_lines(self.chase.gauges(state)), ""]
