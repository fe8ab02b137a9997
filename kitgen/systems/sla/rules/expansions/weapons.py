"""Weapons: one shot a vehicle each round, by band and arc."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from kitgen.dice.percentile import CRITICAL, SUCCESS
from kitgen.engine.decisions import Decision
from kitgen.rules.cast import Leg
from kitgen.rules.names import row_number
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import SHOT, Car, State
from kitgen.systems.sla.rules.tables import Weapon
from kitgen.systems.sla.rules.terms import AIMS, BANDS, CAUGHT, LOST, Aim
from kitgen.systems.sla.rules.vehicle_stats import Shot, VehicleStats, armour_facing, bears, fire_modifier


class Weapons(Expansion):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.best_shot = cache(self._best_shot)

    def _best_shot(self, stats: VehicleStats, band: int, pursuing: bool) -> Shot | None:
        """Of the weapons that reach and bear, the one with the most damage to expect."""
        rules = self.rules
        rows = list(rules.weapons.items())
        carried = [rows[row_number(name, rules.weapons)] for name in (*stats.vehicle.weapons, rules.fire.sidearm)]
        shots = [
            Shot(name, weapon, modifier)
            for name, weapon in carried
            if bears(weapon, band, pursuing) and (modifier := fire_modifier(weapon, band, rules)) is not None
        ]
        return max(
            shots, key=lambda shot: shot.weapon.damage.mean * (rules.typical_skill + shot.modifier), default=None
        )

    def decisions(self, state: State, leg: Leg, car: Car) -> Iterator[Decision]:
        if not car.shaken:
            yield Decision(self.setting.actors[car.id], "aim", (*AIMS, None))

    def before_tests(self, scene: Scene) -> None:
        """A shaken crew holds on instead of shooting, which keeps the option to one roll a vehicle."""
        for driver in scene.drivers:
            if driver.shaken:
                driver.must_control = driver.must_control or "hit last round"
                driver.shaken = False
                driver.order = replace(driver.order, aim=None)

    def after_shifts(self, scene: Scene) -> None:
        for shooter in scene.drivers:
            pursuers = [pursuer for pursuer in scene.pursuers if pursuer.running]
            if not scene.quarry.hull or not pursuers or any(pursuer.band == CAUGHT for pursuer in pursuers):
                return
            if shooter.order.aim and shooter.hull and shooter.band != LOST:
                pursuing = shooter in pursuers
                target = scene.quarry if pursuing else min(pursuers, key=lambda pursuer: pursuer.band)
                self._shoot(scene, shooter, target, shooter.order.aim, pursuing)

    def _shoot(self, scene: Scene, shooter: Driver, target: Driver, aim: Aim, pursuing: bool) -> None:
        fire = self.rules.fire
        band = shooter.band if pursuing else target.band
        shot = self.best_shot(shooter.stats, band, pursuing)
        if shot is None:
            scene.note("OutOfReach", shooter=shooter.actor, band=band)
            return
        exposed = aim == "occupants" and target.stats.vehicle.has("Open")
        parts = [
            (shooter.stats.shoot, "Gunner"),
            (shot.modifier, f"at {BANDS[band]}"),
            (fire.aims[aim] + (fire.open_occupants_bonus if exposed else 0), aim),
        ]
        shooter.fired = True
        tier = scene.roll(shooter.actor, SHOT, f"{shot.name} at {target.actor.name}", parts).tier
        if tier >= SUCCESS:
            armour = 0 if tier == CRITICAL or exposed else armour_facing(target.stats, band, pursuing)
            self._hit(scene, target, shot.weapon, aim, armour)

    def _hit(self, scene: Scene, target: Driver, weapon: Weapon, aim: Aim, armour: int) -> None:
        rolled = scene.dice.total(weapon.damage)
        through = max(0, rolled - armour)
        if aim == "vehicle" or not through:
            harm = scene.hurt(target, rolled, armour, occupants=False)
            scene.note("Hit", actor=target.actor, dice=weapon.damage, rolled=rolled, harm=harm)
        elif aim == "drive":
            target.hobbled = True
            harm = scene.hurt(target, int(through * self.rules.fire.drive_damage), occupants=False)
            scene.note("Hobbled", actor=target.actor, dice=weapon.damage, rolled=rolled, armour=armour, harm=harm)
        else:
            scene.note("OccupantHit", actor=target.actor, dice=weapon.damage, rolled=rolled, armour=armour)
            scene.wound_driver(target, through)
        target.shaken = target.shaken or through > 0
