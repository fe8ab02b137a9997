"""The rule sets. Each is a folder whose `system` module has a `SYSTEM`, imported only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kitgen.rules.kit import Rulebook
    from kitgen.systems.protocol import AnySystem

SYSTEM_KEYS = ("sla", "exalted")
DEFAULT_SYSTEM = SYSTEM_KEYS[0]


def get_system(key: str) -> "AnySystem":
    system: AnySystem = import_module(f"{__name__}.{key}.system").SYSTEM
    return system


def system_of(book: "Rulebook[Any, Any]") -> "AnySystem":
    return get_system(book.system)
