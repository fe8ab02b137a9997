"""A kit to a virtual tabletop's files."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from kitgen.export.foundry import export_foundry
from kitgen.export.images import File, KitImages, export_png
from kitgen.export.tts import export_tts
from kitgen.jobs.generate import quietly
from kitgen.jobs.output import write_files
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
    exporters: dict[str, Callable[[KitImages], Iterator[File]]] = {
        "foundry": export_foundry,
        "tts": export_tts,
        "png": partial(export_png, bleed=bleed),
    }
    target = find(target, exporters, "export")
    if bleed and target != "png":
        raise UsageError("only the png export has a bleed; leave out --bleed")
    with closing(KitImages(kit, setup or PrintSetup(load_theme()), progress)) as images:
        return write_files(exporters[target](images), Path(out))
