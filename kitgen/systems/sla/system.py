"""SLA Industries BRP behind the system protocol."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, get_args

from kitgen.chase.description import read_description
from kitgen.engine.course import Course
from kitgen.engine.protocols import Chase
from kitgen.rules.errors import Fault
from kitgen.rules.person import Person
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import SideName
from kitgen.systems.protocol import System
from kitgen.systems.sla.quick import SlaQuick
from kitgen.systems.sla.rules import faults
from kitgen.systems.sla.rules.chase import SlaKit, SlaRulebook, SlaRules
from kitgen.systems.sla.rules.expansions.altitude import ceiling
from kitgen.systems.sla.rules.occupants import room_aboard
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import State
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import BandName
from kitgen.systems.sla.rules.units import SlaUnits
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats, runner_for, runners

if TYPE_CHECKING:
    from kitgen.chase.figures import Figures


class Sla(System[SlaVehicle, SlaTables]):
    vehicle_model = SlaVehicle
    tables_model = SlaTables

    def table_faults(self, rules: SlaTables) -> Iterable[Fault]:
        return faults.table_faults(rules)

    def vehicle_faults(self, vehicle: SlaVehicle, rules: SlaTables) -> Iterable[Fault]:
        return faults.vehicle_faults(vehicle, rules)

    def runners(self, rules: SlaTables) -> Sequence[SlaVehicle]:
        return runners(rules)

    def runner_for(self, person: Person, rules: SlaTables) -> SlaVehicle:
        return runner_for(person, rules)

    def candidates(self, rulebook: SlaRulebook, side: SideName) -> Sequence[SlaVehicle]:
        """A pursuer shows off each option in force. An aircraft is only picked when it can fly."""
        vehicles = list(rulebook.vehicles)
        options = rulebook.options
        wanted = [lambda vehicle: "altitude" in options or not vehicle.has("Aircraft")]
        if side == "pursuer" and rulebook.on_foot:
            chasers = [name for name, runner in rulebook.rules.foot.runners.items() if runner.chases]
            wanted.append(lambda runner: runner.name in chasers)
        if not rulebook.on_foot:
            wanted.append(lambda vehicle: not vehicle.is_runner)
        if side == "pursuer" and "altitude" in options:
            wanted.append(lambda vehicle: ceiling(VehicleStats(vehicle, rulebook.rules)) > 0)
        if "weapons" in options:
            wanted.append(lambda vehicle: bool(vehicle.weapons))
        for test in wanted:
            vehicles = list(filter(test, vehicles)) or vehicles
        return vehicles

    def units(self, rules: SlaTables) -> SlaUnits:
        return SlaUnits(rules)

    def weapon_names(self, rules: SlaTables) -> Iterable[str]:
        return rules.weapons

    def room(self, vehicle: SlaVehicle, rules: SlaTables) -> int:
        return room_aboard(vehicle, rules)

    def wrecked_at(self, vehicle: SlaVehicle, rules: SlaTables) -> int:
        return vehicle.hull

    def starts(self, rules: SlaTables) -> Sequence[str]:
        return sorted(get_args(BandName), key=lambda band: band != rules.start_band)

    def vehicle_record(self, vehicle: SlaVehicle, rules: SlaTables) -> dict[str, Any]:
        condition = list(rules.conditions)[VehicleStats(vehicle, rules).start_condition]
        return super().vehicle_record(vehicle, rules) | {"condition": condition}

    def _rules(self, kit: SlaKit) -> SlaRules:
        setting = Setting(kit.rules, kit.options, kit.conditions, on_foot=kit.on_foot, law=kit.law)
        return SlaRules(setting, kit.cast(), kit.start)

    def quick(self, rulebook: SlaRulebook, tables: QuickTables) -> SlaQuick:
        return SlaQuick(rulebook, tables)

    def chase(self, kit: SlaKit, course: Course | None) -> Chase[State]:
        from kitgen.systems.sla.policy import SlaPolicy
        from kitgen.systems.sla.wording import SlaWording

        rules = self._rules(kit)
        afoot = rules.afoot.setting if rules.afoot else None
        return Chase(rules, SlaPolicy(rules, course), SlaWording(rules.setting, afoot))

    def figures(self, kit: SlaKit) -> "Figures":
        from kitgen.systems.sla.printing.figures import SlaFigures

        return SlaFigures(kit, self._rules(kit))

    def facts(self, rulebook: SlaRulebook) -> dict[str, Any]:
        from kitgen.systems.sla.printing.facts import facts

        return facts(rulebook)


SYSTEM = Sla("sla", read_description("sla"))
