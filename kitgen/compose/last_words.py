"""How a chase ended, as a sentence."""

from collections.abc import Mapping

from kitgen.rules.chase import Ending
from kitgen.rules.values import SideName

ENDINGS: dict[Ending, str] = {
    "caught": "The {quarry} is caught.",
    "run_down": "The {quarry} is run down at the exit.",
    "quarry_wrecked": "The {quarry} can go no farther, and is caught.",
    "pursuer_wrecked": "The {pursuer} can go no farther, and the {quarry} is away.",
    "lost": "The {quarry} is gone.",
    "got_away": "The {quarry} reaches the exit, and gets away.",
}


def ending_words(ending: Ending, sides: Mapping[SideName, str]) -> str:
    """`sides` is what the game calls each side."""
    return ENDINGS[ending].format(pursuer=sides["pursuer"], quarry=sides["quarry"])
