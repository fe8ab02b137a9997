"""SLA Industries BRP behind the system protocol."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, get_args

from kitgen.chase.game import read_description
from kitgen.engine.course import MapCourse
from kitgen.engine.protocols import Chase
from kitgen.rules.values import SideName
from kitgen.systems.protocol import System
from kitgen.systems.sla.quick import SlaQuick
from kitgen.systems.sla.rules import faults
from kitgen.systems.sla.rules.occupants import room_aboard
from kitgen.systems.sla.rules.tables import SlaKit, SlaRulebook, SlaTables
from kitgen.systems.sla.rules.terms import BandName
from kitgen.systems.sla.rules.units import SlaUnits
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats, runner_for, runners

if TYPE_CHECKING:
    from kitgen.chase.figures import Figures


class Sla(System[SlaVehicle, SlaTables]):
    vehicle_model = SlaVehicle
    tables_model = SlaTables
    table_faults = staticmethod(faults.table_faults)
    vehicle_faults = staticmethod(faults.vehicle_faults)
    runners = staticmethod(runners)
    runner_for = staticmethod(runner_for)
    room = staticmethod(room_aboard)
    units = staticmethod(SlaUnits)
    quick = staticmethod(SlaQuick)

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
            wanted.append(lambda vehicle: VehicleStats(vehicle, rulebook.rules).ceiling > 0)
        if "weapons" in options:
            wanted.append(lambda vehicle: bool(vehicle.weapons))
        for test in wanted:
            vehicles = list(filter(test, vehicles)) or vehicles
        return vehicles

    def weapon_names(self, rules: SlaTables) -> Iterable[str]:
        return rules.weapons

    def wrecked_at(self, vehicle: SlaVehicle, rules: SlaTables) -> int:
        return vehicle.hull

    def starts(self, rules: SlaTables) -> Sequence[str]:
        return sorted(get_args(BandName), key=lambda band: band != rules.start_band)

    def vehicle_record(self, vehicle: SlaVehicle, rules: SlaTables) -> dict[str, Any]:
        condition = list(rules.conditions)[VehicleStats(vehicle, rules).start_condition]
        return super().vehicle_record(vehicle, rules) | {"condition": condition}

    def chase(self, kit: SlaKit, course: MapCourse | None) -> Chase[Any]:
        from kitgen.systems.sla.policy import SlaPolicy
        from kitgen.systems.sla.rules.chase import SlaRules
        from kitgen.systems.sla.wording import SlaWording

        rules = SlaRules.of(kit)
        afoot = rules.afoot.setting if rules.afoot else None
        return Chase(rules, SlaPolicy(rules, course), SlaWording(rules.setting, afoot))

    def figures(self, kit: SlaKit) -> "Figures":
        from kitgen.systems.sla.printing.figures import SlaFigures
        from kitgen.systems.sla.rules.chase import SlaRules

        return SlaFigures(kit, SlaRules.of(kit))

    def facts(self, rulebook: SlaRulebook) -> dict[str, Any]:
        from kitgen.systems.sla.printing.facts import facts

        return facts(rulebook)


SYSTEM = Sla("sla", read_description("sla"))
