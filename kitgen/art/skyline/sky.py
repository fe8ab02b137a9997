"""What is above a district: the night sky, or the roof of a cavern."""

from collections.abc import Iterator

from kitgen.art.palette import mix, ramp
from kitgen.art.scenes.props import PropInks
from kitgen.art.shapes import circle, ellipse, polygon, polyline, rectangle
from kitgen.art.skyline.elevation import WIDTH, Elevation
from kitgen.pieces.drawing import Part, Shape

STEPS = 9


def _glare(view: Elevation) -> Iterator[Shape]:
    """Night at the top, and the district's own light below."""
    palette = view.palette
    stops = (palette.dark, mix(palette.dark, palette.accent, 0.45), palette.accent, palette.glow)
    step = (view.roofs + view.height) / 2 / STEPS
    for index in range(STEPS):
        band = rectangle(0, index * step, WIDTH, view.height - index * step)
        yield Shape((band,), ramp(stops, index / (STEPS - 1)), low_ink="omit")


def night(view: Elevation) -> Iterator[Shape]:
    """With a moon and smog."""
    palette = view.palette
    random = view.random
    yield from _glare(view)
    radius = min(17, view.roofs * 0.24)
    moon = (WIDTH * random.uniform(0.74, 0.88), view.roofs * 0.34)
    yield Shape((circle(*moon, radius * 1.35),), palette.glow, opacity=0.25, low_ink="omit")
    yield Shape((circle(*moon, radius),), palette.paper)
    for index in range(7):
        x = WIDTH * (index + random.random()) / 7
        y = view.roofs * random.uniform(0.15, 0.6)
        reach = random.uniform(14, 26)
        puffs = (ellipse(x, y, reach, 1.7), ellipse(x + reach * 0.2, y - 1.8, reach * 0.5, 1.9))
        yield Shape(puffs, mix(palette.mid, palette.accent, 0.2), low_ink="omit")


def searchlights(view: Elevation) -> Iterator[Shape]:
    for foot, lean in ((WIDTH * 0.48, 34), (WIDTH * 0.66, -26)):
        beam = polygon((foot, view.height), (foot + lean - 9, 0), (foot + lean + 9, 0))
        yield Shape((beam,), view.palette.paper, opacity=0.25, low_ink="omit")


def cavern(view: Elevation) -> Iterator[Part]:
    """A vault of rock on piers, with a shaft of daylight and the fans that air it."""
    palette = view.palette
    random = view.random
    yield from _glare(view)
    shaft = WIDTH * 0.62
    beam = polygon((shaft - 7, 0), (shaft + 7, 0), (shaft + 34, view.height), (shaft - 10, view.height))
    yield Shape((beam,), palette.paper, opacity=0.3, low_ink="omit")
    for x in range(22, WIDTH, 72):
        capital = view.roofs * 0.3
        left = ((x - 20, 0), (x - 6, capital), (x - 6, view.height))
        right = ((x + 6, view.height), (x + 6, capital), (x + 20, 0))
        yield Shape((polygon(*left, *right),), view.haze)
    fan = min(34, view.roofs * 0.36)
    inks = PropInks(palette.dark, palette.accent, palette.accent, palette.paper)
    yield view.stand("fan", 238, fan, inks, foot=view.roofs * 0.82)
    for start, end in ((0, shaft - 7), (shaft + 7, WIDTH)):
        teeth = int((end - start) / 5)
        depths = [view.roofs * (random.uniform(0.1, 0.26) if tooth % 2 else 0.06) for tooth in range(teeth + 1)]
        edge = [(start + (end - start) * tooth / teeth, depth) for tooth, depth in enumerate(depths)]
        yield Shape((polygon((start, 0), *edge, (end, 0)),), palette.ink)


def rain(view: Elevation) -> Shape:
    random = view.random
    starts = [(random.uniform(0, WIDTH), random.uniform(0, view.height)) for _ in range(int(view.height * 1.2))]
    drops = tuple(polyline((x, y), (x - 1.1, y + 4)) for x, y in starts)
    return Shape(drops, stroke=view.palette.pale, width=0.18, low_ink="omit")
