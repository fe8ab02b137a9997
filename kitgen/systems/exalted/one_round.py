"""Exalted's helper at the table: one turn from the figures that a GM gives, with its working."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.chase.one_round import Asked, Flags, Reply
from kitgen.dice.pool import FACES, opposed, pool_odds
from kitgen.engine.decisions import GivenDice
from kitgen.engine.protocols import Event
from kitgen.pieces.words import counted
from kitgen.rules.cast import ActorId, Leg, make_cast, vehicle_ids
from kitgen.rules.dice import read_faces
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold
from kitgen.rules.obstacle import Condition
from kitgen.rules.person import SKILLS, Crew, Person
from kitgen.rules.values import SideName
from kitgen.systems.exalted.policy import ExaltedPolicy
from kitgen.systems.exalted.rules.chase import MOST_POOL, ExaltedRules
from kitgen.systems.exalted.rules.riders import seats_in, tasks_of
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import DRIVE, Body, Car, Checked, JobRolled, Order, State, TookEffect, Way
from kitgen.systems.exalted.rules.tables import NO_ROLL, SIDES, ExaltedTables
from kitgen.systems.exalted.wording import ExaltedWording

LEAST_SHOWN = 0.0005
CAREFUL_FROM = 3
"""With no way given, a driver is careful where terrain and obstacle together would take so many dice."""


def odds(asked: Asked) -> Reply:
    flags = asked.flags
    rules = asked.rulebook(()).rules.dice
    found = pool_odds(flags.pool, flags.danger, rules)
    record: dict[str, Any] = {"botch": found.botch, "successes": found.successes}
    shown = {count: chance for count, chance in found.successes.items() if chance >= LEAST_SHOWN}
    rows = [(count, f"{chance:7.1%}", f"{found.at_least(count):7.1%}") for count, chance in shown.items()]
    tables: list[Any] = [[("SUCCESSES", "EXACTLY", "OR MORE"), ("Botch", f"{found.botch:7.1%}", ""), *rows]]
    if flags.against:
        record["opposed"] = opposed(found, pool_odds(flags.against, flags.danger, rules))._asdict()
        shares = [(name.title(), f"{chance:7.1%}") for name, chance in record["opposed"].items()]
        tables.append([(f"AGAINST {flags.against}", ""), *shares])
    return Reply(record, [f"{counted(flags.pool, 'die', 'dice')} at Danger {flags.danger}"], tables)


def one_round(asked: Asked) -> Reply:
    """Whatever the flags leave out is as at the start, or comes from the drivers' tables or the dice."""
    moment, predator, prey = asked.flags, asked.pursuer, asked.quarry
    book = asked.rulebook(())
    tables = book.rules
    leg = Leg(terrain=moment.terrain, obstacle=asked.obstacle(moment.obstacle))
    if moment.speed is not None and moment.speed > tables.speed.most:
        raise UsageError(f"a Chase Speed of {moment.speed} is off the track; use 0 to {tables.speed.most}")
    names = [vehicle.name for vehicle in book.vehicles]
    hunter, hunted = (book.vehicle(find(side.vehicle, names, "vehicle")) for side in (predator, prey))
    edges = Condition(name="Edges", pursuer=predator.edge, quarry=prey.edge)
    sides = dict(zip(vehicle_ids(pursuers=1, escorts=0), (predator, prey), strict=True))
    jobs = {actor_id: [read_job(typed, side.gun, tables) for typed in side.jobs] for actor_id, side in sides.items()}
    crews = {
        actor_id: Crew.model_construct(passengers=tuple(job.person for job in jobs[actor_id]), damage=side.wounds)
        for actor_id, side in sides.items()
    }
    setting = Setting(tables, make_cast([hunter], hunted, crews=crews), book.options, edges)
    rules = ExaltedRules(setting, tables.lead.start if moment.lead is None else moment.lead)
    state = State(
        pursuers=(_placed(rules.start.nearest, predator, tables),),
        hunted=(_placed(rules.start.prey, prey, tables),),
        speed=rules.start.speed if moment.speed is None else moment.speed,
    )
    simulated = ExaltedPolicy(rules).orders(state, leg, asked.random)
    lead = setting.road(leg).lead(state.lead)
    orders = {
        actor_id: _order(side, simulated[actor_id], setting.actors[actor_id].side, lead, leg, tables)
        for actor_id, side in sides.items()
    }
    for actor_id, picked in jobs.items():
        orders |= job_orders(rules, actor_id, picked, leg, lead)
    given = {(actor_id, DRIVE): read_faces(side.rolls, FACES) for actor_id, side in sides.items() if side.rolls}
    after, events = rules.resolve(state, leg, orders, GivenDice(asked.random, given))
    wording = ExaltedWording(setting)
    working = wording.working(events)
    record = {
        "pursuer": _standing(after.nearest, events, setting),
        "quarry": _standing(after.prey, events, setting),
        "winner": next((event.actor.side for event in events if isinstance(event, TookEffect)), "hold"),
        "lead": after.lead,
        "speed": after.speed,
        "ending": after.ending,
        "working": working,
    }
    return Reply(record, working, gauges=wording.gauges(after))


COMMANDS = {"odds": odds, "round": one_round}


def _placed(car: Car, side: Flags, tables: ExaltedTables) -> Car:
    """The driver has whatever the flags spend."""
    motes = side.motes * tables.crew.motes_a_die
    driver = Body(willpower=int(side.willpower), motes=motes)
    return replace(car, skidded=side.skidded, people=(driver, *car.people[1:]))


def _order(side: Flags, simulated: Order, whose: SideName, lead: int, leg: Leg, tables: ExaltedTables) -> Order:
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
    if side.ease_off and side.way == "bold":
        raise UsageError(f"the {SIDES[whose]} cannot ease off and go bold; leave out one")
    pool = side.pool or simulated.pool
    if side.motes > pool:
        raise UsageError(f"motes buy no more dice than the driver's own pool; use 0 to {pool}")
    return Order(
        manoeuvre=name,
        pool=pool,
        way="ease off" if side.ease_off else side.way or _usual_way(leg, tables),
        willpower=side.willpower,
        motes=side.motes,
        stunt=side.stunt,
        passenger=side.passenger,
        modifier=side.modifier,
    )


def _usual_way(leg: Leg, tables: ExaltedTables) -> Way:
    if not (leg.obstacle and leg.terrain):
        return "bold"
    lost = -tables.terrain[leg.terrain].difficulty - tables.obstacles.severity[leg.obstacle.severity]
    return "careful" if lost >= CAREFUL_FROM else "bold"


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
        "carried": car.carried,
        "steadied": car.steadied,
        "jobs": [
            {"job": roll.job, "rolls": list(roll.faces), "passed": roll.successes >= roll.difficulty}
            for roll in events
            if isinstance(roll, JobRolled) and roll.actor.side == setting.actors[car.id].side
        ],
    }


NEEDS = {"obstacle": "an obstacle; name one with --obstacle", "clear": "a clear stretch; leave out --obstacle"}


class PickedJob(NamedTuple):
    option: str
    person: Person


def read_job(typed: str, gun: str | None, tables: ExaltedTables) -> PickedJob:
    name, _, pool = (part.strip() for part in typed.partition(":"))
    seats = {option: seat for seat, row in (tables.seats or {}).items() for option in tasks_of(row, tables)}
    option = find(name, seats, "job")
    if pool and pool not in map(str, range(1, MOST_POOL + 1)):
        raise UsageError(f"'{pool}' is not a pool of dice; use 1 to {MOST_POOL}, as in {name}:7")
    weapon = find(gun, tables.guns, "gun") if gun else None
    ratings: dict[str, int] = dict.fromkeys(SKILLS, int(pool)) if pool else {}
    person = {"name": f"The {seats[option]}", "seat": seats[option], "weapon": weapon, **ratings}
    return PickedJob(option, Person.model_validate(person))


def job_orders(
    rules: ExaltedRules, car: ActorId, jobs: Sequence[PickedJob], leg: Leg, lead: int
) -> dict[ActorId, Order]:
    setting = rules.setting
    vehicle = setting.stats[car].vehicle
    orders = {}
    taken: list[str] = []
    for rider, (option, _) in zip(setting.riders[car][1:], jobs, strict=True):
        task = rider.tasks.get(option)
        if task is None:
            room = counted(seats_in(vehicle, setting.rules) - 1, "passenger")
            raise UsageError(f"the {vehicle.name} holds {room}, so nobody is aboard to {option}; leave out a job")
        if task.name in taken:
            raise UsageError(f"two in one vehicle cannot both {task.name}; leave one out")
        if option not in rules.open_jobs(rider, setting.road(leg), lead):
            needs = NEEDS.get(task.job.when, f"a Lead of less than {lead}; pick another job")
            raise UsageError(f"{option} needs {needs}")
        taken.append(task.name)
        orders[rider.actor.id] = Order(job=option)
    return orders
