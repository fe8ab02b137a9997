"""The three kinds of test that a GM's own game may have: a total, a roll under a figure, and a pool."""

from collections import Counter
from functools import cache
from math import comb, sqrt

from kitgen.dice.mechanic import Attempt, Roll
from kitgen.dice.pool import PoolWords
from kitgen.engine.decisions import Dice, RollRequest
from kitgen.pieces.words import counted, signed
from kitgen.rules.dice import Throw

USUAL_PASS = 0.57
"""A typical helper's chance, which sets what a total or a pool must reach."""
SUREST = 0.95
DAMAGE_DICE = "four d6"
ROLL_TWICE = "Roll twice and keep the better result, or with Disadvantage the worse. They cancel, and never stack."
MOST_POOL = 30


@cache
def chances(throw: Throw) -> dict[int, float]:
    """Returns the chance of each total. Icepool takes longer to import than a kit takes to playtest."""
    ways = Counter({throw.bonus: 1})
    for _ in range(throw.number):
        before = ways
        ways = Counter()
        for total, count in before.items():
            for face in range(1, throw.sides + 1):
                ways[total + face] += count
    return {total: count / throw.sides**throw.number for total, count in sorted(ways.items())}


def dice_words(throw: Throw) -> str:
    """Such as ``d20`` or ``2d6``."""
    return str(throw).removeprefix("1") if throw.number == 1 else str(throw)


class _Summed:
    """What a total and a roll-under share: the dice are added up, and an edge rolls them twice."""

    mishap_name = ""
    mishap_rule = ""
    edge_rule = ROLL_TWICE
    skill_word = "skill"
    figure_warning = ""

    def __init__(self, throw: Throw) -> None:
        self.throw = throw
        self.spread = sqrt(throw.number * (throw.sides**2 - 1) / 12)
        """How much luck there is in a roll, in the unit of a figure."""
        self.step = 5 if throw.sides == 100 else 1
        own = dice_words(throw._replace(bonus=0))
        self.dice_needed = DAMAGE_DICE
        if throw.sides != 6 or throw.number > 4:
            self.dice_needed = f"{'a ' if throw.number == 1 else ''}{own}, {DAMAGE_DICE}"

    def _totals(self, attempt: Attempt, figure: int, dice: Dice) -> list[int]:
        throw = self.throw
        if not attempt.edge:
            return [sum(dice.test(RollRequest(attempt.actor, attempt.kind, throw, 0, figure))) + throw.bonus]
        twice = Throw(2 * throw.number, throw.sides)
        faces = dice.test(RollRequest(attempt.actor, attempt.kind, twice, attempt.edge, figure))
        return [sum(faces[: throw.number]) + throw.bonus, sum(faces[throw.number :]) + throw.bonus]

    def amount(self, modifier: int) -> str:
        return signed(modifier)

    def _shown(self, roll: Roll) -> str:
        return f"{roll.faces[0]} (and not {roll.faces[1]})" if len(roll.faces) > 1 else str(roll.faces[0])


class Total(_Summed):
    """Dice plus a figure, and the higher wins."""

    ties_to_players = True

    def __init__(self, throw: Throw, typical: int) -> None:
        super().__init__(throw)
        reach = round(4 * self.spread) + 2
        self.ratings = range(max(-20, typical - reach), min(200, typical + reach) + 1)
        self.least = typical - 2 * reach
        self.most = typical + 2 * reach
        totals = chances(throw)
        needed = min(totals, key=lambda total: abs(self._at_least(total) - USUAL_PASS))
        self.difficulty = needed + typical
        self.pass_rule = f"Reaching {self.difficulty} is a pass, which"
        self.contest_rule = (
            f"Both drivers roll {dice_words(throw)} and add their figure. "
            "The higher total wins, and the players win a tie."
        )

    def _at_least(self, needed: int) -> float:
        return sum(chance for total, chance in chances(self.throw).items() if total >= needed)

    def roll(self, attempt: Attempt, dice: Dice) -> Roll:
        figure = attempt.figure + attempt.modifier
        totals = sorted(self._totals(attempt, figure, dice), reverse=attempt.edge > 0)
        return Roll(tuple(totals), totals[0] + figure, totals[0] + figure >= self.difficulty, False)

    def pass_chance(self, rating: int) -> float:
        return self._at_least(self.difficulty - rating)

    def printed(self, figure: int) -> tuple[str, str]:
        return _with_sign(figure), dice_words(self.throw)

    def rated(self, figure: int) -> str:
        return f"{dice_words(self.throw)}{_with_sign(figure)}"

    asking = rated

    def result(self, roll: Roll) -> str:
        return f"{self._shown(roll)}, for {roll.score}".replace("-", "−")


def _with_sign(figure: int) -> str:
    return f"{figure:+}".replace("-", "−")


class Under(_Summed):
    """Dice at or under a figure. On a d100 the higher pass wins, which spares the table a subtraction.

    Smaller dice would tie too often that way, so with them the better margin wins.
    """

    pass_rule = "A pass"
    ties_to_players = True

    def __init__(self, throw: Throw) -> None:
        super().__init__(throw)
        totals = list(chances(throw))
        self._lowest = totals[0]
        self.least = max(totals[0], self.step)
        self.most = totals[-1]
        self.most = max(total for total in totals if total == totals[0] or self.pass_chance(total) <= SUREST + 0.01)
        self.ratings = range(max(1, totals[0]), totals[-1] + 1)
        self.by_margin = throw.sides != 100
        self.contest_rule = (
            f"Both drivers roll {dice_words(throw)}, and pass at or under their figure. The higher pass wins, or if "
            "both fail the lower roll. The players win a tie."
        )
        if self.by_margin:
            self.contest_rule = (
                f"Both drivers roll {dice_words(throw)}. Whoever is further under their figure, or less over it, wins, "
                "and the players win a tie."
            )

    def roll(self, attempt: Attempt, dice: Dice) -> Roll:
        figure = max(self._lowest, min(self.most, attempt.figure + attempt.modifier))

        def score(total: int) -> int:
            if self.by_margin:
                return figure - total
            return total - self._lowest + 1 if total <= figure else -total

        totals = sorted(self._totals(attempt, figure, dice), key=score, reverse=attempt.edge > 0)
        return Roll(tuple(totals), score(totals[0]), totals[0] <= figure, False)

    def pass_chance(self, rating: int) -> float:
        figure = max(self._lowest, min(self.most, rating))
        return sum(chance for total, chance in chances(self.throw).items() if total <= figure)

    def printed(self, figure: int) -> tuple[str, str]:
        return str(figure), "or less"

    def rated(self, figure: int) -> str:
        return f"{figure}%" if self.throw == Throw(1, 100) else f"{figure} or under"

    def asking(self, figure: int) -> str:
        return f"{figure} or under"

    def result(self, roll: Roll) -> str:
        outcome = "a pass" if roll.passed else "a fail"
        return f"{self._shown(roll)}, {outcome}" + (f" by {abs(roll.score)}" if self.by_margin else "")


class Counted(PoolWords):
    """A pool of dice. More successes win, and then fewer 1s, since pools tie too often for a chase."""

    least = 2
    most = MOST_POOL
    ratings = range(1, MOST_POOL + 1)
    mishap_name = ""
    mishap_rule = ""

    def __init__(self, sides: int, success: int, typical: int) -> None:
        self._sides = sides
        self._success = success
        self._chance = (sides - success + 1) / sides
        self.spread = sqrt(typical * (1 - self._chance) / self._chance)
        self._edge = max(1, round(0.7 * self.spread))
        self.difficulty = min(range(1, typical + 1), key=lambda count: abs(self._reach(count, typical) - USUAL_PASS))
        handful = counted(typical + 2 * self._edge, f"d{sides}", f"d{sides}")
        self.dice_needed = handful if sides == 6 else f"{handful}, {DAMAGE_DICE}"
        self.pass_rule = f"Getting {counted(self.difficulty, 'success', 'successes')} is a pass, which"
        succeeds = f"{success}+" if success < sides else f"a {success}"
        self.contest_rule = (
            f"Both drivers roll the card’s d{sides}s, and {succeeds} succeeds. "
            "More successes wins, or on a tie fewer 1s."
        )
        self.edge_rule = (
            f"Roll {self._edge} more, or with Disadvantage {self._edge} fewer. They cancel, and never stack."
        )

    def _reach(self, successes: int, number: int) -> float:
        hit = self._chance
        return sum(comb(number, k) * hit**k * (1 - hit) ** (number - k) for k in range(successes, number + 1))

    def roll(self, attempt: Attempt, dice: Dice) -> Roll:
        number = max(1, attempt.figure + attempt.modifier + self._edge * attempt.edge)
        faces = dice.test(RollRequest(attempt.actor, attempt.kind, Throw(number, self._sides)))
        successes = self._successes(faces)
        return Roll(tuple(faces), 1000 * (successes + 1) - faces.count(1), successes >= self.difficulty, False)

    def _successes(self, faces: list[int] | tuple[int, ...]) -> int:
        return len([face for face in faces if face >= self._success])

    def pass_chance(self, rating: int) -> float:
        return self._reach(self.difficulty, max(1, rating))

    def result(self, roll: Roll) -> str:
        faces = " ".join(map(str, sorted(roll.faces, reverse=True)))
        return f"{faces}, {counted(self._successes(roll.faces), 'success', 'successes')}"
