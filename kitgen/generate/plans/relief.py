"""Contour lines."""

from collections.abc import Callable

import numpy as np
import shapely

from kitgen.generate.plans.geometry import Array, Shape
from kitgen.rules.route_map import HEIGHT, WIDTH

STEP = 2.0


def contours(height: Callable[[Array], Array]) -> dict[int, Shape]:
    """The lines at each whole number of a height field, found by marching over triangles."""
    points = np.stack(np.meshgrid(np.arange(-2, WIDTH + 4, STEP), np.arange(-2, HEIGHT + 4, STEP)), axis=-1)
    land = np.dstack([points, height(points)])
    a, b, c, d = (corner.reshape(-1, 3) for corner in (land[:-1, :-1], land[:-1, 1:], land[1:, 1:], land[1:, :-1]))
    triangles: Array = np.concatenate([np.stack([a, b, c], axis=1), np.stack([a, c, d], axis=1)])
    triangles = np.take_along_axis(triangles, triangles[..., 2].argsort(axis=1)[..., None], axis=1)
    lowest = triangles[:, 0, 2]
    highest = triangles[:, 2, 2]
    lines = {}
    for level in range(int(np.ceil(lowest.min())), int(highest.max()) + 1):
        crossed = triangles[(lowest < level) & (highest >= level)]
        low = crossed[:, 0]
        middle = crossed[:, 1]
        high = crossed[:, 2]
        under = middle[:, 2:] < level
        ends = (
            _crossing(low, high, level),
            _crossing(np.where(under, middle, low), np.where(under, high, middle), level),
        )
        lines[level] = shapely.simplify(
            shapely.line_merge(shapely.multilinestrings(np.stack(ends, axis=1))), 0.08, preserve_topology=False
        )
    return lines


def _crossing(low: Array, high: Array, level: int) -> Array:
    return np.asarray((low + (high - low) * (level - low[:, 2:]) / (high[:, 2:] - low[:, 2:]))[:, :2])
