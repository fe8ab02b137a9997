"""A program that reads a workbook and writes its filled cells as JSON.

Calamine allocates a sheet's whole rectangle, and aborts its process if that fails. A small file with one far-off cell
is enough, so it runs here, in a process of its own with a limit on memory. This file imports nothing from kitgen.

Calamine gives only values: 100% as 1, and a formula with no result as nothing. For XLSX, openpyxl tells the rest.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

TOO_LARGE = "too large"
TOO_LONG = "too long"
DAMAGED = "damaged"
FORMULA_ERROR = "#ERROR!"
NEVER_CALCULATED = "#UNCALCULATED!"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
FILLED_CELL_MARKS = (b"</v>", b"</is>", b"office:value-type=")
LITERAL_TEXT = re.compile(r'"[^"]*"|[\\_*].')
CURRENCY_SIGN = re.compile(r"[£¥€]|(?<!\[)\$")
"""In a number format, ``[$`` only opens a bracket."""

Rows = dict[int, dict[int, Any]]
"""Filled cells by row from 1, and column from 0."""


class Bounds(NamedTuple):
    memory: int
    values: int
    cells: int
    rows: int
    characters: int


class Merge(NamedTuple):
    """Cells of one column that are merged."""

    column: int
    top: int
    bottom: int


def limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def read(path: str, bounds: Bounds) -> dict[str, Rows] | str:
    """Returns the visible sheets by name, or why there are none."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = ZipFile(path)
    if has_more_values(archive, bounds.values):
        return TOO_LONG
    is_ods = "content.xml" in archive.namelist()
    workbook = CalamineWorkbook.from_path(path)
    sheets: dict[str, Rows] = {}
    cells = 0
    characters = 0
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        cells += sheet.height * sheet.width
        if cells > bounds.cells:
            return TOO_LARGE
        rows = sheets[about.name] = {}
        top, left = sheet.start or (0, 0)
        for number, row in enumerate(sheet.to_python(), top + 1):
            if filled := {column: cell for column, cell in enumerate(row, left) if cell != ""}:
                characters += sum(len(str(cell)) for cell in filled.values())
                rows[number] = filled
            if characters > bounds.characters:
                return TOO_LARGE
        if sum(map(len, sheets.values())) > bounds.rows:
            return TOO_LONG
        merges = None if is_ods else sheet.merged_cell_ranges  # Calamine cannot read those of ODS: `show_ods` does.
        for (top, left), (bottom, right) in merges or ():
            if left == right:
                fill_down(rows, Merge(column=left, top=top + 1, bottom=bottom + 1))
    if is_ods:
        show_ods(archive, sheets)
    else:
        show_xlsx(path, sheets)
    return sheets


def has_more_values(archive: ZipFile, most: int) -> bool:
    """A rough count of filled cells, many times quicker than reading them."""
    count = 0
    for name in archive.namelist():
        if "/worksheets/" in name or name == "content.xml":
            with archive.open(name) as member:
                while chunk := member.read(1 << 20):
                    count += sum(map(chunk.count, FILLED_CELL_MARKS))
                    if count > most:
                        return True
    return False


def fill_down(rows: Rows, merge: Merge) -> None:
    """A merged cell's value counts for each of its rows."""
    if merge.column in rows.get(merge.top, {}):
        for number in range(merge.top + 1, min(merge.bottom, max(rows)) + 1):
            if number in rows:
                rows[number][merge.column] = rows[merge.top][merge.column]


def percentage(number: float) -> str:
    return f"{number * 100:.10g}%"


def show_xlsx(path: str, sheets: dict[str, Rows]) -> None:
    """Changes cells to what the spreadsheet shows."""
    empty = set()
    for rows, cell in xlsx_cells(path, sheets, results=True):
        if cell.value is None:
            if cell.data_type == "n":  # A formula whose result is empty text has another type.
                empty.add((cell.parent.title, cell.coordinate))
        elif shown := shown_in_xlsx(cell):
            rows.setdefault(cell.row, {})[cell.column - 1] = shown
    for rows, cell in xlsx_cells(path, sheets, results=False) if empty else ():
        if cell.data_type == "f" and (cell.parent.title, cell.coordinate) in empty:
            rows.setdefault(cell.row, {})[cell.column - 1] = NEVER_CALCULATED


def xlsx_cells(path: str, sheets: dict[str, Rows], results: bool) -> Iterator[tuple[Rows, Any]]:
    """Yields each cell that the file has, with its sheet's rows. A formula gives its result, or else itself."""
    # openpyxl would import these if it could, and they take more time and memory than most workbooks.
    sys.modules.update(numpy=None, PIL=None)  # type: ignore[call-overload]
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import ReadOnlyCell

    workbook = load_workbook(path, read_only=True, data_only=results, keep_links=False)
    for name, rows in sheets.items():
        sheet: Any = workbook[name]
        sheet.reset_dimensions()  # Some programs write them wrongly.
        for row in sheet.iter_rows():
            yield from ((rows, cell) for cell in row if isinstance(cell, ReadOnlyCell))


def shown_in_xlsx(cell: Any) -> str | None:
    """Returns what a cell shows, if its bare value would mislead."""
    if cell.data_type == "e":
        return FORMULA_ERROR
    if cell.data_type != "n" or not cell.has_style:
        return None
    if "%" in LITERAL_TEXT.sub("", cell.number_format):
        return percentage(cell.value)
    if sign := CURRENCY_SIGN.search(cell.number_format):
        return f"{sign[0]}{cell.value:,.2f}".removesuffix(".00")
    return None


def show_ods(archive: ZipFile, sheets: dict[str, Rows]) -> None:
    """Changes cells to what the spreadsheet shows."""
    rows: Rows | None = None
    top = 1
    for event, element in ElementTree.iterparse(archive.open("content.xml"), ("start", "end")):
        if element.tag == TABLE + "table" and event == "start":
            rows = sheets.get(element.get(TABLE + "name", ""))
            top = 1
        elif element.tag == TABLE + "table-row" and event == "end" and rows is not None:
            height = int(element.get(TABLE + "number-rows-repeated", 1))
            left = 0
            for cell in element:
                width = int(cell.get(TABLE + "number-columns-repeated", 1))
                if shown := shown_in_ods(cell):
                    for number, column in product(range(top, top + height), range(left, left + width)):
                        rows.setdefault(number, {})[column] = shown
                spanned = int(cell.get(TABLE + "number-rows-spanned", 1))
                if spanned > 1 and cell.get(TABLE + "number-columns-spanned", "1") == "1":
                    fill_down(rows, Merge(column=left, top=top, bottom=top + spanned - 1))
                left += width
            top += height
            element.clear()


def shown_in_ods(cell: ElementTree.Element) -> str | None:
    """Returns what a cell shows, if its bare value would mislead."""
    kind = cell.get(CALC + "value-type") or cell.get(OFFICE + "value-type")
    if kind == "percentage":
        return percentage(float(cell.attrib[OFFICE + "value"]))
    if kind == "currency":
        return "".join(cell.findtext("{*}p", ""))
    if kind is None and cell.get(TABLE + "formula") and len(cell) == 0:
        return NEVER_CALCULATED
    return FORMULA_ERROR if kind == "error" else None


def main() -> None:
    bounds = Bounds(*map(int, sys.argv[2:]))
    limit_memory(bounds.memory)
    try:
        result = read(sys.argv[1], bounds)
    except MemoryError:
        result = TOO_LARGE
    except BaseException as error:  # A panic in Calamine is not an Exception.
        result = TOO_LARGE if "limit exceeded" in str(error) else DAMAGED
    sys.stdout.write(json.dumps(result, default=lambda date_or_time: None))


if __name__ == "__main__":
    main()
