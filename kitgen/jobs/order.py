"""What a user asks to have printed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitgen.jobs.documents import DOCUMENTS
from kitgen.rules.names import find
from kitgen.rules.quick import LevelName
from kitgen.systems import SYSTEM_KEYS, get_system
from kitgen.typeset.setup import PrintSetup

WHOLE = "kit"
COMMON_PIECES = (WHOLE, "briefing", "board", "map", "tracker", "dashboards", "vehicles", "deck", "reference", "booklet")
"""Those of `render.py`, which is too slow to import for checking names."""


@dataclass(frozen=True)
class Order:
    setup: PrintSetup
    pieces: Sequence[str] = ()
    """As `find_pieces` gives them. With none, every piece and kit.pdf."""
    poster: bool = False

    def wants(self, piece: str) -> bool:
        return not self.pieces or piece in self.pieces

    def documents(self, level: LevelName) -> list[str]:
        """Returns the files that WeasyPrint must set. A full kit.pdf ends with the reference sheet."""
        bound = ["reference"] if level != "quick" and self.wants(WHOLE) else []
        return [name for name, piece in DOCUMENTS.items() if self.wants(piece) or piece in bound]


def find_pieces(typed: Iterable[str], system_key: str) -> list[str]:
    """The pieces named, which may be another system's: printing says when a kit lacks one."""
    names = list(typed)
    own = (*COMMON_PIECES, *(get_system(system_key).extra_pieces if system_key in SYSTEM_KEYS else ()))
    if all(name in own for name in names):  # Spares a build from importing the other system.
        return names
    extras = [piece for key in SYSTEM_KEYS for piece in get_system(key).extra_pieces]
    return [find(name, (*COMMON_PIECES, *extras), "piece") for name in names]


def full_only(pieces: Iterable[str]) -> list[str]:
    """Returns those of some pieces that a quick kit lacks."""
    return [piece for piece in pieces if piece == "dashboards" or piece not in COMMON_PIECES]
