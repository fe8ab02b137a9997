"""A card's ways through, with a coloured figure for each driver."""

from functools import partial

from kitgen.pieces.quick_blocks import FigureRow, FigureTable
from kitgen.pieces.words import Words, heavy, runs
from kitgen.typeset.lines import SMALLEST, Type
from kitgen.typeset.pen import CAP_HEIGHT, Pen
from kitgen.typeset.strips import Column, Paragraph, Strip

SIDES = ("pursuer", "quarry")
CELL = 33
GAP = 1.5
PADDING = 3
FIGURE_SIZE = 15
ROW = 23.5
HEAD = 10.5


def _cell_left(column: Column, x: float, index: int) -> float:
    return x + column.width - (2 - index) * (CELL + GAP) + GAP


def _head(block: FigureTable, column: Column) -> Strip:
    pen = column.pen
    caption = Paragraph.of(pen, block.caption, column.width - 2 * CELL, Type(column.size + 1))

    def paint(x: float, top: float, height: float) -> None:
        caption.draw(x + PADDING, top + 0.3)
        for index, (name, side) in enumerate(zip(block.drivers, SIDES, strict=True)):
            narrow = min(1, CELL / pen.width(name.upper(), 7.5, "heavy"))
            with pen.scaled(_cell_left(column, x, index) + CELL / 2, top - height + 2.6, 1, narrow):
                pen.text(0, 0, name.upper(), 7.5, "heavy", side, "centre")

    return Strip(HEAD, paint)


def _figure(pen: Pen, figure: str, small_print: str, side: str, x: float, low: float, height: float) -> None:
    colour = pen.solid(x, low, CELL, height, side, pen.corner(4))
    size = pen.display(FIGURE_SIZE)
    baseline = low + (height - size * CAP_HEIGHT - SMALLEST) / 2 + SMALLEST + 0.6
    pen.text(x + CELL / 2, baseline, figure, size, "heavy", colour, "centre")
    pen.text(x + CELL / 2, baseline - SMALLEST - 0.6, small_print, SMALLEST, "bold", colour, "centre")


def _paint_row(row: FigureRow, words: Paragraph, column: Column, x: float, top: float, height: float) -> None:
    pen = column.pen
    height -= GAP
    low = top - height
    width = column.width - 2 * (CELL + GAP)
    if pen.low_ink:
        pen.rect(x, low, width, height, None, "line", 0.5, pen.corner(4))
    else:
        pen.rect(x, low, width, height, "wash" if row.lit else "tint", radius=pen.corner(4))
    words.draw(x + PADDING, top - (height - words.height) / 2)
    for index, side in enumerate(SIDES):
        _figure(pen, row.figures[index], row.small_print[index], side, _cell_left(column, x, index), low, height)


def figure_table(block: FigureTable, column: Column) -> list[Strip]:
    room = column.width - 2 * (CELL + GAP) - 2 * PADDING
    strips = [_head(block, column)]
    for row in block.rows:
        labelled: Words = (heavy(f"{row.label.upper()} "), " ", *runs(row.words))
        words = Paragraph.of(column.pen, labelled, room, Type(column.size))
        strips.append(Strip(max(ROW, words.height + PADDING) + GAP, partial(_paint_row, row, words, column)))
    return strips
