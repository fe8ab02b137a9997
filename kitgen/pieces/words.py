"""Styled text. There is no markup: a string is always printed as it stands."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Accent = Literal["vehicle", "obstacle", "map", "rules", "pursuer", "quarry", "extra", "pace", "force", "guile"]
"""Names a colour of the theme."""


Style = Literal["plain", "bold", "italic", "heavy", "small", "pips", "icon", "tick"]
TEXT_STYLES = ("plain", "bold", "italic", "heavy", "small")
"""The others are drawn."""


class Run(Struct, frozen=True):
    text: str
    style: Style = "plain"


Words = str | tuple[str | Run, ...]
"""One string, or a tuple of strings and runs: ``(bold("Fumble"), " Lose a band.")``."""

TICK = Run("", "tick")
"""An empty box to tick."""

GLUE = "\N{NO-BREAK SPACE}"

RULING = "†"
"""Marks a rule that is kitgen's answer rather than the source's."""


def bold(text: str) -> Run:
    return Run(text, "bold")


def italic(text: str) -> Run:
    return Run(text, "italic")


def heavy(text: str) -> Run:
    """In the face of headings."""
    return Run(text, "heavy")


def small(text: str) -> Run:
    """A unit or suffix beside a big number."""
    return Run(text, "small")


def pips(count: int) -> Run:
    """A row of warning signs."""
    return Run(str(count), "pips")


def icon(slug: str) -> Run:
    """A Material Design icon, set in the line."""
    return Run(slug, "icon")


def runs(words: Words) -> list[Run]:
    parts = (words,) if isinstance(words, str) else words
    return [Run(part) if isinstance(part, str) else part for part in parts]


def split_lines(words: Words) -> list[Words]:
    """Returns the words between one line break and the next."""
    lines: list[list[Run]] = [[]]
    for run in runs(words):
        first, *rest = run.text.split("\n")
        lines[-1].append(Run(first, run.style))
        lines += [[Run(text, run.style)] for text in rest]
    return [tuple(line) for line in lines]


def plain(words: Words) -> str:
    """The text without its styles and drawings."""
    return "".join(run.text for run in runs(words) if run.style in TEXT_STYLES).strip()


def run_on(parts: Iterable[Words], between: str = " ") -> Words:
    """One after another, leaving out any that has no text."""
    spaced = [run for part in parts if plain(part) for run in (Run(between), *runs(part))]
    return tuple(spaced[1:])


def unmarked(words: Words) -> Words:
    """A system's wording without the marks of rulings, which only the booklet and the reference sheet explain."""
    return tuple(replace(run, text=run.text.replace(RULING, "")) for run in runs(words))


def signed(number: int) -> str:
    """``+2``, ``−1`` or ``±0``, with a real minus sign."""
    return f"+{number}" if number > 0 else f"−{-number}" if number else "±0"


def percent(chance: float) -> str:
    """A chance as a whole percentage, which is 0 or 100 only when it is certain."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def joined(items: Iterable[str], last: str = "and") -> str:
    """``a, b and c``."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def card_numbers(numbers: Sequence[int]) -> str:
    """Such as ``cards 1 and 4``."""
    return f"{'card' if len(numbers) == 1 else 'cards'}{GLUE}{joined(map(str, numbers))}"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(text: str) -> str:
    """Returns the text with a full stop, unless it ends in a mark already."""
    return f"{text}." if text.rstrip("”’")[-1:].isalnum() else text
