"""Blocks for a dashboard: rows of readouts, a badge for each person, and the rarer rules."""

from msgspec import Struct

from kitgen.pieces.words import Words


class Readout(Struct, frozen=True):
    label: str
    figure: str
    note: str = ""
    warning: bool = False
    """The note is bad news."""


class Readouts(Struct, frozen=True):
    """Small instruments side by side, each a figure between its label and a note."""

    readouts: tuple[Readout, ...]
    choice: bool = False
    """A player picks among them, so each is on a panel."""


class Aside(Struct, frozen=True):
    icon: str
    title: str
    words: Words


class Asides(Struct, frozen=True):
    """Rules that most rounds do not need, side by side in small type."""

    asides: tuple[Aside, ...]


class Tally(Struct, frozen=True):
    """Small boxes to cross off, each with its own mark or none."""

    label: str
    boxes: tuple[str, ...]


class Badge(Struct, frozen=True):
    role: str
    icon: str
    name: str
    """If empty, there is a line to write it on."""
    figure: str
    """If empty, there is a box to write it in."""
    unit: str
    """What the figure is a rating of."""
    lines: tuple[Words, ...] = ()
    tallies: tuple[Tally, ...] = ()


class Badges(Struct, frozen=True):
    """The people in a vehicle, side by side. The first is its driver, and stands out."""

    badges: tuple[Badge, ...]
