"""The pictures and diagrams that are set into a document's running text."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct, field

from kitgen.pieces.drawing import Illustration

if TYPE_CHECKING:
    from kitgen.pieces.faces import Card


class Rivals(Struct, frozen=True):
    """Side views of the two who are chasing each other through the book."""

    pursuer: Illustration
    quarry: Illustration


class Topic(Struct, frozen=True):
    """One labelled part of a diagram."""

    title: str
    note: str = ""
    icon: str = ""
    colour: str = "rules"


class Masthead(Struct, frozen=True):
    """The band behind a sheet's title."""


class Poster(Struct, frozen=True):
    """A cover's picture."""

    scene: Illustration
    rivals: Rivals | None = None


class Opener(Struct, frozen=True):
    """The band and the strip of art behind a chapter's title."""

    number: int
    scene: Illustration


class Gaps(Struct, frozen=True):
    """The rivals at each distance in turn, from side by side to out of sight."""

    rivals: Rivals
    gaps: tuple[Topic, ...]


class GapStrip(Struct, frozen=True):
    """Where one round has left the marker. `before` and `after` count along the stops, from 0."""

    rivals: Rivals
    stops: tuple[str, ...]
    before: int
    after: int


class Flow(Struct, frozen=True):
    steps: tuple[Topic, ...]


class Cycle(Struct, frozen=True):
    """Each style beats the next, and the last beats the first."""

    styles: tuple[Topic, ...]
    prizes: tuple[str, ...]


class Seats(Struct, frozen=True):
    """Up to four, round a car seen from above."""

    car: Illustration
    seats: tuple[Topic, ...]


class Callout(Struct, frozen=True):
    """A label, and the point that it is about, as shares of the picture's width and height from its top left."""

    topic: Topic
    across: float
    down: float


class Labelled(Struct, frozen=True):
    """A picture with numbered points, over their key."""

    picture: Illustration
    callouts: tuple[Callout, ...]


class CardGuide(Struct, frozen=True):
    """A card at its true size, with notes on its head and on its blocks, by their place in the card."""

    card: "Card"
    head: Topic
    notes: Mapping[int, Topic]


class Lineup(Struct, frozen=True):
    """One row of named side views."""

    views: tuple[tuple[str, Illustration], ...]
    across: int
    """How many a full row holds."""


LINEUPS_ACROSS = (4, 5)
"""Whichever leaves the last row fuller is used."""

Inset = Masthead | Poster | Opener | Gaps | GapStrip | Flow | Cycle | Seats | Labelled | CardGuide | Lineup


class BookArt(Struct, frozen=True):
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
