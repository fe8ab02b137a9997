"""The frame that a district is drawn in from the side, and the props that stand in it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from random import Random

from msgspec import Struct

from kitgen.art.palette import Palette, mix
from kitgen.art.plates.flat import PropInks, prop
from kitgen.art.shapes import placed
from kitgen.pieces.drawing import Colour, Group, Part

WIDTH = 260
ROAD = 4


class Elevation(Struct, frozen=True):
    palette: Palette
    random: Random
    height: float
    roofs: float
    """The y that the nearest tall things reach up to."""

    @property
    def kerb(self) -> float:
        return self.height - ROAD

    @property
    def rise(self) -> float:
        """From the kerb to the roofs."""
        return self.kerb - self.roofs

    @property
    def haze(self) -> Colour:
        """Of whatever is far off."""
        return mix(self.palette.mid, self.palette.accent, 0.3)

    def stand(self, name: str, x: float, tall: float, inks: PropInks, foot: float | None = None) -> Group:
        return placed(prop(name, inks), x, self.kerb if foot is None else foot, tall / 100)


Layer = Callable[[Elevation], Iterable[Part]]
Placing = tuple[str, float, float]
"""A prop, how far across the frame it stands, and its height as a share of the rise to the roofs."""


def landmarks(*placings: Placing, hazy: bool = False) -> Layer:
    def layer(view: Elevation) -> Iterator[Part]:
        palette = view.palette
        if hazy:
            inks = PropInks(view.haze, mix(view.haze, palette.glow, 0.3), palette.glow, palette.paper)
        else:
            # The sky is the accent's colour, so a lamp in it would be a hole.
            inks = PropInks(body=palette.dark, side=palette.mid, lamp=palette.paper, pale=palette.accent)
        for name, across, tall in placings:
            yield view.stand(name, across * WIDTH, tall * view.rise, inks)

    return layer


distant = partial(landmarks, hazy=True)


def kerbside(gap: float, heights: Mapping[str, float]) -> Layer:
    """These props in turn along the road."""

    def layer(view: Elevation) -> Iterator[Part]:
        palette = view.palette
        inks = PropInks(palette.ink, palette.dark, palette.accent, palette.paper)
        props = list(heights.items())
        for index in range(int(WIDTH / gap) + 1):
            name, tall = props[index % len(props)]
            x = gap * (index + view.random.uniform(0.3, 0.6))
            yield view.stand(name, x, min(tall, view.rise * 0.6), inks)

    return layer
