"""The coin's track, and each side's boxes."""

from math import ceil

from kitgen.pieces.quick_blocks import DamageBox, DamageTrack, GapSpace, GapTrack
from kitgen.typeset.art_window import draw_art, draw_users_picture
from kitgen.typeset.briefing_blocks import capitals
from kitgen.typeset.hull_boxes import shade_fill
from kitgen.typeset.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.pen import CAP_HEIGHT, Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip

ARROWS = 14
RIM = 2.5
ART = (74, 32)
SMALLEST_BOX = 11
WRECK_SHADE = 3
KEY_BOX = 9


def _space(pen: Pen, space: GapSpace, x: float, low: float, width: float, height: float) -> None:
    fill = pen.tint(space.side, 0.16) if space.side else pen.colour("tint")
    if pen.low_ink:
        pen.rect(x, low, width, height, None, "ink", 1.8 if space.is_start else 0.5, pen.corner(5))
    else:
        pen.rect(x, low, width, height, "signal" if space.is_start else fill, radius=pen.corner(5))
    note = Paragraph.balanced(pen, space.note, width - 6, Type(9, align="centre"))
    largest = Type(min(height * 0.42, 34), "heavy", align="centre")
    size = shrink_to_fit(pen, capitals(pen, space.title), width - 6, largest, 9).size
    baseline = low + (height - size * CAP_HEIGHT + note.height + 2 * bool(note.lines)) / 2
    pen.text(x + width / 2, baseline, capitals(pen, space.title), size, "heavy", "ink", "centre")
    note.draw(x + 3, baseline - 2.5)


def gap_track(block: GapTrack, column: Column) -> list[Strip]:
    pen = column.pen
    pitch = (column.width - RIM) / len(block.spaces)
    notes = [Paragraph.of(pen, space.note, pitch - RIM - 6, Type(9)).height for space in block.spaces]
    depth = max(block.height * MM, max(notes) + 27)

    def paint(x: float, top: float, height: float) -> None:
        right = x + column.width
        baseline = top - 9.5
        pen.icon("arrow-left-bold", x - 1.5, baseline - 3, 13, "pursuer")
        pen.text(x + 13, baseline, block.ends[0], 9.5, "bold", "pursuer")
        pen.icon("arrow-right-bold", right - 11.5, baseline - 3, 13, "quarry")
        pen.text(right - 13, baseline, block.ends[1], 9.5, "bold", "quarry", "right")
        pen.text((x + right) / 2, baseline, capitals(pen, block.title), 11, "heavy", "ink", "centre")
        low = top - height
        if not pen.low_ink:
            pen.rect(x, low, column.width, depth, "rules", radius=pen.corner(7))
        for index, space in enumerate(block.spaces):
            _space(pen, space, x + RIM + index * pitch, low + RIM, pitch - RIM, depth - 2 * RIM)

    return [Strip(ARROWS + depth, paint)]


def _box(pen: Pen, box: DamageBox, x: float, top: float, width: float, height: float) -> None:
    """Each step of shade has a stroke across the corner, which survives grey and low ink."""
    low = top - height
    colour = "ink"
    if box.shade == WRECK_SHADE:
        pen.rect(x, low, width, height, None if pen.low_ink else "rules", "ink", 1.8 if pen.low_ink else 0.6)
        colour = "ink" if pen.low_ink else "paper"
    else:
        pen.rect(x, low, width, height, shade_fill(pen, box.shade), "ink", 0.6)
        for step in range(box.shade):
            reach = 2.6 + 1.8 * step
            pen.line(x + width - reach, top, x + width, top - reach, "ink", 0.7)
    size = max(SMALLEST, height * 0.54)
    if box.label.strip():
        pen.text(x + width / 2, low + (height - size * CAP_HEIGHT) / 2, box.label, size, "heavy", colour, "centre")
    elif not box.label:
        pen.icon("shield", x + width * 0.2, low + (height - width * 0.6) / 2, width * 0.6, pen.tint("ink", 0.45))


def _grid(pen: Pen, block: DamageTrack, width: float) -> tuple[int, float, float]:
    """Returns the boxes to a row, and their width and height, in as few rows as will stay legible."""
    most = block.box_size * MM
    widest_label = max(pen.width(box.label, most * 0.54, "heavy") for box in block.boxes)
    if widest_label > most:
        return len(block.boxes), min(widest_label + 14, width / len(block.boxes)), most
    rows = ceil(len(block.boxes) / (width // max(SMALLEST_BOX, most * 0.8)))
    if rows > 2:
        rows = ceil(len(block.boxes) / (width // SMALLEST_BOX))
    per_row = ceil(len(block.boxes) / rows)
    size = min(most, width / per_row)
    return int(width / size + 0.01), size, size


def damage_track(block: DamageTrack, column: Column) -> list[Strip]:
    pen = column.pen
    art_width, art_height = (side * block.box_size / 5.4 for side in ART)
    pictured = bool(block.picture or (block.art and pen.illustrated))
    indent = art_width + 7 if pictured else 0
    room = column.width - indent
    title = capitals(pen, block.title)
    name = Paragraph.of(pen, title, room, shrink_to_fit(pen, title, room, Type(13, "heavy", block.accent), 9))
    words = Paragraph.of(pen, block.words, room, Type(9))
    head = max(art_height * pictured, name.height + words.height) + 3
    per_row, wide, high = _grid(pen, block, column.width)
    rows = ceil(len(block.boxes) / per_row)

    def paint(x: float, top: float, height: float) -> None:
        if block.picture:
            draw_users_picture(pen, block.picture, x, top - head + 3, art_width, head - 3, crop=False)
        elif block.art:
            draw_art(pen, block.art, x, top - head + 3, art_width, art_height)
        name.draw(x + indent, top)
        words.draw(x + indent, top - name.height)
        for index, box in enumerate(block.boxes):
            row, place = divmod(index, per_row)
            _box(pen, box, x + place * wide, top - head - row * high, wide, high)
        key_top = top - head - rows * high - 3
        for sample, meaning in block.key:
            _box(pen, sample, x, key_top, KEY_BOX, KEY_BOX)
            pen.text(x + KEY_BOX + 3, key_top - KEY_BOX + 1.3, meaning, 9)
            x += KEY_BOX + pen.width(meaning, 9) + 11

    return [Strip(head + rows * high + (KEY_BOX + 3) * bool(block.key), paint)]
