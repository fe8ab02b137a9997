"""What a full kit's pages ask of a game: the figures that only its own rules can work out.

The words around them are in the game's phrasebook.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from kitgen.art.illustrations import SideView
from kitgen.art.views import View
from kitgen.pieces.blocks import Block, Box, Boxes, Marker
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.page_blocks import FigureRow
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import Words, bold, run_on, sentence
from kitgen.rules.cast import Cast, Leg
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import Person
from kitgen.rules.values import SideName


class Aboard(NamedTuple):
    """A driver or a passenger."""

    person: Person | None
    """None for a driver whom nobody has named."""
    seat: str | None
    rating: str
    """What they roll in their seat."""
    lines: tuple[Words, ...] = ()
    tallies: tuple[Boxes, ...] = ()


class Instruments(NamedTuple):
    """A dashboard's figures: two columns, and what runs across under them."""

    left: tuple[Block, ...]
    right: tuple[Block, ...]
    below: tuple[Block, ...] = ()


class Figures(Protocol):
    say: Phrasebook
    cast: Cast[Any]

    @property
    def afoot(self) -> "Figures | None":
        """The getaway's, if the quarry may leave its vehicle."""

    def vehicle_card(self, name: str, vehicle_id: str = "") -> Card:
        """With an id, it is that one of tonight's vehicles, with its driver and its damage."""

    def side_view(self, vehicle_id: str) -> SideView: ...

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        """The game's own cards, by piece name. Any under `seats` follow the seat cards."""

    def extra_sheets(self, view: View) -> tuple[Sheet, ...]:
        """Boards that the tracker has no room for."""

    def ways(self, obstacle: Obstacle) -> tuple[FigureRow, ...]:
        """The bold and the careful way through, or the only one."""

    def instruments(self, vehicle_id: str) -> Instruments: ...

    def people(self, vehicle_id: str) -> list[Aboard]:
        """The driver, and then each passenger."""

    def standing(self, vehicle_id: str) -> Words:
        """What one of tonight's vehicles rolls as the chase opens, and the state that it is in."""

    def fork_picks(self, ways: Sequence[Leg], side: SideName) -> list[int]:
        """For each gap, nearest first, the branch that this side's simulated driver takes."""

    def favours(self, leg: Leg) -> str:
        """The side whose vehicle this road suits, or nothing."""

    def advice(self) -> list[Words]:
        """What the GM should watch for in this match, most pressing first."""


def vehicle_marker(label: str, art: SideView, side: SideName) -> Marker:
    icon = art.ride.icon or ("run-fast" if art.ride.on_foot else "car-side")
    return Marker(label, icon, side, solid=side == "pursuer", art=art.in_colours_of(side))


def way_row(name: str, words: str, outcome: str, figure: str, unit: str, lit: bool) -> FigureRow:
    """Returns one way through a card, with the one modifier that any driver takes."""
    return FigureRow(name, run_on(((bold(sentence(words)),), outcome)), (figure,), (unit,), lit)


def tally(label: str, marks: Iterable[object]) -> Boxes:
    """Returns a person's small boxes."""
    return Boxes(tuple(Box(str(mark)) for mark in marks), 3.2, label)
