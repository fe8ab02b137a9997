"""A Markdown page as its tables, and its other lines without their marks."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from kitgen.library.limits import MOST_MARKDOWN
from kitgen.library.problems import Spot, refusal
from kitgen.library.tables.grid import Cell, Grid, Row
from kitgen.library.tables.heading_words import best_fit, is_known
from kitgen.library.tables.lines import Line, plain_lines

WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
UNESCAPED_BAR = re.compile(r"(?<!\\)\|")


class Page(NamedTuple):
    grids: list[Grid]
    lines: list[Line]


def read_markdown(text: str, spot: Spot) -> Page:
    if len(text) > MOST_MARKDOWN:
        raise refusal(spot, f"the page is over the limit of {MOST_MARKDOWN:,} characters; split it")
    # A block of HTML would swallow a table that follows its opening tag.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("html_block")
    tokens = parser.parse(text)
    source = text.split("\n")
    page = Page([], [])
    list_depth = 0
    for index, token in enumerate(tokens):
        start = Spot(spot.file, token.map[0] + 1 if token.map else 0)
        if token.type in ("list_item_open", "list_item_close"):
            list_depth += token.nesting
        elif token.type == "table_open":
            _add_table(page, list(_rows(tokens, index, source, spot.file)))
        elif token.type in ("fence", "code_block"):
            first_line = start.line + (token.type == "fence")
            page.lines.extend(plain_lines(token.content, start._replace(line=first_line)))
        elif token.type in ("paragraph_open", "heading_open"):
            item = tokens[index - 1] if index and tokens[index - 1].type == "list_item_open" else None
            page.lines.extend(_lines(tokens[index + 1], start, token.type == "heading_open", item, list_depth))
    return page


def _lines(inline: Token, start: Spot, is_heading: bool, item: Token | None, depth: int) -> Iterator[Line]:
    texts = _plain(inline, keys_in_bold=True).split("\n")
    # A ruled line under a paragraph makes a heading of it, which a stat block's author does not mean.
    is_heading = is_heading and len(texts) == 1
    for offset, line in enumerate(plain_lines("\n".join(texts), start)):
        if offset > 0:
            yield line
        elif item and item.info:
            yield line._replace(text=f"{item.info}. {line.text}", after_gap=False)
        else:
            yield line._replace(is_heading=is_heading, depth=depth or line.depth, after_gap=item is None)


def _plain(inline: Token, keys_in_bold: bool = False) -> str:
    """Returns the words alone. With `keys_in_bold`, ``**Hull** 20`` gives ``Hull: 20``."""
    tokens = inline.children or []
    if [token.type for token in tokens] == ["image"] and not keys_in_bold:
        return str(tokens[0].attrs["src"])
    text = ""
    bold_from = 0
    is_struck = False
    for token in tokens:
        if token.type in ("s_open", "s_close"):
            is_struck = token.type == "s_open"
        elif token.type == "strong_open":
            bold_from = len(text)
        elif token.type == "strong_close":
            text += ":" if keys_in_bold and ":" not in text[bold_from:] and _is_key(text, bold_from) else ""
        elif token.type in ("softbreak", "hardbreak") or LINE_BREAK.fullmatch(token.content):
            text += "\n"
        elif not (is_struck or token.type == "image" or token.content.startswith("<!--")):
            text += token.content
    return WIKI_LINK.sub(r"\1", text.replace("::", ":") if keys_in_bold else text).strip()


def _is_key(text: str, start: int) -> bool:
    starts_line = start == 0 or text[start - 1] == "\n"
    return starts_line and is_known(text[start:])


def _rows(tokens: Sequence[Token], start: int, source: list[str], file: str) -> Iterator[Row]:
    texts: list[str] = []
    line = 0
    for index in range(start, len(tokens)):
        token = tokens[index]
        if token.type == "table_close":
            return
        if token.type == "tr_open" and token.map:
            texts = []
            line = token.map[0]
        elif token.type == "inline":
            texts.append(_plain(token))
        elif token.type == "tr_close":
            # Markdown drops the cells that have no heading. They are kept, so that they can be reported.
            typed = UNESCAPED_BAR.split(source[line].strip("> \t").removeprefix("|"))
            texts += [text.strip() for text in typed[len(texts) :] if text.strip()]
            cells: dict[int, Cell] = {column: text for column, text in enumerate(texts) if text}
            yield Row(Spot(file, line + 1), cells, width=len(texts))


def _add_table(page: Page, rows: list[Row]) -> None:
    """A table of one entry's figures, with its name above it, is part of a stat block."""
    across = best_fit(rows[0].cells.values())
    down = best_fit([row.cells.get(0) for row in rows])
    if len(rows) == 2 and across.is_telling and len(across.keys) > 1 and "name" not in across.keys:
        pairs = [(rows[1].spot, rows[0].text(column), rows[1].text(column)) for column in rows[0].cells]
    elif rows[0].width == 2 and down.is_telling and len(down.keys) > len(across.keys) and "name" not in down.keys:
        pairs = [(row.spot, row.text(0), row.text(1)) for row in rows if row is not rows[0] or is_known(row.text(0))]
    else:
        page.grids.append(Grid(rows[0].spot, rows))
        return
    page.lines.extend(Line(f"{key.rstrip(':')}: {value}", spot) for spot, key, value in pairs if value)
