"""Blocks that are played on: boxes to cross off, tracks, and the markers that go on them."""

from collections.abc import Sequence
from functools import partial

from kitgen.pieces.blocks import WRECK_SHADE, Box, Boxes, GapTrack, Marker, Markers, Space, Track
from kitgen.pieces.words import Words
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import SMALLEST, Type, natural_width, shrink_to_fit
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, beside, evened, in_rows, stacked
from kitgen.typeset.setup import MM

SMALLEST_BOX = 11
KEY_BOX = 9.5
RIM = 2.5
ARROWS = 14
LONG_MARKER = 1.75
"""A vehicle's marker is this many times as long as a square one."""
CUT_LINE = 12


def _cut_corner(pen: Pen, frame: Frame, reach: float) -> None:
    """A stroke across the corner, which survives grey and low ink."""
    pen.line(frame.right - reach, frame.top, frame.right, frame.top - reach, "ink", 0.7)


def _box(pen: Pen, box: Box, frame: Frame) -> None:
    """Amber and then red, as a vehicle gets worse."""
    colour = "muted" if box.struck else "ink"
    if box.shade == WRECK_SHADE:
        pen.rect(*frame, None if pen.low_ink else "rules", "ink", 1.8 if pen.low_ink else 0.6)
        colour = "ink" if pen.low_ink else "paper"
    else:
        fills: tuple[Paint, ...] = ("paper", pen.tint("signal", 0.4), pen.tint("danger", 0.36))
        pen.rect(*frame, None if pen.low_ink else fills[box.shade], "ink", 0.6)
        for step in range(box.shade):
            _cut_corner(pen, frame, min(frame.height, 14) * (0.19 + 0.13 * step))
    if box.icon:
        pen.centred_icon(box.icon, frame.middle, frame.level, frame.width * 0.6, pen.tint("ink", 0.45))
    elif box.label:
        pen.centred(frame.middle, frame.level, box.label, max(SMALLEST, frame.height * 0.54), colour)
    if box.struck:
        pen.line(frame.x + 0.6, frame.top - 0.6, frame.right - 0.6, frame.y + 0.6, "ink", 1.1)


def _grid(pen: Pen, block: Boxes, width: float) -> tuple[int, float, float]:
    """Returns the boxes to a row, and their width and height."""
    most = block.size * MM
    label = max(pen.width(box.label, max(SMALLEST, most * 0.54), "heavy") for box in block.boxes) + 1.5
    if label > most:
        per_row = evened(len(block.boxes), max(1, int(width / label)))
        return per_row, min(label * 1.4, width / per_row), most
    least = min(SMALLEST_BOX, most * 0.92)
    per_row = evened(len(block.boxes), int(width / max(least, most * 0.8)))
    if len(block.boxes) > 2 * per_row:
        per_row = evened(len(block.boxes), int(width / least))
    size = min(most, width / per_row)
    return int(width / size + 0.01), size, size


def _key(key: Sequence[tuple[Box, Words]], column: Column) -> Strip:
    type_ = Type(min(9, column.size))
    indent = KEY_BOX + 3

    def set_entry(entry: tuple[Box, Words], cell: Column) -> Strip:
        def paint_sample(frame: Frame) -> None:
            _box(cell.pen, entry[0], frame.upper(KEY_BOX).leftmost(KEY_BOX))

        return stacked(cell.less(indent + 4).paragraph(entry[1], type_), indent=indent, ground=paint_sample)

    spans = [natural_width(column.pen, words, type_) + indent + 8 for _, words in key]
    return stacked(2.5, beside(key, set_entry, column.less(max(0, column.width - sum(spans))), 0, spans))


def boxes(block: Boxes, column: Column) -> list[Strip]:
    pen = column.pen
    if not block.boxes:
        return []
    indent = pen.width(block.label, column.label_size, "bold") + 2 if block.label else 0
    per_row, wide, high = _grid(pen, block, column.width - indent)
    rows = in_rows(block.boxes, per_row)

    def paint(row: Sequence[Box], frame: Frame) -> None:
        if block.label and row is rows[0]:
            pen.text(frame.x, frame.level - column.label_size * CAP_HEIGHT / 2, block.label, column.label_size, "bold")
        for place, box in enumerate(row):
            _box(pen, box, Frame(frame.x + indent + place * wide, frame.y, wide, high))

    strips = [Strip(high, partial(paint, row)) for row in rows]
    return [*strips, _key(block.key, column)] if block.key else strips


def _space(pen: Pen, space: Space, title: Type, note: Paragraph, below: float, frame: Frame) -> None:
    """`below` is the room that its row leaves for notes, so that the titles line up."""
    side = space.side or ("danger" if space.mark == "shaded" else None)
    fill = pen.tint(side, 0.16) if side else pen.colour("tint")
    starts = space.mark == "start"
    pen.panel(*frame, "signal" if starts else fill, 5, "ink", 1.8 if starts else 0.5)
    name = pen.capitals(space.title)
    if starts and pen.width(name, title.size, "heavy") < frame.width - 20:
        pen.icon("flag-checkered", frame.x + 1, frame.top - 10, 9)
    elif space.mark == "end":
        pen.rect(*frame.inset(1.5), None, "ink", 0.7, pen.corner(3.5), dash=2.5)
    elif space.mark == "shaded":
        for reach in (7, 10):
            _cut_corner(pen, frame, reach)
    baseline = frame.level + (below + 2 * bool(below) - title.size * CAP_HEIGHT) / 2
    pen.text(frame.middle, baseline, name, title.size, "heavy", "ink", "centre")
    note.draw(frame.x + 3, baseline - (2.5 if pen.illustrated else 1 + title.size * 0.18))


def track(block: Track, column: Column) -> list[Strip]:
    pen = column.pen
    per_row = block.per_row or len(block.spaces)
    width = (column.width - RIM) / per_row - RIM - 6
    note_type = Type(9 if block.large else column.note_size, align="centre")
    notes = {space: Paragraph.balanced(pen, space.note, width, note_type) for space in block.spaces}
    title = Type(min(block.height * MM * 0.38, 34 if block.large else 11), "heavy")
    title = min(shrink_to_fit(pen, pen.capitals(space.title), width, title) for space in block.spaces)
    depth = max(block.height * MM, max(note.height for note in notes.values()) + title.size + 10)

    def paint(row: Sequence[Space], frame: Frame) -> None:
        cells = frame.inset(RIM).columns(per_row, RIM)[: len(row)]
        if not pen.low_ink:
            pen.rect(*frame.leftmost(cells[-1].right + RIM - frame.x), "rules", radius=pen.corner(7))
        for space, cell in zip(row, cells, strict=True):
            _space(pen, space, title, notes[space], max(notes[each].height for each in row), cell)

    return [Strip(depth, partial(paint, row), grow=per_row == 1) for row in in_rows(block.spaces, per_row)]


def gap_track(block: GapTrack, column: Column) -> list[Strip]:
    pen = column.pen

    def paint_ends(frame: Frame) -> None:
        baseline = frame.top - 9.5
        pen.icon("arrow-left-bold", frame.x - 1.5, baseline - 3, 13, "pursuer")
        pen.text(frame.x + 13, baseline, block.ends[0], 9.5, "bold", "pursuer")
        pen.icon("arrow-right-bold", frame.right - 11.5, baseline - 3, 13, "quarry")
        pen.text(frame.right - 13, baseline, block.ends[1], 9.5, "bold", "quarry", "right")
        pen.text(frame.middle, baseline, pen.capitals(block.title), 11, "heavy", "ink", "centre")

    return [stacked(ARROWS, *track(block, column), ground=paint_ends)]


def markers(block: Markers, column: Column) -> list[Strip]:
    pen = column.pen
    size = block.size * MM
    placed: list[tuple[Marker, float, int, float]] = []
    row = 0
    along = 0.0
    for marker in block.markers:
        length = size * LONG_MARKER if marker.art else size
        if along + length > column.width:
            row += 1
            along = 0
        placed.append((marker, along, row, length))
        along += length

    def paint(frame: Frame) -> None:
        pen.line(frame.x + 12, frame.top - 5, frame.right, frame.top - 5, "muted", 0.5, dash=3)
        pen.icon("content-cut", frame.x, frame.top - 10, 10, "muted")
        for marker, left, down, length in placed:
            draw_marker(pen, marker, frame.x + left, frame.top - CUT_LINE - (down + 1) * size, size, length)

    return [Strip(CUT_LINE + (row + 1) * size, paint)]


def draw_marker(pen: Pen, marker: Marker, x: float, y: float, size: float, length: float = 0) -> None:
    """Its side view or its icon, over its name on a plate."""
    frame = Frame(x, y, length or size, size)
    pen.rect(*frame, None, "muted", 0.3)
    inside = frame.inset(1.5)
    label = marker.label.upper()
    if length > size and pen.width(label, SMALLEST, "heavy") > inside.width - 2:
        label = label.split()[0].rstrip(":")
    name = Paragraph.of(pen, label, inside.width - 2, Type(SMALLEST, "heavy", marker.accent, "centre"))
    plate = inside.lower(name.height + 0.7)
    if marker.solid:
        name = name.in_colour(pen.solid(*plate, marker.accent, pen.corner(3)))
    else:
        pen.rect(*plate, None, marker.accent, 0.6, pen.corner(3))
    name.draw(plate.x + 1, plate.top)
    view = inside.trimmed(left=0.5, right=0.5, bottom=plate.height + 1)
    if marker.picture:
        draw_users_picture(pen, marker.picture, *view, crop=False)
    elif marker.art and pen.illustrated:
        draw_art(pen, marker.art, *view)
    else:
        pen.centred_icon(marker.icon, view.middle, view.level, view.height, marker.accent)
