"""Setting the booklet or the reference sheet with WeasyPrint. It runs in a worker, since it changes the environment."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING

from kitgen.rules.errors import KitgenError
from kitgen.typeset.setup import PrintSetup

if TYPE_CHECKING:
    from kitgen.typeset.documents.markup import Page

REFERENCE = "reference"
BOOKLET = "booklet"
FOLDED = "booklet-folded"

PANGO_ADVICE = {
    "linux": "install it (on Debian or Ubuntu, apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0)",
    "darwin": "run brew install pango, and for a Python that is not Homebrew's, "
    "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "win32": "run pacman -S mingw-w64-ucrt-x86_64-pango in MSYS2's UCRT64 shell, "
    "and set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder",
}


class NoPangoError(KitgenError):
    """WeasyPrint cannot start. The rest of a kit does without it."""


def set_reference(pages: Sequence["Page"], setup: PrintSetup) -> dict[str, bytes]:
    """The first of the pages at which no side runs over, as house rules and users' fonts can make it do."""
    from pypdf import PdfReader

    for page in pages:
        pdf = _set(REFERENCE, page, setup)
        if len(PdfReader(BytesIO(pdf)).pages) <= page.html.count('<div class="side"'):
            break
    return {REFERENCE: pdf}


def set_booklets(page: "Page", game: str, setup: PrintSetup) -> dict[str, bytes]:
    """The booklet is laid out once, and the folded one is the same pages imposed."""
    from kitgen.typeset.documents.binding import impose, log_page

    pdf = _set(BOOKLET, page, setup)
    return {BOOKLET: pdf, FOLDED: impose(pdf, setup, filler=log_page(game, setup))}


def _set(name: str, page: "Page", setup: PrintSetup) -> bytes:
    from kitgen.typeset.documents.press import set_page

    get_ready()
    try:
        return set_page(page, setup)
    except Exception as error:  # A user's font can fail in many ways.
        raise KitgenError(f"{name}.pdf could not be set: {type(error).__name__}: {error}") from error


def get_ready() -> None:
    """The slow start of any document, which a worker can make before it has one."""
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # Or the font subsetter stamps the time into each font.
    gc.set_threshold(500_000, 10, 10)  # Collecting as often as usual would take a quarter of the time.
    _load_weasyprint()


def _load_weasyprint() -> None:
    try:
        import_module("weasyprint")
    except (OSError, ImportError) as error:
        cause = str(error).partition("\n")[0].partition(".  Additionally")[0]
        advice = PANGO_ADVICE.get(sys.platform, PANGO_ADVICE["linux"])
        raise NoPangoError(
            f"Pango could not be loaded ({cause}), so the reference sheet and the booklet were left out. "
            f"You can play without them. To have them, {advice}, then build again"
        ) from None
