"""A round in progress: working copies of the vehicles, and the tests and damage that every rule uses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from kitgen.rules.chase import Leg
from kitgen.rules.dice import Dice, Throw
from kitgen.rules.district import LawName
from kitgen.rules.obstacle import Condition, DealtObstacle, TestName
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.sla.rules.state import Car, Order, Orders, Shift, State, Test
from kitgen.systems.sla.rules.tables import SlaTables, row_number
from kitgen.systems.sla.rules.terms import LOST, WRECKED
from kitgen.systems.sla.rules.tiers import FAILURE, FUMBLE, score, thresholds
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

CLEAR_NIGHT = Condition(name="Clear")


class Setting:
    """What holds for a whole chase, with the tables in the order that rounds look them up."""

    def __init__(
        self,
        rules: SlaTables,
        options: Sequence[str] = (),
        tonight: Condition = CLEAR_NIGHT,
        *,
        on_foot: bool = False,
        law: LawName = "steady",
    ) -> None:
        self.rules, self.options, self.tonight, self.on_foot, self.law = rules, options, tonight, on_foot, law
        self.speeds = list(rules.speeds.values())
        self.road_speeds = {road: row_number(speed, rules.speeds) for road, speed in rules.roads.items()}
        self.condition_names = [*rules.conditions, WRECKED]
        self.penalties = [0 if on_foot else wear.penalty for wear in rules.conditions.values()]
        self.unsafe_from = [
            row_number(wear.unsafe_at, rules.speeds) if wear.unsafe_at else len(rules.speeds)
            for wear in rules.conditions.values()
        ]
        self.tonight_modifier = (-rules.modifiers["minor"] if tonight.severity == "minor" else 0, tonight.name)
        self.tonight_edges = EDGE_SIGN[tonight.pursuer], EDGE_SIGN[tonight.quarry]
        self.thresholds = cache(partial(thresholds, tiers=rules.tiers))

    def sheltered(self, leg: Leg) -> bool:
        return 0 < leg.number <= self.rules.sheltered_stretches

    def speed_on(self, leg: Leg, otherwise: int) -> int:
        return otherwise if leg.road is None else self.road_speeds[leg.road]

    def crash_dice(self, machine: VehicleStats, speed: int, head_on: bool = False) -> Throw:
        if self.on_foot:
            return self.rules.foot.fall
        row = self.speeds[min(speed, machine.top_speed)]
        return row.head_on if head_on else row.glancing


@dataclass(slots=True, eq=False)
class Driver:
    """A `Car` while the round changes it, and what this round has done to it."""

    name: str
    machine: VehicleStats
    hull: int
    band: int
    stratum: int
    shaken: bool
    hobbled: bool
    order: Order = field(default_factory=Order)
    obstacle: DealtObstacle | None = None
    modifiers: list[tuple[int, str]] = field(default_factory=list)
    edges: set[int] = field(default_factory=set)
    must_control: str = ""
    """Why it needs a control test this round."""
    test: Test | None = None
    can_catch: bool = True
    can_lose: bool = True
    blocked_by: "Driver | None" = None
    """Who takes the quarry's place in its contest."""
    winner: str = "hold"
    crashed: bool = False
    fired: bool = False

    @property
    def running(self) -> bool:
        return self.hull > 0 and self.band != LOST

    @property
    def score(self) -> int:
        return self.test.score if self.test else 0

    def parked(self) -> Car:
        return Car(self.name, self.machine, self.hull, self.band, self.stratum, self.shaken, self.hobbled)


class Scene:
    def __init__(self, setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> None:
        self.setting, self.rules, self.leg, self.dice = setting, setting.rules, leg, dice
        self.speed, self.heat = setting.speed_on(leg, state.speed), state.heat
        self.events: list[str | Test | Shift] = []
        self.pursuers = self._drivers(state.pursuers, orders.pursuers, setting.tonight_edges[0])
        self.hunted = self._drivers(state.hunted, orders.hunted, setting.tonight_edges[1])
        self.quarry = self.hunted[0]
        self.drivers = [driver for driver in self.pursuers + self.hunted if driver.running]
        """Those still in the chase, in the order that they act."""

    @property
    def working(self) -> list[str]:
        return [str(event) for event in self.events]

    def _drivers(self, cars: Sequence[Car], orders: Sequence[Order], edge: int) -> list[Driver]:
        drivers, obstacle, tonight = [], self.leg.obstacle, self.setting.tonight_modifier
        for index, car in enumerate(cars):
            order = orders[index]
            drivers.append(Driver(*car, order, obstacle, [tonight, (order.modifier, "GM")], {edge, order.edge}))
        return drivers

    def roll(self, driver: Driver, purpose: str, parts: list[tuple[int, str]], edge: int = 0) -> Test:
        target = 0
        for amount, _ in parts:
            target += amount
        marks = self.setting.thresholds(target)
        kept, set_aside = self.dice.percentile(edge, f"{driver.name}, {purpose} at {marks.target}%")
        tier = marks.tier(kept)
        test = Test(driver.name, purpose, parts, marks.target, edge, kept, set_aside, tier, score(tier, kept))
        self.events.append(test)
        return test

    def test(self, driver: Driver, purpose: str, skill: TestName = "drive", *extra: tuple[int, str]) -> Test:
        """A driver's test, with all that bears on it. Edges are a set, so they cancel and never stack."""
        setting, machine = self.setting, driver.machine
        condition = machine.condition[driver.hull]
        if skill == "drive" and not setting.on_foot:
            parts = [(machine.drive, "Handling"), (-setting.penalties[condition], setting.condition_names[condition])]
            if driver.hobbled:
                parts.append((-self.rules.fire.hobbled_penalty, "hobbled"))
        else:
            skill = "agility" if skill == "drive" else skill
            parts = [(machine.skill(skill), self.rules.skills[skill])]
        edges = driver.edges
        on_road = self.leg.road is not None and not setting.on_foot
        if on_road and (self.speed not in machine.speeds or self.speed >= setting.unsafe_from[condition]):
            edges = edges | {-1}
        return self.roll(driver, purpose, [*parts, *driver.modifiers, *extra], sum(edges))

    def collide(
        self, driver: Driver, *, head_on: bool = False, fumbled: bool = False, front: bool = False, extra: int = 0
    ) -> None:
        """`front` puts a glancing blow on the front armour. `extra` is damage that is already rolled."""
        throw = self.setting.crash_dice(driver.machine, self.speed, head_on)
        rolled, how = self.dice.total(throw), str(throw)
        if fumbled and "double-damage" in self.setting.options:
            rolled, how = 2 * rolled, f"{throw} doubled"
        elif fumbled:
            rolled, how = max(rolled, self.dice.total(throw)), f"{throw}, the higher of two"
        armour = driver.machine.vehicle.armour
        what = "falls" if self.setting.on_foot else "crashes head-on" if head_on else "takes a glancing collision"
        sums = f"{rolled} ({how})" + (f" + {extra} for size" if extra else "")
        driver.crashed = True
        self.hurt(driver, f"{what}: {sums}", rolled + extra, armour.front if head_on or front else armour.side)

    def hurt(self, driver: Driver, cause: str, rolled: int, armour: int = 0, occupants: bool = True) -> None:
        machine, damage = driver.machine, max(0, rolled - armour)
        before = machine.condition[driver.hull]
        driver.hull = max(0, driver.hull - damage)
        after, on_foot = machine.condition[driver.hull], self.setting.on_foot
        said = f"{driver.name} {cause}" + (f" − {armour} armour = {damage}" if armour else "")
        said += f". {'Hit points' if on_foot else 'Hull'} {driver.hull}"
        if after != before:
            said += ", and down" if on_foot else f", now {self.setting.condition_names[after]}"
        share = machine.occupant_share
        if occupants and not on_foot and (each := damage * share.numerator // share.denominator):
            said += f". Each occupant takes {each}"
        self.events.append(said + ".")

    def control_test(self, driver: Driver) -> None:
        tier = self.test(driver, f"control test ({driver.must_control})").tier
        if tier <= FAILURE:
            driver.modifiers.append((-self.rules.speeding_up.penalty, "failed control"))
        if tier == FUMBLE:
            self.collide(driver, fumbled=True)
