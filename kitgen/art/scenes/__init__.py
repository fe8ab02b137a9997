"""A place as the road ahead shows it."""

from random import Random

from kitgen.art.palette import PALETTES
from kitgen.art.request import View
from kitgen.art.scenes.conditions import weather_of
from kitgen.art.shapes import circle, polygon, rectangle
from kitgen.pieces.drawing import Drawing, Shape

__all__ = ["scene", "weather_of"]


def scene(view: View, aspect: float = 2.3) -> Drawing:
    """Returns the view in a frame of this width over height."""
    palette = PALETTES[view.world]
    random = Random(view.seed)
    width = 100 * aspect
    middle = width * random.uniform(0.4, 0.6)
    towers = tuple(rectangle(x, random.uniform(10, 50), 13, 60) for x in range(0, int(width), 14))
    parts = (
        Shape((rectangle(0, 0, width, 100),), palette.glow, low_ink="omit"),
        Shape((circle(middle, 45, 36),), palette.accent),
        Shape(towers, palette.dark),
        Shape((rectangle(0, 64, width, 36),), palette.ink),
        Shape((polygon((middle, 64), (width, 100), (0, 100)),), palette.paper),
    )
    return Drawing(width, 100, parts, "The road ahead")
