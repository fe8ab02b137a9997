"""What can be wrong with the meaning of SLA content that has the right shape."""

from collections.abc import Iterator
from typing import get_args

from kitgen.pieces.words import joined
from kitgen.rules.district import LawName
from kitgen.rules.errors import Fault
from kitgen.rules.names import row_number
from kitgen.rules.obstacle import ROADS, SEVERITIES, TestName
from kitgen.rules.table_checks import incomplete, unknown
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import AIMS, BandName
from kitgen.systems.sla.rules.vehicle import SlaVehicle


def vehicle_faults(vehicle: SlaVehicle, rules: SlaTables) -> Iterator[Fault]:
    for index, speed in enumerate(vehicle.speed):
        yield from unknown(speed, rules.speeds, "speed band", "speed", index)
    rows = {row_number(speed, rules.speeds) for speed in vehicle.speed}
    if not rows:
        yield Fault(("speed",), f"it has no speed band; list some of {joined(rules.speeds)}")
    elif min(rows) >= 0 and (
        gaps := [list(rules.speeds)[row] for row in range(min(rows), max(rows)) if row not in rows]
    ):
        yield Fault(("speed",), f"there is a gap in the speed bands; add {joined(gaps)}, or drop the faster ones")
    yield from unknown(vehicle.size, rules.sizes, "size", "size")
    yield from unknown(vehicle.condition, rules.conditions, "condition", "condition")
    for index, weapon in enumerate(vehicle.weapons):
        yield from unknown(weapon, rules.weapons, "weapon", "weapons", index)


def table_faults(rules: SlaTables) -> Iterator[Fault]:
    if rules.quick:
        yield from rules.quick.faults_from(rules.start_band)
    yield from incomplete(rules.modifiers, SEVERITIES, "modifiers")
    yield from incomplete(rules.skills, get_args(TestName), "skills")
    yield from incomplete(rules.roads, ROADS, "roads")
    yield from incomplete(rules.foot.roads, ROADS, "foot", "roads")
    yield from incomplete(rules.fire.bands, get_args(BandName), "fire", "bands")
    yield from incomplete(rules.fire.aims, AIMS, "fire", "aims")
    yield from incomplete(rules.heat.pace, get_args(LawName), "heat", "pace")
    for road, speed in rules.roads.items():
        yield from unknown(speed, rules.speeds, "speed band", "roads", road)
    for name, row in rules.speeds.items():
        if row.head_on.mean < row.glancing.mean:
            message = f"at {name} a head-on collision is milder than a glancing one; check the dice"
            yield Fault(("speeds", name, "head_on"), message, warning=True)
    for name, wear in rules.conditions.items():
        yield from unknown(wear.unsafe_at, rules.speeds, "speed band", "conditions", name, "unsafe_at")
    yield from unknown(rules.start_condition, rules.conditions, "condition", "start_condition")
    yield from unknown(rules.fire.sidearm, rules.weapons, "weapon", "fire", "sidearm")
    yield from unknown(rules.altitude.falls_at, rules.conditions, "condition", "altitude", "falls_at")
    for trait, stratum in rules.altitude.ceilings.items():
        yield from unknown(stratum, rules.altitude.strata, "stratum", "altitude", "ceilings", trait)
    for name, response in rules.heat.responses.items():
        for fault in vehicle_faults(response.joins, rules) if response.joins else ():
            yield fault._replace(path=("heat", "responses", name, "joins", *fault.path))
