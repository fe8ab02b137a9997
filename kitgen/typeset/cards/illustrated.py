"""A card in a look that has art. The art gives way to the words before the words go small."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.faces import OBSTACLE_KINDS, Back, Card
from kitgen.pieces.words import plain
from kitgen.typeset.blocks.layout import fit, lay_out
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.canvas.ornaments import ORNAMENTS, disc, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, paginate, paint_stack, stack_height
from kitgen.typeset.cards.design import (
    BACK_INSET,
    WIDTH,
    ArtDesign,
    BackDesign,
    FaceDesign,
    Paintable,
    footer,
    layout_height,
)
from kitgen.typeset.look import NumberShape
from kitgen.typeset.setup import MM

ABOVE_BODY = 3

WARNING = 9
"""The width of a warning sign."""
ONE_LINE = 9.5
"""A title that would be smaller than this takes two lines."""
LINE_GAP = 2.6
SUBTITLE_SIZE = 7.5
CONTINUED = "continued"

NUMBER = 21
GROUND = 3
"""The height of the road that a vehicle or a person stands on."""
TEXT_INDENT = 4.5
STANDING = ("vehicle", "runner", "person", "response", "portrait")

BACK_PADDING = 5
BACK_NUMBER = 32
MEDALLION = 36


def _body(card: Card, column: Column, sizes: list[float], room: float, least: float, fair: float) -> list[Strip]:
    """The blocks in the largest type that the art leaves room for. The column has the usual size."""
    usual = lay_out(card.blocks, column)
    if stack_height(usual) + least > room:
        return fit(card.blocks, column, room - least, [size for size in sizes if size < column.size])
    for size in sizes:
        if size > column.size and stack_height(usual) * size / column.size + fair <= room:
            larger = lay_out(card.blocks, replace(column, size=size))
            if stack_height(larger) + fair <= room:
                return larger
    return usual


def illustrated_faces(pen: Pen, card: Card, design: FaceDesign) -> list[Paintable]:
    inset = design.inset * MM
    frame = design.frame * MM
    column = Column(pen, WIDTH - 2 * inset, design.body.usual, card.side or card.accent)
    band = _title_band(pen, card, design)
    foot_height, foot = footer(pen, card.footer if "footer" in design.regions else (), "", inset)
    below_band = layout_height(pen) - frame - ABOVE_BODY - foot_height - inset
    room = below_band - band.height
    least, most = (design.art.least * MM, design.art.most * MM) if "art" in design.regions else (0, 0)
    strips = _body(card, column, design.body.sizes, room, least, design.art.fair * MM if most else 0)
    # A little air between the blocks is worth more than the last of the art.
    spare = room - stack_height(strips)
    art_height = max(least, min(most, least + (spare - least) * 0.85))
    first = paginate(strips, room - art_height + 0.01)[0]
    if len(first) < len(strips):
        art_height = max(least, min(most, room - stack_height(first)))

    def paint(band: Strip, art_height: float, part: list[Strip]) -> None:
        top = layout_height(pen) - frame
        width = WIDTH - 2 * frame
        head = band.height + art_height
        radius = pen.corner(design.radius * MM)
        with pen.clipped(frame, top - head, width, head, radius):
            for region in design.regions:
                if region == "title":
                    band.paint(frame, top, band.height)
                    top -= band.height
                elif region == "art" and art_height:
                    with pen.clipped(frame, top - art_height, width, art_height):
                        _window(pen, card, design.art, frame, top - art_height, width, art_height)
                    top -= art_height
            if art_height and design.regions[0] == "art" and not pen.low_ink:
                # A dark scene would otherwise run into the band.
                pen.rule(frame, top + band.height, width, "signal", 0.9)
        if pen.low_ink:
            pen.rect(frame, top, width, head, None, card.accent, 0.5, radius)
        loosen = design.body.loosen * MM
        air = max(0, min(loosen, (below_band - head - stack_height(part)) / 4))
        paint_stack(part, inset, top - ABOVE_BODY - air, below_band - head - air, loosen)
        foot()

    faces: list[Paintable] = [partial(paint, band, art_height, first)]
    if rest := strips[len(first) :]:
        band = _title_band(pen, card, design, continued=True)
        faces += [partial(paint, band, 0, part) for part in paginate(rest, below_band - band.height)]
    return faces


def _title_band(pen: Pen, card: Card, design: FaceDesign, continued: bool = False) -> Strip:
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


def _window(pen: Pen, card: Card, design: ArtDesign, x: float, y: float, width: float, height: float) -> None:
    accent = card.side or card.accent
    if card.picture:
        ORNAMENTS[design.backdrop](pen, x, y, width, height, accent)
        draw_users_picture(pen, card.picture, x, y, width, height, crop=card.kind in OBSTACLE_KINDS)
    elif card.art and card.art.fills:
        draw_art(pen, card.art, x, y, width, height)
    else:
        ground = GROUND if card.kind in STANDING else 0
        ORNAMENTS[design.backdrop](pen, x, y + ground, width, height - ground, accent)
        if ground and not pen.low_ink:
            pen.rect(x, y, width, ground, card.side or "rules")
        if card.art:
            margin = 0 if ground else 3
            draw_art(pen, card.art, x + 5, y + ground + margin - 0.5, width - 10, height - ground - 3 - margin)
        else:
            size = height * 0.66
            pen.icon(card.icon, x + (width - size) / 2, y + (height - size) / 2, size, "rules")
    if pen.low_ink:
        pen.rect(x, y, width, height, None, card.accent, 0.5)
    if card.suit and card.icon != card.suit:
        disc(pen, x + 11, y + 11, 8, "paper", card.accent, 0.8)
        pen.icon(card.icon, x + 5.5, y + 5.5, 11, card.accent)
    taken = _number(pen, card.number, design.number, card.accent, x, y + height, NUMBER)
    _tag(pen, card.tag, design.tag_size, accent, x + width, y + height, width - taken)


def _number(pen: Pen, number: str, shape: NumberShape, accent: str, x: float, top: float, size: float) -> float:
    """In the corner whose top left is the point. Returns the width that it takes."""
    if not number:
        return 0
    type_size = size * 0.66
    width = max(size, pen.width(number, type_size, "heavy") + 9)
    fill = "paper" if pen.low_ink else accent
    if shape == "slant":
        slant = size * 0.22
        outline = polygon((x, top), (x + width + slant, top), (x + width, top - size), (x, top - size))
        pen.shape(outline, fill, accent if pen.low_ink else "paper", 0.6)
        middle = x + width / 2 + 1
        level = top - size / 2
    else:
        middle = x + 3 + width / 2
        level = top - 3 - size / 2
        pen.rect(x + 3, level - size / 2, width, size, fill, pen.bright(accent), 0.5 if pen.low_ink else 1.3, size / 2)
    colour = "paper" if accent == "map" and not pen.low_ink else pen.bright(accent)
    pen.text(middle, level - type_size * CAP_HEIGHT / 2, number, type_size, "heavy", colour, "centre")
    return width + 6


def _tag(pen: Pen, tag: str, size: float, accent: str, right: float, top: float, room: float) -> None:
    """A tab in the top right corner."""
    if not tag:
        return
    type_ = Type(size, "heavy", accent if pen.low_ink else "paper", "right")
    width = min(room - 2 * TEXT_INDENT, natural_width(pen, tag.upper(), type_))
    words = Paragraph.of(pen, tag.upper(), width, type_)
    height = words.height + 4.2
    left = right - width - 2 * TEXT_INDENT
    fill = "paper" if pen.low_ink else accent
    stroke = accent if pen.low_ink else None
    if pen.rounded:
        pen.rect(left, top - height, right - left + 5, height + 5, fill, stroke, radius=4)
    else:
        pen.shape(polygon((left - 2, top), (right, top), (right, top - height), (left + 1, top - height)), fill, stroke)
    words.draw(left + TEXT_INDENT, top - 2.6)


def _medallion(pen: Pen, icon: str, accent: str, x: float, y: float, radius: float) -> None:
    """An icon on a dark disc, centred on the point."""
    if pen.low_ink:
        disc(pen, x, y, radius, "paper", accent, 0.5)
    else:
        disc(pen, x, y, radius, accent, "paper", 1.6)
        disc(pen, x, y, radius - 4, None, "signal", 0.7)
    size = radius * 1.2
    pen.icon(icon, x - size / 2, y - size / 2, size, accent if pen.low_ink else "paper")


def illustrated_back(pen: Pen, back: Back, design: BackDesign) -> None:
    x = low = BACK_INSET + 0.5
    width = WIDTH - 2 * x
    height = layout_height(pen) - 2 * low
    top = low + height
    room = width - 2 * BACK_PADDING
    radius = pen.corner(design.radius * MM)
    on_band = back.accent if pen.low_ink else "paper"
    largest = Type(pen.display(19), "heavy", on_band, "centre")
    title = Paragraph.shrunk(pen, back.title.upper(), room, largest, smallest=11)
    bright = on_band if back.accent in ("pursuer", "quarry") else pen.bright(on_band)
    caption = Paragraph.of(pen, back.caption.upper(), room, Type(7.5, "label", bright, "centre"))
    sign = Paragraph.balanced(pen, back.sign, room, Type(8.5 if len(back.sign) < 90 else 7.5, "italic", align="centre"))
    trim = design.trim_height * MM
    band_top = low + trim + title.height + caption.height + 2 * BACK_PADDING
    art_low = band_top + (sign.height + 7 if sign.lines else 0)

    with pen.clipped(x, low, width, height, radius):
        if back.art:
            # The sign covers part of the view and does not reshape it, so that backs can share one drawing.
            draw_art(pen, back.art, x, band_top, width, top - band_top)
        else:
            ORNAMENTS[design.backdrop](pen, x, band_top, width, top - band_top, back.accent)
            _medallion(pen, back.icon, back.accent, WIDTH / 2, (art_low + top) / 2, MEDALLION)
        if sign.lines:
            pen.rect(x, band_top, width, art_low - band_top, "paper", back.accent, 0.5)
            sign.draw(x + BACK_PADDING, art_low - 3.5)
        pen.solid(x, low, width, band_top - low, back.accent)
        ORNAMENTS[design.trim](pen, x, low, width, trim, back.accent)
        title.draw(x + BACK_PADDING, band_top - BACK_PADDING + 0.5)
        caption.draw(x + BACK_PADDING, band_top - BACK_PADDING - title.height + 0.5)
        _number(pen, back.number, design.number, back.accent, x, top, BACK_NUMBER)
    pen.rect(x, low, width, height, None, back.accent, 0.5 if pen.low_ink else 1, radius)
