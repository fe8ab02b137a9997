"""A stacked column chart that reads in grey."""

from math import ceil

from kitgen.pieces.blocks import Chart, Series
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Strip

AXIS = 24
KEY_HEIGHT = 16


def _swatch(pen: Pen, series: Series, x: float, y: float, width: float, height: float) -> None:
    if series.fill in ("hatched", "crossed"):
        pen.hatch(x, y, width, height, series.accent, crossed=series.fill == "crossed")
    elif series.fill == "solid" and pen.low_ink:
        for step in range(1, ceil(width / 3.5)):
            pen.line(x + step * 3.5, y, x + step * 3.5, y + height, series.accent, 0.4)
    elif not pen.low_ink:
        pen.rect(x, y, width, height, series.accent if series.fill == "solid" else pen.tint(series.accent, 0.16))
    pen.rect(x, y, width, height, None, series.accent, 0.5)


def chart(block: Chart, column: Column) -> list[Strip]:
    pen = column.pen
    size = column.label_size
    totals = [sum(values) for values in zip(*(series.values for series in block.series), strict=True)]
    step = 5 if max(totals) <= 0.25 else 10 if max(totals) <= 0.5 else 25
    ceiling = step * max(1, ceil(max(totals) * 100 / step))
    slot = (column.width - AXIS) / len(block.labels)

    def paint(x: float, top: float, height: float) -> None:
        floor = top - height + KEY_HEIGHT + 2.6 * size
        per_point = (top - size - floor) / ceiling
        for level in range(0, ceiling + 1, step):
            y = floor + level * per_point
            pen.line(x + AXIS, y, x + column.width, y, "line" if level else "ink", 0.35)
            pen.text(x + AXIS - 3, y - size * 0.33, f"{level}%", size, colour="muted", align="right")
        for index, label in enumerate(block.labels):
            left = x + AXIS + index * slot
            y = floor
            pen.text(left + slot / 2, floor - size * 1.2, label, size, "bold", align="centre")
            for series in block.series:
                if rise := series.values[index] * 100 * per_point:
                    _swatch(pen, series, left + slot * 0.2, y, slot * 0.6, rise)
                    y += rise
        pen.text(x + (column.width + AXIS) / 2, floor - size * 2.4, block.caption, size, colour="muted", align="centre")
        for index, series in enumerate(block.series):
            left = x + AXIS + index * (column.width - AXIS) / len(block.series)
            y = top - height + 1
            _swatch(pen, series, left, y, 11, 8)
            pen.text(left + 15, y + 1.3, series.label, max(7.5, size))

    return [Strip(block.height * MM + KEY_HEIGHT, paint, grow=True)]
