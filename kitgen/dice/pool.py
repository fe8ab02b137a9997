"""A pool of d10. More successes win, and too few with a 1 among them is a botch."""

from functools import cache

from kitgen.dice.mechanic import Attempt, Roll
from kitgen.engine.dice import POOL_SIDES, Dice
from kitgen.pieces.words import GLUE, counted, signed

EDGE_DICE = 2


class PoolWords:
    """What every pool of dice says of its figures."""

    step = 1
    skill_word = "pool"
    ties_to_players = False
    figure_warning = ""

    def printed(self, figure: int) -> tuple[str, str]:
        return str(figure), "dice"

    def amount(self, modifier: int) -> str:
        return f"{signed(modifier)}{GLUE}{'die' if abs(modifier) == 1 else 'dice'}"

    def rated(self, figure: int) -> str:
        return counted(max(1, figure), "die", "dice")

    asking = rated


class Pool(PoolWords):
    least = 3
    most = 30
    ratings = range(1, 21)
    dice_needed = "twenty d10"
    mishap_name = "a botch"
    mishap_rule = "A driver who rolls a 1, and fewer successes than the card’s Danger,"
    edge_rule = f"Roll {EDGE_DICE} more dice. Disadvantage is {EDGE_DICE} fewer."

    def __init__(self, success: int, double: int, difficulty: int) -> None:
        """`difficulty` is the successes that a roll needs with nobody against it."""
        self._worth = tuple((face >= success) + (face >= double) for face in range(POOL_SIDES + 1))
        self.face_worths = self._worth
        self._difficulty = difficulty
        self.pass_rule = f"Getting {counted(difficulty, 'success', 'successes')} is a pass, which"
        self.contest_rule = (
            f"Both drivers roll the card’s dice ({success}+ succeeds, {double} counts twice). "
            "More successes wins, and a tie is no win."
        )

    def roll(self, attempt: Attempt, dice: Dice) -> Roll:
        number = max(1, attempt.figure + attempt.modifier + EDGE_DICE * attempt.edge)
        faces = dice.pool(attempt.actor, attempt.kind, number)
        successes = sum(map(self._worth.__getitem__, faces)) + attempt.free
        if successes < attempt.danger and 1 in faces:
            return Roll(tuple(faces), 0, False, True)
        # No successes still beat a botch.
        return Roll(tuple(faces), successes + 1, successes >= self._difficulty, False)

    def pass_chance(self, rating: int) -> float:
        return _at_least(self._difficulty, rating, self._worth[1:])

    def result(self, roll: Roll) -> str:
        faces = " ".join(map(str, sorted(roll.faces, reverse=True)))
        if roll.mishap:
            return f"{faces}, a botch"
        return f"{faces}, {counted(roll.score - 1, 'success', 'successes')}"


@cache
def _at_least(successes: int, number: int, worths: tuple[int, ...]) -> float:
    """Icepool would do this, but takes longer to import than a kit takes to playtest."""
    if successes <= 0:
        return 1
    if number == 0:
        return 0
    return sum(_at_least(successes - worth, number - 1, worths) for worth in worths) / len(worths)
