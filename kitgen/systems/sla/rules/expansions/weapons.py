"""Weapons: one shot a vehicle each round, by band and arc."""

from typing import cast

from kitgen.rules.chase import Ask, Leg
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene, Setting
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.tables import SlaTables, Weapon, row_number
from kitgen.systems.sla.rules.terms import AIMS, BANDS, CAUGHT, ENGAGED, LOST, Aim, BandName
from kitgen.systems.sla.rules.tiers import CRITICAL, SUCCESS
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

HOLD_FIRE = "hold fire"


def fire_modifier(weapon: Weapon, band: int, rules: SlaTables) -> int | None:
    """What the band and the weapon add to a shot, or None beyond its reach."""
    if band > BANDS.index(weapon.reach):
        return None
    row = rules.fire.bands[cast(BandName, BANDS[band])]
    return weapon.accuracy + (row.hand_held if weapon.mount == "hand-held" else row.mounted)


def bears(weapon: Weapon, band: int, pursuing: bool) -> bool:
    """Pursuers shoot ahead and the hunted behind. At Engaged the vehicles jostle, and every arc bears."""
    return band == ENGAGED or weapon.mount != ("rear" if pursuing else "front")


def armour_facing(machine: VehicleStats, band: int, pursuing: bool) -> int:
    """The target's armour against a shot from a pursuer, or at one."""
    armour = machine.vehicle.armour
    return armour.side if pursuing or band == ENGAGED else armour.front


class Weapons(Expansion):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._best: dict[tuple[VehicleStats, int, bool], tuple[str, Weapon, int] | None] = {}

    def best_weapon(self, machine: VehicleStats, band: int, pursuing: bool) -> tuple[str, Weapon, int] | None:
        """Of those that reach and bear, the one with the most damage to expect, and its modifier."""
        if (machine, band, pursuing) not in self._best:
            rules, rows = self.rules, list(self.rules.weapons.items())
            carried = [rows[row_number(name, rules.weapons)] for name in (*machine.vehicle.weapons, rules.fire.sidearm)]
            usable = [
                (name, weapon, modifier)
                for name, weapon in carried
                if bears(weapon, band, pursuing) and (modifier := fire_modifier(weapon, band, rules)) is not None
            ]
            self._best[machine, band, pursuing] = max(
                usable, key=lambda shot: shot[1].damage.mean * (rules.typical_skill + shot[2]), default=None
            )
        return self._best[machine, band, pursuing]

    def choose(self, state: State, leg: Leg, car: Car, order: Order, ask: Ask) -> Order:
        """A pursuer shoots at the drive until the quarry is hobbled. Nobody wastes shots on thick armour."""
        if car.shaken:
            return order
        pursuing = car in state.pursuers
        target = state.quarry if pursuing else state.nearest
        band = (car if pursuing else target).band
        shot = self.best_weapon(car.machine, band, pursuing)
        usual = "drive" if pursuing and not target.hobbled else "vehicle"
        if shot is None or shot[1].damage.mean <= armour_facing(target.machine, band, pursuing):
            usual = HOLD_FIRE
        aim = ask(f"{car.name}: shoot at what?", (*AIMS, HOLD_FIRE), usual)
        return order._replace(aim=None if aim == HOLD_FIRE else cast(Aim, aim))

    def before_tests(self, scene: Scene) -> None:
        """A shaken crew holds on instead of shooting, which keeps the option to one roll a vehicle."""
        for driver in scene.drivers:
            if driver.shaken:
                driver.must_control, driver.shaken = driver.must_control or "hit last round", False
                driver.order = driver.order._replace(aim=None)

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
        fire, band = self.rules.fire, (shooter if pursuing else target).band
        shot = self.best_weapon(shooter.machine, band, pursuing)
        if shot is None:
            scene.events.append(f"{shooter.name} has no weapon that reaches and bears at {BANDS[band]}.")
            return
        name, weapon, modifier = shot
        exposed = aim == "occupants" and target.machine.vehicle.has("Open")
        parts = [
            (self.rules.typical_skill, "Gunner"),
            (modifier, f"at {BANDS[band]}"),
            (fire.aims[aim] + fire.open_occupants_bonus * exposed, aim),
        ]
        shooter.fired = True
        tier = scene.roll(shooter, f"{name} at {target.name}", parts).tier
        if tier < SUCCESS:
            return
        rolled = scene.dice.total(weapon.damage)
        armour = 0 if tier == CRITICAL or exposed else armour_facing(target.machine, band, pursuing)
        through, sums = max(0, rolled - armour), f"{rolled} ({weapon.damage})"
        if aim == "vehicle" or not through:
            scene.hurt(target, f"is hit: {sums}", rolled, armour, occupants=False)
        elif aim == "drive":
            target.hobbled, damage = True, int(through * fire.drive_damage)
            cause = f"is hobbled: {sums} − {armour} armour, × {fire.drive_damage} = {damage}"
            scene.hurt(target, cause, damage, occupants=False)
        else:
            scene.events.append(f"Someone in {target.name} is hit: {sums} − {armour} armour = {through}.")
        target.shaken = target.shaken or through > 0
