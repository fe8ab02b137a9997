"""A vehicle's finished figures: the sums on its card, and its dashboard's dial, hits, Hull and people."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import gcd

from kitgen.chase.figures import Aboard, Instruments, tally
from kitgen.dice.percentile import thresholds
from kitgen.pieces.blocks import Block, Box, Boxes, Chips, Heading, Stats, Table, Text
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import Dial, DialStep
from kitgen.pieces.words import GLUE, Words, bold, heavy, run_on, signed, small
from kitgen.rules.obstacle import ROADS, RoadName, TestName
from kitgen.rules.route_map import RouteMap
from kitgen.systems.sla.rules.expansions.weapons import Weapons
from kitgen.systems.sla.rules.setting import Base, Setting
from kitgen.systems.sla.rules.state import Car
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import AIMS, BANDS, LOST
from kitgen.systems.sla.rules.units import modifier
from kitgen.systems.sla.rules.vehicle_stats import FOOT_SKILLS, VehicleStats

MOST_BOXES = 60
DIAL_STEPS = 9
FINEST_STEP = 5
RUNNERS_STEPS = range(-3, 4)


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


def step_size(rules: SlaTables) -> int:
    """The largest step that every modifier is a multiple of."""
    amounts = [*rules.modifiers.values(), *(wear.penalty for wear in rules.conditions.values())]
    amounts += [rules.neutral_bonus, rules.careful_bonus, rules.floor_it_bonus]
    return max(FINEST_STEP, gcd(*amounts, rules.units.notch))


def fumbles(rules: SlaTables) -> Table:
    """Returns each span of targets, over the rolls that fumble them."""
    bands = groupby(range(1, 101), lambda target: thresholds(target, rules.tiers).fumble)
    spans = [(fumble, list(targets)) for fumble, targets in bands]
    head = (f"{targets[0]}+" if targets[-1] == 100 else f"≤{targets[-1]}" for _, targets in spans)
    rolls = (f"{fumble}+" if fumble < 100 else "100" for fumble, _ in spans)
    return Table(("Target", *head), (("Fumble", *rolls),), "l" + "c" * len(spans))


def roads_of(route_map: RouteMap) -> dict[RoadName, str]:
    """The map's own name for each class of road on it, slowest first."""
    used = {stretch.road for stretch in route_map.stretches}
    return {road: route_map.roads[road].name for road in ROADS if road in used}


def hit_points(count: int) -> Boxes:
    """Returns a tally, in tens above `MOST_BOXES`."""
    by = 1 if count <= MOST_BOXES else 10
    return tally("HP", range(count, 0, -by))


class Dashboard:
    """One vehicle or runner, as the chase opens."""

    def __init__(self, setting: Setting, car: Car, say: Phrasebook) -> None:
        self._setting = setting
        self._rules = setting.rules
        self._car = car
        self._side = setting.actors[car.id].side
        self._stats = setting.stats[car.id]
        self._condition = self._stats.condition[car.hull]
        self._say = say

    def _base(self, skill: TestName = "drive", speed: int | None = None) -> Base:
        """With tonight's conditions and the damage that it starts with."""
        return self._setting.base(self._stats, skill, self._condition, speed)

    def standing(self) -> Words:
        unit = f"{self._rules.skills['agility']} tonight" if self._setting.on_foot else "to roll tonight"
        return bold(f"{self._base().total}% {unit}. "), self._say.text("standing", car=self._car, stats=self._stats)

    def instruments(self, route_map: RouteMap) -> Instruments:
        say = self._say
        if self._setting.on_foot:
            targets = (
                Heading("Roll d100, at or under", remark="Small figures: Special/Critical"),
                self._runners_table(),
                Text(say.words("runners_note", edge=self._tonights_edge())),
            )
            falls = Heading("Hit points: down at 0", remark=f"A fall costs {self._rules.foot.fall}.")
            return Instruments(targets, (falls, self._hull_track(), fumbles(self._rules)))
        beside = (
            fumbles(self._rules),
            Table(("A hit on", "Speed", "Glancing", "Head-on"), tuple(self._hit_dice(route_map)), "llcc"),
            Heading("Other skills", remark=say.words("other_skills")),
            Text(
                run_on(
                    (f"{self._rules.skills[skill]} ", heavy(f"{self._base(skill).total}  ")) for skill in FOOT_SKILLS
                )
            ),
            Text(say.words("counted_in", stats=self._stats, parts=self._base().parts[1:]), "note"),
        )
        hull = Heading("Hull: Wrecked at 0", remark=say.words("armour", stats=self._stats))
        guns = self._guns() if "weapons" in self._setting.options else ()
        return Instruments((self._target_dial(),), beside, (hull, self._hull_track(), *guns))

    def _tonights_edge(self) -> str:
        sign = self._setting.tonight_edges[self._side]
        whose = "Tonight" if self._setting.on_foot else "Driver"  # It touches no passenger's job.
        return f"{whose}: {'Advantage' if sign > 0 else 'Disadvantage'}" if sign else ""

    def _target_dial(self) -> Dial:
        start = self._base().total
        step = step_size(self._rules)
        # Steps that change nothing, beyond the first at each end, are the last to be given a place.
        reach = range(-DIAL_STEPS * step, DIAL_STEPS * step, step)
        nearest = sorted(reach, key=lambda by: (bool(by) and not 1 - step < start + by < 100 + step, abs(by + 1)))
        offsets = sorted(nearest[:DIAL_STEPS])
        steps = []
        for offset in offsets:
            marks = thresholds(start + offset, self._rules.tiers)
            readings = (str(marks.special), str(marks.critical))
            steps.append(DialStep(str(marks.success), readings, signed(offset) if offset else ""))
        name = self._stats.drive_name
        words = ((bold("Roll d100, at or under."),), "Inner ring: Special/Critical.")
        edge = self._tonights_edge()
        return Dial(tuple(steps), offsets.index(0), name, words, warning=edge)

    def _runners_table(self) -> Table:
        """Each skill's target at each modifier, with its Special and Critical."""
        offsets = [step * step_size(self._rules) for step in RUNNERS_STEPS]
        rows = []
        for skill in FOOT_SKILLS:
            marks = (thresholds(self._base(skill).total + offset, self._rules.tiers) for offset in offsets)
            cells = ((heavy(str(each.success)), small(f"{GLUE}{each.special}/{each.critical}")) for each in marks)
            rows.append(((heavy(self._rules.skills[skill]),), *cells))
        head = ("", *(signed(offset) for offset in offsets))
        return Table(head, tuple(rows), "l" + "c" * len(offsets), scale=1.25, lit=1 + offsets.index(0))

    def _hit_dice(self, route_map: RouteMap) -> Iterator[tuple[Words, ...]]:
        for road, name in roads_of(route_map).items():
            speed = self._setting.road_speeds[road]
            throws = (self._setting.crash_dice(self._stats, speed, head_on) for head_on in (False, True))
            warning = bold(": Disadvantage" if self._base(speed=speed).too_fast else "")
            yield (bold(name),), (list(self._rules.speeds)[speed], warning), *((heavy(str(dice)),) for dice in throws)

    def _zone_words(self, row: int) -> str:
        """What a condition does, counted from the one that the dial starts in."""
        change = self._setting.penalties[self._condition] - self._setting.penalties[row]
        words = f"dial {modifier(change)}" if change else "dial at START"
        unsafe = list(self._rules.conditions.values())[row].unsafe_at
        return f"{words}, Disadvantage at {unsafe} speed" if unsafe else words

    def _hull_track(self) -> Boxes:
        boxes = hull_boxes(self._stats, self._car.hull, range(self._stats.vehicle.hull, 0, -1))
        key = tuple(
            (
                Box(shade=boxes[-points[0]].shade),
                (heavy(f"{self._setting.condition_names[row].upper()} FROM {points[0]} "), self._zone_words(row)),
            )
            for row, points in condition_zones(self._stats)
            if not self._setting.on_foot
        )
        return Boxes(boxes, 4.6, key=key)

    def _guns(self) -> Iterator[Block]:
        """The weapon that the rules pick at each band, and the finished target for each aim."""
        rules = self._rules
        rows: list[tuple[Words, ...]] = []
        for band in range(LOST):
            if shot := Weapons(self._setting).best_shot(self._stats, band, self._side == "pursuer"):
                target = self._stats.shoot + shot.modifier
                marks = (thresholds(target + rules.fire.aims[aim], rules.tiers) for aim in AIMS)
                targets = ((heavy(str(each.success)), f" (Crit {each.critical})") for each in marks)
                rows.append(((bold(BANDS[band]),), f"{shot.name}, {shot.weapon.damage}", *targets))
        yield Heading("One shot a round: roll at or under")
        yield Table(("Band", "Weapon", *(f"At the {aim}" for aim in AIMS)), tuple(rows), "llccc")
        yield Text(self._say.words("shots"))

    def people(self) -> list[Aboard]:
        health = self._car.health
        occupants = self._setting.occupants[self._car.id]
        driver = occupants.driver
        drivers_health = (health and health[0]) or self._rules.people.hit_points
        rating = str(self._stats.skill("drive")) if self._stats.skilled or driver else ""
        lines = (self._say.words("aboard", person=driver, passenger=None, relief=None),)
        found = [Aboard(driver, None, rating, lines, (hit_points(drivers_health),))]
        for passenger in occupants.passengers:
            relief = None
            if health and passenger is occupants.relief_driver(health):
                relief = self._setting.base(occupants.stats[passenger.place], "drive", self._condition, None).total
            lines = (self._say.words("aboard", person=passenger.person, passenger=passenger, relief=relief),)
            left = health[passenger.place] if health else None
            tallies = (hit_points(left),) if left else ()
            found.append(Aboard(passenger.person, passenger.seat, str(passenger.skill), lines, tallies))
        return found
