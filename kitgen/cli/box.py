"""`kitgen box`."""

from typing import Annotated

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import say, warn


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
