"""Blocks that are played on: boxes to tick, tracks for markers, and the markers themselves."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Box, Boxes, Marker, Markers, Space, Track
from kitgen.typeset.blocks.hull import cut_corner, shade_fill
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.fonts import Face
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type, shrink_to_fit
from kitgen.typeset.canvas.ornaments import ORNAMENTS, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen, box
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, in_rows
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

    def paint(row: Sequence[Box], frame: Frame) -> None:
        for place, each in enumerate(row):
            cell = Frame.below(frame.x + place * (width + BOX_GAP) + 0.3, frame.top - 0.3, width - 0.3, height - 0.3)
            fill = shade_fill(pen, each.shade)
            if fill and not pen.illustrated:
                fill = pen.tint(block.accent or column.accent, 0.17 * each.shade)
            pen.rect(*cell, fill, "ink", 0.4 if pen.low_ink else 0.65, radius)
            if each.struck:
                pen.line(cell.x + 0.5, cell.top - 0.5, cell.right - 0.5, cell.y + 0.5, "ink", 1)
            for step in range(each.shade):
                reach = min(width * 0.3, 3.4) * (step + 1) if not pen.illustrated and column.roomy else 3 + 1.8 * step
                cut_corner(pen, cell, reach, 0.5)
            if each.label:
                size = shrink_to_fit(pen, each.label, width - 1.5, Type(column.size - 0.5, face)).size
                lift = (height - size * CAP_HEIGHT) / 2 - 0.4 if pen.illustrated else 2.2
                pen.text(cell.middle, cell.y + lift, each.label, size, face, align="centre")

    return [Strip(height + BOX_GAP, partial(paint, row)) for row in in_rows(block.boxes, per_row)]


def track(block: Track, column: Column) -> list[Strip]:
    """In a look with art, each space has its name on a dark tab, over room for a marker."""
    pen = column.pen
    per_row = block.per_row or len(block.spaces)
    width = (column.width + SPACE_GAP) / per_row - SPACE_GAP
    inside = replace(column, width=width - (9 if width > 70 else 5))
    if pen.illustrated:
        size = max(column.size + 0.5, pen.display(min(18, block.height * 0.58)))
    else:
        size = max(column.size + 1, pen.display(min(20, block.height * 0.62)))
    names = [pen.capitals(space.title) for space in block.spaces]
    title_type = min(shrink_to_fit(pen, name, inside.width, Type(size, "heavy", align="centre")) for name in names)
    note_size = column.label_size if width < 70 else column.note_size
    note_type = Type(note_size, colour="ink" if pen.illustrated else "muted", align="centre")
    titles = [inside.paragraph(name, title_type) for name in names]
    notes = [inside.paragraph(space.note, note_type) for space in block.spaces]
    tab = max(title.height for title in titles) + 2
    if pen.illustrated:
        least = tab + max(note.height for note in notes) + 5
    else:
        least = max(title.height + note.height for title, note in zip(titles, notes, strict=True)) + 7

    def paint(row: Sequence[tuple[Space, Paragraph, Paragraph]], frame: Frame) -> None:
        cells = frame.trimmed(bottom=SPACE_GAP).columns(per_row, SPACE_GAP)
        for (space, title, note), cell in zip(row, cells, strict=False):
            note_top = cell.y + note.height + 2.5
            if pen.illustrated:
                left, top = cell.middle - inside.width / 2, cell.top - 0.6
                colour = _tabbed_space(pen, space, column.accent, cell, tab, note_top)
            else:
                left, top = cell.x + 2.5, cell.top - 3
                colour = _ruled_space(pen, space, column.accent, cell)
            title.in_colour(colour).draw(left, top)
            note.draw(left, note_top)

    rows = in_rows(list(zip(block.spaces, titles, notes, strict=True)), per_row)
    return [Strip(max(block.height * MM, least) + SPACE_GAP, partial(paint, row)) for row in rows]


def _ruled_space(pen: Pen, space: Space, accent: str, frame: Frame) -> Paint:
    """Gives the colour for its title."""
    thin = 0.5 if pen.low_ink else 1
    fill = "tint" if space.mark in ("shaded", "end") and not pen.low_ink else None
    if space.mark == "start":
        pen.rect(*frame.inset(0.6), None, accent, 2 * thin, 4)
        if frame.height > 40:
            pen.centred_icon("flag-checkered", frame.middle, frame.level, min(18, frame.height * 0.28), "line")
    elif space.mark == "end":
        pen.rect(*frame, fill, accent, 0.8 * thin, 4, dash=3)
    else:
        pen.rect(*frame, fill, "ink", 0.8 * thin, 4)
    if space.mark == "shaded":
        cut_corner(pen, frame, 8, 0.5)
    return accent if space.mark in ("start", "end") else "ink"


def _tabbed_space(pen: Pen, space: Space, accent: str, frame: Frame, tab: float, note_top: float) -> Paint:
    """Gives the colour for the words on its tab."""
    starts = space.mark == "start"
    under_tab = frame.top - tab
    cut = ((frame.right - SLANT, frame.y), (frame.right, frame.y + SLANT))
    corners = ((frame.x, frame.y), *cut, (frame.right, frame.top), (frame.x, frame.top))
    outline = box(*frame, 5) if pen.rounded else polygon(*corners)
    if not pen.low_ink:
        grounds: dict[str, Paint] = {"start": "wash", "shaded": pen.tint("danger", 0.16), "end": "tint"}
        with pen.clipped(*frame, pen.corner(5)):
            if space.mark:
                pen.shape(outline, grounds[space.mark])
            pen.rect(*frame.upper(tab), "signal" if starts else accent)
            if space.mark == "end":
                ORNAMENTS[pen.look.trim](pen, frame.x, under_tab - 4, frame.width, 4, accent)
    if space.mark == "shaded":
        for reach in (5, 8):
            pen.line(frame.x, under_tab - reach, frame.x + reach, under_tab, "danger", 0.7)
    weight = (2 if starts else 0.8) * (0.6 if pen.low_ink else 1)
    pen.shape(outline, None, accent, weight, dash=2.5 if space.mark == "end" and pen.low_ink else 0)
    flag = min(26, (under_tab - note_top) * 0.7)
    if starts and flag >= 7:
        pen.centred_icon("flag-checkered", frame.middle, (note_top + under_tab) / 2, flag, "muted")
    return "ink" if pen.low_ink or starts else "paper"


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
    frame = Frame(x, y, length or size, size)
    pen.rect(*frame, None, "muted", 0.3)
    if marker.art:
        _vehicle_marker(pen, marker, frame)
    else:
        _icon_marker(pen, marker, frame)


def _vehicle_marker(pen: Pen, marker: Marker, frame: Frame) -> None:
    """Its side view, over its name on a plate."""
    plate = frame.inset(1.5).lower(8.5)
    colour: Paint = marker.accent
    if marker.solid:
        colour = pen.solid(*plate, marker.accent, pen.corner(3))
    else:
        pen.rect(*plate, None, marker.accent, 0.6, pen.corner(3))
    label = marker.label.upper()
    if pen.width(label, 6.5, "heavy") > frame.width - 4:
        label = label.split()[0].rstrip(":")
    pen.text(frame.middle, frame.y + 3.5, label, 6.5, "heavy", colour, "centre")
    view = frame.trimmed(left=2, top=1.5, right=2, bottom=plate.height + 2.5)
    if marker.picture:
        draw_users_picture(pen, marker.picture, *view, crop=False)
    elif marker.art and pen.illustrated:
        draw_art(pen, marker.art, *view)
    else:
        pen.centred_icon(marker.icon, view.middle, view.level, view.height, marker.accent)


def _icon_marker(pen: Pen, marker: Marker, frame: Frame) -> None:
    radius = pen.corner(7) if pen.illustrated else 3
    colour: Paint = marker.accent
    if marker.solid:
        colour = pen.solid(*frame.inset(1.5), marker.accent, radius)
    elif not pen.low_ink:
        pen.rect(*frame.inset(2), None, colour, 1, radius)
    type_ = Type(6.5, "heavy" if pen.illustrated else "bold", colour, "centre")
    label = Paragraph.of(pen, pen.capitals(marker.label), frame.width - 5, type_)
    if pen.illustrated and marker.solid and marker.accent == "rules":
        colour = pen.bright(colour)
    icon = min(frame.height * 0.56, frame.height - label.height - 7)
    pen.icon(marker.icon, frame.middle - icon / 2, frame.top - icon - 3, icon, colour)
    label.draw(frame.x + 2.5, frame.y + label.height + 6.5 * (1 - CAP_HEIGHT) + (2 if pen.illustrated else 1.2))
