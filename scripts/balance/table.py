"""A table of measurements beside their aims."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    figure: str
    aim: str
    met: bool


def markdown(rows: Iterable[Row]) -> str:
    lines = ["| Measure | Figure | Aim | Met |", "|---|--:|--:|---|"]
    lines += [f"| {row.measure} | {row.figure} | {row.aim} | {'Yes' if row.met else 'No'} |" for row in rows]
    return "\n".join(lines)
