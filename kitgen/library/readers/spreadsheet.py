"""Vehicles and obstacles from a spreadsheet, one to a row."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kitgen.library.catalogue.entry_store import OBSTACLES, EntryStore, model_of
from kitgen.library.limits import MOST_CHARACTERS, MOST_ENTRIES
from kitgen.library.problems import Problems, Spot, too_many_entries
from kitgen.library.readers.files import WORKBOOKS, shown
from kitgen.library.readers.grids import Cell, Grid, Row, read_delimited, read_workbook
from kitgen.library.readers.headings import KINDS, Table, count_headings, letters, read_headings, starts_table
from kitgen.library.readers.spelling import required_keys
from kitgen.library.readers.tree import Items, Keyed

MOST_TITLE_ROWS = 50
FOOTNOTE = re.compile(r"[*+†‡#]")
BLANK = re.compile(r"[-−–—:]+|n/a", re.IGNORECASE)
FRACTION = re.compile(r"[01]?[.,][0-9]{1,2}|[012]")
BROKEN_FORMULA = re.compile(r"#(?:N/A|(?:ERROR|DIV/0|REF|VALUE|NUM|NULL)!|NAME\?)")
DECORATED_NUMBER = re.compile(r"-?(?:[0-9]+\.00?|[0-9](?:\.[0-9]+)?E\+[0-9]{2})")
RULED_LINE = re.compile(r"[-=+:]{3,}|```\w*")
TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)


def add_spreadsheet(path: Path, store: EntryStore) -> None:
    problems = store.problems
    grids = read_workbook(path) if path.suffix.lower() in WORKBOOKS else read_delimited(path, count_headings)
    entries: dict[str, Items] = defaultdict(Items)
    headless, count = [], 0
    for grid in grids:
        problems.reading(grid.spot)
        tables = list(_tables(grid, problems))
        if not tables and any(row.cells for row in grid.rows):
            headless.append(grid)
        for table, rows in tables:
            rows = [row for row in rows if _is_entry(row, table, problems)]
            if (count := count + len(rows)) > MOST_ENTRIES:
                raise too_many_entries(Spot(shown(path)))
            _read_fractions(rows, table, problems)
            for row in rows if not table.missing else ():
                entries[table.kind].put(_entry(row, table, problems), row.spot)
    for grid in headless:
        examples = " or ".join(f"[{', '.join(required_keys(model_of(kind)))}]" for kind in KINDS)
        message = f"no row has headings that kitgen knows; put {examples} in a row above the entries"
        problems.add(grid.rows[0].spot, message, warning=count > 0)
    if not (count or headless):
        problems.add(
            Spot(shown(path), 1), "the spreadsheet has no entries; put one in each row below the headings", True
        )
    for kind, items in entries.items():
        if kind == OBSTACLES or kind in store.systems:
            store.add_entries(kind, items.spotted(), path, users=True)
        else:
            store.set_aside.extend(items)


def _tables(grid: Grid, problems: Problems) -> Iterator[tuple[Table, list[Row]]]:
    """Each heading row with the rows below it. What is above the first is a title."""
    table, rows = None, list[Row]()
    for index, row in enumerate(row for row in grid.rows if row.cells):
        if not table and index >= MOST_TITLE_ROWS:
            return
        if starts_table(row, table):
            if table:
                yield table, rows
            table, rows = read_headings(row, problems), []
        else:
            rows.append(row)
    if table:
        yield table, rows


def _is_entry(row: Row, table: Table, problems: Problems) -> bool:
    """Footnotes and ruled lines are passed over. So are a lone remark and a row of totals, with a warning."""
    cells = [str(cell) for column, cell in row.cells.items() if column in table.keys or len(row.cells) == 1]
    if all(cell == "FALSE" or BLANK.fullmatch(cell) or RULED_LINE.fullmatch(cell) for cell in cells):
        return False
    if len(cells) <= len(table.required) / 2 and FOOTNOTE.match(cells[0]):
        return False
    if len(row.cells) == 1 and (len(table.required) > 2 or cells[0].endswith(".") or ": " in cells[0]):
        message = f"'{cells[0]}' is alone in its row, and was skipped; if it is an entry, fill in the other cells"
        problems.add(row.spot, message, warning=True)
        return False
    if TOTAL.fullmatch(cells[0]):
        problems.add(row.spot, "this row of totals was skipped; if it is an entry, rename it", warning=True)
        return False
    return True


@cache
def _fields_holding(held: type, kind: str) -> set[str]:
    return {name for name, field in model_of(kind).model_fields.items() if field.annotation is held}


def _read_fractions(rows: list[Row], table: Table, problems: Problems) -> None:
    """A column of whole numbers that holds only the likes of 0.55 is percentages that have lost their format."""
    whole = _fields_holding(int, table.kind)
    for column in (column for column, key in table.keys.items() if key in whole):
        bare = [(row, text) for row in rows if (text := _text(row.cells.get(column))) and not text.endswith("%")]
        if all(FRACTION.fullmatch(text) for _, text in bare) and any(
            text.lstrip("0")[:1] in (".", ",") for _, text in bare
        ):
            for row, text in bare:
                row.cells[column] = f"{float(text.replace(',', '.')):.0%}"
            row, text = bare[0]
            message = f"{text} was read as {row.cells[column]}, and the column likewise; write the % sign to be sure"
            problems.add(row.spot._replace(column=table.labels[column]), message, warning=True)


def _entry(row: Row, table: Table, problems: Problems) -> Keyed:
    entry, (file, line, sheet, number, _) = Keyed(), row.spot
    worded = _fields_holding(str, table.kind)
    for column, key in table.keys.items():
        spot = entry.spots[key] = Spot(file, line, sheet, number, table.labels[column])
        text = _text(row.cells.get(column, ""))
        if text is None:
            problems.add_last(
                spot, "the spreadsheet made this a date or a time; format the cell as text, and retype it"
            )
        elif BROKEN_FORMULA.fullmatch(text):
            problems.add_last(spot, "this cell's formula gives an error; mend it, or type the value")
        elif key not in worded and DECORATED_NUMBER.fullmatch(text):
            entry[key] = _text(float(text))
        elif len(text) > MOST_CHARACTERS:
            problems.add_last(spot, f"this cell is over the limit of {MOST_CHARACTERS:,} characters; shorten it")
        elif text and (key == "name" or not BLANK.fullmatch(text)):
            entry[key] = text
    if strays := row.cells.keys() - table.labels.keys():
        _report_stray(min(strays), row, table, problems)
    return entry


def _report_stray(column: int, row: Row, table: Table, problems: Problems) -> None:
    headings = table.heading_row
    if row.width and headings.width and row.width > headings.width and column >= max(table.labels):
        message = "this row has more cells than there are headings; put a cell with commas or semicolons in quotes"
        problems.add(row.spot._replace(column=letters(column)), message)
    else:
        message = "this column has no heading, and is not printed; give it one"
        problems.add(headings.spot._replace(column=letters(column)), message, warning=True)


def _text(cell: Cell) -> str | None:
    """A number as it would have been typed."""
    if isinstance(cell, int | float):
        return f"{cell:.15g}" if math.isfinite(cell) else str(cell)
    return cell
