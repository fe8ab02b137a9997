"""A picture as plain data, for PDF and SVG alike. The origin is at the top left, and y runs down."""

from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

Point = tuple[float, float]
Colour = str
"""Hexadecimal, such as ``#f5b700``."""

LowInk = Literal["outline", "solid", "omit"]
"""How a shape is drawn as line art: white with a thin edge, in ink (for small marks), or not at all."""


class Contour(Struct, frozen=True):
    """One run of a pen. A step is a line's end (x, y), or a cubic curve's two handles and its end."""

    start: Point
    steps: tuple[tuple[float, ...], ...]
    closed: bool = True


class Shape(Struct, frozen=True):
    """Contours that are painted together. One that runs the other way inside another is a hole."""

    contours: tuple[Contour, ...]
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    opacity: float = 1
    low_ink: LowInk = "outline"


class Transform(NamedTuple):
    """The six figures of an SVG or PDF matrix."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0


UNMOVED = Transform()


class Group(Struct, frozen=True):
    """Parts that are moved together, and cut to `clip` if there is one. The clip moves with them."""

    parts: tuple["Shape | Group", ...]
    transform: Transform = UNMOVED
    clip: tuple[Contour, ...] = ()
    key: str = ""
    """If set, every group with this key has the same parts, so a renderer may draw them once and reuse them."""
    faint: bool = False
    """As line art it is drawn lightly, so that what stands in front of it is seen first."""


Part = Shape | Group


class Drawing(Struct, frozen=True):
    """Parts painted in order, and cut to the frame."""

    width: float
    height: float
    parts: tuple[Part, ...]
    description: str = ""
    """What it shows, for a reader who cannot see it."""


class Illustration(Protocol):
    """It is hashable, and equal ones give equal drawings. `kitgen.art.illustrations` has the kinds."""

    @property
    def fills(self) -> bool:
        """Whether it covers its whole frame, as a scene does. If not, it stands whole on a backdrop."""

    def drawn(self, look: str, aspect: float) -> Drawing:
        """In the inks of the look with this key, for a frame that is `aspect` times as wide as it is high."""
