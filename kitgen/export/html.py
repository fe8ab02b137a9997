"""Cards and rules as plain HTML, in which users' text stays text."""

import re
from functools import cache
from html import unescape
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from kitgen.library.readers.files import built_in
from kitgen.pieces.blocks import Table
from kitgen.pieces.faces import Card, Document
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import runs
from kitgen.typeset.markup import to_html
from kitgen.typeset.setup import PrintSetup


class Chapter(NamedTuple):
    title: str
    html: str


@cache
def _card_template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(built_in("layouts") / "export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"lines": lines_of, "runs": runs}
    environment.tests["table"] = lambda block: isinstance(block, Table)
    return environment.get_template("card.html")


def card_html(card: Card) -> str:
    return re.sub(r"(?<=>)\n", "", _card_template().render(card=card))


def chapters(booklet: Document, setup: PrintSetup) -> list[Chapter]:
    """Cut from the booklet's own template. Users' text is escaped by now, so only the template's tags can match."""
    page = to_html(booklet, setup).html
    body = page.partition("<main>")[2].partition("</main>")[0]
    without_icons = re.sub(r"<svg.*?</svg>", "", body)
    _, *pieces = re.split(r'<h2 id="[^"]*">(.*?)</h2>', without_icons)
    titles = pieces[0::2]
    texts = pieces[1::2]
    return [Chapter(unescape(title), text.strip()) for title, text in zip(titles, texts, strict=True)]
