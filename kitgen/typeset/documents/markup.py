"""A document's template to HTML. Values are escaped, and only the built-in templates are ever run."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from html import unescape
from importlib.resources import files
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kitgen.pieces import words
from kitgen.pieces.faces import Document
from kitgen.pieces.insets import Inset, Masthead, Opener
from kitgen.typeset.canvas.fonts import Face, font_paths
from kitgen.typeset.canvas.icons import ICON_UNITS, icon_outline
from kitgen.typeset.setup import PrintSetup, load_look

WEIGHTS: dict[Face, int] = {"italic": 300, "regular": 400, "label": 500, "bold": 600, "heavy": 800}
"""The CSS picks a face by its `font-weight`."""

TABLE = re.compile(r"<table([^>]*)>(.*?)</table>", re.DOTALL)
CELL = re.compile(r"<t[hd](?: [^>]*)?>(.*?)</t[hd]>", re.DOTALL)
TAG = re.compile(r"<[^>]*>")
NARROW = 8
CELL_PADDING = 0.95
"""In ems: the widest column that is kept to one line, and what a cell needs beside its words."""


class FontFile(NamedTuple):
    family: str
    url: str


class Page(NamedTuple):
    """HTML, the only URLs that setting it may read, and what to draw in its elements, by their ids."""

    html: str
    fonts: tuple[str, ...]
    insets: Mapping[str, Inset]


@cache
def _environment() -> Environment:
    folders = [str(files(package)) for package in ("kitgen.layouts", "kitgen.content")]
    environment = Environment(
        loader=FileSystemLoader(folders), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {name: getattr(words, name) for name in ("signed", "percent", "joined", "counted", "plain")}
    return environment


def to_html(document: Document, setup: PrintSetup, *, half: bool = False, type_scale: float = 1) -> Page:
    """`half` sets it on half a sheet, as the booklet is. `type_scale` shrinks a reference sheet's text."""
    low_ink = setup.ink == "low"
    colours = setup.theme.colours
    look = load_look(setup.theme.look)
    illustrated = look.illustrated
    art = document.art if illustrated else None
    insets: dict[str, Inset] = {}
    contents: list[tuple[str, str]] = []

    def chapter(title: str) -> Markup:
        number = len(contents) + 1
        anchor = f"chapter-{number}"
        contents.append((anchor, title))
        if art:
            insets[anchor] = Opener(number, art.strips[(number - 1) % len(art.strips)])
        return Markup('<h2 id="{}">{}</h2>').format(anchor, title)

    def inset_id(inset: Inset) -> str:
        name = f"inset-{len(insets) + 1}"
        if illustrated:
            insets[name] = inset
        return name

    def figure(wanted: Inset | str) -> Markup:
        """An inset, or one of the booklet's diagrams by name. The plain look has none."""
        inset = (art and art.diagrams.get(wanted)) if isinstance(wanted, str) else wanted
        if not inset or not illustrated:
            return Markup()
        return Markup('<figure id="{}" class="{}"></figure>').format(inset_id(inset), type(inset).__name__)

    def masthead(kicker: str, title: str) -> Markup:
        header = Markup('<header id="{}"><p class="kicker">{}</p><h1>{}</h1></header>')
        return header.format(inset_id(Masthead()), kicker, title)

    def icon(slug: str, colour: str = "ink") -> Markup:
        paint = 'fill="none" stroke-width="0.12" stroke="{}"' if low_ink else 'fill="{}"'
        return Markup('<svg class="icon" viewBox="0 0 {0} {0}"><title>{1}</title><path d="{2}" ').format(
            ICON_UNITS, slug, icon_outline(slug)
        ) + Markup(paint + "/></svg>").format(getattr(colours, colour))

    # Each place in a face's list of fonts is one family, so that the browser-style fallback follows the theme's order.
    faces = [
        (FontFile(f"kitgen-{place}", Path(path).as_uri()), weight)
        for face, weight in WEIGHTS.items()
        for place, path in enumerate(font_paths(setup.theme.fonts, face, low_ink))
    ]
    width, height = setup.page_size()
    html = (
        _environment()
        .get_template(document.template)
        .render(
            document.context,
            title=document.title,
            faces=faces,
            families=", ".join(sorted({f'"{font.family}"' for font, _ in faces})),
            page_width=height / 2 if half else width,
            page_height=width if half else height,
            half=half,
            type_scale=type_scale,
            low_ink=low_ink,
            colours=colours,
            contents=contents,
            chapter=chapter,
            icon=icon,
            look=look,
            weights=WEIGHTS,
            illustrated=illustrated,
            radius=4 if setup.theme.corners == "round" else 0,
            art=art,
            figure=figure,
            masthead=masthead,
        )
    )
    return Page(html, tuple(font.url for font, _ in faces), insets)


def with_column_widths(html: str, width_of: Callable[[str], float]) -> str:
    """A narrow column fits its longest cell, and the wide ones share what is left. `width_of` measures in ems.

    Left to find the widths itself, WeasyPrint sets every word several times over.
    """

    def sized(table: re.Match[str]) -> str:
        attributes, inside = table.groups()
        if "figures" in attributes or "table-layout" in attributes or "rowspan=" in inside or "colspan=" in inside:
            return table[0]
        rows = [[_cell_words(cell) for cell in CELL.findall(row)] for row in inside.split("</tr>")]
        if "<thead>" in inside:
            rows[0] = [heading.upper() for heading in rows[0]]
        widths = [max(map(width_of, column)) for column in zip_longest(*rows, fillvalue="")]
        columns = [
            f'<col style="width: {width + CELL_PADDING:.1f}em">' if width < NARROW else "<col>" for width in widths
        ]
        if "<col>" not in columns:
            columns[-1] = "<col>"
        return f'<table style="table-layout: fixed"{attributes}>{"".join(columns)}{inside}</table>'

    return TABLE.sub(sized, html)


def _cell_words(cell: str) -> str:
    """Users' text is escaped by now, so only the template's tags can match."""
    return " ".join(unescape(TAG.sub("", cell)).split())
