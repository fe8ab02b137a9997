"""What a kit prints at any level."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from kitgen.levels import quick_game
from kitgen.pieces.blocks import Block
from kitgen.pieces.faces import Card, Deck, Footer, Sheet
from kitgen.rules.cast import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import Obstacle, RoadName
from kitgen.systems import system_of


class CommonPieces(Protocol):
    """What a kit prints at any level."""

    def vehicles(self) -> Deck: ...

    def obstacle_rules(self, obstacle: Obstacle) -> tuple[Block, ...]:
        """An obstacle card below its read-aloud text: the two ways, the traits and the passenger's job."""

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        """The system's own cards, by piece name."""

    def tracker(self) -> tuple[Sheet, ...]: ...

    def road_note(self, road: RoadName) -> str:
        """What a road class means in play, in a few words for the map's key."""

    def conditions_note(self) -> str:
        """What tonight's conditions do in play, as a sentence."""

    def fork_advice(self, ways: Sequence[Leg]) -> list[str]:
        """For each branch of one fork, when the side that the GM runs takes it: ``always``, ``when Far``."""

    def favours(self, leg: Leg) -> str:
        """The side whose vehicle this road suits, or nothing."""

    def vehicle_card(self, name: str) -> Card: ...


def vehicle_note(kit: AnyKit, name: str) -> str:
    """Returns a vehicle's key figures on one line."""
    figures = quick_game(kit).stat_line(kit.vehicle(name)).figures
    return " · ".join(f"{label} {figure}" for figure, label in figures)


def footer(kit: AnyKit) -> Footer:
    return Footer(f"{kit.district_name} · seed {kit.seed}", system_of(kit).title)
