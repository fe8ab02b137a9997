"""A camera on the road, the light that it sees by, and the shapes that it has seen so far.

The world is in metres: x runs right from the middle of the road, y up from its surface, and z ahead.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from kitgen.art.palette import Palette, Sky, art_style, mix, ramp
from kitgen.art.plates.flat import PropInks, prop
from kitgen.pieces.drawing import Colour, Contour, Group, LowInk, Part, Point, Shape, Transform

TONE_STEPS = 18


class Light(Sky, frozen=True, dict=True, kw_only=True):
    palette: Palette
    reach: float = 75
    """How many metres away a thing fades to the last tone."""
    lit_share: float = 0.5
    """Of windows."""

    @cached_property
    def _steps(self) -> tuple[Colour, ...]:
        return tuple(ramp(self.tones, step / TONE_STEPS) for step in range(TONE_STEPS + 1))

    def tone(self, share: float) -> Colour:
        return self._steps[round(min(max(share, 0), 1) * TONE_STEPS)]

    def sky_at(self, share: float) -> Colour:
        return ramp(self.sky, share)


def light_of(world: str, weather: str, variant: int) -> Light:
    style = art_style(world)
    sky = style.skies[variant % len(style.skies)]
    return _weathered(Light(**asdict(sky), palette=style.palette), weather)


def softened(light: Light) -> Light:
    """With its darkest tones lifted, so that a subject is the only thing in full ink."""
    return replace(light, tones=tuple(light.tone(0.24 + 0.76 * step / 6) for step in range(7)))


def _weathered(light: Light, weather: str) -> Light:
    palette = light.palette
    if weather in ("fog", "smog", "dust"):
        veil = {
            "fog": mix(palette.pale, palette.white, 0.7),
            "smog": mix(palette.pale, palette.glow, 0.7),
            "dust": palette.glow,
        }[weather]
        sky = tuple(mix(colour, veil, 0.68) for colour in light.sky)
        tones = (
            palette.ink,
            mix(palette.dark, palette.mid, 0.5),
            mix(palette.mid, veil, 0.25),
            mix(palette.mid, veil, 0.6),
        )
        return replace(light, sky=sky, tones=tones, reach=62, style="rings", sun=palette.paper)
    if weather == "dark":
        sky = (palette.ink, palette.dark, palette.mid, palette.pale)
        shadows = (palette.ink, mix(palette.ink, palette.dark, 0.7), mix(palette.dark, palette.mid, 0.3))
        return replace(
            light, night=True, style="bands", sky=sky, sun=palette.glow, tones=shadows, road=palette.pale, lit_share=0.2
        )
    if weather == "heat":
        return replace(light, style="rings", sky=(palette.accent, palette.glow, palette.paper), sun=palette.white)
    if weather == "snow":
        return replace(light, sky=(palette.mid, palette.pale, palette.glow), style="bands", road=palette.white)
    if weather in ("rain", "storm") and not light.night:
        overhead = palette.mid if weather == "storm" else mix(palette.mid, palette.pale, 0.5)
        return replace(light, sky=(overhead, palette.pale, palette.paper), sun=palette.accent)
    return light


WayName = Literal["alley", "street", "arterial", "skyway", "interior", "stairs", "pavement", "roof", "aloft"]

LEFT = -1
RIGHT = 1
SIDES = (LEFT, RIGHT)
FOCUS = 110
"""How many units of the frame a metre covers, one metre away."""
FAR = 150
BLEED = 22
"""How far beyond the frame is painted, so that a card may tilt and shift the picture."""
BEND_SAMPLES = (0.5, 1.9, 2.8, 4, 5.7, 8.2, 12, 19)
"""The depths at which a curve is plotted, as multiples of the nearest."""


class Stage(Struct):
    width: float
    height: float
    horizon: float
    vanish: float
    """Where a straight road would meet the horizon."""
    way: WayName
    half: float
    """Half of the road's width."""
    eye: float
    """The camera's height above whatever is being painted as the ground."""
    stand: float
    """The camera's x."""
    bend: float
    lean: float
    """How much uprights close in as they rise."""
    light: Light
    random: Random
    weather: str
    sun: float
    """The x in the frame of the brightest part of the sky."""
    depth: float = math.inf
    """How far off the next shapes are. The farthest are painted first."""
    parts: list[Part] = field(default_factory=list)
    _waiting: list[tuple[float, Part]] = field(default_factory=list)

    @property
    def palette(self) -> Palette:
        return self.light.palette

    @property
    def near(self) -> float:
        """The depth of the ground just below the frame."""
        return self.eye * FOCUS / (self.height + BLEED - self.horizon)

    @property
    def headroom(self) -> float:
        """How much taller than a card's this frame's sky is, and so how much taller things may be."""
        return max(1.0, float((self.horizon / 62) ** 0.8))

    def point(self, x: float, y: float, z: float) -> Point:
        rise = y - self.eye
        scale = FOCUS / (z + self.lean * rise if rise > 0 else z)
        return self.vanish + (x - self.stand + self.bend * z * z) * scale, self.horizon - rise * scale

    def sees(self, x: float, y: float, z: float) -> bool:
        across, down = self.point(x, y, z)
        return -BLEED < across < self.width + BLEED and -BLEED < down < self.height + BLEED

    def outline(self, *corners: tuple[float, float, float], closed: bool = True) -> Contour:
        point = self.point
        points = [point(x, y, z) for x, y, z in corners]
        return Contour(points[0], tuple(points[1:]), closed)

    def rod(self, *corners: tuple[float, float, float]) -> Contour:
        return self.outline(*corners, closed=False)

    def wall(self, x: float, low: float, high: float, near: float, far: float) -> Contour:
        """An upright panel that runs along the road."""
        point = self.point
        return Contour(point(x, low, near), (point(x, high, near), point(x, high, far), point(x, low, far)))

    def face(self, left: float, right: float, low: float, high: float, z: float) -> Contour:
        """An upright panel that faces the camera."""
        point = self.point
        return Contour(point(left, low, z), (point(left, high, z), point(right, high, z), point(right, low, z)))

    def slab(self, left: float, right: float, near: float, far: float, y: float = 0) -> Contour:
        point = self.point
        return Contour(point(left, y, near), (point(left, y, far), point(right, y, far), point(right, y, near)))

    def ribbon(self, first: Point, second: Point, far: float = FAR) -> Contour:
        """The strip between two lines that follow the road, each given by its x and y."""
        near = self.near * 0.8
        depths = [near * step for step in BEND_SAMPLES[: None if self.bend else 1] if near * step < far] + [far]
        points = [self.point(*first, z) for z in depths] + [self.point(*second, z) for z in reversed(depths)]
        return Contour(points[0], tuple(points[1:]))

    def haze(self, z: float) -> float:
        # From above, everything is far off, and would otherwise all be pale.
        return min(1.0, float((max(z - 4 - self.eye, 0) / self.light.reach) ** 0.75))

    def tone(self, z: float, lift: float = 0) -> Colour:
        """The colour of a thing in shadow at this depth, made lighter by `lift`."""
        return self.light.tone(self.haze(z) + lift)

    def sunlit(self, z: float, colour: Colour) -> Colour:
        """A bright colour as it looks at this depth."""
        return mix(colour, self.light.tones[-1], round(self.haze(z) * 0.55, 1))

    def add(self, part: Part) -> None:
        self._waiting.append((self.depth, part))

    def fill(self, colour: Colour, contours: Iterable[Contour], low_ink: LowInk = "outline") -> None:
        if gathered := tuple(contours):
            self.add(Shape(gathered, colour, low_ink=low_ink))

    def stroke(self, colour: Colour, width: float, contours: Iterable[Contour], low_ink: LowInk = "outline") -> None:
        if gathered := tuple(contours):
            self.add(Shape(gathered, stroke=colour, width=width, low_ink=low_ink))

    def stand_prop(self, name: str, x: float, z: float, height: float, y: float = 0, facing: int = 1) -> None:
        """Stands a prop in the world, in the colours of its depth."""
        foot = self.point(x, y, z)
        head = self.point(x, y + height, z)
        scale = (foot[1] - head[1]) / 100
        if scale < 0.04 or not -BLEED * 2 < head[0] < self.width + BLEED * 2 or head[1] > self.height:
            return
        transform = Transform(scale * facing, 0, (foot[0] - head[0]) / 100, scale, *foot)
        self._add_prop(name, self.haze(z) * 0.85, transform)

    def paste_prop(self, name: str, x: float, y: float, height: float, haze: float = 0.8, facing: int = 1) -> None:
        """Puts a prop's foot at a point of the frame."""
        scale = height / 100
        self._add_prop(name, haze, Transform(scale * facing, 0, 0, scale, x, y))

    def _add_prop(self, name: str, haze: float, transform: Transform) -> None:
        inks = self._inks(haze)
        self.add(Group(prop(name, inks), transform, key=f"{name} {inks.body} {inks.side} {inks.lamp} {inks.pale}"))

    def _inks(self, haze: float) -> PropInks:
        haze = round(haze * 5) / 5
        light = self.light
        return PropInks(
            body=light.tone(haze),
            side=light.tone(haze + 0.36) if haze < 0.7 else mix(light.tone(haze), light.sky[-1], 0.35),
            lamp=self.palette.accent if haze < 0.55 else self.palette.glow,
            pale=self.palette.paper,
        )

    def depths(self, first: float, gap: float, last: float) -> Sequence[float]:
        """Evenly spaced depths, from a start that differs between scenes."""
        start = first + self.random.uniform(0, gap * 0.4)
        return [start + gap * index for index in range(int((last - start) / gap) + 1)]

    def settle(self) -> None:
        """Puts what is waiting in order. Whatever comes next is painted over it."""
        self._waiting.sort(key=lambda waiting: -waiting[0])
        self.parts += [part for _, part in self._waiting]
        self._waiting.clear()
        self.depth = math.inf
