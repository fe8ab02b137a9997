"""A card's faces and its back, in the pen's look, each drawn from its own bottom left corner."""

from functools import partial

from kitgen.pieces.faces import Back, Card
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.cards.design import CARD_SIZES, HEIGHT, WIDTH, Paintable, designs, face_design
from kitgen.typeset.cards.illustrated import illustrated_back, illustrated_faces
from kitgen.typeset.cards.plain import plain_back, plain_faces

__all__ = ["CARD_SIZES", "HEIGHT", "WIDTH", "Paintable", "card_faces", "draw_back"]


def card_faces(pen: Pen, card: Card) -> list[Paintable]:
    """The card's face, and as many more as overlong text runs on to."""
    lay_out = illustrated_faces if pen.illustrated else plain_faces
    return [partial(_enlarged, pen, face) for face in lay_out(pen, card, face_design(pen, card.kind))]


def draw_back(pen: Pen, back: Back) -> None:
    if pen.illustrated:
        _enlarged(pen, partial(illustrated_back, pen, back, designs(pen.look_key).back))
    else:
        _enlarged(pen, partial(plain_back, pen, back))


def _enlarged(pen: Pen, paint: Paintable) -> None:
    with pen.scaled(0, 0, CARD_SIZES[pen.setup.card_size].scale):
        paint()
