"""Column widths for a document's tables. Left to find them itself, WeasyPrint sets every word several times over."""

import re
from collections.abc import Callable
from html import unescape
from itertools import zip_longest

TABLE = re.compile(r"<table([^>]*)>(.*?)</table>", re.DOTALL)
CELL = re.compile(r"<t[hd](?: [^>]*)?>(.*?)</t[hd]>", re.DOTALL)
TAG = re.compile(r"<[^>]*>")
NARROW = 8
PADDING = 0.95
"""In ems: the widest column that is kept to one line, and what a cell needs beside its words."""


def with_column_widths(html: str, width_of: Callable[[str], float]) -> str:
    """A narrow column fits its longest cell, and the wide ones share what is left. `width_of` measures in ems."""

    def sized(table: re.Match[str]) -> str:
        attributes, inside = table.groups()
        if "figures" in attributes or "table-layout" in attributes or "rowspan=" in inside or "colspan=" in inside:
            return table[0]
        rows = [[_words(cell) for cell in CELL.findall(row)] for row in inside.split("</tr>")]
        if "<thead>" in inside:
            rows[0] = [heading.upper() for heading in rows[0]]
        widths = [max(map(width_of, column)) for column in zip_longest(*rows, fillvalue="")]
        columns = [f'<col style="width: {width + PADDING:.1f}em">' if width < NARROW else "<col>" for width in widths]
        if "<col>" not in columns:
            columns[-1] = "<col>"
        return f'<table style="table-layout: fixed"{attributes}>{"".join(columns)}{inside}</table>'

    return TABLE.sub(sized, html)


def _words(cell: str) -> str:
    """Users' text is escaped by now, so only the template's tags can match."""
    return " ".join(unescape(TAG.sub("", cell)).split())
