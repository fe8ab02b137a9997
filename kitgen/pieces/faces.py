"""Whole pieces: cards, decks, sheets and documents."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.pieces.blocks import Accent, Block
from kitgen.pieces.words import Words


@dataclass(frozen=True)
class Back:
    title: str
    caption: str
    icon: str
    accent: Accent
    number: str = ""


@dataclass(frozen=True)
class Card:
    """A poker card. An empty title is a line to write on. A picture takes the icon's place."""

    title: str
    kicker: Words
    accent: Accent
    icon: str
    blocks: tuple[Block, ...]
    back: Back
    footer: tuple[Words, ...] = ()
    number: str = ""
    picture: bytes | None = None


@dataclass(frozen=True)
class Deck:
    """Cards that start on a fresh page. Copies of `blank` fill the last page."""

    title: str
    cards: tuple[Card, ...]
    blank: Card | None = None


@dataclass(frozen=True)
class Sheet:
    """A full page of blocks under a heading."""

    title: str
    kicker: str
    blocks: tuple[Block, ...]
    accent: Accent = "rules"
    landscape: bool = False


@dataclass(frozen=True)
class Footer:
    left: str
    right: str


@dataclass(frozen=True)
class Document:
    """Running text: a template under `content/`, and the values that it prints."""

    title: str
    template: str
    context: Mapping[str, object]
