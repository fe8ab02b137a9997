"""What is wrong with a file, and where."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kitgen.library.limits import MOST_ENTRIES
from kitgen.pieces.words import joined
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import did_you_mean

MOST_COMPARED = 60_000
"""Names searched for suggestions in one run. Searching is slow, and a few examples make the point."""
MOST_LINES_LISTED = 8
FIGURE = re.compile(r"[-+]?[0-9][0-9,.]*")
QUOTED = re.compile(r"(?<!\w)'.*'(?!\w)")


class Spot(NamedTuple):
    """A line of a file. A spreadsheet adds its row, and its column as a letter with the heading."""

    file: str
    line: int = 0
    sheet: str = ""
    row: int = 0
    column: str = ""

    def __str__(self) -> str:
        cell = [f"sheet '{self.sheet}'"] if self.sheet else []
        if self.row:
            cell.append(f"row {self.row}")
        if self.column:
            cell.append(f"column {self.column}")
        return self.file + (f":{self.line}" if self.line else "") + (f": {', '.join(cell)}" if cell else "")


class Problem(NamedTuple):
    """Reads ``file:line: what is wrong; how to mend it``. A warning stops nothing."""

    spot: Spot
    message: str
    warning: bool = False

    def __str__(self) -> str:
        message = re.sub(r"(?<!\w)'([^']{60})[^']{20,}'", r"'\1…'", self.message)
        text = f"{self.spot}: {'warning: ' if self.warning else ''}{message}"
        # A problem quotes the file, which must not be able to steer a terminal.
        return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


class ContentError(KitgenError):
    """Every problem that one run found, warnings included."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(spot: Spot, message: str) -> ContentError:
    """A problem after which nothing more can be read from a file."""
    return ContentError([Problem(spot, message)])


def too_many_entries(spot: Spot) -> ContentError:
    return refusal(spot, f"the file is over the limit of {MOST_ENTRIES:,} entries; split it")


class Problems:
    """Gathers problems, and gives them back in the order of their files and lines."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._order: dict[tuple[str, str], int] = {}
        self._suggested: dict[tuple[str, str], str] = {}
        self._compared = 0
        self._closed: set[Spot] = set()

    def reading(self, spot: Spot) -> None:
        self._order.setdefault((spot.file, spot.sheet), len(self._order))

    def add(self, spot: Spot, message: str, warning: bool = False) -> None:
        self.reading(spot)
        if spot not in self._closed:
            self._found[Problem(spot, message, warning)] = None

    def add_last(self, spot: Spot, message: str) -> None:
        """A problem that explains whatever else would be found at its spot."""
        self.add(spot, message)
        self._closed.add(spot)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(*problem)

    def absorb(self, other: "Problems") -> None:
        self.extend(other._found)

    def nearest(self, typed: str, known: list[str], otherwise: str) -> str:
        """A "did you mean" from a list of names that may be very long, or else the advice `otherwise`."""
        if (typed, otherwise) not in self._suggested and self._compared < MOST_COMPARED:
            self._compared += len(known)
            self._suggested[typed, otherwise] = did_you_mean(typed, known) or otherwise
        return self._suggested.get((typed, otherwise), otherwise)

    def settle(self) -> tuple[Problem, ...]:
        """The warnings. Raises `ContentError` if there is anything worse."""
        found = sorted(self._found, key=lambda each: (self._order[each.spot.file, each.spot.sheet], each.spot.line))
        if not all(problem.warning for problem in found):
            raise ContentError(_one_for_each_cause(found))
        return tuple(_one_for_each_cause(found))


def _one_for_each_cause(problems: list[Problem]) -> list[Problem]:
    """A problem that recurs down a column or through a file is given once, with the other lines that have it."""
    by_cause: dict[tuple[Spot, str, str], list[Problem]] = {}
    for problem in problems:
        cause, _, advice = problem.message.rpartition("; ")
        if problem.spot.column or (problem.warning and cause.startswith("'")):
            cause = FIGURE.sub("", QUOTED.sub("", cause))
        elif problem.warning:
            cause = FIGURE.sub("", cause)
        place = problem.spot._replace(line=0, row=0)
        by_cause.setdefault((place, cause, advice), []).append(problem)
    return [_with_other_lines(*alike) for alike in by_cause.values()]


def _with_other_lines(first: Problem, *others: Problem) -> Problem:
    numbers = list(dict.fromkeys(other.spot.row or other.spot.line for other in others if other.spot != first.spot))
    if not numbers:
        return first
    listed = [str(number) for number in numbers[:MOST_LINES_LISTED]]
    if len(numbers) > MOST_LINES_LISTED:
        listed.append(f"{len(numbers) - MOST_LINES_LISTED:,} more")
    unit = ("row" if first.spot.row else "line") + ("s" if len(numbers) > 1 else "")
    return first._replace(message=f"{first.message} (also {unit} {joined(listed)})")
