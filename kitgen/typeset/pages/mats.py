"""Mats, set one under another between cut lines. Each takes as much of the page as it needs."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.pieces.faces import Footer, Sheet
from kitgen.typeset.blocks.layout import lay_out
from kitgen.typeset.canvas.lines import SMALLEST, Type
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, paginate, paint_stack, stack_height
from kitgen.typeset.pages.sheet import masthead
from kitgen.typeset.setup import MM, PrintSetup

MARGIN = 6.5 * MM
SIDE_MARGIN = 7.5 * MM
CREDITS_MARGIN = 10 * MM
"""At the right."""
BESIDE_A_CUT = 3.2 * MM
TEXT_SIZES = (8, 8.25, 8.5, 8.75, 9, 9.5, 10, 10.5)
LAST_RESORT = 7.5
"""The size at which two mats may share a page, rather than have one each."""
MOST_LOOSENED = 6
"""How much spare room each gap may take."""
TIED = 2
"""A gap no wider than this, as under a heading, stays as it is."""


class Mat(NamedTuple):
    """A sheet, set at one size of text."""

    masthead: Strip
    strips: list[Strip]
    width: float

    @property
    def height(self) -> float:
        return self.masthead.height + stack_height(self.strips)

    @property
    def gaps(self) -> int:
        return sum(strip.gap > TIED for strip in self.strips[1:])

    def draw(self, pen: Pen, footer: Footer, top: float, loosen: float = 0) -> float:
        """Gives the height that it took."""
        height = self.height + loosen * self.gaps
        head = Frame.below(SIDE_MARGIN, top, self.width, self.masthead.height)
        self.masthead.paint(head)
        credit = Paragraph.of(pen, f"{footer.left} · {footer.right}", height, Type(SMALLEST, colour="muted"))
        credit = replace(credit, lines=credit.lines[:1])
        with pen.moved(head.right + credit.height + 3, top, -90):
            credit.draw(0, 0)
        strips = [replace(strip, gap=strip.gap + loosen) if strip.gap > TIED else strip for strip in self.strips]
        paint_stack(strips, head.lower(0))
        return height


def _set(pen: Pen, sheet: Sheet, size: float) -> Mat:
    paper_width, _ = pen.setup.page_size()
    width = paper_width - SIDE_MARGIN - CREDITS_MARGIN
    return Mat(masthead(pen, sheet, width), lay_out(sheet.blocks, Column(pen, width, size, sheet.accent)), width)


def _spare(pen: Pen, mats: Sequence[Mat]) -> float:
    """The height that these leave on a page, which is negative if they overflow it."""
    _, paper_height = pen.setup.page_size()
    return paper_height - 2 * MARGIN - sum(mat.height for mat in mats) - 2 * BESIDE_A_CUT * (len(mats) - 1)


def _pages(pen: Pen, sheets: Sequence[Sheet]) -> list[list[Sheet]]:
    """A mat goes on the first page that can take it."""
    pages: list[list[tuple[Sheet, Mat]]] = []
    for sheet in sheets:
        mat = _set(pen, sheet, LAST_RESORT)
        for page in pages:
            if _spare(pen, [*(placed for _, placed in page), mat]) >= 0:
                page.append((sheet, mat))
                break
        else:
            pages.append([(sheet, mat)])
    return [[sheet for sheet, _ in page] for page in pages]


def _largest(pen: Pen, sheets: Sequence[Sheet]) -> list[Mat]:
    """At the largest text size that fits them on one page, found by halving."""
    at_size = cache(lambda size: [_set(pen, sheet, size) for sheet in sheets])
    fitting = bisect(TEXT_SIZES, False, key=lambda size: _spare(pen, at_size(size)) < 0)
    return at_size(TEXT_SIZES[fitting - 1] if fitting else LAST_RESORT)


def _draw_page(pen: Pen, mats: Sequence[Mat], footer: Footer) -> None:
    loosen = max(0, min(MOST_LOOSENED, _spare(pen, mats) / max(1, sum(mat.gaps for mat in mats))))
    with pen.page() as (paper_width, paper_height):
        top = paper_height - MARGIN
        for mat in mats:
            top -= mat.draw(pen, footer, top, loosen) + 2 * BESIDE_A_CUT
            if top > 2 * MARGIN:
                cut = top + BESIDE_A_CUT
                pen.icon("content-cut", SIDE_MARGIN, cut - 4, 8, "muted")
                pen.line(SIDE_MARGIN + 10, cut, paper_width - CREDITS_MARGIN, cut, "muted", 0.5, dash=3)


def mats_pdf(sheets: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, title)
    for page in _pages(pen, sheets):
        mats = _largest(pen, page)
        if _spare(pen, mats) >= 0:
            _draw_page(pen, mats, footer)
            continue
        (long,) = mats
        for part in paginate(long.strips, _spare(pen, [long._replace(strips=[])])):
            _draw_page(pen, [long._replace(strips=part)], footer)
    return pen.finish()


def lone_mat_pdf(sheet: Sheet, footer: Footer, setup: PrintSetup) -> bytes:
    """One mat as if already cut out, for a screen: on a page of its own height, or on as many as it needs."""
    paper_width, _ = setup.page_size()
    pen = Pen(setup, sheet.title)
    (mat,) = _largest(pen, [sheet])
    if _spare(pen, [mat]) < 0:
        return mats_pdf([sheet], sheet.title, footer, setup)
    pen.canvas.setPageSize((paper_width, mat.height + 2 * MARGIN))
    mat.draw(pen, footer, mat.height + MARGIN)
    return pen.finish()
