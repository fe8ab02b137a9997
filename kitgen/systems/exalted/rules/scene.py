"""A turn in progress: working copies of the vehicles, and the changes and damage that any step may make."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.chase.full_rules import BaseScene
from kitgen.engine.decisions import Dice, Orders
from kitgen.rules.cast import Actor, Leg
from kitgen.systems.exalted.rules.riders import UNNAMED, Rider, fit_to_drive
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Body, Car, Checked, Hurt, Order, Part, Shift, State, Struck
from kitgen.systems.exalted.rules.tables import Manoeuvre
from kitgen.systems.exalted.rules.vehicle import VehicleStats


class Driver(Struct, eq=False):
    """A `Car` while the turn changes it, and what this turn has done to it."""

    car: Car
    actor: Actor
    stats: VehicleStats
    riders: tuple[Rider, ...]
    wounds: int
    people: tuple[Body, ...]
    wheel: int
    pool: int
    lead: int
    """Between it and its rival, as the cards are picked."""
    order: Order
    card: Manoeuvre | None
    check: Checked | None = None
    skids: bool = False
    crashes: bool = False
    wrecked: bool = False
    """It has no health level left, or nobody to drive it."""
    finisher: bool = False
    """A Predator whose card has caught the Prey."""
    shaken_off: bool = False
    """A Predator that the Prey's card has lost."""
    parts: tuple[Part, ...] = ()
    """Dice that jobs, twists and Charms have put on this turn's check."""
    shifts: tuple[Shift, ...] = ()
    """The changes to a Predator's Lead."""
    stakes: int = 0
    """The Lengths that its win moves beyond the card's own."""
    braced: bool = False
    on_the_brink: bool = False
    rattled_next: int = 0
    carried_next: int = 0
    steadied_next: int = 0

    def change(self, index: int, body: Body) -> None:
        self.people = (*self.people[:index], body, *self.people[index + 1 :])

    def add_dice(self, cause: str, dice: int) -> None:
        """Dice that come too late for this turn's check go on the next."""
        if self.check:
            self.carried_next += dice
        else:
            self.parts += ((cause, dice),)


class Scene(BaseScene):
    def __init__(self, setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> None:
        super().__init__(state, leg, orders, dice)
        self.setting = setting
        self.rules = setting.rules
        self.road = road = setting.road(leg)
        self.speed = state.speed
        self.router = state.router
        self.rival_of: dict[Driver, Driver] = {}
        pairings = state.pairings()
        by_id = {}
        for car, _, lead in pairings:
            order = orders[car.id]
            by_id[car.id] = Driver(
                car=car,
                actor=setting.actors[car.id],
                stats=setting.stats[car.id],
                riders=setting.riders[car.id],
                wounds=car.wounds,
                people=car.people,
                wheel=car.wheel,
                pool=order.pool,
                lead=road.lead(lead) if road.gap else lead,
                order=order,
                card=self.rules.manoeuvres[order.manoeuvre] if order.manoeuvre else None,
            )
        for car, rival, _ in pairings:
            self.rival_of[by_id[car.id]] = by_id[rival.id]
        self.drivers = list(by_id.values())
        chasing = len(state.pursuers)
        self.predators = self.drivers[:chasing]
        self.prey = self.drivers[chasing]
        self.escorts = self.drivers[chasing + 1 :]
        self.racers = self.drivers[: chasing + 1]
        """Those who play cards."""

    def strike(self, driver: Driver, cause: str, dice: int, soakable: bool = True) -> None:
        if dice <= 0:
            return
        scoring = self.setting.scoring
        soak = driver.stats.lethal if soakable else None
        faces, levels = scoring.damage(dice if soak is None else scoring.soaked(dice, soak), self.dice)
        driver.wounds = min(driver.wounds + levels, driver.stats.wrecked_at)
        driver.wrecked |= driver.wounds == driver.stats.wrecked_at
        self.events.append(Struck(driver.actor, cause, dice, soak, faces, levels, driver.wounds))

    def gain(self, driver: Driver, cause: str, lengths: int, harmless: bool = False) -> None:
        """Moves the Lead the driver's way, or against it if `lengths` is negative. The Prey moves every Lead."""
        moved: Sequence[Driver]
        if driver.actor.side == "pursuer":
            moved = (driver,)
            lengths = -lengths
        else:
            moved = self.predators if driver is self.prey else (self.rival_of[driver],)
        for predator in moved:
            predator.shifts += (Shift(driver.actor, cause, lengths, harmless),)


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
        driver.wrecked = True
        scene.note("Driverless", actor=driver.actor)
        return
    driver.wheel = able[0]
    driver.pool = driver.riders[driver.wheel].drive
    driver.order = replace(driver.order, stunt=0, willpower=False, motes=0)
    driver.add_dice("taking the wheel", -crew.wheel)
    scene.note("TookWheel", actor=driver.actor, rider=driver.wheel)
