"""The dark band that holds a card's kicker, title and warning signs."""

from msgspec.structs import replace

from kitgen.pieces.faces import Card
from kitgen.pieces.words import plain
from kitgen.typeset.cards.design import WIDTH, FaceDesign
from kitgen.typeset.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.ornaments import ORNAMENTS, disc
from kitgen.typeset.pen import CAP_HEIGHT, Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Paragraph, Strip

WARNING = 9
"""The width of a warning sign."""
ONE_LINE = 9.5
"""A title that would be smaller than this takes two lines."""
LINE_GAP = 2.6
SUBTITLE_SIZE = 7.5
CONTINUED = "continued"


def title_band(pen: Pen, card: Card, design: FaceDesign, continued: bool = False) -> Strip:
    """Painted from the frame's left edge."""
    style = design.title
    width = WIDTH - 2 * design.frame * MM
    indent = (design.inset - design.frame) * MM + 1.5
    emblem = style.emblem * MM
    beside = pen.width(CONTINUED, 7, "bold") if continued else emblem or card.rank * WARNING
    room = width - 2 * indent - (beside + 3 if beside else 0)
    on_band = card.accent if pen.low_ink else "paper"
    bright = pen.bright(on_band) if card.accent in ("vehicle", "obstacle", "rules", "extra") else on_band

    kicker_words = plain(card.kicker).upper().replace(" · ", style.separator) if style.kicker_size else ""
    kicker = Paragraph.of(pen, kicker_words, room, Type(style.kicker_size, style.kicker_face, bright))
    title = _title(pen, card.title.upper(), room, Type(pen.display(style.size), style.face, on_band))
    subtitle = Paragraph.of(pen, card.subtitle, width - 2 * indent, Type(SUBTITLE_SIZE, colour=on_band))
    pitch = title.type.size * CAP_HEIGHT + LINE_GAP
    # A blank card has a white field to write its name in.
    title_height = (len(title.lines) * pitch if title.lines else 16) + LINE_GAP
    upper = max(kicker.height + title_height, emblem + 1)
    padding = style.padding * MM - 1
    trim = style.trim_height * MM

    def paint(x: float, top: float, height: float) -> None:
        low = top - height
        if pen.low_ink:
            pen.rect(x, low, width, height, None, card.accent, 0.5)
        else:
            pen.rect(x, low, width, height, card.accent)
        ORNAMENTS[style.trim](pen, x, low, width, trim, card.accent)
        y = top - padding - (upper - kicker.height - title_height) / 2
        kicker.draw(x + indent, y - 0.8)
        y -= kicker.height
        for index, line in enumerate(title.lines):
            baseline = y - (index + 1) * pitch
            pen.text(x + indent, baseline, line.parts[0][0].text, title.type.size, style.face, on_band)
        if not title.lines:
            pen.rect(x + indent - 1, y - title_height + 1.5, width - 2 * indent + 2, title_height - 3, "paper")
        subtitle.draw(x + indent, top - padding - upper)
        right = x + width - indent
        middle = top - padding - upper / 2
        if continued:
            pen.text(right, middle - 2, CONTINUED, 7, "bold", bright, "right")
        elif emblem:
            _emblem(pen, card, right - emblem, middle - emblem / 2, emblem, bright == on_band)
        else:
            for index in range(card.rank):
                pen.icon("alert", right - (index + 1) * WARNING + 1, middle - WARNING / 2, WARNING, bright)

    lead = 1.5 if kicker.lines else 0
    padding += lead / 2
    return Strip(2 * padding + upper + subtitle.height + trim, paint)


def _title(pen: Pen, title: str, room: float, largest: Type) -> Paragraph:
    type_ = shrink_to_fit(pen, title, room, largest, smallest=min(ONE_LINE, largest.size))
    if natural_width(pen, title, type_) > room:
        type_ = shrink_to_fit(pen, title, room, replace(type_, size=10), smallest=8, lines=2)
    return Paragraph.of(pen, title, room, type_)


def _emblem(pen: Pen, card: Card, x: float, y: float, size: float, on_colour: bool) -> None:
    """On a coloured band the icon has a white disc, and on a dark one it is in the bright ink."""
    if on_colour and not pen.low_ink:
        disc(pen, x + size / 2, y + size / 2, size / 2, "paper")
        pen.icon(card.suit or card.icon, x + size * 0.15, y + size * 0.15, size * 0.7, card.accent)
    else:
        pen.icon(card.suit or card.icon, x, y, size, pen.bright(card.accent))
