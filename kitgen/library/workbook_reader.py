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
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
FILLED_CELL_MARKS = (b"</v>", b"</is>", b"office:value-type=")
BUILT_IN_PERCENTAGES = {"9", "10"}


def limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def read(path: str, most_values: int, most_cells: int, most_rows: int, most_characters: int) -> list[Any] | str:
    """Each visible sheet's name and filled rows, or why there are none. A date or a time is null."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = ZipFile(path)
    if has_more_values(archive, most_values):
        return TOO_LONG
    workbook, sheets = CalamineWorkbook.from_path(path), []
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
                most_rows -= 1
                rows.append((number, filled))
            if most_characters < 0 or most_rows < 0:
                return TOO_LONG if most_rows < 0 else TOO_LARGE
        sheets.append((about.name, rows))
    return with_percentages(sheets, archive)


def has_more_values(archive: ZipFile, most: int) -> bool:
    """A rough count of filled cells, many times quicker than reading them."""
    for name in (name for name in archive.namelist() if "/worksheets/" in name or name == "content.xml"):
        with archive.open(name) as member:
            while chunk := member.read(1 << 20):
                if (most := most - sum(map(chunk.count, FILLED_CELL_MARKS))) < 0:
                    return True
    return False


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
    most_bytes, *bounds = map(int, sys.argv[2:])
    limit_memory(most_bytes)
    try:
        result = read(sys.argv[1], *bounds)
    except MemoryError:
        result = TOO_LARGE
    except BaseException as error:  # A panic in Calamine is not an Exception.
        result = TOO_LARGE if "limit exceeded" in str(error) else DAMAGED
    sys.stdout.write(json.dumps(result, default=lambda date: None))


if __name__ == "__main__":
    main()
