"""A program that reads a workbook on standard input, and writes its filled cells as JSON.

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

TOO_LARGE, DAMAGED = "too large", "damaged"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
BUILT_IN_PERCENTAGES = {"9", "10"}


def limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def read(data: bytes, most_cells: int, most_characters: int) -> list[Any] | str:
    """Each visible sheet's name and filled rows, or why there are none. A date or a time is null."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook, sheets = CalamineWorkbook.from_filelike(BytesIO(data)), []
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, rows = workbook.get_sheet_by_name(about.name), []
        most_cells -= sheet.height * sheet.width
        if most_cells < 0:
            return TOO_LARGE
        top, left = sheet.start or (0, 0)
        for number, row in enumerate(sheet.to_python(), top + 1):
            if filled := [(column, cell) for column, cell in enumerate(row, left) if cell != ""]:
                most_characters -= sum(len(cell) if isinstance(cell, str) else 8 for _, cell in filled)
                rows.append((number, filled))
            if most_characters < 0:
                return TOO_LARGE
        sheets.append((about.name, rows))
    return with_percentages(sheets, ZipFile(BytesIO(data)))


def with_percentages(sheets: list[Any], archive: ZipFile) -> list[Any]:
    """Calamine gives 55% as 0.55 and 100% as 1, so only the cell's format tells them from numbers."""
    shown = set(ods_percentages(archive) if "content.xml" in archive.namelist() else xlsx_percentages(archive))
    for name, rows in sheets if shown else ():
        for number, filled in rows:
            for index, (column, cell) in enumerate(filled):
                if type(cell) in (int, float) and (name, number, column) in shown:
                    filled[index] = column, f"{cell * 100:.10g}%"
    return sheets


def xlsx_percentages(archive: ZipFile) -> Iterator[tuple[str, int, int]]:
    def part(name: str, path: str) -> list[dict[str, str]]:
        if name not in archive.namelist():
            return []
        found = ElementTree.fromstring(archive.read(name)).iterfind(path)
        return [{key.rpartition("}")[2]: value for key, value in each.items()} for each in found]

    custom = part("xl/styles.xml", "{*}numFmts/{*}numFmt")
    formats = {each["numFmtId"] for each in custom if "%" in re.sub(r'"[^"]*"|[\\_*].', "", each["formatCode"])}
    styles = enumerate(part("xl/styles.xml", "{*}cellXfs/{*}xf"))
    wanted = "|".join(str(index) for index, style in styles if style.get("numFmtId") in formats | BUILT_IN_PERCENTAGES)
    cell = re.compile(rf'<(?:\w+:)?c (?=[^<>]*\bs="(?:{wanted})")(?=[^<>]*\br="([A-Z]+)([0-9]+)")[^<>]*[^/]>'.encode())
    targets = {each["Id"]: each["Target"] for each in part("xl/_rels/workbook.xml.rels", "{*}Relationship")}
    for sheet in part("xl/workbook.xml", "{*}sheets/{*}sheet") if wanted else ():
        for letters, row in cell.findall(archive.read("xl/" + targets[sheet["id"]].removeprefix("/xl/"))):
            column = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
            yield sheet["name"], int(row), column - 1


def ods_percentages(archive: ZipFile) -> Iterator[tuple[str, int, int]]:
    content = archive.read("content.xml")
    if b'"percentage"' not in content:
        return
    found, top = list[tuple[int, int]](), 1
    for _, element in ElementTree.iterparse(BytesIO(content)):
        if element.tag == TABLE + "table-row":
            height, left = int(element.get(TABLE + "number-rows-repeated", 1)), 0
            for cell in element:
                width = int(cell.get(TABLE + "number-columns-repeated", 1))
                if cell.get(OFFICE + "value-type") == "percentage":
                    found += product(range(top, top + height), range(left, left + width))
                left += width
            top += height
            element.clear()
        elif element.tag == TABLE + "table":
            yield from ((element.get(TABLE + "name", ""), *place) for place in found)
            found, top = [], 1


def main() -> None:
    most_bytes, most_cells, most_characters = map(int, sys.argv[1:])
    limit_memory(most_bytes)
    try:
        result = read(sys.stdin.buffer.read(), most_cells, most_characters)
    except MemoryError:
        result = TOO_LARGE
    except BaseException:  # A panic in Calamine is not an Exception.
        result = DAMAGED
    sys.stdout.write(json.dumps(result, default=lambda date: None))


if __name__ == "__main__":
    main()
