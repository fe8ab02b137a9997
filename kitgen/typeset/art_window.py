"""An illustration, or a user's picture, in a box on the page. Boxes start bottom left."""

from io import BytesIO

from kitgen.pieces.blocks import Picture
from kitgen.pieces.illustration import Illustration
from kitgen.typeset.drawings import draw
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Strip

MOST_CROPPED = 1.9
"""A user's picture fills its box unless that would hide nearly half of it."""


def draw_art(pen: Pen, art: Illustration, x: float, y: float, width: float, height: float) -> None:
    """In the look's inks. The plain look has no art."""
    if pen.illustrated:
        draw(pen, art.drawn(pen.look_key, width / height), x, y, width, height, "cover" if art.fills else "contain")


def draw_users_picture(pen: Pen, data: bytes, x: float, y: float, width: float, height: float, crop: bool) -> None:
    from PIL import Image

    with Image.open(BytesIO(data)) as image:
        scales = width / image.width, height / image.height
        covering = image.width * max(scales), image.height * max(scales)
    wide, high = covering if crop and max(scales) / min(scales) <= MOST_CROPPED else (width, height)
    with pen.clipped(x, y, width, height):
        pen.picture(data, x + (width - wide) / 2, y + (height - high) / 2, wide, high, anchor="c")


def picture(block: Picture, column: Column) -> list[Strip]:
    pen = column.pen

    def paint(x: float, top: float, height: float) -> None:
        with pen.clipped(x, top - height, column.width, height, pen.corner(5)):
            draw_art(pen, block.art, x, top - height, column.width, height)

    return [Strip(block.height * MM, paint, grow=block.grow)] if pen.illustrated else []
