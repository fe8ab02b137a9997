"""A Markdown page as its tables, and its other lines without their marks."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from kitgen.library.limits import MOST_MARKDOWN
from kitgen.library.problems import Spot, refusal
from kitgen.library.tables.grid import FIGURE_HEADING, Row
from kitgen.library.tables.heading_words import SHEET, best_fit, is_known
from kitgen.library.tables.stat_blocks import GROUP_LABEL, Line, pairs_in, plain_lines

WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
HIDDEN = re.compile(
    r"%%.*?(?P<end>%%|\Z)|<!--.*?(?P<html_end>-->|\Z)"
    r"|^> *\[!(?:secret|spoiler|gm|dm)[^\n]*(?:\n>[^\n]*)*"  # A callout for the GM alone.
    r"|(?<=^>) *\[![\w-]+\][-+]?|(?:^| )\^[\w-]{3,} *$"  # Any other callout's mark, and a block's id.
    r"|(?<![=\w])==(?=\w)|(?<=[\w.%])==(?![=\w])",  # The ends of a highlight.
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
PROPERTIES = re.compile(r"---\n.*?\n---(?:\n|\Z)", re.DOTALL)
FILING_PROPERTY = re.compile(r"(?:tags?|alias(?:es)?|cssclass(?:es)?):.*(?:\n *- .*)*", re.IGNORECASE)
CUT = "\0"
"""Marks where something hidden was, since no file that is read has this character."""


class Page(NamedTuple):
    tables: list[list[Row]]
    lines: list[Line]


def read_markdown(text: str, spot: Spot) -> Page:
    if len(text) > MOST_MARKDOWN:
        raise refusal(spot, f"the page is over the limit of {MOST_MARKDOWN:,} characters; split it")
    source, spots = zip(*_shown_lines(text, spot.file), strict=True)
    # A block of HTML would swallow a table that follows its opening tag.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("html_block")
    tokens = parser.parse("\n".join(source))
    page = Page([], [])
    list_depth = 0
    for index, token in enumerate(tokens):
        start = spots[token.map[0]] if token.map else spot
        if token.type in ("list_item_open", "list_item_close"):
            list_depth += token.nesting
        elif token.type == "table_open":
            _add_table(page, list(_rows(tokens, index, source, spots)))
        elif token.type in ("fence", "code_block"):
            page.lines.extend(plain_lines(token.content, start._replace(line=start.line + (token.type == "fence"))))
        elif token.type in ("paragraph_open", "heading_open"):
            item = tokens[index - 1] if index and tokens[index - 1].type == "list_item_open" else None
            level = int(token.tag[1]) if token.type == "heading_open" else 0
            page.lines.extend(_lines(tokens[index + 1], start, level, item, list_depth))
    _add_properties(page.lines, text, spot._replace(line=1))
    return page


def _shown_lines(text: str, file: str) -> Iterator[tuple[str, Spot]]:
    """Yields the lines without what a reader of the page would not see. A hidden line must not end a table."""

    def cut(found: re.Match[str]) -> str:
        if "" in (found["end"], found["html_end"]):
            spot = Spot(file, text.count("\n", 0, found.start()) + 1)
            raise refusal(spot, "a comment opens here and never closes, which hides the rest of the page; close it")
        return CUT + f"\n{CUT}" * found[0].count("\n")

    if properties := PROPERTIES.match(text):
        text = "\n" * properties[0].count("\n") + text[properties.end() :]
    for number, line in enumerate([*HIDDEN.sub(cut, text).split("\n"), ""], 1):
        if CUT not in line or line.strip(CUT + "> "):
            yield line.replace(CUT, ""), Spot(file, number)


def _add_properties(lines: list[Line], text: str, top: Spot) -> None:
    """In Obsidian a note is named by its first heading or else its file, and its properties may be its figures."""
    figures = []
    if properties := PROPERTIES.match(text):
        kept = FILING_PROPERTY.sub(lambda found: "\n" * found[0].count("\n"), properties[0])
        figures = list(plain_lines(kept.replace('"', ""), top))
    if not best_fit([pair.heading for line in figures for pair in pairs_in(line.text)]).is_telling:
        figures = []
    if lines and lines[0].level == 1:
        lines[1:1] = figures
    elif figures or (lines and (GROUP_LABEL.match(lines[0].text) or (not lines[0].level and pairs_in(lines[0].text)))):
        lines[:0] = [Line(PurePath(top.file).stem, top, level=1), *figures]


def _lines(inline: Token, start: Spot, level: int, item: Token | None, depth: int) -> Iterator[Line]:
    text = _plain(inline, keys_in_bold=True)
    if "\n" in text:
        level = 0  # A ruled line under a paragraph makes a heading of it, which a stat block's author does not mean.
    for offset, line in enumerate(plain_lines(text, start)):
        if offset > 0:
            yield line
        elif item and item.info:
            yield line._replace(text=f"{item.info}. {line.text}", after_gap=False)
        else:
            emphasis = min(2, len(inline.content) - len(inline.content.lstrip("*_")))
            yield line._replace(level=level, emphasis=emphasis, depth=depth or line.depth, after_gap=item is None)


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
        elif not (is_struck or token.type == "image"):
            text += token.content
    return WIKI_LINK.sub(r"\1", text.replace("::", ":") if keys_in_bold else text).strip()


def _is_key(text: str, start: int) -> bool:
    starts_line = start == 0 or text[start - 1] == "\n"
    return starts_line and is_known(text[start:])


def _rows(tokens: Sequence[Token], start: int, source: Sequence[str], spots: Sequence[Spot]) -> Iterator[Row]:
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
            yield Row(spots[line], {column: text for column, text in enumerate(texts) if text}, width=len(texts))


def _add_table(page: Page, rows: list[Row]) -> None:
    """A table of one entry's figures, with its name above it, is part of a stat block."""
    across = best_fit(rows[0].cells.values())
    down = best_fit([row.text(0) for row in rows])
    has_figures = across.is_telling and (len(across.keys) > 1 or SHEET in across.keys)
    is_named = "name" in down.keys or list(rows[0].cells) == [1]
    totals = [column for column, heading in rows[0].cells.items() if FIGURE_HEADING.fullmatch(heading)]
    if len(rows) == 2 and has_figures and "name" not in across.keys and 0 in rows[0].cells:
        pairs = [(rows[1].spot, rows[0].text(column), rows[1].text(column)) for column in rows[0].cells]
    elif (rows[0].width == 2 or totals) and down.is_telling and len(down.keys) >= len(across.keys) and not is_named:
        has_header = not is_known(rows[0].text(0)) or rows[0].text(0).lower().startswith("skill")
        pairs = [(row.spot, row.text(0), row.text(max(totals, default=1))) for row in rows[has_header:]]
    else:
        page.tables.append(rows)
        return
    page.lines.extend(Line(f"{key.rstrip(':')}: {value}", spot) for spot, key, value in pairs if value)
