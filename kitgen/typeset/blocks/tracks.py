"""Blocks that are played on: boxes to tick, tracks for markers, and the markers themselves."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Box, Boxes, Marker, Markers, Space, Track
from kitgen.typeset.blocks.hull import shade_fill
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.fonts import Face
from kitgen.typeset.canvas.lines import Type, shrink_to_fit
from kitgen.typeset.canvas.ornaments import ORNAMENTS, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip
from kitgen.typeset.setup import MM

BOX_GAP = 1.3
SPACE_GAP = 3
LONG_MARKER = 1.75
"""A vehicle's marker is this many times as long as a square one."""
CUT_LINE = 12

SLANT = 6
"""How much of a square space's lower right corner is cut off."""


def boxes(block: Boxes, column: Column) -> list[Strip]:
    pen = column.pen
    per_row = max(1, block.per_row)
    width = min(block.size * MM, (column.width + BOX_GAP) / per_row - BOX_GAP)
    height = max(width, block.size * MM) if any(box.label for box in block.boxes) else width
    if not column.roomy and any(box.label for box in block.boxes):
        width = min(width * 1.6, (column.width + BOX_GAP) / per_row - BOX_GAP)  # Fill the card's width.
    radius = pen.corner(min(2, width / 5)) if pen.illustrated else 0
    face: Face = "heavy" if pen.illustrated else "bold"

    def paint(row: tuple[Box, ...], x: float, top: float, _: float) -> None:
        for box in row:
            fill = shade_fill(pen, box.shade)
            if fill and not pen.illustrated:
                fill = pen.tint(block.accent or column.accent, 0.17 * box.shade)
            pen.rect(
                x + 0.3, top - height, width - 0.3, height - 0.3, fill, "ink", 0.4 if pen.low_ink else 0.65, radius
            )
            if box.struck:
                pen.line(x + 0.8, top - 0.8, x + width - 0.5, top - height + 0.5, "ink", 1)
            for step in range(box.shade):
                reach = min(width * 0.3, 3.4) * (step + 1) if not pen.illustrated and column.roomy else 3 + 1.8 * step
                pen.line(x + width - reach, top - 0.3, x + width, top - 0.3 - reach, "ink", 0.5)
            if box.label:
                size = shrink_to_fit(pen, box.label, width - 1.5, Type(column.size - 0.5, face)).size
                lift = (height - size * CAP_HEIGHT) / 2 - 0.4 if pen.illustrated else 2.2
                pen.text(x + width / 2 + 0.15, top - height + lift, box.label, size, face, align="centre")
            x += width + BOX_GAP

    rows = [block.boxes[start : start + per_row] for start in range(0, len(block.boxes), per_row)]
    return [Strip(height + BOX_GAP, partial(paint, row)) for row in rows]


def track(block: Track, column: Column) -> list[Strip]:
    if column.pen.illustrated:
        return _tabbed_track(block, column)
    return _ruled_track(block, column)


def _ruled_track(block: Track, column: Column) -> list[Strip]:
    pen = column.pen
    accent = block.accent or column.accent
    per_row = block.per_row or len(block.spaces)
    width = (column.width + SPACE_GAP) / per_row - SPACE_GAP
    inner = width - (9 if width > 70 else 5)
    largest = Type(max(column.size + 1, pen.display(min(20, block.height * 0.62))), "heavy", align="centre")
    title_type = min(shrink_to_fit(pen, space.title, inner, largest) for space in block.spaces)
    note_type = Type(column.label_size if width < 70 else max(7.5, column.size - 1), colour="muted", align="centre")
    laid = [
        (space, Paragraph.of(pen, space.title, inner, title_type), Paragraph.of(pen, space.note, inner, note_type))
        for space in block.spaces
    ]
    least = max(block.height * MM, *(title.height + note.height + 7 for _, title, note in laid))

    def paint(row: list[tuple[Space, Paragraph, Paragraph]], x: float, top: float, height: float) -> None:
        for space, title, note in row:
            _space_outline(pen, space, accent, x, top - height + SPACE_GAP, width, height - SPACE_GAP)
            colour = {"start": accent, "end": accent, "barred": "muted"}.get(space.mark, "ink")
            replace(title, type=replace(title_type, colour=colour)).draw(x + 2.5, top - 3)
            note.draw(x + 2.5, top - height + SPACE_GAP + note.height + 2.5)
            x += width + SPACE_GAP

    rows = [laid[start : start + per_row] for start in range(0, len(laid), per_row)]
    return [Strip(least + SPACE_GAP, partial(paint, row), grow=block.grow) for row in rows]


def _space_outline(pen: Pen, space: Space, accent: str, x: float, y: float, width: float, height: float) -> None:
    thin = 0.5 if pen.low_ink else 1
    fill = "tint" if space.mark in ("shaded", "end") and not pen.low_ink else None
    if space.mark == "start":
        pen.rect(x + 0.6, y + 0.6, width - 1.2, height - 1.2, None, accent, 2 * thin, 4)
        flag = min(18, height * 0.28)
        if height > 40:
            pen.icon("flag-checkered", x + (width - flag) / 2, y + (height - flag) / 2, flag, "line")
    elif space.mark == "barred":
        pen.rect(x, y, width, height, None, "line", 0.6, 4, dash=2)
        cross = min(16, height * 0.28)
        pen.icon("close", x + (width - cross) / 2, y + (height - cross) / 2, cross, "line")
    elif space.mark == "end":
        pen.rect(x, y, width, height, fill, accent, 0.8 * thin, 4, dash=3)
    else:
        pen.rect(x, y, width, height, fill, "ink", 0.8 * thin, 4)
    if space.mark == "shaded":
        pen.line(x + width - 8, y + height, x + width, y + height - 8, "ink", 0.5)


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

    def paint(x: float, top: float, height: float) -> None:
        pen.line(x + 12, top - 5, x + column.width, top - 5, "muted", 0.5, dash=3)
        pen.icon("content-cut", x, top - 10, 10, "muted")
        for marker, left, down, length in placed:
            draw_marker(pen, marker, x + left, top - CUT_LINE - (down + 1) * size, size, length)

    return [Strip(CUT_LINE + (row + 1) * size, paint)]


def _vehicle_marker(pen: Pen, marker: Marker, x: float, y: float, size: float, length: float) -> None:
    """Its side view, over its name on a plate."""
    plate = 8.5
    pen.rect(x, y, length, size, None, "muted", 0.3)
    colour: Paint = marker.accent
    if marker.solid:
        colour = pen.solid(x + 1.5, y + 1.5, length - 3, plate, marker.accent, pen.corner(3))
    else:
        pen.rect(x + 1.5, y + 1.5, length - 3, plate, None, marker.accent, 0.6, pen.corner(3))
    label = marker.label.upper()
    if pen.width(label, 6.5, "heavy") > length - 4:
        label = label.split()[0].rstrip(":")
    pen.text(x + length / 2, y + 3.5, label, 6.5, "heavy", colour, "centre")
    room = size - plate - 4
    if marker.picture:
        draw_users_picture(pen, marker.picture, x + 2, y + plate + 2.5, length - 4, room, crop=False)
    elif marker.art and pen.illustrated:
        draw_art(pen, marker.art, x + 2, y + plate + 2.5, length - 4, room)
    else:
        pen.icon(marker.icon, x + (length - room) / 2, y + plate + 2.5, room, marker.accent)


def draw_marker(pen: Pen, marker: Marker, x: float, y: float, size: float, length: float = 0) -> None:
    if marker.art:
        _vehicle_marker(pen, marker, x, y, size, length or size)
        return
    pen.rect(x, y, size, size, None, "muted", 0.3)
    radius = pen.corner(7) if pen.illustrated else 3
    if marker.solid:
        colour = pen.solid(x + 1.5, y + 1.5, size - 3, size - 3, marker.accent, radius)
    else:
        colour = marker.accent
        if not pen.low_ink:
            pen.rect(x + 2, y + 2, size - 4, size - 4, None, colour, 1, radius)
    if not pen.illustrated:
        label = Paragraph.of(pen, marker.label, size - 5, Type(6.5, "bold", colour, "centre"))
    else:
        label = Paragraph.of(pen, marker.label.upper(), size - 5, Type(6.5, "heavy", colour, "centre"))
        colour = pen.bright(colour) if marker.solid and marker.accent == "rules" else colour
    icon = min(size * 0.56, size - label.height - 7)
    pen.icon(marker.icon, x + (size - icon) / 2, y + size - icon - 3, icon, colour)
    label.draw(x + 2.5, y + label.height + 6.5 * (1 - CAP_HEIGHT) + (2 if pen.illustrated else 1.2))


def _tabbed_track(block: Track, column: Column) -> list[Strip]:
    """Each space has its name on a dark tab, over room for a marker."""
    pen = column.pen
    accent = block.accent or column.accent
    per_row = block.per_row or len(block.spaces)
    width = (column.width + SPACE_GAP) / per_row - SPACE_GAP
    inner = width - (9 if width > 70 else 5)
    largest = Type(max(column.size + 0.5, pen.display(min(18, block.height * 0.58))), "heavy", align="centre")
    title_type = min(shrink_to_fit(pen, space.title.upper(), inner, largest) for space in block.spaces)
    note_type = Type(column.label_size if width < 70 else max(7.5, column.size - 1), align="centre")
    titles = [Paragraph.of(pen, space.title.upper(), inner, title_type) for space in block.spaces]
    notes = [Paragraph.of(pen, space.note, inner, note_type) for space in block.spaces]
    tab = max(title.height for title in titles) + 2
    least = max(block.height * MM, tab + max(note.height for note in notes) + 5)

    def paint(first: int, x: float, top: float, height: float) -> None:
        low = top - height + SPACE_GAP
        for index in range(first, min(first + per_row, len(block.spaces))):
            note = notes[index]
            on_tab = _tabbed_space(pen, block.spaces[index], accent, x, low, width, height - SPACE_GAP, tab)
            if block.spaces[index].mark in ("start", "barred"):
                _watermark(pen, block.spaces[index], x + width / 2, low + note.height + 2.5, top - tab)
            replace(titles[index], type=replace(title_type, colour=on_tab)).draw(x + (width - inner) / 2, top - 0.6)
            note.draw(x + (width - inner) / 2, low + note.height + 2.5)
            x += width + SPACE_GAP

    rows = range(0, len(block.spaces), per_row)
    return [Strip(least + SPACE_GAP, partial(paint, first), grow=block.grow) for first in rows]


def _tabbed_space(
    pen: Pen, space: Space, accent: str, x: float, y: float, width: float, height: float, tab: float
) -> Paint:
    """Gives the colour for the words on its tab."""
    top = y + height
    barred = space.mark == "barred"
    on_tab: Paint = "muted" if barred else "ink" if pen.low_ink or space.mark == "start" else "paper"
    if not pen.low_ink and not barred:
        grounds: dict[str, Paint] = {"start": "wash", "shaded": pen.tint("danger", 0.16), "end": "tint"}
        ground = grounds.get(space.mark)
        with pen.clipped(x, y, width, height, pen.corner(5)):
            if ground:
                _tabbed_outline(pen, x, y, width, height, fill=ground)
            pen.rect(x, top - tab, width, tab, "signal" if space.mark == "start" else accent)
            if space.mark == "end":
                ORNAMENTS[pen.look.trim](pen, x, top - tab - 4, width, 4, accent)
    if space.mark == "shaded":
        for reach in (5, 8):
            pen.line(x, top - tab - reach, x + reach, top - tab, "danger", 0.7)
    weight = (2 if space.mark == "start" else 0.8) * (0.6 if pen.low_ink else 1)
    dash = 2.5 if barred or (space.mark == "end" and pen.low_ink) else 0
    _tabbed_outline(pen, x, y, width, height, stroke="muted" if barred else accent, weight=weight, dash=dash)
    return on_tab


def _tabbed_outline(
    pen: Pen,
    x: float,
    y: float,
    width: float,
    height: float,
    fill: Paint | None = None,
    stroke: Paint | None = None,
    weight: float = 0.8,
    dash: float = 0,
) -> None:
    if pen.rounded:
        pen.rect(x, y, width, height, fill, stroke, weight, 5, dash)
        return
    right = x + width
    corners = ((x, y), (right - SLANT, y), (right, y + SLANT), (right, y + height), (x, y + height))
    pen.shape(polygon(*corners), fill, stroke, weight, dash)


def _watermark(pen: Pen, space: Space, x: float, low: float, top: float) -> None:
    size = min(26, (top - low) * 0.7)
    if size >= 7:
        icon, colour = ("flag-checkered", "muted") if space.mark == "start" else ("close", "line")
        pen.icon(icon, x - size / 2, (low + top - size) / 2, size, colour)
