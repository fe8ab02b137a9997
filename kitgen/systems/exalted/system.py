"""Exalted Modern's Crunchy Drama Drive, behind the System protocol."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from kitgen.engine.protocols import Chase
from kitgen.rules.errors import Fault, UsageError
from kitgen.rules.kit import Kit, Rulebook, kit_model_for
from kitgen.rules.person import Person
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import SideName, tidy
from kitgen.systems.exalted.options import OPTIONS
from kitgen.systems.exalted.phrases import ExaltedUnits
from kitgen.systems.exalted.quick import ExaltedQuick
from kitgen.systems.exalted.rules import faults
from kitgen.systems.exalted.rules.riders import seats_in
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats
from kitgen.systems.protocol import Option, Pieces, System

if TYPE_CHECKING:
    from kitgen.pieces.faces import Document


class Exalted:
    key = "exalted"
    title = "Exalted Modern"
    default_district = "city-centre"
    sides: Mapping[SideName, str] = SIDES
    round_word = "turn"
    distance_unit: Literal["metres", "yards"] = "yards"
    options: Sequence[Option] = OPTIONS
    extra_pieces: Sequence[str] = ("seats", "manoeuvres")
    vehicle_model = ExaltedVehicle
    tables_model = ExaltedTables
    kit_model = kit_model_for(ExaltedVehicle, ExaltedTables)

    def table_faults(self, rules: ExaltedTables) -> Iterable[Fault]:
        return faults.table_faults(rules)

    def vehicle_faults(self, vehicle: ExaltedVehicle, rules: ExaltedTables) -> Iterable[Fault]:
        return faults.vehicle_faults(vehicle, rules)

    def runners(self, rules: ExaltedTables) -> Sequence[ExaltedVehicle]:
        return ()

    def runner_for(self, person: Person, rules: ExaltedTables) -> ExaltedVehicle:
        raise UsageError(f"{self.title} has no foot chase in its rules; give {person.name} a vehicle")

    def candidates(self, rulebook: Rulebook[ExaltedVehicle, ExaltedTables], side: SideName) -> Sequence[ExaltedVehicle]:
        """The law does the chasing, unless nothing else is left to run."""
        civilian = [vehicle for vehicle in rulebook.vehicles if not vehicle.has("Sirens")]
        return civilian if side == "quarry" and civilian else rulebook.vehicles

    def units(self, rules: ExaltedTables) -> ExaltedUnits | None:
        return ExaltedUnits(rules.units, rules.dice.passenger) if rules.units else None

    def weapon_names(self, rules: ExaltedTables) -> Iterable[str]:
        return rules.guns or ()

    def room(self, vehicle: ExaltedVehicle, rules: ExaltedTables) -> int:
        return seats_in(vehicle, rules) - 1

    def wrecked_at(self, vehicle: ExaltedVehicle, rules: ExaltedTables) -> int:
        return VehicleStats(vehicle, rules).wrecked_at

    def damage_from(self, key: str, figure: int, vehicle: ExaltedVehicle, rules: ExaltedTables) -> int:
        if key != "wounds":
            raise UsageError(f"Exalted does not count {key}; write 'wounds', with the health levels that are lost")
        wrecked_at = self.wrecked_at(vehicle, rules)
        if figure >= wrecked_at:
            raise UsageError(f"the {vehicle.name} is a wreck at {figure} wounds; give 0 to {wrecked_at - 1}")
        return figure

    def starts(self, rules: ExaltedTables) -> Sequence[str]:
        leads = dict.fromkeys((rules.lead.start, *rules.lead.other_starts))
        return [str(lead) for lead in leads if lead <= rules.lead.most]

    def start_named(self, typed: str, rules: ExaltedTables) -> str:
        figure = tidy(typed).casefold().removeprefix("lead").strip()
        leads = [str(lead) for lead in range(rules.lead.most + 1)]
        if figure not in leads:
            raise UsageError(f"a chase cannot start at '{typed}'; give a Lead from 0 to {rules.lead.most}")
        return figure

    def quick(self, rulebook: Rulebook[ExaltedVehicle, ExaltedTables], tables: QuickTables) -> ExaltedQuick:
        return ExaltedQuick(rulebook, tables)

    def chase(self, kit: Kit[ExaltedVehicle, ExaltedTables]) -> Chase[Any]:
        from kitgen.systems.exalted.policy import policy_for
        from kitgen.systems.exalted.rules.chase import ExaltedRules
        from kitgen.systems.exalted.wording import ExaltedWording

        rules = ExaltedRules.of(kit)
        return Chase(rules, policy_for(kit, rules), ExaltedWording(rules.setting))

    def pieces(self, kit: Kit[ExaltedVehicle, ExaltedTables]) -> Pieces:
        from kitgen.systems.exalted.printing.pieces import ExaltedPieces

        return ExaltedPieces(kit)

    def reference(self, rulebook: Rulebook[ExaltedVehicle, ExaltedTables]) -> "Document":
        from kitgen.systems.exalted.printing.documents import reference

        return reference(rulebook)

    def booklet(self, rulebook: Rulebook[ExaltedVehicle, ExaltedTables]) -> "Document":
        from kitgen.systems.exalted.printing.documents import booklet

        return booklet(rulebook)


SYSTEM: System[ExaltedVehicle, ExaltedTables] = Exalted()
