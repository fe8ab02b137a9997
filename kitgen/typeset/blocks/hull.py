"""Numbered boxes that count a hull down through its conditions."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from kitgen.pieces.play_blocks import HullBoxes, HullZone
from kitgen.pieces.words import heavy, run_on
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import SMALLEST, Type, natural_width
from kitgen.typeset.canvas.pen import Paint, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, evened, in_rows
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


def _box(pen: Pen, box: Frame, shade: int) -> None:
    """Each step of shade has a stroke across the corner, which survives grey and low ink."""
    pen.rect(*box, shade_fill(pen, shade), "ink", 0.5)
    for step in range(shade):
        cut_corner(pen, box, 2.4 + 1.6 * step, 0.6)


def cut_corner(pen: Pen, box: Frame, reach: float, weight: float) -> None:
    pen.line(box.right - reach, box.top, box.right, box.top - reach, "ink", weight)


def _strike(pen: Pen, box: Frame, weight: float) -> None:
    pen.line(box.x + 0.6, box.top - 0.6, box.right - 0.6, box.y + 0.6, "ink", weight)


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

    def paint(frame: Frame) -> None:
        free_from = 0.0
        for index, (zone, caption) in enumerate(zip(zones, captions, strict=True)):
            left = max(free_from, min(starts[index], column.width + KEY_GAP - sum(spans[index:])))
            _box(pen, Frame.below(frame.x + left, frame.top - KEY_DROP - 0.5, sample, sample), zone.shade)
            caption.draw(frame.x + left + sample + 2, frame.top - KEY_DROP)
            free_from = left + spans[index]

    return Strip(KEY_DROP + max(caption.height for caption in captions), paint)


def _with_a_key(block: HullBoxes, column: Column) -> list[Strip]:
    pen = column.pen
    points = [(number, zone) for zone in block.zones for number in _numbers(zone)]
    per_row = evened(len(points), block.per_row)
    high = block.size * MM * column.size / 7.5
    wide = min(column.width / per_row, high * 3)
    size = max(SMALLEST, min(high * 0.62, wide * 0.5))

    def paint(row: Sequence[tuple[int, HullZone]], frame: Frame) -> None:
        boxes = frame.leftmost(len(row) * wide).columns(len(row))
        for (number, zone), box in zip(row, boxes, strict=True):
            struck = block.left is not None and number > block.left
            _box(pen, box, zone.shade)
            pen.centred(box.middle, box.level, str(number), size, "muted" if struck else "ink")
            if struck:
                _strike(pen, box, 1.1)
        for (number, zone), box in zip(row[1:], boxes[1:], strict=True):
            if number == zone.highest:
                pen.line(box.x, box.top, box.x, box.y, "ink", 1.8)

    rows = [Strip(high, partial(paint, row)) for row in in_rows(points, per_row)]
    named = [zone for zone in block.zones if zone.label]
    starts = [(points[0][0] - zone.highest) * wide if len(rows) == 1 else 0 for zone in named]
    return [*rows, _key(named, starts, column)] if named else rows


def hull_boxes(block: HullBoxes, column: Column) -> list[Strip]:
    pen = column.pen
    longest = max((len(_numbers(zone)) for zone in block.zones), default=0)
    if not longest:
        return []
    if block.key:
        return _with_a_key(block, column)
    per_row = evened(longest, block.per_row)
    high = block.size * MM
    wide = min(column.width / per_row, high * 1.5)
    size = max(SMALLEST, min(high, wide) * 0.55)

    def paint(numbers: Sequence[int], shade: int, frame: Frame) -> None:
        row = frame.upper(high).leftmost(len(numbers) * wide)
        boxes = row.columns(len(numbers))
        pen.rect(*row, shade_fill(pen, shade), "ink", 0.7, pen.corner(2))
        if walls := [f"{box.x:.2f} {box.y:.2f} m {box.x:.2f} {box.top:.2f} l" for box in boxes[1:]]:
            pen.shape(" ".join(walls), stroke="ink", weight=0.35)
        for number, box in zip(numbers, boxes, strict=True):
            pen.centred(box.middle, box.level, str(number), size, "ink" if shade else "muted", "regular")
            if block.left is not None and number > block.left:
                _strike(pen, box, 1)

    strips: list[Strip] = []
    for zone in block.zones:
        caption = run_on(((heavy(zone.label.upper()),), zone.words), "  ")
        strips += column.paragraph(caption, Type(min(column.size, 9 if column.roomy else 7.5))).strips()
        strips += [Strip(high, partial(paint, row, zone.shade)) for row in in_rows(_numbers(zone), per_row)]
        strips[-1] = replace(strips[-1], height=high + 1)
    return strips
