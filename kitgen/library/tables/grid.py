"""Rows of filled cells, which is what every kind of table is read into, and CSV and TSV text as such rows."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from kitgen.library import limits
from kitgen.library.limits import MOST_CELLS, MOST_ENTRIES
from kitgen.library.problems import ContentError, Spot, refusal, too_many_entries
from kitgen.library.tables.heading_words import best_fit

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


DELIMITERS = ",;\t|"
OPENING = 20_000
"""A heading row starts within this many characters."""


def read_delimited(text: str, spot: Spot) -> list[Row]:
    """The delimiter is the one that splits some line into the most known headings, or else the commonest."""
    text = text.rstrip(DELIMITERS + " \n")
    opening = text[:OPENING]
    lines = opening.split("\n")

    def merit(mark: str) -> tuple[int, int]:
        headings = max((len(best_fit(line.split(mark)).keys) for line in lines if mark in line), default=0)
        return headings if headings > 1 else 0, opening.count(mark)

    delimiter = max(DELIMITERS, key=merit)
    if text.count(delimiter) + text.count("\n") > limits.MOST_CELLS:
        raise too_large(spot)
    try:
        return list(_rows(text, spot, delimiter, quoted=True))
    except ContentError:
        if delimiter in ",;":
            raise
        # Google Sheets writes its TSV with no quoting, so a quotation mark there is only text.
        return list(_rows(text, spot, delimiter, quoted=False))


def _rows(text: str, spot: Spot, delimiter: str, quoted: bool) -> Iterator[Row]:
    quotechar = '"' if quoted else None
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quotechar, skipinitialspace=True, strict=True)
    line = 1
    filled_rows = 0
    filled_cells = 0
    try:
        for number, row in enumerate(reader, 1):
            if any(row):
                filled_rows += 1
                filled_cells += len(row) - row.count("")
                if filled_rows > MOST_ROWS or filled_cells > limits.MOST_VALUES:
                    raise too_many_entries(Spot(spot.file, line))
                cells = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
                yield Row(Spot(spot.file, line, row=number), cells, width=len(row))
            line = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            cause = f"a cell is over the limit of {limits.MOST_CHARACTERS:,} characters"
            advice = "shorten it, or close its quotes"
        else:
            cause = "a quoted cell in this row does not end properly"
            advice = 'close it, and write a quotation mark inside a quoted cell as ""'
        raise refusal(Spot(spot.file, line), f"{cause}; {advice}") from None
