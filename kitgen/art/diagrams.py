"""A manoeuvre from above. The car that makes it is gold, with a star on its roof."""

from functools import partial
from math import atan2, degrees
from random import Random

from msgspec.structs import replace

from kitgen.art.palette import Palette, mix, palette_of
from kitgen.art.request import Move
from kitgen.art.shapes import circle, path, placed, polygon, polyline, rectangle
from kitgen.pieces.drawing import Colour, Drawing, Group, Part, Shape
from kitgen.rules.values import SideName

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


ACROSS = 254
DOWN = 88
"""The part of the road that is always in the frame."""

BRANCHES: dict[Move, str] = {
    "fork": "M-10-20L110-100H165L50-20Z",
    "short_cut": "M-112-20L-92-47H62L90-20H62L54-29H-84L-90-20Z",
    "crossing": "M-14-150H38V150H-14Z",
    "hide": "M44 20H80V150H44Z",
}
"""Side roads."""


def diagram(move: Move, side: SideName, world: str, aspect: float) -> Drawing:
    palette = palette_of(world)
    width = max(ACROSS, DOWN * aspect)
    height = width / aspect
    parts = [
        Group(tuple(roofs(palette)), key=f"roofs {world}"),
        *roads(palette, BRANCHES.get(move, "")),
        *_action(move, side, palette),
    ]
    return Drawing(
        width, height, (placed(parts, width / 2, height / 2),), f"Two cars from above: {move.replace('_', ' ')}"
    )


def _action(move: Move, side: SideName, palette: Palette) -> list[Part]:
    hunting = side == "pursuer"
    you = partial(car, palette, palette.accent, marked=True)
    them = partial(car, palette, palette.quarry if hunting else palette.pursuer)
    was = partial(ghost, palette)
    route = partial(arrow, palette.accent)
    rush = partial(streaks, palette.paper)
    rival_x = 95 if hunting else -98

    match move:
        case "surge":
            x = -45 if hunting else 20
            return [them(rival_x, LANE), rush(x - 28, -LANE, 42), you(x, -LANE), *route(f"M{x + 31} -13.5h52")]
        case "redline":
            x = -5 if hunting else 45
            smoke = (circle(x - 56 - 13 * puff, -LANE + 3 * (-1) ** puff, 6 + 1.5 * puff) for puff in range(4))
            flame = path(f"M{x - 22} -21l-20 1l6 3.5l-18 3l18 3l-6 3.5l20 1Z")
            trail = [Shape(tuple(smoke), palette.mid), Shape(flame, palette.pursuer, palette.glow, 1.2)]
            return [them(rival_x, LANE), *trail, you(x, -LANE), *route(f"M{x + 31} -13.5h38")]
        case "break_away":
            return [them(-102, LANE), rush(36, -LANE, 120), you(64, -LANE), *route("M94-13.5h20")]
        case "cut_off":
            swing = route("M-72-13.5H10Q28-13.5 38-11")
            return [was(-100, -LANE), *swing, them(28, LANE), you(68, 2, 58), *crash(palette, 54, 13)]
        case "box_in":
            wall = Shape((rectangle(88, -27, 8, 54),), palette.paper)
            bars = Shape(tuple(rectangle(88, y, 8, 7) for y in (-27, -11, 4, 20)), palette.pursuer, low_ink="solid")
            return [
                was(-95, LANE),
                *route("M-68 13.5C-35 13.5-35-13.5-5-13.5H8"),
                wall,
                bars,
                them(58, 16),
                you(52, -12, 16),
            ]
        case "fork" if hunting:
            return [you(-48, 9, -12), rush(-76, 14, 36), them(8, -14, -24), *arrow(palette.paper, "M36-26L58-39")]
        case "fork":
            return [them(-98, LANE), *route("M-68 13.5C-40 13.5-30 4-18-2"), you(14, -18, -30), *route("M40-32L50-38")]
        case "ram":
            return [
                rush(-48, LANE, 65),
                you(-20, LANE),
                them(30, 7, -16),
                *crash(palette, 6, 12),
                *route("M-70-13.5h55"),
            ]
        case "brake":
            skids = Shape((rectangle(-100, 5, 70, 2.5), rectangle(-100, 19.5, 70, 2.5)), palette.mid)
            return [skids, them(-14, LANE, 5), you(36, LANE), *crash(palette, 10, 12), *route("M70-13.5h-40")]
        case "shoot":
            shots = Shape(path("M-18-9l18 3.5M10-3.5l18 3.5M38 2l14 2.8"), stroke=palette.glow, width=2)
            flash = star(palette.white, -29, -11, 9)
            return [rush(-86, -LANE, 32), you(-58, -LANE), flash, shots, them(82, LANE), star(palette.white, 62, 7, 7)]
        case "short_cut":
            way = [*route("M-92-13.5L-80-38H-48"), *route("M18-38H56L72-20")]
            return [was(-112, -LANE), *way, you(-10, -38), them(84, LANE), rush(56, LANE, 50)]
        case "tailgate":
            beam = Shape(
                (polygon((-12, 6), (60, -8), (60, 27), (20, 27), (-12, 21)),), mix(palette.glow, palette.ink, 0.35)
            )
            wobble = arrow(palette.paper, "M64 8q7-14 14-2t14 0t14-4")
            return [beam, rush(-62, LANE, 45), you(-34, LANE), them(34, 11, -7), *wobble]
        case "scatter":
            spots = ((-28, -14, 20), (-8, 12, 70), (12, -6, 140), (-34, 16, 200), (26, 16, 260), (-4, -19, 310))
            cone = [Shape((polygon((-5, 5), (5, 5), (0, -8)),), palette.pursuer, palette.paper, 1.2)]
            cones = [placed(cone, x, y, turn=turn) for x, y, turn in spots]
            return [them(-88, 4, -18), *cones, you(68, LANE), *route("M98 13.5h14")]
        case "crossing":
            traffic = [car(palette, palette.pale, 25, -30, 90), car(palette, palette.pale, -1, 48, -90)]
            stop = [
                Shape((rectangle(-22, 1, 3, 26),), palette.paper),
                Shape((circle(-28, 36, 6),), palette.pursuer, palette.ink, 2.5),
            ]
            return [*traffic, *stop, them(-84, LANE), *route("M-50 13.5H42"), you(82, LANE)]
        case "u_turn":
            spin = route("M48 13.5H76C104 13.5 104-13.5 76-13.5H28")
            return [them(-48, LANE), rush(-76, LANE, 40), was(22, LANE), *spin, you(-12, -LANE, 180)]
        case "hide":
            past = arrow(palette.paper, "M-62-13.5H108")
            return [them(-92, -LANE), *past, was(-25, LANE), *route("M2 13.5H34"), you(62, 27, 80)]
