"""An obstacle in SLA terms."""

from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.play_blocks import TwistStrip, Way
from kitgen.pieces.words import GLUE, bold, icon, joined, run_on
from kitgen.rules.obstacle import Obstacle, TestName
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


def _skill(test: TestName, setting: Setting) -> str:
    return setting.rules.skills["agility" if setting.on_foot and test == "drive" else test]


def _ways(obstacle: Obstacle, setting: Setting) -> tuple[Way, Way]:
    rules = setting.rules
    penalty = rules.modifiers[obstacle.severity]
    knock = f"fall for {rules.foot.fall}" if setting.on_foot else "a glancing hit"
    return (
        Way(
            label="Bold",
            words=obstacle.bold,
            outcome=("Pass: gain a band.", f"Fail: lose one, and {knock}."),
            figure=modifier(-penalty),
            unit=_skill(obstacle.test, setting),
            bold=True,
        ),
        Way(
            label="Careful",
            words=obstacle.careful,
            outcome=("Pass: hold. Fail: lose a band.",),
            figure=modifier(rules.careful_bonus - penalty),
            unit=_skill(obstacle.careful_test or obstacle.test, setting),
        ),
    )


def obstacle_rules(obstacle: Obstacle, setting: Setting, twist: TwistStrip | None = None) -> tuple[Block, ...]:
    rules = setting.rules
    edges = (
        (bold(edge), f"{GLUE}{joined(traits, 'or')}.")
        for edge, traits in (("Advantage", obstacle.helps), ("Disadvantage", obstacle.hinders))
        if traits
    )
    helper = icon("eye")
    job = f" {'Companion' if setting.on_foot else 'Passenger'} {modifier(rules.passenger_bonus)}"
    return (
        *_ways(obstacle, setting),
        *([twist] if twist else []),
        Text((helper, bold(job), f" {obstacle.passenger}")),
        Text(run_on((*edges, _expansion_notes(obstacle, setting))), "note"),
    )
