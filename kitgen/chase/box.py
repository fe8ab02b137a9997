"""A chase dealt from the box, whose cards print modifiers because they cannot know who will drive."""

from collections.abc import Sequence
from typing import Any

from kitgen.chase.contest import PURSUER, QUARRY, Contest, Figures, Setting
from kitgen.chase.game import QuickGame
from kitgen.chase.tactics import Habit, mean_damage, safe_boxes
from kitgen.rules.cast import make_cast
from kitgen.rules.chase import Leg
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Condition, DealtObstacle, Obstacle
from kitgen.rules.values import SideName

DEAL = (1, 2, 1, 2, 1)
"""The cards that are laid out for each round. The last is a finale."""
PLAIN_STREET = Leg("street", obstacle=DealtObstacle.model_construct(name="", text="", number=0))


class BoxContest(Contest):
    """Two typical drivers in stock vehicles, whose traits no card names."""

    def __init__(
        self, book: Rulebook[Any, Any], game: QuickGame, start: str, players: SideName = "pursuer", handicap: int = 0
    ) -> None:
        stock = book.vehicles[0]
        setting = Setting(make_cast([stock], stock), players, Condition(name="Clear"), start, handicap)
        super().__init__(game, book.rules.quick, setting)
        self._everyone = make_cast(book.vehicles, stock).pursuers
        assert PLAIN_STREET.obstacle is not None
        self.rating_name, self.rating = game.skill(self.entrants[PURSUER], PLAIN_STREET.obstacle)[0]

    def modifier(self, leg: Leg) -> int:
        """Returns what a card adds to any driver's rating, before a move's bonus."""
        return self.figures(leg).figures[self.players] - self.rating

    def habit(self, finales: Sequence[Leg], obstacles: Sequence[Leg]) -> Habit:
        """Returns when the GM goes bold: on a finale, and on any card that hits no harder than a street."""
        street = self.figures(PLAIN_STREET)
        gentle = [leg for leg in obstacles if mean_damage(self.figures(leg)) <= mean_damage(street)]
        numbers = frozenset(leg.obstacle.number for leg in (*finales, *gentle) if leg.obstacle)
        return Habit(numbers, safe_boxes(street) // 2 * 2)  # The board numbers the even boxes.

    def _worked_out(self, leg: Leg, card: Obstacle) -> Figures:
        # A road's penalty counts only if no vehicle escapes it.
        road = max(sum(amount for _, amount in self.game.road(each, each, leg)) for each in self._everyone)
        printed = ("Card", road + self.game.severity(self.entrants[PURSUER], card) + self.rules.ease)
        sums = [[(self.rating_name, self.rating), printed, *self.edges(side)] for side in (PURSUER, QUARRY)]
        chasing, running = (sum(amount for _, amount in terms) for terms in sums)
        return Figures((chasing, running), (sums[PURSUER], sums[QUARRY]), self.game.hazard(self.entrants, leg))

    def _short_names(self) -> list[str]:
        return ["the pursuer", "the quarry"]
