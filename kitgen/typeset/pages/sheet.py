"""Full pages: a masthead, a stack of blocks and a footer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from kitgen.pieces.faces import Footer, Sheet
from kitgen.typeset.blocks.layout import fit
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.ornaments import ORNAMENTS, polygon, sunrise
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import LEADING, Column, Frame, Paragraph, Strip, paginate, paint_stack, stacked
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
    end = ART_WIDTH if sheet.art else ORNAMENT_WIDTH
    room = width - end - 2 * PADDING
    on_band, bright = pen.band_inks("rules")
    kicker_type = Type(pen.look.sizes.kicker, "label", bright)
    kicker_words = sheet.kicker.upper().replace(" · ", pen.look.separator)
    kicker = Paragraph.shrunk(pen, kicker_words, room, kicker_type)
    title = Paragraph.shrunk(pen, pen.capitals(sheet.title), room, Type(pen.display(23), "heavy", on_band), 11)
    words = stacked(0.5, kicker, -1.5, title, -1, indent=PADDING * pen.illustrated)
    depth = max(MASTHEAD_BAND, words.height + 6)

    def paint(frame: Frame) -> None:
        band = frame.upper(depth)
        pen.band(*band, "rules", pen.corner(7))
        words.paint(band.centred(words.height))
        _masthead_end(pen, sheet, band.trimmed(left=width - end))

    return Strip(depth + BELOW_MASTHEAD, paint)


def _masthead_end(pen: Pen, sheet: Sheet, end: Frame) -> None:
    """The user's picture, the sheet's art or the look's ornament."""
    if sheet.picture or sheet.art:
        window = end.trimmed(top=2, right=2, bottom=2)
        pen.rect(*window, "paper", radius=pen.corner(5.5))
        with pen.clipped(*window, pen.corner(5.5)):
            if sheet.picture:
                draw_users_picture(pen, sheet.picture, *window, crop=False)
            elif sheet.art:
                draw_art(pen, sheet.art, *window.inset(0 if sheet.art.fills else 2.5))
    elif pen.look.masthead == "sunrise":
        sunrise(pen, *end.trimmed(right=PADDING), "rules")
    else:
        # A pattern starts on a slant, which is that of the tape's own stripes.
        outline = polygon((end.x, end.y), (end.right, end.y), (end.right, end.top), (end.x + end.height, end.top))
        pen.write(f"q {outline} W n")
        ORNAMENTS[pen.look.masthead](pen, *end.trimmed(left=end.height - 52), "rules")
        pen.write("Q")


def text_sizes(pen: Pen, largest: float = TEXT_SIZES[0]) -> list[float]:
    return [size for size in TEXT_SIZES if size <= (min(largest, LOW_INK_TEXT) if pen.low_ink else largest)]


class Furniture:
    """A sheet's heading and footer, and the area that they leave."""

    def __init__(self, pen: Pen, sheet: Sheet, footer: Footer) -> None:
        self.pen = pen
        self.landscape = sheet.landscape
        self.whole = Frame(0, 0, *pen.setup.page_size(sheet.landscape)).inset(MARGIN).trimmed(top=-3, bottom=-5)
        """With the masthead and the footer."""
        width = self.whole.width
        small = Type(pen.look.sizes.footer, "label", "muted")
        self.masthead = masthead(pen, sheet, width)
        self._game = footer.right
        self.left = Paragraph.of(pen, footer.left, width - pen.width(self._right(), small.size, small.face) - 12, small)
        self.foot = self.whole.lower(max(self.left.height, small.size * LEADING))
        self.area = self.whole.trimmed(top=self.masthead.height, bottom=self.foot.height + 8)

    @contextmanager
    def page(self) -> Iterator[None]:
        """A page that has the masthead and the footer on it."""
        with self.pen.page(self.landscape):
            self.masthead.paint(self.whole)
            self.draw_footer()
            yield

    def fill_pages(self, strips: Sequence[Strip], loosen: float) -> None:
        for part in paginate(strips, self.area.height):
            with self.page():
                paint_stack(part, self.area, loosen)

    def draw_footer(self) -> None:
        foot = self.foot
        self.pen.line(foot.x, foot.top + 2, foot.right, foot.top + 2, weight=0.4)
        self.left.paint(foot)
        Paragraph.of(self.pen, self._right(), foot.width, replace(self.left.type, align="right")).paint(foot)

    def _right(self) -> str:
        return " · ".join(filter(None, (self._game, self.pen.folio())))


def draw_sheet(pen: Pen, sheet: Sheet, footer: Footer, sizes: Sequence[float] = ()) -> None:
    furniture = Furniture(pen, sheet, footer)
    column = Column(pen, furniture.area.width, TEXT_SIZES[0], sheet.accent)
    furniture.fill_pages(fit(sheet.blocks, column, furniture.area.height, sizes or text_sizes(pen)), loosen=6)


def sheets_pdf(sheets: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, title)
    for sheet in sheets:
        draw_sheet(pen, sheet, footer)
    return pen.finish()
