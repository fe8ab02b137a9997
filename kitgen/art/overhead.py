"""Pictures seen from above: a table laid for a chase, a car with its roof off, and each manoeuvre."""

from random import Random

from msgspec import Struct

from kitgen.art.palette import Palette, mix, palette_of
from kitgen.art.plates.flat import painted
from kitgen.art.plates.reader import plate_for
from kitgen.art.shapes import circle, placed, polygon, rectangle
from kitgen.art.views import Move
from kitgen.pieces.drawing import Colour, Drawing, Group, Part, Point, Shape
from kitgen.rules.values import SideName

TABLE_WIDTH = 360
TABLE_HEIGHT = 150
TABLE_SPOTS: dict[str, Point] = {
    "map": (0.385, 0.3),
    "tracker": (0.655, 0.17),
    "players": (0.335, 0.69),
    "seats": (0.625, 0.72),
    "gm": (0.045, 0.13),
    "rival": (0.8, 0.13),
}
"""Where each thing's label goes, as shares of the table's width and height."""
DICE_SPOTS = ((268, 118), (281, 128), (287, 112), (300, 123), (273, 137), (309, 137), (313, 110))

CAR_WIDTH = 80
CAR_HEIGHT = 150


class TableTop(Struct, frozen=True):
    """The GM's things are at the two ends, and the players' along the near side."""

    dice: int = 4
    on_foot: bool = False
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        palette = palette_of(look)
        planks = mix(palette.dark, palette.ink, 0.6)
        blocks = mix(palette.pale, palette.white, 0.45)
        parts = painted("table", palette, planks=planks, blocks=blocks)
        parts += painted("table-on-foot" if self.on_foot else "table-in-vehicles", palette)
        die = painted("table-die", palette)
        for x, y in DICE_SPOTS[: self.dice]:
            if self.on_foot:
                x -= 30  # Into the room that the seats' cards leave.
            parts += (placed(die, x, y, turn=x * 7),)
        return Drawing(TABLE_WIDTH, TABLE_HEIGHT, parts, "A table laid for a chase")


class OpenCar(Struct, frozen=True):
    """It faces up the page."""

    fills = False

    def drawn(self, look: str, aspect: float) -> Drawing:
        parts = painted("open-car", palette_of(look))
        return Drawing(CAR_WIDTH, CAR_HEIGHT, parts, "A car with its roof off, and four people in it")


REACH = 420
"""How far the road runs each way from the origin."""
KERB = 27
"""From the centre line to the edge of the road."""
ACROSS = 254
DOWN = 88
"""The part of the road that is always in the frame."""


def diagram(move: Move, side: SideName, world: str, aspect: float) -> Drawing:
    palette = palette_of(world)
    width = max(ACROSS, DOWN * aspect)
    height = width / aspect
    name = f"move-{move.replace('_', '-')}"
    rival = palette.quarry if side == "pursuer" else palette.pursuer
    beam = mix(palette.glow, palette.ink, 0.35)
    action = painted(plate_for(f"{name}-{side}", otherwise=name), palette, rival=rival, beam=beam)
    centred = placed([Group(tuple(_roofs(palette)), key=f"roofs {world}"), *action], width / 2, height / 2)
    return Drawing(width, height, (centred,), f"Two cars from above: {move.replace('_', ' ')}")


def _roofs(palette: Palette) -> list[Part]:
    """The ground, with a row of buildings and trees along each side of the road."""
    random = Random(3)
    parts: list[Part] = [Shape((rectangle(-REACH, -150, 2 * REACH, 300),), palette.paper, low_ink="omit")]
    for side in (-1, 1):
        x = -260.0
        while x < 260:
            width = random.uniform(24, 40)
            if random.random() < 0.3:
                parts.append(Shape((circle(x + 8, side * (KERB + 14), 8),), palette.mid, low_ink="omit"))
                parts.append(Shape((circle(x + 6.5, side * (KERB + 14) - 1.5, 4.5),), palette.pale, low_ink="omit"))
                x += 20
                continue
            near = KERB + random.uniform(6, 11)
            colour = random.choice((palette.pale, palette.glow, palette.accent, palette.mid))
            parts += _roof(
                mix(colour, palette.paper, 0.3), palette, x, side * near, width, side * random.uniform(22, 34)
            )
            x += width + 5
    return parts


def _roof(colour: Colour, palette: Palette, x: float, y: float, width: float, depth: float) -> list[Part]:
    """A hipped roof, lit from the left, that runs `depth` away from the road."""
    ridge = (x + width / 2, y + depth * 0.42)
    front = polygon((x, y), (x + width, y), ridge)
    shaded = polygon((x + width, y), (x + width, y + depth), (x + width / 2, y + depth), ridge)
    return [
        Shape((rectangle(x, y, width, depth),), colour, low_ink="omit"),
        Shape((front,), mix(colour, palette.dark, 0.18), low_ink="omit"),
        Shape((shaded,), mix(colour, palette.dark, 0.4), low_ink="omit"),
    ]
