"""The simulated drivers' rules in words, for a GM who runs the other side."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from kitgen.pieces.blocks import Table, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import GLUE, Words, bold, card_numbers, counted, joined
from kitgen.rules.chase import Leg
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.twists import find_twist
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.driver_tables import Row
from kitgen.systems.exalted.forks import Outlook
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.fields import Span
from kitgen.systems.exalted.rules.riders import Rider
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.tactics_tables import Leaning, Tactics
from kitgen.systems.exalted.tactics import favours_care


def fork_advice(outlook: Outlook, ways: Sequence[Leg], side: SideName, rules: ExaltedTables) -> list[str]:
    """For each branch, the Leads at which this side's simulated driver takes it."""
    taken: list[list[Span]] = [[] for _ in ways]
    for pick, run in groupby(outlook.zones, key=lambda zone: outlook.pick(ways, side, zone.low)):
        zones = list(run)
        if len(zones) == len(outlook.zones):
            return ["always" if index == pick else "never" for index in range(len(ways))]
        taken[pick].append(Span(zones[0].low, zones[-1].high))
    said = (joined((phrases.leads(span, rules) for span in spans), "or") for spans in taken)
    return [f"at Lead {leads}" if leads else "never" for leads in said]


def table_card(side: SideName, rows: Sequence[Row], rules: ExaltedTables) -> Card:
    """For the GM's hand."""

    def line(row: Row) -> tuple[Words, ...]:
        picks = ", ".join(f"{run} {name}".replace(" ", GLUE) for run, name in row.picks)
        return (bold(("Last " * row.last + phrases.leads(row.leads, rules)).replace(" ", GLUE)),), picks

    last = " On the last stretch, use a Last row if one fits." * any(row.last for row in rows)
    return Card(
        title=f"Running the {SIDES[side]}",
        kicker="For the GM",
        accent="rules",
        icon="dice-d10",
        blocks=(
            Table(("Lead", "d10"), tuple(map(line, rows)), "ll"),
            Text(f"Roll again if it is barred, or if all are, use the row above.{last}", "note"),
        ),
        back=Back("GM", "Exalted Modern", "dice-d10", "rules"),
        footer=("Exalted Modern",),
        kind="seat",
    )


def driving_rules(
    chase: ExaltedRules, side: SideName, roads: Mapping[int, Sequence[str]], obstacles: Sequence[DealtObstacle]
) -> list[Words]:
    """For the side's first vehicle. `roads` are the map's own names, by their Danger."""
    setting = chase.setting
    rules = setting.rules
    tactics = rules.tactics
    if tactics is None:
        return [
            (bold("Cards:"), f" Roll a d10 on the booklet’s table for the {SIDES[side]}."),
            (bold("Obstacles:"), f" Careful {phrases.care_policy(rules)}."),
        ]
    car = chase.start.pursuers[0] if side == "pursuer" else chase.start.prey
    driver, *passengers = setting.riders[car.id]
    leaning = tactics.styles.get(driver.person.style, Leaning())
    cards = f" Roll a d10 on the card Running the {SIDES[side]}."
    if leaning.favours:
        cards += f" If that is not {leaning.favours}, roll once more, and switch only to {leaning.favours}."
    cards += f" Stunt for {phrases.dice(driver.stunt)}." if driver.stunt else " No stunts."
    willpower = car.people[0].willpower
    care = _easing_off(tactics, side, leaning.care, roads, has_willpower=bool(willpower))
    twists = ((each.number, find_twist(each.twist, rules.twists)) for each in obstacles)
    if rewarding := [number for number, found in twists if found and favours_care(found[1], side)]:
        care += f" Go careful anyway at {card_numbers(rewarding)}."
    lines: list[Words] = [(bold("Cards:"), cards), (bold("Go bold"), f" {care}")]
    spending = []
    if willpower:
        spending.append(f"Willpower ({willpower}) {willpower_rule(tactics)}")
    if car.people[0].motes:
        spending.append(f"{'Spend motes' if willpower else 'motes'} {motes_rule(tactics)}")
    elif willpower:
        spending.append("No motes.")
    if spending:
        lines.append((bold("Spend"), f" {' '.join(spending)}"))
    if jobs := job_rule(passengers, tactics):
        lines.append((bold("Crew:"), f" {jobs}"))
    if side == "quarry" and setting.escorts:
        lines.append((bold("Escorts"), f" block, given {phrases.dice(tactics.shaky)} for each point of Danger."))
    lines.append((bold("At a fork,"), " go the way that your map says."))
    return lines


def _easing_off(
    tactics: Tactics, side: SideName, care: int, roads: Mapping[int, Sequence[str]], has_willpower: bool
) -> str:
    """A point of Willpower is as good as a point less of Danger."""
    dice = tactics.shaky + care
    danger = 2 if has_willpower else 1
    where = f" ({joined(roads[danger])})" if roads.get(danger) else ""
    spent = " (With no Willpower left, Danger 1 and 2.)" * has_willpower
    last = "On the last stretch, stay bold" + (" if losing Lengths gets you caught." if side == "quarry" else ".")
    return (
        f"unless you have under {phrases.dice(dice)} at Danger {danger}{where}, or under {2 * dice} at Danger"
        f" {danger + 1}.{spent} Then go careful if that is enough, or else ease off. {last}"
    )


def care_rule(tactics: Tactics, side: SideName) -> str:
    twists = "Go careful too if a twist favours it."
    return f"Go bold {_easing_off(tactics, side, 0, {}, has_willpower=True)} {twists}"


def willpower_rule(tactics: Tactics) -> str:
    at_risk = f"in Danger with under {phrases.dice(tactics.willpower_below)}"
    return f"on a Caught or Gone card, {at_risk}, or when there is a point for every stretch to go."


def motes_rule(tactics: Tactics) -> str:
    return f"on a Charm, or else on {phrases.dice(tactics.motes)}. To finish, buy all you can."


def job_rule(passengers: Sequence[Rider], tactics: Tactics) -> str:
    cues = {
        "always": "",
        "ahead": " if ahead on dice",
        "hurt": f" at wound {phrases.wound(-tactics.hurt)} or worse (not on the last stretch)",
        "late": f" in the last {counted(tactics.late, 'stretch', 'stretches')}",
        "exposed": f" at cover +{tactics.exposed} or less",
    }
    ranked = {fold(job): cue for job, cue in tactics.jobs.items()}
    sentences: dict[str, None] = {}
    for rider in passengers:
        options = {fold(option): option for option in rider.tasks}
        order = [*(key for key in ranked if key in options), *(key for key in options if key not in ranked)]
        said = [options[key] + cues[cue] for key in order if (cue := ranked.get(key, "always")) in cues]
        if said:
            sentences[f"{', else '.join(said)}."] = None
    return (
        " ".join([*sentences, f"Never under {phrases.dice(tactics.least_pool)}, or to risk a wreck."])
        if sentences
        else ""
    )
