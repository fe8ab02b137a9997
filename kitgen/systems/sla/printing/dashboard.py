"""A dashboard's finished figures: the dial or a runner's table, the dice of a hit, the Hull and the people."""

from collections.abc import Iterator
from itertools import groupby
from math import gcd

from msgspec.structs import replace

from kitgen.chase.figures import Aboard, Instruments
from kitgen.dice.tiers import thresholds
from kitgen.pieces.blocks import Block, Heading, Table, Text
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import Dial, DialStep, HullBoxes, HullZone, Readout, Readouts, Tally
from kitgen.pieces.words import GLUE, Words, bold, heavy, signed, small
from kitgen.rules.cast import Entrant
from kitgen.rules.obstacle import ROADS, RoadName, TestName
from kitgen.rules.route_map import RouteMap
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules.expansions.weapons import Weapons
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import AIMS, BANDS, LOST
from kitgen.systems.sla.rules.units import modifier
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import FOOT_SKILLS

MOST_BOXES = 60
DIAL_STEPS = 9
FINEST_STEP = 5
RUNNERS_STEPS = range(-3, 4)
BOXES_IN_A_ROW = 44


def step_size(rules: SlaTables) -> int:
    """The largest step that every modifier is a multiple of."""
    amounts = [*rules.modifiers.values(), *(wear.penalty for wear in rules.conditions.values())]
    amounts += [rules.neutral_bonus, rules.careful_bonus, rules.floor_it_bonus]
    return max(FINEST_STEP, gcd(*amounts, rules.units.notch))


def opening_target(setting: Setting, car: Car, skill: TestName) -> int:
    """With tonight's conditions and the damage that it starts with."""
    stats = setting.stats[car.id]
    return setting.base(stats, skill, stats.condition[car.hull], None).total


def tonights_edge(setting: Setting, side: SideName) -> str:
    sign = setting.tonight_edges[side]
    whose = "Tonight" if setting.on_foot else "Driver"  # It touches no passenger's job.
    return f"{whose}: {'Advantage' if sign > 0 else 'Disadvantage'}" if sign else ""


def target_dial(setting: Setting, car: Car, side: SideName) -> Dial:
    rules = setting.rules
    start = opening_target(setting, car, "drive")
    step = step_size(rules)
    # Steps that change nothing, beyond the first at each end, are the last to be given a place.
    reach = range(-DIAL_STEPS * step, DIAL_STEPS * step, step)
    nearest = sorted(reach, key=lambda by: (bool(by) and not 1 - step < start + by < 100 + step, abs(by + 1)))
    offsets = sorted(nearest[:DIAL_STEPS])
    steps = []
    for offset in offsets:
        marks = thresholds(start + offset, rules.tiers)
        readings = (str(marks.special), str(marks.critical))
        steps.append(DialStep(str(marks.success), readings, signed(offset) if offset else ""))
    name = setting.stats[car.id].drive_name
    words = ((bold("Roll d100, at or under."),), "Inner ring: Special/Critical.")
    edge = tonights_edge(setting, side)
    return Dial(tuple(steps), offsets.index(0), name, words, warning=edge, scale=fumbles(rules))


def other_skills(setting: Setting, car: Car) -> Readouts:
    """The vehicle's condition never counts against these."""
    names = setting.rules.skills
    return Readouts(tuple(Readout(names[skill], str(opening_target(setting, car, skill))) for skill in FOOT_SKILLS))


def runners_table(setting: Setting, car: Car) -> Table:
    """Each skill's target at each modifier, with its Special and Critical."""
    rules = setting.rules
    offsets = [step * step_size(rules) for step in RUNNERS_STEPS]
    rows = []
    for skill in FOOT_SKILLS:
        start = opening_target(setting, car, skill)
        marks = (thresholds(start + offset, rules.tiers) for offset in offsets)
        cells = ((heavy(str(each.success)), small(f"{GLUE}{each.special}/{each.critical}")) for each in marks)
        rows.append(((heavy(rules.skills[skill]),), *cells))
    head = ("", *(signed(offset) for offset in offsets))
    return Table(head, tuple(rows), "l" + "c" * len(offsets), scale=1.25, lit=1 + offsets.index(0))


def fumbles(rules: SlaTables) -> tuple[tuple[str, str], ...]:
    """The columns of a table: a span of targets, over the rolls that fumble them."""
    bands = groupby(range(1, 101), lambda target: thresholds(target, rules.tiers).fumble)
    spans = [(fumble, list(targets)) for fumble, targets in bands]
    columns = (
        (f"{targets[0]}+" if targets[-1] == 100 else f"≤{targets[-1]}", f"{fumble}+" if fumble < 100 else "100")
        for fumble, targets in spans
    )
    return ("Target", "Fumble"), *columns


def roads_of(route_map: RouteMap) -> dict[RoadName, str]:
    """The map's own name for each class of road on it, slowest first."""
    used = {stretch.road for stretch in route_map.stretches}
    return {road: route_map.roads[road].name for road in ROADS if road in used}


def hit_dice(setting: Setting, car: Car, route_map: RouteMap) -> Readouts:
    stats = setting.stats[car.id]
    readouts = []
    for road, name in roads_of(route_map).items():
        speed = setting.road_speeds[road]
        throws = (setting.crash_dice(stats, speed, head_on) for head_on in (False, True))
        too_fast = setting.base(stats, "drive", stats.condition[car.hull], speed).too_fast
        speed_name = list(setting.rules.speeds)[speed]
        note = f"{speed_name}: Disadvantage" if too_fast else f"{speed_name} speed"
        readouts.append(Readout(name, " / ".join(map(str, throws)), note, warning=too_fast))
    return Readouts(tuple(readouts))


def _zone_words(setting: Setting, row: int, opening_row: int) -> str:
    """What a condition does, counted from the one that the dial starts in."""
    change = setting.penalties[opening_row] - setting.penalties[row]
    words = f"dial {modifier(change)}" if change else "dial at START"
    unsafe = list(setting.rules.conditions.values())[row].unsafe_at
    return f"{words}, Disadvantage at {unsafe} speed" if unsafe else words


def hull_track(setting: Setting, car: Car) -> HullBoxes:
    stats = setting.stats[car.id]
    zones = []
    for row, points in groupby(range(stats.vehicle.hull, 0, -1), stats.condition.__getitem__):
        numbers = list(points)
        zone = HullZone(numbers[0], numbers[-1], shade=min(2, sum(numbers[0] <= mark for mark in stats.drops_at)))
        if not setting.on_foot:
            words = _zone_words(setting, row, stats.condition[car.hull])
            zone = replace(zone, label=setting.condition_names[row], words=words)
        zones.append(zone)
    per_row = BOXES_IN_A_ROW // 2 if setting.on_foot else BOXES_IN_A_ROW
    return HullBoxes(tuple(zones), car.hull, per_row, size=4.4 if stats.vehicle.hull <= per_row else 3.6, key=True)


def _guns(setting: Setting, entrant: Entrant[SlaVehicle]) -> Iterator[Block]:
    """The weapon that the rules pick at each band, and the finished target for each aim."""
    rules = setting.rules
    fire = rules.fire
    stats = setting.stats[entrant.actor.id]
    rows: list[tuple[Words, ...]] = []
    for band in range(LOST):
        if shot := Weapons(setting).best_shot(stats, band, entrant.role == "pursuer"):
            marks = (thresholds(stats.shoot + shot.modifier + fire.aims[aim], rules.tiers) for aim in AIMS)
            targets = ((heavy(str(each.success)), f" (Crit {each.critical})") for each in marks)
            rows.append(((bold(BANDS[band]),), f"{shot.name}, {shot.weapon.damage}", *targets))
    yield Heading("One shot a round: roll at or under")
    yield Table(("Band", "Weapon", *(f"At the {aim}" for aim in AIMS)), tuple(rows), "llccc")


def instruments(
    setting: Setting, entrant: Entrant[SlaVehicle], car: Car, route_map: RouteMap, say: Phrasebook
) -> Instruments:
    stats = setting.stats[car.id]
    if setting.on_foot:
        spans, rolls = zip(*fumbles(setting.rules), strict=True)
        targets = (
            Heading("Roll d100, at or under", remark="Small figures: Special/Critical"),
            runners_table(setting, car),
            Text(say.words("runners_note", edge=tonights_edge(setting, entrant.actor.side))),
        )
        falls = Heading("Hit points: down at 0", remark=f"A fall costs {setting.rules.foot.fall}.")
        return Instruments(
            targets, (falls, hull_track(setting, car), Table(spans, (rolls,), "l".ljust(len(spans), "c")))
        )
    _, *parts = setting.base(stats, "drive", stats.condition[car.hull], None).parts
    beside = (
        Heading("When you take a hit", remark="Glancing / head-on"),
        hit_dice(setting, car, route_map),
        Heading("Other skills", remark=say.words("other_skills")),
        other_skills(setting, car),
        Text(say.words("counted_in", stats=stats, parts=parts), "note"),
    )
    below: list[Block] = [
        Heading("Hull: Wrecked at 0", remark=say.words("armour", stats=stats)),
        hull_track(setting, car),
    ]
    if "weapons" in setting.options:
        below += [*_guns(setting, entrant), Text(say.words("shots"))]
    return Instruments((target_dial(setting, car, entrant.actor.side),), beside, tuple(below))


def hit_points(count: int) -> Tally:
    """Returns a tally, in tens above `MOST_BOXES`."""
    by = 1 if count <= MOST_BOXES else 10
    return Tally("HP", tuple(str(left) for left in range(count, 0, -by)))


def people(setting: Setting, car: Car, say: Phrasebook) -> list[Aboard]:
    occupants = setting.occupants[car.id]
    stats = setting.stats[car.id]
    driver = occupants.driver
    health = (car.health and car.health[0]) or setting.rules.people.hit_points
    rating = str(stats.skill("drive")) if stats.skilled or driver else ""
    lines = (say.words("aboard", person=driver, passenger=None, relief=None),)
    found = [Aboard(driver, None, rating, lines, (hit_points(health),))]
    for passenger in occupants.passengers:
        relief = None
        if car.health and passenger is occupants.relief_driver(car.health):
            relief = setting.base(occupants.stats[passenger.place], "drive", stats.condition[car.hull], None).total
        lines = (say.words("aboard", person=passenger.person, passenger=passenger, relief=relief),)
        left = car.health[passenger.place] if car.health else None
        tallies = (hit_points(left),) if left else ()
        found.append(Aboard(passenger.person, passenger.seat, str(passenger.skill), lines, tallies))
    return found
