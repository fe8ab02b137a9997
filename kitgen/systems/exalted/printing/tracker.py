"""The mat that a chase is played on, and its markers."""

from kitgen.pieces.blocks import Blanks, Block, Columns, Heading, Marker, Markers, Space, Steps, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import RULING, TICK, Words, bold, joined
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing.vehicle_cards import MOST_IN_A_ROW, health_boxes, wound_table
from kitgen.systems.exalted.rules.chase import ExaltedKit
from kitgen.systems.exalted.rules.dice_sums import difficulty
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables

PER_ROW = 11


def tracker(kit: ExaltedKit, setting: Setting, start: State, conditions: str) -> Sheet:
    rules, endings = kit.rules, map(Text, _endings(kit))
    terrain = (Heading("Terrain"), _terrain_track(rules))
    tonight = (Heading(f"Tonight: {kit.conditions.name}"), Text(conditions))
    blocks = (
        Heading(f"Lead, in Lengths of {rules.lead.yards} yards. Marked: run down at an exit{RULING}"),
        _lead_track(start, rules),
        Heading("Chase Speed, and the difficulty that it sets. Marked: over a vehicle’s Max Speed"),
        _speed_track(start, setting),
        Columns((terrain, (Heading(f"Who picks the forks{RULING}"), _forks())), (2.1, 1)),
        Columns(tuple(_side(car, kit, setting) for car in start.cars)),
        Columns(((Heading("Each turn"), Steps(_steps(rules))), (Heading("How it ends"), *endings, *tonight))),
        Markers(_markers()),
    )
    return Sheet("Chase tracker", f"Exalted Modern · {kit.district_name}", blocks)


def _lead_track(start: State, rules: ExaltedTables) -> Track:
    spaces = [
        Space(
            str(lead),
            f"{lead * rules.lead.yards} yd",
            "start" if lead == start.lead else "shaded" if lead <= rules.lead.run_down else "",
        )
        for lead in range(rules.lead.most + 1)
    ]
    return Track((*spaces, Space("Gone", "", "end")), 20, PER_ROW, grow=1)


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
    return Track(tuple(spaces), 16, PER_ROW, grow=1)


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
    skid = (Text((TICK, " Has used the skid")),) if "skid" in kit.options else ()
    return (
        Heading(f"{SIDES[side]}: {machine.name} · soak {machine.lethal}L · cover +{machine.cover}", side),
        Blanks(("Driver", "Wits + Drive")),
        health_boxes(machine, 6.5, MOST_IN_A_ROW, side),
        wound_table(machine, kit.rules),
        *skid,
    )


def _steps(rules: ExaltedTables) -> tuple[Words, ...]:
    return (
        (bold("Move"), f" one stretch, and meet its obstacle.{RULING}"),
        (bold("Pick"), " a card each in secret. Reveal, and stunt."),
        (bold("Change the Speed"), f" by the larger change. A rise stops at your Acceleration and Max Speed.{RULING}"),
        (bold("Initiative"), " for anyone who shoots or acts."),
        (bold("Roll"), " Wits + Drive, plus the terrain’s figure from your table above, and any dice from cards."),
        (bold("Resolve"), " If only one succeeds, that card takes effect."),
        (bold("Overspeed"), f" {phrases.overspeed(rules)}"),
    )


def _endings(kit: ExaltedKit) -> tuple[Words, ...]:
    rules = kit.rules
    crash = f"{phrases.skid(rules)} Your second is a crash." if "skid" in kit.options else "You crash, and lose."
    shelter = f" Not before stretch {rules.sheltered_stretches + 1}." * bool(rules.sheltered_stretches)
    catches, escapes = ([name for name, card in rules.hand(side).items() if card.finishes] for side in SIDES)
    return (
        (bold("Botch "), f"Fewer successes than the Danger, and a 1. {crash}"),
        (bold("Wreck "), "A vehicle marks its Out box, and loses."),
        (bold("Caught "), f"By {joined(catches, 'or') or 'no card'}.{shelter}{RULING}"),
        (bold("Gone "), f"By {joined([*escapes, f'a Lead over {rules.lead.most}'], 'or')}.{shelter}{RULING}"),
        (bold("Exit "), f"The Prey escapes, unless the Lead is {rules.lead.run_down} or less.{RULING}"),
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
