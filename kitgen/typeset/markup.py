"""A document's template to HTML. Values are escaped, and only the built-in templates are ever run."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kitgen.pieces import words
from kitgen.pieces.faces import Document
from kitgen.typeset.fonts import Face, font_paths
from kitgen.typeset.icons import ICON_UNITS, icon_outline
from kitgen.typeset.setup import PrintSetup

WEIGHTS: dict[Face, int] = {"regular": 400, "bold": 600, "heavy": 800}


class FontFile(NamedTuple):
    family: str
    url: str


class Page(NamedTuple):
    """HTML, and the only URLs that setting it may read."""

    html: str
    fonts: tuple[str, ...]
    tagged: bool


@cache
def _environment() -> Environment:
    folders = [str(files(package)) for package in ("kitgen.layouts", "kitgen.content")]
    environment = Environment(
        loader=FileSystemLoader(folders), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {name: getattr(words, name) for name in ("signed", "percent", "joined", "counted")}
    return environment


def to_html(document: Document, setup: PrintSetup, *, half: bool = False) -> Page:
    """`half` sets it on half a sheet, for folding, which would scramble any tags."""
    low_ink, colours = setup.ink == "low", setup.theme.colours
    contents: list[tuple[str, str]] = []

    def chapter(title: str) -> Markup:
        contents.append((f"chapter-{len(contents) + 1}", title))
        return Markup('<h2 id="{}">{}</h2>').format(*contents[-1])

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
            low_ink=low_ink,
            colours=colours,
            contents=contents,
            chapter=chapter,
            icon=icon,
        )
    )
    return Page(html, tuple(font.url for font, _ in faces), tagged=not half)
