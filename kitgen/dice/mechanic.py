"""What the quick chase needs of a game's dice."""

from typing import Protocol

from msgspec import Struct

from kitgen.engine.decisions import Dice
from kitgen.rules.cast import Actor


class Attempt(Struct, frozen=True):
    """A roll that is about to be made."""

    actor: Actor
    kind: str
    figure: int
    """As it is printed."""
    modifier: int = 0
    edge: int = 0
    """1 is Advantage, and −1 Disadvantage."""
    danger: int = 0
    free: int = 0
    """Successes that are bought, and not rolled."""


class Roll(Struct, frozen=True):
    faces: tuple[int, ...]
    score: int
    """The higher wins a contest. A roll that cannot win scores 0."""
    passed: bool
    """Whether it is good enough with nobody rolling against it."""
    mishap: bool


class Mechanic(Protocol):
    """One kind of test. Its sentences are the ones that the board prints."""

    least: int
    most: int
    """The range of a printed figure."""
    step: int
    """The finest change to a figure that is worth printing."""
    ratings: range
    """What somebody may be rated."""
    dice_needed: str
    contest_rule: str
    pass_rule: str
    """What a helper must roll, such as ``A pass``."""
    mishap_name: str
    mishap_rule: str
    """Both are empty if no roll is worse than a fail."""
    edge_rule: str
    skill_word: str
    ties_to_players: bool
    """If not, a tie is no win."""
    figure_warning: str
    """What a change to a figure leaves alone, such as ``, not Sp``."""

    def roll(self, attempt: Attempt, dice: Dice) -> Roll: ...

    def pass_chance(self, rating: int) -> float: ...

    def printed(self, figure: int) -> tuple[str, str]:
        """A figure as a card has it, and the small print under it."""

    def asking(self, figure: int) -> str:
        """What somebody who rolls their own dice is told."""

    def amount(self, modifier: int) -> str:
        """With its sign and its unit."""

    def rated(self, figure: int) -> str:
        """With its unit."""

    def result(self, roll: Roll) -> str:
        """How the dice fell, and what that is worth."""
