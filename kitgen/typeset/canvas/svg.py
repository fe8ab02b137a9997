"""A drawing as SVG, in the plain part of the format that WeasyPrint and browsers both draw."""

from collections.abc import Iterable
from hashlib import sha1
from html import escape
from typing import Literal

from kitgen.pieces.drawing import Contour, Drawing, Group, Part, Shape


def svg(drawing: Drawing, fit: Literal["cover", "contain"] = "cover") -> str:
    """Returns an `<svg>` element, to put in a page or a file and size with CSS."""
    frame = f"{drawing.width:g} {drawing.height:g}"
    edge = f"M0 0H{drawing.width:g}V{drawing.height:g}H0Z"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {frame}" role="img" '
        f'aria-label="{escape(drawing.description)}" '
        f'preserveAspectRatio="xMidYMid {"slice" if fit == "cover" else "meet"}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">'
        f"{_clipped(edge, _elements(drawing.parts))}</g></svg>"
    )


def _elements(parts: Iterable[Part]) -> str:
    return "".join(_group(part) if isinstance(part, Group) else _shape(part) for part in parts)


def _group(group: Group) -> str:
    inside = _elements(group.parts)
    if group.clip:
        inside = _clipped(_path_data(group.clip), inside)
    matrix = " ".join(f"{figure:.4f}" for figure in group.transform)
    return f'<g transform="matrix({matrix})">{inside}</g>'


def _clipped(path_data: str, inside: str) -> str:
    # Named after its outline, so that drawings which share a page cannot take each other's clips.
    name = "clip-" + sha1(path_data.encode(), usedforsecurity=False).hexdigest()[:10]
    clip = f'<defs><clipPath id="{name}"><path d="{path_data}"/></clipPath></defs>'
    return f'{clip}<g clip-path="url(#{name})">{inside}</g>'


def _shape(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{shape.width:.3f}"'
    if shape.opacity < 1:
        paint += f' fill-opacity="{shape.opacity:g}" stroke-opacity="{shape.opacity:g}"'
    return f'<path {paint} d="{_path_data(shape.contours)}"/>'


def _path_data(contours: Iterable[Contour]) -> str:
    commands = []
    for contour in contours:
        commands.append(f"M{contour.start[0]:.2f} {contour.start[1]:.2f}")
        for step in contour.steps:
            commands.append(("L" if len(step) == 2 else "C") + " ".join(f"{figure:.2f}" for figure in step))
        if contour.closed:
            commands.append("Z")
    return "".join(commands)
