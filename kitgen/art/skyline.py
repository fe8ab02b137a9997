"""The city from the side, from its gutters up to the open sky: what an altitude ladder stands on."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kitgen.art.palette import PALETTES, Palette, mix, ramp
from kitgen.art.shapes import circle, ellipse, polygon, polyline, rectangle
from kitgen.pieces.drawing import Colour, Contour, Drawing, Group, Part, Shape
from kitgen.pieces.illustration import Inks

WIDTH = 260
SKY_STEPS = 9
ROAD = 4
SHOP = 9
"""The height of a shop's window."""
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


class Skyline(Struct, frozen=True):
    seed: str
    roofs: float
    """How far up the frame the nearest towers reach, as a share of it."""
    fills = True

    def drawn(self, inks: Inks, aspect: float) -> Drawing:
        palette = PALETTES[inks]
        random = Random(f"{self.seed} skyline")
        height = WIDTH / aspect
        roofs = height * (1 - self.roofs)
        far = _towers(random, roofs - height * 0.2, roofs + height * 0.02, gap=1.5)
        near = _towers(random, roofs - height * 0.06, roofs + height * 0.1, gap=11)
        behind = (
            *_sky(palette, random, height, roofs),
            *_blocks(far, height, mix(palette.mid, palette.accent, 0.3), palette.glow, random, lit=0.12),
        )
        parts: tuple[Part, ...] = (
            Group(behind, faint=True),
            *_cables(near, height, palette, random),
            *_roof_clutter(near, palette, random),
            *_blocks(near, height, palette.dark, palette.accent, random, lit=0.3),
            *_signs(near, height, palette, random),
            *_street(height, palette, random),
            _rain(height, palette, random),
        )
        return Drawing(WIDTH, height, parts, "The city from the side, from the street to the open sky.")


def _sky(palette: Palette, random: Random, height: float, roofs: float) -> Iterator[Shape]:
    """Night at the top, and the city's glare below, with a moon, searchlights and smog."""
    stops = (palette.dark, mix(palette.dark, palette.accent, 0.45), palette.accent, palette.glow)
    step = (roofs + height) / 2 / SKY_STEPS
    for index in range(SKY_STEPS):
        band = rectangle(0, index * step, WIDTH, height - index * step)
        yield Shape((band,), ramp(stops, index / (SKY_STEPS - 1)), low_ink="omit")
    radius = min(17, roofs * 0.24)
    moon = (WIDTH * random.uniform(0.74, 0.88), roofs * 0.34)
    yield Shape((circle(*moon, radius * 1.35),), palette.glow, opacity=0.25, low_ink="omit")
    yield Shape((circle(*moon, radius),), palette.paper)
    for foot, lean in ((WIDTH * 0.48, 34), (WIDTH * 0.66, -26)):
        beam = polygon((foot, height), (foot + lean - 9, 0), (foot + lean + 9, 0))
        yield Shape((beam,), palette.paper, opacity=0.25, low_ink="omit")
    for index in range(7):
        x = WIDTH * (index + random.random()) / 7
        y = roofs * random.uniform(0.15, 0.6)
        reach = random.uniform(14, 26)
        puffs = (ellipse(x, y, reach, 1.7), ellipse(x + reach * 0.2, y - 1.8, reach * 0.5, 1.9))
        yield Shape(puffs, mix(palette.mid, palette.accent, 0.2))


def _towers(random: Random, highest: float, lowest: float, gap: float) -> list[Tower]:
    towers = []
    left = -random.uniform(2, 9)
    while left < WIDTH:
        tower = Tower(left, random.uniform(highest, lowest), random.uniform(15, 27))
        towers.append(tower)
        left += tower.width + gap * random.uniform(0.6, 1.4)
    return towers


def _blocks(
    towers: list[Tower], height: float, wall: Colour, light: Colour, random: Random, lit: float
) -> Iterator[Shape]:
    """`lit` is the share of windows with a light on."""
    windows: list[Contour] = []
    for left, roof, width in towers:
        step = rectangle(left + width * random.uniform(0.1, 0.4), roof - 2.5, width * 0.45, 2.6)
        yield Shape((step, rectangle(left, roof, width, height - roof)), wall)
        across = int((width - 2) / 3.6)
        margin = (width - across * 3.6 + 1.7) / 2
        windows += [
            rectangle(left + margin + column * 3.6, roof + 2.5 + row * 4.2, 1.9, 2.3)
            for row in range(int((height - roof) / 4.2))
            for column in range(across)
            if random.random() < lit
        ]
    yield Shape(tuple(windows), light)


def _roof_clutter(towers: list[Tower], palette: Palette, random: Random) -> Iterator[Shape]:
    """A water tank or a mast on each."""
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


def _cables(towers: list[Tower], height: float, palette: Palette, random: Random) -> Iterator[Shape]:
    """A walkway or a slack wire across each gap."""
    for tower, beyond in pairwise(towers):
        start = tower.left + tower.width
        span = beyond.left - start
        top = max(tower.roof, beyond.roof) + 4
        walkway, wire = (random.uniform(top, max(top, height - SHOP - ROAD - 8)) for _ in range(2))
        yield Shape((rectangle(start, walkway, span, 2),), palette.ink)
        slack = Contour((start, wire), ((start + span / 3, wire + 4, start + span * 0.7, wire + 4, beyond.left, wire),))
        yield Shape((replace(slack, closed=False),), stroke=palette.ink, width=0.4)


def _signs(towers: list[Tower], height: float, palette: Palette, random: Random) -> Iterator[Shape]:
    for index, (left, roof, width) in enumerate(towers):
        x = left + width - 2.5
        y = random.uniform(roof + 3, max(roof + 3, height - SHOP - ROAD - 20))
        yield Shape((rectangle(x, y, 5, 14),), palette.paper if index % 2 else palette.accent, palette.ink, 0.6)
        strokes = (
            polyline(*((x + 1.2 + across, y + 1.5 + 4.2 * row + down) for across, down in glyph))
            for row, glyph in enumerate(random.sample(GLYPHS, 3))
        )
        yield Shape(tuple(strokes), stroke=palette.ink, width=0.7)


def _street(height: float, palette: Palette, random: Random) -> Iterator[Shape]:
    """Shops under striped awnings, and the road."""
    kerb = height - ROAD
    eaves = kerb - SHOP
    yield Shape((rectangle(0, eaves - 3.5, WIDTH, SHOP + 3.5),), palette.ink)
    left = -3.0
    while left < WIDTH:
        stripes = random.randrange(5, 9)
        width = stripes * 2.6
        panes = tuple(rectangle(left + 1 + pane * width / 2, eaves + 1, width / 2 - 2, SHOP - 2.2) for pane in (0, 1))
        yield Shape(panes, random.choice((palette.glow, palette.accent, palette.mid)))
        x = left + random.uniform(3, width - 3)
        shoulders = polygon((x - 1.3, kerb), (x - 1.1, kerb - 3.8), (x + 1.1, kerb - 3.8), (x + 1.3, kerb))
        yield Shape((circle(x, kerb - 4.7, 0.9), shoulders), palette.ink)
        yield Shape((rectangle(left, eaves - 2, width, 3),), random.choice((palette.pursuer, palette.dark)))
        yield Shape(tuple(rectangle(left + each * 2.6, eaves - 2, 1.3, 3) for each in range(stripes)), palette.paper)
        left += width + 2.5
    yield Shape((rectangle(0, kerb, WIDTH, ROAD),), palette.dark)
    yield Shape((rectangle(0, kerb - 0.3, WIDTH, 0.6),), palette.pale)
    yield Shape(tuple(rectangle(x, kerb + ROAD / 2, 8, 0.6) for x in range(2, WIDTH, 15)), palette.accent)


def _rain(height: float, palette: Palette, random: Random) -> Shape:
    starts = [(random.uniform(0, WIDTH), random.uniform(0, height)) for _ in range(int(height * 1.2))]
    drops = tuple(polyline((x, y), (x - 1.1, y + 4)) for x, y in starts)
    return Shape(drops, stroke=palette.pale, width=0.18, low_ink="omit")
