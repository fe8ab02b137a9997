"""The pictures and diagrams that are set into a document's running text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kitgen.pieces.illustration import Illustration

if TYPE_CHECKING:
    from kitgen.pieces.faces import Card


class Rivals(NamedTuple):
    """Side views of the two who are chasing each other through the book."""

    pursuer: Illustration
    quarry: Illustration


class Topic(NamedTuple):
    """One labelled part of a diagram."""

    title: str
    note: str = ""
    icon: str = ""
    colour: str = "rules"


@dataclass(frozen=True)
class Masthead:
    """The band behind a sheet's title."""


@dataclass(frozen=True)
class Poster:
    """A cover's picture."""

    scene: Illustration
    rivals: Rivals | None = None


@dataclass(frozen=True)
class Opener:
    """The band and the strip of art behind a chapter's title."""

    number: int
    scene: Illustration


@dataclass(frozen=True)
class Gaps:
    """The rivals at each distance in turn, from side by side to out of sight."""

    rivals: Rivals
    gaps: tuple[Topic, ...]


@dataclass(frozen=True)
class GapStrip:
    """Where one round has left the marker. `before` and `after` count along the stops, from 0."""

    rivals: Rivals
    stops: tuple[str, ...]
    before: int
    after: int


@dataclass(frozen=True)
class Flow:
    steps: tuple[Topic, ...]


@dataclass(frozen=True)
class Cycle:
    """Each style beats the next, and the last beats the first."""

    styles: tuple[Topic, ...]
    prizes: tuple[str, ...]


@dataclass(frozen=True)
class Seats:
    """Up to four, round a car seen from above."""

    car: Illustration
    seats: tuple[Topic, ...]


class Callout(NamedTuple):
    """A label, and the point that it is about, as shares of the picture's width and height from its top left."""

    topic: Topic
    across: float
    down: float


@dataclass(frozen=True)
class Labelled:
    """A picture with numbered points, over their key."""

    picture: Illustration
    callouts: tuple[Callout, ...]


@dataclass(frozen=True)
class CardGuide:
    """A card at its true size, with notes on its head and on its blocks, by their place in the card."""

    card: "Card"
    head: Topic
    notes: Mapping[int, Topic]


@dataclass(frozen=True)
class Lineup:
    """One row of named side views."""

    views: tuple[tuple[str, Illustration], ...]
    across: int
    """How many a full row holds."""


LINEUPS_ACROSS = (4, 5)
"""Whichever leaves the last row fuller is used."""

Inset = Masthead | Poster | Opener | Gaps | GapStrip | Flow | Cycle | Seats | Labelled | CardGuide | Lineup


@dataclass(frozen=True)
class BookArt:
    """All that a booklet shows."""

    cover: Poster
    back_cover: Poster
    strips: tuple[Illustration, ...]
    """For the chapters' openers, in turn."""
    diagrams: Mapping[str, Inset] = field(default_factory=dict)
    """By the name that the template asks for. One that these rules have no use for is left out."""
    vehicles: tuple[tuple[str, Illustration], ...] = ()

    def lineups(self) -> list[Lineup]:
        across = min(LINEUPS_ACROSS, key=lambda count: -len(self.vehicles) % count)
        starts = range(0, len(self.vehicles), across)
        return [Lineup(self.vehicles[start : start + across], across) for start in starts]
