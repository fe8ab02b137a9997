"""A ladder of heights: bands across a view of the city, each with its words on a plate at the left."""

from kitgen.pieces.board_blocks import Ladder, Rung
from kitgen.typeset.art_window import draw_art
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.ornaments import polygon
from kitgen.typeset.pen import Paint
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip

PLATE = 205
INSET = 4
PADDING = 5


def _plate(rung: Rung, column: Column, starts: bool) -> Strip:
    pen = column.pen
    width = PLATE - 2 * PADDING
    tag_type = Type(10, "heavy")
    room = width - pen.width(rung.tag, tag_type.size, "heavy") - PADDING
    on_tab: Paint = "ink" if pen.in_lines or starts else "paper"
    title_type = shrink_to_fit(pen, rung.title.upper(), room, Type(13, "heavy", on_tab), 8)
    title = Paragraph.of(pen, rung.title.upper(), room, title_type)
    words = Paragraph.of(pen, rung.words, width, Type(max(7.5, column.size - 1)))
    tab = title.height + 1

    def paint(x: float, top: float, height: float) -> None:
        pen.rect(x, top - height, PLATE, height, "paper")
        if not pen.in_lines:
            pen.rect(x, top - tab, PLATE, tab, "signal" if starts else "rules")
        pen.rect(x, top - height, PLATE, height, None, "ink", 1.8 if starts else 0.8)
        title.draw(x + PADDING, top - 0.3)
        tag_colour = on_tab if pen.in_lines or starts else "signal"
        pen.text(x + PLATE - PADDING, top - 11.5, rung.tag, tag_type.size, "heavy", tag_colour, "right")
        words.draw(x + PADDING, top - tab - 2)

    return Strip(tab + words.height + 5, paint)


def _boundary(column: Column, x: float, y: float) -> None:
    """The line between two bands, with an arrowhead each way."""
    pen = column.pen
    if not pen.in_lines:
        pen.line(x, y, x + column.width, y, "ink", 3.4)
    pen.line(x, y, x + column.width, y, "ink" if pen.in_lines else "paper", 1.4, dash=7)
    for middle, point in ((x + column.width - 34, 6), (x + column.width - 15, -6)):
        arrow = polygon((middle - 8, y - point), (middle + 8, y - point), (middle, y + point))
        pen.shape(f"1 j {arrow}", "paper" if pen.in_lines else "signal", "ink", 1.2)


def ladder(block: Ladder, column: Column) -> list[Strip]:
    pen = column.pen
    plates = [_plate(rung, column, starts=not index) for index, rung in enumerate(block.rungs)]
    least = max(block.height * MM, *(plate.height + 2 * INSET for plate in plates))

    def paint(x: float, top: float, height: float) -> None:
        low = top - height
        depth = height / len(plates)
        draw_art(pen, block.view, x, low, column.width, height)
        pen.rect(x, low, column.width, height, None, "ink", 0.8)
        for index, plate in enumerate(plates):
            if index:
                _boundary(column, x, low + index * depth)
            plate.paint(x + INSET, low + (index + 0.5) * depth + plate.height / 2, plate.height)

    return [Strip(least * len(plates), paint, grow=4)]
