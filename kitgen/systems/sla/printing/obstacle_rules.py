"""An obstacle in SLA terms."""

from collections.abc import Iterator, Mapping

from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.play_blocks import TwistStrip, Way
from kitgen.pieces.words import GLUE, bold, icon, joined, run_on
from kitgen.rules.effect_words import twist_rule
from kitgen.rules.effects import NO_EFFECT, Effect
from kitgen.rules.obstacle import Obstacle, TestName
from kitgen.rules.seats import Seat, obstacle_job
from kitgen.rules.twists import WayName
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.rules.round import quarry_rolls_first
from kitgen.systems.sla.rules.setting import Setting, way_skill
from kitgen.systems.sla.rules.terms import WAYS
from kitgen.systems.sla.rules.units import times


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


def _shared_effect(obstacle: Obstacle, way: WayName, setting: Setting) -> Effect:
    """What picking this way does to either side, and so belongs in the way's own figure and words."""
    found = setting.twist(obstacle.twist)
    return (found and not found[1].only and found[1].on_choosing("quarry", way)) or NO_EFFECT


def _ways(obstacle: Obstacle, setting: Setting) -> tuple[Way, Way]:
    rules = setting.rules
    penalty = rules.modifiers[obstacle.severity]
    daring = _shared_effect(obstacle, "bold", setting)
    wary = _shared_effect(obstacle, "careful", setting)
    knock = f"fall for {rules.foot.fall}" if setting.on_foot else "take a glancing hit"
    crash = f"fall for {times(rules.foot.fall, 2)}" if setting.on_foot else "take a head-on hit"
    return (
        Way(
            label="Bold",
            words=obstacle.bold,
            outcome=(f"Pass: gain a band. Fail: lose a band and {crash if daring.brink else knock}.",),
            figure=modifier(daring.notches * setting.notch - penalty),
            unit=_skill(obstacle.test, setting),
            bold=True,
        ),
        Way(
            label="Careful",
            words=obstacle.careful,
            outcome=("Pass: hold. Fail: lose a band.",),
            figure=modifier(wary.notches * setting.notch + rules.careful_bonus - penalty),
            unit=_skill(way_skill(obstacle, "careful"), setting),
        ),
    )


def _twist_strip(obstacle: Obstacle, setting: Setting) -> tuple[TwistStrip, ...]:
    found = setting.twist(obstacle.twist)
    if not found or not setting.units:
        return ()
    name, twist = found
    rule = twist_rule(twist, setting.units, counted_in=True)
    if _shared_effect(obstacle, "bold", setting).hits:
        rule += " A fail adds another."
    for way in WAYS:
        if notches := _shared_effect(obstacle, way, setting).notches:
            rule = f"{rule} {way.title()}’s figure includes {setting.units.notches(notches)}.".strip()
    if quarry_rolls_first(twist):
        rule = f"The quarry rolls first. {rule}"
    return (TwistStrip(twist.icon, name, obstacle.twist_text, rule),)


def _passengers_line(obstacle: Obstacle, setting: Setting, seats: Mapping[str, Seat]) -> Iterator[Text]:
    """With seats, it is what somebody does to Brace, if anybody can. On foot, it is how a friend helps."""
    rules = setting.rules
    bonus = modifier(rules.passenger_bonus)
    if setting.on_foot and rules.foot.help_bonus:
        label = "To help"
    elif rules.seats is None:
        label = f"{'Companion' if setting.on_foot else 'Passenger'} {bonus}"
    elif found := obstacle_job(seats):
        seat, name, job = found
        label = f"{seat}’s {name}" + f" {bonus}" * bool(job.passed and job.passed.helps)
    else:
        return
    yield Text((icon("eye"), bold(f" {label}:"), f" {obstacle.passenger}"))


def obstacle_rules(obstacle: Obstacle, setting: Setting, seats: Mapping[str, Seat]) -> tuple[Block, ...]:
    """`seats` are those in play tonight."""
    edges = (
        (bold(edge), f" if{GLUE}{joined(traits, 'or')}.")
        for edge, traits in (("Advantage", obstacle.helps), ("Disadvantage", obstacle.hinders))
        if traits
    )
    return (
        *_ways(obstacle, setting),
        *_twist_strip(obstacle, setting),
        *_passengers_line(obstacle, setting, seats),
        Text(run_on((*edges, _expansion_notes(obstacle, setting))), "note"),
    )
