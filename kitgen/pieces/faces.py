"""Whole pieces: cards, decks, sheets and documents."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from kitgen.pieces.blocks import Accent, Block
from kitgen.pieces.drawing import Illustration
from kitgen.pieces.insets import BookArt
from kitgen.pieces.words import Words

CardKind = Literal[
    "obstacle", "vehicle", "runner", "blank", "manoeuvre", "weapon", "response", "seat", "person", "stretch", "portrait"
]
"""Each has a design in every look, under `layouts/looks/`. The last two are a quick kit's obstacles and vehicles."""
OBSTACLE_KINDS = ("obstacle", "stretch")


class Back(Struct, frozen=True):
    title: str
    caption: str
    icon: str
    accent: Accent
    number: str = ""
    sign: str = ""
    """What can be told of the card before it is turned over."""
    art: Illustration | None = None


class Card(Struct, frozen=True):
    """A poker card. An empty title is a space to write in. A user's picture takes the place of the art or the icon."""

    title: str
    kicker: Words
    accent: Accent
    icon: str
    blocks: tuple[Block, ...]
    back: Back
    footer: tuple[Words, ...] = ()
    number: str = ""
    picture: bytes | None = None
    kind: CardKind = "obstacle"
    art: Illustration | None = None
    subtitle: str = ""
    suit: str = ""
    """The icon of the family that it belongs to. It goes beside the title, and the card's own goes on the art."""
    rank: int = 0
    """How many warning signs stand beside the title."""
    tag: str = ""
    """A few words on a corner of the art. The plain look has the footer in its place."""
    side: Literal["pursuer", "quarry"] | None = None
    """Whose it is tonight."""


class Deck(Struct, frozen=True):
    """Cards that start on a fresh page. Copies of `blank` fill the last page."""

    title: str
    cards: tuple[Card, ...]
    blank: Card | None = None
    spares: tuple[Card, ...] = ()
    """As many of these are printed as the last page has room for."""


class Sheet(Struct, frozen=True):
    """A full page of blocks under a heading."""

    title: str
    kicker: str
    blocks: tuple[Block, ...]
    accent: Accent = "rules"
    landscape: bool = False
    art: Illustration | None = None
    """At the right of the masthead, in place of the look's ornament."""
    picture: bytes | None = None
    """A user's own, which takes the art's place."""
    shorter: tuple[tuple[Block, ...], ...] = ()
    """Beside a map, the first of these that fits takes the place of `blocks` that do not."""


class JobSheet(Struct, frozen=True):
    """A page under a banner. Its sections run on to another if they must."""

    title: str
    kicker: str
    stamp: str
    art: Illustration
    sections: tuple[tuple[Block, ...], ...]
    sizes: tuple[float, ...] = ()
    """Of its type, largest first, if not a sheet's usual ones."""


class Footer(Struct, frozen=True):
    left: str
    right: str


class Document(Struct, frozen=True):
    """Running text: a template under `content/`, and the values that it prints."""

    title: str
    template: str
    context: Mapping[str, object]
    art: BookArt | None = None
