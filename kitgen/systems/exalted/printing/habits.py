"""The simulated drivers' rules in words, for a GM who runs the other side."""

from collections.abc import Sequence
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

MOST_DANGERS = 5
"""The columns that the job sheet has room for. House rules may go higher, in the same steps."""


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
    chase: ExaltedRules, side: SideName, worst_road: int, obstacles: Sequence[DealtObstacle]
) -> list[Words | Table]:
    """For the side's first vehicle. `worst_road` is the highest Danger on the map."""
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
    cards = f" Roll {'twice' if leaning.favours else 'a d10'} on the card Running the {SIDES[side]}."
    if leaning.favours:
        cards += f" Play the first, unless only the second is {leaning.favours}."
    cards += f" Stunt for {phrases.dice(driver.stunt)}." if driver.stunt else " No stunts."
    willpower = car.people[0].willpower
    care = f"if its dice meet the table. {_with_fewer_dice(rules, side)}"
    twists = ((each.number, find_twist(each.twist, rules.twists)) for each in obstacles)
    if rewarding := [number for number, found in twists if found and favours_care(found[1], side)]:
        care += f" Go careful anyway at {card_numbers(rewarding)}."
    highest_danger = worst_road + max(card.danger for card in rules.manoeuvres.values())
    lines: list[Words | Table] = [
        (bold("Cards:"), cards),
        (bold("Go bold"), f" {care}"),
        _dice_needed(tactics.shaky + leaning.care, highest_danger, has_willpower=bool(willpower)),
    ]
    spending = []
    if willpower:
        finisher = "Caught" if side == "pursuer" else "Gone"
        spending.append(f"1 of your {willpower} Willpower {willpower_rule(tactics, finisher)}")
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


def _dice_needed(per_danger: int, highest_danger: int, has_willpower: bool) -> Table:
    """To go bold. A point of Willpower is as good as a point less of Danger."""
    dangers = range(1, min(max(1, highest_danger), MOST_DANGERS) + 1)

    def row(label: str, eased_by: int) -> tuple[str, ...]:
        needed = (per_danger * (danger - eased_by) for danger in dangers)
        return label, *(f"{dice}+" if dice > 0 else "any" for dice in needed)

    rows = (row("Willpower left", 1), row("None left", 0)) if has_willpower else (row("To go bold", 0),)
    return Table(("Dice, at Danger", *map(str, dangers)), rows, "l" + "c" * len(dangers))


def _with_fewer_dice(rules: ExaltedTables, side: SideName) -> str:
    careful = f"go careful at an obstacle if they would do at {rules.obstacles.careful.danger} less Danger"
    unless = f" if slowing leaves Lead{GLUE}{rules.lead.run_down} or less" if side == "quarry" else ""
    return f"With fewer, {careful}, or else ease off. On the last stretch, stay bold{unless}."


def care_rule(rules: ExaltedTables, tactics: Tactics, side: SideName) -> str:
    return (
        f"Go bold with {phrases.dice(tactics.shaky)} for each point of Danger, less one point while Willpower lasts. "
        f"{_with_fewer_dice(rules, side)} Go careful too if a twist favours it."
    )


def willpower_rule(tactics: Tactics, finisher: str = "Caught or Gone") -> str:
    at_risk = f"to roll under {phrases.dice(tactics.willpower_below)} in Danger"
    return f"to play a {finisher} card; {at_risk}; or with a point for each stretch left."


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
