"""What holds for a whole SLA chase, with the tables in the order that rounds look them up."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from kitgen.dice.percentile import readings_under
from kitgen.rules.cast import Actor, ActorId, Entrant, Leg
from kitgen.rules.dice import Throw
from kitgen.rules.district import LawName
from kitgen.rules.effects import find_twist
from kitgen.rules.names import row_number
from kitgen.rules.obstacle import Condition, Obstacle, TestName
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.sla.rules.occupants import Occupants
from kitgen.systems.sla.rules.state import Car, Part, State
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import ENGAGED, WRECKED, Way, within_sight
from kitgen.systems.sla.rules.units import SlaUnits, times
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

CLEAR_NIGHT = Condition.model_construct(name="Clear")


class Base(Struct, frozen=True):
    parts: list[Part]
    total: int
    too_fast: bool
    """The road's speed gives Disadvantage."""


def way_skill(obstacle: Obstacle, way: Way) -> TestName:
    return (way == "careful" and obstacle.careful_test) or obstacle.test


class Setting:
    def __init__(
        self,
        rules: SlaTables,
        options: Sequence[str] = (),
        tonight: Condition = CLEAR_NIGHT,
        *,
        on_foot: bool = False,
        law: LawName = "steady",
        after_bailing_out: bool = False,
    ) -> None:
        self.rules = rules
        self.options = options
        self.tonight = tonight
        self.on_foot = on_foot
        self.law = law
        self.after_bailing_out = after_bailing_out
        self.has_passengers = False
        self.speeds = list(rules.speeds.values())
        self.road_speeds = {road: row_number(speed, rules.speeds) for road, speed in rules.roads.items()}
        self.condition_names = [*rules.conditions, WRECKED]
        self.penalties = [0 if on_foot else wear.penalty for wear in rules.conditions.values()]
        self.unsafe_from = [
            row_number(wear.unsafe_at, rules.speeds) if wear.unsafe_at else len(rules.speeds)
            for wear in rules.conditions.values()
        ]
        self.tonight_modifier = (-rules.modifiers["minor"] if tonight.severity == "minor" else 0, tonight.name)
        self.tonight_edges = {"pursuer": EDGE_SIGN[tonight.pursuer], "quarry": EDGE_SIGN[tonight.quarry]}
        self.readings = readings_under(rules.tiers)
        self.actors: dict[ActorId, Actor] = {}
        self.stats: dict[ActorId, VehicleStats] = {}
        """With each vehicle's own driver at the wheel."""
        self.occupants: dict[ActorId, Occupants] = {}
        self.units = SlaUnits(rules, on_foot)
        self.notch = rules.units.notch
        self.floor_it = "Sprint" if on_foot else "Floor it"
        self.twist = cache(partial(find_twist, twists=rules.twists))
        """A twist and its name, from the name on a card."""
        self.base = cache(self._base)
        self.crash_dice = cache(self._crash_dice)

    def enter(self, entrant: Entrant[SlaVehicle], band: int = ENGAGED) -> Car:
        """Makes known, before play, a vehicle that is in the chase or may join it. Returns how it starts."""
        actor = entrant.actor
        occupants = Occupants(entrant, self.rules, self.options, self.on_foot)
        self.actors[actor.id] = actor
        self.stats[actor.id] = occupants.stats[0]
        self.occupants[actor.id] = occupants
        self.has_passengers |= bool(occupants.passengers)
        return Car(actor.id, max(1, entrant.vehicle.hull - entrant.crew.damage), band, health=occupants.health)

    def stats_of(self, car: Car) -> VehicleStats:
        return self.occupants[car.id].stats[car.wheel]

    def _base(self, stats: VehicleStats, skill: TestName, condition: int, speed: int | None) -> Base:
        """Where a driver's test starts from. Off the map there is no `speed`."""
        parts: list[Part]
        if skill == "drive" and not self.on_foot:
            parts = [(stats.drive, stats.drive_name), (-self.penalties[condition], self.condition_names[condition])]
        else:
            skill = "agility" if skill == "drive" else skill
            parts = [(stats.skill(skill), self.rules.skills[skill])]
        parts.append(self.tonight_modifier)
        too_fast = False
        if speed is not None and not self.on_foot:
            too_fast = speed not in stats.speeds or speed >= self.unsafe_from[condition]
        return Base([part for part in parts if part[0] or part is parts[0]], sum(part[0] for part in parts), too_fast)

    def road_skill(self, leg: Leg) -> TestName:
        """What a clear stretch tests."""
        return self.rules.foot.roads[leg.road] if self.on_foot and leg.road else "drive"

    def arrive(self, state: State, leg: Leg) -> State:
        """The state in which a round's choices are made: after any twist that moves the gap first."""
        found = leg.obstacle and self.twist(leg.obstacle.twist)
        if not found or not found[1].gap:
            return state
        gap = found[1].gap
        moved = [replace(car, band=within_sight(car.band + gap)) if car.running else car for car in state.pursuers]
        return replace(state, pursuers=tuple(moved))

    def sheltered(self, leg: Leg) -> bool:
        return 0 < leg.number <= self.rules.sheltered_stretches and not self.after_bailing_out

    def speed_on(self, leg: Leg, otherwise: int) -> int:
        return otherwise if leg.road is None else self.road_speeds[leg.road]

    def _crash_dice(self, stats: VehicleStats, speed: int, head_on: bool = False, brink: bool = False) -> Throw:
        if self.on_foot:
            return times(self.rules.foot.fall, 2) if brink else self.rules.foot.fall
        row = self.speeds[min(speed, stats.top_speed)]
        return row.head_on if head_on else row.glancing
