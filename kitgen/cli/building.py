"""Running the jobs of `kitgen build`, and reporting on them. It is slow to import, so --help does without it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.cli.report import progress_bar, say, shell_line, warn
from kitgen.compose.map_notes import place_title
from kitgen.jobs.bundle import Order, build, build_many, write_kit
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.generate import kit_notes
from kitgen.jobs.output import Written
from kitgen.jobs.render import find_pieces, full_only
from kitgen.jobs.request import Request, level_notes, make_rulebook
from kitgen.library.kit_file.storage import load_kit
from kitgen.pieces.words import counted, joined, percent
from kitgen.playtest.simulate import PLAYED_AGAIN, with_odds
from kitgen.rules.kit import AnyKit
from kitgen.systems import system_of

LOPSIDED = 0.35


def reprint(
    campaign: Campaign, kit_file: Path, pieces: Sequence[str], poster: bool, out: Path | None, again: Sequence[str]
) -> None:
    kit = load_kit(kit_file)
    if not kit.playtest:
        warn(PLAYED_AGAIN)
        kit = with_odds(kit)
    _report(kit, write_kit(kit, out, campaign.setup, pieces, poster), again)


def make(
    campaign: Campaign,
    request: Request,
    pieces: Sequence[str],
    poster: bool,
    count: int | None,
    out: Path | None,
    again: Sequence[str],
) -> Path | None:
    """Builds one kit, and returns its folder, or else a `count` of them. `again` is the words that would repeat it."""
    library = campaign.library([request.system], for_print=True)
    warn(*library.warnings, *request.chase.warnings)
    order = Order(campaign.setup, find_pieces(pieces, request.system), poster)
    request = replace(request, full_pieces=full_only(order.pieces))
    if count:
        with progress_bar("Building kits") as progress:
            batch = build_many(library, request, order, out, count, progress)
        say(*(f"Wrote {written.folder}" for written in batch), f"Make them again: kitgen build {shell_line(again)}")
        warn(*dict.fromkeys(note for written in batch for note in written.notes))
    else:
        with progress_bar("Tuning") as progress:
            kit, written = build(library, request, order, out, progress)
        _report(kit, written, again)
        warn(*kit_notes(library, request, kit))
        out = written.folder
    warn(*level_notes(request, make_rulebook(library, request)))
    return out


def _report(kit: AnyKit, written: Written, again: Sequence[str]) -> None:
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
