"""What twists and passengers' jobs do to a round. The passengers roll before the drivers."""

from msgspec import Struct
from msgspec.structs import replace

from kitgen.dice.percentile import CRITICAL, SUCCESS
from kitgen.rules.dice import Throw
from kitgen.rules.effects import Effect
from kitgen.systems.sla.rules.occupants import Passenger
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.state import JOB, Part
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.units import times
from kitgen.systems.sla.rules.vehicle_stats import armour_facing


def take_effect(scene: Scene, driver: Driver, effect: Effect, source: str, on_every_rival: bool = False) -> None:
    """A passenger picks on the nearest rival, and a twist falls `on_every_rival`."""
    scene.note("TookEffect", actor=driver.actor, source=source, effect=effect)
    notch = scene.setting.notch
    if effect.notches:
        _modify(driver, effect.notches * notch, source)
    if effect.helps:
        _modify(driver, scene.setting.rules.passenger_bonus, source)
    if effect.rival_notches:
        rivals = scene.rivals(driver)
        for rival in rivals if on_every_rival else rivals[:1]:
            _modify(rival, effect.rival_notches * notch, source)
    driver.carried += effect.next_notches * notch
    driver.steps += effect.steps
    driver.stakes += effect.stakes
    driver.rival_stakes += effect.rival_stakes
    driver.braced |= effect.braced
    driver.brink |= effect.brink
    scene.route = effect.route or scene.route
    scene.next_fork = effect.next_fork or scene.next_fork
    if effect.mends or effect.scrapes or effect.hits:
        scene.owed.append((driver, effect))


def _modify(driver: Driver, amount: int, source: str) -> None:
    """A modifier that comes too late for this round's test goes on the next."""
    if driver.test is None:
        driver.modifiers.append((amount, source))
    else:
        driver.carried += amount


def settle_owed(scene: Scene) -> None:
    """Damage waits until everybody has rolled, so that no target changes in mid-round."""
    units = scene.rules.units
    for driver, effect in scene.owed:
        if effect.scrapes:
            scene.strike("Scraped", driver, times(units.scrape, effect.scrapes))
        for _ in range(effect.hits):
            if driver.hull:
                scene.collide(driver)
    for driver, effect in scene.owed:  # Repairs come after the damage, and too late for a wreck.
        if effect.mends and driver.hull:
            dice = times(units.mend, effect.mends)
            rolled = scene.dice.total(dice)
            driver.hull = min(driver.stats.vehicle.hull, driver.hull + rolled)
            scene.note("Mended", actor=driver.actor, dice=dice, rolled=rolled, hull=driver.hull)


class Bullet(Struct, frozen=True):
    """A Gunner's hit, whose damage waits until everybody has rolled."""

    target: Driver
    damage: Throw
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
        bullet = Bullet(target, shot.weapon.damage, armour_facing(target.stats, band, pursuing))
    driver.fired |= passenger.fires or job.shoots
    tier = scene.roll(passenger.actor, JOB, name, parts).tier
    if job.always:
        take_effect(scene, driver, job.always, name)
    if outcome := job.passed if tier >= SUCCESS else job.failed:
        take_effect(scene, driver, outcome, name)
    if bullet is None or tier < SUCCESS:
        return None
    return replace(bullet, armour=0) if tier == CRITICAL else bullet
