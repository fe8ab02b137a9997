"""A drawing on a PDF page."""

from collections.abc import Iterable
from math import hypot
from typing import Literal

from reportlab.lib.colors import HexColor

from kitgen.pieces.drawing import Contour, Drawing, Group, Part, Shape
from kitgen.typeset.pen import Pen

LINE_WEIGHT = 0.35
"""In points, of every edge when ink is low."""
LINE_GREY = 0.25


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
    pen.write(f"q {x:.2f} {y:.2f} {width:.2f} {height:.2f} re W n {scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm")
    pen.write(f"0 0 {drawing.width:.2f} {drawing.height:.2f} re W n 1 j 1 J [] 0 d")
    _paint(pen, drawing.parts, scale)
    pen.write("Q")


def _paint(pen: Pen, parts: Iterable[Part], scale: float) -> None:
    for part in parts:
        if isinstance(part, Group):
            pen.write("q " + " ".join(f"{figure:.4f}" for figure in part.transform) + " cm")
            if part.clip:
                pen.write(f"{_operators(part.clip)} W n")
            _paint(pen, part.parts, scale * hypot(part.transform.a, part.transform.b))
            pen.write("Q")
        elif pen.low_ink:
            _paint_as_lines(pen, part, scale)
        else:
            _paint_in_colour(pen, part)


def _paint_in_colour(pen: Pen, shape: Shape) -> None:
    if shape.opacity < 1:
        pen.canvas.saveState()
        pen.canvas.setFillAlpha(shape.opacity)
        pen.canvas.setStrokeAlpha(shape.opacity)
    fill = f"{_components(shape.fill)} rg " if shape.fill else ""
    stroke = f"{_components(shape.stroke)} RG {shape.width:.2f} w " if shape.stroke else ""
    finish = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    pen.write(f"{fill}{stroke}{_operators(shape.contours)} {finish}")
    if shape.opacity < 1:
        pen.canvas.restoreState()


def _paint_as_lines(pen: Pen, shape: Shape, scale: float) -> None:
    if shape.low_ink == "omit":
        return
    inside = LINE_GREY if shape.low_ink == "solid" else 1
    finish = "B" if shape.fill else "S"
    pen.write(f"{inside} g {LINE_GREY} G {LINE_WEIGHT / scale:.3f} w {_operators(shape.contours)} {finish}")


def _components(colour: str) -> str:
    return " ".join(f"{part:.3f}" for part in HexColor(colour).rgb())


def _operators(contours: Iterable[Contour]) -> str:
    operators = []
    for start, steps, closed in contours:
        operators.append(f"{start[0]:.2f} {start[1]:.2f} m")
        for step in steps:
            operators.append(" ".join([f"{figure:.2f}" for figure in step]) + (" l" if len(step) == 2 else " c"))
        if closed:
            operators.append("h")
    return " ".join(operators)
