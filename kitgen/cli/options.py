"""Options that several commands share. Nothing heavy is imported here, so that --help is instant."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from kitgen.rules.errors import UsageError

HERE = Path()
"""The campaign folder is the one in which the command is run."""
DIST = HERE / "dist"

Level = StrEnum("Level", ["quick", "source", "full"])
Paper = StrEnum("Paper", ["a4", "letter"])
Backs = StrEnum("Backs", ["none", "duplex", "fold"])
Flip = StrEnum("Flip", ["long", "short"])
Ink = StrEnum("Ink", ["full", "low"])
CardSize = StrEnum("CardSize", ["poker", "tarot"])


def choice(text: str, *names: str) -> Any:
    """An option that takes one of an enum's words, in any letter case."""
    return typer.Option(*names, case_sensitive=False, help=text)


def word(value: StrEnum | None) -> Any:
    return None if value is None else value.value


System = Annotated[
    str | None,
    typer.Option("--system", metavar="GAME", help="sla, exalted, d20, d100, 2d6, d6-pool or your own. [default: sla]"),
]
District = Annotated[str | None, typer.Option("--district", metavar="NAME", help="Where the chase happens.")]
Content = Annotated[
    list[Path] | None, typer.Option("--content", metavar="PATH", help="A file or folder of your own content.")
]
With = Annotated[list[str] | None, typer.Option("--with", metavar="OPTION", help="Turn on a rules option.")]
Seed = Annotated[str | None, typer.Option("--seed", metavar="TEXT", help="The same seed gives the same result.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Out = Annotated[Path | None, typer.Option("--out", metavar="DIR", help="The folder to write into.")]
OnFoot = Annotated[bool, typer.Option("--on-foot", help="A foot chase.")]
Theme = Annotated[
    str | None, typer.Option("--theme", metavar="NAME|FILE", help="sla, exalted, modern, plain, nocturne or a file.")
]
PaperOption = Annotated[Paper | None, choice("The paper size. [default: a4]", "--paper")]
FlipOption = Annotated[Flip | None, choice("The edge on which the printer turns a sheet. [default: long]", "--flip")]
InkOption = Annotated[Ink | None, choice("Low drops the fills. [default: full]", "--ink")]
Offset = Annotated[
    str | None, typer.Option("--offset", metavar="X,Y", help="Millimetres to move duplex backs right and up.")
]
KitFile = Annotated[Path, typer.Argument(metavar="KIT.json", help="A kit that was built earlier.")]


def offset(typed: str | None) -> tuple[float, float] | None:
    from pydantic import ValidationError

    from kitgen.library.settings.settings_file import SettingsFile

    try:
        return None if typed is None else SettingsFile.model_validate({"offset": typed}).offset
    except ValidationError as error:
        raise UsageError(f"--offset {error.errors()[0]['ctx']['error']}") from None
