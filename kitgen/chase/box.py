"""A chase dealt from the box, whose cards print modifiers because they cannot know who will drive."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from kitgen.chase.contest import PURSUER, QUARRY, Contest, Figures, Setting
from kitgen.chase.game import QuickGame
from kitgen.chase.round import State
from kitgen.chase.tactics import Habit, QuickPolicy, mean_damage, safe_boxes
from kitgen.dice.plain import DAMAGE_DICE, Under
from kitgen.pieces.words import counted
from kitgen.rules.cast import Leg, make_cast
from kitgen.rules.dice import Throw
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Condition, DealtObstacle, Obstacle
from kitgen.rules.values import SideName

DEAL = (1, 2, 1, 2, 1)
"""The cards that are laid out for each round. The last is a finale."""
PLAIN_CARD = DealtObstacle.model_construct(name="", text="", number=0)
PLAIN_STREET = Leg("street", obstacle=PLAIN_CARD)


class AnyDice(Under):
    """Stands for whatever a table rolls: a d100 in the playtest, and on the page only words that fit every game."""

    def __init__(self, notch: int) -> None:
        super().__init__(Throw(1, 100))
        self._notch = notch
        self.dice_needed = f"your game’s dice, {DAMAGE_DICE}"
        self.contest_rule = (
            "Both drivers make your game’s test for driving. The better result wins, even if both fail, and the "
            "players win a tie."
        )

    def amount(self, modifier: int) -> str:
        return f"{counted(abs(modifier) // self._notch, 'step')} {'easier' if modifier > 0 else 'harder'}"


class BoxContest(Contest):
    """Two typical drivers in stock vehicles, whose traits no card names."""

    def __init__(
        self, book: Rulebook[Any, Any], game: QuickGame, start: str, players: SideName = "pursuer", handicap: int = 0
    ) -> None:
        stock = book.vehicles[0]
        setting = Setting(make_cast([stock], stock), players, Condition(name="Clear"), start, handicap)
        super().__init__(game, book.rules.quick, setting)
        self.mechanic = copy(game.mechanic)  # Kits share the game's own, and their cards do print the dice.
        self.mechanic.contest_rule = self.mechanic.contest_rule.replace("roll the card’s", "roll their figure in")
        self._everyone = make_cast(book.vehicles, stock).pursuers
        self.rating_name, self.rating = game.skill(self.entrants[PURSUER], PLAIN_CARD)[0]

    def modifier(self, leg: Leg) -> int:
        """Returns what a card adds to any driver's rating, before a move's bonus."""
        return self.figures(leg).figures[self.players] - self.rating

    def habit(self, finales: Sequence[Leg], obstacles: Sequence[Leg]) -> Habit:
        """Returns when the GM goes bold: on a finale, and on any card that hits no harder than a street."""
        street = self.figures(PLAIN_STREET)
        gentle = [leg for leg in obstacles if mean_damage(self.figures(leg)) <= mean_damage(street)]
        numbers = frozenset(leg.obstacle.number for leg in (*finales, *gentle) if leg.obstacle)
        return Habit(numbers, (safe_boxes(street) + 1) // 2 * 2)  # The board numbers the even boxes.

    def _worked_out(self, leg: Leg, card: Obstacle) -> Figures:
        # A road counts only for a penalty that no vehicle escapes.
        road = max(sum(amount for _, amount in self.game.road(each, each, leg)) for each in self._everyone)
        printed = ("Card", min(0, road) + self.game.severity(self.entrants[PURSUER], card) + self.rules.ease)
        sums = [[(self.rating_name, self.rating), printed, *self.edges(side)] for side in (PURSUER, QUARRY)]
        chasing, running = (sum(amount for _, amount in terms) for terms in sums)
        return Figures((chasing, running), (sums[PURSUER], sums[QUARRY]), self.game.hazard(self.entrants, leg))

    def _short_names(self) -> list[str]:
        return ["the pursuer", "the quarry"]


class BoxPolicy(QuickPolicy):
    """The GM keeps to the box's one sentence, whatever has been dealt."""

    def __init__(self, contest: Contest, rounds: Sequence[Sequence[Leg]], habit: Habit) -> None:
        super().__init__(contest, rounds)
        self.habit = habit

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        contest = self._contest
        picker = QUARRY if state.winner is None else state.winner
        if picker == contest.opponent and not contest.rules.damage:
            # The GM has the larger pool, so Danger is worse for the players.
            return max(range(len(ways)), key=lambda index: contest.figures(ways[index]).hazard.danger)
        return super().way(state, ways, planned)
