"""A drawing on a PDF page. A keyed group is written once, as a form, however often it is drawn."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha1
from math import hypot, log2
from typing import Literal

from kitgen.pieces.drawing import Contour, Drawing, Group, Part, Shape
from kitgen.typeset.pen import Pen

LINE_WEIGHT = 0.35
"""In points, of every edge when ink is low."""
LINE_GREY = 0.25
FORM_REACH = 5000
"""A form's bounds, in its own units from its origin. They are wide, since the drawing's frame does the cutting."""
WEIGHTS_PER_DOUBLING = 2
"""A form of line art is shared by sizes this close, at which its lines look equally heavy."""

STEP_OPERATORS = {2: "%.2f %.2f l ", 6: "%.2f %.2f %.2f %.2f %.2f %.2f c "}


def draw(
    pen: Pen,
    drawing: Drawing,
    x: float,
    y: float,
    width: float,
    height: float,
    fit: Literal["cover", "contain"] = "cover",
) -> None:
    """Centres it in a box with its bottom left at the point. To cover the box is to crop the drawing."""
    scales = width / drawing.width, height / drawing.height
    scale = max(scales) if fit == "cover" else min(scales)
    left = x + (width - drawing.width * scale) / 2
    top = y + (height + drawing.height * scale) / 2
    pen.write(f"q {x:.2f} {y:.2f} {width:.2f} {height:.2f} re W n")
    pen.write(f"{scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm")
    pen.write(f"0 0 {drawing.width:.2f} {drawing.height:.2f} re W n 1 j 1 J [] 0 d")
    _paint(pen, drawing.parts, scale)
    pen.write("Q")


def _paint(pen: Pen, parts: Iterable[Part], scale: float) -> None:
    for part in parts:
        if isinstance(part, Group):
            _paint_group(pen, part, scale * hypot(part.transform.a, part.transform.b))
        elif pen.low_ink:
            _paint_as_lines(pen, part, scale)
        else:
            _paint_in_colour(pen, part)


def _paint_group(pen: Pen, group: Group, scale: float) -> None:
    a, b, c, d, x, y = group.transform
    pen.write(f"q {a:.4f} {b:.4f} {c:.4f} {d:.4f} {x:.2f} {y:.2f} cm")
    if group.clip:
        pen.write(f"{_operators(group.clip)}W n")
    form = _form_of(pen, group, scale) if group.key else None
    if form:
        pen.canvas.doForm(form)
    else:
        _paint(pen, group.parts, scale)
    pen.write("Q")


def _form_of(pen: Pen, group: Group, scale: float) -> str | None:
    """Returns the name of the group's form, which is written on first use, or None if it cannot be one."""
    size = round(log2(scale) * WEIGHTS_PER_DOUBLING) if pen.low_ink else 0
    name = sha1(f"{group.key} {size}".encode(), usedforsecurity=False).hexdigest()[:12]
    if pen.canvas.hasForm(name):
        return name
    # ReportLab gives a form none of the resources that opacity needs.
    if not pen.low_ink and _is_translucent(group):
        return None
    pen.canvas.beginForm(name, -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
    pen.write("1 j 1 J")
    _paint(pen, group.parts, scale)
    pen.canvas.endForm()
    return name


def _is_translucent(group: Group) -> bool:
    return any(_is_translucent(part) if isinstance(part, Group) else part.opacity < 1 for part in group.parts)


def _paint_in_colour(pen: Pen, shape: Shape) -> None:
    if shape.opacity < 1:
        pen.canvas.saveState()
        pen.canvas.setFillAlpha(shape.opacity)
        pen.canvas.setStrokeAlpha(shape.opacity)
    fill = f"{_components(shape.fill)} rg " if shape.fill else ""
    stroke = f"{_components(shape.stroke)} RG {shape.width:.2f} w " if shape.stroke else ""
    finish = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    pen.write(f"{fill}{stroke}{_operators(shape.contours)}{finish}")
    if shape.opacity < 1:
        pen.canvas.restoreState()


def _paint_as_lines(pen: Pen, shape: Shape, scale: float) -> None:
    if shape.low_ink == "omit":
        return
    inside = LINE_GREY if shape.low_ink == "solid" else 1
    finish = "B" if shape.fill else "S"
    pen.write(f"{inside} g {LINE_GREY} G {LINE_WEIGHT / scale:.3f} w {_operators(shape.contours)}{finish}")


@lru_cache(maxsize=2048)
def _components(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


def _operators(contours: Iterable[Contour]) -> str:
    """The figures are gathered and formatted in one go, which is most of the cost of painting."""
    template: list[str] = []
    figures: list[float] = []
    for start, steps, closed in contours:
        template.append("%.2f %.2f m ")
        figures += start
        for step in steps:
            template.append(STEP_OPERATORS[len(step)])
            figures += step
        if closed:
            template.append("h ")
    return "".join(template) % tuple(figures)
