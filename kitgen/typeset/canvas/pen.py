"""One PDF being drawn. Lengths are in points, from the bottom left.

Text and simple shapes are written as PDF operators, several times faster than through ReportLab's drawing
calls. ReportLab keeps the document, its fonts and its pictures.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from threading import RLock
from typing import Any, Literal

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kitgen.library.readers.scaling import for_print
from kitgen.typeset.canvas.fonts import Face, faces_of
from kitgen.typeset.canvas.forms import Forms, QuickFlate, from_compressed
from kitgen.typeset.canvas.icons import GRAIN, ICON_UNITS, icon_operators
from kitgen.typeset.internals import document_of
from kitgen.typeset.setup import PrintSetup, load_look

Align = Literal["left", "centre", "right"]
Paint = str | Color
"""A colour, or the name of one in the theme, or `paper`."""

SHIFT = {"left": 0, "centre": 0.5, "right": 1}
CAP_HEIGHT = 0.69
HAIRLINE = 0.8
LOW_INK_RULES = 0.55
LOW_INK_DISPLAY = 0.8
ARC = 0.4477
"""How far from a corner a quarter circle's control points lie, as a share of its radius."""

DRAWING = RLock()
"""Neither ReportLab's fonts nor PDFium can serve two threads at once, so threads take turns to draw."""

rl_config.useA85 = 0


class Pen:
    def __init__(self, setup: PrintSetup, title: str, size: tuple[float, float] | None = None) -> None:
        self.setup = setup
        self.low_ink = setup.ink == "low"
        self.look_key = setup.theme.look
        self.look = load_look(self.look_key)
        self.illustrated = self.look.illustrated
        self.in_lines = self.low_ink or not self.illustrated
        """Whether large shapes are outlined and not filled."""
        self.faces = faces_of(setup.theme.fonts, self.low_ink)
        self.rounded = setup.theme.corners == "round"
        self._colours = {name: HexColor(value) for name, value in setup.theme.colours} | {"paper": Color(1, 1, 1)}
        self._rgb = {name: self._components(colour) for name, colour in self._colours.items()}
        self._encoded: dict[tuple[str, Face], str] = {}
        self._output = BytesIO()
        self.canvas: Any = Canvas(
            self._output,
            pagesize=size or setup.page_size(),
            invariant=1,
            pdfVersion=(1, 7),
            initialFontName=self.faces("regular").first.fontName,  # type: ignore[arg-type]
            lang="en-GB",
            pageCompression=0,
        )
        document_of(self.canvas).defaultStreamFilters = [QuickFlate]
        self.forms = Forms(self.canvas)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("kitgen")
        self.canvas.setCreator("kitgen")
        self.canvas.setSubject("Chase kit")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.write = self.canvas.addLiteral
        self.page_count = 0
        """If it is set, the pages are numbered."""

    def folio(self) -> str:
        """Such as ``2 of 3``, or nothing."""
        return f"{self.canvas.getPageNumber()} of {self.page_count}" if self.page_count else ""

    def finish(self) -> bytes:
        self.canvas.save()
        return self._output.getvalue()

    @contextmanager
    def page(self, landscape: bool = False) -> Iterator[tuple[float, float]]:
        """A page of the chosen paper. Gives its width and height."""
        size = self.setup.page_size(landscape)
        self.canvas.setPageSize(size)
        yield size
        self.canvas.showPage()

    @contextmanager
    def moved(self, x: float, y: float, angle: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, y)
        if angle:
            self.canvas.rotate(angle)
        yield
        self.canvas.restoreState()

    @contextmanager
    def scaled(self, x: float, y: float, scale: float, narrow: float = 1) -> Iterator[None]:
        with self.moved(x, y):
            self.canvas.scale(scale * narrow, scale)
            yield

    def colour(self, name: str) -> Color:
        return self._colours[name]

    def tint(self, name: str, strength: float) -> Color:
        """A theme colour thinned with white."""
        return Color(*(1 - strength * (1 - part) for part in self.colour(name).rgb()))

    @staticmethod
    def _components(colour: Color) -> str:
        return f"{colour.red:.3f} {colour.green:.3f} {colour.blue:.3f}"

    def _paint(self, paint: Paint) -> str:
        return self._rgb[paint] if isinstance(paint, str) else self._components(paint)

    def display(self, size: float) -> float:
        """The size of a title, a big number or an icon, which low ink makes smaller."""
        return size * LOW_INK_DISPLAY if self.low_ink else size

    def width(self, text: str, size: float, face: Face = "regular") -> float:
        return self.faces(face).width(text) * size

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        face: Face = "regular",
        colour: Paint = "ink",
        align: Align = "left",
    ) -> None:
        """One line, on the baseline `y`."""
        if align != "left":
            x -= self.width(text, size, face) * SHIFT[align]
        shown = self._encoded.get((text, face)) or self._encode(text, face)
        self.write(f"BT {self._paint(colour)} rg {size:.2f} 0 0 {size:.2f} {x:.2f} {y:.2f} Tm {shown} ET")

    def centred(self, x: float, y: float, text: str, size: float, colour: Paint = "ink", face: Face = "heavy") -> None:
        """Capitals or figures, centred on the point."""
        self.text(x, y - size * CAP_HEIGHT / 2, text, size, face, colour, "centre")

    def _encode(self, text: str, face: Face) -> str:
        document = document_of(self.canvas)
        fonts: list[tuple[Any, str]] = list(self.faces(face).split(text))
        shown = self._encoded[text, face] = " ".join(
            f"{font.getSubsetInternalName(subset, document)} 1 Tf <{codes.hex()}> Tj"
            for font, part in fonts
            # ReportLab keeps ASCII at its own codes in the first subset.
            for subset, codes in ([(0, part.encode())] if part.isascii() else font.splitString(part, document))
        )
        return shown

    def shape(
        self, path: str, fill: Paint | None = None, stroke: Paint | None = None, weight: float = 0.6, dash: float = 0
    ) -> None:
        """Paints a path given as PDF operators."""
        state = f"{self._paint(fill)} rg " if fill else ""
        if stroke and self.low_ink and isinstance(stroke, str) and weight <= HAIRLINE:
            stroke = self.tint(stroke, LOW_INK_RULES)
        if stroke:
            state += f"{self._paint(stroke)} RG {weight:.2f} w [{dash or ''}] 0 d "
        self.write(f"q {state}{path} {'B' if fill and stroke else 'f' if fill else 'S' if stroke else 'n'} Q")

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Paint = "line", weight: float = 0.5, dash: float = 0
    ) -> None:
        self.shape(f"{x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l", None, colour, weight, dash)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Paint | None = None,
        stroke: Paint | None = None,
        weight: float = 0.6,
        radius: float = 0,
        dash: float = 0,
    ) -> None:
        self.shape(box(x, y, width, height, radius), fill, stroke, weight, dash)

    def hatch(self, x: float, y: float, width: float, height: float, colour: Paint, crossed: bool = False) -> None:
        step = 4.5 if crossed else 3.2
        top = y + height
        starts = [x - height + step * index for index in range(int((width + height) / step) + 1)]
        slopes = ((y, top), (top, y)) if crossed else ((y, top),)
        strokes = (f"{at:.2f} {begin:.2f} m {at + height:.2f} {end:.2f} l" for at in starts for begin, end in slopes)
        with self.clipped(x, y, width, height):
            self.shape(" ".join(strokes), None, colour, 0.5)

    def rule(self, x: float, y: float, width: float, colour: Paint, weight: float = 2) -> None:
        """A heavy accent rule, which low ink thins."""
        self.line(x, y, x + width, y, colour, 0.5 if self.low_ink else weight)

    def solid(self, x: float, y: float, width: float, height: float, colour: Paint, radius: float = 0) -> Paint:
        """A filled shape, which low ink outlines. Gives the colour for text on it."""
        if self.low_ink:
            self.rect(x, y, width, height, None, colour, 0.5, radius)
            return colour
        self.rect(x, y, width, height, colour, radius=radius)
        return "paper"

    def band(self, x: float, y: float, width: float, height: float, colour: Paint, radius: float = 0) -> None:
        """The ground of a title. The plain look has a rule under it instead."""
        if self.illustrated:
            self.solid(x, y, width, height, colour, radius)
        else:
            self.rule(x, y, width, colour)

    def band_inks(self, colour: str) -> tuple[str, str]:
        """Returns the colours of a title on a `band`, and of the small words beside it."""
        if not self.illustrated:
            return "ink", colour
        return (colour, colour) if self.low_ink else ("paper", "signal")

    def panel(
        self, x: float, y: float, width: float, height: float, fill: Paint, radius: float, edge: Paint, weight: float
    ) -> None:
        """A pale ground for text, which low ink outlines in `edge`."""
        if self.low_ink:
            self.rect(x, y, width, height, None, edge, weight, self.corner(radius))
        else:
            self.rect(x, y, width, height, fill, radius=self.corner(radius))

    def capitals(self, title: str) -> str:
        """Returns a title as the look sets it."""
        return title.upper() if self.illustrated else title

    def bookmark(self, title: str) -> None:
        self.canvas.bookmarkPage(title)
        self.canvas.addOutlineEntry(title, title)

    def ask_for_duplex(self) -> None:
        self.canvas.setViewerPreference("Duplex", f"DuplexFlip{self.setup.flip.title()}Edge")

    def bright(self, on_solid: Paint) -> Paint:
        """The bright ink for text on a `solid` shape, unless low ink has left that shape white."""
        return on_solid if self.low_ink else "signal"

    def corner(self, radius: float) -> float:
        """This radius, if the theme's corners are round."""
        return radius if self.rounded else 0

    def badge(self, x: float, y: float, radius: float, text: str, colour: Paint = "ink") -> None:
        """A number in a disc or a square, centred on the point. A long number stretches it."""
        size = max(6.5, radius * 1.25)
        width = max(2 * radius, self.width(text, size, "heavy") + radius * 0.5)
        on_it = self.solid(x - width / 2, y - radius, width, 2 * radius, colour, self.corner(radius))
        if colour in ("ink", "rules"):
            on_it = self.bright(on_it)
        self.centred(x, y, text, size, on_it)

    def icon(self, slug: str, x: float, y: float, size: float, colour: Paint = "ink") -> None:
        """An icon with its bottom left at the point. Low ink outlines the larger ones."""
        outlined = self.low_ink and size > 14
        scale = size / ICON_UNITS / GRAIN
        finish = "S" if outlined else "f"
        paint = self._paint(self.tint(colour, LOW_INK_RULES) if outlined and isinstance(colour, str) else colour)
        self.write(
            f"q {paint} rg {paint} RG {0.45 / scale:.2f} w [] 0 d 1 j "
            f"{scale:.6f} 0 0 {-scale:.6f} {x:.2f} {y + size:.2f} cm {icon_operators(slug)} {finish} Q"
        )

    def centred_icon(self, slug: str, x: float, y: float, size: float, colour: Paint = "ink") -> None:
        self.icon(slug, x - size / 2, y - size / 2, size, colour)

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float, radius: float = 0) -> Iterator[None]:
        self.write(f"q {box(x, y, width, height, radius)} W n")
        yield
        self.write("Q")

    @contextmanager
    def window(self, x: float, y: float, width: float, height: float, radius: float, edge: Paint) -> Iterator[None]:
        """Clips to a box for art, which low ink then outlines in `edge`."""
        with self.clipped(x, y, width, height, self.corner(radius)):
            yield
        if self.low_ink:
            self.rect(x, y, width, height, None, edge, 0.5, self.corner(radius))

    def compressed_form(self, operators: bytes, width: float, height: float) -> None:
        """Paints zlib-compressed operators that use no font or picture. A document holds them once."""
        self.forms.paint(from_compressed(operators, width, height))

    def picture(self, data: bytes, x: float, y: float, width: float, height: float) -> None:
        image = ImageReader(BytesIO(for_print(data, width / 72, height / 72)))
        self.canvas.drawImage(image, x, y, width, height, mask="auto", preserveAspectRatio=True, anchor="c")


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle, as PDF operators."""
    if not radius:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    x0, x1, x2, x3, x4, x5 = _stops(x, x + width, radius)
    y0, y1, y2, y3, y4, y5 = _stops(y, y + height, radius)
    return (
        f"{x3} {y0} m {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stops(start: float, end: float, radius: float) -> list[str]:
    """Along one side of a rounded box: its ends, its curves' control points, and the ends of its straight part."""
    handle = radius * ARC
    return [f"{stop:.2f}" for stop in (start, start + handle, start + radius, end - radius, end - handle, end)]
