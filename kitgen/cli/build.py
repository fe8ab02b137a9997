"""`kitgen build`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import options as shared
from kitgen.cli.options import word
from kitgen.cli.report import progress_bar, say, warn
from kitgen.rules.errors import UsageError

if TYPE_CHECKING:
    from kitgen.jobs.campaign import Campaign
    from kitgen.jobs.write import Written
    from kitgen.rules.kit import AnyKit

MOST_KITS = 500
SHAPES_THE_KIT = (
    "system", "district", "seed", "pursuer", "quarry", "escort", "on_foot", "start", "cards", "content", "with_",
    "avoid", "target", "count",
)  # fmt: skip
SHAPES_THE_PRINT = ("paper", "backs", "flip", "offset", "ink", "theme", "poster")


def _flags(context: typer.Context, names: tuple[str, ...]) -> list[str]:
    """The named options as they were given."""
    words = []
    for parameter in context.command.params:
        value = context.params[parameter.name or ""]
        if parameter.name in names and value is not None and value is not False:
            for each in value if isinstance(value, list | tuple) else [value]:
                shown = f"{each:g}" if isinstance(each, float) else str(each)
                words += parameter.opts[:1] if each is True else [parameter.opts[0], shown]
    return words


def _report(kit: "AnyKit", written: "Written", again: list[str]) -> None:
    from kitgen.compose.map_notes import place_title
    from kitgen.pieces.words import counted, joined, percent

    say(
        f"{place_title(kit)}, seed {kit.seed}",
        f"{joined(kit.pursuers)} against {kit.quarry}. Tonight: {kit.conditions.name}.",
    )
    if result := kit.playtest:
        rounds = counted(result.median_rounds, "round")
        say(f"Caught in {percent(result.caught)} of {result.chases:,} simulated chases; the median lasts {rounds}.")
        warn(*filter(None, [result.shortfall]))
    names = [path.name for path in written.files if path.parent == written.folder]
    say(f"Wrote {written.folder}: {', '.join(names)}")
    if "kit.pdf" in names:
        say(f"Print {written.folder / 'kit.pdf'} at 100%.")
    say(f"Make it again: {shlex.join(['kitgen', 'build', *again])}")
    warn(*written.notes)


def build(
    context: typer.Context,
    pieces: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PIECE",
            help="briefing, map, tracker, vehicles, deck, manoeuvres, weapons, responses, reference or booklet. "
            "With none, all of them and kit.pdf.",
        ),
    ] = None,
    system: shared.System = None,
    district: shared.District = None,
    seed: shared.Seed = None,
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
    count: Annotated[int | None, typer.Option(metavar="N", min=1, max=MOST_KITS, help="Build so many kits.")] = None,
    paper: shared.PaperOption = None,
    backs: Annotated[shared.Backs | None, shared.choice("How to print card backs. [default: none]")] = None,
    flip: shared.FlipOption = None,
    offset: shared.Offset = None,
    ink: shared.InkOption = None,
    theme: shared.Theme = None,
    poster: Annotated[bool, typer.Option("--poster", help="Also tile the players' map over four sheets.")] = False,
    from_: Annotated[Path | None, typer.Option("--from", metavar="KIT.json", help="Reprint that kit.")] = None,
    out: shared.Out = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again each time that content is saved.")] = False,
) -> None:
    """Make a chase kit, playtest it, and typeset it."""
    from kitgen.generate.seeds import fresh_seed
    from kitgen.jobs.campaign import Campaign

    named, printing = pieces or [], _flags(context, SHAPES_THE_PRINT)
    if from_ and (clashing := _flags(context, SHAPES_THE_KIT)):
        raise UsageError(f"--from reprints a kit as it was made; leave out {clashing[0]}")
    if watch and (count or from_):
        raise UsageError("--watch rebuilds one kit from its content; leave out --count and --from")
    chosen_seed = fresh_seed() if seed is None else seed

    def campaign() -> "Campaign":
        words = {"paper": word(paper), "backs": word(backs), "flip": word(flip), "ink": word(ink)}
        return Campaign(
            content or (), system=system, district=district, theme=theme, offset=shared.offset(offset), **words
        )

    def reprint(path: Path) -> None:
        from kitgen.jobs.write import write_kit
        from kitgen.library.kit_file.storage import load_kit
        from kitgen.playtest.replay import PLAYED_AGAIN, with_odds

        kit = load_kit(path)
        if not kit.playtest:
            warn(PLAYED_AGAIN)
            kit = with_odds(kit)
        _report(kit, write_kit(kit, out, campaign().setup, named, poster), [*named, "--from", str(path), *printing])

    def make(folder: Path | None) -> Path | None:
        from kitgen.jobs.build import Job, build, build_many, load_for_building
        from kitgen.jobs.request import Request, find_system
        from kitgen.systems import DEFAULT_SYSTEM

        here = campaign()
        rules = find_system(here.settings.system or DEFAULT_SYSTEM)
        request = Request(
            system=rules.key,
            district=here.settings.district,
            seed=chosen_seed,
            pursuers=pursuer or (),
            quarry=quarry,
            escorts=escort or (),
            on_foot=on_foot,
            cards=cards,
            options=here.options(rules, with_, on_foot),
            avoid=avoid or (),
            start=start,
            target=_percentage(target),
        )
        job = Job(load_for_building(here, rules.key), request, here.setup, named, poster, folder)
        warn(*job.library.warnings)
        again = [*named, *_flags(context, SHAPES_THE_KIT), *([] if seed else ["--seed", chosen_seed]), *printing]
        with progress_bar("Building kits" if count else "Tuning") as progress:
            batch = build_many(job, count, progress) if count else None
            single = None if count else build(job, progress)
        if single:
            _report(*single, again)
            return single[1].folder
        say(
            *(f"Wrote {written.folder}" for written in batch or ()),
            f"Make them again: kitgen build {shlex.join(again)}",
        )
        warn(*dict.fromkeys(note for written in batch or () for note in written.notes))
        return None

    if from_:
        reprint(from_)
    elif watch:
        from kitgen.cli.watch import keep_building

        keep_building(make, out, [*(content or ()), *([Path(theme)] if theme else [])])
    else:
        make(out)


def _percentage(typed: str | None) -> float | None:
    try:
        return None if typed is None else float(typed.strip().removesuffix("%"))
    except ValueError:
        raise UsageError(f"--target '{typed}' is not a percentage; give one such as 60") from None
