"""A mat for each vehicle or runner: all that its players need for a round, besides their seats and the card."""

from collections.abc import Iterator

from kitgen.art.illustrations import SideView
from kitgen.pieces.blocks import Block, Columns, Heading, Steps, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.mat_blocks import Readout, Readouts
from kitgen.pieces.words import Words, bold, counted, heavy, joined, run_on
from kitgen.rules.cast import Entrant
from kitgen.rules.route_map import RouteMap
from kitgen.rules.values import SideName
from kitgen.systems.sla.printing import dashboard_figures as figures
from kitgen.systems.sla.printing.dashboard_options import option_blocks
from kitgen.systems.sla.printing.dashboard_people import crew_badges, crew_note
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.round_words import round_steps
from kitgen.systems.sla.printing.vehicle_cards import side_view
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import share_text
from kitgen.systems.sla.rules.terms import PRESSING
from kitgen.systems.sla.rules.vehicle import SlaVehicle


def _approaches(setting: Setting) -> Readouts:
    rules = setting.rules
    readouts = [
        Readout("Aggressive", "±0%", "Win: one closer"),
        Readout("Neutral", modifier(rules.neutral_bonus), "Win: hold"),
        Readout("Evasive", "±0%", "Win: one farther"),
    ]
    if rules.floor_it_bonus:
        cost = "Always a fall" if setting.on_foot else "Always a glancing hit"
        readouts.append(Readout(setting.floor_it, modifier(rules.floor_it_bonus), cost))
    return Readouts(tuple(readouts))


def _edge(setting: Setting, side: SideName) -> Words:
    sign = setting.tonight_edges[side]
    tonight = f" Tonight you have {'Advantage' if sign > 0 else 'Disadvantage'}." if sign else ""
    better = " roll two tens dice, keep the lower result. "
    worse = " the higher. With any of each, roll as normal."
    return bold("Advantage:"), better, bold("Disadvantage:"), worse, bold(tonight)


def _stakes(setting: Setting, side: SideName) -> Words:
    rounds = setting.rules.sheltered_stretches
    early = f", or in the first {counted(rounds, 'round')}" if rounds else ""
    surge = " A Special or Critical win shifts two bands." if "surge" in setting.options else ""
    floored = f"{setting.floor_it} wins as {PRESSING[side].title()}. " if setting.rules.floor_it_bonus else ""
    limits = f" past Far: never at a card{early}.{surge}"
    return floored, bold("Caught"), " by closing from Engaged, ", bold("lost"), limits


def _the_round(setting: Setting, entrant: Entrant[SlaVehicle]) -> Iterator[Block]:
    yield Heading("Each round")
    yield Steps(tuple(round_steps(setting)))
    if entrant.role == "escort":
        yield Text((bold("An escort"), " declares no approach, and rolls as Neutral."))
    else:
        yield _approaches(setting)
        yield Text(_stakes(setting, entrant.actor.side))


def _counted_in(setting: Setting, car: Car) -> str:
    """How the dial's start was reached."""
    stats = setting.stats[car.id]
    _, *others = setting.base(stats, "drive", stats.condition[car.hull], None).parts
    parts = [f"Handling {stats.vehicle.handling}"]
    if stats.skilled:
        parts.append(f"{modifier(stats.drive - stats.vehicle.handling)} for skill {stats.skill('drive')}")
    parts += [f"{name} {modifier(amount)}" for amount, name in others]
    own = ""
    if setting.rules.people and not stats.skilled:
        own = f" A rated driver adds their skill less {setting.rules.driver_skill_offset}."
    return f"START counts {joined(parts)}.{own}"


def _hits(setting: Setting, car: Car) -> Words:
    stats = setting.stats[car.id]
    armour = stats.vehicle.armour
    less = f"armour {armour.front}"
    if armour.front != armour.side:
        less = f"armour {armour.side} (head-on or ramming, {armour.front})"
    share = f"All aboard take {share_text(stats.occupant_share)} of the rest, rounded down."
    unshared = " “No armour” damage is Hull only." if setting.units else ""
    ram = f" Ram: +{setting.rules.ram_per_size} a size if smaller."
    return heavy("HULL."), bold(f" Take {less} off a hit."), f" {share}{unshared}{ram} Wrecked at 0."


def _vehicle_blocks(setting: Setting, entrant: Entrant[SlaVehicle], car: Car, route_map: RouteMap) -> Iterator[Block]:
    step = figures.step_size(setting.rules)
    how = (bold("Roll d100, at or under."), f" Slide a coin round the rim, {step}% a step. ")
    left = (
        figures.target_dial(setting, car, (*how, _counted_in(setting, car))),
        Heading("If the card names another skill"),
        figures.other_skills(setting, car),
        Text(
            f"Modifiers apply, but wear does not. Fumble, by target: {figures.fumbles(setting.rules)}.",
            "note",
            close=True,
        ),
        Text(_edge(setting, entrant.actor.side)),
    )
    hits = (Heading("Your own hit dice: glancing / head-on"), figures.hit_dice(setting, car, route_map))
    yield Columns((left, (*_the_round(setting, entrant), *hits)), (1, 1.32))
    yield Text(_hits(setting, car))
    yield figures.hull_track(setting, car)
    yield crew_badges(setting, car)
    yield Text(crew_note(setting, car))
    yield from option_blocks(setting, entrant)


def _runner_blocks(setting: Setting, entrant: Entrant[SlaVehicle], car: Car, route_map: RouteMap) -> Iterator[Block]:
    rules = setting.rules
    roads: dict[str, list[str]] = {}
    for road, name in figures.roads_of(route_map).items():
        roads.setdefault(rules.skills[rules.foot.roads[road]], []).append(name)
    tested = run_on((bold(skill), f" on {joined(names)}.") for skill, names in roads.items())
    penalty, tonight = setting.tonight_modifier
    counted_in = f" {tonight} ({modifier(penalty)}) is counted in." if penalty else ""
    left = (
        Heading("Roll d100, at or under"),
        figures.runners_table(setting, car),
        Text(f"Small figures: Special/Critical. Fumble, by target: {figures.fumbles(rules)}.{counted_in}", "note"),
        Text(run_on(("With no card, roll", tested))),
        Text(_edge(setting, entrant.actor.side)),
        Heading(f"Hit points: a fall costs {rules.foot.fall}, down at 0"),
        figures.hull_track(setting, car),
    )
    yield Columns((left, tuple(_the_round(setting, entrant))), (1, 1.1))
    yield crew_badges(setting, car)
    yield from option_blocks(setting, entrant)


def dashboard(setting: Setting, entrant: Entrant[SlaVehicle], car: Car, route_map: RouteMap) -> Sheet:
    vehicle = entrant.vehicle
    driver = setting.occupants[car.id].driver
    kicker = [entrant.role.title()]
    if setting.on_foot:
        title = entrant.actor.name
        kicker.append("On foot")
        blocks = _runner_blocks(setting, entrant, car, route_map)
    else:
        title = f"{driver.name} at the wheel" if driver else entrant.actor.name
        kicker.append(entrant.actor.name if driver else vehicle.type)
        blocks = _vehicle_blocks(setting, entrant, car, route_map)
    kicker.append(", ".join(dict.fromkeys((vehicle.size, *vehicle.traits))))
    art = SideView(side_view(setting.stats[car.id]).ride._replace(side=entrant.actor.side))
    return Sheet(title, " · ".join(filter(None, kicker)), tuple(blocks), entrant.actor.side, art=art)


def dashboards(chase: SlaRules, opening: State, route_map: RouteMap) -> tuple[Sheet, ...]:
    starters = zip(chase.cast.entrants, opening.cars, strict=True)
    return tuple(dashboard(chase.setting, entrant, car, route_map) for entrant, car in starters)
