import io
import os
import zipfile
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"


def edited(name, member, edit):
    """A fixture workbook with one of its parts changed."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(FIXTURES / name) as old,
        zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for each in old.namelist():
            new.writestr(each, edit(old.read(each)) if each == member else old.read(each))
    return result.getvalue()


def xlsx_with(rows):
    end = b"</sheetData>"
    return edited("garage.xlsx", "xl/worksheets/sheet1.xml", lambda xml: xml.replace(end, rows + end))


def far_cells(rows):
    return "".join(f'<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>' for row in rows).encode()


def ods_repeating(rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row></table:table>'
    return edited("garage.ods", "content.xml", lambda xml: xml.replace(b"</table:table>", row.encode(), 1))


def aliases(first, times):
    return f"x-0: &a0 {first}\n" + "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * times}]\n" for n in range(40))


OVERSIZED = {
    "bytes.yaml": (lambda: b"#" * 10_000_001, "limit of 10 MB"),
    "entries.yaml": (lambda: "obstacles:\n" + "  - name: A\n" * 10_001, "limit of 10,000 entries"),
    "flow.yaml": (lambda: "obstacles: [" + "{}," * 10_001 + "]", "limit of 10,000 entries"),
    "sections.yaml": (lambda: f"obstacles: [{'a,' * 6000}]\ndistricts: [{'a,' * 6000}]", "limit of 10,000 entries"),
    "brackets.yaml": (lambda: "a: " + "[" * 100_000, "limit of 30 levels"),
    "dashes.yaml": (lambda: "- " * 100_000, "limit of 30 levels"),
    "nested-aliases.yaml": (lambda: aliases("[a]", 1), "limit of 30 levels"),
    "many-aliases.yaml": (lambda: aliases("[a]", 9), "aliases expand past the limit"),
    "long-aliases.yaml": (lambda: aliases("a" * 19_000, 9), "aliases expand past the limit"),
    "own-alias.yaml": (lambda: "obstacles: &all [*all]", "no &all ends above it"),
    "value.yaml": (lambda: "a: " + " " * 500_000 + "e\u0301\u0323" * 100_000, "limit of 20,000 characters"),
    "rows.csv": (lambda: "Name,Text\n" + "a,b\n" * 10_001, "limit of 10,000 entries"),
    "cells.csv": (lambda: "Name,Text\n" + "," * 2_000_001 + "a", "limit of 2,000,000 cells"),
    "columns.csv": (lambda: "Name,Text" + ",x" * 200, "limit of 200 columns"),
    "cell.csv": (lambda: "Name,Text\na," + "b" * 200_000, "limit of 20,000 characters"),
    "unzipped.xlsx": (lambda: xlsx_with(b" " * 100_000_000), "limit of 100 MB once unzipped"),
    "wide.xlsx": (lambda: xlsx_with(far_cells(range(100, 500))), "stray cells"),
    "tags.xlsx": (lambda: xlsx_with(b"<row/>" * 5_000_000), "stray cells"),
    "rows.xlsx": (lambda: xlsx_with(b"<row><c><v>1</v></c></row>" * 500_001), "limit of 10,000 entries"),
    "repeated.ods": (lambda: ods_repeating(1_000_000, 16_000), "limit of 2,000,000 cells"),
    "repeated-less.ods": (lambda: ods_repeating(1_000_000, 50), "limit of 2,000,000 cells"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_a_file_past_a_limit_is_refused_clearly_and_quickly(problems, name):
    make, words = OVERSIZED[name]
    content = make()
    before = sum(os.times()[:4])
    [problem] = problems(content if isinstance(content, bytes) else content.encode(), name)
    assert sum(os.times()[:4]) - before < 2
    assert problem.startswith(name)
    assert words in problem


def test_one_cell_in_the_far_corner_is_only_a_warning(load):
    [warning] = load(xlsx_with(far_cells([1_048_576])), "mine.xlsx").warnings
    assert warning.spot.row == 1_048_576


def test_a_file_at_the_limit_of_entries_loads(load):
    library = load(("obstacles:\n" + "".join(f"  - name: N{n}\n    text: x\n" for n in range(10_000))).encode())
    assert [each.name for each in library.obstacles[-10_000::9_999]] == ["N0", "N9999"]


def test_thirty_levels_of_nesting_are_allowed_and_no_more(load, problems):
    assert load("x-deep: " + "[" * 29 + "]" * 29).warnings == ()
    assert "30 levels" in problems("x-deep: " + "[" * 30 + "]" * 30)[0]
