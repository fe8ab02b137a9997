"""Spreadsheet files as rows of filled cells."""

import csv
import io
import json
import math
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from kitgen.library import limits
from kitgen.library.problems import ContentError, Spot, refusal, too_many_entries
from kitgen.library.readers import workbook_reader
from kitgen.library.readers.files import CONTROLS, plain_text, read_bytes, refuse_controls, shown
from kitgen.library.readers.workbook_reader import DAMAGED, TOO_LARGE, TOO_LONG

Cell = str | float | None
"""Text, a number, or None for a date or a time."""

DELIMITERS = ",;\t|"
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
ZIP_MARK, OLD_OFFICE_MARK = b"PK\3\4", b"\xd0\xcf\x11\xe0"
END_OF_FILE = "\x1a"
SECONDS_TO_OPEN = 60
MOST_ROWS = limits.MOST_ENTRIES + 1_000
"""Filled rows, which leaves room for titles, headings and footnotes."""
OPENING = 20_000
"""A heading row starts within this many characters."""


class Row(NamedTuple):
    spot: Spot
    cells: dict[int, Cell]
    width: int | None = None
    """In a text file, how many cells it has, filled or not."""


class Grid(NamedTuple):
    spot: Spot
    rows: list[Row]


def _too_large(spot: Spot) -> ContentError:
    advice = "delete stray cells far from the table, or copy the table alone to a new file"
    return refusal(spot, f"the spreadsheet is over the limit of {limits.MOST_CELLS:,} cells, or of memory; {advice}")


def read_delimited(path: Path, count_headings: Callable[[list[str]], int]) -> list[Grid]:
    """A CSV or TSV file. Its delimiter is the one that splits some line into the most known headings."""
    spot = Spot(shown(path))
    text = _decode(read_bytes(path), spot).rstrip(DELIMITERS + " \n")
    opening = text[:OPENING].split("\n")
    delimiter = max(DELIMITERS, key=lambda mark: max(count_headings(line.split(mark)) for line in opening))
    if text.count(delimiter) + text.count("\n") > limits.MOST_CELLS:
        raise _too_large(spot)
    try:
        return [Grid(spot, list(_rows(text, spot, delimiter, quoted=True)))]
    except ContentError:
        if delimiter in ",;":
            raise
        # Google Sheets writes its TSV with no quoting, so a quotation mark there is only text.
        return [Grid(spot, list(_rows(text, spot, delimiter, quoted=False)))]


def _decode(data: bytes, spot: Spot) -> str:
    from charset_normalizer import from_bytes

    if data.startswith((ZIP_MARK, OLD_OFFICE_MARK)):
        raise refusal(spot, "this is a workbook with the name of a text file; save it again as CSV, XLSX or ODS")
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # UTF-8 with a few accents can score worse than its garbled cp1252 reading.
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if best is None:
        raise refusal(spot, "the file's encoding cannot be read as text; save it again as 'CSV UTF-8'")
    text = plain_text(str(best)).removesuffix(END_OF_FILE)
    refuse_controls(text, spot.file)
    return text


def _rows(text: str, spot: Spot, delimiter: str, quoted: bool) -> Iterator[Row]:
    quotechar = '"' if quoted else None
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quotechar, skipinitialspace=True, strict=True)
    line = rows = values = 0
    try:
        for number, row in enumerate(reader, 1):
            if any(row):
                rows, values = rows + 1, values + len(row) - row.count("")
                if rows > MOST_ROWS or values > limits.MOST_VALUES:
                    raise too_many_entries(Spot(spot.file, line + 1))
                cells: dict[int, Cell] = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
                yield Row(Spot(spot.file, line + 1, row=number), cells, len(row))
            line = reader.line_num
    except csv.Error as error:
        if "limit" in str(error):
            message = (
                f"a cell is over the limit of {limits.MOST_CHARACTERS:,} characters; shorten it, or close its quotes"
            )
            raise refusal(Spot(spot.file, line + 1), message) from None
        advice = 'close it, and write a quotation mark inside a quoted cell as ""'
        raise refusal(Spot(spot.file, line + 1), f"a quoted cell in this row does not end properly; {advice}") from None


def read_workbook(path: Path) -> list[Grid]:
    """An XLSX or ODS file's visible sheets."""
    spot = Spot(shown(path))
    _check_zip(read_bytes(path), spot)
    bounds = map(str, (limits.MOST_MEMORY, limits.MOST_VALUES, limits.MOST_CELLS, MOST_ROWS, 2 * limits.MOST_BYTES))
    command = [sys.executable, "-P", workbook_reader.__file__, str(path), *bounds]
    try:
        done = subprocess.run(command, capture_output=True, timeout=SECONDS_TO_OPEN, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise _too_large(spot) from None
    sheets = json.loads(done.stdout)
    if isinstance(sheets, str):
        raise {TOO_LARGE: _too_large, TOO_LONG: too_many_entries, DAMAGED: _damaged}[sheets](spot)
    if sum(len(cells) for rows in sheets.values() for cells in rows.values()) > limits.MOST_VALUES:
        raise too_many_entries(spot)
    return [
        Grid(Spot(spot.file, sheet=name), [_row(Spot(spot.file, int(n), name, int(n)), row) for n, row in rows.items()])
        for name, rows in sheets.items()
    ]


def _row(spot: Spot, filled: dict[str, Cell]) -> Row:
    cells: dict[int, Cell] = {}
    for column in sorted(map(int, filled)):
        cell = filled[str(column)]
        if isinstance(cell, bool):
            cell = str(cell).upper()
        elif isinstance(cell, str):
            cell = (cell if cell.isascii() and cell.isprintable() else CONTROLS.sub("", plain_text(cell))).strip()
        if cell != "":
            cells[column] = cell
    return Row(spot, cells)


def _check_zip(data: bytes, spot: Spot) -> None:
    if data.startswith(OLD_OFFICE_MARK):
        raise refusal(
            spot, "the workbook has a password, or is in Excel's old format; save it as XLSX with no password"
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unzipped = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _damaged(spot) from None
    if unzipped > limits.MOST_UNZIPPED:
        most = limits.MOST_UNZIPPED // limits.MEGABYTE
        raise refusal(spot, f"the workbook is over the limit of {most} MB once unzipped; copy the table to a new file")


def _damaged(spot: Spot) -> ContentError:
    return refusal(spot, "the file is damaged, locked or not a workbook; open it and save it again as XLSX or ODS")
