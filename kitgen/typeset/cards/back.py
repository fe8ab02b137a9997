"""An illustrated card's back: a small poster, well inside the cut."""

from kitgen.pieces.faces import Back
from kitgen.typeset.art_window import draw_art
from kitgen.typeset.cards.design import BACK_INSET, HEIGHT, WIDTH, BackDesign
from kitgen.typeset.cards.window import draw_medallion, draw_number
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.ornaments import ORNAMENTS
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Paragraph

PADDING = 5
NUMBER = 32
MEDALLION = 36


def illustrated_back(pen: Pen, back: Back, design: BackDesign) -> None:
    x = low = BACK_INSET + 0.5
    width = WIDTH - 2 * x
    height = HEIGHT - 2 * low
    top = low + height
    room = width - 2 * PADDING
    radius = pen.corner(design.radius * MM)
    on_band = back.accent if pen.low_ink else "paper"
    largest = Type(pen.display(19), "heavy", on_band, "centre")
    title_type = shrink_to_fit(pen, back.title.upper(), room, largest, smallest=11)
    title = Paragraph.of(pen, back.title.upper(), room, title_type)
    bright = on_band if back.accent in ("pursuer", "quarry") else pen.bright(on_band)
    caption = Paragraph.of(pen, back.caption.upper(), room, Type(7.5, "label", bright, "centre"))
    sign = Paragraph.balanced(pen, back.sign, room, Type(8.5 if len(back.sign) < 90 else 7.5, "italic", align="centre"))
    trim = design.trim_height * MM
    band_top = low + trim + title.height + caption.height + 2 * PADDING
    art_low = band_top + (sign.height + 7 if sign.lines else 0)

    with pen.clipped(x, low, width, height, radius):
        if back.art:
            # The sign covers part of the view and does not reshape it, so that backs can share one drawing.
            draw_art(pen, back.art, x, band_top, width, top - band_top)
        else:
            ORNAMENTS[design.backdrop](pen, x, band_top, width, top - band_top, back.accent)
            draw_medallion(pen, back.icon, back.accent, WIDTH / 2, (art_low + top) / 2, MEDALLION)
        if sign.lines:
            pen.rect(x, band_top, width, art_low - band_top, "paper", back.accent, 0.5)
            sign.draw(x + PADDING, art_low - 3.5)
        pen.solid(x, low, width, band_top - low, back.accent)
        ORNAMENTS[design.trim](pen, x, low, width, trim, back.accent)
        title.draw(x + PADDING, band_top - PADDING + 0.5)
        caption.draw(x + PADDING, band_top - PADDING - title.height + 0.5)
        draw_number(pen, back.number, design.number, back.accent, x, top, NUMBER)
    pen.rect(x, low, width, height, None, back.accent, 0.5 if pen.low_ink else 1, radius)
