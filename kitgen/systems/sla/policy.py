"""How a simulated SLA driver chooses."""

from collections.abc import Sequence
from random import Random

from kitgen.engine.decisions import Orders
from kitgen.rules.chase import Leg
from kitgen.rules.obstacle import RoadName
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.expansions.altitude import Altitude
from kitgen.systems.sla.rules.expansions.convoy import Convoy, blockers
from kitgen.systems.sla.rules.expansions.weapons import Weapons, armour_facing
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.terms import ENGAGED, FAR, Aim, Approach

Situation = tuple[State, RoadName | None, bool, bool]
"""All that a driver looks at: the state, the road, whether it is sheltered, and whether it is clear."""


class SlaPolicy:
    def __init__(self, rules: SlaRules) -> None:
        self._rules = rules
        self._setting = rules.setting
        self._known: dict[Situation, Orders] = {}

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        return min(range(len(ways)), key=lambda index: ways[index].left) if planned is None else planned

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        """These drivers roll no dice and never read a card, so the orders for a situation are worked out once."""
        situation = (state, leg.road, self._setting.sheltered(leg), leg.obstacle is None)
        orders = self._known.get(situation)
        if orders is None:
            orders = {car.id: self._order(state, leg, car) for car in state.cars if car.running}
            self._known[situation] = orders
        return orders

    def _order(self, state: State, leg: Leg, car: Car) -> Order:
        order = self._driving(state, leg, car)
        for expansion in self._rules.expansions:
            if isinstance(expansion, Convoy) and not leg.obstacle:
                order = order._replace(block=self._block(expansion, state, car))
            elif isinstance(expansion, Altitude):
                order = order._replace(climb=self._climb(expansion, state, car))
            elif isinstance(expansion, Weapons) and not car.shaken:
                order = order._replace(aim=self._aim(expansion, state, car))
        return order

    def _driving(self, state: State, leg: Leg, car: Car) -> Order:
        pursuing = car in state.pursuers
        escorting = car in state.hunted[1:]
        speed = self._setting.speed_on(leg, state.speed)
        sheltered = self._setting.sheltered(leg)
        nothing_to_gain = escorting or state.gap(car) == (ENGAGED if pursuing else FAR)
        if leg.obstacle:
            careful = nothing_to_gain or self._wrecked_by_a_knock(car, speed)
            return Order(way="careful" if careful else "bold")
        if escorting:
            return Order(approach="evasive")
        pressing: Approach = "aggressive" if pursuing else "evasive"
        a_win_would_catch = pursuing and not sheltered
        may_ram = self._rules.may_ram(state, leg, car) and not a_win_would_catch
        return Order(
            approach="neutral" if sheltered and nothing_to_gain else pressing,
            ram=may_ram and self._ram_would_pay(car, state.rival(car), speed),
        )

    def _wrecked_by_a_knock(self, car: Car, speed: int, *, front: bool = False, steps_smaller: int = 0) -> bool:
        """Whether an average glancing collision would wreck it."""
        stats = self._setting.stats[car.id]
        armour = stats.vehicle.armour.front if front else stats.vehicle.armour.side
        for_size = max(0, steps_smaller) * self._setting.rules.ram_per_size.mean
        return self._setting.crash_dice(stats, speed).mean + for_size - armour >= car.hull

    def _ram_would_pay(self, car: Car, rival: Car, speed: int) -> bool:
        steps_larger = self._setting.stats[car.id].size - self._setting.stats[rival.id].size
        wrecks_them = self._wrecked_by_a_knock(rival, speed, steps_smaller=steps_larger)
        return wrecks_them and not self._wrecked_by_a_knock(car, speed, front=True, steps_smaller=-steps_larger)

    def _block(self, convoy: Convoy, state: State, car: Car) -> str | None:
        """Escorts share out the pursuers, nearest first."""
        escorts = blockers(state)
        if car in escorts and (threats := convoy.threats(state)):
            return threats[escorts.index(car) % len(threats)].id
        return None

    def _climb(self, altitude: Altitude, state: State, car: Car) -> int:
        """A flyer makes for one stratum above its rival, and stays out of the empty sky."""
        highest = altitude.highest(self._setting.stats[car.id], car.hull)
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
        shot = weapons.best_shot(self._setting.stats[car.id], band, pursuing)
        if shot is None or shot.weapon.damage.mean <= armour_facing(self._setting.stats[target.id], band, pursuing):
            return None
        return "drive" if pursuing and not target.hobbled else "vehicle"
