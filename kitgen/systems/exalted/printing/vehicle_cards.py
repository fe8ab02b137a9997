"""A vehicle's card, with its sums done for every wound."""

from kitgen.pieces.blocks import Accent, Blanks, Block, Box, Boxes, Chips, Heading, Stats, Table, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import RULING, TICK, Words, bold, signed
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import control_dice
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

BACK = Back("Vehicle", "Exalted Modern", "steering", "vehicle")
FOOTER: tuple[Words, ...] = ("Exalted Modern", (f"{SIDES['pursuer']} ", TICK, f"  {SIDES['quarry']} ", TICK))
LABELS = ("Control", "Max Speed", "Acceleration")
ALIGN = "lccccc"
MOST_IN_A_ROW, IN_ONE_ROW = 15, 12
"""Boxes across a tracker's column or a blank card, and labelled boxes across a card."""


def _head(rules: ExaltedTables) -> tuple[str, ...]:
    return ("Wound", "Max", "Accel", *(terrain.title() for terrain in rules.terrain))


def health_boxes(machine: VehicleStats, size: float, most_in_a_row: int, accent: Accent | None = None) -> Boxes:
    worst = min(machine.health)
    boxes = [Box(phrases.wound(penalty), int(penalty == worst < 0)) for penalty in machine.health]
    rows = -(-machine.wrecked_at // most_in_a_row)
    return Boxes((*boxes, Box("Out", 2)), -(-machine.wrecked_at // rows), size, accent)


def wound_table(machine: VehicleStats, rules: ExaltedTables) -> Table:
    """Each wound's speeds, and the dice that vehicle and terrain add to a check."""
    rows: tuple[tuple[Words, ...], ...] = tuple(
        (
            phrases.wound(level.penalty),
            str(level.max_speed),
            str(level.acceleration),
            *(
                (bold(signed(control_dice(machine.control, ground) + level.penalty + ground.difficulty)),)
                for ground in rules.terrain.values()
            ),
        )
        for level in dict.fromkeys(machine.levels)
    )
    return Table(_head(rules), rows, ALIGN)


def vehicle_card(machine: VehicleStats, rules: ExaltedTables, picture: bytes | None) -> Card:
    vehicle = machine.vehicle
    figures = (signed(vehicle.control), str(vehicle.max_speed), str(vehicle.acceleration))
    chips = (
        f"Soak {machine.bashing}B / {machine.lethal}L",
        f"Cover +{machine.cover}",
        f"{vehicle.max_speed * rules.speed.mph} mph",
    )
    blocks: list[Block] = [
        Stats(tuple(zip(figures, LABELS, strict=True))),
        Chips(chips),
        health_boxes(machine, 6 if machine.wrecked_at <= IN_ONE_ROW else 4.6, IN_ONE_ROW),
        wound_table(machine, rules),
        Text(f"Add the terrain’s figure to Wits + Drive.{RULING}", "note", close=True),
    ]
    traits = ", ".join(dict.fromkeys((*vehicle.traits, *vehicle.size_traits())))
    if traits:
        blocks.append(Text((bold("Traits "), traits)))
    blocks += [Text((bold(note),), close=index > 0) for index, note in enumerate(phrases.footnotes(machine))]
    if vehicle.notes:
        blocks.append(Text(vehicle.notes, "note"))
    kicker = f"{vehicle.size} · Resources {vehicle.resources}"
    return Card(vehicle.name, kicker, "vehicle", vehicle.icon or "car-side", tuple(blocks), BACK, FOOTER, "", picture)


def blank_card(rules: ExaltedTables) -> Card:
    penalties = sorted({penalty for size in rules.sizes.values() for penalty in size.health}, reverse=True)[:4]
    longest = min(MOST_IN_A_ROW, max((len(size.health) + 1 for size in rules.sizes.values()), default=1))
    head = _head(rules)
    blocks = (
        Stats(tuple(("", label) for label in LABELS)),
        Blanks(("Size", "Soak", "Cover")),
        Heading("Health levels"),
        Boxes((Box(),) * longest, longest),
        Table(head, tuple((phrases.wound(penalty), *[""] * (len(head) - 1)) for penalty in penalties), ALIGN),
        Blanks(("Traits",)),
        Blanks(("",)),
    )
    return Card("", "Your own vehicle", "vehicle", "car-outline", blocks, BACK, FOOTER)
