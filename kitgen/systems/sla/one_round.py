"""SLA's helpers at the table: one round from the figures that a GM gives, and exact odds."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.chase.one_round import Asked, Flags, Reply
from kitgen.engine.decisions import GivenDice
from kitgen.engine.protocols import Event
from kitgen.pieces.words import joined
from kitgen.rules.cast import Actor, Leg, make_cast, vehicle_ids
from kitgen.rules.dice import read_faces
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.rules.person import Crew, Person
from kitgen.rules.values import EDGE_SIGN, whole_number
from kitgen.systems.sla.policy import SlaPolicy
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.expansions.altitude import MOVES
from kitgen.systems.sla.rules.odds import Contender, chase_odds
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import DRIVE, JOB, Car, Order, Rammed, Shifted, State, Tested, Verdict
from kitgen.systems.sla.rules.tables import SlaRulebook, SlaTables
from kitgen.systems.sla.rules.terms import BANDS, band_name
from kitgen.systems.sla.rules.vehicle import Armour, SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats
from kitgen.systems.sla.wording import EDGE_WORDS, SlaWording

STAND_IN_HULL = 20
STAND_IN_ARMOUR = Armour(front=2, side=2)


def odds(asked: Asked) -> Reply:
    if beyond := [name for name in asked.typed_options if name in EXPANSIONS]:
        raise UsageError(f"exact odds cannot include {joined(beyond)}; build a kit with it, and read its playtest")
    book = asked.rulebook(())
    band = BANDS.index((asked.flags.start or book.rules.start_band).title())
    contenders = []
    said = []
    for role, side in (("Pursuer", asked.pursuer), ("Quarry", asked.quarry)):
        stats = VehicleStats(_vehicle(side.vehicle, role, book), book.rules, book.options)
        target = stats.opening_target
        contenders.append(Contender(target, side.approach, EDGE_SIGN[side.edge]))
        said.append(f"{stats.vehicle.name} ({target}%, {side.approach.title()}{EDGE_WORDS[EDGE_SIGN[side.edge]]})")
    found = chase_odds(contenders[0], contenders[1], band, book.rules, surge="surge" in book.options)
    chances = {"pursuer": found.pursuer, "quarry": found.quarry, "hold": found.hold}
    labels = ("Pursuer wins", "Quarry wins", "Band holds")
    each_round = [(label, f"{chance:6.1%}") for label, chance in zip(labels, chances.values(), strict=True)]
    whole = [("Caught", f"{found.caught:6.1%}"), ("Lost", f"{1 - found.caught:6.1%}")]
    return Reply(
        record={"round": chances, "chase": {"caught": found.caught, "mean_rounds": found.mean_rounds}},
        lines=[f"{said[0]} against {said[1]}, from {BANDS[band]}"],
        tables=[
            [("EACH ROUND", ""), *each_round],
            [("WHOLE CHASE ", ""), *whole, ("Mean rounds", f"{found.mean_rounds:5.1f}")],
        ],
    )


def one_round(asked: Asked) -> Reply:
    moment, chasing, running = asked.flags, asked.pursuer, asked.quarry
    rules = _rules(asked)
    state = _state(rules, chasing, running, moment)
    leg = Leg(road=moment.road, obstacle=asked.obstacle(moment.obstacle), overhead=asked.obstacle(moment.overhead))
    simulated = SlaPolicy(rules).orders(state, leg, asked.random)
    orders = {car.id: _order(chasing, moment.ram) for car in state.pursuers}
    orders[state.quarry.id] = _order(running, moment.ram)
    for escort in state.hunted[1:]:
        orders[escort.id] = replace(_order(running, ram=False), approach="evasive", block=simulated[escort.id].block)
    kept = read_faces(moment.rolls, 100, len(state.cars)) if moment.rolls else []
    given = {(car.id, DRIVE): [roll] for car, roll in zip(state.cars, kept, strict=False)}
    for car, side in ((state.pursuers[0], chasing), (state.quarry, running)):
        for actor, job in given_jobs(rules.setting, state, leg, car, side.jobs):
            orders[actor.id] = Order(job=job.name)
            given[actor.id, JOB] = job.rolled
    after, events = rules.resolve(state, leg, orders, GivenDice(asked.random, given))
    wording = SlaWording(rules.setting)
    record = _record(after, events, rules.setting) | {"route": after.route, "picks_fork": rules.steerer(after).side}
    working = wording.working(events)
    return Reply(record | {"working": working}, working, gauges=wording.gauges(after))


COMMANDS = {"odds": odds, "round": one_round}


def _order(side: Flags, ram: bool) -> Order:
    edge = EDGE_SIGN[side.edge]
    climb = MOVES[side.move]
    return Order(
        approach=side.approach, way=side.way, ram=ram, edge=edge, modifier=side.modifier, aim=side.aim, climb=climb
    )


def _rules(asked: Asked) -> SlaRules:
    """An expansion's flags turn it on."""
    moment = asked.flags
    sides = (asked.pursuer, asked.quarry)
    used = {
        "convoy": len(moment.pursuers) > 1 or moment.escorts,
        "weapons": any(side.aim for side in sides),
        "altitude": moment.overhead or any(side.stratum or side.move != "hold" for side in sides),
        "heat": moment.heat is not None,
    }
    book = asked.rulebook([name for name, is_used in used.items() if is_used])
    pursuers = [_vehicle(typed, "Pursuer", book) for typed in moment.pursuers]
    quarry, *escorts = (_vehicle(typed, "Quarry", book) for typed in (moment.quarry, *moment.escorts))
    crews = {
        actor_id: typed_crew(side.drive, side.jobs, book.rules)
        for actor_id, side in zip(vehicle_ids(1, 0), sides, strict=True)
    }
    setting = Setting(book.rules, book.options, law=moment.law)
    return SlaRules(setting, make_cast(pursuers, quarry, escorts, crews), book.rules.start_band)


def _vehicle(typed: str, role: str, book: SlaRulebook) -> SlaVehicle:
    """A bare number stands for an ordinary car with every speed band."""
    names = [vehicle.name for vehicle in book.vehicles]
    if typed in names:
        return book.vehicle(typed)
    try:
        target = whole_number(typed)
    except ValueError:
        return book.vehicle(find(typed, names, "vehicle"))
    speeds = tuple(book.rules.speeds)
    return SlaVehicle.model_construct(
        name=role, handling=target, hull=STAND_IN_HULL, armour=STAND_IN_ARMOUR, speed=speeds
    )


def _state(rules: SlaRules, chasing: Flags, running: Flags, moment: Flags) -> State:
    opening = rules.opening(Leg(moment.from_road or moment.road))
    pursuers = opening.pursuers
    if len(moment.bands) not in (0, 1, len(pursuers)):
        raise UsageError("the bands do not match the pursuers; give --band once, or once for each")
    if moment.bands:
        bands = [BANDS.index(name.title()) for name in moment.bands] * len(pursuers)
        pursuers = tuple(replace(car, band=band) for car, band in zip(pursuers, bands, strict=False))
    return replace(
        opening,
        pursuers=_placed(pursuers, chasing, rules.setting),
        hunted=_placed(opening.hunted, running, rules.setting),
        heat=moment.heat or 0,
        blamed=moment.blame,
    )


def _placed(cars: Sequence[Car], side: Flags, setting: Setting) -> tuple[Car, ...]:
    """The side's cars, with its damage and its height."""
    first = cars[0]
    name = setting.actors[first.id].name
    if side.hull and side.hull > first.hull:
        raise UsageError(f"{name} has only {first.hull} Hull; give that or less")
    strata = list(setting.rules.altitude.strata)
    ceilings = {car.id: setting.stats[car.id].ceiling for car in cars}
    level = strata.index(find(side.stratum, strata, "stratum")) if side.stratum else 0
    if max(level, level + MOVES[side.move]) > max(ceilings.values()):
        raise UsageError(f"{name} cannot go above {strata[ceilings[first.id]]}; keep it lower")
    damaged = [replace(first, hull=side.hull or first.hull), *cars[1:]]
    # A GM who types a skill has named nobody, so there are no wounds to count.
    return tuple(replace(car, stratum=min(level, ceilings[car.id]), health=()) for car in damaged)


def _record(state: State, events: Sequence[Event], setting: Setting) -> dict[str, Any]:
    standings = {car.id: _standing(car, events, setting) for car in state.cars}
    pursuers = [
        standings[car.id] | {"winner": _verdict(car, events), "band": band_name(car.band).lower()}
        for car in state.pursuers
    ]
    return {
        "pursuer": standings[state.pursuers[0].id],
        "quarry": standings[state.quarry.id],
        "winner": pursuers[0]["winner"],
        "band": pursuers[0]["band"],
        "ending": state.ending,
        "pursuers": pursuers,
        "heat": state.heat,
        "blamed": state.blamed,
    }


def _verdict(pursuer: Car, events: Sequence[Event]) -> Verdict:
    for event in events:
        if isinstance(event, Shifted) and event.pursuer.id == pursuer.id:
            return event.verdict
        if isinstance(event, Rammed) and pursuer.id in (event.rammer.id, event.target.id):
            return event.rammer.side
    return "hold"


def _standing(car: Car, events: Sequence[Event], setting: Setting) -> dict[str, Any]:
    tests = (event for event in events if isinstance(event, Tested) and event.kind == DRIVE)
    test = next((each for each in tests if each.actor.id == car.id), None)
    return {
        "name": setting.actors[car.id].name,
        "roll": test and test.roll,
        "tier": test and test.tier.name.lower(),
        "target": test and test.target,
        "hull": car.hull,
        "condition": setting.condition_names[setting.stats[car.id].condition[car.hull]].lower(),
        "stratum": list(setting.rules.altitude.strata)[car.stratum].lower(),
        "shaken": car.shaken,
        "hobbled": car.hobbled,
        "next_round": car.carried,
    }


HIGHEST_SKILL = 200


class TypedJob(NamedTuple):
    name: str
    passenger: Person
    rolled: list[int]
    """Empty if kitgen is to roll."""


def read_job(typed: str, rules: SlaTables) -> TypedJob:
    """Reads ``call``, ``call:60`` and ``call:60:34``: the job, the passenger's skill and their roll."""
    word, _, figures = typed.partition(":")
    skill, _, roll = figures.partition(":")
    seats = {job: (name, seat) for name, seat in (rules.seats or {}).items() for job in seat.jobs}
    job = find(word, seats, "job")
    seat_name, seat = seats[job]
    try:
        rating = whole_number(skill) if skill.strip() else None
    except ValueError:
        rating = 0
    if rating is not None and not 1 <= rating <= HIGHEST_SKILL:
        raise UsageError(f"'{typed}' has no skill from 1 to {HIGHEST_SKILL}; write it like {job.lower()}:60")
    passenger = Person.model_validate({"name": seat_name, "seat": seat_name, seat.skill: rating})
    return TypedJob(job, passenger, read_faces(roll, 100, 1) if roll else [])


def typed_crew(drive: int | None, jobs: Sequence[str], rules: SlaTables) -> Crew:
    read = [read_job(typed, rules) for typed in jobs]
    names = [job.name for job in read]
    for name in names:
        if names.count(name) > 1:
            raise UsageError(f"two in one vehicle cannot both {name}; give one of them another job")
    driver = Person(name="Driver", drive=drive) if drive else None
    return Crew.model_construct(driver=driver, passengers=tuple(job.passenger for job in read))


def given_jobs(
    setting: Setting, state: State, leg: Leg, car: Car, jobs: Sequence[str]
) -> Iterator[tuple[Actor, TypedJob]]:
    """Each passenger with their job, which the vehicle and the round must allow."""
    occupants = setting.occupants[car.id]
    arrived = setting.arrive(state, leg)
    gap = arrived.gap(arrived.car(car.id))
    for passenger, typed in zip(occupants.passengers, jobs, strict=True):
        job = read_job(typed, setting.rules)
        if job.name not in passenger.jobs:
            vehicle = setting.actors[car.id].name
            raise UsageError(f"{vehicle} has room for {occupants.room}, so nobody aboard can {job.name}; drop a job")
        if job.name not in occupants.open_jobs(passenger, gap, leg.obstacle):
            where = "an obstacle" if leg.obstacle else "a clear stretch"
            raise UsageError(f"nobody can {job.name} at {BANDS[gap]} on {where}; pick another job")
        yield passenger.actor, job
