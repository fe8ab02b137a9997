"""An obstacle in dice, for the lower part of its card."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.play_blocks import TwistStrip, Way
from kitgen.pieces.words import GLUE, Words, bold, icon, joined, run_on
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.seats import Seat, obstacle_job
from kitgen.rules.twists import Twist, find_twist
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import obstacle_dice
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats


def _twist_dice(twist: Twist | None, careful: bool, rules: ExaltedTables) -> int:
    """What both sides get for picking a way, which the printed figure includes."""
    effect = None if twist is None or twist.only else twist.careful if careful else twist.bold
    return effect.notches * rules.units.notch if effect and rules.units else 0


def _way(
    obstacle: Obstacle, vehicles: Sequence[VehicleStats], rules: ExaltedTables, twist: Twist | None, careful: bool
) -> Way:
    dice = obstacle_dice(obstacle, careful, rules)
    more = _twist_dice(twist, careful, rules)
    halved = {
        f"{stats.name}: {phrases.signed_dice(stats.eased(dice, obstacle.kind) + more)} instead.": None
        for stats in vehicles
        if stats.eased(dice, obstacle.kind) != dice
    }
    terms = phrases.sentence(phrases.careful(rules)) if careful else "Give no ground."
    return Way(
        label="Careful" if careful else "Bold",
        words=obstacle.careful if careful else obstacle.bold,
        outcome=(terms, *halved) if careful else (" ".join((terms, *halved)),),
        figure=phrases.signed_dice(dice + more),
        unit=rules.obstacles.tests["drive" if rules.crew else obstacle.test],
        bold=not careful,
    )


def _passenger(obstacle: Obstacle, rules: ExaltedTables, seats: Mapping[str, Seat]) -> Iterator[Text]:
    """The card's own words for the job that a passenger does at an obstacle."""
    bonus = phrases.signed_dice(rules.dice.passenger)
    if rules.seats is None:
        yield Text((icon("eye"), bold(f" Passenger {bonus}"), f" {obstacle.passenger}"))
    elif found := obstacle_job(seats):
        seat, name, job = found
        label = f"{seat}’s {name}" + f" {bonus}" * bool(job.passed and job.passed.helps)
        yield Text((icon("eye"), bold(f" {label}:"), f" {obstacle.passenger}"))


def _traits(obstacle: Obstacle, vehicles: Sequence[VehicleStats], rules: ExaltedTables) -> Iterator[Words]:
    """Open is also a terrain, so the trait is spelt out. Tonight's vehicles are named beside their dice."""
    if obstacle.helps or obstacle.hinders:
        yield "Traits add:"
    for traits, sign in ((obstacle.helps, 1), (obstacle.hinders, -1)):
        if traits:
            names = dict.fromkeys(stats.name for stats in vehicles if stats.trait_sign(obstacle) == sign)
            whose = f" ({', '.join(names)})" if names else ""
            dice = phrases.signed_dice(sign * rules.dice.edge).replace(" ", GLUE)
            said = joined(("Open-topped" if trait == "Open" else trait for trait in traits), "or")
            yield bold(dice), f"{GLUE}if{GLUE}{said}{whose}."


def obstacle_rules(
    obstacle: Obstacle, vehicles: Sequence[VehicleStats], rules: ExaltedTables, seats: Mapping[str, Seat]
) -> tuple[Block, ...]:
    """`vehicles` and `seats` are tonight's. A vehicle that halves this kind of penalty has its sums done."""
    twist = None
    strips = []
    if rules.units and (found := find_twist(obstacle.twist, rules.twists)):
        name, twist = found
        rule = phrases.twist(twist, rules, counted_in=True)
        for way, careful in (("Bold", False), ("Careful", True)):
            if more := _twist_dice(twist, careful, rules):
                rule += f" {way}’s figure includes {phrases.signed_dice(more)}."
        strips.append(TwistStrip(twist.icon, name, obstacle.twist_text, rule.strip()))
    return (
        _way(obstacle, vehicles, rules, twist, careful=False),
        _way(obstacle, vehicles, rules, twist, careful=True),
        *strips,
        *_passenger(obstacle, rules, seats),
        Text(run_on(_traits(obstacle, vehicles, rules)), "note"),
    )
