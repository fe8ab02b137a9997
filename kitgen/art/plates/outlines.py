"""The outlines on a line of a plate. Several are parted by semicolons.

Each is SVG path data, or one of these with its figures:

- ``circle x y radius``, ``oval x y across down``, ``box x y width height [corner]``
- ``star x y outer inner points``
- ``half x y x y …``, the right half of a symmetrical outline, from top to bottom
- ``bar radius x y x y …``, ``limb x y radius x y radius …``
- ``arm``, ``leg`` or ``torso``, with a build and then the joints that `people.py` names
- ``row count step-x step-y OUTLINE``, ``ring count OUTLINE`` (about the origin)
"""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from kitgen.art import people
from kitgen.art.shapes import CIRCLE_HANDLE, circle, ellipse, path, polygon, rectangle
from kitgen.pieces.drawing import Contour, Point, Transform


@cache
def outlines(text: str) -> tuple[tuple[Contour, ...], ...]:
    return tuple(tuple(_clockwise(_outline(piece.strip()))) for piece in text.split(";"))


def _clockwise(contours: Sequence[Contour]) -> Sequence[Contour]:
    """Outlines that ran opposite ways would cut holes in each other where they overlap."""
    corners = [contours[0].start, *(point for step in contours[0].steps for point in _points(step))]
    area = sum(start[0] * end[1] - end[0] * start[1] for start, end in pairwise([*corners, corners[0]]))
    return contours if area >= 0 else [_backwards(contour) for contour in contours]


def _backwards(contour: Contour) -> Contour:
    end = contour.start
    steps: list[tuple[float, ...]] = []
    for step in contour.steps:
        steps.append((*step[2:4], *step[:2], *end) if len(step) > 2 else end)
        end = (step[-2], step[-1])
    return Contour(end, tuple(reversed(steps)), contour.closed)


def _outline(text: str) -> Sequence[Contour]:
    kind, _, rest = text.partition(" ")
    if kind == "row":
        count, step_x, step_y, repeated = rest.split(maxsplit=3)
        moves = [Transform(x=float(step_x) * index, y=float(step_y) * index) for index in range(int(count))]
        return _copies(repeated, moves)
    if kind == "ring":
        count, repeated = rest.split(maxsplit=1)
        return _copies(repeated, [_turn(math.tau * index / int(count)) for index in range(int(count))])
    if kind in MAKERS:
        return [MAKERS[kind](*map(float, rest.split()))]
    return path(text)


def _turn(angle: float) -> Transform:
    return Transform(math.cos(angle), math.sin(angle), -math.sin(angle), math.cos(angle))


def _copies(text: str, moves: Sequence[Transform]) -> list[Contour]:
    original = _outline(text)
    return [_moved(contour, move) for move in moves for contour in original]


def _moved(contour: Contour, move: Transform) -> Contour:
    def moved(x: float, y: float) -> Point:
        return move.a * x + move.c * y + move.x, move.b * x + move.d * y + move.y

    steps = (tuple(figure for point in _points(step) for figure in moved(*point)) for step in contour.steps)
    return Contour(moved(*contour.start), tuple(steps), contour.closed)


def _points(figures: Sequence[float]) -> list[Point]:
    return list(zip(figures[::2], figures[1::2], strict=True))


def _box(left: float, top: float, width: float, height: float, corner: float = 0) -> Contour:
    if not corner:
        return rectangle(left, top, width, height)
    right = left + width
    bottom = top + height
    handle = corner * (1 - CIRCLE_HANDLE)
    return Contour(
        (left + corner, top),
        (
            (right - corner, top),
            (right - handle, top, right, top + handle, right, top + corner),
            (right, bottom - corner),
            (right, bottom - handle, right - handle, bottom, right - corner, bottom),
            (left + corner, bottom),
            (left + handle, bottom, left, bottom - handle, left, bottom - corner),
            (left, top + corner),
            (left, top + handle, left + handle, top, left + corner, top),
        ),
    )


def _star(x: float, y: float, outer: float, inner: float, points: float) -> Contour:
    corners = []
    for index in range(2 * int(points)):
        reach = inner if index % 2 else outer
        angle = math.pi * index / points
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return polygon(*corners)


def _half(*figures: float) -> Contour:
    right = _points(figures)
    return polygon(*right, *((-x, y) for x, y in reversed(right)))


def _bar(radius: float, *figures: float) -> Contour:
    return people.limb([people.Joint(x, y, radius) for x, y in _points(figures)])


def _limb(*figures: float) -> Contour:
    return people.limb([people.Joint(*figures[index : index + 3]) for index in range(0, len(figures), 3)])


def _posed(body_part: Callable[..., Contour]) -> Callable[..., Contour]:
    return lambda build, *figures: body_part(*_points(figures), build=build)


MAKERS: dict[str, Callable[..., Contour]] = {
    "circle": circle,
    "oval": ellipse,
    "box": _box,
    "star": _star,
    "half": _half,
    "bar": _bar,
    "limb": _limb,
    "arm": _posed(people.arm),
    "leg": _posed(people.leg),
    "torso": _posed(people.torso),
}
