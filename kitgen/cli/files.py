"""`kitgen export` and `kitgen calibrate`."""

from typing import Annotated, Literal

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import progress_bar, say, warn


def export(
    target: Annotated[
        Literal["foundry-module", "foundry", "tts", "png"],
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
    from kitgen.jobs.export import write_export
    from kitgen.library.kit_file.storage import load_kit

    kit = load_kit(kit_file)
    setup = shared.campaign(theme=theme, ink="full").setup
    folder = out or (kit_file if kit_file.is_dir() else kit_file.parent) / target
    with progress_bar("Exporting") as progress:
        written = write_export(kit, target, folder, setup, bleed, progress)
    say(f"Wrote {len(written.files)} files to {folder}")
    if (note := folder / "README.txt") in written.files:
        say("", note.read_text(encoding="utf-8").strip())
    warn(*written.notes)


def calibrate(
    paper: shared.Paper = None,
    flip: shared.Flip = None,
    offset: shared.Offset = None,
    out: shared.Out = None,
) -> None:
    """Make a test sheet that lines up a printer's two sides."""
    from kitgen.jobs.output import write_files
    from kitgen.typeset.pages.calibration import calibration_pdf

    setup = shared.campaign(paper=paper, flip=flip, offset=shared.offset(offset)).setup
    written = write_files([("calibration.pdf", calibration_pdf(setup))], out or shared.DIST)
    say(f"Wrote {written.files[0]}")
    say(f"Print it on both sides at 100%, flipping on the {setup.flip} edge, and follow its steps.")
    warn(*written.notes)
