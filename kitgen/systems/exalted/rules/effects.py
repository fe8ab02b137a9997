"""What the effects of twists, jobs and Charms do to a turn, and what is spent on a roll."""

from msgspec.structs import replace

from kitgen.rules.effects import Effect
from kitgen.systems.exalted.rules.events import Affected, Mended
from kitgen.systems.exalted.rules.scene import Driver, Scene
from kitgen.systems.exalted.rules.state import Body, Order


def apply(scene: Scene, driver: Driver, effect: Effect | None, cause: str) -> None:
    units = scene.rules.units
    if effect is None:
        return
    rival = scene.rival_of[driver]
    scene.events.append(Affected(driver.actor, rival.actor, cause, effect))
    if effect.notches:
        driver.add_dice(cause, effect.notches * units.notch)
    if effect.helps:
        driver.add_dice(cause, scene.rules.dice.passenger)
    if effect.rival_notches:
        rival.add_dice(cause, effect.rival_notches * units.notch)
    driver.carried_next += effect.next_notches * units.notch
    if effect.steps:
        scene.gain(driver, cause, effect.steps * units.step, harmless=True)
    if effect.stakes or effect.rival_stakes:
        driver.stakes += effect.stakes * units.step
        rival.stakes += effect.rival_stakes * units.step
    if effect.scrapes or effect.hits:
        scene.strike(driver, cause, effect.scrapes * units.scrape + effect.hits * units.hit, soakable=False)
    if effect.mends and not driver.wrecked:
        mended = min(driver.wounds, effect.mends * units.mend)
        driver.wounds -= mended
        scene.events.append(Mended(driver.actor, mended))
    if scene.road.obstacle:
        driver.braced |= effect.braced
        driver.on_the_brink |= effect.brink
    if effect.route and scene.leg.road:
        scene.route = effect.route
    if effect.next_fork:
        scene.next_fork = effect.next_fork


def use_charm(scene: Scene, driver: Driver, index: int, order: Order) -> None:
    """One of a vehicle's people pays for a Charm, which takes effect at once."""
    charm = driver.riders[index].charms.get(order.charm or "")
    body = driver.people[index]
    if charm and charm.cost <= body.motes:
        driver.change(index, replace(body, motes=body.motes - charm.cost))
        apply(scene, driver, charm.effect, charm.name)


def spend(scene: Scene, driver: Driver, index: int, order: Order, pool: int) -> tuple[bool, int]:
    """Pays what its person can of an order. Returns whether Willpower is spent, and the dice bought."""
    crew = scene.rules.crew
    body = driver.people[index]
    willed = order.willpower and body.willpower > 0
    bought = order.motes and min(order.motes, pool, body.motes // crew.motes_a_die)
    driver.change(index, Body(body.hurt, body.willpower - willed, body.motes - bought * crew.motes_a_die))
    return willed, bought
