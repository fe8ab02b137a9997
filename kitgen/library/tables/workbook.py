"""XLSX and ODS files as rows of the text that each cell shows."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from kitgen.library.limits import MEGABYTE, MOST_CELLS, MOST_TAGS, MOST_UNZIPPED, MOST_VALUES
from kitgen.library.problems import ContentError, Spot, refusal, too_many_entries
from kitgen.library.readers.files import CONTROLS, OLD_OFFICE_MARK, plain_text, read_bytes, shown
from kitgen.library.tables.grid import DATE, FORMULA_ERROR, MOST_ROWS, NEVER_CALCULATED, Row, too_large

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
MERGED_DOWN = re.compile(r"""mergeCell ref=["'](([A-Z]+)[0-9]+):\2([0-9]+)""")
LITERAL_TEXT = re.compile(r'"[^"]*"|[\\_*].')
CURRENCY_SIGN = re.compile(r"[£¥€]|(?<!\[)\$")
"""In a number format, ``[$`` only opens a bracket."""


class Cell(NamedTuple):
    sheet: str
    row: int
    column: int
    text: str
    height: int
    """How many rows it is merged over."""


def read_workbook(path: Path) -> list[list[Row]]:
    """Returns the rows of each visible sheet."""
    spot = Spot(shown(path))
    data = read_bytes(path)
    if data.startswith(OLD_OFFICE_MARK):
        raise refusal(spot, "the workbook has a password, or is in an old format; save it as XLSX with no password")
    try:
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_size(archive, spot)
            if "content.xml" in archive.namelist():
                return _sheets(_ods_cells(archive, spot), spot)
            return _sheets(_xlsx_cells(data, spot), spot)
    except ContentError:
        raise
    except Exception:  # A damaged file raises many kinds.
        message = "the file is damaged, locked or not a workbook; open it and save it again as XLSX or ODS"
        raise refusal(spot, message) from None


def _check_size(archive: ZipFile, spot: Spot) -> None:
    """Counts tags, which is many times quicker than parsing them."""
    if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
        most = MOST_UNZIPPED // MEGABYTE
        raise refusal(spot, f"the workbook is over the limit of {most} MB once unzipped; copy the table to a new file")
    parts = [archive.read(name) for name in archive.namelist()]
    if sum(part.count(b"</v>") + part.count(b"office:value-type=") for part in parts) > MOST_VALUES:
        raise too_many_entries(spot)
    if sum(part.count(b"<") for part in parts) > MOST_TAGS:
        raise too_large(spot)


def _sheets(cells: Iterator[Cell], spot: Spot) -> list[list[Row]]:
    rows: dict[tuple[str, int], dict[int, str]] = defaultdict(dict)
    merged: dict[tuple[str, int], list[Cell]] = defaultdict(list)
    count = 0
    for cell in cells:
        count += min(cell.height, MOST_ROWS)
        if count > MOST_VALUES or len(rows) > MOST_ROWS:
            raise too_many_entries(spot)
        if text := CONTROLS.sub("", plain_text(cell.text)).strip():
            rows[cell.sheet, cell.row][cell.column] = text
            for below in range(cell.row + 1, cell.row + min(cell.height, MOST_ROWS)):
                merged[cell.sheet, below].append(cell)
    sheets = defaultdict(list)
    for (sheet, number), texts in rows.items():
        texts |= {cell.column: rows[sheet, cell.row][cell.column] for cell in merged[sheet, number]}
        sheets[sheet].append(Row(Spot(spot.file, number, sheet, number), dict(sorted(texts.items()))))
    return list(sheets.values())


def _xlsx_cells(data: bytes, spot: Spot) -> Iterator[Cell]:
    # openpyxl gives either formulas or their results, and a formula with no result must not pass for an empty cell.
    results: Any = load_workbook(BytesIO(data), read_only=True, keep_links=False, data_only=True)
    formulas: Any = load_workbook(BytesIO(data), read_only=True, keep_links=False)
    seen = 0
    for sheet, typed_sheet in zip(results.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs write them wrongly.
        typed_sheet.reset_dimensions()
        merges = MERGED_DOWN.findall(sheet._get_source().read().decode(errors="replace"))  # It streams none of these.
        bottoms = {coordinate_to_tuple(top): int(bottom) for top, _, bottom in merges}
        for row, typed_row in zip(sheet.rows, typed_sheet.rows, strict=True):
            seen += len(row) + 1
            if seen > MOST_TAGS:
                raise too_large(spot)
            for cell, typed in zip(row, typed_row, strict=True):
                if typed.value is not None:
                    height = bottoms.get((cell.row, cell.column), cell.row) - cell.row + 1
                    yield Cell(sheet.title, cell.row, cell.column - 1, _xlsx_text(cell), height)


def _xlsx_text(cell: Any) -> str:
    if cell.value is None:
        # A formula whose result is empty text has another type.
        return NEVER_CALCULATED if cell.data_type == "n" else ""
    if cell.data_type != "n":
        others = {"e": FORMULA_ERROR, "d": DATE, "b": str(cell.value).upper()}
        return others.get(cell.data_type) or unescape(cell.value)
    number_format = cell.number_format if cell.has_style else ""
    if "%" in LITERAL_TEXT.sub("", number_format):
        return f"{cell.value * 100:.10g}%"
    if sign := CURRENCY_SIGN.search(number_format):
        return f"{sign[0]}{cell.value:,.2f}".removesuffix(".00")
    return f"{cell.value:.15g}"


def _ods_cells(archive: ZipFile, spot: Spot) -> Iterator[Cell]:
    hidden_styles = set()
    sheet = None
    top = 1
    for event, element in ElementTree.iterparse(archive.open("content.xml"), ("start", "end")):
        if (event, element.tag) == ("end", STYLE + "style") and element.find(f"*[@{TABLE}display='false']") is not None:
            hidden_styles.add(element.attrib[STYLE + "name"])
        elif (event, element.tag) == ("start", TABLE + "table"):
            sheet = None if element.get(TABLE + "style-name") in hidden_styles else element.get(TABLE + "name", "")
            top = 1
        elif (event, element.tag) == ("end", TABLE + "table-row"):
            rows = range(top, top + int(element.get(TABLE + "number-rows-repeated", 1)))
            columns = range(0)
            for cell in element:
                columns = range(columns.stop, columns.stop + int(cell.get(TABLE + "number-columns-repeated", 1)))
                if sheet is None or not (text := _ods_text(cell)):
                    continue
                if len(rows) * len(columns) > MOST_CELLS:
                    raise too_large(spot)
                is_narrow = cell.get(TABLE + "number-columns-spanned", "1") == "1"
                height = int(cell.get(TABLE + "number-rows-spanned", 1)) if is_narrow else 1
                yield from (Cell(sheet, row, column, text, height) for row, column in product(rows, columns))
            top = rows.stop
            element.clear()


def _ods_text(cell: ElementTree.Element) -> str:
    match cell.get(CALC + "value-type") or cell.get(OFFICE + "value-type"):
        case "float":
            return f"{float(cell.attrib[OFFICE + 'value']):.15g}"
        case "percentage":
            return f"{float(cell.attrib[OFFICE + 'value']) * 100:.10g}%"
        case "boolean":
            return cell.attrib[OFFICE + "boolean-value"].upper()
        case "date" | "time":
            return DATE
        case "error":
            return FORMULA_ERROR
        case None if cell.get(TABLE + "formula") and len(cell) == 0:
            return NEVER_CALCULATED
    for mark in cell.iter():
        mark.text = {TEXT + "s": " ", TEXT + "tab": " ", TEXT + "line-break": "\n"}.get(mark.tag, mark.text)
    paragraphs = "\n".join("".join(each.itertext()) for each in cell.findall(TEXT + "p"))
    return paragraphs or cell.get(OFFICE + "string-value", "")
