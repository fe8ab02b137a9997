"""Other ways to play one side of an SLA chase, to measure the simulated drivers against."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from random import Random
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Dice, Orders
from kitgen.engine.walk import Run, walk
from kitgen.rules.cast import PURSUER_WINS, Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.values import SideName
from kitgen.systems import get_system
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.terms import PRESSING, WAYS

HULL_STEPS = 4
EXPLORING = 0.45
FEWEST_TRIES = 25
"""A choice that was tried less often than this is not trusted."""
Situation = tuple[Hashable, ...]


class Side:
    """Plays as the simulated drivers do. Each subclass changes something for its own side."""

    def __init__(self, kit: AnyKit, side: SideName) -> None:
        self.side = side
        self.chase = get_system(kit.system).chase(kit, MapCourse(kit))
        self.rules: Any = self.chase.rules
        self.course = MapCourse(kit)
        self.random = Random(f"choices {kit.seed}")
        self._seed = kit.seed

    def car(self, state: State) -> Car:
        return state.pursuers[0] if self.side == "pursuer" else state.quarry

    def way(self, state: State, place: str, ways: Sequence[Leg]) -> int:
        return self.chase.policy.way(state, ways, None)

    def orders(self, state: State, leg: Leg) -> Orders:
        return self.chase.policy.orders(state, leg, self.random)

    def won(self, run: Run) -> bool:
        return (run.ending in PURSUER_WINS) == (self.side == "pursuer")

    def runs(self, chases: int) -> list[Run]:
        dice = Dice(Random(f"measuring {self._seed}"))
        return [walk(self.rules, self.course, self, dice) for _ in range(chases)]

    def wins(self, chases: int) -> float:
        return fmean(map(self.won, self.runs(chases)))


class Stubborn(Side):
    """Takes one approach on every clear stretch."""

    def __init__(self, kit: AnyKit, side: SideName, approach: str) -> None:
        super().__init__(kit, side)
        self._approach = approach

    def orders(self, state: State, leg: Leg) -> Orders:
        orders = super().orders(state, leg)
        own = self.car(state).id
        return {**orders, own: replace(orders[own], approach=self._approach)}


class Passengers(Side):
    """Its passengers pick from their open jobs in some other way."""

    def __init__(self, kit: AnyKit, side: SideName, pick: Callable[[list[str], Random], str | None]) -> None:
        super().__init__(kit, side)
        self._pick = pick

    def orders(self, state: State, leg: Leg) -> Orders:
        orders = dict(super().orders(state, leg))
        state = self.rules.setting.arrive(state, leg)
        car = self.car(state)
        occupants = self.rules.setting.occupants[car.id]
        for passenger in occupants.at_work(car.health, car.wheel):
            jobs = occupants.open_jobs(passenger, state.gap(car), leg.obstacle)
            orders[passenger.actor.id] = Order(job=self._pick(jobs, self.random))
        return orders


class Learner(Side):
    """Finds a best response: it tries choices at random, and then values each by what followed it."""

    def __init__(self, kit: AnyKit, side: SideName, chases: int) -> None:
        super().__init__(kit, side)
        self._best: dict[Situation, Any] = {}
        self._trail: list[tuple[Situation, Any]] = []
        self._exploring = True
        followed: dict[Situation, dict[Any, Counter[Situation | bool]]] = defaultdict(lambda: defaultdict(Counter))
        dice = Dice(Random(f"learning {kit.seed}"))
        for _ in range(chases):
            self._trail = []
            won = self.won(walk(self.rules, self.course, self, dice))
            onward: list[Situation | bool] = [situation for situation, _ in self._trail[1:]]
            for (situation, choice), after in zip(self._trail, [*onward, won], strict=False):
                followed[situation][choice][after] += 1

        @cache
        def value(situation: Situation | bool) -> float:
            if isinstance(situation, bool):
                return float(situation)
            tries = {choice: results.total() for choice, results in followed[situation].items()}
            worth = {
                choice: sum(value(after) * count for after, count in results.items()) / tries[choice]
                for choice, results in followed[situation].items()
            }
            trusted = [choice for choice in tries if tries[choice] >= FEWEST_TRIES]
            if len(trusted) < 2:
                return worth[max(tries, key=tries.__getitem__)]
            self._best[situation] = max(trusted, key=worth.__getitem__)
            return worth[self._best[situation]]

        for situation in list(followed):
            value(situation)
        self._exploring = False

    def _choose(self, where: Situation, state: State, options: Sequence[Any], usual: Any) -> Any:
        car = self.car(state)
        hull = HULL_STEPS * (car.hull - 1) // self.rules.setting.stats[car.id].vehicle.hull
        situation = (*where, state.nearest.band, hull)
        if not self._exploring:
            return self._best.get(situation, usual)
        choice = self.random.choice(options) if self.random.random() < EXPLORING else usual
        self._trail.append((situation, choice))
        return choice

    def way(self, state: State, place: str, ways: Sequence[Leg]) -> int:
        usual = super().way(state, place, ways)
        if self.rules.steerer(state).side != self.side:
            return usual
        return int(self._choose(("fork", place, *(way.turn for way in ways)), state, range(len(ways)), usual))

    def orders(self, state: State, leg: Leg) -> Orders:
        orders = super().orders(state, leg)
        own = self.car(state).id
        field = "way" if leg.obstacle else "approach"
        options = WAYS if leg.obstacle else (PRESSING[self.side], "neutral", "floor-it")
        where = (leg.label, leg.to, leg.turn, leg.obstacle and leg.obstacle.number)
        choice = self._choose(where, state, options, getattr(orders[own], field))
        return {**orders, own: replace(orders[own], **{field: choice})}
