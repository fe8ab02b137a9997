"""A dashboard's readouts, badges and asides."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from kitgen.pieces.play_blocks import Aside, Asides, Badge, Badges, Readout, Readouts, Tally
from kitgen.pieces.words import plain
from kitgen.typeset.canvas.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, paint_stack, stack_height

GAP = 3
PADDING = 3
BADGE_EMS = 11.5
"""The room that a row allows for each badge, in body text sizes."""
SQUEEZED_BADGE_EMS = 10
"""The narrowest that one gets beside a neighbour with a long band."""
BOX_EMS = 1.14
LEAST_TEXT = 7.5
ASIDE_GAP = 9
SHORTEST_ASIDE = 65
"""In characters: a shorter one has that much room all the same."""


def _readout(readout: Readout, column: Column, on_a_panel: bool) -> Strip:
    pen = column.pen
    width = column.width - PADDING
    figure_type = Type(pen.display(column.size * 1.6), "heavy", align="centre")
    figure = Paragraph.of(pen, readout.figure, width, shrink_to_fit(pen, readout.figure, width - GAP, figure_type))
    label = Paragraph.shrunk(pen, readout.label, width, Type(column.size, "bold", align="centre"), LEAST_TEXT)
    note_type = Type(max(LEAST_TEXT, column.size - 1), "bold" if readout.warning else "regular", align="centre")
    note_type = shrink_to_fit(pen, readout.note, width, note_type, LEAST_TEXT, lines=2)
    note = Paragraph.of(pen, readout.note, width, note_type)
    margin = 2 if on_a_panel else 0.5

    def paint(x: float, top: float, height: float) -> None:
        if on_a_panel or readout.warning:
            fill = pen.tint("danger", 0.2) if readout.warning else "wash"
            pen.panel(x, top - height, column.width, height, fill, 3, "muted", 0.5)
        x += PADDING / 2
        label.draw(x, top - margin)
        figure.draw(x, top - margin - label.height + 1)
        note.draw(x, top - margin - label.height - figure.height + 2)

    return Strip(label.height + figure.height + note.height - 2 + 2 * margin, paint)


def _side_by_side(cells: list[Strip], widths: list[float], between: float = GAP) -> Strip:
    def paint(x: float, top: float, height: float) -> None:
        for cell, width in zip(cells, widths, strict=True):
            cell.paint(x, top, height)
            x += width + between

    return Strip(max(cell.height for cell in cells), paint, gap=GAP)


def readouts(block: Readouts, column: Column) -> list[Strip]:
    if not block.readouts:
        return []
    width = (column.width + GAP) / len(block.readouts) - GAP
    cells = [_readout(each, replace(column, width=width), block.choice) for each in block.readouts]
    return [_side_by_side(cells, [width] * len(cells))]


def _aside(aside: Aside, column: Column) -> Strip:
    pen = column.pen
    size = max(LEAST_TEXT, column.size - 1)
    indent = size + 4
    title = Paragraph.of(pen, aside.title.upper(), column.width - indent, Type(size + 0.5, "heavy"))
    words = Paragraph.of(pen, aside.words, column.width, Type(size))

    def paint(x: float, top: float, height: float) -> None:
        pen.icon(aside.icon, x, top - size - 1.5, size + 1.5, column.accent)
        title.draw(x + indent, top)
        words.draw(x, top - title.height - 0.5)

    return Strip(title.height + words.height + 0.5, paint)


def asides(block: Asides, column: Column) -> list[Strip]:
    """In one row. Those with more to say are wider, so that all are about as deep."""
    if not block.asides:
        return []
    lengths = [max(SHORTEST_ASIDE, len(plain(each.words))) for each in block.asides]
    room = column.width - ASIDE_GAP * (len(lengths) - 1)
    widths = [room * length / sum(lengths) for length in lengths]
    cells = [_aside(each, replace(column, width=width)) for each, width in zip(block.asides, widths, strict=True)]
    return [_side_by_side(cells, widths, ASIDE_GAP)]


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
    name = Paragraph.shrunk(pen, badge.name, room, Type(column.size * 1.2, "bold"), column.size)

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


def _band_size(column: Column) -> float:
    return column.label_size + 0.3


def _band_width(badge: Badge, column: Column) -> float:
    """The least that holds a badge's icon, role and unit on one line."""
    size = _band_size(column)
    role = column.pen.width(badge.role.upper(), size, "heavy")
    return PADDING + size + 2 + role + GAP + column.pen.width(badge.unit, size) + PADDING


def _badge(badge: Badge, column: Column, leads: bool) -> Strip:
    pen = column.pen
    inside = replace(column, width=column.width - 2 * PADDING)
    size = _band_size(column)
    role = badge.role.upper()
    unit_fits = _band_width(badge, column) <= column.width
    band = size + 3.5
    strips = [_name_and_figure(badge, inside)]
    if not unit_fits:
        strips += Paragraph.of(pen, badge.unit, inside.width, Type(size, align="right")).strips()
    for line in badge.lines:
        strips += Paragraph.of(pen, line, inside.width, Type(column.size)).strips()
    for tally in badge.tallies:
        strips += _tally(tally, inside) if tally.boxes else []

    def paint(x: float, top: float, height: float) -> None:
        pen.panel(x, top - height, column.width, height, "wash", 3, "muted", 0.5)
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


def _badge_widths(row: Sequence[Badge], even: float, column: Column) -> list[float]:
    """They are `even`, unless the others can spare the room for a long band."""
    needed = [max(column.size * SQUEEZED_BADGE_EMS, _band_width(badge, column)) for badge in row]
    spare = even * len(row) - sum(needed)
    if max(needed) <= even or spare < 0:
        return [even] * len(row)
    return [width + spare / len(row) for width in needed]


def badges(block: Badges, column: Column) -> list[Strip]:
    count = len(block.badges)
    if not count:
        return []
    rows = ceil(count / max(1, int(column.width / (column.size * BADGE_EMS))))
    per_row = ceil(count / rows)
    even = (column.width + GAP) / per_row - GAP
    strips = []
    for first in range(0, count, per_row):
        row = block.badges[first : first + per_row]
        widths = _badge_widths(row, even, column)
        cells = [
            _badge(badge, replace(column, width=width), leads=not index)
            for index, (badge, width) in enumerate(zip(row, widths, strict=True), first)
        ]
        strips.append(_side_by_side(cells, widths))
    return strips
