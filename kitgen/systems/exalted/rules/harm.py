"""Damage to the people in a vehicle, and what follows when its driver goes down."""

from msgspec.structs import replace

from kitgen.systems.exalted.rules.events import Driverless, Hurt, TookWheel
from kitgen.systems.exalted.rules.riders import UNNAMED, fit_to_drive
from kitgen.systems.exalted.rules.scene import Driver, Scene


def crash(scene: Scene, driver: Driver) -> None:
    """The Chase Speed in lethal dice, to the vehicle and to everyone in it who has a name."""
    scene.strike(driver, "the crash", scene.speed)
    for index, rider in enumerate(driver.riders):
        if rider.aboard and rider.person is not UNNAMED:
            hurt(scene, driver, index, "the crash", scene.speed)
    mind_the_wheel(scene, driver)


def hurt(scene: Scene, driver: Driver, index: int, cause: str, dice: int, armour: int = 0) -> None:
    """Those aboard get the vehicle's soak. Damage to extras is not rolled: any at all takes one of them out."""
    rider = driver.riders[index]
    body = driver.people[index]
    if dice <= 0 or body.hurt >= rider.down_at:
        return
    scoring = scene.setting.scoring
    soak = driver.stats.passenger_soak[1] + armour
    faces: list[int] = []
    levels = 1
    if not rider.person.extras:
        faces, levels = scoring.damage(scoring.soaked(dice, soak), scene.dice)
    lost = min(body.hurt + levels, rider.down_at)
    driver.change(index, replace(body, hurt=lost))
    scene.events.append(Hurt(driver.actor, index, cause, dice, soak, faces, levels, lost))


def mind_the_wheel(scene: Scene, driver: Driver) -> None:
    """If the driver is down, the best driver aboard takes over. With nobody, the vehicle is out."""
    crew = scene.rules.crew
    if driver.wrecked or driver.people[driver.wheel].hurt < driver.riders[driver.wheel].down_at:
        return
    able = fit_to_drive(driver.riders, driver.people)
    if not able:
        driver.driverless = True
        scene.events.append(Driverless(driver.actor))
        return
    driver.wheel = able[0]
    driver.pool = driver.riders[driver.wheel].drive
    driver.order = replace(driver.order, stunt=0, willpower=False, motes=0)
    driver.add_dice("taking the wheel", -crew.wheel)
    scene.events.append(TookWheel(driver.actor, driver.wheel))
