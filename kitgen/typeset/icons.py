"""Material Design icons as PDF path operators, on their own 24-unit square with y running down."""

import re
from functools import cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from material_design_icons_pack import get_icon

from kitgen.rules.errors import KitgenError

ICON_UNITS = 24
Point = tuple[float, float]


class _OperatorPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.operators.append(" ".join([*(f"{x:.2f} {y:.2f}" for x, y in points), operator]))

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self._add("c", first, second, end)

    def _closePath(self) -> None:  # noqa: N802
        self._add("h")


def icon_outline(slug: str) -> str:
    """The icon as SVG path data."""
    icon = get_icon(slug)
    if icon is None:
        raise KitgenError(f"there is no icon '{slug}'; use the name of a Material Design icon, such as car")
    return " ".join(re.findall(r'\bd="([^"]+)"', icon.svg))


@cache
def icon_operators(slug: str) -> str:
    pen = _OperatorPen()
    parse_path(icon_outline(slug), pen)
    return " ".join(pen.operators)
