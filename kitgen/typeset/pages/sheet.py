"""Full pages: a masthead, a stack of blocks and a footer."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.pieces.faces import Footer, Sheet
from kitgen.typeset.blocks.layout import fit
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import LEADING, Type
from kitgen.typeset.canvas.ornaments import ORNAMENTS, polygon, sunrise
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, paginate, paint_stack
from kitgen.typeset.setup import MM, PrintSetup

MASTHEAD_BAND = 42
BELOW_MASTHEAD = 7
PADDING = 10
ORNAMENT_WIDTH = 92
ART_WIDTH = 122

MARGIN = 10 * MM
TEXT_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5)
LOW_INK_TEXT = 8.5


def masthead(pen: Pen, sheet: Sheet, width: float) -> Strip:
    """Its height includes the space below it."""
    return _banded_masthead(pen, sheet, width) if pen.illustrated else _ruled_masthead(pen, sheet, width)


def _ruled_masthead(pen: Pen, sheet: Sheet, width: float) -> Strip:
    room = width - ART_WIDTH if sheet.picture else width
    kicker = Paragraph.of(pen, sheet.kicker.upper(), room, Type(7.5, "bold", sheet.accent))
    title = Paragraph.shrunk(pen, sheet.title, room, Type(pen.display(22), "heavy"), 11)
    words_height = kicker.height + title.height + 1.5

    def paint(x: float, top: float, height: float) -> None:
        kicker.draw(x, top)
        title.draw(x, top - kicker.height + 1)
        if sheet.picture:
            draw_users_picture(pen, sheet.picture, x + room, top - words_height + 2, ART_WIDTH, words_height - 2, False)
        pen.rule(x, top - words_height, width, sheet.accent)

    return Strip(words_height + 9, paint)


def _banded_masthead(pen: Pen, sheet: Sheet, width: float) -> Strip:
    end = ART_WIDTH if sheet.art else ORNAMENT_WIDTH
    room = width - end - 2 * PADDING
    on_band = "rules" if pen.low_ink else "paper"
    kicker_type = Type(pen.look.sizes.kicker, "label", pen.bright(on_band))
    kicker_words = sheet.kicker.upper().replace(" · ", pen.look.separator)
    kicker = Paragraph.shrunk(pen, kicker_words, room, kicker_type)
    title = Paragraph.shrunk(pen, sheet.title.upper(), room, Type(pen.display(23), "heavy", on_band), 11)
    words_height = kicker.height + title.height - 2
    band = max(MASTHEAD_BAND, words_height + 6)

    def paint(x: float, top: float, height: float) -> None:
        low = top - band
        left = x + width - end
        pen.solid(x, low, width, band, "rules", pen.corner(7))
        words_top = top - (band - words_height) / 2 - 0.5
        kicker.draw(x + PADDING, words_top)
        title.draw(x + PADDING, words_top - kicker.height + 1.5)
        if sheet.picture:
            pen.rect(left, low + 2, end - 2, band - 4, "paper", radius=pen.corner(5.5))
            with pen.clipped(left, low + 2, end - 2, band - 4, pen.corner(5.5)):
                draw_users_picture(pen, sheet.picture, left, low + 2, end - 2, band - 4, crop=False)
        elif sheet.art:
            pen.rect(left, low + 2, end - 2, band - 4, "paper", radius=pen.corner(5.5))
            margin = 0 if sheet.art.fills else 2.5
            with pen.clipped(left, low + 2, end - 2, band - 4, pen.corner(5.5)):
                draw_art(pen, sheet.art, left + margin, low + 2 + margin, end - 2 - 2 * margin, band - 4 - 2 * margin)
        elif pen.look.masthead == "sunrise":
            sunrise(pen, left, low, end - PADDING, band, "rules")
        else:
            # A pattern starts on a slant, which is that of the tape's own stripes.
            outline = polygon((left, low), (x + width, low), (x + width, top), (left + band, top))
            pen.write(f"q {outline} W n")
            ORNAMENTS[pen.look.masthead](pen, left + band - 52, low, end - band + 52, band, "rules")
            pen.write("Q")

    return Strip(band + BELOW_MASTHEAD, paint)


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


def draw_sheet(pen: Pen, sheet: Sheet, footer: Footer, sizes: Sequence[float] = ()) -> None:
    furniture = Furniture(pen, sheet, footer)
    x, top, width, height = furniture.area
    strips = fit(sheet.blocks, Column(pen, width, TEXT_SIZES[0], sheet.accent), height, sizes or text_sizes(pen))
    for part in paginate(strips, height):
        with pen.page(sheet.landscape):
            furniture.draw()
            paint_stack(part, x, top, height, loosen=6)


def sheets_pdf(sheets: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, title)
    for sheet in sheets:
        draw_sheet(pen, sheet, footer)
    return pen.finish()
