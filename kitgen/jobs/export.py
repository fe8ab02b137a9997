"""A kit to a virtual tabletop's files."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.levels import pieces_of
from kitgen.export.foundry.packages import export_foundry, export_module
from kitgen.export.images import File, KitImages, PagePiece, export_png
from kitgen.export.tts import export_tts
from kitgen.jobs.documents import DOCUMENTS
from kitgen.jobs.generate import quietly
from kitgen.jobs.output import Written, write_files
from kitgen.jobs.render import WHOLE, parts_of
from kitgen.library.settings.theme import load_theme
from kitgen.playtest.simulate import with_odds
from kitgen.playtest.tuning import Progress
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import find
from kitgen.typeset.setup import PrintSetup

GM_PIECES = ("briefing",)


def export_kit(
    kit: AnyKit,
    target: str,
    out: str | Path,
    setup: PrintSetup | None = None,
    bleed: bool = False,
    progress: Progress = quietly,
) -> list[Path]:
    """Writes the kit for `target`: foundry-module, foundry, tts or png. `bleed` adds a print shop's margin to PNGs."""
    written = write_export(kit, target, Path(out), setup or PrintSetup(load_theme()), bleed, progress)
    for note in written.notes:
        warnings.warn(note, stacklevel=2)
    return written.files


def write_export(
    kit: AnyKit, target: str, folder: Path, setup: PrintSetup, bleed: bool, progress: Progress, portable: bool = False
) -> Written:
    """A `portable` export does not name its folder."""
    exporters: dict[str, Callable[[KitImages], Iterator[File]]] = {
        "foundry": export_foundry,
        "foundry-module": export_module,
        "tts": partial(export_tts, folder=None if portable else folder),
        "png": partial(export_png, bleed=bleed),
    }
    target = find(target, exporters, "export")
    if bleed and target != "png":
        raise UsageError("only the png export has a bleed; leave out --bleed")
    if target == "png":
        page_pieces = []
    else:
        kit = with_odds(kit)
        page_pieces = _page_pieces(kit)
    with closing(KitImages(kit, setup, page_pieces, progress)) as images:
        return write_files(exporters[target](images), folder)


def _page_pieces(kit: AnyKit) -> list[PagePiece]:
    """Every printed part but the cards, the maps and the rules, each of which an export has in a form of its own."""
    found = []
    for part in parts_of(kit):
        if part.cards or part.piece in (WHOLE, "map", *DOCUMENTS):
            continue
        piece = PagePiece(part.name, part.title, for_gm=part.piece in GM_PIECES, pdf=partial(part.render, kit))
        if part.piece == "tracker":
            piece = piece._replace(sheets=pieces_of(kit).tracker())
        elif part.piece == "dashboards":
            piece = piece._replace(sheets=FullPieces(kit).dashboards(), cut_apart=True)
        found.append(piece)
    return found
