"""A quick chase solved exactly, for players who keep to one choice or who always choose best.

It rolls no dice and shares no code with the round, so it also checks that the round plays as the board says.
The opponent keeps to the job sheet's tactics. An array's rows are the players' crossed boxes, and its columns the
opponent's.
"""

from collections import Counter, defaultdict
from functools import cache, partial
from itertools import product
from typing import Any

import numpy as np
from icepool import Die, d  # type: ignore[import-untyped, unused-ignore]
from numpy.typing import NDArray

from kitgen.chase.tactics import QuickPolicy, best_way
from kitgen.engine.course import MapCourse
from kitgen.levels import contest_of
from kitgen.rules.cast import Leg
from kitgen.rules.dice import Throw
from kitgen.rules.kit import AnyKit

Array = NDArray[Any]
Pair = tuple[int, int]
Flags = tuple[bool, bool]
Scores = dict[tuple[int, bool], float]
Listed = tuple[tuple[tuple[int, bool], float], ...]
Result = tuple[int | None, bool, bool]
"""The winner, and whether the players and the opponent have a mishap."""


@cache
def percentile_scores(figure: int, modifier: int, edge: int, divisor: int, highest: int) -> Scores:
    """The chance of each score and whether it is a mishap."""
    chances: Scores = defaultdict(float)
    for first, second, units in product(range(0, 100, 10), range(0, 100, 10), range(10)):
        both = (first + units or 100, second + units or 100)
        target = max(1, min(highest, figure + modifier))
        special = max(1, int(figure / divisor + 0.5))
        scores = [(result + 100 * (result <= special)) * (result <= target) for result in both]
        chances[{0: scores[0], 1: max(scores), -1: min(scores)}[edge], False] += 0.001
    return chances


@cache
def pool_scores(number: int, danger: int, free: int, success: int, double: int) -> Scores:
    worth = [(face >= success) + (face >= double) for face in range(1, 11)]
    every = number @ Die(worth)
    no_ones = number @ Die(worth[1:])
    chances: Scores = defaultdict(float)
    for count, ways in every.items():
        clean = no_ones.quantity(count) if count + free < danger else ways
        chances[count + free + 1, False] += clean / 10**number
        chances[0, True] += (ways - clean) / 10**number
    return chances


@cache
def plain_scores(test: str, throw: Throw, success: int, figure: int, edge: int, highest: int) -> Scores:
    """For a game that is written as data. A pool's edge is already in its figure."""
    if test == "pool":
        one_die = Die([100 * (face >= success) - (face == 1) for face in range(1, throw.sides + 1)])
        scores = max(1, figure) @ one_die
    else:
        rolled = throw.number @ d(throw.sides) + throw.bonus
        target = max(rolled.min_outcome(), min(highest, figure))
        if test == "total":
            scores = rolled + figure
        elif throw.sides == 100:
            scores = rolled.map(lambda total: total * (total <= target))
        else:
            scores = target - rolled
        if edge:
            scores = scores.highest(2) if edge > 0 else scores.lowest(2)
    return {(score, False): ways / scores.denominator() for score, ways in scores.items()}


class Solver:
    def __init__(self, kit: AnyKit, fixed: tuple[str, str | None] | None = None) -> None:
        """With a `fixed` move and aid, the players also toss a coin at each fork."""
        self.kit = kit
        self.contest = contest_of(kit)
        self.rules = self.contest.rules
        self.course = MapCourse(kit)
        self.policy = QuickPolicy(self.contest, self.course.rounds())
        self.us = self.contest.players
        self.them = self.contest.opponent
        self.sizes = [len(self.contest.drivers[side].track) + 1 for side in (self.us, self.them)]
        self.helpers = self.contest.drivers[self.us].helpers
        aids: tuple[str | None, ...] = ("help", "gamble") if self.helpers else (None,)
        self.choices = [fixed] if fixed else list(product(self.rules.moves, aids))
        self.is_fixed = fixed is not None
        self.at_place = cache(self._at_place)
        self.on_leg = cache(self._on_leg)
        self.damage = cache(self._damage)
        self.duel = cache(self._duel)

    def wins(self) -> float:
        """The players' chance."""
        return float(self.at_place(self.course.start, 1, self.contest.start, 1, (0, 0))[0, 0])

    def _at_place(self, place: str, number: int, gap: int, picker: int, carried: Pair) -> Array:
        ways = self.course.legs(place, number)
        if len(ways) > 1 and picker == self.them:
            ways = [ways[best_way(self.contest, self.them, ways)]]
        values = [self.on_leg(place, number, way.turn, gap, carried) for way in ways]
        return np.asarray(np.mean(values, axis=0) if self.is_fixed else np.max(values, axis=0))

    def _on_leg(self, place: str, number: int, turn: int, gap: int, carried: Pair) -> Array:
        leg = self.course.legs(place, number)[turn]
        return np.asarray(np.max([self._chosen(leg, gap, carried, *choice) for choice in self.choices], axis=0))

    def _with_wrecks(self, value: Array | float) -> Array:
        value = np.array(np.broadcast_to(value, self.sizes), dtype=float)
        value[-1, :] = 0
        value[:, -1] = 1
        value[-1, -1] = self.us == 0
        return value

    def _damage(self, throw: Throw | None, size: int) -> Array:
        """From so many crossed boxes, the chance of each later count."""
        dice = throw.number @ d(throw.sides) + throw.bonus if throw else Die([1])
        matrix = np.zeros((size, size))
        for lost, (total, ways) in product(range(size), dice.items()):
            matrix[lost, min(size - 1, lost + max(0, total))] += ways / dice.denominator()
        return matrix

    def _hurt(self, value: Array, leg: Leg, ours: bool, theirs: bool) -> Array:
        throw = self.contest.figures(leg).hazard.damage
        if ours:
            value = self.damage(throw, self.sizes[0]) @ value
        if theirs:
            value = value @ self.damage(throw, self.sizes[1]).T
        return value

    def _pulled(self, gap: int, winner: int, steps: int) -> int:
        return min(len(self.rules.gap.spaces) - 1, max(0, gap + (steps if winner else -steps)))

    def _chosen(self, leg: Leg, gap: int, carried: Pair, move: str, aid: str | None) -> Array:
        if aid is None or not self.helpers:
            return self._rolled(leg, gap, carried, move, helped=False)
        rating = self.helpers[(leg.number - 1) % len(self.helpers)].rating
        passes = self.contest.mechanic.pass_chance(rating + self.rules.gamble_bonus * (aid == "gamble"))
        total = np.zeros(self.sizes)
        for passed, chance in ((True, passes), (False, 1 - passes)):
            if aid == "help":
                total = total + chance * self._rolled(leg, gap, carried, move, passed)
                continue
            after = self._pulled(gap, self.us if passed else self.them, self.rules.gamble)
            pressed = (not passed, passed) if after == gap and self.rules.damage else (False, False)
            total = total + chance * self._rolled(leg, after, carried, move, helped=False, pressed=pressed)
        return total

    def _their_moves(self, leg: Leg) -> dict[str, Array]:
        """The chance of each move, by their crossed boxes."""
        if self.rules.blind:
            return {name: np.full(self.sizes[1], count / 10) for name, count in Counter(self.policy.table).items()}
        assert leg.obstacle is not None
        habit = self.policy.habit
        left = self.sizes[1] - 1 - np.arange(self.sizes[1])
        bold = (left >= habit.least) & (leg.obstacle.number in habit.cards)
        return {self.policy.bold: bold, self.policy.careful: ~bold}

    def _scores(self, leg: Leg, side: int, move: str, modifier: int, edge: int) -> Scores:
        card = self.contest.figures(leg)
        figure = card.figures[side] + self.rules.moves[move].bonus
        tables = self.kit.rules
        if tables.borrowed_world:
            game = tables.game
            figure += modifier + (edge * game.quick_figures()["moves"]["bold"]["bonus"] if game.test == "pool" else 0)
            return plain_scores(game.test, game.dice, game.lowest_success, figure, edge, game.mechanic.most)
        if self.kit.system == "sla":
            return percentile_scores(figure, modifier, edge, tables.tiers.special_divisor, tables.tiers.highest_success)
        number = max(1, figure + modifier)
        return pool_scores(number, card.hazard.danger, 0, tables.dice.success, tables.dice.double)

    def _duel(self, ours: Listed, theirs: Listed) -> dict[Result, float]:
        """The chance of each winner, with each side's mishap."""
        chances: dict[Result, float] = defaultdict(float)
        for ((mine, my_mishap), one), ((yours, your_mishap), other) in product(ours, theirs):
            tied = self.us if self.contest.mechanic.ties_to_players else None
            winner = tied if mine == yours else self.us if mine > yours else self.them
            chances[winner, my_mishap, your_mishap] += one * other
        return chances

    def _rolled(
        self, leg: Leg, gap: int, carried: Pair, move: str, helped: bool, pressed: Flags = (False, False)
    ) -> Array:
        rules = self.rules
        edges = [0, 0]
        if leg.left == 1 and rules.finale == "edge":
            edges = {0: [1, -1], len(rules.gap.spaces) - 1: [-1, 1]}.get(gap, edges)
        if helped and not rules.help_bonus:
            edges[self.us] = min(1, edges[self.us] + 1)
        penalties = [
            np.array([self.contest.drivers[side].penalty(lost) for lost in range(size)])
            for side, size in zip((self.us, self.them), self.sizes, strict=True)
        ]
        total = np.zeros(self.sizes)
        for answer, likelihood in self._their_moves(leg).items():
            ours = carried[self.us] + rules.stunt + rules.help_bonus * helped
            ours += rules.beating_bonus * (rules.moves[move].beats == answer)
            theirs = carried[self.them] + rules.beating_bonus * (rules.moves[answer].beats == move)
            outcome = cache(partial(self._outcome, leg, gap, move, answer, pressed))
            for mine, yours in product(*map(set, penalties)):
                where = np.outer(penalties[0] == mine, (penalties[1] == yours) * likelihood)
                if where.any():
                    results = self.duel(
                        tuple(self._scores(leg, self.us, move, ours + int(mine), edges[self.us]).items()),
                        tuple(self._scores(leg, self.them, answer, theirs + int(yours), edges[self.them]).items()),
                    )
                    total += where * sum(chance * outcome(result) for result, chance in results.items())
        return total

    def _outcome(self, leg: Leg, gap: int, move: str, answer: str, pressed: Flags, result: Result) -> Array:
        winner, my_mishap, your_mishap = result
        rules = self.rules
        hits = [
            pressed[0] | my_mishap | rules.moves[move].damage,
            pressed[1] | your_mishap | rules.moves[answer].damage,
        ]
        won_with = rules.moves[move if winner == self.us else answer]
        after = gap
        carried = [0, 0]
        if winner is not None and (leg.left > 1 or rules.finale == "double"):
            after = self._pulled(gap, winner, won_with.gain * (2 if leg.left == 1 else 1))
            hits[winner == self.us] |= after == gap and bool(rules.damage)
            carried[winner] = won_with.next_bonus
            carried[1 - winner] = won_with.rival_next_bonus
        value: Array | float
        if leg.left > 1:
            value = self.at_place(
                leg.to, leg.number + 1, after, 1 if winner is None else winner, (carried[0], carried[1])
            )
        elif winner is not None and rules.finale == "edge":
            value = winner == self.us
        else:
            value = (after <= self.contest.catch) == (self.us == 0)
        return self._hurt(self._with_wrecks(value), leg, *hits)
