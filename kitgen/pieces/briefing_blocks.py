"""The blocks of the job sheet, and the forks beside a map."""

from typing import Literal

from msgspec import Struct

from kitgen.pieces.blocks import Block
from kitgen.pieces.drawing import Illustration
from kitgen.pieces.words import Accent, Words


class Standing(Struct, frozen=True):
    """How a vehicle or a runner starts the chase."""

    figure: Words
    """What it rolls, with the sums done."""
    caption: str
    """What the figure is."""
    state: str
    """Its damage and its other figures, in a sentence or two."""


class ReadAloud(Block, frozen=True):
    """A passage in large type. The `aside` below it is for the GM alone."""

    label: str
    words: str
    aside: Words = ""


class Contender(Block, frozen=True):
    """One vehicle or runner: its picture, its people and what it rolls."""

    name: str
    people: Words
    standing: Standing
    accent: Accent
    art: Illustration | None = None
    picture: bytes | None = None


class Share(Struct, frozen=True):
    label: str
    percent: int
    accent: Accent
    light: bool = False


class Odds(Block, frozen=True):
    """One big figure and its words, beside a bar that the shares divide."""

    figure: str
    words: Words
    shares: tuple[Share, ...]


class Beat(Struct, frozen=True):
    kind: Literal["end", "place", "obstacle"]
    mark: str
    """An obstacle's number, or else an icon."""
    title: str
    words: Words


class Beats(Block, frozen=True):
    """Stops along a road, in order."""

    beats: tuple[Beat, ...]


class Docket(Block, frozen=True):
    """A tinted strip of notes side by side, each as (icon, words)."""

    title: str
    notes: tuple[tuple[str, Words], ...]


class Branch(Struct, frozen=True):
    road: str
    """Its class, which is drawn as on the map."""
    words: Words
    left: str
    """How far it is to an exit."""
    details: tuple[Words, ...] = ()


class Fork(Block, frozen=True):
    place: str
    icon: str
    branches: tuple[Branch, ...]
    on_foot: bool = False
