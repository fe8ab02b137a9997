"""Coats of paint for a path on a map. Lengths are in millimetres."""

from msgspec import Struct
from reportlab.lib.colors import Color, HexColor

from kitgen.library.settings.theme import Colours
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
