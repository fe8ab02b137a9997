"""CSV and TSV text as rows of filled cells."""

import csv
import io
from collections.abc import Iterator

from kitgen.library import limits
from kitgen.library.problems import ContentError, Spot, refusal, too_many_entries
from kitgen.library.tables.grid import MOST_ROWS, Row, too_large
from kitgen.library.tables.heading_words import best_fit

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
