"""A program that reads a workbook and writes its filled cells as JSON.

Calamine allocates a sheet's whole rectangle, and aborts its process if that fails. A small file with one far-off cell
is enough, so it runs here, in a process of its own with a limit on memory. This file imports nothing from kitgen.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import product
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

TOO_LARGE, TOO_LONG, DAMAGED = "too large", "too long", "damaged"
FORMULA_ERROR = "#ERROR!"
PERCENTAGE, MERGED_DOWN = "percentage", "merged down"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
FILLED_CELL_MARKS = (b"</v>", b"</is>", b"office:value-type=")
BUILT_IN_PERCENTAGES = {"9", "10"}

Sheets = dict[str, dict[int, dict[int, Any]]]
"""Filled cells by sheet, row from 1 and column from 0."""
Note = tuple[str, str, int, int]
"""What Calamine does not tell of a cell, then its sheet, row and column."""


def limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def read(path: str, most_values: int, most_cells: int, most_rows: int, most_characters: int) -> Sheets | str:
    """The visible sheets, or why there are none."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = ZipFile(path)
    if has_more_values(archive, most_values):
        return TOO_LONG
    workbook, sheets = CalamineWorkbook.from_path(path), Sheets()
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, rows = workbook.get_sheet_by_name(about.name), sheets.setdefault(about.name, {})
        most_cells -= sheet.height * sheet.width
        if most_cells < 0:
            return TOO_LARGE
        top, left = sheet.start or (0, 0)
        for number, row in enumerate(sheet.to_python(), top + 1):
            if filled := {column: cell for column, cell in enumerate(row, left) if cell != ""}:
                most_characters -= sum(len(cell) if isinstance(cell, str) else 8 for cell in filled.values())
                most_rows -= 1
                rows[number] = filled
            if most_characters < 0 or most_rows < 0:
                return TOO_LONG if most_rows < 0 else TOO_LARGE
    notes = ods_notes(archive) if "content.xml" in archive.namelist() else xlsx_notes(archive)
    as_shown(sheets, notes)
    return sheets


def has_more_values(archive: ZipFile, most: int) -> bool:
    """A rough count of filled cells, many times quicker than reading them."""
    for name in (name for name in archive.namelist() if "/worksheets/" in name or name == "content.xml"):
        with archive.open(name) as member:
            while chunk := member.read(1 << 20):
                if (most := most - sum(map(chunk.count, FILLED_CELL_MARKS))) < 0:
                    return True
    return False


def as_shown(sheets: Sheets, notes: Iterator[Note]) -> None:
    """Calamine gives 100% as 1, a broken formula as nothing, and a merged cell's value to its first row alone."""
    merged: list[tuple[dict[int, dict[int, Any]], int, int]] = []
    for note, sheet, row, column in notes:
        if (cells := sheets.get(sheet, {}).get(row)) is None:
            continue
        if note == PERCENTAGE and type(cells.get(column)) in (int, float):
            cells[column] = f"{cells[column] * 100:.10g}%"
        elif note == FORMULA_ERROR:
            cells[column] = FORMULA_ERROR
        elif note == MERGED_DOWN:
            merged.append((sheets[sheet], row, column))
    for rows, row, column in merged:
        if column in (above := rows.get(row - 1, {})):
            rows[row][column] = above[column]


def xlsx_notes(archive: ZipFile) -> Iterator[Note]:
    def part(name: str, path: str) -> list[dict[str, str]]:
        found = ElementTree.fromstring(archive.read(name)).iterfind(path) if name in archive.namelist() else ()
        return [{key.rpartition("}")[2]: value for key, value in each.items()} for each in found]

    custom = part("xl/styles.xml", "{*}numFmts/{*}numFmt")
    formats = {each["numFmtId"] for each in custom if "%" in re.sub(r'"[^"]*"|[\\_*].', "", each["formatCode"])}
    styles = enumerate(part("xl/styles.xml", "{*}cellXfs/{*}xf"))
    wanted = "|".join(str(index) for index, style in styles if style.get("numFmtId") in formats | BUILT_IN_PERCENTAGES)
    targets = {each["Id"]: each["Target"] for each in part("xl/_rels/workbook.xml.rels", "{*}Relationship")}
    for sheet in part("xl/workbook.xml", "{*}sheets/{*}sheet"):
        xml = archive.read("xl/" + targets[sheet["id"]].removeprefix("/xl/"))
        for note, mark in ((PERCENTAGE, f's="(?:{wanted})"'), (FORMULA_ERROR, 't="e"')):
            cell = rf'<(?:\w+:)?c(?=[^<>]* {mark})(?=[^<>]* r="([A-Z]+)([0-9]+)")[^<>]*[^/]>'
            yield from ((note, sheet["name"], int(row), _column(at)) for at, row in re.findall(cell.encode(), xml))
        for at, first, last in re.findall(rb'mergeCell ref="([A-Z]+)([0-9]+):\1([0-9]+)"', xml):
            rows = range(int(first) + 1, int(last) + 1)
            yield from ((MERGED_DOWN, sheet["name"], row, _column(at)) for row in rows)


def _column(letters: bytes) -> int:
    return int(sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))) - 1


def ods_notes(archive: ZipFile) -> Iterator[Note]:
    sheet, top = "", 1
    for event, element in ElementTree.iterparse(BytesIO(archive.read("content.xml")), ("start", "end")):
        if element.tag == TABLE + "table" and event == "start":
            sheet, top = element.get(TABLE + "name", ""), 1
        elif element.tag == TABLE + "table-row" and event == "end":
            height, left = int(element.get(TABLE + "number-rows-repeated", 1)), 0
            for cell in element:
                width = int(cell.get(TABLE + "number-columns-repeated", 1))
                kind = cell.get(CALC + "value-type") or cell.get(OFFICE + "value-type", "")
                if note := {"percentage": PERCENTAGE, "error": FORMULA_ERROR}.get(kind):
                    yield from product([note], [sheet], range(top, top + height), range(left, left + width))
                if kind and cell.get(TABLE + "number-columns-spanned", "1") == "1":
                    below = range(top + 1, top + int(cell.get(TABLE + "number-rows-spanned", 1)))
                    yield from product([MERGED_DOWN], [sheet], below, [left])
                left += width
            top += height
            element.clear()


def main() -> None:
    most_bytes, *bounds = map(int, sys.argv[2:])
    limit_memory(most_bytes)
    try:
        result = read(sys.argv[1], *bounds)
    except MemoryError:
        result = TOO_LARGE
    except BaseException as error:  # A panic in Calamine is not an Exception.
        result = TOO_LARGE if "limit exceeded" in str(error) else DAMAGED
    sys.stdout.write(json.dumps(result, default=lambda date_or_time: None))


if __name__ == "__main__":
    main()
