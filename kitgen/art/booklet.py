"""The booklet's pictures: a table laid for a chase, and a car with its roof off. Both are seen from above."""

from msgspec import Struct

from kitgen.art.palette import mix, palette_of
from kitgen.art.plates.flat import painted
from kitgen.art.shapes import placed
from kitgen.pieces.drawing import Drawing, Point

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
