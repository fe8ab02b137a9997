"""An export's words: cards and rules as plain HTML, in which users' text stays text, and its own fixed files."""

import re
from functools import cache
from html import unescape

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from kitgen.export.table import flattened
from kitgen.own_files import built_in
from kitgen.pieces.blocks import Heading, Table
from kitgen.pieces.faces import Card, Document, Sheet
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import runs
from kitgen.typeset.documents.markup import to_html
from kitgen.typeset.setup import PrintSetup

ENRICHED = re.compile(r"(?<=\[)(?=\[)|(?<=@)(?=\w+\[)")
"""Foundry reads [[1d6]] as a roll and @UUID[…] as a link, unless a word joiner stands here."""


def layout(name: str) -> str:
    """Returns a script, or a README with fields to fill, from `layouts/export`."""
    return (built_in("layouts") / "export" / name).read_text(encoding="utf-8")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"lines": lines_of, "runs": runs}
    environment.tests["table"] = lambda block: isinstance(block, Table)
    environment.tests["heading"] = lambda block: isinstance(block, Heading)
    return environment.from_string(layout("blocks.html"))


def card_html(card: Card) -> str:
    return _tidied(_template().render(kicker=card.kicker, subtitle=card.subtitle, blocks=flattened(card.blocks)))


def sheet_html(sheet: Sheet) -> str:
    return _tidied(_template().render(kicker=sheet.kicker, subtitle="", blocks=flattened(sheet.blocks)))


def paragraph(text: str) -> str:
    return _inert(Markup("<p>{}</p>").format(text))


def _tidied(html: str) -> str:
    return _inert(re.sub(r"(?<=>)\n", "", html))


def _inert(html: str) -> str:
    return ENRICHED.sub("\N{WORD JOINER}", str(html))


def chapters(booklet: Document, setup: PrintSetup) -> list[tuple[str, str]]:
    """Each one's title and HTML. Users' text is escaped by now, so only the booklet's own tags can match."""
    page = to_html(booklet, setup).html
    body = page.partition("<main>")[2].partition("</main>")[0]
    without_icons = re.sub(r"<svg.*?</svg>|<figure.*?</figure>", "", body)
    _, *pieces = re.split(r'<h2 id="[^"]*">(.*?)</h2>', without_icons)
    titles = pieces[0::2]
    texts = pieces[1::2]
    return [(unescape(title), _inert(text.strip())) for title, text in zip(titles, texts, strict=True)]
