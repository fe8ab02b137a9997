"""`kitgen export` and `kitgen calibrate`."""

from enum import StrEnum
from typing import Annotated

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import word
from kitgen.cli.report import progress_bar, say, warn

Target = StrEnum("Target", ["foundry-module", "foundry", "tts", "png"])


def export(
    target: Annotated[
        Target,
        typer.Argument(
            case_sensitive=False, help="A Foundry VTT module, loose Foundry files, Tabletop Simulator or pictures."
        ),
    ],
    kit_file: shared.KitFile,
    out: shared.Out = None,
    bleed: Annotated[bool, typer.Option("--bleed", help="Add a print shop's 1/8 inch to each PNG card.")] = False,
    theme: shared.Theme = None,
) -> None:
    """Export a kit for a virtual tabletop or a print shop."""
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.export import write_export
    from kitgen.library.kit_file.storage import load_kit

    kit = load_kit(kit_file)
    setup = Campaign(shared.HERE, theme=theme, ink="full").setup
    folder = out or (kit_file if kit_file.is_dir() else kit_file.parent) / target.value
    with progress_bar("Exporting") as progress:
        written = write_export(kit, target.value, folder, setup, bleed, progress)
    say(f"Wrote {len(written.files)} files to {folder}")
    if (note := folder / "README.txt") in written.files:
        say("", note.read_text(encoding="utf-8").strip())
    warn(*written.notes)


def calibrate(
    paper: shared.PaperOption = None,
    flip: shared.FlipOption = None,
    offset: shared.Offset = None,
    out: shared.Out = None,
) -> None:
    """Make a test sheet that lines up a printer's two sides."""
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.output import write_files
    from kitgen.typeset.pages.calibration import calibration_pdf

    setup = Campaign(shared.HERE, paper=word(paper), flip=word(flip), offset=shared.offset(offset)).setup
    written = write_files([("calibration.pdf", calibration_pdf(setup))], out or shared.DIST)
    say(f"Wrote {written.files[0]}")
    say(f"Print it on both sides at 100%, flipping on the {setup.flip} edge, and follow its steps.")
    warn(*written.notes)
