"""The top of a sheet: its kicker and its title, on a band with the look's ornament or a drawing."""

from kitgen.pieces.faces import Sheet
from kitgen.typeset.art_window import draw_art, draw_users_picture
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.ornaments import ORNAMENTS, polygon, sunrise
from kitgen.typeset.pen import Pen
from kitgen.typeset.strips import Paragraph, Strip

BAND = 42
BELOW = 7
PADDING = 10
ORNAMENT_WIDTH = 92
ART_WIDTH = 122


def masthead(pen: Pen, sheet: Sheet, width: float) -> Strip:
    """Its height includes the space below it."""
    return _band(pen, sheet, width) if pen.illustrated else _ruled(pen, sheet, width)


def _ruled(pen: Pen, sheet: Sheet, width: float) -> Strip:
    room = width - ART_WIDTH if sheet.picture else width
    kicker = Paragraph.of(pen, sheet.kicker.upper(), room, Type(7.5, "bold", sheet.accent))
    title_type = shrink_to_fit(pen, sheet.title, room, Type(pen.display(22), "heavy"), 11)
    title = Paragraph.of(pen, sheet.title, room, title_type)
    words_height = kicker.height + title.height + 1.5

    def paint(x: float, top: float, height: float) -> None:
        kicker.draw(x, top)
        title.draw(x, top - kicker.height + 1)
        if sheet.picture:
            draw_users_picture(pen, sheet.picture, x + room, top - words_height + 2, ART_WIDTH, words_height - 2, False)
        pen.rule(x, top - words_height, width, sheet.accent)

    return Strip(words_height + 9, paint)


def _band(pen: Pen, sheet: Sheet, width: float) -> Strip:
    end = ART_WIDTH if sheet.art else ORNAMENT_WIDTH
    room = width - end - 2 * PADDING
    on_band = "rules" if pen.low_ink else "paper"
    kicker_type = Type(pen.look.sizes.kicker, "label", pen.bright(on_band))
    kicker_words = sheet.kicker.upper().replace(" · ", pen.look.separator)
    kicker = Paragraph.of(pen, kicker_words, room, shrink_to_fit(pen, kicker_words, room, kicker_type))
    title_type = shrink_to_fit(pen, sheet.title.upper(), room, Type(pen.display(23), "heavy", on_band), 11)
    title = Paragraph.of(pen, sheet.title.upper(), room, title_type)
    words_height = kicker.height + title.height - 2
    band = max(BAND, words_height + 6)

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

    return Strip(band + BELOW, paint)
