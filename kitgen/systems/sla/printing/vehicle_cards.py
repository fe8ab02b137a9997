"""Vehicle and runner cards, with the sums done."""

from itertools import groupby

from kitgen.art.illustrations import SideView
from kitgen.art.request import Ride
from kitgen.pieces.blocks import Blanks, Box, Boxes, Chips, Stats, Table, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.play_blocks import HullBoxes, HullZone
from kitgen.pieces.words import GLUE, TICK, Run, Words, bold, run_on, small
from kitgen.rules.obstacle import TestName
from kitgen.systems.sla.rules.tables import SlaTables, row_number, share_text
from kitgen.systems.sla.rules.tiers import thresholds
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

GAME = "SLA Industries BRP"
VEHICLE_BACK = Back("Vehicle", GAME, "steering", "vehicle")
RUNNER_BACK = Back("Runner", GAME, "shoe-print", "vehicle")
TIER_HEAD = ("Roll at most", "Crit", "Special", "Success", "Fumble")
FOOT_TESTS: tuple[TestName, ...] = ("agility", "stealth", "endurance", "nerve")


def tier_row(label: str, target: int, rules: SlaTables) -> tuple[Words, ...]:
    marks = thresholds(target, rules.tiers)
    fumble = "100" if marks.fumble == 100 else f"{marks.fumble}+"
    return label, f"{marks.critical:02}", f"{marks.special:02}", (bold(f"{marks.success:02}"),), fumble


def hull_zones(stats: VehicleStats, left: int | None = None) -> HullBoxes:
    """The Hull in numbered boxes, with what to roll in each condition. `left` strikes out damage already taken."""
    rules = stats.rules
    conditions = list(rules.conditions.items())
    zones = []
    for row, points in groupby(range(stats.vehicle.hull, 0, -1), stats.condition.__getitem__):
        numbers = list(points)
        name, condition = conditions[row]
        _, critical, special, success, fumble = tier_row(name, stats.drive - condition.penalty, rules)
        words = run_on((run_on(("Roll", success)), f"Special {special}", f"Crit {critical}", f"Fumble {fumble}"), ", ")
        shade = min(2, sum(numbers[0] <= mark for mark in stats.drops_at))
        zones.append(HullZone(numbers[0], numbers[-1], name, words, shade))
    return HullBoxes(tuple(zones), left, per_row=16 if stats.vehicle.hull < 100 else 14, stacked=True)


def side_view(stats: VehicleStats) -> SideView:
    vehicle = stats.vehicle
    return SideView(
        Ride(
            world="sla",
            name=vehicle.name,
            type=vehicle.type,
            size=vehicle.size,
            traits=vehicle.traits,
            icon=vehicle.icon,
            on_foot=stats.on_foot,
        )
    )


def vehicle_stats(stats: VehicleStats) -> Stats:
    vehicle = stats.vehicle
    front = vehicle.armour.front
    side = vehicle.armour.side
    armour: Words = str(front) if front == side else (str(front), small("F "), str(side), small("S"))
    return Stats(((f"{stats.drive}%", stats.drive_name), (armour, "Armour"), (str(vehicle.hull), "Hull")))


def speed_chips(stats: VehicleStats) -> Chips:
    speeds = tuple(stats.rules.speeds)
    return Chips(speeds, tuple(name for row, name in enumerate(speeds) if row not in stats.speeds), rising=True)


def _traits(stats: VehicleStats) -> Text:
    rules = stats.rules
    words = list[str | Run]()
    meanings = list(rules.traits.values())
    for trait in stats.vehicle.traits:
        row = row_number(trait.partition("(")[0], rules.traits)
        if row_number(trait, [stats.occupant_trait]) == 0 and not stats.on_foot:
            words += [bold(f"{trait}:"), f" Occupants take {share_text(stats.occupant_share)}. "]
        else:
            words += [bold(f"{trait}:"), f" {meanings[row]} "] if row >= 0 else [bold(trait), ". "]
    return Text(tuple(words))


def vehicle_card(stats: VehicleStats, note: Text, picture: bytes | None, title: str, hull_left: int | None) -> Card:
    vehicle = stats.vehicle
    blocks = (
        vehicle_stats(stats),
        speed_chips(stats),
        hull_zones(stats, hull_left),
        _traits(stats),
        note,
        Text(vehicle.notes, "story", close=True),
    )
    footer = (
        vehicle.crew,
        "" if vehicle.scl is None else f"SCL {vehicle.scl}+",
        vehicle.price,
    )
    kicker = " · ".join(filter(None, (vehicle.type, vehicle.size, vehicle.condition)))
    icon = vehicle.icon or "car-side"
    return Card(
        title,
        kicker,
        "vehicle",
        icon,
        blocks,
        VEHICLE_BACK,
        tuple(filter(None, footer)),
        picture=picture,
        kind="vehicle",
        art=side_view(stats),
    )


def _ticks(labels: list[str]) -> Text:
    return Text(tuple(part for label in labels for part in (TICK, f"{GLUE}{label}   ")))


def blank_vehicle(rules: SlaTables) -> Card:
    rows = tuple((", ".join(names), "", "", "", "") for names, _ in condition_rows(rules))
    blocks = (
        Stats((("", "Handling"), ("", "Armour"), ("", "Hull"))),
        _ticks(list(rules.speeds)),
        Table(TIER_HEAD, rows, "lcccc"),
        Boxes((Box(),) * 45, 15),
        Text("Hull: strike out spare boxes, ring each drop.", "note"),
        Blanks(("Traits",)),
        Blanks(("Crew", "SCL", "Cost")),
    )
    return Card("", "Your vehicle", "vehicle", "car-side", blocks, VEHICLE_BACK, kind="blank")


def runner_card(stats: VehicleStats, note: Text, left: int | None) -> Card:
    runner = stats.vehicle
    rules = stats.rules
    rows = tuple(tier_row(rules.skills[test], stats.skill(test), rules) for test in FOOT_TESTS)
    blocks = (
        Stats(((f"{stats.skill('agility')}%", rules.skills["agility"]), (str(runner.hull), "Hit points"))),
        Table(TIER_HEAD, rows, "lcccc"),
        note,
        HullBoxes((HullZone(runner.hull, 1),), left, per_row=14, size=4.4, stacked=True),
        Text(f"A fall costs {rules.foot.fall}. Down at 0.", "note"),
        _traits(stats),
        Text(runner.notes, "story"),
    )
    return Card(
        runner.name,
        "Runner",
        "vehicle",
        runner.icon or "run",
        blocks,
        RUNNER_BACK,
        (GAME, "On foot"),
        kind="runner",
        art=side_view(stats),
    )


def blank_runner(rules: SlaTables) -> Card:
    rows = tuple((rules.skills[test], "", "", "", "") for test in FOOT_TESTS)
    traits = sorted({trait for runner in rules.foot.runners.values() for trait in runner.traits})
    blocks = (
        Stats((("", rules.skills["agility"]), ("", "Hit points"))),
        Table(TIER_HEAD, rows, "lcccc"),
        Boxes((Box(),) * 24, 12),
        Text("Copy each row from the reference sheet’s table.", "note"),
        _ticks(traits),
    )
    return Card("", "Your runner", "vehicle", "run", blocks, RUNNER_BACK, (GAME, "On foot"), kind="blank")


def condition_rows(rules: SlaTables) -> list[tuple[list[str], int]]:
    """Conditions that play alike, together, with their penalty."""
    alike = groupby(rules.conditions.items(), key=lambda row: (row[1].penalty, row[1].unsafe_at))
    return [([name for name, _ in rows], penalty) for (penalty, _), rows in alike]
