"""The simulated drivers' and crews' rules in words, for a GM who runs the other side."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil

from kitgen.pieces.blocks import Table
from kitgen.pieces.words import GLUE, Words, bold, card_numbers, counted, joined
from kitgen.rules.cast import Entrant
from kitgen.rules.chase import Leg
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.person import StyleName
from kitgen.rules.route_map import RouteMap
from kitgen.rules.values import SideName
from kitgen.systems.sla.crew_habits import WORTH_ROLLING, by_preference, cue, frail_at, scrapes, worth_mending
from kitgen.systems.sla.driving import MUCH_EASIER, Driving, nerve_of
from kitgen.systems.sla.forks import Forks
from kitgen.systems.sla.printing.dashboard_figures import roads_of
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.terms import BANDS, BEST_BAND, LOST, PRESSING, WORST_BAND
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


def _stamina(setting: Setting) -> str:
    return "HP" if setting.on_foot else "Hull"


def _risks(stats: VehicleStats, setting: Setting, route_map: RouteMap) -> Table:
    """The least Hull with which a driver will risk a glancing hit, on each of the map's roads."""
    nerve = nerve_of(stats)
    shares = {"Bold": nerve.to_go_bold}
    if setting.rules.floor_it_bonus:
        shares = {setting.floor_it: nerve.to_floor_it, "Decider": nerve.when_it_counts, **shares}
    driving = Driving(setting)
    by_knock: dict[float, list[str]] = {}
    for road, name in roads_of(route_map).items():
        speed = 0 if setting.on_foot else setting.road_speeds[road]
        by_knock.setdefault(driving.knock(stats, speed), []).append(name)
    rows = []
    for knock, names in sorted(by_knock.items()):
        least = [max(1, ceil(Fraction(knock) / share)) for share in shares.values()]
        figures = (f"{hull}+" if hull <= stats.vehicle.hull else "never" for hull in least)
        rows.append(("Anywhere" if len(by_knock) == 1 else ", ".join(names), *figures))
    return Table((f"{_stamina(setting)} needed", *shares), tuple(rows), "l" + "c" * len(shares))


def _doubled(setting: Setting, cards: Sequence[DealtObstacle]) -> str:
    """The cards at which a driver wants twice as much in hand to go bold."""
    numbers = []
    for card in cards:
        found = setting.twist(card.twist)
        if found and (effect := found[1].bold) and (effect.brink or effect.hits):
            numbers.append(card.number)
    return f" (doubled at {card_numbers(numbers)})" if numbers else ""


def _crew_rule(entrant: Entrant[SlaVehicle], setting: Setting) -> Iterator[Words]:
    units = setting.rules.units
    passengers = [each for each in setting.occupants[entrant.actor.id].passengers if each.jobs]
    if not passengers or units is None:
        return
    jobs = {name: job for each in passengers for name, job in each.jobs.items()}
    usual = [
        " or else ".join(name for name in by_preference(each.jobs) if cue(jobs[name]) == "usual")
        for each in passengers
        if each.skill >= WORTH_ROLLING
    ]
    usual = list(dict.fromkeys(filter(None, usual)))
    behind = BANDS[WORST_BAND[entrant.actor.side]]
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
        said.append(f"{'Otherwise ' if said else ''}{'; '.join(usual)}, when they can.")
    if risky := [name for name, job in jobs.items() if scrapes(job)]:
        said.append(f"No {joined(risky, 'or')} at Hull {frail_at(units)} or less.")
    yield bold("Crew:"), f" {' '.join(said) or 'They sit tight.'}"


def _clear_stretch(setting: Setting, side: SideName) -> Words:
    """In the order that `Driving` asks."""
    rules = setting.rules
    or_last = " or the last" if side == "quarry" and rules.twists is not None else ""
    opening = counted(rules.sheltered_stretches, "round")
    neutral = f"Neutral if {BANDS[BEST_BAND[side]]} in the first {opening}{or_last}."
    pressing = PRESSING[side].title()
    if rules.twists is None or not rules.floor_it_bonus:
        return bold("Clear stretch:"), f" {neutral} Otherwise {pressing}."
    floor_it = f"Otherwise {setting.floor_it} if your {_stamina(setting)} meets the table, or else {pressing}."
    could_end = f"in the last round, and at Engaged or Far after round{GLUE}{rules.sheltered_stretches}"
    decider = f"{setting.floor_it} on Decider’s figure {could_end}."
    return bold("Clear stretch:"), f" {neutral} {floor_it} {decider}"


def driving_rules(
    entrant: Entrant[SlaVehicle], setting: Setting, route_map: RouteMap, cards: Sequence[DealtObstacle]
) -> list[Words | Table]:
    rules = setting.rules
    side = entrant.actor.side
    stats = setting.stats[entrant.actor.id]
    nerve = nerve_of(stats)
    lines: list[Words | Table] = [_clear_stretch(setting, side)]
    if rules.twists is None:
        too_risky = "an average glancing hit would be the end of them"
        return [*lines, (bold("Obstacle:"), f" Bold unless {BANDS[BEST_BAND[side]]}, or {too_risky}.")]
    rewards = "a band or a bonus" if nerve.hides else "a band"
    daring = f"Bold if your {_stamina(setting)} meets the table{_doubled(setting, cards)}."
    careful = f"But careful if that is {MUCH_EASIER}+ easier, or a twist gives it {rewards}."
    lines.append((bold("Obstacle:"), f" {daring} {careful}"))
    lines.append(_risks(stats, setting, route_map))
    if not setting.on_foot:
        worth_it = "halve their Hull" if nerve.rams else "wreck them"
        lines.append((bold("Ram"), f" only if average dice would {worth_it}, and not wreck you."))
    lines += _crew_rule(entrant, setting)
    lines.append((bold("At a fork,"), " your map has your pick."))
    return lines
