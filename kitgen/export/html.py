"""Cards and rules as plain HTML, in which users' text stays text."""

import re
from collections.abc import Iterable
from html import escape, unescape

from kitgen.pieces.blocks import Block, Table
from kitgen.pieces.faces import Card, Document
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import Words, runs
from kitgen.typeset.markup import to_html
from kitgen.typeset.setup import PrintSetup

STYLES = {
    "plain": "{}",
    "small": "{}",
    "italic": "<em>{}</em>",
    "bold": "<strong>{}</strong>",
    "heavy": "<strong>{}</strong>",
}


def _words(words: Words) -> str:
    return "".join(STYLES[run.style].format(escape(run.text)) for run in runs(words) if run.style in STYLES).strip()


def _row(cells: Iterable[Words], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{_words(cell)}</{tag}>" for cell in cells) + "</tr>"


def _block(block: Block) -> str:
    if isinstance(block, Table):
        return f"<table>{_row(block.head, 'th')}{''.join(_row(row, 'td') for row in block.rows)}</table>"
    return "".join(f"<p>{_words(line)}</p>" for line in lines_of(block))


def card_html(card: Card) -> str:
    subtitle = f"<p>{escape(card.subtitle)}</p>" if card.subtitle else ""
    return f"<p><em>{_words(card.kicker)}</em></p>{subtitle}" + "".join(map(_block, card.blocks))


def chapters(booklet: Document, setup: PrintSetup) -> list[tuple[str, str]]:
    """Each chapter's title and HTML. Users' text is escaped by now, so only the template's own tags can match."""
    body = to_html(booklet, setup).html.partition("<main>")[2].partition("</main>")[0]
    parts = re.split(r'<h2 id="[^"]*">(.*?)</h2>', re.sub(r"<svg.*?</svg>", "", body))
    return [(unescape(title), text.strip()) for title, text in zip(parts[1::2], parts[2::2], strict=True)]
