"""Numbered boxes that count a hull down through its conditions."""

from functools import partial
from math import ceil

from kitgen.pieces.play_blocks import HullBoxes, HullZone
from kitgen.pieces.words import heavy, run_on
from kitgen.typeset.lines import SMALLEST, Type
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip


def _numbers(zone: HullZone) -> range:
    return range(zone.highest, zone.lowest - 1, -1)


def shade_fill(pen: Pen, shade: int) -> Paint | None:
    """Amber and then red, as a vehicle gets worse."""
    if pen.low_ink or not shade:
        return None
    return pen.tint("signal", 0.4) if shade == 1 else pen.tint("danger", 0.36)


def _caption(zone: HullZone, column: Column, width: float) -> Paragraph:
    words = run_on(((heavy(zone.label.upper()),), zone.words), "  ")
    return Paragraph.of(column.pen, words, width, Type(min(column.size, 9 if column.roomy else 7.5)))


def hull_boxes(block: HullBoxes, column: Column) -> list[Strip]:
    pen = column.pen
    count = sum(len(_numbers(zone)) for zone in block.zones)
    if not count:
        return []
    in_one_row = count <= block.per_row and not block.stacked
    longest = count if in_one_row else max(len(_numbers(zone)) for zone in block.zones)
    per_row = ceil(longest / ceil(longest / block.per_row))
    high = block.size * MM
    wide = min(column.width / per_row, high * 1.5)
    size = max(SMALLEST, min(high, wide) * 0.55)

    def paint_row(numbers: range, shade: int, x: float, top: float, height: float = 0) -> None:
        low = top - high
        walls = (f"{x + at * wide:.2f} {low:.2f} m {x + at * wide:.2f} {top:.2f} l" for at in range(1, len(numbers)))
        pen.rect(x, low, len(numbers) * wide, high, shade_fill(pen, shade), "ink", 0.7, pen.corner(2))
        if len(numbers) > 1:
            pen.shape(" ".join(walls), stroke="ink", weight=0.35)
        for at, number in enumerate(numbers):
            left = x + at * wide
            pen.text(
                left + wide / 2,
                low + (high - size * CAP_HEIGHT) / 2,
                str(number),
                size,
                colour="ink" if shade else "muted",
                align="centre",
            )
            if block.left is not None and number > block.left:
                pen.line(left + 0.6, top - 0.6, left + wide - 0.6, low + 0.6, "ink", 1)

    if in_one_row:
        captions = [_caption(zone, column, max(20, len(_numbers(zone)) * wide - 3)) for zone in block.zones]

        def paint_all(x: float, top: float, height: float) -> None:
            for zone, caption in zip(block.zones, captions, strict=True):
                paint_row(_numbers(zone), zone.shade, x, top)
                caption.draw(x, top - high - 1.5)
                x += len(_numbers(zone)) * wide

        return [Strip(high + 1.5 + max(caption.height for caption in captions), paint_all)]

    strips: list[Strip] = []
    for zone in block.zones:
        strips += _caption(zone, column, column.width).strips()
        numbers = _numbers(zone)
        for start in range(0, len(numbers), per_row):
            strips.append(Strip(high, partial(paint_row, numbers[start : start + per_row], zone.shade)))
        strips[-1] = strips[-1]._replace(height=high + 1)
    return strips
