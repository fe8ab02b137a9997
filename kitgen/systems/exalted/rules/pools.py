"""Exalted's pools of d10: successes, botches and damage."""

from collections.abc import Sequence

from kitgen.engine.dice import Dice
from kitgen.systems.exalted.rules.tables import DiceRules

FACES = 10


class Scoring:
    """Reads dice by the tables."""

    def __init__(self, rules: DiceRules) -> None:
        self.rules = rules
        self.worth = tuple((face >= rules.success) + (face >= rules.double) for face in range(FACES + 1))
        self._worth_of = list(self.worth).__getitem__
        self._is_success = [face >= rules.success for face in range(FACES + 1)].__getitem__

    def count(self, faces: Sequence[int], heroic: bool = True) -> int:
        """A roll's successes. For extras, who are not heroic, no face counts twice."""
        return sum(map(self._worth_of if heroic else self._is_success, faces))

    def read(self, faces: Sequence[int], danger: int) -> tuple[int, bool]:
        """A roll's successes, and whether it is a botch."""
        successes = self.count(faces)
        return successes, successes < danger and 1 in faces

    def soaked(self, raw: int, soak: int) -> int:
        """The damage dice that are left to roll."""
        return max(raw - soak, min(raw, self.rules.least_damage))

    def damage(self, number: int, dice: Dice) -> tuple[list[int], int]:
        """The faces of some damage dice, and the health levels that they take."""
        faces = dice.roll(number, FACES)
        return faces, self.count(faces, heroic=False)
