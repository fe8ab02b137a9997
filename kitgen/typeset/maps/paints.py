"""Painting a map's roads and its flat scenery, a coat at a time. Lengths are in millimetres."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct, convert
from reportlab.lib.colors import Color, HexColor

from kitgen.library.settings.theme import Colours
from kitgen.own_files import built_in_yaml
from kitgen.rules.route_map import PLACE_RADIUS, Layer, Point, SceneryName, Stretch
from kitgen.typeset.canvas.ornaments import polygon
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


Coats = tuple[Coat, ...]


class Paints(Struct, frozen=True, forbid_unknown_fields=True):
    """One ink's section of `layouts/art/map-paints.yaml`."""

    driven: dict[str, Coats]
    walked: dict[str, Coats]
    scenery: dict[SceneryName, Coats]


@cache
def paints(low_ink: bool) -> Paints:
    return convert(built_in_yaml("layouts", "art/map-paints.yaml")["low" if low_ink else "full"], Paints)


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
ARROW_LENGTH = 3.7
ARROW_HALF_WIDTH = 1.75
LONG_STRETCH = 44
"""A stretch this long gets an arrow near each end."""


def paint_road(pen: Pen, road: str, points: Sequence[Point], on_foot: bool) -> None:
    inks = paints(pen.low_ink)
    for coat in (inks.walked if on_foot else inks.driven)[road]:
        paint(pen, path_through(points), coat)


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
        path = polygon(*((tip[0] - back * dx - out * dy, tip[1] - back * dy + out * dx) for back, out in outline))
        paint(pen, path, Coat(stroke=rim, weight=0.8 if pen.low_ink else 1))
        paint(pen, path, Coat(fill=inside))


def path_through(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))


def paint_scenery(pen: Surface, layers: Sequence[Layer], restyled: Mapping[SceneryName, Coats] | None = None) -> None:
    """Paints layers flat on the ground. A kind that is not `restyled` has its plain coats."""
    pen.write("q 0.1 0 0 0.1 0 0 cm")
    for run in _runs(layers):
        coats = (restyled or {}).get(run[0].kind, paints(pen.low_ink).scenery[run[0].kind])
        paths = [_path(layer.shapes, coats[0].closed) for layer in run] if coats else []
        for coat in coats:
            for layer, path in zip(run, paths, strict=True):
                paint(pen, path, coat, layer.width, 10)
    pen.write("Q")


def _runs(layers: Sequence[Layer]) -> list[list[Layer]]:
    """Neighbouring layers of one kind are painted a coat at a time, so that wide and narrow streets join cleanly."""
    runs: list[list[Layer]] = []
    for layer in layers:
        if runs and layer.width and runs[-1][0].kind == layer.kind:
            runs[-1].append(layer)
        else:
            runs.append([layer])
    return runs


def _path(shapes: str, closed: bool) -> str:
    """A lone point becomes a line of no length, which round caps show as a dot."""
    end = " l h\n" if closed else " l\n"
    parts = (shape.partition(",") for shape in shapes.split(";"))
    return "".join([f"{first} m {(rest or first).replace(',', ' l ')}{end}" for first, _, rest in parts])
