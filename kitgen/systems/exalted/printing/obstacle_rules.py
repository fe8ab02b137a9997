"""An obstacle in dice, for the lower part of its card."""

from collections.abc import Iterator, Sequence

from kitgen.pieces.blocks import Block, Panel, Text
from kitgen.pieces.words import RULING, Words, bold, icon, joined, signed
from kitgen.rules.obstacle import Obstacle
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import obstacle_dice
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats


def obstacle_rules(obstacle: Obstacle, machines: Sequence[VehicleStats], rules: ExaltedTables) -> tuple[Block, ...]:
    """`machines` are tonight's. One that halves this kind of penalty has its sums done."""
    daring, careful = (obstacle_dice(obstacle, care, rules) for care in (False, True))
    halved = {
        machine.name: [signed(machine.eased(dice, obstacle.kind)) for dice in (daring, careful)]
        for machine in machines
        if obstacle.kind in machine.vehicle.halves
    }
    job = bold(f" Passenger {phrases.signed_dice(rules.dice.passenger)}")
    return (
        Panel(obstacle.bold, phrases.signed_dice(daring), (bold("Bold"), " Give no ground.")),
        Panel(obstacle.careful, phrases.signed_dice(careful), (bold("Careful"), f" {phrases.careful(rules)}.")),
        Text((bold(f"Roll {rules.obstacles.tests[obstacle.test]}"), f" for your manoeuvre.{RULING}")),
        *(
            Text((bold(name), " halves: bold {}, careful {}".format(*dice)), close=True)
            for name, dice in halved.items()
        ),
        *(Text(line, close=index > 0) for index, line in enumerate(_traits(obstacle, rules.dice.edge))),
        Text((icon("seat-passenger"), job, f" {obstacle.passenger}")),
    )


def _traits(obstacle: Obstacle, edge: int) -> Iterator[Words]:
    for names, dice in ((obstacle.helps, edge), (obstacle.hinders, -edge)):
        if names:
            yield bold(f"Trait {phrases.signed_dice(dice)}"), f" {joined(names, 'or')}"
