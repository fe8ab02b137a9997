"""The mat that a chase is played on, and its markers."""

from kitgen.pieces.blocks import Blanks, Block, Columns, Heading, Marker, Markers, Space, Steps, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import TICK, Words, bold, joined, run_on
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing.vehicle_cards import MOST_IN_A_ROW, health_boxes, wound_table
from kitgen.systems.exalted.rules.chase import ExaltedKit
from kitgen.systems.exalted.rules.dice_sums import difficulty
from kitgen.systems.exalted.rules.riders import UNNAMED
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.working import capital

PER_ROW = 11
VEHICLES_A_SHEET = 6
MOST_TICKS = 10


def tracker(kit: ExaltedKit, setting: Setting, start: State, conditions: str) -> tuple[Sheet, ...]:
    """The first Predator and the Prey are on the mat. Any other vehicles follow on sheets of their own."""
    rules = kit.rules
    terrain = (Heading("Terrain"), _terrain_track(rules))
    tonight = (Heading(f"Tonight: {kit.conditions.name}"), Text(conditions))
    endings: tuple[Block, ...] = (Heading("How it ends"), *map(Text, _endings(kit)), *tonight)
    blocks = (
        Heading(f"Lead, in Lengths of {rules.lead.yards} yards. Marked: run down at an exit"),
        _lead_track(start, rules),
        Heading("Chase Speed, and the difficulty that it sets. Marked: over a vehicle’s Max Speed"),
        _speed_track(start, setting),
        Columns((terrain, (Heading("Who picks the forks"), _forks())), (2.1, 1)),
        Columns((_side(start.pursuers[0], kit, setting), _side(start.prey, kit, setting))),
        Columns(((Heading("Each turn"), Steps(turn_steps(setting))), endings), (1.45, 1)),
        Markers(_markers()),
    )
    game = f"Exalted Modern · {kit.district_name}"
    sheets = [Sheet("Chase tracker", game, blocks)]
    others = [_side(car, kit, setting) for car in (*start.pursuers[1:], *start.hunted[1:])]
    for first in range(0, len(others), VEHICLES_A_SHEET):
        some = others[first : first + VEHICLES_A_SHEET]
        rows = [Columns((some[index], (*some, ())[index + 1])) for index in range(0, len(some), 2)]
        leads = (Marker(f"Lead {number}", "paw", "pursuer", True) for number in range(2, len(start.pursuers) + 1))
        markers = [Markers(tuple(leads))] if len(start.pursuers) > 1 else []
        how: tuple[Block, ...] = (Heading("Several vehicles"), *map(Text, convoy_rules(rules)))
        sheets.append(Sheet("The other vehicles", game, (*rows, *how, *markers)))
    return tuple(sheets)


def _lead_track(start: State, rules: ExaltedTables) -> Track:
    spaces = [
        Space(
            str(lead),
            f"{lead * rules.lead.yards} yd",
            "start" if lead == start.lead else "shaded" if lead <= rules.lead.run_down else "",
        )
        for lead in range(rules.lead.most + 1)
    ]
    return Track((*spaces, Space("Gone", "", "end")), 16, PER_ROW, grow=1)


def _speed_track(start: State, setting: Setting) -> Track:
    rules = setting.rules
    slower = min(stats.vehicle.max_speed for stats in setting.stats.values())
    spaces = (
        Space(
            str(speed),
            f"diff. {difficulty(speed, rules)}",
            "start" if speed == start.speed else "shaded" if speed > slower else "",
        )
        for speed in range(rules.speed.most + 1)
    )
    return Track(tuple(spaces), 13, PER_ROW, grow=1)


def _terrain_track(rules: ExaltedTables) -> Track:
    """The vehicles' tables below hold all of a terrain's dice but those for speed, which depend on both vehicles."""
    spaces = (
        Space(f"{terrain.title()}: Danger {ground.danger}", phrases.speed_bonus(ground) or ground.text)
        for terrain, ground in rules.terrain.items()
    )
    return Track(tuple(spaces), 16)


def _forks() -> Track:
    return Track((Space(SIDES["pursuer"], "by a card"), Space(SIDES["quarry"], "at the start")), 16)


def _side(car: Car, kit: ExaltedKit, setting: Setting) -> tuple[Block, ...]:
    machine = setting.stats[car.id]
    side = setting.actors[car.id].side
    driver = setting.riders[car.id][0]
    body = car.people[0]
    who: Block = Blanks(("Driver", "Wits + Drive"))
    if driver.person is not UNNAMED:
        who = Text((bold(driver.person.name), f", Wits + Drive {car.pool}"))
    ticks: list[Words] = []
    if body.willpower:
        ticks.append(run_on(["Willpower", *[(TICK,)] * min(body.willpower, MOST_TICKS)]))
    if body.motes:
        ticks.append(f"Motes {body.motes}")
    if "skid" in kit.options:
        ticks.append((TICK, " Has used the skid"))
    title = setting.titles[car.id]
    return (
        Heading(f"{capital(title)}: {machine.name} · soak {machine.lethal}L · cover +{machine.cover}", side),
        who,
        health_boxes(machine, 6.5, MOST_IN_A_ROW, side, car.wounds),
        wound_table(machine, kit.rules),
        *([Text(run_on(ticks))] if ticks else []),
    )


def turn_steps(setting: Setting, pool: str = "Wits + Drive, your table’s figure") -> tuple[Words, ...]:
    rules = setting.rules
    way = " bold or careful at an obstacle."
    if rules.ease_off:
        way += f" Or ease off: Danger 0, lose {phrases.lengths(rules.ease_off.lengths)}"
        way += f" ({rules.ease_off.at_obstacle} at an obstacle)."
    passengers: Words = (bold("Initiative"), " for anyone who shoots or acts.")
    spend = ""
    if rules.crew:
        passengers = (
            bold("Jobs"),
            " and shots: one roll a passenger." + " Then escorts block." * bool(setting.escorts),
        )
        spend = " Spend first: Willpower for a success, motes for dice."
    return (
        (bold("Move"), " one stretch, and meet its obstacle."),
        (bold("Pick"), " a card each in secret. Reveal, and stunt."),
        (bold("Change the Speed"), " by the larger change, within Accel and Max."),
        passengers,
        (bold("Choose a way:"), way),
        (bold("Roll"), f" {pool} and any cards’ dice.{spend}"),
        (bold("Resolve."), " If only one succeeds, that card takes effect. Pay any Lengths."),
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
        (bold("Exit "), f"The Prey escapes, unless the Lead is {rules.lead.run_down} or less."),
    )


def _markers() -> tuple[Marker, ...]:
    return (
        Marker("Lead", "arrow-expand-horizontal", solid=True),
        Marker("Speed", "speedometer", solid=True),
        Marker("Terrain", "road-variant"),
        Marker("Forks", "directions-fork"),
        Marker("On map", "map-marker", "map", solid=True),
        *(Marker("Rattled", "head-alert-outline", side, side == "pursuer") for side in SIDES),
    )
