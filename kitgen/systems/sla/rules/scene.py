"""A round in progress: working copies of the vehicles, and the tests and damage that every rule uses."""

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event
from kitgen.rules.chase import Leg
from kitgen.rules.obstacle import DealtObstacle, TestName
from kitgen.systems.sla.rules.events import Collided, Harm, Part, Tested
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, Order, Roll, State
from kitgen.systems.sla.rules.terms import LOST
from kitgen.systems.sla.rules.tiers import FAILURE, FUMBLE, score

NO_ORDER = Order()


class Driver:
    """A `Car` while the round changes it, and what this round has done to it."""

    must_control = ""
    """Why it needs a control test this round."""
    test: Tested | None = None
    score = 0
    can_catch = True
    can_lose = True
    blocked_by: "Driver | None" = None
    """Who takes the quarry's place in its contest."""
    crashed = False
    fired = False

    def __init__(self, car: Car, setting: Setting, order: Order, obstacle: DealtObstacle | None) -> None:
        self.actor = setting.actors[car.id]
        self.stats = setting.stats[car.id]
        self.hull = car.hull
        self.band = car.band
        self.stratum = car.stratum
        self.shaken = car.shaken
        self.hobbled = car.hobbled
        self.order = order
        self.obstacle = obstacle
        self.modifiers: list[Part] = [setting.tonight_modifier, (order.modifier, "GM")]
        self.edges = {setting.tonight_edges[self.actor.side], order.edge}
        """A set, so that edges cancel and never stack."""

    @property
    def running(self) -> bool:
        return self.hull > 0 and self.band != LOST

    def parked(self) -> Car:
        return Car(self.actor.id, self.hull, self.band, self.stratum, self.shaken, self.hobbled)


class Scene:
    def __init__(self, setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> None:
        self.setting = setting
        self.rules = setting.rules
        self.leg = leg
        self.dice = dice
        self.speed = setting.speed_on(leg, state.speed)
        self.heat = state.heat
        self.events: list[Event] = []
        self.pursuers = [Driver(car, setting, orders.get(car.id, NO_ORDER), leg.obstacle) for car in state.pursuers]
        self.hunted = [Driver(car, setting, orders.get(car.id, NO_ORDER), leg.obstacle) for car in state.hunted]
        self.quarry = self.hunted[0]
        self.drivers = [driver for driver in self.pursuers + self.hunted if driver.running]
        """Those still in the chase, in the order that they act."""

    def roll(self, driver: Driver, kind: Roll, purpose: str, parts: list[Part], edge: int = 0) -> Tested:
        actor = driver.actor
        if from_gm := self.dice.modifier(actor, kind):
            parts.append((from_gm, "GM"))
        target = 0
        for amount, _ in parts:
            target += amount
        marks = self.setting.thresholds(target)
        kept, set_aside = self.dice.percentile(actor, kind, marks.target, edge)
        tier = marks.tier(kept)
        test = Tested(actor, kind, purpose, parts, marks.target, edge, kept, set_aside, tier, score(tier, kept))
        self.events.append(test)
        return test

    def test(self, driver: Driver, kind: Roll, purpose: str, skill: TestName = "drive", *extra: Part) -> Tested:
        """A driver's test, with all that bears on it."""
        setting = self.setting
        stats = driver.stats
        condition = stats.condition[driver.hull]
        if skill == "drive" and not setting.on_foot:
            parts = [(stats.drive, "Handling"), (-setting.penalties[condition], setting.condition_names[condition])]
            if driver.hobbled:
                parts.append((-self.rules.fire.hobbled_penalty, "hobbled"))
        else:
            skill = "agility" if skill == "drive" else skill
            parts = [(stats.skill(skill), self.rules.skills[skill])]
        edges = driver.edges
        on_road = self.leg.road is not None and not setting.on_foot
        if on_road and (self.speed not in stats.speeds or self.speed >= setting.unsafe_from[condition]):
            edges = edges | {-1}
        return self.roll(driver, kind, purpose, [*parts, *driver.modifiers, *extra], sum(edges))

    def control_test(self, driver: Driver) -> None:
        tier = self.test(driver, Roll.CONTROL, f"control test ({driver.must_control})").tier
        if tier <= FAILURE:
            driver.modifiers.append((-self.rules.speeding_up.penalty, "failed control"))
        if tier == FUMBLE:
            self.collide(driver, fumbled=True)

    def collide(
        self, driver: Driver, *, head_on: bool = False, fumbled: bool = False, front: bool = False, for_size: int = 0
    ) -> None:
        """`front` puts a glancing blow on the front armour. `for_size` is damage that is already rolled."""
        throw = self.setting.crash_dice(driver.stats, self.speed, head_on)
        rolled = self.dice.total(throw)
        if fumbled and "double-damage" in self.setting.options:
            rolled *= 2
        elif fumbled:
            rolled = max(rolled, self.dice.total(throw))
        armour = driver.stats.vehicle.armour
        harm = self.hurt(driver, rolled + for_size, armour.front if head_on or front else armour.side)
        driver.crashed = True
        self.events.append(Collided(driver.actor, head_on, fumbled, throw, rolled, for_size, harm))

    def hurt(self, driver: Driver, rolled: int, armour: int = 0, occupants: bool = True) -> Harm:
        stats = driver.stats
        damage = max(0, rolled - armour)
        before = stats.condition[driver.hull]
        driver.hull = max(0, driver.hull - damage)
        after = stats.condition[driver.hull]
        share = stats.occupant_share
        shared = occupants and not self.setting.on_foot
        return Harm(
            armour=armour,
            damage=damage,
            hull=driver.hull,
            new_condition=self.setting.condition_names[after] if after != before else None,
            to_each_occupant=damage * share.numerator // share.denominator if shared else 0,
        )
