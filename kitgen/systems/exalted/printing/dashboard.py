"""A mat for each vehicle: all that its players need for a turn, besides their cards."""

from collections.abc import Iterator

from kitgen.art.illustrations import SideView
from kitgen.pieces.accents import Accent
from kitgen.pieces.blocks import Block, Columns, Heading, Steps, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.mat_blocks import Readout, Readouts
from kitgen.pieces.words import GLUE, TICK, Words, bold, counted, joined, run_on, signed
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing import dashboard_figures as figures
from kitgen.systems.exalted.printing.dashboard_figures import Terrains
from kitgen.systems.exalted.printing.dashboard_people import crew_badges, crew_note
from kitgen.systems.exalted.printing.tracker import convoy_rules, turn_steps
from kitgen.systems.exalted.printing.vehicle_cards import health_boxes, side_view
from kitgen.systems.exalted.rules.riders import UNNAMED
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State
from kitgen.systems.exalted.rules.tables import ExaltedTables

STYLE_ACCENTS: dict[str, Accent] = {"Pace": "pace", "Force": "force", "Guile": "guile"}
BOXES_IN_A_ROW = 15


def _styles(rules: ExaltedTables) -> Readouts:
    return Readouts(
        tuple(
            Readout(
                label="",
                figure=name.upper(),
                note=f"{phrases.signed_dice(style.dice)} against {style.beats}",
                icon=style.icon,
                accent=STYLE_ACCENTS.get(name),
            )
            for name, style in rules.styles.items()
        )
    )


def _counted_in(setting: Setting, car: Car, terrains: Terrains) -> str:
    """What the table's pools are made of, and what may change them."""
    rules = setting.rules
    parts = [f"{phrases.pool_name('drive', rules)} {car.pool}", f"Control {signed(setting.stats[car.id].control)}"]
    if tonight := setting.weather[car.id] + setting.edges[setting.actors[car.id].side]:
        parts.append(f"tonight’s {signed(tonight)}")
    bonuses = (
        f" {terrain.title()} counts {bonus}."
        for terrain in terrains
        if (bonus := phrases.speed_bonus(rules.terrain[terrain]))
    )
    halves = setting.stats[car.id].vehicle.halves
    halved = f" Halves {joined(halves)} penalties: see the cards." if halves else ""
    own = " Your own rating moves them all." if setting.riders[car.id][0].person is UNNAMED else ""
    return f"Counted in: {joined([*parts, 'terrain'])}.{own}{''.join(bonuses)}{halved}"


def _reading_the_dice(setting: Setting) -> Iterator[Words]:
    rules = setting.rules
    dice = rules.dice
    difficulty = phrases.speed_difficulty(rules)
    to_beat = f"Beat your rival’s (a tie fails), or reach {difficulty} (rounded up) if your card says so."
    yield bold("Successes"), f" are {dice.success}+, and a {dice.double} is two. {to_beat}"
    crash = f"{phrases.skid(rules)} Your second is a crash." if setting.skid else "You crash."
    least = f"Never roll fewer dice than Danger + {dice.above_danger}."
    yield bold("Botch:"), f" a 1, and fewer successes than the Danger. {crash} {least}"
    if setting.skid:
        yield TICK, bold(f"{GLUE}Skid used.")


def _efforts(rules: ExaltedTables) -> Iterator[Words]:
    if rules.dice.most_stunt:
        yield bold("Stunt:"), f" up to {phrases.signed_dice(rules.dice.most_stunt)}."
    if rules.crew:
        yield bold("Willpower:"), " +1 success, once a roll."
        yield bold("Motes:"), f" {counted(rules.crew.motes_a_die, 'mote')} a die, up to the number by your name."


def _damage(setting: Setting, car: Car, rival: Car) -> Iterator[Words]:
    rules = setting.rules
    stats = setting.stats[car.id]
    _, lent = stats.passenger_soak
    riders = f" (riders {lent})" if lent != stats.lethal else ""
    each = f"Roll the rest, at least {rules.dice.least_damage}: each {rules.dice.success}+ is a level."
    yield bold(f"Soak {stats.lethal}"), f"{riders} off lethal dice. {each}"
    yield bold("A crash"), " is the Chase Speed in dice, to the vehicle and all aboard."
    theirs = setting.stats[rival.id]
    yield bold(f"Cover +{stats.cover}."), f" The {theirs.name} has cover +{theirs.cover} and soak {theirs.lethal}."


def _in_a_convoy(setting: Setting, car: Car) -> Words:
    """This vehicle's own part of the rules for several."""
    if setting.rules.convoy is None:
        return ""
    for_predators, for_the_prey, for_escorts = convoy_rules(setting.rules)
    if car.id in setting.escorts:
        return for_escorts
    if len(setting.cast.pursuers) == 1:
        return ""
    return for_predators if setting.actors[car.id].side == "pursuer" else for_the_prey


def dashboard(setting: Setting, car: Car, rival: Car, terrains: Terrains, first: TerrainName) -> Sheet:
    stats = setting.stats[car.id]
    actor = setting.actors[car.id]
    left = (
        figures.pool_dial(setting, car, rival, terrains, first),
        figures.pool_table(setting, car, rival, terrains),
        Text(_counted_in(setting, car, terrains), "note"),
        Text(run_on(_efforts(setting.rules))),
    )
    right: tuple[Block, ...] = (
        Heading("Each turn"),
        Steps(turn_steps(setting, "your pool")),
        Readouts(()) if car.id in setting.escorts else _styles(setting.rules),
        Text(run_on(_reading_the_dice(setting))),
        Heading("The vehicle’s health levels"),
        health_boxes(stats, 5, BOXES_IN_A_ROW, actor.side, car.wounds),
        Text(run_on(_damage(setting, car, rival))),
    )
    blocks = (
        Columns((left, right), (1, 1.32)),
        crew_badges(setting, car),
        Text(crew_note(setting, car)),
        Text(_in_a_convoy(setting, car)),
    )
    driver = next(each.crew.driver for each in setting.cast.entrants if each.actor is actor)
    title = f"{driver.name} at the wheel" if driver else actor.name
    traits = ", ".join(dict.fromkeys((*stats.vehicle.traits, *stats.vehicle.size_traits())))
    kicker = " · ".join(filter(None, (setting.titles[car.id], actor.name if driver else "", traits)))
    art = SideView(side_view(stats).ride._replace(side=actor.side))
    return Sheet(title, kicker, blocks, actor.side, art=art)


def dashboards(setting: Setting, start: State, terrains: Terrains, first: TerrainName) -> tuple[Sheet, ...]:
    """`first` is the terrain that the chase opens in."""
    return tuple(dashboard(setting, car, rival, terrains, first) for car, rival, _ in start.pairings())
