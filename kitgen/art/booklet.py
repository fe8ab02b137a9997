"""The booklet's pictures: a table laid for a chase, and a car with its roof off. Both are seen from above."""

from math import cos, radians, sin

from msgspec import Struct

from kitgen.art.palette import Palette, mix, palette_of
from kitgen.art.shapes import circle, ellipse, path, placed, polygon, polyline, rectangle
from kitgen.pieces.drawing import Colour, Drawing, Group, Part, Point, Shape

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

CAR_WIDTH = 80
CAR_HEIGHT = 150
CAR_BODY = "M22 4H58Q72 6 73 26V128Q72 146 58 146H22Q8 146 7 128V26Q8 6 22 4Z"
CAR_GLASS = "M15 42Q40 30 65 42L62 50H18Z M18 124H62L64 132Q40 138 16 132Z"
SEAT_PLACES = ((28, 66), (52, 66), (28, 102), (52, 102))


class TableTop(Struct, frozen=True):
    """The GM's things are at the two ends, and the players' along the near side."""

    dice: int = 4
    on_foot: bool = False
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        palette = palette_of(look)
        planks = tuple(polyline((0, y), (TABLE_WIDTH, y)) for y in range(19, TABLE_HEIGHT, 19))
        seats = 0 if self.on_foot else 4
        thrown = ((268, 118), (281, 128), (287, 112), (300, 123), (273, 137), (309, 137), (313, 110))
        parts: list[Part] = [
            Shape((rectangle(0, 0, TABLE_WIDTH, TABLE_HEIGHT),), palette.dark, low_ink="omit"),
            Shape(planks, stroke=mix(palette.dark, palette.ink, 0.6), width=0.8, low_ink="omit"),
            placed(_map(palette, sites=True), 14, 18, scale=0.72, turn=-5),
            *(placed(_card(palette, palette.ink), 22 + 2 * n, 84 - n, turn=3 * n - 6) for n in range(3)),
            placed(_card(palette, palette.accent), 58, 88, turn=7),
            placed(_map(palette, sites=False), 106, 14, turn=1),
            placed(_tracker(palette), 216, 22, turn=-2),
            placed(_mat(palette, palette.quarry, self.on_foot), 286, 20, turn=5),
            placed(_mat(palette, palette.pursuer, self.on_foot), 118, 100, turn=-3),
            *(placed(_card(palette, palette.ink), 190 + 15 * n, 112 - n, turn=9 * n - 14) for n in range(seats)),
            *(_die(palette, x - 30 * self.on_foot, y) for x, y in thrown[: self.dice]),
            Shape((circle(338, 92, 11), rectangle(347, 89.5, 8, 5)), palette.paper),
            Shape((circle(338, 92, 8.2),), palette.ink, low_ink="omit"),
        ]
        return Drawing(TABLE_WIDTH, TABLE_HEIGHT, tuple(parts), "A table laid for a chase")


def _paper(palette: Palette, width: float, height: float, band: Colour) -> list[Part]:
    return [
        Shape((rectangle(1.5, 1.5, width, height),), palette.ink, low_ink="omit"),
        Shape((rectangle(0, 0, width, height),), palette.white),
        Shape((rectangle(1.5, 1.5, width - 3, 6),), band),
    ]


def _card(palette: Palette, band: Colour) -> list[Part]:
    lines = tuple(polyline((3, y), (18, y)) for y in (19, 22.5, 26))
    return [
        *_paper(palette, 21, 30, band),
        Shape((rectangle(1.5, 7.5, 18, 8),), palette.glow, low_ink="omit"),
        Shape(lines, stroke=palette.mid, width=1),
    ]


def _map(palette: Palette, sites: bool) -> list[Part]:
    blocks = tuple(rectangle(4 + 15.5 * column, 11 + 15 * row, 12, 11.5) for column in range(6) for row in range(4))
    route = path("M9 54H33V24H64V39H88M33 54H64V39")
    parts = [
        *_paper(palette, 98, 73, palette.ink),
        Shape(blocks, mix(palette.pale, palette.white, 0.45), low_ink="omit"),
        Shape(route, stroke=palette.ink, width=5, low_ink="omit"),
        Shape(route, stroke=palette.accent, width=2.8),
        Shape((circle(9, 54, 3.6), circle(88, 39, 3.6)), palette.white, palette.ink, 1.2),
    ]
    if sites:
        spots = ((33, 39), (49, 24), (50, 54), (76, 39))
        diamonds = tuple(polygon((x, y - 5), (x + 5, y), (x, y + 5), (x - 5, y)) for x, y in spots)
        return [*parts, Shape(diamonds, palette.ink, low_ink="solid")]
    return [*parts, Shape((circle(33, 39, 4.6),), palette.pursuer, palette.white, 1.2, low_ink="solid")]


def _tracker(palette: Palette) -> list[Part]:
    spaces = tuple(rectangle(3 + 12 * n, 11, 10.5, 17) for n in range(4))
    lines = tuple(polyline((4, y), (48, y)) for y in range(35, 66, 6))
    return [
        *_paper(palette, 52, 70, palette.ink),
        Shape(spaces, palette.paper, palette.ink, 0.8),
        Shape((circle(20.2, 19.5, 4),), palette.accent, palette.ink, 0.8, low_ink="solid"),
        Shape(lines, stroke=palette.pale, width=1.4),
    ]


def _dial(palette: Palette) -> list[Part]:
    """With a coin on its middle step."""
    angles = [radians(30 * step) for step in range(7)]
    sockets = [circle(19 - 12 * cos(angle), 27 - 12 * sin(angle), 2.3) for angle in angles]
    return [
        Shape(path("M7 28.5V27A12 12 0 0 1 31 27V28.5"), stroke=palette.ink, width=6.4, low_ink="omit"),
        Shape(tuple(sockets), palette.white),
        Shape((sockets[3],), palette.accent, low_ink="solid"),
    ]


def _runner(palette: Palette) -> list[Part]:
    limbs = path("M20 16L17 23L22 26L21 31M17 23L14 27L9 27M26 18L23 20L20 16L15 16L13 19")
    return [Shape(limbs, stroke=palette.ink, width=2.2), Shape((circle(22.5, 12, 2.4),), palette.ink)]


def _mat(palette: Palette, colour: Colour, on_foot: bool) -> list[Part]:
    boxes = tuple(rectangle(4 + 5.6 * n, 34, 5.6, 5) for n in range(9))
    lines = tuple(polyline((38, y), (55, y)) for y in range(13, 31, 4))
    return [
        *_paper(palette, 59, 42, colour),
        *(_runner(palette) if on_foot else _dial(palette)),
        Shape(lines, stroke=palette.pale, width=1.4),
        Shape(boxes, palette.white, palette.ink, 0.6),
    ]


def _die(palette: Palette, x: float, y: float) -> Group:
    outline = polygon((0, -6), (5.6, -1), (5.6, 2), (0, 6), (-5.6, 2), (-5.6, -1))
    face = polygon((0, -6), (3.4, 1.5), (0, 3.4), (-3.4, 1.5))
    parts = [Shape((outline,), palette.accent, palette.ink, 0.6), Shape((face,), palette.glow, palette.ink, 0.5)]
    return placed(parts, x, y, turn=x * 7)


class OpenCar(Struct, frozen=True):
    """It faces up the page."""

    fills = False

    def drawn(self, look: str, aspect: float) -> Drawing:
        palette = palette_of(look)
        tyres = tuple(rectangle(x, y, 8, 22) for x in (2, 70) for y in (18, 108))
        parts: list[Part] = [
            Shape(tyres, palette.ink),
            Shape(path(CAR_BODY), palette.pursuer, palette.ink, 1.5),
            Shape((rectangle(16, 6.5, 11, 4), rectangle(53, 6.5, 11, 4)), palette.glow),
            Shape((rectangle(34, 5, 4, 30), rectangle(42, 5, 4, 30)), palette.paper, low_ink="omit"),
            Shape((rectangle(14, 47, 52, 79),), palette.ink),
            Shape(path(CAR_GLASS), palette.paper, palette.ink, 1.2),
        ]
        for x, y in SEAT_PLACES:
            parts += _sitter(palette, x, y + 4)
        return Drawing(CAR_WIDTH, CAR_HEIGHT, tuple(parts), "A car with its roof off, and four people in it")


def _sitter(palette: Palette, x: float, y: float) -> list[Part]:
    arms = (polyline((x - 7, y + 2), (x - 6, y - 11)), polyline((x + 7, y + 2), (x + 6, y - 11)))
    return [
        Shape((rectangle(x - 10.5, y - 13, 21, 25),), palette.mid),
        Shape(arms, stroke=palette.accent, width=4),
        Shape((ellipse(x, y + 3, 9.5, 5),), palette.accent),
        Shape((circle(x, y + 1, 5),), palette.ink, palette.paper, 0.8),
    ]
