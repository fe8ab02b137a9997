"""A mat for each vehicle.

The players' mats have all that a turn needs, besides their cards. The tracker has the turn too, so the other
side's mats have only their figures.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.art.illustrations import SideView
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.mat_blocks import Asides
from kitgen.pieces.words import GLUE, TICK, Words, bold, joined, signed
from kitgen.rules.route_map import TerrainName
from kitgen.systems.board import BESIDE_A_DIAL
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing import dashboard_figures as figures
from kitgen.systems.exalted.printing.dashboard_figures import Terrains
from kitgen.systems.exalted.printing.dashboard_people import crew_asides, crew_badges
from kitgen.systems.exalted.printing.dashboard_turn import dice_asides, the_turn
from kitgen.systems.exalted.printing.tracker import convoy_rules
from kitgen.systems.exalted.printing.vehicle_cards import health_boxes, side_view
from kitgen.systems.exalted.rules.chase import ExaltedKit
from kitgen.systems.exalted.rules.riders import UNNAMED
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State

BOXES_IN_A_ROW = 12


class Ground(NamedTuple):
    terrains: Terrains
    first: TerrainName
    """The terrain that the chase opens in."""


def _counted_in(setting: Setting, car: Car, terrains: Terrains) -> str:
    """What the table's pools are made of, and what may change them."""
    rules = setting.rules
    parts = [f"{phrases.pool_name('drive', rules)} {car.pool}", f"Control {signed(setting.stats[car.id].control)}"]
    if tonight := setting.weather[car.id] + setting.edges[setting.actors[car.id].side]:
        parts.append(f"tonight’s {signed(tonight)}")
    bonuses = (
        f" {terrain.title()} counts {bonus}: it rises as they slow."
        for terrain in terrains
        if (bonus := phrases.speed_bonus(rules.terrain[terrain]))
    )
    halves = setting.stats[car.id].vehicle.halves
    halved = f" Halves {joined(halves)} penalties: see the cards." if halves else ""
    own = " Your own rating moves them all." if setting.riders[car.id][0].person is UNNAMED else ""
    return f"Counted in: {joined([*parts, 'terrain'])}.{own}{''.join(bonuses)}{halved}"


def _health(setting: Setting, car: Car, rival: Car) -> tuple[Block, ...]:
    stats = setting.stats[car.id]
    theirs = setting.stats[rival.id]
    _, lent = stats.passenger_soak
    riders = f" (riders {lent})" if lent != stats.lethal else ""
    own = bold(f"Lethal soak {stats.lethal}{riders}, cover +{stats.cover}")
    return (
        Heading("Vehicle’s health", remark=(own,)),
        health_boxes(stats, 6.5, BOXES_IN_A_ROW, setting.actors[car.id].side, car.wounds),
        Text(f"The {theirs.name} has soak {theirs.lethal} and cover +{theirs.cover}.", "note"),
    )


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


def _blocks(setting: Setting, car: Car, rival: Car, ground: Ground, with_rules: bool) -> Iterator[Block]:
    dial = figures.pool_dial(setting, car, rival, ground.terrains, ground.first)
    pools = figures.pool_table(setting, car, rival, ground.terrains)
    counted_in = Text(_counted_in(setting, car, ground.terrains), "note")
    health = _health(setting, car, rival)
    crew = crew_badges(setting, car, with_blanks=with_rules)
    if with_rules:
        yield Columns(((dial, pools, counted_in), (*the_turn(setting), *health)), BESIDE_A_DIAL)
        yield crew
        yield Asides((*dice_asides(setting), *crew_asides(setting, car)))
    else:
        skid = Text((TICK, bold(f"{GLUE}Skid used.")) if setting.skid else "")
        if len(crew.badges) == 1:
            yield Columns(((dial, counted_in), (pools, *health, skid, crew)), BESIDE_A_DIAL)
        else:
            yield Columns(((dial,), (pools, counted_in, *health, skid)), BESIDE_A_DIAL)
            yield crew
    yield Text(_in_a_convoy(setting, car))


def _dashboard(kit: ExaltedKit, setting: Setting, car: Car, rival: Car, ground: Ground) -> Sheet:
    stats = setting.stats[car.id]
    actor = setting.actors[car.id]
    blocks = tuple(_blocks(setting, car, rival, ground, with_rules=actor.side == kit.players))
    driver = next(each.crew.driver for each in setting.cast.entrants if each.actor is actor)
    title = f"{driver.name} at the wheel" if driver else actor.name
    traits = ", ".join(dict.fromkeys((*stats.vehicle.traits, *stats.vehicle.size_traits())))
    kicker = " · ".join(filter(None, (setting.titles[car.id], actor.name if driver else "", traits)))
    art = SideView(side_view(stats).ride._replace(side=actor.side))
    return Sheet(title, kicker, blocks, actor.side, art=art, picture=kit.pictures.get(stats.vehicle.picture))


def dashboards(kit: ExaltedKit, setting: Setting, start: State, ground: Ground) -> tuple[Sheet, ...]:
    return tuple(_dashboard(kit, setting, car, rival, ground) for car, rival, _ in start.pairings())
