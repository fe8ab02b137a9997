"""An obstacle in dice, for the lower part of its card."""

from collections.abc import Sequence

from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.play_blocks import TwistStrip, Way
from kitgen.pieces.words import GLUE, bold, icon, joined, run_on
from kitgen.rules.obstacle import Obstacle
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import obstacle_dice
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats


def _way(obstacle: Obstacle, machines: Sequence[VehicleStats], rules: ExaltedTables, careful: bool) -> Way:
    dice = obstacle_dice(obstacle, careful, rules)
    terms = f"{phrases.careful(rules)}." if careful else "Give no ground."
    halved = {
        f"{machine.name}: {phrases.signed_dice(machine.eased(dice, obstacle.kind))} instead.": None
        for machine in machines
        if machine.eased(dice, obstacle.kind) != dice
    }
    return Way(
        label="Careful" if careful else "Bold",
        words=obstacle.careful if careful else obstacle.bold,
        outcome=(terms[0].upper() + terms[1:], *halved),
        figure=phrases.signed_dice(dice),
        unit=rules.obstacles.tests[(careful and obstacle.careful_test) or obstacle.test],
        bold=not careful,
    )


def obstacle_rules(
    obstacle: Obstacle, machines: Sequence[VehicleStats], rules: ExaltedTables, twist: TwistStrip | None = None
) -> tuple[Block, ...]:
    """`machines` are tonight's. One that halves this kind of penalty has its sums done."""
    edges = (
        (bold(phrases.signed_dice(dice).replace(" ", GLUE)), f"{GLUE}if{GLUE}{joined(traits, 'or')}.")
        for traits, dice in ((obstacle.helps, rules.dice.edge), (obstacle.hinders, -rules.dice.edge))
        if traits
    )
    return (
        _way(obstacle, machines, rules, careful=False),
        _way(obstacle, machines, rules, careful=True),
        *([twist] if twist else []),
        Text(
            (
                icon("eye"),
                bold(f" Passenger {phrases.signed_dice(rules.dice.passenger)}"),
                f" {obstacle.passenger}",
            )
        ),
        Text(run_on(edges), "note"),
    )
