"""The `kitgen` command."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import Annotated

import typer

from kitgen.cli import build, content, printing
from kitgen.cli.game_commands import GameCommands
from kitgen.cli.printing import box
from kitgen.cli.report import say, warn
from kitgen.cli.table import next_, play, studio
from kitgen.rules.errors import KitgenError, UsageError


def _group(text: str) -> typer.Typer:
    # Rich's formatting would more than double the time of --help.
    return typer.Typer(
        help=text,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )


app = _group("Printable, playtested chase kits. Start with: kitgen build")
odds = _group("Work out exact odds.")
round_ = _group("Resolve one round, and show the working.")


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"kitgen {version('kitgen')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


app.command("build", cls=build.GroupedHelp)(build.build)
app.command("box")(box)
app.command("check")(content.check)
app.command("list")(content.list_)
app.command("new")(content.new)
app.command("play")(play)
app.command("next")(next_)
app.command("studio")(studio)
app.command("export")(printing.export)
app.command("calibrate")(printing.calibrate)
app.add_typer(odds, name="odds", cls=GameCommands)
app.add_typer(round_, name="round", cls=GameCommands)


def run(arguments: list[str] | None = None) -> None:
    """Exits with 0 when done, 1 for a problem in the content or the build, and 2 for wrong usage."""
    try:
        app(arguments, prog_name="kitgen")
    except KitgenError as error:
        warn(error)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        _report_system_error(error)
        sys.exit(1)


def _report_system_error(error: OSError) -> None:
    """Jobs explain their own files' troubles, so this is nearly always the output, sent to a full disk."""
    with suppress(OSError):
        warn(f"{error.filename or 'kitgen could not go on'}: {error.strerror or error}")
    for output in (sys.stdout, sys.stderr):
        try:
            output.flush()
        except OSError:
            # Python would try once more as it exits, and print the error again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())


def main() -> None:
    gc.set_threshold(500_000, 10, 10)  # A build makes many small objects, and few cycles.
    # kitgen uses neither NumPy's threads nor pydantic's plugins, and both slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    os.environ["PYTHONSAFEPATH"] = "1"  # A worker must not import a .py file that lies in the campaign folder.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that a stopped build tidies up.
    for output in (sys.stdout, sys.stderr):
        if isinstance(output, io.TextIOWrapper):
            # Windows would write a redirected output in a code page that lacks the minus sign.
            output.reconfigure(encoding=output.encoding if output.isatty() else "utf-8", errors="replace")
    try:
        run()
    finally:
        gc.freeze()  # Spares the collection at exit.
