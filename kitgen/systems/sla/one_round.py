"""SLA's helpers at the table: one round from the figures that a GM gives, and exact odds."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.engine.dice import GivenDice
from kitgen.engine.protocols import Event, Gauge
from kitgen.pieces.words import joined
from kitgen.rules.cast import QUARRY_ID, make_cast, vehicle_ids
from kitgen.rules.chase import Leg
from kitgen.rules.dice import read_faces
from kitgen.rules.district import LawName
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.rules.obstacle import RoadName
from kitgen.rules.values import EDGE_SIGN, EdgeName, SideName, whole_number
from kitgen.systems.one_round import Table, named_obstacle
from kitgen.systems.sla.policy import SlaPolicy
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.events import Rammed, Shifted, Tested, Verdict
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.expansions.altitude import MOVES, ceiling
from kitgen.systems.sla.rules.odds import Contender, Odds, chase_odds
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, JobOrder, Order, Roll, State
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import BANDS, PRESSING, Aim, Move, Way, band_name
from kitgen.systems.sla.rules.vehicle import Armour, SlaVehicle
from kitgen.systems.sla.typed_crew import given_jobs, typed_crew
from kitgen.systems.sla.wording import EDGE_WORDS, SlaWording

STAND_IN_HULL = 20
STAND_IN_ARMOUR = Armour(front=2, side=2)

SlaTable = Table[SlaVehicle, SlaTables]


class Side(NamedTuple):
    """A side as a GM describes it."""

    names: Sequence[str]
    """Vehicles, or bare target numbers."""
    approach: Move
    edge: EdgeName = "normal"
    modifier: int = 0
    hull: int | None = None
    """Of the first vehicle."""
    way: Way = "bold"
    ram: bool = False
    aim: Aim | None = None
    stratum: str | None = None
    move: str = "hold"
    drive: int | None = None
    """The first vehicle's driver's skill."""
    jobs: Sequence[str] = ()
    """Its passengers', as in ``call:60``."""

    def order(self) -> Order:
        return Order(
            approach=self.approach,
            way=self.way,
            ram=self.ram,
            edge=EDGE_SIGN[self.edge],
            modifier=self.modifier,
            aim=self.aim,
            climb=MOVES[self.move],
        )


class Moment(NamedTuple):
    """Where the chase stands."""

    bands: Sequence[str] = ()
    road: RoadName | None = None
    from_road: RoadName | None = None
    obstacle: str | None = None
    overhead: str | None = None
    heat: int | None = None
    law: LawName = "steady"
    blamed: SideName = "quarry"


def implied_options(chasing: Side, running: Side, moment: Moment) -> list[str]:
    """An expansion's flags turn it on."""
    sides = (chasing, running)
    used = {
        "convoy": any(len(side.names) > 1 for side in sides),
        "weapons": any(side.aim for side in sides),
        "altitude": moment.overhead or any(side.stratum or side.move != "hold" for side in sides),
        "heat": moment.heat is not None,
    }
    return [name for name, is_used in used.items() if is_used]


def exact_odds(table: SlaTable, chasing: Side, running: Side, start: str | None) -> tuple[str, Odds]:
    """A line that says what was asked, and the answer."""
    if beyond := [name for name in table.typed_options if name in EXPANSIONS]:
        raise UsageError(f"exact odds cannot include {joined(beyond)}; build a kit with it, and read its playtest")
    rules = _rules(table, chasing, running, Moment())
    setting = rules.setting
    band = BANDS.index(start.title() if start else setting.rules.start_band)
    contenders = []
    said = []
    for entrant, side in zip(rules.cast.entrants, (chasing, running), strict=True):
        stats = setting.stats[entrant.actor.id]
        target = stats.drive - setting.penalties[stats.start_condition]
        edge = EDGE_SIGN[side.edge]
        contenders.append(
            Contender(target, PRESSING[entrant.actor.side] if side.approach == "floor-it" else side.approach, edge)
        )
        said.append(f"{entrant.actor.name} ({target}%, {side.approach.title()}{EDGE_WORDS[edge]})")
    odds = chase_odds(contenders[0], contenders[1], band, setting.rules, surge="surge" in setting.options)
    return f"{said[0]} against {said[1]}, from {BANDS[band]}", odds


def one_round(
    table: SlaTable, chasing: Side, running: Side, moment: Moment, rolls: str | None, random: Random
) -> tuple[dict[str, Any], list[Gauge]]:
    """The round as plain data, and the tracks after it."""
    rules = _rules(table, chasing, running, moment)
    state = _state(rules, chasing, running, moment)
    leg = Leg(
        road=moment.road,
        obstacle=named_obstacle(moment.obstacle, table.obstacles),
        overhead=named_obstacle(moment.overhead, table.obstacles),
    )
    simulated = SlaPolicy(rules).orders(state, leg, random)
    orders: dict[str, Any] = {car.id: chasing.order() for car in state.pursuers} | {state.quarry.id: running.order()}
    for escort in state.hunted[1:]:
        orders[escort.id] = replace(running.order(), approach="evasive", ram=False, block=simulated[escort.id].block)
    kept = read_faces(rolls, 100, len(state.cars)) if rolls else []
    given: dict[tuple[str, str], list[int]] = {
        (car.id, Roll.DRIVE): [roll] for car, roll in zip(state.cars, kept, strict=False)
    }
    for car, side in ((state.pursuers[0], chasing), (state.quarry, running)):
        for actor, job in given_jobs(rules.setting, state, leg, car, side.jobs):
            orders[actor.id] = JobOrder(job.name)
            given[actor.id, Roll.JOB] = job.rolled
    after, events = rules.resolve(state, leg, orders, GivenDice(random, given))
    wording = SlaWording(rules.setting)
    record = _record(after, events, rules.setting) | {"route": after.route, "picks_fork": rules.steerer(after).side}
    return record | {"working": wording.working(events)}, wording.gauges(after)


def _rules(table: SlaTable, chasing: Side, running: Side, moment: Moment) -> SlaRules:
    book = table.rulebook
    pursuers = [_vehicle(typed, "Pursuer", table) for typed in chasing.names]
    quarry, *escorts = (_vehicle(typed, "Quarry", table) for typed in running.names)
    setting = Setting(book.rules, book.options, law=moment.law)
    first_pursuer, *_ = vehicle_ids(len(pursuers), len(escorts))
    crews = {
        first_pursuer: typed_crew(chasing.drive, chasing.jobs, book.rules),
        QUARRY_ID: typed_crew(running.drive, running.jobs, book.rules),
    }
    return SlaRules(setting, make_cast(pursuers, quarry, escorts, crews), book.rules.start_band)


def _vehicle(typed: str, role: str, table: SlaTable) -> SlaVehicle:
    """A bare number stands for an ordinary car with every speed band."""
    book = table.rulebook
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


def _state(rules: SlaRules, chasing: Side, running: Side, moment: Moment) -> State:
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
        blamed=moment.blamed,
    )


def _placed(cars: Sequence[Car], side: Side, setting: Setting) -> tuple[Car, ...]:
    """The side's cars, with its damage and its height."""
    first = cars[0]
    name = setting.actors[first.id].name
    if side.hull and side.hull > first.hull:
        raise UsageError(f"{name} has only {first.hull} Hull; give that or less")
    strata = list(setting.rules.altitude.strata)
    ceilings = {car.id: ceiling(setting.stats[car.id]) for car in cars}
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
    tests = (event for event in events if isinstance(event, Tested) and event.kind == Roll.DRIVE)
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
