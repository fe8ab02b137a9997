"""A kit as one file to download: a PDF, or a ZIP of several files."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.export.images import zipped
from kitgen.jobs.box import ANY, ChaseBox, with_backs
from kitgen.jobs.bundle import WHOLE_KIT, Order, bundle_finished
from kitgen.jobs.export import write_export
from kitgen.jobs.render import POSTER, WHOLE, parts_of, render
from kitgen.library.kit_file.storage import kit_files
from kitgen.library.readers.files import KIT_FILE
from kitgen.playtest.tuning import Progress
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.studio.fields import Json
from kitgen.studio.folder import Folder, file_stem, numbered
from kitgen.typeset.setup import PrintSetup

EVERYTHING = "everything"
BOXES = {"box": "Chase box for this game", "box-png": "The same, with PNG cards", "box-any": "Chase box for any game"}
EXPORTS = {
    "foundry": "Foundry VTT files",
    "foundry-module": "Foundry VTT module",
    "tts": "Tabletop Simulator",
    "png": "PNG cards and maps",
}


class Download(NamedTuple):
    name: str
    data: bytes
    notes: Iterable[str] = ()


def listed_parts(kit: AnyKit, but: str) -> list[Json]:
    parts = [part for part in parts_of(kit) if part.name != but]
    return [{"name": part.name, "title": part.title or part.name.replace("-", ", ").capitalize()} for part in parts]


def offered(kit: AnyKit) -> dict[str, list[Json]]:
    """What can be downloaded, under its heading."""
    return {
        "The whole kit": [
            {"name": WHOLE_KIT, "title": "One PDF, ready to print"},
            {"name": EVERYTHING, "title": "Every file, as a ZIP"},
        ],
        "One piece": [*listed_parts(kit, but=WHOLE), {"name": POSTER.name, "title": "Poster map"}],
        "For a virtual tabletop": [{"name": name, "title": title} for name, title in EXPORTS.items()],
        "To deal chases with no computer": [{"name": name, "title": title} for name, title in BOXES.items()],
    }


def download(kit: AnyKit, what: str, setup: PrintSetup, bleed: bool, folder: Folder, progress: Progress) -> Download:
    stem = file_stem(kit.title)
    if what in BOXES:
        system = ANY if what == "box-any" else kit.system
        box = ChaseBox(folder.load().library, with_backs(setup), system)
        if what == "box-png":
            return Download(f"box-{system}.zip", zipped(box.files(png=True)), box.notes)
        return Download(f"box-{system}.pdf", box.pdf(), box.notes)
    if what in EXPORTS:
        out = _export_folder(kit, stem, folder) / what
        written = write_export(
            kit, what, out, replace(setup, ink="full"), bleed and what == "png", progress, portable=True
        )
        files = [(path.relative_to(out).as_posix(), path.read_bytes()) for path in written.files]
        return Download(f"{stem}-{what}.zip", zipped(files), [f"Its files are also in {out}.", *written.notes])
    if what not in (WHOLE_KIT, EVERYTHING):
        return Download(f"{stem}-{slug(what)}.pdf", render(kit, what, setup))
    whole = bundle_finished(kit, Order(setup, [WHOLE] if what == WHOLE_KIT else []))
    if what == WHOLE_KIT:
        return Download(f"{stem}.pdf", whole.files[WHOLE_KIT], whole.notes)
    return Download(f"{stem}.zip", zipped(whole.files.items()), whole.notes)


def _export_folder(kit: AnyKit, stem: str, folder: Folder) -> Path:
    """Returns the folder that has this very kit in it, or a new one."""
    files = kit_files(kit)
    with folder.writing:
        for home in numbered(folder.path(f"dist/{stem}")):
            if not os.path.lexists(home):
                folder.write_all(home, files)
            if (home / KIT_FILE).is_file() and (home / KIT_FILE).read_bytes() == files[KIT_FILE]:
                break
    return home
