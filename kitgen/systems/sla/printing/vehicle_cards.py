"""The parts of a vehicle's card that need sums. The phrasebook lays the cards out."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from kitgen.art.illustrations import SideView
from kitgen.art.views import Ride
from kitgen.dice.tiers import thresholds
from kitgen.pieces.blocks import Block, Box, Boxes, Chips, Stats, Text
from kitgen.pieces.words import Words, bold, heavy, run_on, small
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


def tier_row(label: str, target: int, rules: SlaTables) -> tuple[Words, ...]:
    marks = thresholds(target, rules.tiers)
    fumble = "100" if marks.fumble == 100 else f"{marks.fumble}+"
    return label, f"{marks.critical:02}", f"{marks.special:02}", (bold(f"{marks.success:02}"),), fumble


def hull_boxes(stats: VehicleStats, left: int | None, numbers: Iterable[int]) -> tuple[Box, ...]:
    """Returns a box for each point, shaded as the vehicle worsens. Those above what is `left` are struck out."""
    return tuple(
        Box(str(number), min(2, sum(number <= mark for mark in stats.drops_at)), left is not None and number > left)
        for number in numbers
    )


def condition_zones(stats: VehicleStats) -> list[tuple[int, list[int]]]:
    """Returns each condition that the Hull passes through, as its row in the table and its points."""
    zones = groupby(range(stats.vehicle.hull, 0, -1), stats.condition.__getitem__)
    return [(row, list(points)) for row, points in zones]


def hull_zones(stats: VehicleStats, left: int | None = None) -> Iterator[Block]:
    """Yields what to roll in each condition, over its boxes."""
    for row, points in condition_zones(stats):
        name, condition = list(stats.rules.conditions.items())[row]
        _, critical, special, success, fumble = tier_row(name, stats.drive - condition.penalty, stats.rules)
        words = run_on((run_on(("Roll", success)), f"Special {special}", f"Crit {critical}", f"Fumble {fumble}"), ", ")
        yield Text(run_on(((heavy(name.upper()),), words)), "caption")
        yield Boxes(hull_boxes(stats, left, points), 3.4)


def side_view(stats: VehicleStats) -> SideView:
    vehicle = stats.vehicle
    ride = Ride("sla", vehicle.name, vehicle.type, vehicle.size, vehicle.traits, vehicle.icon, stats.on_foot)
    return SideView(ride._replace(paint=vehicle.paint))


def vehicle_stats(stats: VehicleStats) -> Stats:
    vehicle = stats.vehicle
    front = vehicle.armour.front
    side = vehicle.armour.side
    armour: Words = str(front) if front == side else (str(front), small("F "), str(side), small("S"))
    return Stats(((f"{stats.drive}%", stats.drive_name), (armour, "Armour"), (str(vehicle.hull), "Hull")))


def speed_chips(stats: VehicleStats) -> Chips:
    speeds = tuple(stats.rules.speeds)
    return Chips(speeds, tuple(name for row, name in enumerate(speeds) if row not in stats.speeds))


def condition_rows(rules: SlaTables) -> list[tuple[list[str], int]]:
    """Conditions that play alike, together, with their penalty."""
    alike = groupby(rules.conditions.items(), key=lambda row: (row[1].penalty, row[1].unsafe_at))
    return [([name for name, _ in rows], penalty) for (penalty, _), rows in alike]
