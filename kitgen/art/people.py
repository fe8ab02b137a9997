"""Tapering limbs, from which people and animals are posed joint by joint.

A person of build 1 is 72 units tall.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.pieces.drawing import Contour, Point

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
