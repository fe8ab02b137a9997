"""Setting the booklet or the reference sheet with WeasyPrint. It runs in a worker, since it changes the environment."""

import gc
import os
import sys
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING, Any

from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import Rulebook
from kitgen.systems import get_system
from kitgen.typeset.setup import PrintSetup

if TYPE_CHECKING:
    from kitgen.pieces.faces import Document
    from kitgen.typeset.markup import Page

REFERENCE = "reference"
BOOKLET = "booklet"
FOLDED = "booklet-folded"
TYPE_SCALES = (1, 0.94, 0.87)

PANGO_ADVICE = {
    "linux": "install it (on Debian or Ubuntu, apt install libpango-1.0-0 libpangoft2-1.0-0)",
    "darwin": "run brew install pango, and for a Python that is not Homebrew's, "
    "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "win32": "run pacman -S mingw-w64-x86_64-pango in MSYS2, and if that is not in C:\\msys64, "
    "set WEASYPRINT_DLL_DIRECTORIES to its mingw64\\bin folder",
}


class NoPangoError(KitgenError):
    """WeasyPrint cannot start. The rest of a kit does without it."""


def set_document(book: Rulebook[Any, Any], name: str, setup: PrintSetup) -> dict[str, bytes]:
    """Returns its PDFs by name. The booklet is laid out once, and the folded one is the same pages imposed."""
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # Or the font subsetter stamps the time into each font.
    gc.set_threshold(500_000, 10, 10)  # Collecting as often as usual would take a quarter of the time.
    _load_weasyprint()
    system = get_system(book.system)
    if name == REFERENCE:
        return {REFERENCE: _set_reference(system.reference(book), setup)}
    return _set_booklets(system.booklet(book), system.title, setup)


def _set_reference(document: "Document", setup: PrintSetup) -> bytes:
    """In the largest type at which no side runs over, as house rules and users' fonts can make it do."""
    from pypdf import PdfReader

    from kitgen.typeset.markup import to_html

    for scale in TYPE_SCALES:
        page = to_html(document, setup, type_scale=scale)
        pdf = _set(REFERENCE, page, setup)
        if len(PdfReader(BytesIO(pdf)).pages) <= page.html.count('<div class="side"'):
            break
    return pdf


def _set_booklets(document: "Document", game: str, setup: PrintSetup) -> dict[str, bytes]:
    from kitgen.typeset.binding import impose
    from kitgen.typeset.log_page import log_page
    from kitgen.typeset.markup import to_html

    pdf = _set(BOOKLET, to_html(document, setup, half=True), setup)
    return {BOOKLET: pdf, FOLDED: impose(pdf, setup, filler=log_page(game, setup))}


def _set(name: str, page: "Page", setup: PrintSetup) -> bytes:
    from kitgen.typeset.press import set_page

    try:
        return set_page(page, setup)
    except Exception as error:  # A user's font can fail in many ways.
        raise KitgenError(f"{name}.pdf could not be set: {type(error).__name__}: {error}") from error


def _load_weasyprint() -> None:
    try:
        import_module("weasyprint")
    except (OSError, ImportError) as error:
        cause = str(error).partition("\n")[0]
        advice = PANGO_ADVICE.get(sys.platform, PANGO_ADVICE["linux"])
        raise NoPangoError(
            f"Pango could not be loaded ({cause}), so the reference sheet and the booklet were left out; "
            f"{advice}, then build again"
        ) from None
