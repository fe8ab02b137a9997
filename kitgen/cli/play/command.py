"""The options of `kitgen play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import warn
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
