"""SLA Industries BRP behind the system protocol."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, get_args

from kitgen.pieces.faces import Document
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Kit, Rulebook
from kitgen.rules.system import Option, Pieces, System
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules import faults
from kitgen.systems.sla.rules.chase import SlaChase
from kitgen.systems.sla.rules.expansions.altitude import ceiling
from kitgen.systems.sla.rules.scene import Setting
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import BandName
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats, runners

if TYPE_CHECKING:
    SlaKit = Kit[SlaVehicle, SlaTables]
    SlaRulebook = Rulebook[SlaVehicle, SlaTables]

OPTIONS = (
    Option("driver-skill", "Drivers roll their Drive skill, adjusted by the vehicle’s Handling", on_foot=False),
    Option("surge", "A Special or Critical win shifts two bands"),
    Option("double-damage", "A fumble doubles collision damage, instead of rolling it twice"),
    Option("convoy", "Several vehicles a side: escorts block, and pursuers box in", convoy=True, on_foot=False),
    Option("weapons", "Mounted and hand-held fire, by band and arc", on_foot=False),
    Option("altitude", "Flyers climb over obstacles, and meet others", deals="air", on_foot=False),
    Option("heat", "Crashes, gunfire and endangered crowds bring the law", on_foot=False),
)


class Sla:
    key = "sla"
    title = "SLA Industries BRP"
    default_district = "downtown"
    vehicle_model = SlaVehicle
    tables_model = SlaTables
    options: Sequence[Option] = OPTIONS
    extra_pieces: Sequence[str] = ("weapons", "responses")

    def __init__(self) -> None:
        self.sides: Mapping[SideName, str] = {"pursuer": "Pursuer", "quarry": "Quarry"}

    def table_faults(self, rules: SlaTables) -> Iterable[Fault]:
        return faults.table_faults(rules)

    def vehicle_faults(self, vehicle: SlaVehicle, rules: SlaTables) -> Iterable[Fault]:
        return faults.vehicle_faults(vehicle, rules)

    def runners(self, rules: SlaTables) -> Sequence[SlaVehicle]:
        return runners(rules)

    def candidates(self, rulebook: "SlaRulebook", side: SideName) -> Sequence[SlaVehicle]:
        """A pursuer shows off each option in force. An aircraft is only picked when it can fly."""
        vehicles, options = list(rulebook.vehicles), rulebook.options
        wanted = [lambda vehicle: "altitude" in options or not vehicle.has("Aircraft")]
        if side == "pursuer" and rulebook.on_foot:
            wanted.append(lambda runner: rulebook.rules.foot.runners[runner.name].chases)
        if side == "pursuer" and "altitude" in options:
            wanted.append(lambda vehicle: ceiling(VehicleStats(vehicle, rulebook.rules)) > 0)
        if "weapons" in options:
            wanted.append(lambda vehicle: bool(vehicle.weapons))
        for test in wanted:
            vehicles = list(filter(test, vehicles)) or vehicles
        return vehicles

    def starts(self, rules: SlaTables) -> Sequence[str]:
        return sorted(get_args(BandName), key=lambda band: band != rules.start_band)

    def chase(self, kit: "SlaKit") -> SlaChase:
        setting = Setting(kit.rules, kit.options, kit.conditions, on_foot=kit.on_foot, law=kit.law)
        pursuers, hunted = ([kit.vehicle(name) for name in side] for side in (kit.pursuers, (kit.quarry, *kit.escorts)))
        return SlaChase(setting, pursuers, hunted, kit.start)

    def pieces(self, kit: "SlaKit") -> Pieces:
        from kitgen.systems.sla.printing.pieces import SlaPieces

        return SlaPieces(kit, self.chase(kit))

    def reference(self, rulebook: "SlaRulebook") -> Document:
        from kitgen.systems.sla.printing.documents import reference

        return reference(rulebook)

    def booklet(self, rulebook: "SlaRulebook") -> Document:
        from kitgen.systems.sla.printing.documents import booklet

        return booklet(rulebook)


SYSTEM: System[SlaVehicle, SlaTables] = Sla()
