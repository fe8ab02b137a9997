"""`kitgen odds sla` and `kitgen round sla`."""

from enum import StrEnum
from typing import Annotated

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import Edge, Way, choice, word
from kitgen.cli.report import say, say_json, say_table

Band = StrEnum("Band", ["engaged", "close", "far"])
Approach = StrEnum("Approach", ["aggressive", "neutral", "evasive"])
Road = StrEnum("Road", ["alley", "street", "arterial", "skyway"])
Aim = StrEnum("Aim", ["vehicle", "drive", "occupants"])
Move = StrEnum("Move", ["dive", "hold", "climb"])
Law = StrEnum("Law", ["none", "slow", "steady", "swift"])

WHO = "A vehicle, or a target number."
Quarry = Annotated[str, typer.Option(metavar="X", help=WHO)]
EdgeOption = Annotated[Edge, choice("The side's edge.")]
ApproachOption = Annotated[Approach, choice("The side's approach.")]
ModifierOption = Annotated[
    int, typer.Option(metavar="N", min=-100, max=100, help="Percent to add to the side's tests.")
]
WayOption = Annotated[Way, choice("The side's way through the obstacle.")]
HullOption = Annotated[int | None, typer.Option(metavar="N", min=1, help="The Hull that it has left.")]
AimOption = Annotated[Aim | None, choice("Weapons: what the side shoots at.")]
StratumOption = Annotated[str | None, typer.Option(metavar="NAME", help="Altitude: where the side's flyers start.")]
MoveOption = Annotated[Move, choice("Altitude: the side's change of height.")]


def odds(
    pursuer: Annotated[str, typer.Option(metavar="X", help=WHO)],
    quarry: Quarry,
    pursuer_edge: EdgeOption = Edge.normal,
    quarry_edge: EdgeOption = Edge.normal,
    pursuer_approach: ApproachOption = Approach.aggressive,
    quarry_approach: ApproachOption = Approach.evasive,
    start: Annotated[Band | None, choice("The opening band. [default: close]")] = None,
    with_: shared.With = None,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """The odds of a round and of a whole chase, on a clear, endless road."""
    from kitgen.jobs.sla_round import exact_odds
    from kitgen.systems.sla.sides import Side

    sides = (
        Side([pursuer], word(pursuer_approach), word(pursuer_edge)),
        Side([quarry], word(quarry_approach), word(quarry_edge)),
    )
    heading, found = exact_odds(*sides, word(start), with_, content or ())
    if as_json:
        chances = {"pursuer": found.pursuer, "quarry": found.quarry, "hold": found.hold}
        say_json({"round": chances, "chase": {"caught": found.caught, "mean_rounds": found.mean_rounds}})
        return
    say(heading, "")
    say_table(
        ("EACH ROUND", ""),
        [
            ("Pursuer wins", f"{found.pursuer:6.1%}"),
            ("Quarry wins", f"{found.quarry:6.1%}"),
            ("Band holds", f"{found.hold:6.1%}"),
        ],
    )
    say("")
    say_table(
        ("WHOLE CHASE ", ""),
        [
            ("Caught", f"{found.caught:6.1%}"),
            ("Lost", f"{1 - found.caught:6.1%}"),
            ("Mean rounds", f"{found.mean_rounds:5.1f}"),
        ],
    )


def round_(
    pursuer: Annotated[list[str], typer.Option(metavar="X", help=f"{WHO} Repeat for a convoy.")],
    quarry: Quarry,
    band: Annotated[list[Band] | None, choice("The band now. Repeat for each pursuer. [default: close]")] = None,
    rolls: Annotated[
        str | None, typer.Option(metavar="A,B", help="The kept results: each pursuer's, the quarry's, each escort's.")
    ] = None,
    pursuer_approach: ApproachOption = Approach.aggressive,
    quarry_approach: ApproachOption = Approach.evasive,
    pursuer_edge: EdgeOption = Edge.normal,
    quarry_edge: EdgeOption = Edge.normal,
    pursuer_modifier: ModifierOption = 0,
    quarry_modifier: ModifierOption = 0,
    pursuer_hull: HullOption = None,
    quarry_hull: HullOption = None,
    road: Annotated[Road | None, choice("The road, which sets the speed.")] = None,
    from_road: Annotated[Road | None, choice("Last round's road, which may call for a control test.")] = None,
    obstacle: Annotated[str | None, typer.Option(metavar="NAME|SEVERITY", help="Play an obstacle round.")] = None,
    pursuer_way: WayOption = Way.bold,
    quarry_way: WayOption = Way.bold,
    ram: Annotated[bool, typer.Option("--ram", help="A winner at Engaged rams instead of shifting.")] = False,
    escort: Annotated[list[str] | None, typer.Option(metavar="X", help="Convoy: an escort of the quarry.")] = None,
    pursuer_aim: AimOption = None,
    quarry_aim: AimOption = None,
    pursuer_stratum: StratumOption = None,
    quarry_stratum: StratumOption = None,
    pursuer_move: MoveOption = Move.hold,
    quarry_move: MoveOption = Move.hold,
    overhead: Annotated[str | None, typer.Option(metavar="NAME|SEVERITY", help="Altitude: the air card.")] = None,
    heat: Annotated[int | None, typer.Option(metavar="N", min=0, help="Heat: where the track stands.")] = None,
    law: Annotated[Law, choice("Heat: the district's law.")] = Law.steady,
    with_: shared.With = None,
    seed: shared.Seed = None,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """Resolve one round. By default the road is clear and endless."""
    from kitgen.cli.table import gauge_lines
    from kitgen.jobs.sla_round import Moment, one_round
    from kitgen.systems.sla.sides import Side

    chasing = Side(
        pursuer, word(pursuer_approach), word(pursuer_edge), pursuer_modifier, pursuer_hull, word(pursuer_way), ram,
        word(pursuer_aim), pursuer_stratum, word(pursuer_move),
    )  # fmt: skip
    running = Side(
        [quarry, *(escort or ())], word(quarry_approach), word(quarry_edge), quarry_modifier, quarry_hull,
        word(quarry_way), ram, word(quarry_aim), quarry_stratum, word(quarry_move),
    )  # fmt: skip
    moment = Moment(
        [word(each) for each in band or ()], word(road), word(from_road), obstacle, overhead, heat, word(law)
    )
    result, gauges = one_round(chasing, running, moment, rolls, seed, with_, content or ())
    if as_json:
        say_json(result)
    else:
        say(*result["working"], "", *gauge_lines(gauges))
