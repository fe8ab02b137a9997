"""Small hand-drawn things that stand in scenes: lamps, trees, cranes, monuments.

A prop is 100 tall, with its foot at the origin and y running up. Each line of it is an ink, a kind of figure, and
the figure's numbers:

    body half 0 100  20 60  20 0     the right half of a symmetrical outline, from top to bottom
    side poly 0 0  0 90  20 0        an outline
    lamp boxes -5 10 10 10           x, y, width and height of each
    pale discs 0 50 8                x, y and radius of each. `ovals` have two radii
    body:2 path M0 0 L0 100          SVG path data. An ink with a width draws lines
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from kitgen.art.scenes.props import fittings, landmarks, roadside, wild
from kitgen.art.shapes import circle, ellipse, path, polygon, rectangle
from kitgen.pieces.drawing import Colour, Contour, Shape

PROPS = fittings.PROPS | landmarks.PROPS | roadside.PROPS | wild.PROPS


class PropInks(NamedTuple):
    body: Colour
    side: Colour
    """Where the light catches it."""
    lamp: Colour
    pale: Colour


@lru_cache(maxsize=4096)
def prop(name: str, inks: PropInks) -> tuple[Shape, ...]:
    shapes = []
    for ink, width, contours in _layers(name):
        colour = getattr(inks, ink)
        shapes.append(Shape(contours, stroke=colour, width=float(width)) if width else Shape(contours, fill=colour))
    return tuple(shapes)


@cache
def _layers(name: str) -> tuple[tuple[str, str, tuple[Contour, ...]], ...]:
    layers = []
    for line in PROPS[name].strip().splitlines():
        paint, kind, figures = line.split(maxsplit=2)
        ink, _, width = paint.partition(":")
        layers.append((ink, width, path(figures) if kind == "path" else _contours(kind, figures)))
    return tuple(layers)


def _contours(kind: str, figures: str) -> tuple[Contour, ...]:
    if kind == "boxes":
        return tuple(rectangle(*box) for box in _in_runs(figures, 4))
    if kind == "discs":
        return tuple(circle(*disc) for disc in _in_runs(figures, 3))
    if kind == "ovals":
        return tuple(ellipse(*oval) for oval in _in_runs(figures, 4))
    points = [(x, y) for x, y in _in_runs(figures, 2)]
    if kind == "half":
        points += [(-x, y) for x, y in reversed(points)]
    return (polygon(*points),)


def _in_runs(figures: str, length: int) -> Iterator[tuple[float, ...]]:
    numbers = map(float, figures.split())
    return zip(*[numbers] * length, strict=True)
