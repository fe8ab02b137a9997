"""The protocol behind which a rule set lives."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from kitgen.chase.game import QuickGame
from kitgen.engine.protocols import Chase
from kitgen.pieces.words import Words
from kitgen.rules.chase import Leg
from kitgen.rules.effect_words import Units
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Kit, Playtest, Rulebook, T, V
from kitgen.rules.obstacle import Obstacle, RoadName, TravelName
from kitgen.rules.person import Person
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import SideName

if TYPE_CHECKING:  # A build starts its playtest before it needs these.
    from kitgen.pieces.blocks import Block, Table
    from kitgen.pieces.briefing_blocks import Standing
    from kitgen.pieces.faces import Card, Deck, Document, Sheet


class Option(NamedTuple):
    """A change to the rules, off until `--with` names it."""

    name: str
    summary: str
    convoy: bool = False
    """It allows several vehicles a side, and naming several turns it on."""
    deals: TravelName | None = None
    """It needs a second deck, of obstacles for this kind of travel."""
    on_foot: bool = True
    """It makes sense in a foot chase."""
    getaway: bool = False
    """It needs a short route on foot, with cards of its own."""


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

    def vehicle_note(self, name: str) -> str:
        """A vehicle's key figures on one line."""

    def fork_advice(self, ways: Sequence[Leg]) -> list[str]:
        """For each branch of one fork, when the side that the GM runs takes it: ``always``, ``when Far``."""

    def favours(self, leg: Leg) -> str:
        """The side whose vehicle this road suits, or nothing."""

    def vehicle_card(self, name: str) -> Card: ...

    def vehicle_record(self, name: str) -> dict[str, Any]:
        """A vehicle's stats and starting condition, for a virtual tabletop."""


class Pieces(CommonPieces, Protocol):
    """What one system prints for a kit at the full level."""

    def dashboards(self) -> tuple[Sheet, ...]:
        """A mat for each vehicle or runner that starts the chase, with the sums done for its own people."""

    def standing(self, vehicle_id: str) -> Standing:
        """What one of tonight's vehicles rolls as the chase opens, and the state that it is in."""

    def opening_note(self) -> Words:
        """Where the markers start."""

    def driving_rules(self) -> Sequence[Words | Table]:
        """How to run the GM's side as the playtest did, in a few short paragraphs."""

    def policy_note(self) -> str:
        """How the playtest's drivers chose and what it assumed of them, in a sentence or two."""

    def advice(self, playtest: Playtest) -> list[Words]:
        """What the GM should watch for under these rules, most pressing first."""


class System(Protocol[V, T]):
    key: str
    title: str
    default_district: str
    sides: Mapping[SideName, str]
    """What the game calls each side."""
    round_word: str
    """What the game calls a round, in lower case."""
    distance_unit: Literal["metres", "yards"]
    options: Sequence[Option]
    extra_pieces: Sequence[str]
    """Every name that `Pieces.extra_decks` can give."""
    vehicle_model: type[V]
    tables_model: type[T]
    kit_model: type[Kit[V, T]]

    def table_faults(self, rules: T) -> Iterable[Fault]: ...

    def vehicle_faults(self, vehicle: V, rules: T) -> Iterable[Fault]: ...

    def runners(self, rules: T) -> Sequence[V]:
        """Who can take part in a foot chase. Empty if the system has none."""

    def runner_for(self, person: Person, rules: T) -> V:
        """A named person as an entrant in a foot chase. A system that has none raises `UsageError`."""

    def candidates(self, rulebook: Rulebook[V, T], side: SideName) -> Sequence[V]:
        """The vehicles that the seed may pick for a side: those that use the options in force."""

    def units(self, rules: T) -> Units | None:
        """Its words for what twists and jobs do, if these rules have them."""

    def weapon_names(self, rules: T) -> Iterable[str]:
        """What a person may carry."""

    def room(self, vehicle: V, rules: T) -> int:
        """How many passengers it takes."""

    def wrecked_at(self, vehicle: V, rules: T) -> int:
        """How much damage wrecks it."""

    def damage_from(self, key: str, figure: int, vehicle: V, rules: T) -> int:
        """What a vehicle has lost, from a chase file's `hull` or `wounds`. Raises `UsageError` if that cannot be."""

    def starts(self, rules: T) -> Sequence[str]:
        """The opening bands or Leads that a GM may fairly pick, the usual one first."""

    def start_named(self, typed: str, rules: T) -> str:
        """The opening band or Lead that a GM means, as a kit stores it. Raises `UsageError` if the rules bar it."""

    def quick(self, rulebook: Rulebook[V, T], tables: QuickTables) -> QuickGame: ...

    def chase(self, kit: Kit[V, T]) -> Chase[Any]:
        """Under the full rules. `kitgen.systems.levels.chase_of` serves every level."""

    def pieces(self, kit: Kit[V, T]) -> Pieces: ...

    def reference(self, rulebook: Rulebook[V, T]) -> Document: ...

    def booklet(self, rulebook: Rulebook[V, T]) -> Document: ...


AnySystem = System[Any, Any]
