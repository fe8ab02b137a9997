"""Contours and placements that every drawing is built from."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from kitgen.pieces.drawing import Contour, Group, Part, Point, Transform

CIRCLE_HANDLE = 0.5523
"""How far along its tangent a quarter circle's handle lies, as a share of the radius."""


def polygon(*points: Point) -> Contour:
    return Contour(points[0], points[1:])


def polyline(*points: Point) -> Contour:
    return Contour(points[0], points[1:], closed=False)


def rectangle(x: float, y: float, width: float, height: float) -> Contour:
    return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def ellipse(x: float, y: float, across: float, down: float) -> Contour:
    """Centred on the point, with these two radii."""
    reach_x = across * CIRCLE_HANDLE
    reach_y = down * CIRCLE_HANDLE
    return Contour(
        (x + across, y),
        (
            (x + across, y + reach_y, x + reach_x, y + down, x, y + down),
            (x - reach_x, y + down, x - across, y + reach_y, x - across, y),
            (x - across, y - reach_y, x - reach_x, y - down, x, y - down),
            (x + reach_x, y - down, x + across, y - reach_y, x + across, y),
        ),
    )


def circle(x: float, y: float, radius: float) -> Contour:
    return ellipse(x, y, radius, radius)


@lru_cache(maxsize=2048)
def path(data: str) -> tuple[Contour, ...]:
    """The contours of SVG path data."""
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path.parser import parse_path

    contours: list[Contour] = []
    steps: list[tuple[float, ...]] = []

    def finish(closed: bool) -> None:
        if len(steps) > 1:
            contours.append(Contour((steps[0][0], steps[0][1]), tuple(steps[1:]), closed))
        steps.clear()

    pen: Any = BasePen()
    pen._moveTo = pen._lineTo = steps.append
    pen._curveToOne = lambda first, second, end: steps.append((*first, *second, *end))
    pen._closePath = lambda: finish(closed=True)
    pen._endPath = lambda: finish(closed=False)
    parse_path(data, pen)
    return tuple(contours)


def placed(
    parts: Iterable[Part], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, mirrored: bool = False
) -> Group:
    """The parts with their origin at the point. `turn` is in degrees, clockwise."""
    cosine = scale * math.cos(math.radians(turn))
    sine = scale * math.sin(math.radians(turn))
    flip = -1 if mirrored else 1
    return Group(tuple(parts), Transform(cosine * flip, sine * flip, -sine, cosine, x, y))
