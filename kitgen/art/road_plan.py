"""The parts of a road seen from above: tarmac, roofs, cars and arrows. Traffic runs to the right."""

from math import atan2, degrees
from random import Random

from msgspec.structs import replace

from kitgen.art.palette import Palette, mix
from kitgen.art.shapes import circle, path, placed, polygon, polyline, rectangle
from kitgen.pieces.drawing import Colour, Group, Part, Shape

REACH = 420
"""How far the road runs each way from the origin."""
KERB = 27
LANE = 13.5
"""From the centre line to the edge of the road, and to the middle of a lane."""

BODY = "M-19-10H13Q23-10 23-3V3Q23 10 13 10H-19Q-23 10-23 5V-5Q-23-10-19-10Z"
GLASS = "M4-6.5L10-8Q13 0 10 8L4 6.5Z M-11-6.5V6.5L-16 7.5Q-18 0-16-7.5Z M-9-8.6H5L3-7.2H-9Z M-9 8.6H5L3 7.2H-9Z"


def roofs(palette: Palette) -> list[Part]:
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


def roads(palette: Palette, branch: str = "") -> list[Part]:
    """The main road, and a side road along the path data `branch`."""
    main = (rectangle(-REACH, -KERB, 2 * REACH, 2 * KERB),)
    dashes = tuple(rectangle(x, -0.7, 12, 1.4) for x in range(-264, 264, 24))
    parts: list[Part] = []
    if branch:
        parts.append(Shape(path(branch), palette.ink, palette.paper, 5))
    parts.append(Shape(main, palette.ink))
    return [*parts, Shape(dashes, palette.pale, low_ink="solid")]


def car(palette: Palette, colour: Colour, x: float, y: float, turn: float = 0, marked: bool = False) -> Group:
    """A marked car has a star on its roof, which tells it from the other in grey."""
    lamps = (rectangle(19, -7.5, 2.4, 4), rectangle(19, 3.5, 2.4, 4))
    parts = [
        Shape(path(BODY), colour, palette.paper, 1.2),
        Shape(path(GLASS), palette.ink, low_ink="solid" if marked else "outline"),
        Shape(lamps, palette.white, low_ink="omit"),
    ]
    if marked:
        parts.append(replace(star(palette.ink, -3.5, 0, 5, points=5), low_ink="solid"))
    return placed(parts, x, y, turn=turn)


def ghost(palette: Palette, x: float, y: float, turn: float = 0) -> Group:
    """Where a car was."""
    return placed([Shape(path(BODY), palette.dark, palette.mid, 1)], x, y, turn=turn)


def arrow(colour: Colour, data: str) -> list[Part]:
    """Along path data, with a head at its end."""
    (contour,) = path(data)
    figures = [*contour.start, *(figure for step in contour.steps for figure in step)]
    from_x, from_y, x, y = figures[-4:]
    head = Shape((polygon((-1, -7), (10, 0), (-1, 7)),), colour, low_ink="solid")
    return [
        Shape((contour,), stroke=colour, width=4),
        placed([head], x, y, turn=degrees(atan2(y - from_y, x - from_x))),
    ]


def streaks(colour: Colour, x: float, y: float, length: float) -> Shape:
    """Speed lines that trail to the left of the point."""
    lines = (
        polyline((x, y + across), (x - length * share, y + across)) for across, share in ((-6, 0.7), (0, 1), (6, 0.55))
    )
    return Shape(tuple(lines), stroke=colour, width=1.6)


def star(colour: Colour, x: float, y: float, radius: float, points: int = 9) -> Shape:
    corners = (complex(radius * (0.45 if step % 2 else 1)) * (-1) ** (step / points) for step in range(2 * points))
    return Shape((polygon(*((x + corner.real, y + corner.imag) for corner in corners)),), colour)


def crash(palette: Palette, x: float, y: float) -> list[Part]:
    return [star(palette.white, x, y, 16), star(palette.pursuer, x, y, 8.5)]
