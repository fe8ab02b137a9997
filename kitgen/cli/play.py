"""`kitgen play`."""

from typing import Annotated

import typer

from kitgen.cli import options as shared


def play(
    kit_file: shared.KitFile,
    seed: shared.Seed = None,
    own_dice: Annotated[bool, typer.Option("--own-dice", help="Ask for each test's dice instead of rolling.")] = False,
) -> None:
    """Walk through a whole chase in the terminal."""
    from kitgen.cli.table import Table
    from kitgen.generate.seeds import fresh_seed
    from kitgen.library.kit_file.storage import load_kit

    Table(load_kit(kit_file), seed or fresh_seed(), own_dice).run()
