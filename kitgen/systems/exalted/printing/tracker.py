"""The board in the middle of the table, and its markers. Damage is marked on the dashboards, and never here."""

from collections.abc import Iterator
from math import ceil

from kitgen.pieces.blocks import Block, Columns, Heading, Marker, Markers, Road, Space, Steps, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import Words, bold, joined, run_on
from kitgen.systems.board import (
    ROUTE_MARKERS,
    SMALL_SPACE,
    backdrop,
    on_the_road,
    round_count,
    route_ahead,
    with_users_pictures,
)
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing.vehicle_cards import side_view
from kitgen.systems.exalted.rules.chase import ExaltedKit
from kitgen.systems.exalted.rules.dice_sums import difficulty
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables

SPEEDS_IN_A_ROW = 11
LENGTHS_IN_A_RUN = 8
MOST_RUNS = 3
PREYS_SPACES = 2


def tracker(kit: ExaltedKit, setting: Setting, start: State, conditions: str) -> tuple[Sheet, ...]:
    rules = kit.rules
    terrain = (Heading("Terrain"), _terrain_track(rules))
    tonight = Text((bold(f"{kit.conditions.name} "), conditions))
    endings: tuple[Block, ...] = (Heading("How it ends"), *map(Text, _endings(kit)), tonight)
    ahead = (round_count(rules.sheltered_stretches, "Turn"), route_ahead() if rules.twists else ())
    blocks: list[Block] = [
        _lead_road(kit, setting, start),
        Heading("Chase Speed, and the difficulty that it sets. Marked: over a vehicle’s Max Speed"),
        _speed_track(start, setting),
        Columns((terrain, (Heading("Who picks the forks"), _forks())), (2.1, 1)),
        Columns(ahead, (3, 5)),
        Columns(((Heading("Each turn"), Steps(turn_steps(setting))), endings), (1.45, 1)),
    ]
    if len(start.cars) > 2:
        *everybodys, escorts = convoy_rules(rules)
        blocks.append(Text(run_on((*everybodys, escorts if setting.escorts else ""))))
    blocks.append(Markers(tuple(_markers(setting, start)), 12.8))
    kicker = f"Exalted Modern · {kit.district_name} · mark damage on the dashboards"
    return (with_users_pictures(Sheet("Chase tracker", kicker, tuple(blocks)), kit),)


def _vehicle_marker(label: str, car: Car, setting: Setting) -> Marker:
    stats = setting.stats[car.id]
    side = setting.actors[car.id].side
    art = side_view(stats).in_colours_of(side)
    return Marker(label, stats.vehicle.icon or "car-side", side, solid=side == "pursuer", art=art)


def _lead_road(kit: ExaltedKit, setting: Setting, start: State) -> Road:
    rules = kit.rules.lead
    starts = {car.lead for car in start.pursuers}
    spaces = [
        Space(
            str(lead),
            "caught at exit" if lead <= rules.run_down else f"{lead * rules.yards} yd",
            "start" if lead in starts else "shaded" if lead <= rules.run_down else "",
        )
        for lead in range(rules.most + 1)
    ]
    spaces.append(Space("Gone", "", "end"))
    return Road(
        spaces=tuple(spaces),
        quarry=on_the_road(_vehicle_marker("Lengths behind the Prey", start.prey, setting)),
        view=backdrop(kit),
        height=14,
        per_row=max(LENGTHS_IN_A_RUN, ceil((len(spaces) + PREYS_SPACES) / MOST_RUNS)),
        quarrys_spaces=PREYS_SPACES,
    )


def _speed_track(start: State, setting: Setting) -> Track:
    rules = setting.rules
    limits = [stats.vehicle.max_speed for stats in setting.stats.values()]
    spaces = tuple(
        Space(
            str(speed),
            f"diff. {difficulty(speed, rules)}",
            "start" if speed == start.speed else "shaded" if speed > min(limits) else "",
        )
        for speed in range(rules.speed.most + 1)
    )
    return Track(spaces, 13, SPEEDS_IN_A_ROW)


def _terrain_track(rules: ExaltedTables) -> Track:
    """The dashboards hold each vehicle's dice for a terrain."""
    spaces = (
        Space(f"{terrain.title()}: Danger {ground.danger}", phrases.speed_bonus(ground) or ground.text)
        for terrain, ground in rules.terrain.items()
    )
    return Track(tuple(spaces), SMALL_SPACE)


def _forks() -> Track:
    return Track((Space(SIDES["pursuer"], "By a card"), Space(SIDES["quarry"], "At the start", "start")), SMALL_SPACE)


def turn_steps(setting: Setting) -> tuple[Words, ...]:
    rules = setting.rules
    way = " bold or careful at an obstacle."
    if rules.ease_off:
        way += f" Or, on any road, ease off: roll at Danger 0, but lose {phrases.lengths(rules.ease_off.lengths)}"
        way += f" ({rules.ease_off.at_obstacle} at an obstacle, as careful)."
    passengers: Words = (bold("Initiative"), " for anyone who shoots or acts.")
    resolve = "If one driver succeeds, that card works. If both do, or neither, no card does."
    resolve += " Lengths that you lose move the Lead your rival’s way."
    spend = ""
    if rules.crew:
        passengers = (
            bold("Jobs"),
            " and shots: one roll a passenger, for dice this turn." + " Then escorts block." * bool(setting.escorts),
        )
        spend = " Spend first: Willpower, motes, one Charm."
    return (
        (bold("Move"), " one stretch, and meet its obstacle."),
        (bold("Pick"), " a card each in secret, from a full hand. Reveal, and stunt."),
        (
            bold("Change the Speed"),
            ", win or lose. Cap a rise at Accel and Max. The bigger change stands, or on a tie the rise.",
        ),
        passengers,
        (bold("Choose a way:"), way),
        (bold("Roll"), f" your dashboard’s pool and cards’ dice.{spend}"),
        (bold("Resolve."), f" {resolve}"),
        (bold("Overspeed."), f" {phrases.overspeed(rules)}"),
    )


def convoy_rules(rules: ExaltedTables) -> list[Words]:
    convoy = rules.convoy
    if convoy is None:
        return []
    return [
        (
            bold("Predators"),
            f" Each has its own Lead, card and roll, and starts {phrases.lengths(convoy.stagger)} behind the last."
            " One that crashes or is lost drops out, and the chase goes on.",
        ),
        (
            bold("The Prey"),
            " picks one card by the nearest Lead, takes its dice against that Predator, and rolls once. Settle the roll"
            " against each Predator in turn. Only the nearest takes its damage. Lengths that the Prey loses come off"
            " every Lead.",
        ),
        (
            bold("Escorts"),
            " play no card. Each takes a Predator, from the nearest back, and may block it before the Drive checks: a"
            f" bold Drive check at {phrases.speed_difficulty(rules)}, with no twist."
            f" Pass: {phrases.effect(convoy.blocked, rules, 'that Predator')}."
            f" Fail: {phrases.effect(convoy.missed, rules, 'that Predator')}. A botch puts it out.",
        ),
    ]


def _endings(kit: ExaltedKit) -> tuple[Words, ...]:
    rules = kit.rules
    crash = f"{phrases.skid(rules)} Your second is a crash." if "skid" in kit.options else "You crash, and lose."
    shelter = f" Not before stretch {rules.sheltered_stretches + 1}." * bool(rules.sheltered_stretches)
    catches, escapes = ([name for name, card in rules.hand(side).items() if card.finishes] for side in SIDES)
    return (
        (bold("Botch "), f"Fewer successes than the Danger, and a 1. {crash}"),
        (bold("Wreck "), "A vehicle marks its Out box, and loses."),
        (bold("Caught "), f"By {joined(catches, 'or') or 'no card'}.{shelter}"),
        (bold("Gone "), f"By {joined([*escapes, f'a Lead over {rules.lead.most}'], 'or')}.{shelter}"),
        (
            bold("Exit "),
            f"After the last roll the Prey escapes, unless the Lead is {rules.lead.run_down} or less.",
        ),
    )


def _markers(setting: Setting, start: State) -> Iterator[Marker]:
    rules = setting.rules
    for car in start.pursuers:
        yield _vehicle_marker(setting.titles[car.id], car, setting)
    yield _vehicle_marker(f"{SIDES['quarry']}: map", start.prey, setting)
    yield Marker("Speed", "speedometer", solid=True)
    yield Marker("Terrain", "road-variant", solid=True)
    yield Marker("Forks", "directions-fork", solid=True)
    if rules.sheltered_stretches:
        yield Marker("Turn", "timer-sand", solid=True)
    for side in SIDES:
        yield Marker("Rattled", "head-alert-outline", side, solid=side == "pursuer")
    if rules.twists:
        yield from ROUTE_MARKERS
        yield Marker("Bonus next", "arrow-up-bold")
        yield Marker("Penalty next", "arrow-down-bold", "obstacle")
