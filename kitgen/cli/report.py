"""Results to standard output, and progress and problems to standard error. Users' text is never read as markup."""

import json
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from kitgen.engine.protocols import Gauge


def say(*lines: object) -> None:
    for line in lines:
        typer.echo(str(line))


def warn(*lines: object) -> None:
    for line in lines:
        typer.echo(str(line), err=True)


def shell_line(words: Iterable[str], platform: str = sys.platform) -> str:
    """A command as it can be pasted into the platform's shell."""
    if platform != "win32":
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w\-.:/\\]+", word) else _windows_quoted(word) for word in words)


def _windows_quoted(word: str) -> str:
    """Backslashes count double before a quotation mark, and a doubled mark stands for one."""
    escaped = re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')
    return f'"{escaped}"'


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


def gauge_lines(gauges: Sequence["Gauge"]) -> list[str]:
    width = max(len(gauge.label) for gauge in gauges)
    lines = []
    for gauge in gauges:
        spaces = list(gauge.spaces)
        spaces[gauge.at] = typer.style(f"[{spaces[gauge.at]}]", bold=True, reverse=True)
        note = f"  ({gauge.note})" if gauge.note else ""
        lines.append(f"  {gauge.label:<{width}}  {' '.join(spaces)}{note}")
    return lines
