"""What the effects of a twist or a job do to a round."""

from kitgen.rules.effects import Effect
from kitgen.systems.sla.rules.events import Mended, Scraped, TookEffect
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.tables import UnitTables
from kitgen.systems.sla.rules.units import times


def take_effect(scene: Scene, driver: Driver, effect: Effect, source: str, on_every_rival: bool = False) -> None:
    """A passenger picks on the nearest rival, and a twist falls `on_every_rival`."""
    scene.events.append(TookEffect(driver.actor, source, effect))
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


def take_owed_damage(scene: Scene, units: UnitTables) -> None:
    """Damage waits until everybody has rolled, so that no target changes in mid-round."""
    for driver, effect in scene.owed:
        if effect.scrapes and driver.hull:
            dice = times(units.scrape, effect.scrapes)
            rolled = scene.dice.total(dice)
            scene.events.append(Scraped(driver.actor, dice, rolled, scene.hurt(driver, rolled, occupants=False)))
        for _ in range(effect.hits):
            if driver.hull:
                scene.collide(driver)


def make_repairs(scene: Scene, units: UnitTables) -> None:
    """They come after the damage, and too late for a wreck."""
    for driver, effect in scene.owed:
        if effect.mends and driver.hull:
            dice = times(units.mend, effect.mends)
            rolled = scene.dice.total(dice)
            driver.hull = min(driver.stats.vehicle.hull, driver.hull + rolled)
            scene.events.append(Mended(driver.actor, dice, rolled, driver.hull))
