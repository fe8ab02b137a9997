"""Options that several commands share. Nothing heavy is imported here, so that --help is instant."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from kitgen.rules.errors import UsageError

if TYPE_CHECKING:
    from kitgen.jobs.campaign import Campaign

DIST = Path("dist")


def campaign(content: Iterable[Path] | None = None, chase: Path | None = None, /, **flags: Any) -> "Campaign":
    """The campaign folder is the one in which the command is run, or else that of a chase file."""
    from kitgen.jobs.campaign import Campaign
    from kitgen.library.readers.files import SETTINGS_FILE

    folder = Path()
    if chase and not Path(SETTINGS_FILE).exists() and (chase.parent / SETTINGS_FILE).exists():
        folder = chase.parent
    return Campaign(folder, content or (), **flags)


def choice(text: str) -> Any:
    """An option that takes one of a `Literal`'s words, in any letter case."""
    return typer.Option(case_sensitive=False, help=text)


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
Paper = Annotated[Literal["a4", "letter"] | None, choice("The paper size. [default: a4]")]
Backs = Literal["none", "duplex", "fold"]
Flip = Annotated[
    Literal["long", "short"] | None, choice("The edge on which the printer turns a sheet. [default: long]")
]
Ink = Annotated[Literal["full", "low"] | None, choice("Low drops the fills. [default: full]")]
CardSize = Annotated[Literal["poker", "tarot"] | None, choice("Tarot has larger type. [default: poker]")]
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
