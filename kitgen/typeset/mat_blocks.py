"""A dashboard's readouts and badges."""

from functools import partial
from math import ceil

from kitgen.pieces.mat_blocks import Badge, Badges, Readout, Readouts, Tally
from kitgen.typeset.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.strips import Column, Paragraph, Strip, paint_stack, stack_height

GAP = 3
PADDING = 3
BADGE_EMS = 11.5
"""The narrowest badge, in body text sizes."""
BOX_EMS = 1.14


def _panel(pen: Pen, x: float, top: float, width: float, height: float, fill: Paint) -> None:
    if pen.low_ink:
        pen.rect(x, top - height, width, height, None, "muted", 0.5, pen.corner(3))
    else:
        pen.rect(x, top - height, width, height, fill, radius=pen.corner(3))


def _readout(readout: Readout, column: Column) -> Strip:
    pen = column.pen
    icon_room = column.size * 2.3 if readout.icon else 0
    width = column.width - icon_room - PADDING
    colour = readout.accent or "ink"
    figure_type = Type(column.size * 1.4, "heavy", colour, "centre")
    figure = Paragraph.of(pen, readout.figure, width, shrink_to_fit(pen, readout.figure, width, figure_type))
    label = Paragraph.of(pen, readout.label, width, Type(column.size, "bold", align="centre"))
    note_type = Type(column.size, "bold" if readout.warning else "regular", align="centre")
    note_type = shrink_to_fit(pen, readout.note, width, note_type, column.label_size)
    note = Paragraph.of(pen, readout.note, width, note_type)
    lift = 0.6 if label.lines else -0.5

    def paint(x: float, top: float, height: float) -> None:
        _panel(pen, x, top, column.width, height, pen.tint("danger", 0.2) if readout.warning else "wash")
        if readout.icon:
            side = column.size * 1.9
            pen.icon(readout.icon, x + PADDING, top - (height + side) / 2, side, colour)
        x += icon_room + PADDING / 2
        label.draw(x, top - 1)
        figure.draw(x, top - label.height + lift)
        note.draw(x, top - label.height - figure.height + lift + 1)

    return Strip(label.height + figure.height + note.height - lift + 0.5, paint)


def _side_by_side(cells: list[Strip], width: float) -> Strip:
    def paint(x: float, top: float, height: float) -> None:
        for index, cell in enumerate(cells):
            cell.paint(x + index * (width + GAP), top, height)

    return Strip(max(cell.height for cell in cells), paint, gap=GAP)


def readouts(block: Readouts, column: Column) -> list[Strip]:
    if not block.readouts:
        return []
    width = (column.width + GAP) / len(block.readouts) - GAP
    return [_side_by_side([_readout(each, column._replace(width=width)) for each in block.readouts], width)]


def _tally(tally: Tally, column: Column) -> list[Strip]:
    pen = column.pen
    size = column.label_size
    indent = pen.width(tally.label, size, "bold") + 2 if tally.label else 0
    high = column.size * BOX_EMS
    least = max(high * 0.92, *(pen.width(mark, SMALLEST) + 1 for mark in tally.boxes))
    rows = ceil(len(tally.boxes) / max(1, int((column.width - indent) / least)))
    per_row = ceil(len(tally.boxes) / rows)
    wide = min((column.width - indent) / per_row, max(least, high * 1.5 if any(tally.boxes) else high))

    def paint(first: int, x: float, top: float, height: float) -> None:
        low = top - high
        if not first:
            pen.text(x, low + (high - size * CAP_HEIGHT) / 2, tally.label, size, "bold")
        for index, mark in enumerate(tally.boxes[first : first + per_row]):
            left = x + indent + index * wide
            pen.rect(left, low, wide, high, "paper", "ink", 0.4)
            pen.text(
                left + wide / 2, low + (high - SMALLEST * CAP_HEIGHT) / 2, mark, SMALLEST, "regular", "muted", "centre"
            )

    return [Strip(high, partial(paint, first), 0 if first else 1.5) for first in range(0, len(tally.boxes), per_row)]


def _name_and_figure(badge: Badge, column: Column) -> Strip:
    pen = column.pen
    size = column.size * 1.6
    figure_width = pen.width(badge.figure, size, "heavy") if badge.figure else size * 1.5
    room = column.width - figure_width - GAP
    name_type = shrink_to_fit(pen, badge.name, room, Type(column.size * 1.2, "bold"), column.size)
    name = Paragraph.of(pen, badge.name, room, name_type)

    def paint(x: float, top: float, height: float) -> None:
        right = x + column.width
        name.draw(x, top - (height - name.height) / 2)
        if not badge.name:
            pen.line(x, top - height + 0.5, x + room, top - height + 0.5, "muted", 0.4)
        if badge.figure:
            pen.text(right, top - (height + size * CAP_HEIGHT) / 2, badge.figure, size, "heavy", align="right")
        else:
            pen.rect(right - figure_width, top - height + 0.5, figure_width, height - 1, "paper", "muted", 0.4)

    return Strip(max(size, name.height), paint)


def _badge(badge: Badge, column: Column, leads: bool) -> Strip:
    pen = column.pen
    inside = column._replace(width=column.width - 2 * PADDING)
    size = column.label_size + 0.3
    role = badge.role.upper()
    role_width = size + 2 + pen.width(role, size, "heavy")
    unit_fits = role_width + GAP + pen.width(badge.unit, size) <= inside.width
    band = size + 3.5
    strips = [_name_and_figure(badge, inside)]
    if not unit_fits:
        strips += Paragraph.of(pen, badge.unit, inside.width, Type(size, align="right")).strips()
    for line in badge.lines:
        strips += Paragraph.of(pen, line, inside.width, Type(column.size)).strips()
    for tally in badge.tallies:
        strips += _tally(tally, inside) if tally.boxes else []

    def paint(x: float, top: float, height: float) -> None:
        _panel(pen, x, top, column.width, height, "wash")
        on_band: Paint = "ink"
        if not pen.low_ink:
            on_band = "paper"
            with pen.clipped(x, top - height, column.width, height, pen.corner(3)):
                pen.rect(x, top - band, column.width, band, column.accent if leads else "rules")
        baseline = top - (band + size * CAP_HEIGHT) / 2
        pen.icon(badge.icon, x + PADDING, top - (band + size) / 2, size, on_band)
        pen.text(x + PADDING + size + 2, baseline, role, size, "heavy", on_band)
        if unit_fits:
            pen.text(x + column.width - PADDING, baseline, badge.unit, size, "regular", on_band, "right")
        paint_stack(strips, x + PADDING, top - band - 1, 0)

    return Strip(band + 1 + stack_height(strips) + PADDING, paint)


def badges(block: Badges, column: Column) -> list[Strip]:
    count = len(block.badges)
    if not count:
        return []
    rows = ceil(count / max(1, int(column.width / (column.size * BADGE_EMS))))
    per_row = ceil(count / rows)
    width = (column.width + GAP) / per_row - GAP
    cells = [_badge(badge, column._replace(width=width), not index) for index, badge in enumerate(block.badges)]
    return [_side_by_side(cells[first : first + per_row], width) for first in range(0, count, per_row)]
