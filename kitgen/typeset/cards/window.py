"""A card's picture, with its number and its tag. Boxes start bottom left."""

from kitgen.pieces.faces import OBSTACLE_KINDS, Card
from kitgen.typeset.art_window import draw_art, draw_users_picture
from kitgen.typeset.cards.design import ArtDesign
from kitgen.typeset.lines import Type, natural_width
from kitgen.typeset.look import NumberShape
from kitgen.typeset.ornaments import ORNAMENTS, disc, polygon
from kitgen.typeset.pen import CAP_HEIGHT, Pen
from kitgen.typeset.strips import Paragraph

NUMBER = 21
GROUND = 3
"""The height of the road that a vehicle or a person stands on."""
TEXT_INDENT = 4.5
STANDING = ("vehicle", "runner", "person", "response", "portrait")


def draw_window(pen: Pen, card: Card, design: ArtDesign, x: float, y: float, width: float, height: float) -> None:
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
    taken = draw_number(pen, card.number, design.number, card.accent, x, y + height, NUMBER)
    _tag(pen, card.tag, design.tag_size, accent, x + width, y + height, width - taken)


def draw_number(pen: Pen, number: str, shape: NumberShape, accent: str, x: float, top: float, size: float) -> float:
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


def draw_medallion(pen: Pen, icon: str, accent: str, x: float, y: float, radius: float) -> None:
    """An icon on a dark disc, centred on the point."""
    if pen.low_ink:
        disc(pen, x, y, radius, "paper", accent, 0.5)
    else:
        disc(pen, x, y, radius, accent, "paper", 1.6)
        disc(pen, x, y, radius - 4, None, "signal", 0.7)
    size = radius * 1.2
    pen.icon(icon, x - size / 2, y - size / 2, size, accent if pen.low_ink else "paper")
