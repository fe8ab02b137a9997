"""`kitgen next`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import say, shell_line
from kitgen.rules.errors import UsageError

Ending = Literal["caught", "escaped", "wrecked", "crashed"]
Figures = list[int] | None


def next_(
    kit_file: shared.KitFile,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The chase file to write. It must be a new one.")],
    played: Annotated[Path | None, typer.Option(metavar="SAVE", help="The saved chase.")] = None,
    ending: Annotated[
        Ending | None, shared.choice("How it ended. Wrecked is the opponent's wreck, and crashed the players'.")
    ] = None,
    boxes: Annotated[
        Figures, typer.Option(min=0, metavar="N", help="Quick: the players' boxes crossed off, armour included.")
    ] = None,
    hull: Annotated[Figures, typer.Option(min=0, metavar="N", help="The Hull that their vehicle has left.")] = None,
    wounds: Annotated[Figures, typer.Option(min=0, metavar="N", help="Exalted: their vehicle's wounds.")] = None,
    hp: Annotated[list[str] | None, typer.Option(metavar="NAME=N", help="What one of the squad has left.")] = None,
    same_map: Annotated[bool, typer.Option("--same-map", help="Find a new run through the same streets.")] = False,
    content: shared.Content = None,
) -> None:
    """Write the next chase file, with what this chase left."""
    from kitgen.jobs.play import aftermath_of_play, kit_of_saved_chase, resume_session
    from kitgen.jobs.sequel import next_chase, with_typed_figures, write_sequel
    from kitgen.library.kit_file.storage import load_kit

    if not (played or ending):
        raise UsageError("say how the chase went; give --played with its saved file, or --ending for one on paper")
    kit = kit_of_saved_chase(kit_file, played) if played else load_kit(kit_file)
    saved = aftermath_of_play(kit, resume_session(kit, played)) if played else None
    damage = {"boxes": boxes or [], "hull": hull or [], "wounds": wounds or []}
    result = with_typed_figures(kit, saved, ending, damage, hp or ())
    sequel = next_chase(kit, shared.campaign(content, out).library(), result, same_map)
    write_sequel(sequel, out)
    if not (played or boxes or hull or wounds):
        say("No new damage was given. If the players took some, delete the file and add --boxes, --hull or --wounds.")
    flags = [word for path in content or () for word in ("--content", str(path))]
    say(f"Wrote {out}", *sequel.notes, f"Build it with: {shell_line(['kitgen', 'build', '--chase', str(out), *flags])}")
