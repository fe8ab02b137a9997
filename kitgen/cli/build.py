"""`kitgen build`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import DIST, HERE, word
from kitgen.cli.report import progress_bar, say, shell_line, warn
from kitgen.rules.errors import UsageError
from kitgen.systems import system_of

if TYPE_CHECKING:
    from kitgen.jobs.build import Job
    from kitgen.jobs.campaign import Campaign

MOST_KITS = 500
SHAPES_THE_KIT = (
    "system", "district", "seed", "pursuer", "quarry", "escort", "on_foot", "start", "cards", "content", "with_",
    "avoid", "target", "count", "chase", "level",
)  # fmt: skip
SHAPES_THE_PRINT = ("paper", "backs", "flip", "offset", "ink", "card_size", "theme", "poster")
HELP_GROUPS = {
    "What to print": ("pieces", "from_", "count"),
    "Tonight's chase": ("chase", "system", "district", "seed", "on_foot"),
    "Who is in it": ("pursuer", "quarry", "escort"),
    "Rules, cards and odds": ("level", "with_", "start", "target", "cards", "avoid"),
    "Paper and ink": SHAPES_THE_PRINT,
    "Files": ("content", "out", "watch"),
}


@dataclass(frozen=True)
class Flags:
    """The options of one build, by where they go."""

    content: Sequence[Path]
    settings: dict[str, Any]
    """Those that override kitgen.yaml, or None where it stands."""
    request: dict[str, Any]
    """The fields of the `Request` that were given. They override the chase file and kitgen.yaml."""
    chase: Path | None
    spare_seed: str
    """For a build that is given no seed."""
    pieces: Sequence[str]
    poster: bool

    def campaign(self) -> "Campaign":
        """Read afresh for each build, since --watch follows kitgen.yaml too."""
        from kitgen.jobs.campaign import Campaign

        return Campaign(HERE, self.content, **self.settings)


def build(
    context: typer.Context,
    pieces: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PIECE",
            help="kit, briefing, board, map, tracker, vehicles, deck, reference or booklet. The full level has no "
            "board, and adds dashboards, seats, manoeuvres, weapons and responses. With none, all of them.",
        ),
    ] = None,
    chase: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A chase file: tonight's people, route and story.")
    ] = None,
    system: shared.System = None,
    district: shared.District = None,
    seed: shared.Seed = None,
    level: Annotated[
        shared.Level | None,
        shared.choice("Three pages, the game's text as written, or that with every layer. [default: quick]"),
    ] = None,
    pursuer: Annotated[
        list[str] | None, typer.Option(metavar="VEHICLE", help="Who chases. Repeat for a convoy.")
    ] = None,
    quarry: Annotated[str | None, typer.Option(metavar="VEHICLE", help="Who runs.")] = None,
    escort: Annotated[list[str] | None, typer.Option(metavar="VEHICLE", help="A vehicle on the quarry's side.")] = None,
    on_foot: shared.OnFoot = False,
    start: Annotated[str | None, typer.Option(metavar="BAND|LEAD", help="Where the chase starts.")] = None,
    cards: Annotated[int | None, typer.Option(metavar="N", help="The size of the deck. [default: 18]")] = None,
    content: shared.Content = None,
    with_: shared.With = None,
    avoid: Annotated[list[Path] | None, typer.Option(metavar="KIT.json", help="Leave out that kit's cards.")] = None,
    target: Annotated[str | None, typer.Option(metavar="PERCENT", help="Tune the kit for this catch rate.")] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_KITS, help="Build so many different kits.")
    ] = None,
    paper: shared.PaperOption = None,
    backs: Annotated[shared.Backs | None, shared.choice("How to print card backs. [default: none]")] = None,
    flip: shared.FlipOption = None,
    offset: shared.Offset = None,
    ink: shared.InkOption = None,
    card_size: Annotated[shared.CardSize | None, shared.choice("Tarot has larger type. [default: poker]")] = None,
    theme: shared.Theme = None,
    poster: Annotated[bool, typer.Option("--poster", help="Also tile the players' map over four sheets.")] = False,
    from_: Annotated[Path | None, typer.Option("--from", metavar="KIT.json", help="Reprint that kit.")] = None,
    out: shared.Out = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again each time that content is saved.")] = False,
) -> None:
    """Make a chase kit, playtest it, and typeset it."""
    from kitgen.generate.seeds import fresh_seed

    kit_flags = _as_typed(context, SHAPES_THE_KIT)
    print_flags = _as_typed(context, SHAPES_THE_PRINT)
    if from_ and kit_flags:
        raise UsageError(f"--from reprints a kit as it was made; leave out {kit_flags[0]}")
    if watch and (count or from_):
        raise UsageError("--watch rebuilds one kit from its content; leave out --count and --from")
    request = {
        "system": system,
        "district": district,
        "seed": seed,
        "level": word(level),
        "pursuers": pursuer or None,
        "quarry": quarry,
        "escorts": escort or None,
        "on_foot": on_foot or None,
        "cards": cards,
        "options": with_ or None,
        "avoid": avoid or None,
        "start": start,
        "target": _percentage(target),
    }
    flags = Flags(
        content=content or (),
        settings={
            "theme": theme,
            "paper": word(paper),
            "backs": word(backs),
            "flip": word(flip),
            "offset": shared.offset(offset),
            "ink": word(ink),
            "card_size": word(card_size),
        },
        request={name: value for name, value in request.items() if value is not None},
        chase=chase,
        spare_seed=fresh_seed(),
        pieces=pieces or (),
        poster=poster,
    )
    source_flags = ["--from", str(from_)] if from_ else kit_flags
    again = [*flags.pieces, *source_flags, *print_flags]

    if from_:
        _reprint(from_, flags, out, again)
    elif count:
        _build_many(flags, count, out, again)
    elif watch:
        from kitgen.cli.watch import keep_building

        watched = [*flags.content, *(Path(path) for path in (theme, chase) if path)]
        keep_building(lambda folder: _build_one(flags, folder, again), out, watched)
    else:
        _build_one(flags, out, again)


def _reprint(kit_file: Path, flags: Flags, out: Path | None, again: Sequence[str]) -> None:
    from kitgen.jobs.bundle import write_kit
    from kitgen.library.kit_file.storage import load_kit
    from kitgen.playtest.simulate import PLAYED_AGAIN, with_odds

    kit = load_kit(kit_file)
    if not kit.playtest:
        warn(PLAYED_AGAIN)
        kit = with_odds(kit)
    written = write_kit(kit, out, flags.campaign().setup, flags.pieces, flags.poster, parent=DIST)
    report_kit(kit, written, again)


def _build_one(flags: Flags, out: Path | None, again: Sequence[str]) -> Path:
    """Returns the folder that it wrote."""
    from kitgen.jobs.build import build
    from kitgen.jobs.generate import kit_notes

    job = _job(flags, out)
    with progress_bar("Tuning") as progress:
        kit, written = build(job, progress)
    report_kit(kit, written, _with_seed(again, job, flags))
    warn(*kit_notes(job.library, job.request, kit))
    _explain_level(job)
    return written.folder


def _build_many(flags: Flags, count: int, out: Path | None, again: Sequence[str]) -> None:
    from kitgen.jobs.build import build_many

    job = _job(flags, out)
    with progress_bar("Building kits") as progress:
        batch = build_many(job, count, progress)
    report_batch(batch, _with_seed(again, job, flags))
    _explain_level(job)


def _explain_level(job: "Job") -> None:
    from kitgen.jobs.request import level_notes, make_rulebook

    warn(*level_notes(job.request, make_rulebook(job.library, job.request)))


def _job(flags: Flags, out: Path | None) -> "Job":
    from kitgen.jobs.build import Job
    from kitgen.jobs.order import Order, find_pieces, full_only

    campaign = flags.campaign()
    chase = campaign.chase(flags.chase, flags.request.get("system"))
    request = campaign.request(chase, flags.spare_seed, **flags.request)
    library = campaign.library([request.system], for_print=True)
    warn(*library.warnings, *request.chase.warnings)
    order = Order(campaign.setup, find_pieces(flags.pieces, request.system), flags.poster)
    request = replace(request, full_pieces=full_only(order.pieces))
    return Job(library=library, request=request, order=order, parent=DIST, out=out)


def _with_seed(again: Sequence[str], job: "Job", flags: Flags) -> list[str]:
    return [*again, "--seed", flags.spare_seed] if job.request.seed == flags.spare_seed else list(again)


def _as_typed(context: typer.Context, names: Sequence[str]) -> list[str]:
    """The words that would give the named options again."""
    words = []
    for parameter in context.command.params:
        if parameter.name not in names:
            continue
        flag = parameter.opts[0]
        given = context.params[parameter.name]
        if given is True:
            words.append(flag)
        elif isinstance(given, list | tuple):
            for value in given:
                words += [flag, str(value)]
        elif given is not None and given is not False:
            words += [flag, str(given)]
    return words


def _percentage(typed: str | None) -> float | None:
    try:
        return None if typed is None else float(typed.strip().removesuffix("%"))
    except ValueError:
        raise UsageError(f"--target '{typed}' is not a percentage; give one such as 60") from None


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
