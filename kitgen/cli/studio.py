"""`kitgen studio`."""

import gc
import os
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from kitgen.cli.report import say
from kitgen.rules.errors import UsageError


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
