"""The blocks of the job sheet, the board and a card's figures. In every pair the pursuer is first."""

from typing import Literal

from msgspec import Struct

from kitgen.pieces.blocks import Block
from kitgen.pieces.drawing import Illustration
from kitgen.pieces.words import Accent, Words


class ReadAloud(Block, frozen=True):
    """A passage in large type. The `aside` below it is for the GM alone."""

    label: str
    words: str
    aside: Words = ""


class Beat(Struct, frozen=True):
    kind: Literal["end", "place", "obstacle"]
    mark: str
    """An obstacle's number, or else an icon."""
    title: str
    words: Words


class Beats(Block, frozen=True):
    """Stops along a road, in order."""

    beats: tuple[Beat, ...]


class Branch(Struct, frozen=True):
    road: str
    """Its class, which is drawn as on the map."""
    words: Words
    left: str = ""
    """How far it is to an exit."""
    details: tuple[Words, ...] = ()


class Fork(Block, frozen=True):
    """With no `place`, its branches are a map's key."""

    place: str
    icon: str
    branches: tuple[Branch, ...]
    on_foot: bool = False


class FigureRow(Struct, frozen=True):
    label: str
    words: Words
    figures: tuple[str, ...]
    small_print: tuple[str, ...]
    lit: bool = False


class FigureTable(Block, frozen=True):
    """A card's ways through, each with a finished figure for both drivers, or one modifier for either."""

    caption: Words
    drivers: tuple[str, ...]
    rows: tuple[FigureRow, ...]


class Feature(Block, frozen=True):
    """A name or a verdict in large type, over its words."""

    title: str
    words: Words
    art: Illustration | None = None
    picture: bytes | None = None
    """A face or a side view to stand beside them, drawn or a user's."""
    side: Accent | None = None
    """With one, it is that side's vehicle or runner."""
    height: float = 21
    """Of the picture, in millimetres."""


class Stop(Struct, frozen=True):
    number: str
    title: str
    words: Words
    finale: bool = False


class Itinerary(Block, frozen=True):
    """Each round's card, or its two at a fork."""

    rounds: tuple[tuple[Stop, ...], ...]


class Point(Struct, frozen=True):
    title: str
    words: Words
    icon: str = ""
    accent: Accent = "rules"


class RoundSteps(Block, frozen=True):
    """Numbered, side by side."""

    steps: tuple[Point, ...]


class Throws(Block, frozen=True):
    """Each blind move beside its hand."""

    throws: tuple[Point, ...]


class Notes(Block, frozen=True):
    """Short paragraphs side by side on a tinted strip."""

    notes: tuple[Point, ...]


class ForkSign(Struct, frozen=True):
    """A plate on the map, beside one branch of a fork."""

    number: int
    title: str
    facts: str
    sign: str
