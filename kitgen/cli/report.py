"""Results to standard output, and progress and problems to standard error. Users' text is never read as markup."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import typer


def say(*lines: object) -> None:
    for line in lines:
        typer.echo(str(line))


def warn(*lines: object) -> None:
    for line in lines:
        typer.echo(str(line), err=True)


def say_json(value: Any) -> None:
    say(json.dumps(value, indent=2))


def say_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [list(head), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in cells]
    say(typer.style(lines[0], bold=True), *lines[1:])


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """The bar appears at the first report. Off a terminal, only its label does."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def advance(done: int, total: int) -> None:
            if not bars:
                bars.append(stack.enter_context(typer.progressbar(length=total, label=label, file=sys.stderr)))
            bars[0].update(done - bars[0].pos)

        yield advance
