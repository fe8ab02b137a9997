"""`kitgen odds exalted` and `kitgen round exalted`."""

from enum import StrEnum
from typing import Annotated

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import Edge, Way, choice, word
from kitgen.cli.report import say, say_json, say_table

Terrain = StrEnum("Terrain", ["open", "closed", "tight"])
MOST_DICE = 100
LEAST_SHOWN = 0.0005

ManoeuvreOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The side's card, or 'none' not to roll. [default: its d10 table]")
]
PoolOption = Annotated[int | None, typer.Option(metavar="N", min=1, max=50, help="Wits + Drive. [default: 7]")]
EdgeOption = Annotated[Edge, choice("The side's edge.")]
ModifierOption = Annotated[
    int, typer.Option(metavar="N", min=-50, max=50, help="Any other dice, such as for being rattled.")
]
StuntOption = Annotated[int, typer.Option(metavar="N", min=0, help="Stunt dice.")]
WoundsOption = Annotated[int, typer.Option(metavar="N", min=0, help="The health levels that its vehicle has lost.")]
WayOption = Annotated[Way | None, choice("The side's way through the obstacle. [default: a table driver's]")]
RollsOption = Annotated[str | None, typer.Option(metavar="A,B,...", help="The faces that the driver rolled.")]
JOB, SKIDDED = "A passenger does the obstacle's job.", "Skid: the driver has used it."


def odds(
    pool: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_DICE, help="The dice rolled.")],
    danger: Annotated[int, typer.Option(metavar="N", min=0, max=MOST_DICE, help="The Danger.")] = 0,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """The odds of one Drive check: a botch, and each count of successes."""
    from kitgen.jobs.campaign import Campaign
    from kitgen.systems.exalted import phrases
    from kitgen.systems.exalted.odds import pool_odds

    found = pool_odds(pool, danger, Campaign(content or ()).library(["exalted"]).rules("exalted").dice)
    if as_json:
        say_json({"botch": found.botch, "successes": found.successes})
        return
    rows = [
        (count, f"{chance:7.1%}", f"{found.at_least(count):7.1%}")
        for count, chance in found.successes.items()
        if chance >= LEAST_SHOWN
    ]
    say(f"{phrases.dice(pool)} at Danger {danger}", "")
    say_table(("SUCCESSES", "EXACTLY", "OR MORE"), [("Botch", f"{found.botch:7.1%}", ""), *rows])


def round_(
    pursuer: Annotated[str, typer.Option("--pursuer", "--predator", metavar="VEHICLE", help="The Predator.")],
    quarry: Annotated[str, typer.Option("--quarry", "--prey", metavar="VEHICLE", help="The Prey.")],
    lead: Annotated[int | None, typer.Option(metavar="N", min=0, help="The Lead now. [default: 7]")] = None,
    speed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The Chase Speed now. [default: the opening Speed]")
    ] = None,
    terrain: Annotated[Terrain, choice("The terrain.")] = Terrain.closed,
    pursuer_manoeuvre: ManoeuvreOption = None,
    quarry_manoeuvre: ManoeuvreOption = None,
    pursuer_rolls: RollsOption = None,
    quarry_rolls: RollsOption = None,
    pursuer_pool: PoolOption = None,
    quarry_pool: PoolOption = None,
    pursuer_stunt: StuntOption = 0,
    quarry_stunt: StuntOption = 0,
    pursuer_edge: EdgeOption = Edge.normal,
    quarry_edge: EdgeOption = Edge.normal,
    pursuer_modifier: ModifierOption = 0,
    quarry_modifier: ModifierOption = 0,
    pursuer_wounds: WoundsOption = 0,
    quarry_wounds: WoundsOption = 0,
    obstacle: Annotated[str | None, typer.Option(metavar="NAME|SEVERITY", help="The stretch's obstacle.")] = None,
    pursuer_way: WayOption = None,
    quarry_way: WayOption = None,
    pursuer_passenger: Annotated[bool, typer.Option("--pursuer-passenger", help=JOB)] = False,
    quarry_passenger: Annotated[bool, typer.Option("--quarry-passenger", help=JOB)] = False,
    pursuer_skidded: Annotated[bool, typer.Option("--pursuer-skidded", help=SKIDDED)] = False,
    quarry_skidded: Annotated[bool, typer.Option("--quarry-skidded", help=SKIDDED)] = False,
    with_: shared.With = None,
    seed: shared.Seed = None,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """Resolve one turn, with no map rules."""
    from random import Random

    from kitgen.cli.table import gauge_lines
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.request import Request, make_rulebook
    from kitgen.rules.chase import Leg
    from kitgen.rules.dice import stream
    from kitgen.systems.exalted.sides import Side, named_obstacle, one_turn, record
    from kitgen.systems.exalted.system import SYSTEM

    chasing = Side(
        pursuer, pursuer_manoeuvre, pursuer_pool, word(pursuer_edge), pursuer_modifier, pursuer_stunt, pursuer_wounds,
        word(pursuer_way), pursuer_passenger, pursuer_skidded, pursuer_rolls,
    )  # fmt: skip
    running = Side(
        quarry, quarry_manoeuvre, quarry_pool, word(quarry_edge), quarry_modifier, quarry_stunt, quarry_wounds,
        word(quarry_way), quarry_passenger, quarry_skidded, quarry_rolls,
    )  # fmt: skip
    campaign = Campaign(content or ())
    library = campaign.library([SYSTEM.key])
    book = make_rulebook(library, Request(SYSTEM.key, options=campaign.options(SYSTEM, with_)))
    leg = Leg(None, word(terrain), named_obstacle(obstacle, library.obstacles) if obstacle else None)
    random = Random() if seed is None else stream(seed, "round")
    chase, turn = one_turn(book, (chasing, running), lead, speed, leg, random)
    if as_json:
        say_json(record(turn))
    else:
        say(*turn.working, "", *gauge_lines(chase.gauges(turn.after)))
