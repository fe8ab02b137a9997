"""Faults that any game's tables can have."""

from collections.abc import Iterable, Iterator, Mapping

from kitgen.pieces.words import joined
from kitgen.rules.errors import Fault
from kitgen.rules.names import row_number, suggest
from kitgen.rules.values import Span

Path = tuple[str | int, ...]


def unknown(name: str | None, table: Iterable[str], what: str, *path: str | int) -> Iterator[Fault]:
    """Yields a fault if a name is given, and is no row of the table."""
    if name is not None and row_number(name, table) < 0:
        yield Fault(path, f"there is no {what} '{name}'; {suggest(name, table)}")


def incomplete(table: Iterable[str], rows: Iterable[str], *path: str) -> Iterator[Fault]:
    if missing := [row for row in rows if row not in table]:
        yield Fault(path, f"this table has no row for {joined(missing)}; add what is missing")


def coverage(path: Path, spans: Mapping[str, Span], numbers: range, what: str, row: str) -> Iterator[Fault]:
    """Each number must fall in exactly one span."""
    holders = {number: [name for name, span in spans.items() if span.holds(number)] for number in numbers}
    if gaps := [str(number) for number, names in holders.items() if not names]:
        yield Fault(path, f"no {row} has a {what} of {joined(gaps, 'or')}; widen one to close the gap")
    if shared := [number for number, names in holders.items() if len(names) > 1]:
        names = holders[shared[0]]
        yield Fault((*path, names[-1]), f"{joined(names)} share a {what} of {shared[0]}; narrow one, or give it 'none'")
