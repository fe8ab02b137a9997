"""How each road class is drawn, in coats of paint. Lengths are in millimetres."""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct
from reportlab.lib.colors import Color, HexColor

from kitgen.library.settings.theme import Colours
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import PLACE_RADIUS, Point, Stretch
from kitgen.typeset.canvas.pen import Pen

Tone = tuple[str, float]
"""A theme colour and its strength: under 1 is thinned with white, and over 1 is deepened."""
PAPER: Tone = ("paper", 1)
DYES = {"brick": "map", "sand": "obstacle", "lamplight": "signal", "harbour": "quarry"}
"""Colours that no theme names: each is the buildings' colour with a dash of another."""


class Recording:
    """Takes a pen's place, and keeps what is painted."""

    def __init__(self, colours: Colours, low_ink: bool) -> None:
        self.low_ink = low_ink
        self.operators: list[str] = []
        self._colours = {name: HexColor(value) for name, value in colours} | {"paper": Color(1, 1, 1)}

    def colour(self, name: str) -> Color:
        return self._colours[name]

    def write(self, operators: str) -> None:
        self.operators.append(operators)


Surface = Pen | Recording


class Coat(Struct, frozen=True, forbid_unknown_fields=True):
    """One pass over a layer. A stroke is `weight` wide, plus `grow` times the layer's own width."""

    fill: Tone | None = None
    stroke: Tone | None = None
    weight: float = 0.12
    grow: float = 0
    dash: tuple[float, ...] = ()
    closed: bool = False
    blunt: bool = False
    shift: tuple[float, float] = (0, 0)
    inside: bool = False
    """Whether it is kept within the path as that lies unshifted."""


def area(fill: Tone | None, stroke: Tone | None = None, weight: float = 0.12) -> Coat:
    return Coat(fill, stroke, weight, closed=True)


def line(stroke: Tone, weight: float, *dash: float) -> Coat:
    return Coat(None, stroke, weight, 0, dash, blunt=bool(dash))


def band(stroke: Tone, extra: float = 0, blunt: bool = False) -> Coat:
    return Coat(None, stroke, extra, 1, blunt=blunt)


def colour(pen: Surface, tone: Tone) -> str:
    """A tone as PDF components."""
    name, strength = tone
    if name in DYES:
        stone = pen.colour("building").rgb()
        accent = pen.colour(DYES[name]).rgb()
        parts = tuple(0.82 * base + 0.18 * dye for base, dye in zip(stone, accent, strict=True))
    else:
        parts = pen.colour(name).rgb()
    return " ".join(f"{1 - strength * (1 - part) if strength < 1 else part**strength:.3f}" for part in parts)


def paint(pen: Surface, path: str, coat: Coat, width: float = 0, unit: float = 1) -> None:
    """Paints a path whose numbers are `unit` to the millimetre."""
    state = f"{path} W n " if coat.inside else ""
    if any(coat.shift):
        state += f"1 0 0 1 {coat.shift[0] * unit:.2f} {coat.shift[1] * unit:.2f} cm "
    if coat.fill:
        state += f"{colour(pen, coat.fill)} rg "
    if coat.stroke:
        dashes = " ".join(f"{dash * unit:.2f}" for dash in coat.dash)
        state += f"{colour(pen, coat.stroke)} RG {(coat.weight + coat.grow * width) * unit:.2f} w [{dashes}] 0 d "
        state += f"{int(not coat.blunt)} J {int(not coat.closed)} j 3 M "
    pen.write(f"q {state}{path} {'B' if coat.fill and coat.stroke else 'f' if coat.fill else 'S'} Q")


INK: Tone = ("ink", 1)
ACCENT: Tone = ("map", 1)
DEEP_ACCENT: Tone = ("map", 1.8)
ARROW_LENGTH = 3.7
ARROW_HALF_WIDTH = 1.75
LONG_STRETCH = 44
"""A stretch this long gets an arrow near each end."""

RoadCoats = Mapping[RoadName, tuple[Coat, ...]]
LOW_INK_DRIVEN: RoadCoats = {
    "alley": (line(PAPER, 1.5), line(INK, 0.5, 1.2, 1.1)),
    "street": (line(PAPER, 1.8), line(INK, 0.55)),
    "arterial": (line(PAPER, 2.8), line(INK, 2.1), line(PAPER, 1.4)),
    "skyway": (line(PAPER, 4.4), line(DEEP_ACCENT, 3.4), line(PAPER, 2.6), line(DEEP_ACCENT, 0.45, 2, 1.5)),
}
LOW_INK_WALKED: RoadCoats = {
    "alley": (line(PAPER, 1.6), Coat(None, INK, 0.8, dash=(0, 2))),
    "street": (line(PAPER, 3.6), line(INK, 3), line(PAPER, 2.6), line(INK, 2.7, 0.13, 1.1)),
    "arterial": LOW_INK_DRIVEN["street"],
    "skyway": (line(PAPER, 2.8), line(DEEP_ACCENT, 2.1), line(PAPER, 1.3)),
}
LIT: Tone = ("signal", 1)
HALO = 1.1
"""The white round a lit road, which lifts it off dark walls and water."""


def _lit(width: float, *inner: Coat) -> tuple[Coat, ...]:
    return (line(PAPER, width + HALO), line(INK, width), *inner)


LIT_DRIVEN: RoadCoats = {
    "alley": _lit(2.7, line(LIT, 1.15, 1.15, 0.95)),
    "street": _lit(3.5, line(LIT, 1.5)),
    "arterial": _lit(4.5, line(LIT, 2.7), line(INK, 0.7)),
    "skyway": _lit(4.5, line(ACCENT, 2.8), line(PAPER, 0.55, 2, 1.5)),
}
LIT_WALKED: RoadCoats = {
    "alley": _lit(2.7, Coat(None, LIT, 1.4, dash=(0, 2.2))),
    "street": _lit(4.3, line(LIT, 2.6), line(INK, 2.7, 0.4, 0.8)),
    "arterial": LIT_DRIVEN["street"],
    "skyway": _lit(4, line(ACCENT, 2.4), line(PAPER, 1.4, 0.45, 2.6)),
}


def paint_road(pen: Pen, road: RoadName, points: Sequence[Point], on_foot: bool) -> None:
    path = path_through(points)
    if pen.low_ink:
        coats = (LOW_INK_WALKED if on_foot else LOW_INK_DRIVEN)[road]
    else:
        coats = (LIT_WALKED if on_foot else LIT_DRIVEN)[road]
    for coat in coats:
        paint(pen, path, coat)


def paint_arrows(pen: Pen, stretch: Stretch) -> None:
    """Arrows sit by the length of the stretch alone, so they never hint at an obstacle."""
    length = stretch.length
    inside, rim = (INK, PAPER) if pen.low_ink else (PAPER, INK)
    for tip_at in (length - PLACE_RADIUS - 1.7, PLACE_RADIUS + 8.5)[: 1 + (length >= LONG_STRETCH)]:
        tip = stretch.along(tip_at)
        tail = stretch.along(tip_at - ARROW_LENGTH)
        angle = math.atan2(tip[1] - tail[1], tip[0] - tail[0])
        dx = math.cos(angle)
        dy = math.sin(angle)
        outline = ((0, 0), (ARROW_LENGTH, ARROW_HALF_WIDTH), (ARROW_LENGTH - 1, 0), (ARROW_LENGTH, -ARROW_HALF_WIDTH))
        path = (
            path_through([(tip[0] - back * dx - out * dy, tip[1] - back * dy + out * dx) for back, out in outline])
            + " h"
        )
        paint(pen, path, line(rim, 0.8 if pen.low_ink else 1))
        paint(pen, path, area(inside))


def path_through(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))
