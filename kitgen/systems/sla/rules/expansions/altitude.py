"""Altitude: climbing, diving, what each stratum clears, and falls."""

from functools import lru_cache

from kitgen.rules.chase import Ask, Gauge, Leg
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene, Setting
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.tables import row_number
from kitgen.systems.sla.rules.tiers import FUMBLE
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

MOVES = {"dive": -1, "hold": 0, "climb": 1}


@lru_cache(maxsize=64)
def ceiling(machine: VehicleStats) -> int:
    """The highest stratum that its traits allow."""
    altitude = machine.rules.altitude
    allowed = (stratum for trait, stratum in altitude.ceilings.items() if machine.vehicle.has(trait))
    return max((row_number(stratum, altitude.strata) for stratum in allowed), default=0)


class Altitude(Expansion):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.tables = self.rules.altitude
        self.names, self.strata = tuple(self.tables.strata), list(self.tables.strata.values())
        self.falls_at = row_number(self.tables.falls_at, self.rules.conditions)
        self.highest_cover = max((at for at, stratum in enumerate(self.strata) if not stratum.empty), default=0)

    def _highest(self, car: Car | Driver) -> int:
        return ceiling(car.machine) if car.machine.condition[car.hull] < self.falls_at else 0

    def choose(self, state: State, leg: Leg, car: Car, order: Order, ask: Ask) -> Order:
        """A flyer makes for one stratum above its rival, and stays out of the empty sky."""
        highest = self._highest(car)
        if not highest:
            return order
        rival = state.quarry if car in state.pursuers else state.nearest
        wanted = min(rival.stratum + 1, highest, self.highest_cover)
        usual = "climb" if wanted > car.stratum else "dive" if wanted < car.stratum else "hold"
        moves = [move for move, step in MOVES.items() if 0 <= car.stratum + step <= highest]
        return order._replace(climb=MOVES[ask(f"{car.name}, at {self.names[car.stratum]}: height?", moves, usual)])

    def before_tests(self, scene: Scene) -> None:
        for driver in scene.drivers:
            self._change_height(scene, driver)
        quarry, bonus = scene.quarry, (self.tables.height_bonus, "above")
        pursuers = [pursuer for pursuer in scene.pursuers if pursuer.running]
        for pursuer in pursuers:
            pursuer.can_catch = abs(pursuer.stratum - quarry.stratum) <= self.tables.reach
            pursuer.can_lose = not self.strata[quarry.stratum].empty
            if pursuer.stratum > quarry.stratum:
                pursuer.modifiers.append(bonus)
        if all(quarry.stratum > pursuer.stratum for pursuer in pursuers):
            quarry.modifiers.append(bonus)

    def _change_height(self, scene: Scene, driver: Driver) -> None:
        climb = driver.order.climb
        if climb and 0 <= driver.stratum + climb <= self._highest(driver):
            driver.stratum += climb
            driver.modifiers.append(
                (-self.tables.climb_penalty, "climbing") if climb > 0 else (self.tables.dive_bonus, "diving")
            )
            scene.events.append(f"{driver.name} {'climbs' if climb > 0 else 'dives'} to {self.names[driver.stratum]}.")
        stratum, ground = self.strata[driver.stratum], driver.obstacle
        if ground and ground.height in stratum.clears:
            met = driver.obstacle = None if stratum.empty else scene.leg.overhead
            instead = f", and meets {met.name}: {met.text}" if met else "."
            scene.events.append(f"{driver.name} clears {ground.name}{instead}")

    def after_shifts(self, scene: Scene) -> None:
        for driver in scene.drivers:
            fumbled = scene.leg.obstacle and driver.test and driver.test.tier == FUMBLE
            fall = self.strata[driver.stratum].fall
            if driver.stratum and (fumbled or not self._highest(driver)):
                if fall:
                    rolled = scene.dice.total(fall)
                    scene.hurt(driver, f"falls from {self.names[driver.stratum]}: {rolled} ({fall})", rolled)
                driver.stratum, driver.crashed = 0, True

    def gauges(self, state: State) -> list[Gauge]:
        flyers = (car for car in state.pursuers + state.hunted if car.running and ceiling(car.machine))
        return [Gauge(car.name, self.names[: ceiling(car.machine) + 1], car.stratum) for car in flyers]
