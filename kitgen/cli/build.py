"""`kitgen build`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from kitgen.cli import options as shared
from kitgen.rules.errors import UsageError

MOST_KITS = 500
REQUEST_FLAGS = (
    "system", "district", "seed", "level", "pursuers", "quarry", "escorts", "on_foot", "start", "cards", "options",
    "avoid", "target",
)  # fmt: skip
"""Fields of the `Request`. They override the chase file and kitgen.yaml."""
SETTINGS_FLAGS = ("paper", "backs", "flip", "offset", "ink", "card_size", "theme")
SHAPES_THE_KIT = (*REQUEST_FLAGS, "chase", "content", "count")
SHAPES_THE_PRINT = (*SETTINGS_FLAGS, "poster")
HELP_GROUPS = {
    "What to print": ("pieces", "from_", "count"),
    "Tonight's chase": ("chase", "system", "district", "seed", "on_foot"),
    "Who is in it": ("pursuers", "quarry", "escorts"),
    "Rules, cards and odds": ("level", "options", "start", "target", "cards", "avoid"),
    "Paper and ink": SHAPES_THE_PRINT,
    "Files": ("content", "out", "watch"),
}


class GroupedHelp(TyperCommand):
    """Lists the options under `HELP_GROUPS`. Any others come last."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = {parameter.name: parameter.get_help_record(ctx) for parameter in self.get_params(ctx)}
        sections = {heading: [rows.pop(name) for name in names] for heading, names in HELP_GROUPS.items()}
        sections["Other"] = list(rows.values())
        for heading, section in sections.items():
            with formatter.section(heading):
                formatter.write_dl(section)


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
        Literal["quick", "source", "full"] | None,
        shared.choice("Three pages, the game's text as written, or that with every layer. [default: quick]"),
    ] = None,
    pursuers: Annotated[
        list[str] | None, typer.Option("--pursuer", metavar="VEHICLE", help="Who chases. Repeat for a convoy.")
    ] = None,
    quarry: Annotated[str | None, typer.Option(metavar="VEHICLE", help="Who runs.")] = None,
    escorts: Annotated[
        list[str] | None, typer.Option("--escort", metavar="VEHICLE", help="A vehicle on the quarry's side.")
    ] = None,
    on_foot: shared.OnFoot = False,
    start: Annotated[str | None, typer.Option(metavar="BAND|LEAD", help="Where the chase starts.")] = None,
    cards: Annotated[int | None, typer.Option(metavar="N", help="The size of the deck. [default: 18]")] = None,
    content: shared.Content = None,
    options: shared.With = None,
    avoid: Annotated[list[Path] | None, typer.Option(metavar="KIT.json", help="Leave out that kit's cards.")] = None,
    target: Annotated[str | None, typer.Option(metavar="PERCENT", help="Tune the kit for this catch rate.")] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_KITS, help="Build so many different kits.")
    ] = None,
    paper: shared.Paper = None,
    backs: Annotated[shared.Backs | None, shared.choice("How to print card backs. [default: none]")] = None,
    flip: shared.Flip = None,
    offset: shared.Offset = None,
    ink: shared.Ink = None,
    card_size: shared.CardSize = None,
    theme: shared.Theme = None,
    poster: Annotated[bool, typer.Option("--poster", help="Also tile the players' map over four sheets.")] = False,
    from_: Annotated[Path | None, typer.Option("--from", metavar="KIT.json", help="Reprint that kit.")] = None,
    out: shared.Out = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again each time that content is saved.")] = False,
) -> None:
    """Make a chase kit, playtest it, and typeset it."""
    from kitgen.cli.building import make, reprint
    from kitgen.generate.seeds import fresh_seed

    given = {
        name: value for name, value in context.params.items() if value not in (None, (), []) and value is not False
    }
    kit_flags = _as_typed(context, given, SHAPES_THE_KIT)
    if from_ and kit_flags:
        raise UsageError(f"--from reprints a kit as it was made; leave out {kit_flags[0]}")
    if watch and (count or from_):
        raise UsageError("--watch rebuilds one kit from its content; leave out --count and --from")
    source_flags = ["--from", str(from_)] if from_ else kit_flags
    again = [*(pieces or ()), *source_flags, *_as_typed(context, given, SHAPES_THE_PRINT)]
    values = given | {"target": _percentage(target), "offset": shared.offset(offset)}
    overrides = {name: values[name] for name in REQUEST_FLAGS if name in given}
    settings = {name: values[name] for name in SETTINGS_FLAGS if name in given}
    spare_seed = fresh_seed()

    def build_into(folder: Path | None) -> Path | None:
        campaign = shared.campaign(content, chase, **settings)  # Read afresh, since --watch follows kitgen.yaml too.
        request = campaign.request(campaign.chase(chase, system), spare_seed, **overrides)
        seed_flag = ["--seed", spare_seed] if request.seed == spare_seed else []
        return make(campaign, request, pieces or (), poster, count, folder, [*again, *seed_flag])

    if from_:
        reprint(shared.campaign(content, **settings), from_, pieces or (), poster, out, again)
    elif watch:
        from kitgen.cli.watch import keep_building

        keep_building(build_into, out, [Path(path) for path in (*(content or ()), theme, chase) if path])
    else:
        build_into(out)


def _as_typed(context: typer.Context, given: dict[str, Any], names: Sequence[str]) -> list[str]:
    """The words that would give the named options again."""
    words = []
    for parameter in context.command.params:
        if parameter.name in names and parameter.name in given:
            flag, typed = parameter.opts[0], given[parameter.name]
            for value in typed if isinstance(typed, list | tuple) else [typed]:
                words += [flag] if value is True else [flag, str(value)]
    return words


def _percentage(typed: str | None) -> float | None:
    try:
        return None if typed is None else float(typed.strip().removesuffix("%"))
    except ValueError:
        raise UsageError(f"--target '{typed}' is not a percentage; give one such as 60") from None
