"""The outlines on a line of a plate. Several are parted by semicolons.

Each is SVG path data, or one of these with its figures:

- ``circle x y radius``, ``oval x y across down``, ``box x y width height [corner]``
- ``star x y outer inner points``
- ``half x y x y …``, the right half of a symmetrical outline, from top to bottom
- ``bar radius x y x y …``, ``limb x y radius x y radius …``
- ``arm``, ``leg`` or ``torso``, with a build and then the joints that their functions here name
- ``row count step-x step-y OUTLINE``, ``ring count OUTLINE`` (about the origin)

A person of build 1 is 72 units tall.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.art.shapes import CIRCLE_HANDLE, circle, ellipse, path, polygon, rectangle
from kitgen.pieces.drawing import Contour, Point, Transform

ROUNDING = 0.4
"""How much of the edge on each side of a joint is curved."""
SHARPEST_BEND = 0.65
"""Stops a tight bend from growing a spike: a joint is never wider than its radius divided by this."""
CAP_HANDLE = 4 / 3
"""How far the handles of a half circle reach, in radii."""


class Joint(NamedTuple):
    x: float
    y: float
    radius: float


def limb(joints: Sequence[Joint], rooted: bool = False) -> Contour:
    """One outline round the joints. A rooted limb is left open at its first, so that no line parts it from the body."""
    headings = [_heading(start, end) for start, end in pairwise(joints)]
    left: list[Point] = []
    right: list[Point] = []
    for joint, before, after in zip(joints, [headings[0], *headings], [*headings, headings[-1]], strict=True):
        along_x = (before[0] + after[0]) / 2
        along_y = (before[1] + after[1]) / 2
        straightness = math.hypot(along_x, along_y) or 1
        reach = joint.radius / straightness / max(straightness, SHARPEST_BEND)
        left.append((joint.x + along_y * reach, joint.y - along_x * reach))
        right.append((joint.x - along_y * reach, joint.y + along_x * reach))
    steps = [
        *_rounded(left),
        _cap(left[-1], right[-1], headings[-1], joints[-1].radius),
        *_rounded(right[::-1]),
    ]
    if not rooted:
        steps.append(_cap(right[0], left[0], headings[0], -joints[0].radius))
    return Contour(left[0], tuple(steps), closed=not rooted)


def arm(shoulder: Point, elbow: Point, hand: Point, build: float) -> Contour:
    return limb(
        (
            Joint(*shoulder, 3.0 * build),
            Joint(*_between(shoulder, elbow, 0.4), 2.9 * build),
            Joint(*elbow, 2.1 * build),
            Joint(*_between(elbow, hand, 0.35), 2.3 * build),
            Joint(*_between(elbow, hand, 0.78), 1.4 * build),
            Joint(*hand, 2.0 * build),
        ),
        rooted=True,
    )


def leg(hip: Point, knee: Point, ankle: Point, toe: Point, build: float) -> Contour:
    return limb(
        (
            Joint(*hip, 4.4 * build),
            Joint(*_between(hip, knee, 0.4), 4.2 * build),
            Joint(*knee, 2.7 * build),
            Joint(*_between(knee, ankle, 0.35), 3.1 * build),
            Joint(*_between(knee, ankle, 0.8), 1.8 * build),
            Joint(*ankle, 2.1 * build),
            Joint(*toe, 1.3 * build),
        ),
        rooted=True,
    )


def torso(chest: Point, hip: Point, build: float) -> Contour:
    """Cut straight across below the hip, like a jacket's hem."""
    joints = (
        Joint(*_between(chest, hip, 1.2), 5.4 * build),
        Joint(*_between(chest, hip, 0.7), 4.7 * build),
        Joint(*_between(chest, hip, 0.25), 6.2 * build),
        Joint(*chest, 5.6 * build),
    )
    return replace(limb(joints, rooted=True), closed=True)


def _heading(start: Joint, end: Joint) -> Point:
    length = math.hypot(end.x - start.x, end.y - start.y)
    return (end.x - start.x) / length, (end.y - start.y) / length


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _rounded(edge: Sequence[Point]) -> list[tuple[float, ...]]:
    """The steps from the first point to the last, with every corner between them curved."""
    steps: list[tuple[float, ...]] = []
    for before, corner, after in zip(edge, edge[1:], edge[2:], strict=False):
        steps.append(_between(corner, before, ROUNDING))
        steps.append((*corner, *corner, *_between(corner, after, ROUNDING)))
    return [*steps, edge[-1]]


def _cap(start: Point, end: Point, heading: Point, radius: float) -> tuple[float, ...]:
    reach_x = heading[0] * radius * CAP_HANDLE
    reach_y = heading[1] * radius * CAP_HANDLE
    return start[0] + reach_x, start[1] + reach_y, end[0] + reach_x, end[1] + reach_y, *end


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
    return limb([Joint(x, y, radius) for x, y in _points(figures)])


def _limb(*figures: float) -> Contour:
    return limb([Joint(*figures[index : index + 3]) for index in range(0, len(figures), 3)])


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
    "arm": _posed(arm),
    "leg": _posed(leg),
    "torso": _posed(torso),
}
