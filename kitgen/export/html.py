"""Cards and rules as plain HTML, in which users' text stays text."""

import re
from collections.abc import Iterable
from html import escape, unescape

from kitgen.pieces.blocks import Block, Chips, Panel, Stats, Table, Text
from kitgen.pieces.faces import Card, Document
from kitgen.pieces.words import Words, plain, runs
from kitgen.typeset.markup import to_html
from kitgen.typeset.setup import PrintSetup


def _words(words: Words) -> str:
    shown = {"plain": "{}", "small": "{}", "bold": "<strong>{}</strong>"}
    return "".join(shown[run.style].format(escape(run.text)) for run in runs(words) if run.style in shown).strip()


def _row(cells: Iterable[Words], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{_words(cell)}</{tag}>" for cell in cells) + "</tr>"


def _block(block: Block) -> str:
    """Boxes and blanks are for pencils, and have no HTML."""
    match block:
        case Text() if plain(block.words):
            return f"<p>{_words(block.words)}</p>"
        case Panel():
            return f"<p><strong>{escape(block.title)}</strong> {escape(block.figure)}<br>{_words(block.words)}</p>"
        case Stats():
            return "<p>" + " · ".join(f"{escape(label)} {_words(value)}" for value, label in block.figures) + "</p>"
        case Chips():
            return "<p>" + " · ".join(escape(label) for label in block.labels if label not in block.struck) + "</p>"
        case Table():
            return f"<table>{_row(block.head, 'th')}{''.join(_row(row, 'td') for row in block.rows)}</table>"
    return ""


def card_html(card: Card) -> str:
    return f"<p><em>{_words(card.kicker)}</em></p>" + "".join(map(_block, card.blocks))


def chapters(booklet: Document, setup: PrintSetup) -> list[tuple[str, str]]:
    """Each chapter's title and HTML. Users' text is escaped by now, so only the template's own tags can match."""
    body = to_html(booklet, setup).html.partition("<main>")[2].partition("</main>")[0]
    parts = re.split(r'<h2 id="[^"]*">(.*?)</h2>', re.sub(r"<svg.*?</svg>", "", body))
    return [(unescape(title), text.strip()) for title, text in zip(parts[1::2], parts[2::2], strict=True)]
