"""Rows of filled cells, which is what every kind of table is read into."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from kitgen.library.limits import MOST_CELLS, MOST_ENTRIES
from kitgen.library.problems import ContentError, Spot, refusal

MOST_ROWS = MOST_ENTRIES + 1_000
"""Filled rows, which leaves room for titles, headings and footnotes."""
BLANK = re.compile(r"[-−–—:]+|n/a", re.IGNORECASE)
FIGURE_HEADING = re.compile(r"(?:total|value|rating|score|level|chance) ?%?|%", re.IGNORECASE)
"""Heads the figures in a table of one person's skills."""
DATE = "#DATE!"
NEVER_CALCULATED = "#UNCALCULATED!"
FORMULA_ERROR = "#ERROR!"
"""These stand in for a workbook's cells whose values are lost."""


class Row(NamedTuple):
    spot: Spot
    cells: dict[int, str]
    """By column, counted from 0."""
    width: int | None = None
    """In a text file, how many cells it has, filled or not."""
    spots: Mapping[int, Spot] = MappingProxyType({})
    """Where each cell is, if they do not lie side by side in the file."""

    def spot_of(self, column: int, heading: str = "") -> Spot:
        label = f"{letters(column)} ({heading})" if heading else letters(column)
        return self.spots.get(column) or self.spot._replace(column=label)

    def text(self, column: int) -> str:
        return self.cells.get(column, "")


class Value(NamedTuple):
    """A cell with its heading."""

    heading: str
    text: str
    spot: Spot


@dataclass
class Found:
    headings: Row
    rows: list[Row] = field(default_factory=list)
    is_known: bool = True
    """Whether its rows are entries of some kind."""
    warning: str = ""


def table_of_one(values: Sequence[Value]) -> Found:
    """Returns a stat block's values as a table with one row."""
    spots = {column: value.spot for column, value in enumerate(values)}
    headings = {column: value.heading for column, value in enumerate(values)}
    texts = {column: value.text for column, value in enumerate(values) if value.text}
    return Found(Row(spots[0], headings, spots=spots), [Row(spots[0], texts, spots=spots)])


def letters(column: int) -> str:
    """Returns a spreadsheet's name for a column, counted from 0."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def too_large(spot: Spot) -> ContentError:
    advice = "delete stray cells far from the table, or copy the table alone to a new file"
    return refusal(spot, f"the spreadsheet is over the limit of {MOST_CELLS:,} cells; {advice}")
