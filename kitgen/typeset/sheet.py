"""Full pages: a heading, a stack of blocks and a footer."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.pieces.faces import Footer, Sheet
from kitgen.typeset.layout import fit
from kitgen.typeset.lines import LEADING, Type
from kitgen.typeset.masthead import masthead
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM, PrintSetup
from kitgen.typeset.strips import Column, Paragraph, paginate, paint_stack

MARGIN = 10 * MM
TEXT_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5)
LOW_INK_TEXT = 8.5


def text_sizes(pen: Pen, largest: float = TEXT_SIZES[0]) -> list[float]:
    return [size for size in TEXT_SIZES if size <= (min(largest, LOW_INK_TEXT) if pen.low_ink else largest)]


class Area(NamedTuple):
    x: float
    top: float
    width: float
    height: float


class Furniture:
    """A sheet's heading and footer, and the area that they leave."""

    def __init__(self, pen: Pen, sheet: Sheet, footer: Footer) -> None:
        self.pen = pen
        self.sheet = sheet
        paper_width, paper_height = pen.setup.page_size(sheet.landscape)
        width = paper_width - 2 * MARGIN
        small = Type(6.8, colour="muted")
        if pen.illustrated:
            small = Type(pen.look.sizes.footer, "label", "muted")
        self.top = paper_height - MARGIN + 3
        self.masthead = masthead(pen, sheet, width)
        self._game = footer.right
        self._right_type = replace(small, align="right")
        self.left = Paragraph.of(pen, footer.left, width - pen.width(self._right(), small.size, small.face) - 12, small)
        self.foot_y = MARGIN - 5 + max(self.left.height, small.size * LEADING) + 2
        below = self.top - self.masthead.height
        self.area = Area(MARGIN, below, width, below - self.foot_y - 6)

    def draw(self) -> None:
        self.masthead.paint(MARGIN, self.top, self.masthead.height)
        self.draw_footer()

    def draw_footer(self) -> None:
        self.pen.line(MARGIN, self.foot_y, MARGIN + self.area.width, self.foot_y, weight=0.4)
        self.left.draw(MARGIN, self.foot_y - 2)
        Paragraph.of(self.pen, self._right(), self.area.width, self._right_type).draw(MARGIN, self.foot_y - 2)

    def _right(self) -> str:
        return " · ".join(filter(None, (self._game, self.pen.folio())))


def draw_sheet(pen: Pen, sheet: Sheet, footer: Footer) -> None:
    furniture = Furniture(pen, sheet, footer)
    x, top, width, height = furniture.area
    strips = fit(sheet.blocks, Column(pen, width, TEXT_SIZES[0], sheet.accent), height, text_sizes(pen))
    for part in paginate(strips, height):
        with pen.page(sheet.landscape):
            furniture.draw()
            paint_stack(part, x, top, height, loosen=6)


def sheets_pdf(sheets: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, title)
    for sheet in sheets:
        draw_sheet(pen, sheet, footer)
    return pen.finish()
