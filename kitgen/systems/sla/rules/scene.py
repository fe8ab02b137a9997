"""A round in progress: working copies of the vehicles, and the tests and damage that every rule uses."""

from msgspec import Struct

from kitgen.chase.full_rules import BaseScene
from kitgen.dice.percentile import FAILURE, FUMBLE
from kitgen.engine.decisions import Dice, Orders
from kitgen.rules.cast import Actor, Leg
from kitgen.rules.dice import Throw
from kitgen.rules.effects import Effect
from kitgen.rules.obstacle import DealtObstacle, TestName
from kitgen.systems.sla.rules.occupants import Occupants
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import CONTROL, Car, Collided, Harm, Health, Order, Part, State, Tested
from kitgen.systems.sla.rules.terms import LOST
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

NO_ORDER = Order()


class Driver(Struct, eq=False):
    """A `Car` while the round changes it, and what this round has done to it."""

    actor: Actor
    occupants: Occupants
    stats: VehicleStats
    hull: int
    band: int
    stratum: int
    shaken: bool
    hobbled: bool
    health: Health
    wheel: int
    order: Order
    obstacle: DealtObstacle | None
    modifiers: list[Part]
    edges: set[int]
    """A set, so that edges cancel and never stack."""
    must_control: str = ""
    """Why it needs a control test this round."""
    test: Tested | None = None
    score: int = 0
    can_catch: bool = True
    can_lose: bool = True
    blocked_by: "Driver | None" = None
    """Who takes the quarry's place in its contest."""
    crashed: bool = False
    fired: bool = False
    helped: bool = False
    braced: bool = False
    brink: bool = False
    steps: int = 0
    """Bands that it gains, whoever wins."""
    stakes: int = 0
    rival_stakes: int = 0
    """Bands that are added to its own win, and to its rival's."""
    carried: int = 0
    """The percentage that goes on next round's test."""

    @property
    def running(self) -> bool:
        return self.hull > 0 and self.band != LOST

    def parked(self) -> Car:
        return Car(
            self.actor.id,
            self.hull,
            self.band,
            self.stratum,
            self.shaken,
            self.hobbled,
            self.carried,
            self.health,
            self.wheel,
        )


class Scene(BaseScene):
    def __init__(self, setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> None:
        super().__init__(state, leg, orders, dice)
        self.setting = setting
        self.rules = setting.rules
        self.speed = setting.speed_on(leg, state.speed)
        self.heat = state.heat
        self.blamed = state.blamed
        self.owed: list[tuple[Driver, Effect]] = []
        """Effects whose damage or repairs wait until everybody has rolled."""
        self.pursuers: list[Driver] = []
        self.hunted: list[Driver] = []
        self.drivers: list[Driver] = []
        """Those still in the chase, in the order that they act."""
        for car in state.pursuers + state.hunted:
            driver = self.working_copy(car, orders.get(car.id, NO_ORDER), leg.obstacle)
            (self.pursuers if driver.actor.side == "pursuer" else self.hunted).append(driver)
            if car.hull and car.band != LOST:
                self.drivers.append(driver)
        self.quarry = self.hunted[0]

    def working_copy(self, car: Car, order: Order, obstacle: DealtObstacle | None) -> Driver:
        actor = self.setting.actors[car.id]
        occupants = self.setting.occupants[car.id]
        modifiers = [(order.modifier, "GM")] if order.modifier else []
        if car.carried:
            modifiers.append((car.carried, "from last round"))
        return Driver(
            actor=actor,
            occupants=occupants,
            stats=occupants.stats[car.wheel],
            hull=car.hull,
            band=car.band,
            stratum=car.stratum,
            shaken=car.shaken,
            hobbled=car.hobbled,
            health=car.health,
            wheel=car.wheel,
            order=order,
            obstacle=obstacle,
            modifiers=modifiers,
            edges={self.setting.tonight_edges[actor.side], order.edge},
        )

    def rivals(self, driver: Driver) -> list[Driver]:
        """A pursuer's rival is the quarry. The hunted have every pursuer for theirs, nearest first."""
        if driver.actor.side == "pursuer":
            return [self.quarry]
        if len(self.pursuers) == 1:
            return self.pursuers
        return sorted((each for each in self.pursuers if each.running), key=lambda each: each.band) or self.pursuers

    def roll(self, actor: Actor, kind: str, purpose: str, parts: list[Part], edge: int = 0) -> Tested:
        if from_gm := self.dice.modifier(actor, kind):
            parts.append((from_gm, "GM"))
        target = 0
        for amount, _ in parts:
            target += amount
        target, worth = self.setting.readings(target)
        rolled = self.dice.percentile(actor, kind, target, edge)
        tier, score = worth[rolled.kept]
        test = Tested(actor, kind, purpose, parts, target, edge, rolled.kept, rolled.set_aside, tier, score)
        self.events.append(test)
        return test

    def test(self, driver: Driver, kind: str, purpose: str, skill: TestName = "drive", *extra: Part) -> Tested:
        """A driver's test, with all that bears on it."""
        stats = driver.stats
        base = self.setting.base(stats, skill, stats.condition[driver.hull], self.speed if self.leg.road else None)
        parts = [*base.parts, *driver.modifiers, *extra]
        if driver.hobbled and skill == "drive":
            parts.append((-self.rules.fire.hobbled_penalty, "hobbled"))
        edges = driver.edges | {-1} if base.too_fast else driver.edges
        return self.roll(driver.actor, kind, purpose, parts, sum(edges))

    def control_test(self, driver: Driver) -> None:
        tier = self.test(driver, CONTROL, f"control test ({driver.must_control})").tier
        if tier <= FAILURE:
            driver.modifiers.append((-self.rules.speeding_up.penalty, "failed control"))
        if tier == FUMBLE:
            self.collide(driver, fumbled=True)

    def collide(
        self, driver: Driver, *, head_on: bool = False, fumbled: bool = False, front: bool = False, for_size: int = 0
    ) -> None:
        """`front` puts a glancing blow on the front armour. `for_size` is damage that is already rolled."""
        throw = self.setting.crash_dice(driver.stats, self.speed, head_on, head_on and driver.brink)
        rolled = self.dice.total(throw)
        if fumbled and "double-damage" in self.setting.options:
            rolled *= 2
        elif fumbled:
            rolled = max(rolled, self.dice.total(throw))
        plating = driver.stats.vehicle.armour
        armour = 0 if driver.stats.on_foot else plating.front if head_on or front else plating.side
        harm = self.hurt(driver, rolled + for_size, armour, halved=driver.braced)
        driver.crashed = True
        self.events.append(Collided(driver.actor, head_on, fumbled, throw, rolled, for_size, harm, driver.braced))
        self.share_out(driver, harm)

    def hurt(self, driver: Driver, rolled: int, armour: int = 0, occupants: bool = True, halved: bool = False) -> Harm:
        stats = driver.stats
        damage = rolled - armour if rolled > armour else 0
        if halved:
            damage //= 2
        before = stats.condition[driver.hull]
        driver.hull = driver.hull - damage if driver.hull > damage else 0
        after = stats.condition[driver.hull]
        new_condition = self.setting.condition_names[after] if after != before else None
        parts, whole = stats.occupant_ratio
        to_each = damage * parts // whole if occupants and not stats.on_foot else 0
        return Harm(armour, damage, driver.hull, new_condition, to_each)

    def strike(self, phrase: str, driver: Driver, dice: Throw, armour: int = 0) -> None:
        """Rolls damage that only the Hull takes, unless the vehicle is a wreck already."""
        if driver.hull:
            rolled = self.dice.total(dice)
            harm = self.hurt(driver, rolled, armour, occupants=False)
            self.note(phrase, actor=driver.actor, dice=dice, rolled=rolled, harm=harm)

    def share_out(self, driver: Driver, harm: Harm) -> None:
        """Everyone aboard whose wounds are counted takes their share of a crash."""
        if driver.health and harm.to_each_occupant:
            self._wound(driver, [harm.to_each_occupant] * len(driver.health))

    def wound_driver(self, driver: Driver, damage: int) -> None:
        """A shot at the occupants hits whoever is at the wheel, less their own armour."""
        if driver.health and (person := driver.occupants.people[driver.wheel]):
            damages = [0] * len(driver.health)
            damages[driver.wheel] = max(0, damage - person.armour)
            self._wound(driver, damages)

    def _wound(self, driver: Driver, damages: list[int]) -> None:
        before = driver.health
        driver.health = tuple([left and max(0, left - damage) for left, damage in zip(before, damages, strict=True)])
        if 0 not in driver.health:
            return
        for person, had, left in zip(driver.occupants.people, before, driver.health, strict=True):
            if person and had and not left:
                self.note("WentDown", name=person.name)
        if driver.hull and driver.health[driver.wheel] == 0:
            self._change_drivers(driver)

    def _change_drivers(self, driver: Driver) -> None:
        relief = driver.occupants.relief_driver(driver.health)
        if relief is None:
            driver.hull = 0
            self.note("Driverless", vehicle=driver.actor)
            return
        driver.wheel = relief.place
        driver.stats = driver.occupants.stats[relief.place]
        driver.carried -= self.rules.people.takeover_penalty
        self.note("TookWheel", passenger=relief.actor, vehicle=driver.actor)
