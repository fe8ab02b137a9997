"""Blocks for a dashboard: rows of readouts, and a badge for each person."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.pieces.accents import Accent
from kitgen.pieces.words import Words


class Readout(NamedTuple):
    label: str
    figure: str
    note: str = ""
    warning: bool = False
    """The note is bad news."""
    icon: str = ""
    accent: Accent | None = None


@dataclass(frozen=True)
class Readouts:
    """Small instruments side by side, each a figure between its label and a note."""

    readouts: tuple[Readout, ...]


class Tally(NamedTuple):
    """Small boxes to cross off, each with its own mark or none."""

    label: str
    boxes: tuple[str, ...]


class Badge(NamedTuple):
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


@dataclass(frozen=True)
class Badges:
    """The people in a vehicle, side by side. The first is its driver, and stands out."""

    badges: tuple[Badge, ...]
