"""A card's faces and its back. The art gives way to the words before the words go small."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.faces import OBSTACLE_KINDS, Back, Card
from kitgen.pieces.words import plain
from kitgen.typeset.blocks.layout import fit, lay_out
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.ornaments import ORNAMENTS, disc, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, paginate, paint_stack, stack_height, stacked
from kitgen.typeset.cards.design import (
    BACK_INSET,
    CARD_SIZES,
    WIDTH,
    ArtDesign,
    BackDesign,
    FaceDesign,
    Paintable,
    card_frame,
    designs,
    face_design,
    footer,
)
from kitgen.typeset.setup import MM, NumberShape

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


def card_faces(pen: Pen, card: Card) -> list[Paintable]:
    """Returns the card's face, and as many more as overlong text runs on to."""
    design = face_design(pen, card.kind)
    inside = card_frame(pen).inset(design.inset * MM)
    framed = card_frame(pen).inset(design.frame * MM)
    column = Column(pen, inside.width, design.body.usual, card.side or card.accent)
    band = _title_band(pen, card, design)
    has_window = "art" in design.regions and (pen.illustrated or card.picture)
    foot = footer(column, card.footer if "footer" in design.regions else (), "" if has_window else card.number)
    below_band = framed.top - ABOVE_BODY - foot.height - inside.y
    room = below_band - band.height
    least, most = (design.art.least * MM, design.art.most * MM) if has_window else (0, 0)
    strips = _body(card, column, design.body.sizes, room, least, design.art.fair * MM if most else 0)
    # A little air between the blocks is worth more than the last of the art.
    spare = room - stack_height(strips)
    art_height = max(least, min(most, least + (spare - least) * 0.85))
    first = paginate(strips, room - art_height + 0.01)[0]
    if len(first) < len(strips):
        art_height = max(least, min(most, room - stack_height(first)))

    def paint_art(frame: Frame) -> None:
        with pen.clipped(*frame):
            _window(pen, card, design.art, frame)

    def paint(band: Strip, art_height: float, part: list[Strip]) -> None:
        regions = {"title": band, "art": Strip(art_height, paint_art)} if art_height else {"title": band}
        head = framed.upper(band.height + art_height)
        with pen.window(*head, design.radius * MM, card.accent):
            stacked(*(regions[name] for name in design.regions if name in regions)).paint(head)
            if art_height and design.regions[0] == "art" and not pen.low_ink:
                # A dark scene would otherwise run into the band.
                pen.rule(head.x, head.y + band.height, head.width, "signal", 0.9)
        body = Frame.below(inside.x, head.y - ABOVE_BODY, inside.width, below_band - head.height)
        loosen = design.body.loosen * MM
        air = max(0, min(loosen, (body.height - stack_height(part)) / 4))
        paint_stack(part, body.trimmed(top=air), loosen)
        foot.paint(inside)

    faces: list[Paintable] = [partial(_enlarged, pen, partial(paint, band, art_height, first))]
    if rest := strips[len(first) :]:
        band = _title_band(pen, card, design, continued=True)
        faces += [
            partial(_enlarged, pen, partial(paint, band, 0, part)) for part in paginate(rest, below_band - band.height)
        ]
    return faces


def _enlarged(pen: Pen, paint: Paintable) -> None:
    with pen.scaled(0, 0, CARD_SIZES[pen.setup.card_size].scale):
        paint()


def _title_band(pen: Pen, card: Card, design: FaceDesign, continued: bool = False) -> Strip:
    style = design.title
    width = WIDTH - 2 * design.frame * MM
    indent = (design.inset - design.frame) * MM + 1.5 * pen.illustrated
    emblem = style.emblem * MM
    beside = pen.width(CONTINUED, 7, "bold") if continued else emblem or card.rank * WARNING
    room = width - 2 * indent - (beside + 3 if beside else 0)
    on_band, bright = pen.band_inks(card.accent)
    if pen.illustrated and card.accent not in ("vehicle", "obstacle", "rules", "extra"):
        bright = on_band
    kicker_words = plain(card.kicker).upper().replace(" · ", style.separator) if style.kicker_size else ""
    kicker = Paragraph.of(pen, kicker_words, room, Type(style.kicker_size, style.kicker_face, bright))
    largest = Type(pen.display(style.size), style.face, on_band)
    name = pen.capitals(card.title)
    title = Paragraph.shrunk(pen, name, room, largest, min(ONE_LINE, largest.size))
    if len(title.lines) > 1:
        title = Paragraph.shrunk(pen, name, room, replace(largest, size=10), 8, lines=2)
    subtitle = Paragraph.of(pen, card.subtitle, width - 2 * indent, Type(SUBTITLE_SIZE, colour=on_band))
    pitch = title.type.size * CAP_HEIGHT + LINE_GAP
    # A blank card has a white field to write its name in.
    title_height = (len(title.lines) * pitch if title.lines else 16) + LINE_GAP
    upper = max(kicker.height + title_height, emblem + 1)
    padding = style.padding * MM - (0.25 if kicker.lines else 1)
    trim = style.trim_height * MM

    def paint(frame: Frame) -> None:
        pen.band(*frame, card.accent)
        ORNAMENTS[style.trim](pen, *frame.lower(trim), card.accent)
        words = frame.trimmed(left=indent, top=padding, right=indent).upper(upper)
        y = words.centred(kicker.height + title_height).top
        kicker.draw(words.x, y - 0.8)
        y -= kicker.height
        for index, line in enumerate(title.lines, 1):
            pen.text(words.x, y - index * pitch, line.parts[0][0].text, title.type.size, style.face, on_band)
        if not title.lines:
            pen.rect(words.x - 1, y - title_height + 1.5, words.width + 2, title_height - 3, "paper")
        subtitle.draw(words.x, words.y)
        if continued:
            pen.text(words.right, words.level - 2, CONTINUED, 7, "bold", bright, "right")
        elif emblem:
            _emblem(pen, card, words.right - emblem / 2, words.level, emblem, bright)
        else:
            for index in range(card.rank):
                pen.centred_icon("alert", words.right - (index + 0.5) * WARNING + 1, words.level, WARNING, bright)

    return Strip(2 * padding + upper + subtitle.height + trim, paint)


def _emblem(pen: Pen, card: Card, x: float, y: float, size: float, colour: str) -> None:
    """Centred on the point. On a coloured band the icon has a white disc, and on a dark one it is in the bright ink."""
    if colour == "paper":
        disc(pen, x, y, size / 2, "paper")
        pen.centred_icon(card.suit or card.icon, x, y, size * 0.7, card.accent)
    else:
        pen.centred_icon(card.suit or card.icon, x, y, size, colour)


def _window(pen: Pen, card: Card, design: ArtDesign, frame: Frame) -> None:
    accent = card.side or card.accent
    if card.picture:
        ORNAMENTS[design.backdrop](pen, *frame, accent)
        draw_users_picture(pen, card.picture, *frame, crop=card.kind in OBSTACLE_KINDS)
    elif card.art and card.art.fills:
        draw_art(pen, card.art, *frame)
    else:
        ground = GROUND if card.kind in STANDING else 0
        ORNAMENTS[design.backdrop](pen, *frame.trimmed(bottom=ground), accent)
        if ground and not pen.low_ink:
            pen.rect(*frame.lower(ground), card.side or "rules")
        if card.art:
            draw_art(pen, card.art, *frame.trimmed(left=5, top=3.5, right=5, bottom=GROUND - 0.5))
        else:
            pen.centred_icon(card.icon, frame.middle, frame.level, frame.height * 0.66, "rules")
    if pen.low_ink:
        pen.rect(*frame, None, card.accent, 0.5)
    if card.suit and card.icon != card.suit:
        disc(pen, frame.x + 11, frame.y + 11, 8, "paper", card.accent, 0.8)
        pen.centred_icon(card.icon, frame.x + 11, frame.y + 11, 11, card.accent)
    taken = _number(pen, card.number, design.number, card.accent, frame.x, frame.top, NUMBER)
    _tag(pen, card.tag, design.tag_size, accent, frame.right, frame.top, frame.width - taken)


def _number(pen: Pen, number: str, shape: NumberShape, accent: str, x: float, top: float, size: float) -> float:
    """In the corner whose top left is the point. Returns the width that it takes."""
    if not number:
        return 0
    type_size = size * 0.66
    width = max(size, pen.width(number, type_size, "heavy") + 9)
    fill = "paper" if pen.low_ink else accent
    if shape == "slant":
        outline = polygon((x, top), (x + width + size * 0.22, top), (x + width, top - size), (x, top - size))
        pen.shape(outline, fill, accent if pen.low_ink else "paper", 0.6)
        plate = Frame.below(x + 1, top, width, size)
    else:
        plate = Frame.below(x + 3, top - 3, width, size)
        pen.rect(*plate, fill, pen.bright(accent), 0.5 if pen.low_ink else 1.3, size / 2)
    colour = "paper" if accent == "map" and not pen.low_ink else pen.bright(accent)
    pen.centred(plate.middle, plate.level, number, type_size, colour)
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
    pen.centred_icon(icon, x, y, radius * 1.2, accent if pen.low_ink else "paper")


def draw_back(pen: Pen, back: Back) -> None:
    _enlarged(pen, partial(_back, pen, back, designs(pen.look_key).back))


def _back(pen: Pen, back: Back, design: BackDesign) -> None:
    frame = card_frame(pen).inset(BACK_INSET + 0.5)
    room = frame.width - 2 * BACK_PADDING
    radius = pen.corner(design.radius * MM)
    on_band, bright = pen.band_inks(back.accent)
    if back.accent in ("pursuer", "quarry"):
        bright = on_band
    largest = Type(pen.display(19), "heavy", on_band, "centre")
    title = Paragraph.shrunk(pen, pen.capitals(back.title), room, largest, smallest=11)
    caption = Paragraph.of(pen, back.caption.upper(), room, Type(7.5, "label", bright, "centre"))
    sign = Paragraph.balanced(pen, back.sign, room, Type(8.5 if len(back.sign) < 90 else 7.5, "italic", align="centre"))
    trim = design.trim_height * MM
    band = frame.lower(trim + title.height + caption.height + 2 * BACK_PADDING)
    view = frame.trimmed(bottom=band.height)
    plate = view.lower(sign.height + 7 if sign.lines else 0)

    with pen.clipped(*frame, radius):
        if back.art and pen.illustrated:
            # The sign covers part of the view and does not reshape it, so that backs can share one drawing.
            draw_art(pen, back.art, *view)
        else:
            ORNAMENTS[design.backdrop](pen, *view, back.accent)
            _medallion(pen, back.icon, back.accent, view.middle, (plate.top + view.top) / 2, MEDALLION)
        if sign.lines:
            pen.rect(*plate, "paper", back.accent, 0.5)
            sign.draw(plate.x + BACK_PADDING, plate.top - 3.5)
        pen.band(*band, back.accent)
        ORNAMENTS[design.trim](pen, *band.lower(trim), back.accent)
        stacked(BACK_PADDING - 0.5, title, caption, indent=BACK_PADDING).paint(band)
        _number(pen, back.number, design.number, back.accent, frame.x, frame.top, BACK_NUMBER)
    pen.rect(*frame, None, back.accent, 0.5 if pen.low_ink else 1, radius)
