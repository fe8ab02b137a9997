"""An obstacle in SLA terms."""

from kitgen.pieces.blocks import Block, Panel, Text
from kitgen.pieces.words import RULING, Run, bold, icon, joined
from kitgen.rules.obstacle import Obstacle
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.rules.setting import Setting


def _expansion_notes(obstacle: Obstacle, setting: Setting) -> str:
    notes = []
    if "altitude" in setting.options and obstacle.travel == "vehicle":
        clearing = [name for name, row in setting.rules.altitude.strata.items() if obstacle.height in row.clears]
        notes += [f"Cleared from {name} up." for name in clearing[:1]]
    if "heat" in setting.options and obstacle.crowd:
        notes.append("Crowd: bold raises heat.")
    return " ".join(notes)


def obstacle_rules(obstacle: Obstacle, setting: Setting) -> tuple[Block, ...]:
    rules, on_foot = setting.rules, setting.on_foot
    skill = rules.skills["agility" if on_foot and obstacle.test == "drive" else obstacle.test]
    penalty = rules.modifiers[obstacle.severity]
    knock = f"fall {rules.foot.fall}" if on_foot else "glancing hit"
    crash = f"fall {rules.foot.fall}" if on_foot else "head-on hit"
    worse = "doubled" if "double-damage" in setting.options else "worse of 2"
    edges: list[Block] = [
        Text((bold(edge), f" {joined(traits, 'or')}"), close=edge == "Disadvantage" and bool(obstacle.helps))
        for edge, traits in (("Advantage", obstacle.helps), ("Disadvantage", obstacle.hinders))
        if traits
    ]
    helper: tuple[Run, ...] = (icon("account-multiple" if on_foot else "seat-passenger"),)
    job = f" {'Companion' if on_foot else 'Passenger'} {modifier(rules.passenger_bonus)}"
    return (
        Panel(
            obstacle.bold,
            f"{skill} {modifier(-penalty)}",
            (bold("Bold"), f" Pass: gain 1 band. Fail: lose 1, {knock}."),
        ),
        Panel(
            obstacle.careful,
            f"{skill} {modifier(rules.careful_bonus - penalty)}",
            (bold("Careful"), " Pass: hold. Fail: lose 1 band."),
        ),
        Text((bold("Fumble"), f" Lose 1 band, {crash} ({worse}).{RULING}")),
        *edges,
        Text((*helper, bold(job), f" {obstacle.passenger}")),
        Text(_expansion_notes(obstacle, setting), "note"),
    )
