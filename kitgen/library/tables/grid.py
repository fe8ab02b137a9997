"""Rows of filled cells, which is what every kind of table is read into."""

import math
import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from kitgen.library.limits import MOST_CELLS, MOST_ENTRIES
from kitgen.library.problems import ContentError, Spot, refusal

Cell = str | float | None
"""Text, a number, or None for a date or a time."""

MOST_ROWS = MOST_ENTRIES + 1_000
"""Filled rows, which leaves room for titles, headings and footnotes."""
BLANK = re.compile(r"[-−–—:]+|n/a", re.IGNORECASE)


class Row(NamedTuple):
    spot: Spot
    cells: dict[int, Cell]
    """By column, counted from 0."""
    width: int | None = None
    """In a text file, how many cells it has, filled or not."""
    spots: Mapping[int, Spot] = MappingProxyType({})
    """Where each cell is, if they do not lie side by side in the file."""

    def spot_of(self, column: int, heading: Cell = None) -> Spot:
        label = letters(column) if heading is None else f"{letters(column)} ({heading})"
        return self.spots.get(column) or self.spot._replace(column=label)

    def text(self, column: int) -> str:
        return cell_text(self.cells.get(column))


class Grid(NamedTuple):
    spot: Spot
    rows: list[Row]


def letters(column: int) -> str:
    """Returns a spreadsheet's name for a column, counted from 0."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def cell_text(cell: Cell) -> str:
    """Returns a cell as it would have been typed. A date gives nothing."""
    if isinstance(cell, int | float):
        return f"{cell:.15g}" if math.isfinite(cell) else str(cell)
    return cell or ""


def too_large(spot: Spot) -> ContentError:
    advice = "delete stray cells far from the table, or copy the table alone to a new file"
    return refusal(spot, f"the spreadsheet is over the limit of {MOST_CELLS:,} cells, or of memory; {advice}")
