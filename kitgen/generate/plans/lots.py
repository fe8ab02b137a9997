"""Dividing a block into building lots, with lanes between."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from kitgen.generate.plans.geometry import Array, Shape, clipped, extent, grain, pieces, turned


class Division(NamedTuple):
    lot: float
    """The longest that a lot's side may be, on average."""
    lane_every: float = math.inf
    lane: float = 1.0
    gap: float = 0.0
    """Between neighbouring lots."""
    skew: float = 0.0
    """How far from square a cut may be."""


def divide(block: Shape, division: Division, random: Random, angle: float | None = None) -> tuple[Array, Array]:
    """The lots and the lanes' centre lines."""
    angle = grain(block) if angle is None else angle
    (left, bottom), (right, top) = extent(block, angle)
    # Complex numbers are the cheapest points that Python has.
    waiting = [(complex(left, bottom), complex(right, bottom), complex(right, top), complex(left, top))]
    lots = []
    lanes = []
    while waiting:
        a, b, c, d = waiting.pop()
        if abs(b - a) + abs(c - d) < abs(d - a) + abs(c - b):
            a, b, c, d = b, c, d, a
        length = (abs(b - a) + abs(c - d)) / 2
        breadth = (abs(d - a) + abs(c - b)) / 2
        if length < division.lot * (0.7 + 0.65 * random.random()) or min(abs(b - a), abs(c - d)) < 1.5:
            lots.append((a, b, c, d))
            continue
        is_lane = length > division.lane_every and breadth > division.lane_every / 3
        share = 0.36 + 0.28 * random.random()
        lean = division.skew * (2 * random.random() - 1) * breadth / length
        near = a + (b - a) * (share + lean)
        far = d + (c - d) * (share - lean)
        half = (division.lane + 0.5 if is_lane else division.gap) / 2
        near_gap = (b - a) / abs(b - a) * half
        far_gap = (c - d) / abs(c - d) * half
        waiting += [(a, near - near_gap, far - far_gap, d), (near + near_gap, b, c, far + far_gap)]
        if is_lane:
            overshoot = (far - near) / abs(far - near) * 0.8
            lanes.append((near - overshoot, far + overshoot))
    quads: Shape = shapely.polygons(turned(np.array(lots).view(float).reshape(-1, 4, 2), angle))
    lines = shapely.linestrings(turned(np.array(lanes, dtype=complex).view(float).reshape(-1, 2, 2), angle))
    return pieces(clipped(quads[shapely.is_valid(quads)], block), 1.2), np.asarray(lines)
