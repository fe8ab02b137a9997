"""The passengers' rolls, which come before the drivers'."""

from msgspec import Struct
from msgspec.structs import replace

from kitgen.systems.sla.rules.effects import take_effect
from kitgen.systems.sla.rules.events import Hit, Part
from kitgen.systems.sla.rules.fire import Shot, armour_facing
from kitgen.systems.sla.rules.occupants import Passenger
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.state import Roll
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.tiers import CRITICAL, SUCCESS

JOB = Roll.JOB


class Bullet(Struct, frozen=True):
    """A Gunner's hit, whose damage waits until everybody has rolled."""

    target: Driver
    shot: Shot
    armour: int


def do_jobs(scene: Scene) -> list[Bullet]:
    bullets = []
    for driver in scene.drivers:
        if not driver.hull or not driver.occupants.passengers:
            continue
        for passenger in driver.occupants.at_work(driver.health, driver.wheel):
            order = scene.orders.get(passenger.actor.id)
            if order and order.job and (bullet := _do_job(scene, driver, passenger, order.job)):
                bullets.append(bullet)
    return bullets


def _do_job(scene: Scene, driver: Driver, passenger: Passenger, name: str) -> Bullet | None:
    job = passenger.jobs[name]
    parts: list[Part] = [(passenger.skill, passenger.skill_name)]
    bullet = None
    if job.shoots:
        pursuing = driver.actor.side == "pursuer"
        target = scene.rivals(driver)[0]
        band = driver.band if pursuing else target.band
        shot = passenger.shots[band]
        if shot is None:
            return None
        parts.append((shot.modifier, f"{shot.name} at {BANDS[band]}"))
        bullet = Bullet(target, shot, armour_facing(target.stats, band, pursuing))
    driver.fired |= passenger.fires or job.shoots
    tier = scene.roll(passenger.actor, JOB, name, parts).tier
    if job.always:
        take_effect(scene, driver, job.always, name)
    if outcome := job.passed if tier >= SUCCESS else job.failed:
        take_effect(scene, driver, outcome, name)
    if bullet is None or tier < SUCCESS:
        return None
    return replace(bullet, armour=0) if tier == CRITICAL else bullet


def land(scene: Scene, bullet: Bullet) -> None:
    target = bullet.target
    if target.hull:
        dice = bullet.shot.weapon.damage
        rolled = scene.dice.total(dice)
        scene.events.append(Hit(target.actor, dice, rolled, scene.hurt(target, rolled, bullet.armour, occupants=False)))
