"""The simulated SLA drivers and crews."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Orders
from kitgen.rules.cast import ActorId, Leg
from kitgen.rules.seats import tests_driving
from kitgen.systems.sla.driving import Driving, Seen
from kitgen.systems.sla.forks import Forks
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.expansions.altitude import Altitude
from kitgen.systems.sla.rules.expansions.convoy import Convoy, blockers
from kitgen.systems.sla.rules.expansions.weapons import Weapons
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.terms import ENGAGED, FAR, Aim
from kitgen.systems.sla.rules.vehicle_stats import armour_facing

ESCORTING = Order(approach="evasive", way="careful")


class SlaPolicy:
    """It rolls no dice, so each order is worked out once for what it depends on."""

    def __init__(self, rules: SlaRules, course: MapCourse | None = None) -> None:
        self._rules = rules
        self._setting = rules.setting
        self._course = course
        self._driving = Driving(rules.setting)
        self._afoot = SlaPolicy(rules.afoot) if rules.afoot else None
        self._drivers: dict[tuple[object, ...], Order] = {}
        self._crews: dict[tuple[object, ...], Orders] = {}

    @cached_property
    def forks(self) -> Forks | None:
        return Forks(self._setting, self._driving, self._course, self._rules.opening(Leg())) if self._course else None

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        if planned is not None:
            return planned
        if self.forks is None:
            return min(range(len(ways)), key=lambda index: ways[index].left)
        side = self._setting.actors[self._rules.steering(state).id].side
        return self.forks.pick(ways, side, state.nearest.band)

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        if state.bailed_out and self._afoot:
            return self._afoot.orders(state, leg, random)
        setting = self._setting
        if leg.obstacle:
            state = setting.arrive(state, leg)
        road = (leg.road or state.speed, leg.obstacle and leg.obstacle.name, setting.sheltered(leg), leg.left == 1)
        nearest = state.nearest
        orders: dict[ActorId, Order] = {}
        for car in state.pursuers:
            if car.hull:
                self._add_orders(orders, state, leg, road, car, state.hunted[0], car.band)
        for car in state.hunted:
            if car.hull:
                self._add_orders(orders, state, leg, road, car, nearest, nearest.band)
        return orders

    def _add_orders(
        self, orders: dict[ActorId, Order], state: State, leg: Leg, road: object, car: Car, rival: Car, gap: int
    ) -> None:
        if gap > FAR:
            return
        within_ramming = (rival.id, rival.hull) if gap == ENGAGED and not leg.obstacle else None
        key = (road, car.id, car.hull, car.wheel, gap, within_ramming)
        order = self._drivers.get(key)
        if order is None:
            order = self._drivers[key] = self._order(state, leg, car, rival)
        orders[car.id] = self._with_expansions(order, state, leg, car) if self._rules.expansions else order
        if self._setting.has_passengers:
            orders.update(self._jobs(leg, car, gap))

    def _order(self, state: State, leg: Leg, car: Car, rival: Car) -> Order:
        if car in state.hunted[1:]:
            return ESCORTING
        setting = self._setting
        seen = Seen(setting.stats_of(car), setting.actors[car.id].side, car.hull, state.gap(car))
        speed = setting.speed_on(leg, state.speed)
        order = self._driving.order(seen, leg, speed)
        a_win_would_catch = seen.side == "pursuer" and not setting.sheltered(leg)
        if leg.obstacle or a_win_would_catch or not self._rules.may_ram(state, leg, car):
            return order
        return replace(order, ram=self._driving.would_ram(seen, setting.stats_of(rival), rival.hull, speed))

    def _jobs(self, leg: Leg, car: Car, gap: int) -> Orders:
        if not self._setting.occupants[car.id].passengers:
            return {}
        road = (leg.obstacle is None, tests_driving(leg.obstacle))
        key = (car.id, car.hull, car.wheel, car.health if 0 in car.health else None, gap, road)
        if key not in self._crews:
            self._crews[key] = self._driving.crew_orders(car, gap, leg.obstacle)
        return self._crews[key]

    def _with_expansions(self, order: Order, state: State, leg: Leg, car: Car) -> Order:
        for expansion in self._rules.expansions:
            if isinstance(expansion, Convoy):
                block = None if leg.obstacle else self._block(expansion, state, car)
                friend = None if block else self._friend_in_need(state, car)
                if block or friend:
                    order = replace(order, block=block, help=friend)
            elif isinstance(expansion, Altitude):
                order = replace(order, climb=self._climb(expansion, state, car))
            elif isinstance(expansion, Weapons) and not car.shaken:
                order = replace(order, aim=self._aim(expansion, state, car))
        return order

    def _friend_in_need(self, state: State, car: Car) -> ActorId | None:
        """An escort with nobody to block helps the quarry. The hindmost pursuer helps one who is Engaged."""
        friends = self._rules.friends(state, car)
        if not friends or car not in state.pursuers:
            return friends[0].id if friends else None
        hindmost = max((each for each in state.pursuers if each.running), key=lambda each: each.band)
        leader = state.nearest
        return leader.id if car is hindmost and leader.band == ENGAGED < car.band else None

    def _block(self, convoy: Convoy, state: State, car: Car) -> str | None:
        """Escorts share out the pursuers, nearest first."""
        escorts = blockers(state)
        if car in escorts and (threats := convoy.threats(state)):
            return threats[escorts.index(car) % len(threats)].id
        return None

    def _climb(self, altitude: Altitude, state: State, car: Car) -> int:
        """A flyer makes for one stratum above its rival, and stays out of the empty sky."""
        highest = altitude.highest(self._setting.stats_of(car), car.hull)
        if not highest:
            return 0
        highest_cover = max((level for level, stratum in enumerate(altitude.strata) if not stratum.empty), default=0)
        wanted = min(state.rival(car).stratum + 1, highest, highest_cover)
        return max(-1, min(1, wanted - car.stratum))

    def _aim(self, weapons: Weapons, state: State, car: Car) -> Aim | None:
        """A pursuer shoots at the drive until the quarry is hobbled. Nobody wastes shots on thick armour."""
        pursuing = car in state.pursuers
        target = state.rival(car)
        band = state.gap(car)
        shot = weapons.best_shot(self._setting.stats_of(car), band, pursuing)
        if shot is None or shot.weapon.damage.mean <= armour_facing(self._setting.stats[target.id], band, pursuing):
            return None
        return "drive" if pursuing and not target.hobbled else "vehicle"
