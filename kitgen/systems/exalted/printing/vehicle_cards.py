"""A vehicle's card, with its sums done for every wound."""

from kitgen.art.illustrations import SideView
from kitgen.art.request import Ride
from kitgen.pieces.blocks import Accent, Blanks, Box, Boxes, Heading, Table, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.play_blocks import Sign, Signs
from kitgen.pieces.words import TICK, Words, bold, run_on, signed
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import control_dice
from kitgen.systems.exalted.rules.riders import seats_in
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

BACK = Back("Vehicle", "Exalted Modern", "steering", "vehicle")
FOOTER: tuple[Words, ...] = ("Exalted Modern", (f"{SIDES['pursuer']} ", TICK, f"  {SIDES['quarry']} ", TICK))
ALIGN = "lccccc"
MOST_IN_A_ROW = 15
IN_ONE_ROW = 14
"""Boxes across a tracker's column or a blank card, and labelled boxes across a card."""


def _head(rules: ExaltedTables) -> tuple[str, ...]:
    return ("Wound", "Max", "Accel", *(terrain.title() for terrain in rules.terrain))


def health_boxes(
    stats: VehicleStats, size: float, most_in_a_row: int, accent: Accent | None = None, wounds: int = 0
) -> Boxes:
    worst = min(stats.health)
    boxes = [
        Box(phrases.wound(penalty), int(penalty == worst < 0), struck=index < wounds)
        for index, penalty in enumerate(stats.health)
    ]
    rows = -(-stats.wrecked_at // most_in_a_row)
    return Boxes((*boxes, Box("Out", 2)), -(-stats.wrecked_at // rows), size, accent)


def wound_table(stats: VehicleStats, rules: ExaltedTables) -> Table:
    """Each wound's speeds, and the dice that vehicle and terrain add to a check."""
    rows: tuple[tuple[Words, ...], ...] = tuple(
        (
            phrases.wound(level.penalty),
            str(level.max_speed),
            str(level.acceleration),
            *(
                (bold(signed(control_dice(stats.control, ground) + level.penalty + ground.difficulty)),)
                for ground in rules.terrain.values()
            ),
        )
        for level in dict.fromkeys(stats.levels)
    )
    return Table(_head(rules), rows, ALIGN)


def side_view(stats: VehicleStats) -> SideView:
    vehicle = stats.vehicle
    return SideView(Ride("exalted", vehicle.name, size=vehicle.size, traits=vehicle.traits, icon=vehicle.icon))


def _signs(control: str = "", max_speed: str = "", acceleration: str = "") -> Signs:
    return Signs(
        (
            Sign(control, "Control", "diamond"),
            Sign(max_speed, "Max Speed", "roundel"),
            Sign(acceleration, "Acceleration", "plate"),
        )
    )


def vehicle_card(stats: VehicleStats, rules: ExaltedTables, picture: bytes | None, wounds: int = 0) -> Card:
    """`wounds` are the health levels that it has already lost."""
    vehicle = stats.vehicle
    traits = ", ".join(dict.fromkeys((*vehicle.traits, *vehicle.size_traits())))
    facts: tuple[Words, ...] = (
        (bold("Soak"), f" {stats.bashing}B / {stats.lethal}L."),
        (bold("Cover"), f" +{stats.cover}."),
        (bold("Seats"), f" {seats_in(vehicle, rules)}."),
        traits and f"{traits}.",
        *((bold(note),) for note in phrases.footnotes(stats)),
    )
    blocks = (
        _signs(signed(vehicle.control), str(vehicle.max_speed), str(vehicle.acceleration)),
        health_boxes(stats, 4.2, IN_ONE_ROW, wounds=wounds),
        wound_table(stats, rules),
        Text("Add Wits + Drive, conditions and any speed bonus.", "note", close=True),
        Text(run_on(facts)),
        Text(vehicle.notes, "story", close=True),
    )
    return Card(
        title=vehicle.name,
        kicker=f"{vehicle.size} · Resources {vehicle.resources} · {vehicle.max_speed * rules.speed.mph} mph",
        accent="vehicle",
        icon=vehicle.icon or "car-side",
        blocks=blocks,
        back=BACK,
        footer=FOOTER,
        picture=picture,
        kind="vehicle",
        art=side_view(stats),
    )


def blank_card(rules: ExaltedTables) -> Card:
    penalties = sorted({penalty for size in rules.sizes.values() for penalty in size.health}, reverse=True)[:4]
    longest = min(MOST_IN_A_ROW, max((len(size.health) + 1 for size in rules.sizes.values()), default=1))
    head = _head(rules)
    blocks = (
        _signs(),
        Blanks(("Size", "Soak", "Cover")),
        Heading("Health levels"),
        Boxes((Box(),) * longest, longest),
        Table(head, tuple((phrases.wound(penalty), *[""] * (len(head) - 1)) for penalty in penalties), ALIGN),
        Blanks(("Traits",)),
        Blanks(("",)),
    )
    return Card("", "Your own vehicle", "vehicle", "car-outline", blocks, BACK, FOOTER, kind="blank")
