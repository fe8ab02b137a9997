"""The simulated drivers' and crews' rules in words, for a GM who runs the other side."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor

from kitgen.pieces.words import Words, bold, counted, joined
from kitgen.rules.cast import Entrant
from kitgen.rules.chase import Leg
from kitgen.rules.person import StyleName
from kitgen.rules.values import SideName
from kitgen.systems.sla.crew_habits import WORTH_ROLLING, by_preference, cue, frail_at, scrapes, worth_mending
from kitgen.systems.sla.driving import MUCH_EASIER, Driving, nerve_of
from kitgen.systems.sla.forks import Forks
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.terms import BANDS, LOST, PRESSING
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

STYLE_WORDS: Mapping[StyleName, str] = {
    "steady": "Spends Hull when it counts, and not before.",
    "reckless": "Floors it and goes bold when others would not.",
    "cautious": "Looks after the vehicle.",
    "brutal": "Rams whenever it hurts you more.",
    "sly": "Goes careful wherever a twist rewards it.",
}


def _when(bands: Sequence[str]) -> str:
    return "always" if len(bands) == LOST else f"when {joined(bands, 'or')}"


def fork_advice(forks: Forks, ways: Sequence[Leg], side: SideName) -> list[str]:
    """For each branch, the bands at which this side's simulated driver takes it."""
    picks = [forks.pick(ways, side, band) for band in range(LOST)]
    taken = [[BANDS[band] for band, pick in enumerate(picks) if pick == index] for index in range(len(ways))]
    return [_when(bands) if bands else "never" for bands in taken]


def _affordable(stats: VehicleStats, setting: Setting, share: Fraction) -> str:
    """The least Hull with which a driver will risk a glancing hit, at each speed that they ever would."""
    driving = Driving(setting)
    full = stats.vehicle.hull

    def least(speed: int) -> int:
        return max(1, -floor(-Fraction(driving.knock(stats, speed)) / share))

    if setting.on_foot:
        return f"with {least(0)}+ hit points" if least(0) <= full else "never"
    by_hull: dict[int, list[str]] = {}
    for speed, name in enumerate(setting.rules.speeds):
        if least(speed) <= full:
            by_hull.setdefault(least(speed), []).append(name)
    said = [f"{joined(names, 'or')}{f' with Hull {hull}+' if hull > 1 else ''}" for hull, names in by_hull.items()]
    return f"at {', '.join(said)}" if said else "never"


def _crew_rule(entrant: Entrant[SlaVehicle], setting: Setting) -> Iterator[Words]:
    units = setting.rules.units
    passengers = [each for each in setting.occupants[entrant.actor.id].passengers if each.jobs]
    if not passengers or units is None:
        return
    jobs = {name: job for each in passengers for name, job in each.jobs.items()}
    usual = [
        name
        for each in passengers
        for name in by_preference(each.jobs)
        if cue(jobs[name]) == "usual" and each.skill >= WORTH_ROLLING
    ]
    behind = "Far" if entrant.actor.side == "pursuer" else "Engaged"
    mend_at = entrant.vehicle.hull - worth_mending(units)
    said = []
    cues = {
        "behind": f"when {behind}",
        "cornered": f"when {behind} on a clear stretch",
        "damaged": f"at Hull {mend_at} or less",
    }
    for wanted, when in cues.items():
        if names := [name for name, job in jobs.items() if cue(job) == wanted]:
            said.append(f"{joined(names)} {when}.")
    if usual:
        said.append(f"{'Otherwise' if said else 'Whenever they can,'} {joined(dict.fromkeys(usual), 'or')}.")
    if risky := [name for name, job in jobs.items() if scrapes(job)]:
        said.append(f"No {joined(risky, 'or')} at Hull {frail_at(units)} or less.")
    yield bold("Crew"), f" {' '.join(said) or 'They sit tight.'}"


def driving_rules(entrant: Entrant[SlaVehicle], setting: Setting) -> list[Words]:
    rules = setting.rules
    side = entrant.actor.side
    stats = setting.stats[entrant.actor.id]
    nerve = nerve_of(stats)
    ahead = "Engaged" if side == "pursuer" else "Far"
    or_last = " or the last" if side == "quarry" and rules.twists is not None else ""
    opening = counted(rules.sheltered_stretches, "round")
    press = f" {PRESSING[side].title()}, but Neutral when {ahead} in the first {opening}{or_last}."
    lines: list[Words] = [(bold("Approach"), press)]
    if rules.twists is None:
        return [*lines, (bold("Bold"), f" unless {ahead}, or an average glancing hit would be the end of them.")]
    if rules.floor_it_bonus:
        usually = _affordable(stats, setting, nerve.to_floor_it)
        at_a_pinch = _affordable(stats, setting, nerve.when_it_counts)
        pinch = f"At Engaged or Far after round {rules.sheltered_stretches}, or on the last stretch"
        lines.append((bold(setting.floor_it), f" {usually}. {pinch}: {at_a_pinch}."))
    rewards = "a band or a bonus" if nerve.hides else "a band"
    lines.append(
        (
            bold("Bold"),
            f" {_affordable(stats, setting, nerve.to_go_bold)}; twice that if a twist adds a hit or worsens one. "
            f"Careful otherwise, or if it is {MUCH_EASIER}% easier or wins {rewards}.",
        )
    )
    if not setting.on_foot:
        worth_it = "cost the other vehicle half its Hull, and more than their own" if nerve.rams else "wreck the other"
        lines.append((bold("Ram"), f" if an average one would {worth_it}, unless it would wreck them too."))
    lines += _crew_rule(entrant, setting)
    lines.append((bold("Forks"), " Take the branch that the GM’s map gives for the band."))
    return lines
