"""`kitgen odds exalted` and `kitgen round exalted`."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import Edge, Way, choice, word
from kitgen.cli.report import say, say_json, say_table

Terrain = StrEnum("Terrain", ["open", "closed", "tight"])
MOST_DICE = 100
LEAST_SHOWN = 0.0005

SIDE_OPTIONS: dict[str, dict[str, Any]] = {
    "": {"metavar": "VEHICLE", "help": "The side's vehicle."},
    "-manoeuvre": {"metavar": "NAME", "help": "The side's card, or 'none' not to roll. [default: its d10 table]"},
    "-rolls": {"metavar": "A,B,...", "help": "The faces that the driver rolled."},
    "-pool": {"metavar": "N", "min": 1, "max": 50, "help": "Wits + Drive. [default: a table driver's]"},
    "-stunt": {"metavar": "N", "min": 0, "help": "Stunt dice."},
    "-edge": {"case_sensitive": False, "help": "The side's edge."},
    "-modifier": {"metavar": "N", "min": -50, "max": 50, "help": "Any other dice: a Charm, or being rattled."},
    "-wounds": {"metavar": "N", "min": 0, "help": "The health levels that its vehicle has lost."},
    "-way": {"case_sensitive": False, "help": "The side's way through the obstacle. [default: a table driver's]"},
    "-passenger": {"help": "A passenger does the obstacle's job."},
    "-ease-off": {"help": "The driver rolls at Danger 0, and loses Lengths."},
    "-willpower": {"help": "The driver spends Willpower, for one success."},
    "-motes": {"metavar": "N", "min": 0, "help": "The dice that the driver buys with motes."},
    "-job": {"metavar": "JOB[:POOL]", "help": "A passenger's job, such as call:7 or shoot-tyre. Repeatable."},
    "-gun": {"metavar": "NAME", "help": "The gun of a passenger who shoots. [default: Pistol]"},
    "-skidded": {"help": "With skid: the driver has used it."},
}
# Each answers to the name that every system shares, and to the one that this game prints.
PREDATOR, PREY = (
    {name: typer.Option(*(f"--{side}{name}" for side in names), **how) for name, how in SIDE_OPTIONS.items()}
    for names in (("pursuer", "predator"), ("quarry", "prey"))
)


def odds(
    pool: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_DICE, help="The dice rolled.")],
    danger: Annotated[int, typer.Option(metavar="N", min=0, max=MOST_DICE, help="The Danger.")] = 0,
    against: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_DICE, help="The other driver's dice, if it is opposed.")
    ] = None,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """The odds of one Drive check: a botch, and each count of successes."""
    from kitgen.jobs.campaign import Campaign
    from kitgen.systems.exalted.phrases import dice
    from kitgen.systems.exalted.rules.odds import opposed, pool_odds

    rules = Campaign(shared.HERE, content or ()).library(["exalted"]).rules("exalted").dice
    found = pool_odds(pool, danger, rules)
    contest = opposed(found, pool_odds(against, danger, rules))._asdict() if against else {}
    if as_json:
        say_json({"botch": found.botch, "successes": found.successes} | ({"opposed": contest} if contest else {}))
        return
    rows = [
        (count, f"{chance:7.1%}", f"{found.at_least(count):7.1%}")
        for count, chance in found.successes.items()
        if chance >= LEAST_SHOWN
    ]
    say(f"{dice(pool)} at Danger {danger}", "")
    say_table(("SUCCESSES", "EXACTLY", "OR MORE"), [("Botch", f"{found.botch:7.1%}", ""), *rows])
    if against:
        say("")
        say_table((f"AGAINST {against}", ""), [(name.title(), f"{chance:7.1%}") for name, chance in contest.items()])


def round_(
    pursuer: Annotated[str, PREDATOR[""]],
    quarry: Annotated[str, PREY[""]],
    lead: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The Lead now. [default: as at the start]")
    ] = None,
    speed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The Chase Speed now. [default: as at the start]")
    ] = None,
    terrain: Annotated[Terrain, choice("The terrain.")] = Terrain.closed,
    obstacle: Annotated[str | None, typer.Option(metavar="NAME|SEVERITY", help="The stretch's obstacle.")] = None,
    pursuer_manoeuvre: Annotated[str | None, PREDATOR["-manoeuvre"]] = None,
    quarry_manoeuvre: Annotated[str | None, PREY["-manoeuvre"]] = None,
    pursuer_rolls: Annotated[str | None, PREDATOR["-rolls"]] = None,
    quarry_rolls: Annotated[str | None, PREY["-rolls"]] = None,
    pursuer_pool: Annotated[int | None, PREDATOR["-pool"]] = None,
    quarry_pool: Annotated[int | None, PREY["-pool"]] = None,
    pursuer_stunt: Annotated[int, PREDATOR["-stunt"]] = 0,
    quarry_stunt: Annotated[int, PREY["-stunt"]] = 0,
    pursuer_edge: Annotated[Edge, PREDATOR["-edge"]] = Edge.normal,
    quarry_edge: Annotated[Edge, PREY["-edge"]] = Edge.normal,
    pursuer_modifier: Annotated[int, PREDATOR["-modifier"]] = 0,
    quarry_modifier: Annotated[int, PREY["-modifier"]] = 0,
    pursuer_wounds: Annotated[int, PREDATOR["-wounds"]] = 0,
    quarry_wounds: Annotated[int, PREY["-wounds"]] = 0,
    pursuer_way: Annotated[Way | None, PREDATOR["-way"]] = None,
    quarry_way: Annotated[Way | None, PREY["-way"]] = None,
    pursuer_passenger: Annotated[bool, PREDATOR["-passenger"]] = False,
    quarry_passenger: Annotated[bool, PREY["-passenger"]] = False,
    pursuer_skidded: Annotated[bool, PREDATOR["-skidded"]] = False,
    quarry_skidded: Annotated[bool, PREY["-skidded"]] = False,
    pursuer_ease_off: Annotated[bool, PREDATOR["-ease-off"]] = False,
    quarry_ease_off: Annotated[bool, PREY["-ease-off"]] = False,
    pursuer_willpower: Annotated[bool, PREDATOR["-willpower"]] = False,
    quarry_willpower: Annotated[bool, PREY["-willpower"]] = False,
    pursuer_motes: Annotated[int, PREDATOR["-motes"]] = 0,
    quarry_motes: Annotated[int, PREY["-motes"]] = 0,
    pursuer_job: Annotated[list[str] | None, PREDATOR["-job"]] = None,
    quarry_job: Annotated[list[str] | None, PREY["-job"]] = None,
    pursuer_gun: Annotated[str | None, PREDATOR["-gun"]] = None,
    quarry_gun: Annotated[str | None, PREY["-gun"]] = None,
    with_: shared.With = None,
    seed: shared.Seed = None,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """Resolve one turn, with no map rules."""
    from kitgen.cli.gauges import gauge_lines
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.one_round import round_dice, set_table
    from kitgen.systems.exalted.one_round import Moment, Side, one_round

    predator = Side(
        vehicle=pursuer,
        manoeuvre=pursuer_manoeuvre,
        pool=pursuer_pool,
        edge=word(pursuer_edge),
        modifier=pursuer_modifier,
        stunt=pursuer_stunt,
        wounds=pursuer_wounds,
        way=word(pursuer_way),
        passenger=pursuer_passenger,
        skidded=pursuer_skidded,
        rolls=pursuer_rolls,
        ease_off=pursuer_ease_off,
        willpower=pursuer_willpower,
        motes=pursuer_motes,
        jobs=pursuer_job or (),
        gun=pursuer_gun,
    )
    prey = Side(
        vehicle=quarry,
        manoeuvre=quarry_manoeuvre,
        pool=quarry_pool,
        edge=word(quarry_edge),
        modifier=quarry_modifier,
        stunt=quarry_stunt,
        wounds=quarry_wounds,
        way=word(quarry_way),
        passenger=quarry_passenger,
        skidded=quarry_skidded,
        rolls=quarry_rolls,
        ease_off=quarry_ease_off,
        willpower=quarry_willpower,
        motes=quarry_motes,
        jobs=quarry_job or (),
        gun=quarry_gun,
    )
    moment = Moment(lead=lead, speed=speed, terrain=word(terrain), obstacle=obstacle)
    table = set_table(Campaign(shared.HERE, content or ()), "exalted", with_)
    result, gauges = one_round(table, predator, prey, moment, round_dice(seed))
    if as_json:
        say_json(result)
    else:
        say(*result["working"], "", *gauge_lines(gauges))
