"""The blocks of the job sheet, and the forks beside a map."""

from typing import Literal

from msgspec import Struct

from kitgen.pieces.blocks import Block
from kitgen.pieces.words import Words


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
    left: str
    """How far it is to an exit."""
    details: tuple[Words, ...] = ()


class Fork(Block, frozen=True):
    place: str
    icon: str
    branches: tuple[Branch, ...]
    on_foot: bool = False
