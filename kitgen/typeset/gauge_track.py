"""A track in a game's look: each space has its name on a dark tab, over room for a marker."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Space, Track
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.ornaments import ORNAMENTS, polygon
from kitgen.typeset.pen import Paint, Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip

GAP = 3
SLANT = 6
"""How much of a square space's lower right corner is cut off."""


def gauge_track(block: Track, column: Column) -> list[Strip]:
    pen = column.pen
    accent = block.accent or column.accent
    per_row = block.per_row or len(block.spaces)
    width = (column.width + GAP) / per_row - GAP
    inner = width - (9 if width > 70 else 5)
    largest = Type(max(column.size + 0.5, pen.display(min(18, block.height * 0.58))), "heavy", align="centre")
    title_type = min(shrink_to_fit(pen, space.title.upper(), inner, largest) for space in block.spaces)
    note_type = Type(column.label_size if width < 70 else max(7.5, column.size - 1), align="centre")
    titles = [Paragraph.of(pen, space.title.upper(), inner, title_type) for space in block.spaces]
    notes = [Paragraph.of(pen, space.note, inner, note_type) for space in block.spaces]
    tab = max(title.height for title in titles) + 2
    least = max(block.height * MM, tab + max(note.height for note in notes) + 5)

    def paint(first: int, x: float, top: float, height: float) -> None:
        low = top - height + GAP
        for index in range(first, min(first + per_row, len(block.spaces))):
            note = notes[index]
            on_tab = _space(pen, block.spaces[index], accent, x, low, width, height - GAP, tab)
            if block.spaces[index].mark in ("start", "barred"):
                _watermark(pen, block.spaces[index], x + width / 2, low + note.height + 2.5, top - tab)
            replace(titles[index], type=replace(title_type, colour=on_tab)).draw(x + (width - inner) / 2, top - 0.6)
            note.draw(x + (width - inner) / 2, low + note.height + 2.5)
            x += width + GAP

    rows = range(0, len(block.spaces), per_row)
    return [Strip(least + GAP, partial(paint, first), grow=block.grow) for first in rows]


def _space(pen: Pen, space: Space, accent: str, x: float, y: float, width: float, height: float, tab: float) -> Paint:
    """Gives the colour for the words on its tab."""
    top = y + height
    barred = space.mark == "barred"
    on_tab: Paint = "muted" if barred else "ink" if pen.low_ink or space.mark == "start" else "paper"
    if not pen.low_ink and not barred:
        grounds: dict[str, Paint] = {"start": "wash", "shaded": pen.tint("danger", 0.16), "end": "tint"}
        ground = grounds.get(space.mark)
        with pen.clipped(x, y, width, height, pen.corner(5)):
            if ground:
                _outline(pen, x, y, width, height, fill=ground)
            pen.rect(x, top - tab, width, tab, "signal" if space.mark == "start" else accent)
            if space.mark == "end":
                ORNAMENTS[pen.look.trim](pen, x, top - tab - 4, width, 4, accent)
    if space.mark == "shaded":
        for reach in (5, 8):
            pen.line(x, top - tab - reach, x + reach, top - tab, "danger", 0.7)
    weight = (2 if space.mark == "start" else 0.8) * (0.6 if pen.low_ink else 1)
    dash = 2.5 if barred or (space.mark == "end" and pen.low_ink) else 0
    _outline(pen, x, y, width, height, stroke="muted" if barred else accent, weight=weight, dash=dash)
    return on_tab


def _outline(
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
