"""Rows of towers: far off, lived in, or in ruins."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kitgen.art.shapes import circle, polygon, polyline, rectangle
from kitgen.art.skyline.elevation import WIDTH, Elevation
from kitgen.art.skyline.street import SHOP
from kitgen.pieces.drawing import Colour, Contour, Shape

GLYPHS = (
    ((0, 0.6), (2.6, 0.6), (1.3, 0.6), (1.3, 0), (1.3, 2.6)),
    ((0, 2.6), (0, 0), (2.6, 0), (2.6, 2.6), (0.9, 2.6)),
    ((0, 0), (2.6, 0), (2.6, 1.3), (0, 1.3), (0, 2.6), (2.6, 2.6)),
    ((0.4, 0), (0.4, 2.6), (0.4, 1.2), (2.6, 1.2), (2.6, 2.6)),
    ((0, 0), (0, 2.6), (1.3, 2.6), (1.3, 0.6), (1.3, 2.6), (2.6, 2.6), (2.6, 0)),
)
"""The letters of no language, each one stroke."""


class Tower(NamedTuple):
    left: float
    roof: float
    width: float


def far_towers(view: Elevation) -> Iterator[Shape]:
    towers = _row(view, view.roofs - view.height * 0.2, view.roofs + view.height * 0.02, gap=1.5)
    return _blocks(view, towers, view.haze, view.palette.glow, lit=0.12)


def offices(view: Elevation) -> Iterator[Shape]:
    return _blocks(view, _near_row(view), view.palette.dark, view.palette.paper, lit=0.6)


def tenements(view: Elevation) -> Iterator[Shape]:
    towers = _near_row(view)
    yield from _cables(view, towers)
    yield from _roof_clutter(view, towers)
    yield from _blocks(view, towers, view.palette.dark, view.palette.accent, lit=0.3)
    yield from _signs(view, towers)


def shells(view: Elevation) -> Iterator[Shape]:
    """Broken off at the top, with the sky showing through them."""
    random = view.random
    for left, roof, width in _row(view, view.roofs - view.rise * 0.1, view.roofs + view.rise * 0.45, gap=19):
        depth = min(16, view.rise * 0.2)
        broken = [(left + width * step / 5, roof + random.uniform(0, depth)) for step in range(6)]
        yield Shape((polygon((left, view.height), *broken, (left + width, view.height)),), view.palette.dark)
        bars = tuple(polyline((x, y), (x + random.uniform(-2, 2), y - 6)) for x, y in broken[1::2])
        yield Shape(bars, stroke=view.palette.dark, width=0.5)
        yield Shape(_windows(view, Tower(left, roof + depth, width), share=0.45), view.haze)


def _near_row(view: Elevation) -> list[Tower]:
    return _row(view, view.roofs - view.height * 0.06, view.roofs + view.height * 0.1, gap=11)


def _row(view: Elevation, highest: float, lowest: float, gap: float) -> list[Tower]:
    random = view.random
    towers = []
    left = -random.uniform(2, 9)
    while left < WIDTH:
        tower = Tower(left, random.uniform(highest, lowest), random.uniform(15, 27))
        towers.append(tower)
        left += tower.width + gap * random.uniform(0.6, 1.4)
    return towers


def _windows(view: Elevation, tower: Tower, share: float) -> tuple[Contour, ...]:
    across = int((tower.width - 2) / 3.6)
    margin = (tower.width - across * 3.6 + 1.7) / 2
    return tuple(
        rectangle(tower.left + margin + column * 3.6, tower.roof + 2.5 + row * 4.2, 1.9, 2.3)
        for row in range(int((view.height - tower.roof) / 4.2))
        for column in range(across)
        if view.random.random() < share
    )


def _blocks(view: Elevation, towers: list[Tower], wall: Colour, light: Colour, lit: float) -> Iterator[Shape]:
    """`lit` is the share of windows with a light on."""
    for left, roof, width in towers:
        step = rectangle(left + width * view.random.uniform(0.1, 0.4), roof - 2.5, width * 0.45, 2.6)
        yield Shape((step, rectangle(left, roof, width, view.height - roof)), wall)
    yield Shape(tuple(window for tower in towers for window in _windows(view, tower, lit)), light)


def _roof_clutter(view: Elevation, towers: list[Tower]) -> Iterator[Shape]:
    """A water tank or a mast on each."""
    palette = view.palette
    random = view.random
    for left, roof, width in towers:
        x = left + width * random.uniform(0.25, 0.75)
        if random.random() < 0.45:
            tank = polygon((x - 3, roof - 4), (x - 3, roof - 8), (x, roof - 10), (x + 3, roof - 8), (x + 3, roof - 4))
            legs = (rectangle(x - 2.6, roof - 4, 0.6, 4), rectangle(x + 2, roof - 4, 0.6, 4))
            yield Shape((tank, *legs), palette.dark)
            continue
        tip = roof - random.uniform(9, 14)
        bars = (rectangle(x - reach, tip + 1.6 * reach + 1, 2 * reach, 0.45) for reach in (1.2, 2.2))
        yield Shape((polygon((x - 0.6, roof), (x, tip), (x + 0.6, roof)), *bars), palette.dark)
        yield Shape((circle(x, tip, 0.8),), palette.pursuer)


def _cables(view: Elevation, towers: list[Tower]) -> Iterator[Shape]:
    """A walkway or a slack wire across each gap."""
    palette = view.palette
    random = view.random
    for tower, beyond in pairwise(towers):
        start = tower.left + tower.width
        span = beyond.left - start
        top = max(tower.roof, beyond.roof) + 4
        walkway, wire = (random.uniform(top, max(top, view.kerb - SHOP - 8)) for _ in range(2))
        yield Shape((rectangle(start, walkway, span, 2),), palette.ink)
        sag = (start + span / 3, wire + 4, start + span * 0.7, wire + 4, beyond.left, wire)
        yield Shape((Contour((start, wire), (sag,), closed=False),), stroke=palette.ink, width=0.4)


def _signs(view: Elevation, towers: list[Tower]) -> Iterator[Shape]:
    palette = view.palette
    random = view.random
    for index, (left, roof, width) in enumerate(towers):
        x = left + width - 2.5
        y = random.uniform(roof + 3, max(roof + 3, view.kerb - SHOP - 20))
        yield Shape((rectangle(x, y, 5, 14),), palette.paper if index % 2 else palette.accent, palette.ink, 0.6)
        strokes = (
            polyline(*((x + 1.2 + across, y + 1.5 + 4.2 * row + down) for across, down in glyph))
            for row, glyph in enumerate(random.sample(GLYPHS, 3))
        )
        yield Shape(tuple(strokes), stroke=palette.ink, width=0.7)
