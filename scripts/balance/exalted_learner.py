"""A best response to Exalted's simulated drivers, learnt from chases in which both sides sometimes choose at random.

A regression values each state, and a choice is worth the mean change in that value over the turns that tried it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Orders
from kitgen.engine.walk import Run
from kitgen.playtest.simulate import play_many
from kitgen.rules.cast import PURSUER_WINS, Leg
from kitgen.rules.values import SideName
from kitgen.systems.exalted.policy import ExaltedPolicy
from kitgen.systems.exalted.rules.chase import ExaltedKit, ExaltedRules
from kitgen.systems.exalted.rules.state import Order, State
from kitgen.systems.exalted.system import SYSTEM

EXPLORING = {"manoeuvre": 0.4, "way": 0.25, "willpower": 0.2}
ENOUGH_TRIES = 25
LEAD_BANDS = (2, 5, 8, 12)

Situation = tuple[Hashable, ...]
Worths = dict[Situation, dict[Any, float]]
"""Each option's change in the chooser's chance of winning."""


class Lesson(NamedTuple):
    worths: Worths
    met: dict[Situation, int]


class Learner(ExaltedPolicy):
    """One side follows `worths` where they know the situation. Without them, both sides explore."""

    def __init__(self, kit: ExaltedKit, side: SideName | None = None, worths: Worths | None = None) -> None:
        self.rules = ExaltedRules.of(kit)
        self.course = MapCourse(kit)
        super().__init__(self.rules, self.course)
        self.kit = kit
        self.side = side
        self.worths = worths or {}
        self.tries: list[list[tuple[Situation, Any]]] = []
        """The random choices of each turn so far."""

    def runs(self, chases: int, random: Random) -> Iterator[Run]:
        return play_many(SYSTEM.chase(self.kit, None)._replace(policy=self), self.kit, chases, random)

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        orders = dict(super().orders(state, leg, random))
        setting = self.rules.setting
        road = setting.road(leg)
        self.tries.append([])
        for car, rival, lead in state.pairings():
            side = setting.actors[car.id].side
            if self.side not in (None, side):
                continue
            lead = road.lead(lead)
            order = orders[car.id]
            band = sum(lead > top for top in LEAD_BANDS)
            cards = self.rules.playable(side, lead, setting.sheltered(leg))
            situation: Situation = (side, "manoeuvre", band, min(leg.left, 3), road.terrain, setting.sheltered(leg))
            card = self._choose(situation, cards, order.manoeuvre, random)
            order = self.order(car, rival, road, lead, leg.left, card)
            dice = min(setting.pool(road, car, rival) // 2, 4) if self.outlook else 0
            willpower = car.people[car.wheel].willpower
            danger = road.ground.danger + setting.rules.manoeuvres[card].danger
            situation = (side, "way", danger, dice, leg.obstacle is not None, willpower > 0, leg.left == 1)
            order = replace(order, way=self._choose(situation, self.rules.ways(road, card), order.way, random))
            orders[car.id] = self._spend(order, (side, danger, dice, willpower, min(leg.left, 4)), random)
        return orders

    def _spend(self, order: Order, facts: tuple[SideName, int, int, int, int], random: Random) -> Order:
        side, danger, dice, willpower, left = facts
        if not willpower:
            return order
        situation = (side, "willpower", danger if order.way == "bold" else 0, dice, left <= willpower)
        return replace(order, willpower=self._choose(situation, (False, True), order.willpower, random))

    def _choose(self, situation: Situation, options: Sequence[Any], usual: Any, random: Random) -> Any:
        if self.side is None and random.random() < EXPLORING[str(situation[1])]:
            option = random.choice(options)
            self.tries[-1].append((situation, option))
            return option
        known = {option: worth for option, worth in self.worths.get(situation, {}).items() if option in options}
        return max(known, key=known.__getitem__) if len(known) == len(options) else usual

    def features(self, state: State, place: str) -> list[float]:
        """The fork reckoning's chance, and what that leaves out."""
        ways = self.course.legs(place, 0)
        if not (ways and self.outlook):
            return []
        best = max if state.steering == "pursuer" else min
        chance = best(self.outlook.chances(way, state.steering)[state.lead] for way in ways)
        doubt = chance * (1 - chance)
        left = min(way.left for way in ways)
        features = [1, chance, doubt, doubt * state.speed]
        for car in (state.nearest, state.prey):
            stats = self.rules.setting.stats[car.id]
            level = stats.levels[car.wounds]
            features += [
                doubt * level.penalty * min(left, 3),
                car.wounds / stats.wrecked_at,
                max(0, state.speed - level.max_speed),
                doubt * min(car.people[car.wheel].willpower, left),
                doubt * (car.carried - car.rattled),
            ]
        return features


def learn(kits: Sequence[ExaltedKit], chases: int, random: Random) -> Lesson:
    gains: dict[Situation, dict[Any, list[float]]] = defaultdict(lambda: defaultdict(list))
    for kit in kits:
        learner = Learner(kit)
        runs = list(learner.runs(chases, random))
        tries = iter(learner.tries)
        for values in _values(learner, runs):
            for before, after in pairwise(values):
                for situation, option in next(tries):
                    gains[situation][option].append(after - before if situation[0] == "pursuer" else before - after)
    worths = {
        situation: {option: fmean(each) for option, each in options.items() if len(each) >= ENOUGH_TRIES}
        for situation, options in gains.items()
    }
    return Lesson(worths, {situation: sum(map(len, options.values())) for situation, options in gains.items()})


def _values(learner: Learner, runs: Sequence[Run]) -> Iterator[list[float]]:
    """For each chase, the Predator's chance before each turn, and then the result."""
    opening = learner.features(learner.rules.start, learner.course.start)
    states = [[opening, *(learner.features(each.after, each.leg.to) for each in run.rounds[:-1])] for run in runs]
    results = [float(run.ending in PURSUER_WINS) for run in runs]
    known = [(row, result) for rows, result in zip(states, results, strict=True) for row in rows if row]
    weights = np.linalg.lstsq(np.array([row for row, _ in known]), np.array([result for _, result in known]))[0]
    for rows, result in zip(states, results, strict=True):
        yield [*(float(np.clip(weights @ row, 0, 1)) if row else result for row in rows), result]
