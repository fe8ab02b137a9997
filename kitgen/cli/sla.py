"""`kitgen odds sla` and `kitgen round sla`."""

from enum import StrEnum
from typing import Annotated

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import Edge, Way, choice, word
from kitgen.cli.report import say, say_json, say_table

Band = StrEnum("Band", ["engaged", "close", "far"])
Approach = StrEnum("Approach", ["aggressive", "neutral", "evasive"])
RoundApproach = StrEnum("RoundApproach", ["aggressive", "neutral", "evasive", "floor-it"])
Blame = StrEnum("Blame", ["pursuer", "quarry"])
Road = StrEnum("Road", ["alley", "street", "arterial", "skyway"])
Aim = StrEnum("Aim", ["vehicle", "drive", "occupants"])
Move = StrEnum("Move", ["dive", "hold", "climb"])
Law = StrEnum("Law", ["none", "slow", "steady", "swift"])

WHO = "A vehicle, or a target number."
Quarry = Annotated[str, typer.Option(metavar="X", help=WHO)]
EdgeOption = Annotated[Edge, choice("The side's edge.")]
ApproachOption = Annotated[Approach, choice("The side's approach.")]
RoundApproachOption = Annotated[RoundApproach, choice("The side's approach.")]
DriveOption = Annotated[int | None, typer.Option(metavar="N", min=1, max=200, help="Its driver's Drive skill.")]
JobOption = Annotated[
    list[str] | None,
    typer.Option(metavar="JOB[:SKILL[:ROLL]]", help="A passenger's job, such as call:60. Repeat for each."),
]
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
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.one_round import set_table
    from kitgen.systems.sla.one_round import Side, exact_odds

    chasing = Side([pursuer], approach=word(pursuer_approach), edge=word(pursuer_edge))
    running = Side([quarry], approach=word(quarry_approach), edge=word(quarry_edge))
    heading, found = exact_odds(
        set_table(Campaign(shared.HERE, content or ()), "sla", with_), chasing, running, word(start)
    )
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
    pursuer_approach: RoundApproachOption = RoundApproach.aggressive,
    quarry_approach: RoundApproachOption = RoundApproach.evasive,
    pursuer_edge: EdgeOption = Edge.normal,
    quarry_edge: EdgeOption = Edge.normal,
    pursuer_modifier: ModifierOption = 0,
    quarry_modifier: ModifierOption = 0,
    pursuer_hull: HullOption = None,
    quarry_hull: HullOption = None,
    pursuer_drive: DriveOption = None,
    quarry_drive: DriveOption = None,
    pursuer_job: JobOption = None,
    quarry_job: JobOption = None,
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
    blame: Annotated[Blame, choice("Heat: the side that the law is after.")] = Blame.quarry,
    with_: shared.With = None,
    seed: shared.Seed = None,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """Resolve one round. By default the road is clear and endless."""
    from kitgen.cli.gauges import gauge_lines
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.one_round import round_dice, set_table
    from kitgen.systems.sla.one_round import Moment, Side, implied_options, one_round

    chasing = Side(
        names=pursuer,
        approach=word(pursuer_approach),
        edge=word(pursuer_edge),
        modifier=pursuer_modifier,
        hull=pursuer_hull,
        way=word(pursuer_way),
        ram=ram,
        aim=word(pursuer_aim),
        stratum=pursuer_stratum,
        move=word(pursuer_move),
        drive=pursuer_drive,
        jobs=pursuer_job or (),
    )
    running = Side(
        names=[quarry, *(escort or ())],
        approach=word(quarry_approach),
        edge=word(quarry_edge),
        modifier=quarry_modifier,
        hull=quarry_hull,
        way=word(quarry_way),
        ram=ram,
        aim=word(quarry_aim),
        stratum=quarry_stratum,
        move=word(quarry_move),
        drive=quarry_drive,
        jobs=quarry_job or (),
    )
    moment = Moment(
        bands=[word(each) for each in band or ()],
        road=word(road),
        from_road=word(from_road),
        obstacle=obstacle,
        overhead=overhead,
        heat=heat,
        law=word(law),
        blamed=word(blame),
    )
    table = set_table(Campaign(shared.HERE, content or ()), "sla", with_, implied_options(chasing, running, moment))
    result, gauges = one_round(table, chasing, running, moment, rolls, round_dice(seed))
    if as_json:
        say_json(result)
    else:
        say(*result["working"], "", *gauge_lines(gauges))
