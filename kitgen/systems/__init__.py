"""The rule sets. Each is a folder whose `system` module has a `SYSTEM`, imported only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kitgen.rules.kit import Rulebook
    from kitgen.systems.protocol import AnySystem

SYSTEM_KEYS = ("sla", "exalted")
DEFAULT_SYSTEM = SYSTEM_KEYS[0]
PRESENT_DAY = "modern"
"""The world that has no game of its own. Its files also hold what every game written as data starts from."""
PERCENTILE_SYSTEM = "sla"
POOL_SYSTEM = "exalted"
"""The systems that rate people in percentages, and in pools of dice."""


def get_system(key: str) -> "AnySystem":
    system: AnySystem = import_module(f"{__name__}.{key}.system").SYSTEM
    return system


def system_of(book: "Rulebook[Any, Any]") -> "AnySystem":
    return system_with(book.system, book.rules)


def system_with(key: str, rules: Any) -> "AnySystem":
    """A game that is written as data is known by its tables, which a kit carries with it."""
    if key in SYSTEM_KEYS:
        return get_system(key)
    from kitgen.games.system import PlainSystem

    return PlainSystem(rules.game)
