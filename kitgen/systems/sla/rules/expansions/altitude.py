"""Altitude: climbing, diving, what each stratum clears, and falls."""

from collections.abc import Iterator

from kitgen.dice.percentile import FUMBLE
from kitgen.engine.decisions import Decision
from kitgen.rules.cast import Leg
from kitgen.rules.names import row_number
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

MOVES = {"dive": -1, "hold": 0, "climb": 1}


class Altitude(Expansion):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.tables = self.rules.altitude
        self.names = tuple(self.tables.strata)
        self.strata = list(self.tables.strata.values())
        self.falls_at = row_number(self.tables.falls_at, self.rules.conditions)

    def highest(self, stats: VehicleStats, hull: int) -> int:
        """Its ceiling, unless it is too damaged to fly."""
        return stats.ceiling if stats.condition[hull] < self.falls_at else 0

    def decisions(self, state: State, leg: Leg, car: Car) -> Iterator[Decision]:
        if highest := self.highest(self.setting.stats[car.id], car.hull):
            steps = tuple(step for step in MOVES.values() if 0 <= car.stratum + step <= highest)
            yield Decision(self.setting.actors[car.id], "climb", steps)

    def before_tests(self, scene: Scene) -> None:
        for driver in scene.drivers:
            self._change_height(scene, driver)
            self._clear_obstacle(scene, driver)
        quarry = scene.quarry
        bonus = (self.tables.height_bonus, "above")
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
        if not climb or not 0 <= driver.stratum + climb <= self.highest(driver.stats, driver.hull):
            return
        driver.stratum += climb
        if climb > 0:
            driver.modifiers.append((-self.tables.climb_penalty, "climbing"))
        else:
            driver.modifiers.append((self.tables.dive_bonus, "diving"))
        scene.note("ChangedHeight", actor=driver.actor, climbed=climb > 0, stratum=self.names[driver.stratum])

    def _clear_obstacle(self, scene: Scene, driver: Driver) -> None:
        stratum = self.strata[driver.stratum]
        on_the_ground = driver.obstacle
        if on_the_ground and on_the_ground.height in stratum.clears:
            driver.obstacle = None if stratum.empty else scene.leg.overhead
            scene.note("Cleared", actor=driver.actor, obstacle=on_the_ground, met_instead=driver.obstacle)

    def after_shifts(self, scene: Scene) -> None:
        for driver in scene.drivers:
            fumbled = scene.leg.obstacle and driver.test and driver.test.tier == FUMBLE
            if driver.stratum and (fumbled or not self.highest(driver.stats, driver.hull)):
                self._fall(scene, driver)

    def _fall(self, scene: Scene, driver: Driver) -> None:
        if dice := self.strata[driver.stratum].fall:
            rolled = scene.dice.total(dice)
            harm = scene.hurt(driver, rolled)
            scene.note(
                "Fell", actor=driver.actor, stratum=self.names[driver.stratum], dice=dice, rolled=rolled, harm=harm
            )
            scene.share_out(driver, harm)
        driver.stratum = 0
        driver.crashed = True
