"""A kit's files to a folder."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from kitgen.jobs.bundle import Bundle, bundle_finished
from kitgen.jobs.order import Order, find_pieces
from kitgen.jobs.output import Written, write_files
from kitgen.jobs.ownership import Ownership
from kitgen.library.readers.files import KIT_FILE
from kitgen.library.settings.theme import load_theme
from kitgen.pieces.words import joined
from kitgen.playtest.replay import with_odds
from kitgen.rules.kit import AnyKit
from kitgen.typeset.setup import PrintSetup


def write_kit(
    kit: AnyKit,
    out: str | Path | None = None,
    setup: PrintSetup | None = None,
    pieces: Iterable[str] = (),
    poster: bool = False,
    *,
    parent: str | Path = "dist",
) -> Written:
    """Writes the pieces named, or all of them and kit.pdf, into `out` or a folder of the kit's own under `parent`."""
    kit = with_odds(kit)
    order = Order(setup or PrintSetup(load_theme()), find_pieces(pieces, kit.system), poster)
    return write_bundle(bundle_finished(kit, order), None if out is None else Path(out), Path(parent))


def write_bundle(printed: Bundle, out: Path | None, parent: Path) -> Written:
    folder = out or _own_folder(printed, parent)
    notes = list(printed.notes)
    if _holds_another_kit(folder, printed):
        ownership = Ownership(folder)
        others = sorted(path.name for path in folder.glob("*.pdf") if path.name not in printed.files)
        if left_over := [name for name in others if ownership.is_ours(name)]:
            notes.append(f"{folder} still has {joined(left_over)} from before, which may not match this kit")
    written = write_files(printed.files.items(), folder)
    return written._replace(notes=[*written.notes, *notes])


def _own_folder(printed: Bundle, parent: Path) -> Path:
    folders = (parent / (printed.name if number == 1 else f"{printed.name}-{number}") for number in count(1))
    return next(folder for folder in folders if not _holds_another_kit(folder, printed))


def _holds_another_kit(folder: Path, printed: Bundle) -> bool:
    try:
        return (folder / KIT_FILE).read_bytes() != printed.files[KIT_FILE]
    except OSError:
        return False
