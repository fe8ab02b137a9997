"""A kit to a virtual tabletop's files."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from kitgen.export.foundry import export_foundry
from kitgen.export.images import File, KitImages, export_png
from kitgen.export.tts import export_tts
from kitgen.jobs.generate import quietly
from kitgen.jobs.output import Written, write_files
from kitgen.library.settings.theme import load_theme
from kitgen.playtest.tuning import Progress
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import find
from kitgen.typeset.setup import PrintSetup


def export_kit(
    kit: AnyKit,
    target: str,
    out: str | Path,
    setup: PrintSetup | None = None,
    bleed: bool = False,
    progress: Progress = quietly,
) -> list[Path]:
    """Writes the kit for `target`: foundry, tts or png. `bleed` adds a print shop's margin to PNG cards."""
    written = write_export(kit, target, Path(out), setup or PrintSetup(load_theme()), bleed, progress)
    for note in written.notes:
        warnings.warn(note, stacklevel=2)
    return written.files


def write_export(kit: AnyKit, target: str, folder: Path, setup: PrintSetup, bleed: bool, progress: Progress) -> Written:
    exporters: dict[str, Callable[[KitImages], Iterator[File]]] = {
        "foundry": export_foundry,
        "tts": export_tts,
        "png": partial(export_png, bleed=bleed),
    }
    target = find(target, exporters, "export")
    if bleed and target != "png":
        raise UsageError("only the png export has a bleed; leave out --bleed")
    with closing(KitImages(kit, setup, progress)) as images:
        return write_files(exporters[target](images), folder)
