"""How the playtest drives. The opponent's tactics are the ones that the job sheet prints."""

from collections.abc import Hashable, Sequence
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from kitgen.chase.contest import PURSUER, QUARRY, Contest, Figures, figures_key
from kitgen.chase.round import AidName, Order, State
from kitgen.engine.decisions import Orders
from kitgen.rules.cast import Leg
from kitgen.rules.person import StyleName

TABLE_DIE = 10
APPETITE: dict[StyleName, float] = {"cautious": 0.45, "sly": 0.5, "steady": 0.55, "brutal": 0.6, "reckless": 0.65}
"""The share of its boxes that a driver means to spend before the finale."""
SPARE_A_ROUND = 5
"""The boxes that the players keep back for each round to come."""
SURE_GAMBLE = 0.6
"""A chance at which moving the coin is worth more than helping."""


class Habit(NamedTuple):
    """When the opponent takes the move that does damage."""

    cards: frozenset[int]
    least: int
    """The fewest boxes that it must have left."""


def mean_damage(card: Figures) -> float:
    return card.hazard.damage.mean if card.hazard.damage else 0


def safe_boxes(card: Figures) -> int:
    """Returns how many boxes survive the card's damage about nine times in ten."""
    damage = card.hazard.damage
    if damage is None:
        return 2
    deviation = sqrt(damage.number * (damage.sides**2 - 1) / 12)
    return ceil(damage.mean + 1.3 * deviation + 0.5)


def best_way(contest: Contest, side: int, ways: Sequence[Leg]) -> int:
    """Returns the branch on which a driver has the better of the figures, and then the gentler."""

    def merit(index: int) -> tuple[int, float]:
        card = contest.figures(ways[index])
        return card.lead if side == PURSUER else -card.lead, -mean_damage(card) - card.hazard.danger

    return max(range(len(ways)), key=merit)


def bold_habit(contest: Contest, rounds: Sequence[Sequence[Leg]]) -> Habit:
    """Returns the finale and the cheapest cards before it, for as long as the opponent's style can afford them."""
    driver = contest.drivers[contest.opponent]
    *earlier, finale = rounds
    budget = APPETITE[driver.style] * len(driver.track)
    chosen = list(finale)
    spent = [0.0] * len(earlier)
    priced = [(mean_damage(contest.figures(leg)), -at, leg) for at, legs in enumerate(earlier) for leg in legs]
    for cost, later, leg in sorted(priced, key=lambda each: each[:2]):
        # A chase meets one branch of a fork, so a round costs the mean of its branches.
        extra = cost / len(earlier[-later])
        if sum(spent) + extra <= budget:
            spent[-later] += extra
            chosen.append(leg)
    least = max(safe_boxes(contest.figures(leg)) for leg in chosen)
    numbered = sum(bool(box.label) for box in driver.track)
    least = max(1, min(least, numbered) // 2 * 2)  # The board numbers the even boxes, and the last.
    return Habit(frozenset(leg.obstacle.number for leg in chosen if leg.obstacle), least)


def throw_table(contest: Contest) -> list[str]:
    """Returns the opponent's move for each face of a d10. The faces that are left over go to its style's."""
    style = contest.drivers[contest.opponent].style
    moves = contest.rules.moves
    favourite = next((name for name, move in moves.items() if style in move.styles), next(iter(moves)))
    each, spare = divmod(TABLE_DIE, len(moves))
    return [name for name in moves for _ in range(each + spare * (name == favourite))]


class QuickPolicy:
    def __init__(self, contest: Contest, rounds: Sequence[Sequence[Leg]]) -> None:
        """`rounds` has the stretches that each round may be played on."""
        self._contest = contest
        moves = contest.rules.moves
        by_bonus = sorted(moves, key=lambda name: -moves[name].bonus)
        self.bold = by_bonus[0]
        self.careful = next((name for name in by_bonus if not moves[name].damage), by_bonus[-1])
        self.habit = bold_habit(contest, rounds)
        self.table = throw_table(contest)
        self._for_the_finale = safe_boxes(contest.figures(rounds[-1][0]))
        self._blind = contest.rules.blind
        # A playtest meets the same few positions thousands of times.
        self._best_ways: dict[Hashable, int] = {}
        self._choices: dict[Hashable, list[Order]] = {}

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        if planned is not None:
            return planned
        side = QUARRY if state.winner is None else state.winner
        fork = (side, *map(figures_key, ways))
        if fork not in self._best_ways:
            self._best_ways[fork] = best_way(self._contest, side, ways)
        return self._best_ways[fork]

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        contest = self._contest
        return {
            contest.drivers[contest.opponent].actor.id: Order(self._opponents_move(state, leg, random)),
            contest.drivers[contest.players].actor.id: self._players_order(state, leg, random),
        }

    def _boxes_left(self, state: State, side: int) -> int:
        return len(self._contest.drivers[side].track) - state.lost[side]

    def _opponents_move(self, state: State, leg: Leg, random: Random) -> str:
        if self._blind:
            return random.choice(self.table)
        on_the_list = leg.obstacle is not None and leg.obstacle.number in self.habit.cards
        if on_the_list and self._boxes_left(state, self._contest.opponent) >= self.habit.least:
            return self.bold
        return self.careful

    def _players_order(self, state: State, leg: Leg, random: Random) -> Order:
        position = (figures_key(leg), leg.left, state.gap, state.lost[self._contest.players], state.helper)
        if position not in self._choices:
            moves = self._players_throws(state, leg) if self._blind else [self._players_way(state, leg)]
            self._choices[position] = [self._order_for(move, state, leg) for move in moves]
        return random.choice(self._choices[position]) if self._blind else self._choices[position][0]

    def _order_for(self, move: str, state: State, leg: Leg) -> Order:
        contest = self._contest
        driver = contest.drivers[contest.players]
        person = driver.entrant.crew.driver
        stunt = min(contest.game.most_stunt, (person and person.stunt) or contest.rules.stunt)
        # The last rounds count most, so that is where it goes.
        willpower = bool(contest.game.most_stunt and person and leg.left <= (person.willpower or 0))
        if not driver.helpers:
            return Order(move, stunt=stunt, willpower=willpower)
        skill = driver.helpers[state.helper].rating
        return Order(move, self._aid(state, leg, skill), state.helper, skill, stunt, willpower)

    def _players_throws(self, state: State, leg: Leg) -> list[str]:
        """They cannot see the GM's table, so they go by what a win would be worth."""
        contest = self._contest
        if leg.left == 1 and contest.rules.finale == "double":
            needed = state.gap - contest.catch if contest.players == PURSUER else contest.catch + 1 - state.gap
            if enough := [name for name, move in contest.rules.moves.items() if 2 * move.gain >= needed]:
                return enough
        room = state.gap if contest.players == PURSUER else len(contest.rules.gap.spaces) - 1 - state.gap
        worths = {}
        for name, move in contest.rules.moves.items():
            carried = 0 if leg.left == 1 else (move.next_bonus - move.rival_next_bonus) / contest.rules.notch
            worths[name] = min(room, move.gain) + carried / 2
        return [name for name, worth in worths.items() if worth == max(worths.values())]

    def _players_way(self, state: State, leg: Leg) -> str:
        contest = self._contest
        driver = contest.drivers[contest.players]
        cost = mean_damage(contest.figures(leg))
        left = self._boxes_left(state, contest.players)
        if leg.left == 1:
            return self.bold if left >= cost + 2 else self.careful
        lost = state.lost[contest.players]
        keeps_its_figures = driver.penalty(lost + safe_boxes(contest.figures(leg))) == driver.penalty(lost)
        if keeps_its_figures and left - cost >= self._for_the_finale and left >= safe_boxes(contest.figures(leg)):
            return self.bold
        return self.careful

    def _aid(self, state: State, leg: Leg, skill: int) -> AidName:
        """A gamble is for a player who is good at it, or whose side is losing anyway."""
        contest = self._contest
        rules = contest.rules
        last = len(rules.gap.spaces) - 1
        behind_by = state.gap if contest.players == PURSUER else last - state.gap
        if behind_by < rules.gamble:
            return "help"
        if not rules.damage and behind_by > last / 2 and leg.left > 1:
            return "gamble"
        if rules.damage and behind_by == last:
            # A fail costs only damage, which matters less as the end draws near.
            spare = self._boxes_left(state, contest.players) - SPARE_A_ROUND * (leg.left - 1)
            return "gamble" if leg.left == 1 or spare >= safe_boxes(contest.figures(leg)) else "help"
        return "gamble" if contest.mechanic.pass_chance(skill + rules.gamble_bonus) >= SURE_GAMBLE else "help"
