"""Setting the booklet or the reference sheet with WeasyPrint. It runs in a worker, since it changes the environment."""

import gc
import os
import sys
from importlib import import_module
from typing import Any

from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import Rulebook
from kitgen.systems import get_system
from kitgen.typeset.setup import PrintSetup

REFERENCE = "reference"
BOOKLET = "booklet"
FOLDED = "booklet-folded"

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
    from kitgen.typeset.markup import to_html
    from kitgen.typeset.press import set_page

    os.environ["SOURCE_DATE_EPOCH"] = "0"  # Or the font subsetter stamps the time into each font.
    gc.set_threshold(500_000, 10, 10)  # Collecting as often as usual would take a quarter of the time.
    _load_weasyprint()
    system = get_system(book.system)
    document = system.reference(book) if name == REFERENCE else system.booklet(book)
    page = to_html(document, setup, half=name == BOOKLET)
    try:
        pdf = set_page(page, setup)
    except Exception as error:  # A user's font can fail in many ways.
        raise KitgenError(f"{name}.pdf could not be set: {type(error).__name__}: {error}") from error
    finally:
        gc.collect()  # WeasyPrint deletes its copies of the fonts when it is collected, and a worker just exits.
    if name == REFERENCE:
        return {REFERENCE: pdf}

    from kitgen.typeset.binding import impose
    from kitgen.typeset.log_page import log_page

    return {BOOKLET: pdf, FOLDED: impose(pdf, setup, filler=log_page(system.title, setup))}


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
