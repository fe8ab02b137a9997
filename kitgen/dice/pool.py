"""Pools of d10: successes, botches, damage and exact odds, and the contest that more successes win."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from kitgen.dice.mechanic import Attempt, Roll
from kitgen.engine.decisions import POOL_SIDES, Dice
from kitgen.pieces.words import GLUE, counted, signed

FACES = 10


class PoolRules(Hashable, Protocol):
    @property
    def success(self) -> int: ...

    @property
    def double(self) -> int: ...

    @property
    def least_damage(self) -> int: ...


class Scoring:
    """Reads dice by the tables."""

    def __init__(self, rules: PoolRules) -> None:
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


class PoolOdds(NamedTuple):
    botch: float
    successes: Mapping[int, float]
    """The chance of each count without a botch."""

    def at_least(self, count: int) -> float:
        return sum(chance for successes, chance in self.successes.items() if successes >= count)


class Opposed(NamedTuple):
    win: float
    tie: float
    lose: float

    @property
    def share(self) -> float:
        """The chance of being the winner, if there is one."""
        return self.win / (self.win + self.lose)


@lru_cache(maxsize=1024)
def pool_odds(pool: int, danger: int, rules: PoolRules) -> PoolOdds:
    """The odds of a pool as given: it is not raised to the smallest pool."""
    ways = _ways(pool, rules, lowest=1)
    clean = _ways(pool, rules, lowest=2)
    safe = {count: clean.get(count, 0) if count < danger else number for count, number in ways.items()}
    total = FACES**pool
    return PoolOdds((total - sum(safe.values())) / total, {count: number / total for count, number in safe.items()})


@lru_cache(maxsize=256)
def _ways(pool: int, rules: PoolRules, lowest: int) -> dict[int, int]:
    """How many rolls with no face below `lowest` give each count of successes."""
    from icepool import Die  # type: ignore[import-untyped, unused-ignore]

    return dict((pool @ Die(Scoring(rules).worth[lowest:])).items())


def _wins(own: PoolOdds, other: PoolOdds) -> float:
    """The chance of winning an opposed check, by more successes or by the other's botch alone."""
    outrolled = sum(chance * own.at_least(count + 1) for count, chance in other.successes.items())
    return outrolled + other.botch * (1 - own.botch)


def opposed(own: PoolOdds, other: PoolOdds) -> Opposed:
    """Two botches are a tie."""
    win = _wins(own, other)
    lose = _wins(other, own)
    return Opposed(win, max(0, 1 - win - lose), lose)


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
