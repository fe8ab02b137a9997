"""The box as one file, and the net of its tuck box."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kitgen.pieces.drawing import Illustration
from kitgen.pieces.faces import Deck, Footer, Sheet
from kitgen.typeset.canvas.drawings import draw_art
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.ornaments import ORNAMENTS, polygon
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Paragraph
from kitgen.typeset.cards.design import CARD_SIZES
from kitgen.typeset.cards.pages import draw_decks
from kitgen.typeset.pages.quick_kit import SIZES, begin_section
from kitgen.typeset.pages.sheet import Furniture, draw_sheet
from kitgen.typeset.setup import MM, PrintSetup

DEPTH = 19 * MM
"""Holds 54 cards of 0.33 mm, which is playing-card stock."""
SLACK = 2 * MM
TAB = 11 * MM
TAPER = 3 * MM
BAND = 58
PADDING = 12
FOLDING = (
    "Print this page on card. Cut along the solid lines, and score and fold the dashed ones away from you. "
    "Glue the tab inside the far side. At each end, fold in the two small flaps and tuck in the lid."
)


class TuckBox(NamedTuple):
    title: str
    game: str
    art: Illustration
    words: str
    """For its back."""


def _panel_title(pen: Pen, tuck: TuckBox, width: float, height: float, size: float) -> None:
    """Fills a panel from its bottom left corner."""
    colour = "ink" if pen.low_ink else pen.solid(0, 0, width, height, "rules")
    title = Paragraph.shrunk(pen, pen.capitals(tuck.title), width - PADDING, Type(size, "heavy", colour, "centre"), 9)
    game = Paragraph.shrunk(pen, tuck.game.upper(), width - PADDING, Type(8.5, "label", pen.bright(colour), "centre"))
    top = (height + title.height + game.height) / 2
    title.draw(PADDING / 2, top)
    game.draw(PADDING / 2, top - title.height + 1)


def _fold(pen: Pen, x1: float, y1: float, x2: float, y2: float) -> None:
    """Dark on white, so that it shows on any panel."""
    pen.line(x1, y1, x2, y2, "paper", 0.6)
    pen.line(x1, y1, x2, y2, "ink", 0.6, dash=3)


def _draw_net(pen: Pen, tuck: TuckBox, width: float, height: float) -> None:
    """From the left: a side, the front, a side, the back, and the tab. Both lids hinge on the back."""
    side, front, other_side, back, end = accumulate((DEPTH, width, DEPTH, width), initial=0.0)
    if pen.illustrated:
        with pen.clipped(front, BAND, width, height - BAND):
            draw_art(pen, tuck.art, front, BAND, width, height - BAND)
    with pen.moved(front, 0):
        _panel_title(pen, tuck, width, BAND if pen.illustrated else height, 30)
        ORNAMENTS[pen.look.trim](pen, 0, BAND, width, 6, "rules")
    for x in (side, other_side):
        with pen.moved(x + DEPTH, 0, 90):
            _panel_title(pen, tuck, height, DEPTH, 22)
    words = Paragraph.of(pen, tuck.words, width - 2 * PADDING, Type(11, align="centre"))
    words.draw(back + PADDING, (height + words.height) / 2)
    with pen.moved(end + TAB / 2 + 3, height / 2, 90):
        pen.text(0, 0, "Glue", 9, colour="muted", align="centre")

    outline = []
    for edge, out in ((height, 1), (0, -1)):
        with pen.moved(*((end, height + DEPTH, 180) if out > 0 else (back, -DEPTH, 0))):
            _panel_title(pen, tuck, width, DEPTH, 20)
        flap = edge + out * (DEPTH - TAPER)
        lid = edge + out * DEPTH
        points = []
        for x in (side, other_side):
            points += [(x, edge), (x + TAPER, flap), (x + DEPTH - TAPER, flap), (x + DEPTH, edge)]
            _fold(pen, x, edge, x + DEPTH, edge)
        tip = lid + out * TAB
        points += [(back, lid), (back + TAPER, tip), (end - TAPER, tip), (end, lid), (end, edge)]
        outline += [*points, (end + TAB, edge - out * TAPER)][::out]
        for y in (edge, lid):
            _fold(pen, back, y, end, y)
    for x in (front, other_side, back, end):
        _fold(pen, x, 0, x, height)
    pen.shape(polygon(*outline), None, "ink", 0.9)


def _draw_tuck_box(pen: Pen, tuck: TuckBox, footer: Footer) -> None:
    card = CARD_SIZES[pen.setup.card_size]
    width = card.width + SLACK
    height = card.height + SLACK
    furniture = Furniture(pen, Sheet("Tuck box", tuck.title, ()), footer)
    area = furniture.area
    with furniture.page():
        folding = Paragraph.of(pen, FOLDING, area.width, Type(10))
        folding.paint(area)
        with pen.moved(area.middle - width - DEPTH - TAB / 2, area.level - (folding.height + height) / 2):
            _draw_net(pen, tuck, width, height)


def box_pdf(sheets: Sequence[Sheet], deck: Deck, tuck: TuckBox, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, f"{tuck.title}: {tuck.game}")
    for sheet in sheets:
        begin_section(pen, sheet.title)
        draw_sheet(pen, sheet, footer, SIZES)
    begin_section(pen, deck.title)
    draw_decks(pen, [deck], footer.left)
    begin_section(pen, "Tuck box")
    _draw_tuck_box(pen, tuck, footer)
    return pen.finish()
