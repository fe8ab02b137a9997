"""What `kitgen build` says when it has finished."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitgen.cli.report import say, shell_line, warn
from kitgen.systems import system_of

if TYPE_CHECKING:
    from kitgen.jobs.output import Written
    from kitgen.rules.kit import AnyKit

LOPSIDED = 0.35


def report_kit(kit: "AnyKit", written: "Written", again: Sequence[str]) -> None:
    from kitgen.compose.map_notes import place_title
    from kitgen.pieces.words import counted, joined, percent

    if kit.title:
        say(kit.title)
    say(f"{place_title(kit)}, seed {kit.seed}")
    say(f"{joined(kit.pursuers)} against {kit.quarry}. Tonight: {kit.conditions.name}.")
    if result := kit.playtest:
        rounds = counted(result.median_rounds, system_of(kit).round_word)
        say(f"Caught in {percent(result.caught)} of {result.chases:,} simulated chases; the median lasts {rounds}.")
        if result.target is None and abs(result.caught - 0.5) > LOPSIDED:
            say("For a closer chase, add --target 50.")
        if result.shortfall:
            warn(result.shortfall)
    names = [path.name for path in written.files if path.parent == written.folder]
    say(f"Wrote {written.folder}: {', '.join(names)}")
    if "kit.pdf" in names:
        say(f"Print {written.folder / 'kit.pdf'} at 100%.")
    say(f"Make it again: kitgen build {shell_line(again)}")
    warn(*written.notes)


def report_batch(batch: Sequence["Written"], again: Sequence[str]) -> None:
    for written in batch:
        say(f"Wrote {written.folder}")
    say(f"Make them again: kitgen build {shell_line(again)}")
    notes = [note for written in batch for note in written.notes]
    warn(*dict.fromkeys(notes))
