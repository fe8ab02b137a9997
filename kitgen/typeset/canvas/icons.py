"""Material Design icons as PDF path operators, on their own 24-unit square with y running down."""

import re
from collections.abc import Iterable
from functools import cache

from material_design_icons_pack import get_icon

from kitgen.art.shapes import path
from kitgen.rules.errors import KitgenError

ICON_UNITS = 24
STEP_OPERATORS = {2: "l", 6: "c"}
"""By how many figures the step has."""


def icon_outline(slug: str) -> str:
    """The icon as SVG path data."""
    icon = get_icon(slug)
    if icon is None:
        raise KitgenError(f"there is no icon '{slug}'; use the name of a Material Design icon, such as car")
    return " ".join(re.findall(r'\bd="([^"]+)"', icon.svg))


@cache
def icon_operators(slug: str) -> str:
    operators = []
    for contour in path(icon_outline(slug)):
        operators.append(f"{_figures(contour.start)} m")
        operators += [f"{_figures(step)} {STEP_OPERATORS[len(step)]}" for step in contour.steps]
        if contour.closed:
            operators.append("h")
    return " ".join(operators)


def _figures(figures: Iterable[float]) -> str:
    return " ".join([f"{figure:.2f}" for figure in figures])
