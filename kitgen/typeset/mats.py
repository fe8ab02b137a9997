"""Mats, set two or three to a page between cut lines. One that needs more room has a page to itself."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.pieces.blocks import Columns
from kitgen.pieces.faces import Footer, Sheet
from kitgen.typeset.layout import lay_out
from kitgen.typeset.lines import SMALLEST, Type
from kitgen.typeset.masthead import masthead
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM, PrintSetup
from kitgen.typeset.strips import Column, Paragraph, Strip, paginate, paint_stack, stack_height

MARGIN = 6.5 * MM
SIDE_MARGIN = 7.5 * MM
CREDITS_MARGIN = 10 * MM
"""At the right."""
BESIDE_A_CUT = 2.5 * MM
MOST_TO_A_PAGE = 3
TEXT_SIZES = (11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.75, 7.5)
UNDER_MASTHEAD = -3
"""A mat is closer set than a sheet."""


class Mat(NamedTuple):
    """A sheet, set for its share of a page."""

    masthead: Strip
    strips: list[Strip]
    credit: Paragraph
    """It runs down the right margin."""
    width: float
    room: float
    """For the strips."""

    @property
    def fits(self) -> bool:
        return stack_height(self.strips) <= self.room

    def draw(self, top: float) -> None:
        self.masthead.paint(SIDE_MARGIN, top, self.masthead.height)
        with self.credit.pen.moved(SIDE_MARGIN + self.width + self.credit.height + 3, top, -90):
            self.credit.draw(0, 0)
        top -= self.masthead.height + UNDER_MASTHEAD
        paint_stack(self.strips, SIDE_MARGIN, top, self.room, loosen=7)


def _mat_height(pen: Pen, to_a_page: int) -> float:
    _, paper_height = pen.setup.page_size()
    return (paper_height - 2 * MARGIN + 2 * BESIDE_A_CUT) / to_a_page - 2 * BESIDE_A_CUT


def _set(pen: Pen, sheet: Sheet, footer: Footer, to_a_page: int) -> Mat:
    """At the largest text size that fits, or else at the smallest."""
    paper_width, _ = pen.setup.page_size()
    width = paper_width - SIDE_MARGIN - CREDITS_MARGIN
    head = masthead(pen, sheet, width)
    height = _mat_height(pen, to_a_page)
    credit = Paragraph.of(pen, f"{footer.left} · {footer.right}", height, Type(SMALLEST, colour="muted"))
    credit = credit._replace(lines=credit.lines[:1])
    room = height - head.height - UNDER_MASTHEAD

    def at(size: float) -> Mat:
        return Mat(head, lay_out(sheet.blocks, Column(pen, width, size, sheet.accent)), credit, width, room)

    best = at(TEXT_SIZES[-1])
    for size in reversed(TEXT_SIZES[:-1]):
        if not (best.fits and (larger := at(size)).fits):
            break
        best = larger
    return best


def _whole_page(pen: Pen, sheet: Sheet, footer: Footer) -> Mat:
    """If there is room, its columns go one under another, which gives a dial the page's width."""
    stacks = (block.columns if isinstance(block, Columns) else ((block,),) for block in sheet.blocks)
    unfolded = tuple(block for columns in stacks for column in columns for block in column)
    wide = _set(pen, replace(sheet, blocks=unfolded), footer, 1)
    return wide if wide.fits else _set(pen, sheet, footer, 1)


def _most_to_a_page(pen: Pen, sheet: Sheet, footer: Footer) -> int:
    return next((count for count in range(MOST_TO_A_PAGE, 1, -1) if _set(pen, sheet, footer, count).fits), 1)


def _pages(pen: Pen, sheets: Sequence[Sheet], footer: Footer) -> list[tuple[int, list[Sheet]]]:
    """How many mats each page is divided for, and those on it. A mat goes on the first page that can take it."""
    pages: list[tuple[int, list[Sheet]]] = []
    for sheet in sheets:
        most = _most_to_a_page(pen, sheet, footer)
        for index, (places, placed) in enumerate(pages):
            if len(placed) < min(places, most):
                pages[index] = min(places, most), [*placed, sheet]
                break
        else:
            pages.append((most, [sheet]))
    return pages


def _cut_line(pen: Pen, y: float) -> None:
    paper_width, _ = pen.setup.page_size()
    pen.icon("content-cut", SIDE_MARGIN, y - 4, 8, "muted")
    pen.line(SIDE_MARGIN + 10, y, paper_width - CREDITS_MARGIN, y, "muted", 0.5, dash=3)


def mats_pdf(sheets: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, title)
    for places, placed in _pages(pen, sheets, footer):
        if places == 1:
            whole = _whole_page(pen, placed[0], footer)
            for part in paginate(whole.strips, whole.room):
                with pen.page() as (_, paper_height):
                    whole._replace(strips=part).draw(paper_height - MARGIN)
            continue
        places = max(2, len(placed))
        with pen.page() as (_, paper_height):
            top = paper_height - MARGIN
            for number, sheet in enumerate(placed, 1):
                _set(pen, sheet, footer, places).draw(top)
                top -= _mat_height(pen, places) + 2 * BESIDE_A_CUT
                if number < places:
                    _cut_line(pen, top + BESIDE_A_CUT)
    return pen.finish()


def lone_mat_pdf(sheet: Sheet, footer: Footer, setup: PrintSetup) -> bytes:
    """One mat as if already cut out, for a screen: on half a page, or on as many whole ones as it needs."""
    paper_width, _ = setup.page_size()
    pen = Pen(setup, sheet.title)
    mat = _set(pen, sheet, footer, 2)
    if not mat.fits:
        return mats_pdf([sheet], sheet.title, footer, setup)
    height = _mat_height(pen, 2) + 2 * MARGIN
    pen.canvas.setPageSize((paper_width, height))
    mat.draw(height - MARGIN)
    return pen.finish()
