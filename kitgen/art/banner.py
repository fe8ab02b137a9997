"""The chase from the kerb: both sides tear across the foreground, with the district behind them."""

from collections.abc import Iterable, Iterator
from math import atan, degrees
from random import Random

from msgspec import Struct

from kitgen.art.palette import Palette, mix, palette_of
from kitgen.art.shapes import ellipse, placed, polygon, rectangle
from kitgen.art.views import Ride, View
from kitgen.pieces.drawing import Drawing, Group, Part, Shape

ROAD = 15
"""The depth of the near road, in a frame 100 high."""
CLIMB = 11
"""How far the road rises from one side of the frame to the other."""
PIVOT = 0.85
"""The share of the width about which the road is tilted."""
LENGTH = 200
HEIGHT = 80
PICTURE_HEIGHT = 110
"""Of a side view, and of a user's picture in its place."""
TALLEST = 57
RUNNERS_HEIGHT = 68
RUNNERS_WIDTH = 95
"""Of a side view's 200, what a runner fills."""
OVERLAP = 0.42
"""How much of a vehicle's length the next on its side adds."""
LEAD = 0.38
"""The gap between the sides, in lengths."""


class Banner(Struct, frozen=True):
    view: View
    pursuers: tuple[Ride, ...]
    hunted: tuple[Ride, ...]
    """The quarry first."""
    pictures: tuple[tuple[str, bytes], ...] = ()
    """Users' pictures, each after its vehicle's name. The drawing leaves room for them."""
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        from kitgen.art.scenes import scene

        behind = scene(self.view._replace(world=look), aspect)
        palette = palette_of(look)
        random = Random(self.view.seed)
        near = (
            *_near_road(behind.width, behind.height, palette, marked=self.view.travel != "foot"),
            *self._traffic(look, behind, random),
        )
        pivot = behind.width * PIVOT
        tilt = -degrees(atan(CLIMB / behind.width))
        climbing = placed([placed(near, -pivot, -behind.height)], pivot, behind.height - CLIMB * 0.75, turn=tilt)
        parts = (Group(behind.parts, faint=True), climbing)
        names = f"{self.pursuers[0].name} chases {self.hunted[0].name}"
        return Drawing(behind.width, behind.height, parts, f"{names}. {behind.description}")

    def windows(self, width: float, height: float) -> Iterator[tuple[bytes, float, float, float, float]]:
        """Yields each user's picture with its left, bottom, width and height, on a banner of this size."""
        unit = height / 100
        pictures = dict(self.pictures)
        for ride, middle, above, scale in self._places(width / unit):
            if ride.name in pictures:
                wide = (RUNNERS_WIDTH if ride.on_foot else LENGTH) * scale * unit
                risen = CLIMB * (0.75 + middle * unit / width - PIVOT)
                tall = min(PICTURE_HEIGHT * scale, 90 - above - risen)
                yield pictures[ride.name], middle * unit - wide / 2, (above + risen) * unit, wide, tall * unit

    def _places(self, width: float) -> Iterator[tuple[Ride, float, float, float]]:
        """Yields each figure with its middle, its height off the frame's foot and its scale, the nearest last."""
        on_foot = self.pursuers[0].on_foot
        length = RUNNERS_WIDTH if on_foot else LENGTH
        step = length * (0.8 if on_foot else OVERLAP)
        lead = length * (0.9 if on_foot else LEAD)
        span = 2 * length + lead + step * (len(self.pursuers) + len(self.hunted) - 2)
        scale = min((RUNNERS_HEIGHT if on_foot else TALLEST) / HEIGHT, width * 0.92 / span)
        back = (width - span * scale) / 2 + width * 0.015
        for file in (self.pursuers, self.hunted):
            for place, ride in enumerate(reversed(file)):
                above = 5.5 + 6 * (len(file) - 1 - place) / max(1, len(file) - 1)
                yield ride, back + (length / 2 + place * step) * scale, above, scale
            back += (length + lead + step * (len(file) - 1)) * scale

    def _traffic(self, look: str, frame: Drawing, random: Random) -> Iterator[Part]:
        from kitgen.art.vehicles import side_view

        for ride, middle, above, scale in self._places(frame.width):
            if ride.name not in dict(self.pictures):
                figure = side_view(ride._replace(world=look))
                own = (*_wake(figure, palette_of(look), random), *figure.parts)
                yield placed(own, middle - LENGTH * scale / 2, frame.height - above - HEIGHT * scale, scale)


def _near_road(width: float, height: float, palette: Palette, marked: bool) -> Iterator[Shape]:
    kerb = height - ROAD
    yield Shape((rectangle(-9, kerb, width + 18, ROAD + CLIMB),), mix(palette.dark, palette.mid, 0.35))
    yield Shape((rectangle(-9, kerb - 1.2, width + 18, 1.2),), palette.paper)
    if marked:
        y = height - 1.5
        dashes = (polygon((x, y), (x + 34, y - 0.9), (x + 33, y + 0.9)) for x in range(4, int(width), 44))
        yield Shape(tuple(dashes), palette.accent)


def _wake(figure: Drawing, palette: Palette, random: Random) -> Iterator[Part]:
    """What sets a figure off from the street: a shadow, streaks of speed, and a pale edge."""
    shapes = [part for part in figure.parts if isinstance(part, Shape)]
    starts = [contour.start for shape in shapes for contour in shape.contours] or [(20, 30), (180, 30)]
    tail = min(x for x, _ in starts)
    nose = max(x for x, _ in starts)
    roof = min(y for _, y in starts)
    shadow = ellipse((tail + nose) / 2 - 4, figure.height, (nose - tail) / 2 + 6, 2.6)
    yield Shape((shadow,), palette.ink, low_ink="omit")
    for index in range(6):
        y = roof + (figure.height - roof) * (0.22 + 0.14 * index)
        start = tail + random.uniform(4, 20)
        reach = random.uniform(0.35, 0.65) * (nose - tail)
        streak = polygon((start, y), (start - 9, y - 1.3), (start - 9 - reach, y), (start - 9, y + 1.3))
        yield Shape((streak,), palette.accent if index % 2 else palette.white)
    yield from _edged(figure.parts, palette)


def _edged(parts: Iterable[Part], palette: Palette) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, Shape):
            if part.opacity == 1:
                width = 2.4 + (part.width if part.stroke else 0)
                yield Shape(part.contours, stroke=palette.paper, width=width, low_ink="omit")
        elif not part.clip:
            yield Group(tuple(_edged(part.parts, palette)), part.transform)
