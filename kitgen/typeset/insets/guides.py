"""Things with their parts pointed out: the table, a crew's car and a card."""

from kitgen.pieces.insets import CardGuide, Labelled, Seats
from kitgen.typeset import card as cards
from kitgen.typeset.art_window import draw_art
from kitgen.typeset.cards.design import designs
from kitgen.typeset.cards.face import BODY_SIZE
from kitgen.typeset.insets.frame import Frame, titled_note
from kitgen.typeset.insets.pictures import backdrop
from kitgen.typeset.layout import lay_out
from kitgen.typeset.ornaments import disc
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, stack_height

KEY_ACROSS = 3
KEY_ROW = 41
CAR_WIDTH = 92


def labelled(pen: Pen, inset: Labelled, frame: Frame) -> None:
    rows = -(-len(inset.callouts) // KEY_ACROSS)
    window = frame.upper(frame.height - rows * KEY_ROW - 4)
    with pen.clipped(*window, pen.corner(7)):
        draw_art(pen, inset.picture, *window)
    if pen.low_ink:
        pen.rect(*window, None, "rules", 0.5, pen.corner(7))
    cells = frame.columns(KEY_ACROSS, 6)
    for place, callout in enumerate(inset.callouts):
        x = window.x + callout.across * window.width
        y = window.top - callout.down * window.height
        pen.rect(x - 8, y - 8, 16, 16, "paper" if pen.low_ink else "signal", radius=pen.corner(8))
        pen.badge(x, y, 6.8, str(place + 1), "rules")
        cell = cells[place % KEY_ACROSS]
        top = window.y - 5 - place // KEY_ACROSS * KEY_ROW
        pen.badge(cell.x + 6.4, top - 7, 6.4, str(place + 1), "rules")
        titled_note(pen, callout.topic, cell.x + 17, top, cell.width - 17)


def seats(pen: Pen, inset: Seats, frame: Frame) -> None:
    window = frame._replace(x=frame.middle - CAR_WIDTH / 2, width=CAR_WIDTH)
    with pen.clipped(*window, pen.corner(7)):
        backdrop(pen, window)
        draw_art(pen, inset.car, window.x, window.y + 3, window.width, window.height - 6)
    width = window.x - frame.x - 36
    for place, seat in enumerate(inset.seats):
        at_left = place % 2 == 0
        top = frame.top - 4 - place // 2 * frame.height / 2
        plate = Frame(window.x - 30 if at_left else window.right + 6, top - 25, 24, 24)
        sitter_x = frame.middle + (-15 if at_left else 15)
        sitter_y = frame.top - frame.height * (0.48 if place < 2 else 0.71)
        pen.line(plate.middle, top - 13, sitter_x, sitter_y, "ink", 0.8)
        disc(pen, sitter_x, sitter_y, 1.8, "paper", "ink")
        pen.rect(*plate, "paper")
        on_it = pen.solid(*plate, "rules", pen.corner(12))
        pen.icon(seat.icon, plate.x + 4, plate.y + 4, 16, pen.bright(on_it))
        titled_note(pen, seat, frame.x if at_left else plate.right + 6, top, width, "right" if at_left else "left")


def card_guide(pen: Pen, inset: CardGuide, frame: Frame) -> None:
    with pen.moved(frame.x, frame.top - cards.HEIGHT):
        cards.card_faces(pen, inset.card)[0]()
        pen.rect(0, 0, cards.WIDTH, cards.HEIGHT, None, "muted", 0.6, radius=7)
    edge = frame.x + cards.WIDTH
    left = edge + 24
    levels = _block_levels(pen, inset)
    pointed = [(inset.head, cards.HEIGHT - 22), *((topic, levels[place]) for place, topic in inset.notes.items())]
    pitch = (frame.height + 6) / len(pointed)
    for place, (topic, level) in enumerate(pointed):
        top = frame.top - place * pitch
        y = frame.top - cards.HEIGHT + level
        pen.line(edge - 4, y, edge + 5, y, "label", 0.9)
        pen.line(edge + 5, y, left - 3, top - 7, "label", 0.9)
        disc(pen, edge - 4, y, 2.2, "label")
        titled_note(pen, topic, left, top, frame.right - left)


def _block_levels(pen: Pen, inset: CardGuide) -> list[float]:
    """How far above the card's foot the middle of each block is. The art takes the spare room, so they sit low."""
    margin = designs(pen.look_key).faces[inset.card.kind].inset * MM
    column = Column(pen, cards.WIDTH - 2 * margin, BODY_SIZE, inset.card.accent)
    blocks = inset.card.blocks
    return [
        margin + 3 + stack_height(lay_out(blocks[place:], column)) - stack_height(lay_out([block], column)) / 2
        for place, block in enumerate(blocks)
    ]
