"""Outlines as PDF path operators, and the Material Design icons, on their own 24-unit square with y running down."""

import re
from collections.abc import Iterable
from functools import cache

from material_design_icons_pack import get_icon

from kitgen.art.shapes import path
from kitgen.pieces.drawing import Contour
from kitgen.rules.errors import KitgenError

ICON_UNITS = 24
GRAIN = 100
"""Lengths are written as whole hundredths of a unit, which is quicker and shorter than as decimals."""
STEP_OPERATORS = {2: "%d %d l ", 6: "%d %d %d %d %d %d c "}


def icon_outline(slug: str) -> str:
    """The icon as SVG path data."""
    icon = get_icon(slug)
    if icon is None:
        raise KitgenError(f"there is no icon '{slug}'; use the name of a Material Design icon, such as car")
    return " ".join(re.findall(r'\bd="([^"]+)"', icon.svg))


@cache
def icon_operators(slug: str) -> str:
    """Returns the path in units of one `GRAIN`th."""
    return contour_operators(path(icon_outline(slug)))


def contour_operators(contours: Iterable[Contour]) -> str:
    """The figures are gathered and formatted in one go, which is most of the cost of painting."""
    template: list[str] = []
    figures: list[float] = []
    for contour in contours:
        template.append("%d %d m ")
        figures += contour.start
        for step in contour.steps:
            template.append(STEP_OPERATORS[len(step)])
            figures += step
        if contour.closed:
            template.append("h ")
    return "".join(template) % tuple([figure * GRAIN for figure in figures])
