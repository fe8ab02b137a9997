"""The commands for running a chase and following it up: `play`, `next` and `studio`."""

import gc
import os
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import say, shell_line, warn
from kitgen.rules.errors import UsageError

if TYPE_CHECKING:
    from kitgen.rules.values import SideName

Auto = Literal["pursuers", "quarry", "both", "none"]
AUTO_SIDES: dict[str, tuple["SideName", ...]] = {
    "pursuers": ("pursuer",),
    "quarry": ("quarry",),
    "both": ("pursuer", "quarry"),
    "none": (),
}


def play(
    kit_file: shared.KitFile,
    seed: shared.Seed = None,
    own_dice: Annotated[bool, typer.Option("--own-dice", help="Ask for each test's dice instead of rolling.")] = False,
    auto: Annotated[Auto | None, shared.choice("Who is left to the simulated drivers. [default: none]")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the chase there after every answer.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Carry on a saved chase, saving to it.")] = None,
) -> None:
    """Walk through a whole chase in the terminal."""
    from kitgen.cli.play.terminal import Terminal
    from kitgen.generate.seeds import fresh_seed
    from kitgen.jobs.output import mark_in_play
    from kitgen.jobs.play import SaveFile, clear_way_for_save, kit_of_saved_chase, resume_session, start_session
    from kitgen.library.kit_file.storage import load_kit

    # The file is noted before it is read, so that a step which is saved in between is not lost.
    save_file = SaveFile(resume) if resume else None
    kit = kit_of_saved_chase(kit_file, resume) if resume else load_kit(kit_file)
    session = resume_session(kit, resume) if resume else start_session(kit, seed or fresh_seed())
    if seed and seed != session.seed:
        raise UsageError(f"the saved chase has its own dice, from the seed '{session.seed}'; leave out --seed")
    session = session.played_by(
        auto=session.control.auto if auto is None else AUTO_SIDES[auto],
        own_dice=own_dice or session.control.own_dice,
    )
    carries_on = resume is not None and save is not None and save.exists() and save.samefile(resume)
    if save and not carries_on:
        if moved := clear_way_for_save(save):
            warn(f"{save} held an earlier chase, which is now {moved}")
        save_file = SaveFile(save)
    if save_file:
        mark_in_play(kit_file / "kit.json" if kit_file.is_dir() else kit_file)
    Terminal(kit, session, save_file).run()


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


def studio(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="The campaign folder. [default: this one]")] = Path(),
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Listen there. [default: 8642, or the next free]")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Print the address, and open nothing.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Let phones on your network see the players' view.")] = False,
) -> None:
    """Build a kit and run the chase in a browser."""
    from kitgen.studio import server
    from kitgen.studio.folder import PRIVATE

    if not folder.is_dir():
        raise UsageError(f"there is no folder {folder}; check the path, or start one with: kitgen new {folder}")
    os.environ.setdefault("KITGEN_CACHE", str(folder.resolve() / PRIVATE / "cache"))
    share_on = server.network_addresses() if share else ()
    gc.set_threshold(50_000, 10, 10)  # It runs all evening, so it cannot put off collecting as a build does.
    with suppress(KeyboardInterrupt), server.studio(folder, port, share_on) as running:
        say(f"The studio for {running.workshop.folder.root} is at {running.address}")
        say(*(f"Players can watch at {link}" for link in running.workshop.shared_links), "Press Ctrl+C to stop it.")
        if not no_browser:
            Thread(target=webbrowser.open, args=(running.address,), daemon=True).start()
        while True:
            time.sleep(60)
