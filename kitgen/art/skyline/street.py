"""What a district is built of, from the side: the fronts along its road, and rows of towers."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kitgen.art.palette import mix
from kitgen.art.shapes import circle, polygon, polyline, rectangle
from kitgen.art.skyline.elevation import ROAD, WIDTH, Elevation
from kitgen.pieces.drawing import Colour, Contour, Shape

SHOP = 9
"""The height of a shop's window."""


def road(view: Elevation) -> Iterator[Shape]:
    palette = view.palette
    yield Shape((rectangle(0, view.kerb, WIDTH, ROAD),), palette.dark)
    yield Shape((rectangle(0, view.kerb - 0.3, WIDTH, 0.6),), palette.pale)
    yield Shape(tuple(rectangle(x, view.kerb + ROAD / 2, 8, 0.6) for x in range(2, WIDTH, 15)), palette.accent)


def shops(view: Elevation) -> Iterator[Shape]:
    """Under striped awnings."""
    palette = view.palette
    random = view.random
    kerb = view.kerb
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


def colonnade(view: Elevation) -> Iterator[Shape]:
    palette = view.palette
    tall = min(24, view.rise * 0.3)
    top = view.kerb - tall
    yield Shape((rectangle(0, top, WIDTH, tall),), palette.ink)
    yield Shape(tuple(rectangle(x, top, 2.4, tall) for x in range(2, WIDTH, 7)), palette.pale)
    yield Shape((rectangle(0, top - 2.6, WIDTH, 3), rectangle(0, view.kerb - 1.6, WIDTH, 1.6)), palette.paper)


def houses(view: Elevation) -> Iterator[Shape]:
    """All alike, with the same window lit, in a row and in a hazier one behind."""
    palette = view.palette
    wall = min(15, view.rise * 0.2)
    wide = wall * 1.7
    for ground, tone, shift in ((view.kerb - wall * 1.1, palette.mid, 0.65), (view.kerb, palette.dark, 0)):
        eaves = ground - wall
        for index in range(-1, int(WIDTH / wide / 1.3) + 1):
            left = (index + shift) * wide * 1.3
            gable = ((left - 1.5, eaves), (left + wide / 2, eaves - wall * 0.62), (left + wide + 1.5, eaves))
            yield Shape((rectangle(left, eaves, wide, view.kerb - eaves),), tone)
            yield Shape((polygon(*gable),), mix(tone, palette.ink, 0.55))
            yield Shape((rectangle(left + wide * 0.14, eaves + wall * 0.25, wide * 0.3, wall * 0.36),), palette.accent)
            yield Shape((rectangle(left + wide * 0.62, eaves + wall * 0.3, wide * 0.2, wall * 0.7),), palette.pale)


def containers(view: Elevation) -> Iterator[Shape]:
    palette = view.palette
    random = view.random
    tall = min(8.5, view.rise * 0.11)
    long = tall * 2.6
    for index in range(int(WIDTH / long) + 1):
        left = index * (long + 1)
        for level in range(1, random.randint(2, 5)):
            top = view.kerb - level * tall
            paint = random.choice((palette.dark, palette.dark, palette.mid, palette.accent, palette.pursuer))
            yield Shape((rectangle(left, top, long, tall),), paint, palette.ink, 0.5)
            ribs = [left + long * rib / 8 for rib in range(1, 8)]
            lines = tuple(polyline((x, top + tall * 0.16), (x, top + tall * 0.84)) for x in ribs)
            yield Shape(lines, stroke=palette.ink, width=0.3, low_ink="omit")


def rubble(view: Elevation) -> Iterator[Shape]:
    for tone, highest in ((view.palette.mid, 0.2), (mix(view.palette.mid, view.palette.pale, 0.4), 0.08)):
        heaps = [(x, view.kerb - view.rise * highest * view.random.uniform(0.25, 1)) for x in range(0, WIDTH + 9, 9)]
        yield Shape((polygon((0, view.kerb), *heaps, (WIDTH, view.kerb)),), tone)


def pipework(view: Elevation) -> Iterator[Shape]:
    """Mains across the cavern, with risers and flanges, over the mouths of drains."""
    palette = view.palette
    random = view.random
    bore = min(7, view.rise * 0.08)
    for x in range(14, WIDTH, 38):
        top = view.roofs + view.rise * random.choice((0, 0.3))
        yield Shape((rectangle(x, top, bore * 0.7, view.kerb - top),), palette.mid, palette.ink, 0.5)
    for share in (0, 0.3, 0.52):
        top = view.roofs + view.rise * share
        yield Shape((rectangle(-1, top, WIDTH + 2, bore),), palette.dark, palette.ink, 0.5)
        yield Shape((rectangle(0, top + bore * 0.2, WIDTH, bore * 0.14),), palette.pale, low_ink="omit")
        flanges = tuple(rectangle(x, top - 1, 2.4, bore + 2) for x in range(random.randrange(30), WIDTH, 31))
        yield Shape(flanges, palette.accent, palette.ink, 0.5)
    wall = view.rise * 0.24
    yield Shape((rectangle(0, view.kerb - wall, WIDTH, wall),), palette.dark)
    for x in range(20, WIDTH, 44):
        radius = wall * 0.38
        middle = view.kerb - wall / 2
        yield Shape((circle(x, middle, radius),), palette.ink, palette.pale, 1.2)
        yield Shape((rectangle(x - radius * 0.3, middle + radius * 0.4, radius * 0.6, wall * 0.35),), palette.glow)


def mountains(view: Elevation) -> Iterator[Shape]:
    """Two ranges, which fall away to the sea at the right."""
    for tone, highest, shore in ((view.haze, 1.35, WIDTH), (view.palette.mid, 0.85, WIDTH * 0.7)):
        peaks = [
            (shore * step / 12, view.kerb - view.rise * highest * (1 - (step / 12) ** 2) * view.random.uniform(0.7, 1))
            for step in range(13)
        ]
        yield Shape((polygon((0, view.kerb), *peaks),), tone)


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
