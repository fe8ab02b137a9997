"""XLSX and ODS files as rows of filled cells."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from kitgen.library import limits
from kitgen.library.problems import ContentError, Spot, refusal, too_many_entries
from kitgen.library.readers.files import CONTROLS, OLD_OFFICE_MARK, plain_text, read_bytes, shown
from kitgen.library.tables import workbook_reader
from kitgen.library.tables.grid import MOST_ROWS, Cell, Grid, Row, too_large
from kitgen.library.tables.workbook_reader import DAMAGED, TOO_LARGE, TOO_LONG, Bounds

SECONDS_TO_OPEN = 60
BOUNDS = Bounds(
    memory=limits.MOST_MEMORY,
    values=limits.MOST_VALUES,
    cells=limits.MOST_CELLS,
    rows=MOST_ROWS,
    characters=2 * limits.MOST_BYTES,
)


def read_workbook(path: Path) -> list[Grid]:
    """Returns the visible sheets."""
    spot = Spot(shown(path))
    _check_zip(read_bytes(path), spot)
    command = [sys.executable, "-P", workbook_reader.__file__, str(path), *map(str, BOUNDS)]
    try:
        done = subprocess.run(command, capture_output=True, timeout=SECONDS_TO_OPEN, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise too_large(spot) from None
    sheets = json.loads(done.stdout)
    if isinstance(sheets, str):
        refusals = {TOO_LARGE: too_large, TOO_LONG: too_many_entries, DAMAGED: _damaged}
        raise refusals[sheets](spot)
    if sum(len(cells) for rows in sheets.values() for cells in rows.values()) > limits.MOST_VALUES:
        raise too_many_entries(spot)
    return [_grid(spot._replace(sheet=name), rows) for name, rows in sheets.items()]


def _grid(spot: Spot, rows: dict[str, dict[str, Cell]]) -> Grid:
    numbers = sorted(map(int, rows))
    return Grid(spot, [_row(spot._replace(line=number, row=number), rows[str(number)]) for number in numbers])


def _row(spot: Spot, filled: dict[str, Cell]) -> Row:
    cells: dict[int, Cell] = {}
    for column in sorted(map(int, filled)):
        cell = filled[str(column)]
        if isinstance(cell, bool):
            cell = str(cell).upper()
        elif isinstance(cell, str):
            cell = CONTROLS.sub("", plain_text(cell)).strip()
        if cell != "":
            cells[column] = cell
    return Row(spot, cells)


def _check_zip(data: bytes, spot: Spot) -> None:
    if data.startswith(OLD_OFFICE_MARK):
        message = "the workbook has a password, or is in Excel's old format; save it as XLSX with no password"
        raise refusal(spot, message)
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
