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
LINE_GREY = 0.2
FAINT_GREY = 0.62
GRAIN = 100
"""Lengths are written as whole hundredths of a unit, which is quicker and shorter than as decimals."""
FORM_REACH = 5000 * GRAIN
"""A form's bounds, in its own units from its origin. They are wide, since the drawing's frame does the cutting."""
WEIGHTS_PER_DOUBLING = 2
"""A form of line art is shared by sizes this close, at which its lines look equally heavy."""

STEP_OPERATORS = {2: "%d %d l ", 6: "%d %d %d %d %d %d c "}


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
    pen.write(f"{scale / GRAIN:.6f} 0 0 {-scale / GRAIN:.6f} {left:.2f} {top:.2f} cm")
    pen.write(f"0 0 {drawing.width * GRAIN:.0f} {drawing.height * GRAIN:.0f} re W n 1 j 1 J [] 0 d")
    _paint(pen, drawing.parts, scale, LINE_GREY)
    pen.write("Q")


def _paint(pen: Pen, parts: Iterable[Part], scale: float, grey: float) -> None:
    for part in parts:
        if isinstance(part, Group):
            _paint_group(
                pen, part, scale * hypot(part.transform.a, part.transform.b), FAINT_GREY if part.faint else grey
            )
        elif pen.low_ink:
            _paint_as_lines(pen, part, scale, grey)
        else:
            _paint_in_colour(pen, part)


def _paint_group(pen: Pen, group: Group, scale: float, grey: float) -> None:
    a, b, c, d, x, y = group.transform
    pen.write(f"q {a:.4f} {b:.4f} {c:.4f} {d:.4f} {x * GRAIN:.0f} {y * GRAIN:.0f} cm")
    if group.clip:
        pen.write(f"{_operators(group.clip)}W n")
    form = _form_of(pen, group, scale, grey) if group.key else None
    if form:
        pen.canvas.doForm(form)
    else:
        _paint(pen, group.parts, scale, grey)
    pen.write("Q")


def _form_of(pen: Pen, group: Group, scale: float, grey: float) -> str | None:
    """Returns the name of the group's form, which is written on first use, or None if it cannot be one."""
    lines = (round(log2(scale) * WEIGHTS_PER_DOUBLING), grey) if pen.low_ink else ()
    name = sha1(f"{group.key} {lines}".encode(), usedforsecurity=False).hexdigest()[:12]
    if pen.canvas.hasForm(name):
        return name
    # ReportLab gives a form none of the resources that opacity needs.
    if not pen.low_ink and _is_translucent(group):
        return None
    pen.canvas.beginForm(name, -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
    pen.write("1 j 1 J")
    _paint(pen, group.parts, scale, grey)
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
    stroke = f"{_components(shape.stroke)} RG {shape.width * GRAIN:.1f} w " if shape.stroke else ""
    finish = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    pen.write(f"{fill}{stroke}{_operators(shape.contours)}{finish}")
    if shape.opacity < 1:
        pen.canvas.restoreState()


def _paint_as_lines(pen: Pen, shape: Shape, scale: float, grey: float) -> None:
    if shape.low_ink == "omit":
        return
    inside = grey if shape.low_ink == "solid" else 1
    finish = "B" if shape.fill else "S"
    pen.write(f"{inside} g {grey} G {LINE_WEIGHT * GRAIN / scale:.1f} w {_operators(shape.contours)}{finish}")


@lru_cache(maxsize=2048)
def _components(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


def _operators(contours: Iterable[Contour]) -> str:
    """The figures are gathered and formatted in one go, which is most of the cost of painting."""
    template: list[str] = []
    figures: list[float] = []
    for start, steps, closed in contours:
        template.append("%d %d m ")
        figures += start
        for step in steps:
            template.append(STEP_OPERATORS[len(step)])
            figures += step
        if closed:
            template.append("h ")
    return "".join(template) % tuple([figure * GRAIN for figure in figures])
