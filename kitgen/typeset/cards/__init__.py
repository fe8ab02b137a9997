"""A card's faces and its back, in the pen's look, each drawn from its own bottom left corner."""

from kitgen.pieces.faces import Back, Card
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.cards.design import HEIGHT, WIDTH, Paintable, designs
from kitgen.typeset.cards.illustrated import illustrated_back, illustrated_faces
from kitgen.typeset.cards.plain import plain_back, plain_faces

__all__ = ["HEIGHT", "WIDTH", "Paintable", "card_faces", "draw_back"]


def card_faces(pen: Pen, card: Card) -> list[Paintable]:
    """The card's face, and as many more as overlong text runs on to."""
    design = designs(pen.look_key).faces[card.kind]
    return illustrated_faces(pen, card, design) if pen.illustrated else plain_faces(pen, card, design)


def draw_back(pen: Pen, back: Back) -> None:
    if not pen.illustrated:
        plain_back(pen, back)
    else:
        illustrated_back(pen, back, designs(pen.look_key).back)
