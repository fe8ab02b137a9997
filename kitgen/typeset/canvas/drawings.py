"""Drawings and users' pictures on a page. A large keyed group is written once, as a form, however often it is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from math import hypot, log2

from kitgen.pieces.drawing import Drawing, Group, Illustration, Part, Shape
from kitgen.typeset.canvas.forms import Form, Marks, as_form, opacity_name
from kitgen.typeset.canvas.icons import GRAIN, contour_operators
from kitgen.typeset.canvas.pen import Pen

LINE_WEIGHT = 0.35
"""In points, of every edge when ink is low."""
LINE_GREY = 0.2
FAINT_GREY = 0.62
SMALLEST_FORM = 1200
"""In characters. Fewer operators than this are quicker to repeat than to write and bind as a form."""
WEIGHTS_PER_DOUBLING = 2
"""A form of line art is shared by sizes this close, at which its lines look equally heavy."""

MOST_CROPPED = 1.9
"""A user's picture fills its box unless that would hide nearly half of it."""


def draw(pen: Pen, drawing: Drawing, x: float, y: float, width: float, height: float, crop: bool = True) -> None:
    """Centres it in a box with its bottom left at the point. It is cropped to cover the box, or else shown whole."""
    scales = width / drawing.width, height / drawing.height
    scale = max(scales) if crop else min(scales)
    left = x + (width - drawing.width * scale) / 2
    top = y + (height + drawing.height * scale) / 2
    pen.write(f"q {x:.2f} {y:.2f} {width:.2f} {height:.2f} re W n")
    pen.write(f"{scale / GRAIN:.6f} 0 0 {-scale / GRAIN:.6f} {left:.2f} {top:.2f} cm")
    pen.write(f"0 0 {drawing.width * GRAIN:.0f} {drawing.height * GRAIN:.0f} re W n 1 j 1 J [] 0 d")
    painting = _Painting(pen.low_ink)
    painting.add(drawing.parts, scale, LINE_GREY)
    pen.forms.paint(painting.finished())
    pen.write("Q")


class _Painting:
    """Gathers the operators of some parts, and what those refer to."""

    def __init__(self, low_ink: bool) -> None:
        self._low_ink = low_ink
        self._operators: list[str] = []
        self._forms: dict[str, Form] = {}
        self._opacities: set[float] = set()

    def finished(self) -> Marks:
        return Marks("\n".join(self._operators), tuple(self._forms.values()), tuple(sorted(self._opacities)))

    def add(self, parts: Iterable[Part], scale: float, grey: float) -> None:
        for part in parts:
            if isinstance(part, Group):
                enlarged = scale * hypot(part.transform.a, part.transform.b)
                self._add_group(part, enlarged, FAINT_GREY if part.faint else grey)
            elif self._low_ink:
                self._add_as_lines(part, scale, grey)
            else:
                self._add_in_colour(part)

    def _add_group(self, group: Group, scale: float, grey: float) -> None:
        a, b, c, d, x, y = group.transform
        self._operators.append(f"q {a:.4f} {b:.4f} {c:.4f} {d:.4f} {x * GRAIN:.0f} {y * GRAIN:.0f} cm")
        if group.clip:
            self._operators.append(f"{contour_operators(group.clip)}W n")
        if group.key:
            keyed = _Keyed(group.key, group.parts)
            marks = _shared(keyed, True, _nearest_scale(scale), grey) if self._low_ink else _shared(keyed)
            self._operators.append(marks.operators)
            self._forms.update((form.name, form) for form in marks.forms)
            self._opacities.update(marks.opacities)
        else:
            self.add(group.parts, scale, grey)
        self._operators.append("Q")

    def _add_in_colour(self, shape: Shape) -> None:
        fill = f"{_components(shape.fill)} rg " if shape.fill else ""
        stroke = f"{_components(shape.stroke)} RG {shape.width * GRAIN:.1f} w " if shape.stroke else ""
        finish = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
        painted = f"{fill}{stroke}{contour_operators(shape.contours)}{finish}"
        if shape.opacity < 1:
            opacity = round(shape.opacity, 2)
            self._opacities.add(opacity)
            painted = f"q {opacity_name(opacity)} gs {painted} Q"
        self._operators.append(painted)

    def _add_as_lines(self, shape: Shape, scale: float, grey: float) -> None:
        if shape.low_ink == "omit":
            return
        inside = grey if shape.low_ink == "solid" else 1
        finish = "B" if shape.fill else "S"
        weight = LINE_WEIGHT * GRAIN / scale
        self._operators.append(f"{inside} g {grey} G {weight:.1f} w {contour_operators(shape.contours)}{finish}")


@dataclass(frozen=True)
class _Keyed:
    """Found by its key, since its parts are slow to hash."""

    key: str
    parts: tuple[Part, ...] = field(hash=False)


def _nearest_scale(scale: float) -> float:
    return 2 ** (round(log2(scale) * WEIGHTS_PER_DOUBLING) / WEIGHTS_PER_DOUBLING)


@lru_cache(maxsize=2048)
def _shared(group: _Keyed, low_ink: bool = False, scale: float = 1, grey: float = LINE_GREY) -> Marks:
    """Worked out once, for every piece that shows the group. Only line art depends on the scale and the grey."""
    painting = _Painting(low_ink)
    painting.add(group.parts, scale, grey)
    marks = painting.finished()
    return marks if len(marks.operators) < SMALLEST_FORM else as_form(marks)


@lru_cache(maxsize=2048)
def _components(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


def draw_art(pen: Pen, art: Illustration, x: float, y: float, width: float, height: float) -> None:
    """In the look's inks. The plain look has no art."""
    if pen.illustrated:
        draw(pen, art.drawn(pen.look_key, width / height), x, y, width, height, crop=art.fills)


def draw_users_picture(pen: Pen, data: bytes, x: float, y: float, width: float, height: float, crop: bool) -> None:
    from PIL import Image

    with Image.open(BytesIO(data)) as image:
        scales = width / image.width, height / image.height
        covering = image.width * max(scales), image.height * max(scales)
    wide, high = covering if crop and max(scales) / min(scales) <= MOST_CROPPED else (width, height)
    with pen.clipped(x, y, width, height):
        pen.picture(data, x + (width - wide) / 2, y + (height - high) / 2, wide, high)


def draw_standing_picture(pen: Pen, data: bytes, x: float, y: float, width: float, height: float) -> None:
    """Stands a user's picture over a scene: a cut-out as it is, and any other as a snapshot with a white edge."""
    from PIL import Image

    with Image.open(BytesIO(data)) as image:
        scale = min(width / image.width, height / image.height)
        wide, high = image.width * scale, image.height * scale
        is_cut_out = image.convert("RGBA").getchannel("A").getextrema()[0] == 0
    with pen.moved(x + width / 2, y, 0 if is_cut_out else 2):
        if not is_cut_out:
            pen.rect(-wide / 2 - 3, -3, wide + 6, high + 6, "paper", "ink", 0.6)
        pen.picture(data, -wide / 2, 0, wide, high)
