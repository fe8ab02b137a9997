"""Exalted's helper at the table: one turn from the figures that a GM gives, with its working."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from kitgen.engine.dice import GivenDice
from kitgen.engine.protocols import Event, Gauge
from kitgen.rules.cast import make_cast
from kitgen.rules.chase import Leg
from kitgen.rules.dice import read_faces
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold
from kitgen.rules.obstacle import Condition
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import EdgeName, SideName
from kitgen.systems.exalted.policy import ExaltedPolicy
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.events import Checked, TookEffect
from kitgen.systems.exalted.rules.pools import FACES
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, Order, Roll, State, Way
from kitgen.systems.exalted.rules.tables import NO_ROLL, SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.wording import ExaltedWording
from kitgen.systems.one_round import Table, named_obstacle


class Side(NamedTuple):
    """Whatever is left out comes from the driver tables, or the dice."""

    vehicle: str
    manoeuvre: str | None = None
    pool: int | None = None
    edge: EdgeName = "normal"
    modifier: int = 0
    stunt: int = 0
    wounds: int = 0
    way: Way | None = None
    passenger: bool = False
    skidded: bool = False
    rolls: str | None = None


class Moment(NamedTuple):
    """Where the chase stands. Whatever is left out is as at the start."""

    lead: int | None
    speed: int | None
    terrain: TerrainName
    obstacle: str | None


def one_round(
    table: Table[ExaltedVehicle, ExaltedTables], predator: Side, prey: Side, moment: Moment, random: Random
) -> tuple[dict[str, Any], list[Gauge]]:
    """The turn as plain data, and the tracks after it."""
    book = table.rulebook
    tables = book.rules
    leg = Leg(terrain=moment.terrain, obstacle=named_obstacle(moment.obstacle, table.obstacles))
    if moment.speed is not None and moment.speed > tables.speed.most:
        raise UsageError(f"a Chase Speed of {moment.speed} is off the track; use 0 to {tables.speed.most}")
    names = [vehicle.name for vehicle in book.vehicles]
    hunter, hunted = (book.vehicle(find(side.vehicle, names, "vehicle")) for side in (predator, prey))
    edges = Condition(name="Edges", pursuer=predator.edge, quarry=prey.edge)
    setting = Setting(tables, make_cast([hunter], hunted), book.options, edges)
    rules = ExaltedRules(setting, tables.lead.start if moment.lead is None else moment.lead)
    state = State(
        pursuers=(_placed(rules.start.nearest, predator, setting),),
        hunted=(_placed(rules.start.prey, prey, setting),),
        speed=rules.start.speed if moment.speed is None else moment.speed,
    )
    simulated = ExaltedPolicy(rules).orders(state, leg, random)
    sides = {state.nearest.id: predator, state.prey.id: prey}
    orders = {
        actor_id: _order(side, simulated[actor_id], setting.actors[actor_id].side, state.lead, leg, tables)
        for actor_id, side in sides.items()
    }
    given: dict[tuple[str, str], list[int]] = {
        (actor_id, Roll.DRIVE): read_faces(side.rolls, FACES) for actor_id, side in sides.items() if side.rolls
    }
    after, events = rules.resolve(state, leg, orders, GivenDice(random, given))
    wording = ExaltedWording(setting)
    record = {
        "pursuer": _standing(after.nearest, events, setting),
        "quarry": _standing(after.prey, events, setting),
        "winner": next((event.actor.side for event in events if isinstance(event, TookEffect)), "hold"),
        "lead": after.lead,
        "speed": after.speed,
        "ending": after.ending,
        "working": wording.working(events),
    }
    return record, wording.gauges(after)


def _placed(car: Car, side: Side, setting: Setting) -> Car:
    stats = setting.stats[car.id]
    if side.wounds >= stats.wrecked_at:
        raise UsageError(f"the {stats.name} is a wreck at {side.wounds} wounds; use 0 to {stats.wrecked_at - 1}")
    return car._replace(wounds=side.wounds, skidded=side.skidded)


def _order(side: Side, simulated: Order, whose: SideName, lead: int, leg: Leg, tables: ExaltedTables) -> Order:
    hand = tables.hand(whose)
    if side.stunt > tables.dice.most_stunt:
        raise UsageError(f"no stunt is worth {side.stunt} dice; use 0 to {tables.dice.most_stunt}")
    if (side.way or side.passenger) and not leg.obstacle:
        raise UsageError("a way through and a passenger's job need an obstacle; name one with --obstacle")
    name = simulated.manoeuvre if side.manoeuvre is None else _card(side.manoeuvre, list(hand), SIDES[whose])
    if name is None and side.rolls:
        raise UsageError(f"the {SIDES[whose]} is not rolling, but has dice; leave out the dice, or name a manoeuvre")
    if name and not hand[name].lead.holds(lead):
        raise UsageError(f"{name} needs a Lead of {hand[name].lead}, and the Lead is {lead}; pick another manoeuvre")
    return Order(
        manoeuvre=name,
        pool=side.pool or simulated.pool,
        way=side.way or simulated.way,
        stunt=side.stunt,
        passenger=side.passenger,
        modifier=side.modifier,
    )


def _card(typed: str, hand: Sequence[str], who: str) -> str | None:
    name = NO_ROLL if fold(typed) == "none" else find(typed, (*hand, NO_ROLL), f"{who} manoeuvre")
    return None if name == NO_ROLL else name


def _standing(car: Car, events: Sequence[Event], setting: Setting) -> dict[str, Any]:
    check = next((event for event in events if isinstance(event, Checked) and event.actor.id == car.id), None)
    return {
        "name": setting.stats[car.id].name,
        "manoeuvre": check.order.manoeuvre if check else None,
        "pool": len(check.faces) if check else 0,
        "danger": check.danger if check else 0,
        "difficulty": check.difficulty or None if check else None,
        "rolls": list(check.faces) if check else [],
        "successes": check.successes if check else 0,
        "botch": bool(check and check.botched),
        "wounds": car.wounds,
        "rattled": car.rattled,
        "skidded": car.skidded,
    }
