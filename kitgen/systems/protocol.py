"""What kitgen asks of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from kitgen.chase.game import Description, QuickGame
from kitgen.engine.course import MapCourse
from kitgen.engine.protocols import Chase
from kitgen.rules.effects import Units
from kitgen.rules.errors import Fault, UsageError
from kitgen.rules.kit import Kit, Rulebook, T, V, kit_model_for
from kitgen.rules.names import fold, suggest
from kitgen.rules.person import Person
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import SideName

if TYPE_CHECKING:  # A quick kit needs none of this.
    from kitgen.chase.figures import Figures


class System(ABC, Generic[V, T]):
    vehicle_model: type[V]
    tables_model: type[T]
    has_full_rules = True

    def __init__(self, key: str, description: Description) -> None:
        self.key = key
        self.world = key
        self.description = description
        self.title = description.title
        self.paperwork = description.paperwork
        self.default_district = description.default_district
        self.sides = description.sides
        self.round_word = description.round_word
        self.distance_unit = description.distance_unit
        self.options = description.options
        self.extra_pieces = description.extra_pieces
        self.kit_model: type[Kit[V, T]] = kit_model_for(self.vehicle_model, self.tables_model)

    @property
    def ratings(self) -> range:
        """What somebody may be rated."""
        return range(1, 201)

    @abstractmethod
    def table_faults(self, rules: T) -> Iterable[Fault]: ...

    @abstractmethod
    def vehicle_faults(self, vehicle: V, rules: T) -> Iterable[Fault]: ...

    def field_labels(self, rules: T) -> Mapping[str, str]:
        """Returns its own words for the keys of a person or a vehicle, where they differ from kitgen's."""
        return {}

    def runners(self, rules: T) -> Sequence[V]:
        """Returns who can take part in a foot chase."""
        return ()

    def runner_for(self, person: Person, rules: T) -> V:
        """Returns a named person as an entrant in a foot chase."""
        raise UsageError(f"{self.title} has no foot chase in its rules; give {person.name} a vehicle")

    def candidates(self, rulebook: Rulebook[V, T], side: SideName) -> Sequence[V]:
        """Returns the vehicles that the seed may pick for a side. The law chases, unless nothing else can run."""
        civilian = [vehicle for vehicle in rulebook.vehicles if not vehicle.has("Sirens")]
        return civilian if side == "quarry" and civilian else rulebook.vehicles

    @abstractmethod
    def units(self, rules: T) -> Units | None:
        """Returns its words for what twists and jobs do, if it has them."""

    @abstractmethod
    def weapon_names(self, rules: T) -> Iterable[str]:
        """Returns what a person may carry."""

    @abstractmethod
    def room(self, vehicle: V, rules: T) -> int:
        """Returns how many passengers it takes."""

    @abstractmethod
    def wrecked_at(self, vehicle: V, rules: T) -> int:
        """Returns how much damage wrecks it."""

    def damage_from(self, key: str, figure: int, vehicle: V, rules: T) -> int:
        """Returns what a vehicle has lost, from a chase file's `hull` or `wounds`, or raises `UsageError`."""
        whole = self.wrecked_at(vehicle, rules)
        if key != "hull":
            raise UsageError(f"{self.title} does not count {key}; write 'hull', with the Hull that is left")
        if not 1 <= figure <= whole:
            raise UsageError(f"{vehicle.name} cannot start with Hull {figure}; give 1 to {whole}")
        return whole - figure

    def vehicle_record(self, vehicle: V, rules: T) -> dict[str, Any]:
        """Returns a vehicle's stats and starting condition, for a virtual tabletop."""
        return vehicle.model_dump(mode="json", exclude={"icon", "picture", "paint"})

    @abstractmethod
    def starts(self, rules: T) -> Sequence[str]:
        """Returns the opening bands or Leads that a GM may fairly pick, the usual one first."""

    def start_named(self, typed: str, rules: T) -> str:
        """Returns the opening gap that a GM means, as a kit stores it, or raises `UsageError`."""
        for start in self.starts(rules):
            if fold(start) == fold(typed):
                return start
        raise UsageError(f"a chase cannot start at '{typed}'; {suggest(typed, self.starts(rules))}")

    @abstractmethod
    def quick(self, rulebook: Rulebook[V, T], tables: QuickTables) -> QuickGame: ...

    def chase(self, kit: Kit[V, T], course: MapCourse | None) -> Chase[Any]:
        """Returns the full rules. `chase_of` serves every level."""
        raise self._only_quick()

    def figures(self, kit: Kit[V, T]) -> "Figures":
        raise self._only_quick()

    def facts(self, rulebook: Rulebook[V, T]) -> dict[str, Any]:
        """Returns what the phrasebook, the reference sheet and the booklet of the full rules may print."""
        raise self._only_quick()

    def _only_quick(self) -> UsageError:
        return UsageError(f"{self.title} has only the quick rules")


AnySystem = System[Any, Any]
