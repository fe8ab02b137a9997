"""Exalted Modern's Crunchy Drama Drive, behind the System protocol."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from kitgen.chase.game import read_description
from kitgen.engine.course import MapCourse
from kitgen.engine.protocols import Chase
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Kit, Rulebook
from kitgen.rules.values import tidy
from kitgen.systems.exalted.phrases import ExaltedUnits, wound
from kitgen.systems.exalted.quick import ExaltedQuick
from kitgen.systems.exalted.rules import faults
from kitgen.systems.exalted.rules.riders import seats_in
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle, VehicleStats
from kitgen.systems.protocol import System

if TYPE_CHECKING:
    from kitgen.chase.figures import Figures


class Exalted(System[ExaltedVehicle, ExaltedTables]):
    vehicle_model = ExaltedVehicle
    tables_model = ExaltedTables
    table_faults = staticmethod(faults.table_faults)
    vehicle_faults = staticmethod(faults.vehicle_faults)
    units = staticmethod(ExaltedUnits)
    quick = staticmethod(ExaltedQuick)

    def weapon_names(self, rules: ExaltedTables) -> Iterable[str]:
        return rules.guns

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

    def vehicle_record(self, vehicle: ExaltedVehicle, rules: ExaltedTables) -> dict[str, Any]:
        stats = VehicleStats(vehicle, rules)
        return super().vehicle_record(vehicle, rules) | {
            "cover": stats.cover,
            "soak": {"bashing": stats.bashing, "lethal": stats.lethal},
            "health_levels": [*map(wound, stats.health), "Incapacitated"],
            "wounds": 0,
        }

    def starts(self, rules: ExaltedTables) -> Sequence[str]:
        leads = dict.fromkeys((rules.lead.start, *rules.lead.other_starts))
        return [str(lead) for lead in leads if lead <= rules.lead.most]

    def start_named(self, typed: str, rules: ExaltedTables) -> str:
        figure = tidy(typed).casefold().removeprefix("lead").strip()
        leads = [str(lead) for lead in range(rules.lead.most + 1)]
        if figure not in leads:
            raise UsageError(f"a chase cannot start at '{typed}'; give a Lead from 0 to {rules.lead.most}")
        return figure

    def chase(self, kit: Kit[ExaltedVehicle, ExaltedTables], course: MapCourse | None) -> Chase[Any]:
        from kitgen.systems.exalted.policy import ExaltedPolicy
        from kitgen.systems.exalted.rules.chase import ExaltedRules
        from kitgen.systems.exalted.wording import ExaltedWording

        rules = ExaltedRules.of(kit)
        return Chase(rules, ExaltedPolicy(rules, course), ExaltedWording(rules.setting))

    def figures(self, kit: Kit[ExaltedVehicle, ExaltedTables]) -> "Figures":
        from kitgen.systems.exalted.printing.figures import ExaltedFigures

        return ExaltedFigures(kit)

    def facts(self, rulebook: Rulebook[ExaltedVehicle, ExaltedTables]) -> dict[str, Any]:
        from kitgen.systems.exalted.printing.facts import facts

        return facts(rulebook)


SYSTEM = Exalted("exalted", read_description("exalted"))
