"""Numbered boxes that count a hull down through its conditions."""

from functools import partial
from math import ceil

from msgspec.structs import replace

from kitgen.pieces.play_blocks import HullBoxes, HullZone
from kitgen.pieces.words import heavy, run_on
from kitgen.typeset.canvas.lines import SMALLEST, Type, natural_width
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip
from kitgen.typeset.setup import MM

KEY_GAP = 8
KEY_DROP = 2.5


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


def _box(pen: Pen, x: float, top: float, wide: float, high: float, shade: int) -> None:
    """Each step of shade has a stroke across the corner, which survives grey and low ink."""
    pen.rect(x, top - high, wide, high, shade_fill(pen, shade), "ink", 0.5)
    for step in range(shade):
        reach = 2.4 + 1.6 * step
        pen.line(x + wide - reach, top, x + wide, top - reach, "ink", 0.6)


def _key(zones: list[HullZone], starts: list[float], column: Column) -> Strip:
    """A sample box and the words of each zone, side by side, each as near to its own start as the rest allow."""
    pen = column.pen
    type_ = Type(max(7.5, column.size - 0.5))
    sample = type_.size
    words = [run_on(((heavy(zone.label.upper()),), zone.words)) for zone in zones]
    wanted = [natural_width(pen, each, type_) for each in words]
    room = column.width - len(zones) * (sample + 2 + KEY_GAP) + KEY_GAP
    squeeze = min(1, room / sum(wanted))
    captions = [Paragraph.of(pen, each, want * squeeze, type_) for each, want in zip(words, wanted, strict=True)]
    spans = [sample + 2 + caption.width + KEY_GAP for caption in captions]

    def paint(x: float, top: float, height: float) -> None:
        free_from = 0.0
        for index, (zone, caption) in enumerate(zip(zones, captions, strict=True)):
            left = max(free_from, min(starts[index], column.width + KEY_GAP - sum(spans[index:])))
            _box(pen, x + left, top - KEY_DROP - 0.5, sample, sample, zone.shade)
            caption.draw(x + left + sample + 2, top - KEY_DROP)
            free_from = left + spans[index]

    return Strip(KEY_DROP + max(caption.height for caption in captions), paint)


def _with_a_key(block: HullBoxes, column: Column) -> list[Strip]:
    pen = column.pen
    points = [(number, zone) for zone in block.zones for number in _numbers(zone)]
    per_row = ceil(len(points) / ceil(len(points) / block.per_row))
    high = block.size * MM * column.size / 7.5
    wide = min(column.width / per_row, high * 3)
    size = max(SMALLEST, min(high * 0.62, wide * 0.5))

    def paint(row: list[tuple[int, HullZone]], x: float, top: float, height: float) -> None:
        low = top - high
        for at, (number, zone) in enumerate(row):
            left = x + at * wide
            struck = block.left is not None and number > block.left
            _box(pen, left, top, wide, high, zone.shade)
            baseline = low + (high - size * CAP_HEIGHT) / 2
            pen.text(left + wide / 2, baseline, str(number), size, "heavy", "muted" if struck else "ink", "centre")
            if struck:
                pen.line(left + 0.6, top - 0.6, left + wide - 0.6, low + 0.6, "ink", 1.1)
        for at, (number, zone) in enumerate(row):
            if at and number == zone.highest:
                pen.line(x + at * wide, top, x + at * wide, low, "ink", 1.8)

    rows = [Strip(high, partial(paint, points[first : first + per_row])) for first in range(0, len(points), per_row)]
    named = [zone for zone in block.zones if zone.label]
    starts = [(points[0][0] - zone.highest) * wide if len(rows) == 1 else 0 for zone in named]
    return [*rows, _key(named, starts, column)] if named else rows


def hull_boxes(block: HullBoxes, column: Column) -> list[Strip]:
    pen = column.pen
    count = sum(len(_numbers(zone)) for zone in block.zones)
    if not count:
        return []
    if block.key:
        return _with_a_key(block, column)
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
            baseline = low + (high - size * CAP_HEIGHT) / 2
            pen.text(left + wide / 2, baseline, str(number), size, "regular", "ink" if shade else "muted", "centre")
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
        strips[-1] = replace(strips[-1], height=high + 1)
    return strips
