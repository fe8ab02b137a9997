"""The pieces that a build can be asked for."""

from collections.abc import Iterable, Sequence

from kitgen.rules.names import find
from kitgen.systems import SYSTEM_KEYS, get_system

COMMON_PIECES = ("briefing", "reference", "map", "tracker", "vehicles", "deck", "booklet")
REFERENCE, BOOKLET, FOLDED = "reference.pdf", "booklet.pdf", "booklet-folded.pdf"
DOCUMENTS = {"reference": (REFERENCE,), "booklet": (BOOKLET, FOLDED)}


def find_pieces(typed: Iterable[str], system_key: str) -> list[str]:
    """The pieces named, which may be another system's: printing says when a kit lacks one."""
    typed, own = list(typed), (*COMMON_PIECES, *get_system(system_key).extra_pieces)
    if all(name in own for name in typed):
        return typed
    known = (*COMMON_PIECES, *(piece for key in SYSTEM_KEYS for piece in get_system(key).extra_pieces))
    return [find(name, known, "piece") for name in typed]


def wanted_documents(pieces: Sequence[str]) -> list[str]:
    """The files among them that WeasyPrint sets."""
    return [name for piece, names in DOCUMENTS.items() if piece in pieces or not pieces for name in names]
