"""A d100 at or under a figure. A Special wins, and then the higher pass."""

from kitgen.dice.mechanic import Attempt, Roll
from kitgen.dice.tiers import divided
from kitgen.engine.decisions import Dice
from kitgen.pieces.words import signed

SPECIAL = 100
"""Added to a Special's score, which lifts it above every plain pass."""


class Percentile:
    least = 5
    step = 5
    ratings = range(1, 101)
    dice_needed = "a d100, a spare tens die, four d6"
    contest_rule = (
        "Both drivers roll d100, and pass at or under their figure. A Special (Sp or under) beats a plain pass, and "
        "otherwise the higher pass wins."
    )
    pass_rule = "A pass"
    mishap_name = ""
    mishap_rule = ""
    edge_rule = (
        "Roll two tens dice and keep the better result, or with Disadvantage the worse. They cancel, and never stack."
    )
    skill_word = "skill"
    ties_to_players = False
    figure_warning = ", not Sp"

    def __init__(self, special_divisor: int, highest_success: int) -> None:
        self.special_divisor = special_divisor
        self.most = highest_success

    def special(self, figure: int) -> int:
        """Returns the highest roll that is a Special, to the nearest whole number."""
        return max(1, divided(figure, self.special_divisor))

    def roll(self, attempt: Attempt, dice: Dice) -> Roll:
        """A modifier leaves the Special as it is printed, so that nobody divides at the table."""
        target = max(1, min(self.most, attempt.figure + attempt.modifier))
        rolled = dice.percentile(attempt.actor, attempt.kind, target, attempt.edge)
        special = self.special(attempt.figure)

        def score(result: int) -> int:
            if result > target:
                return 0
            return SPECIAL + result if result <= special else result

        faces = [rolled.kept]
        if rolled.set_aside is not None:
            # The higher pass wins, so the lower result is not always the better.
            faces = sorted((rolled.kept, rolled.set_aside), key=score, reverse=attempt.edge > 0)
        points = score(faces[0])
        return Roll(tuple(faces), points, points > 0, False)

    def pass_chance(self, rating: int) -> float:
        return min(self.most, rating) / 100

    def printed(self, figure: int) -> tuple[str, str]:
        return str(figure), f"Sp {self.special(figure)}"

    def asking(self, figure: int) -> str:
        return f"{figure} or under"

    def amount(self, modifier: int) -> str:
        return signed(modifier)

    def rated(self, figure: int) -> str:
        return f"{max(1, figure)}%"

    def result(self, roll: Roll) -> str:
        shown = f"{roll.faces[0]:02}"
        if len(roll.faces) > 1:
            shown += f" (and not {roll.faces[1]:02})"
        if roll.score > SPECIAL:
            return f"{shown}, a Special"
        return f"{shown}, a pass" if roll.passed else f"{shown}, a fail"
