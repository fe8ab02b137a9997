"""Shapes in bulk. Lengths are in millimetres and angles in radians."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from kitgen.rules.route_map import HEIGHT, WIDTH, Point

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = Any
"""A Shapely geometry or an array of them: its functions take either, and return any type of geometry."""

FRAME: Shape = shapely.box(-3, -3, WIDTH + 3, HEIGHT + 3)
"""A little more than is seen, so that no outline runs along the map's edge."""
NOTHING: Shape = shapely.Polygon()
CENTRE = np.array([WIDTH / 2, HEIGHT / 2])


class Drift:
    """A smooth random field of about −1 to 1, whose swells are about `wavelength` apart."""

    def __init__(self, chance: Generator, wavelength: float, waves: int = 4) -> None:
        angles = chance.uniform(0, math.tau) + np.arange(waves) * 2.4
        self.waves = heading(angles) * (math.tau / wavelength * chance.uniform(0.7, 1.4, (waves, 1)))
        self.phases = chance.uniform(0, math.tau, waves)

    def __call__(self, points: Array) -> Array:
        return np.asarray(np.sin(points @ self.waves.T + self.phases).sum(axis=-1) / math.sqrt(len(self.phases) * 1.5))


def heading(angle: ArrayLike) -> Array:
    return np.stack([np.cos(angle), np.sin(angle)], axis=-1)


def turned(points: ArrayLike, angle: float) -> Array:
    cos = math.cos(angle)
    sin = math.sin(angle)
    return np.asarray(np.asarray(points) @ np.array([[cos, sin], [-sin, cos]]))


def smoothed(points: Array, rounds: int = 2) -> Array:
    """Cuts a line's corners, keeping its ends."""
    for _ in range(rounds):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
        points = np.concatenate([points[:1], cuts.reshape(-1, 2)[1:-1], points[-1:]])
    return points


def stamped(outline: ArrayLike, centres: ArrayLike, angles: ArrayLike) -> Array:
    """The coordinates of one outline at each centre, turned by each angle."""
    local = np.asarray(outline)
    along = heading(angles).reshape(-1, 1, 2)
    across = along[..., ::-1] * (-1, 1)
    return np.asarray(np.reshape(centres, (-1, 1, 2)) + local[..., :1] * along + local[..., 1:] * across)


def polylines(paths: Sequence[Sequence[Point]]) -> Shape:
    """A line along each path, all made in one call."""
    owners = np.repeat(np.arange(len(paths)), [len(path) for path in paths])
    return shapely.linestrings(np.reshape([point for path in paths for point in path], (-1, 2)), indices=owners)


def rectangles(centres: ArrayLike, length: float, width: float, angles: ArrayLike) -> Shape:
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (length / 2, width / 2)
    return shapely.polygons(stamped(corners, centres, angles))


def discs(centres: ArrayLike, radius: ArrayLike, sides: int = 20) -> Shape:
    ring = heading((np.arange(sides) + 0.5) * math.tau / sides)
    return shapely.polygons(np.reshape(centres, (-1, 1, 2)) + np.reshape(radius, (-1, 1, 1)) * ring)


def blob(centre: ArrayLike, radius: float, chance: Generator, rough: float = 0.22, sides: int = 36) -> Shape:
    """A rounded, uneven patch that stays within `radius`."""
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    swell = 1 + sum(rough / k**0.6 * np.sin(k * angles + chance.uniform(0, math.tau)) for k in (2, 3, 4, 7))
    return shapely.Polygon(np.asarray(centre) + heading(angles) * np.reshape(radius * swell / np.max(swell), (-1, 1)))


def inset(shape: Shape, distance: float) -> Shape:
    return shapely.buffer(shape, -distance, join_style="mitre", mitre_limit=2)


def grown(shape: Shape, distance: ArrayLike) -> Shape:
    return shapely.buffer(shape, np.asarray(distance, dtype=float), quad_segs=3)


def tidied(area: Shape, half_width: float) -> Shape:
    """Without the parts that are too narrow to build on."""
    return shapely.simplify(inset(inset(area, half_width), -half_width), 0.15)


def shifted(shape: Shape, offset: Array) -> Shape:
    return shapely.transform(shape, lambda points: points + offset)


def pieces(shapes: Shape, least_area: float = 0.5) -> Array:
    """The separate polygons in some shapes, without slivers."""
    parts = shapely.get_parts(shapes)
    area = shapely.area(parts)
    return np.asarray(parts[(area >= least_area) & (area > 0.3 * shapely.length(parts))])


def within(shapes: Shape, area: Shape) -> Shape:
    shapely.prepare(area)
    return shapes[shapely.contains(area, shapes)]


def clipped(shapes: Shape, area: Shape) -> Shape:
    """Cuts only the shapes that cross the area's edge, since cutting is slow."""
    shapely.prepare(area)
    shapes = shapes[shapely.intersects(area, shapes)]
    crossing = ~shapely.contains(area, shapes)
    shapes[crossing] = shapely.intersection(shapes[crossing], area)
    return shapes


def grain(area: Shape) -> float:
    """The direction of an area's longer side."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(area))
    x, y = max(corners[1] - corners[0], corners[2] - corners[1], key=lambda side: math.hypot(*side))
    return math.atan2(y, x)


def lie(area: Shape) -> float:
    """The direction that most of an area's outline is square to, leaving out where the frame cuts it."""
    points = shapely.get_coordinates(area.exterior) @ (1, 1j)
    sides = np.diff(points)
    middles = (points[1:] + points[:-1]) / 2
    sides = sides[shapely.contains_xy(FRAME, middles.real, middles.imag)]
    return float(np.angle((np.abs(sides) * np.exp(4j * np.angle(sides))).sum()) / 4)


def extent(area: Shape, angle: float) -> tuple[Array, Array]:
    """An area's lowest and highest coordinates, along and across `angle`."""
    local = turned(shapely.get_coordinates(area), -angle)
    return local.min(axis=0), local.max(axis=0)


def ranks(area: Shape, along: float, across: float, angle: float = 0) -> Array:
    """Points in rows, centred on an area and covering it."""
    if area.is_empty:
        return np.empty((0, 2))
    low, high = extent(area, angle)
    counts = np.maximum(1, (high - low) // (along, across)).astype(int)
    steps = np.indices(tuple(counts)).reshape(2, -1).T - (counts - 1) / 2
    return turned((low + high) / 2 + steps * (along, across), angle)


def inside(points: Array, area: Shape) -> Array:
    shapely.prepare(area)
    return np.asarray(points[shapely.contains_xy(area, points[:, 0], points[:, 1])])


def rows(area: Shape, along: float, across: float, angle: float, margin: float) -> Array:
    """Points in rows that keep `margin` inside an area."""
    return inside(ranks(area, along, across, angle), inset(area, margin))


def scattered(area: Shape, spacing: float, chance: Generator, share: float = 1) -> Array:
    points = ranks(area, spacing, spacing, 0.5)
    points = points[chance.random(len(points)) < share]
    return inside(points + chance.uniform(-0.38, 0.38, points.shape) * spacing, area)


def stripes(area: Shape, spacing: float, angle: float) -> Shape:
    """Parallel lines across an area."""
    lines = stamped([(-300, 0), (300, 0)], ranks(area, 999, spacing, angle), angle)
    return shapely.intersection(shapely.linestrings(lines), area)


def stations(lines: Shape, spacing: float) -> tuple[Array, Array]:
    """Points at even steps along some lines, and the direction of the line at each."""
    found: list[Array] = [np.empty((0, 3))]
    for line in shapely.get_parts(lines):
        points = shapely.get_coordinates(line)
        if count := int(line.length / spacing):
            steps = np.diff(points, axis=0)
            run = np.concatenate([[0], np.hypot(*steps.T).cumsum()])
            at = (np.arange(count) + 0.5) * run[-1] / count
            step = steps[np.searchsorted(run, at) - 1]
            x, y = np.interp(at, run, points[:, 0]), np.interp(at, run, points[:, 1])
            found.append(np.column_stack([x, y, np.arctan2(step[:, 1], step[:, 0])]))
    table = np.concatenate(found)
    return table[:, :2], table[:, 2]


def edges(areas: Shape) -> Shape:
    """Each ring of some areas, running with the inside on its left."""
    return shapely.get_rings(shapely.orient_polygons(pieces(areas, 0.1)))


def border(area: Shape, margin: float, spacing: float) -> Array:
    """Points at even steps round an area, `margin` inside it."""
    return stations(edges(inset(area, margin)), spacing)[0]


def heart(area: Shape) -> tuple[Array, float]:
    """The centre and radius of the largest circle that fits in an area."""
    centre, rim = shapely.get_coordinates(shapely.maximum_inscribed_circle(area, 0.4))
    return centre, math.dist(centre, rim)


def merged(shapes: Shape) -> Shape:
    return shapely.union_all(shapes) if len(shapes) else NOTHING
