"""The commands that print or export something other than a kit: `box`, `export` and `calibrate`."""

from typing import Annotated, Literal

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import progress_bar, say, warn


def box(
    system: Annotated[
        str | None, typer.Option(metavar="GAME|any", help="The rule set, or any for words that suit every game.")
    ] = None,
    district: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Draw on this district. [default: all of the game's]")
    ] = None,
    seed: shared.Seed = None,
    png: Annotated[bool, typer.Option("--png", help="Also write each card with a print shop's 1/8 inch.")] = False,
    paper: shared.Paper = None,
    backs: Annotated[shared.Backs | None, shared.choice("How to print card backs. [default: duplex]")] = None,
    flip: shared.Flip = None,
    offset: shared.Offset = None,
    ink: shared.Ink = None,
    card_size: shared.CardSize = None,
    theme: shared.Theme = None,
    content: shared.Content = None,
    out: shared.Out = None,
) -> None:
    """Print 54 cards, a board and tables, to deal chases with no computer."""
    from kitgen.jobs.box import ANY, STAND_IN, USUAL_SEED, ChaseBox, with_backs
    from kitgen.jobs.output import write_files
    from kitgen.rules.names import fold

    printing = {"paper": paper, "backs": backs, "flip": flip, "ink": ink, "card_size": card_size}
    campaign = shared.campaign(content, theme=theme, offset=shared.offset(offset), **printing)
    system = ANY if fold(system or "") == ANY else campaign.system(system).key
    library = campaign.library([STAND_IN if system == ANY else system], for_print=True)
    setup = campaign.setup if backs else with_backs(campaign.setup)
    made = ChaseBox(library, setup, system, district or (), USUAL_SEED if seed is None else seed)
    written = write_files(made.files(png), out or shared.DIST / f"box-{system}")
    say(f"{made.pieces.game}: {made.footer.left}", f"The GM's tactics: {made.pieces.tactics()}", str(made.odds))
    say(f"Wrote {written.files[0]}" + (f", and {len(written.files) - 1} pictures beside it" if png else ""))
    sides = f", on both sides, flipping on the {setup.flip} edge" if setup.backs == "duplex" else ""
    say(f"Print it at 100%{sides}.")
    warn(*library.warnings, *made.notes, *written.notes)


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
