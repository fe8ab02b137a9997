"""One poker card's faces and its back, in the pen's look, each drawn from its own bottom left corner."""

from kitgen.pieces.faces import Back, Card
from kitgen.typeset.cards import plain
from kitgen.typeset.cards.back import illustrated_back
from kitgen.typeset.cards.design import HEIGHT, WIDTH, Paintable, designs
from kitgen.typeset.cards.face import illustrated_faces
from kitgen.typeset.pen import Pen

__all__ = ["HEIGHT", "WIDTH", "Paintable", "card_faces", "draw_back"]


def card_faces(pen: Pen, card: Card) -> list[Paintable]:
    """The card's face, and as many more as overlong text runs on to."""
    design = designs(pen.look_key).faces[card.kind]
    return illustrated_faces(pen, card, design) if pen.illustrated else plain.faces(pen, card, design)


def draw_back(pen: Pen, back: Back) -> None:
    if not pen.illustrated:
        plain.draw_back(pen, back)
    else:
        illustrated_back(pen, back, designs(pen.look_key).back)
