"""Blocks that offer a player something: a twist, or a passenger's job."""

from kitgen.pieces.play_blocks import JobBox, TwistStrip
from kitgen.pieces.reading import twist_words
from kitgen.pieces.words import Words, icon, plain, runs
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.strips import Column, Strip

PADDING = 3
ICON_CELL = 17
TALLEST = 130
"""A box cannot break between cards, so one that would be taller than this is set as running text."""


def twist(block: TwistStrip, column: Column) -> list[Strip]:
    pen = column.pen
    accent = block.accent or column.accent
    words = column.less(ICON_CELL + PADDING + 1.5).paragraph(twist_words(block))
    if words.height > TALLEST:
        return column.paragraph((icon(block.icon), " ", *runs(twist_words(block)))).strips()

    def paint(frame: Frame) -> None:
        if pen.low_ink:
            pen.rect(*frame, None, accent, 0.5, pen.corner(3.5))
        else:
            with pen.clipped(*frame, pen.corner(3.5)):
                pen.rect(*frame, pen.tint(accent, 0.1) if block.accent else "wash")
                pen.rect(*frame.leftmost(ICON_CELL), accent)
        colour = accent if pen.low_ink else "paper" if block.accent else "signal"
        pen.centred_icon(block.icon, frame.x + ICON_CELL / 2, frame.level, 12, colour)
        words.draw(frame.x + ICON_CELL + PADDING, frame.level + words.height / 2)

    return [Strip(max(words.height + 3, 15), paint)]


def job(block: JobBox, column: Column) -> list[Strip]:
    pen = column.pen
    name = column.shrunk(pen.capitals(block.name), Type(pen.display(column.size * 1.55), "heavy", column.accent))
    quote = column.paragraph(block.quote and f"“{block.quote}”", Type(column.size, "italic", "muted"))
    results = ((block.passed, True), (block.failed, False))
    marked = [_result(words, column, passed) for words, passed in results if plain(words)]
    return name.strips() + quote.strips() + column.paragraph(block.terms).strips() + marked


def _result(words: Words, column: Column, passed: bool) -> Strip:
    """A tick or a cross, and what follows from it."""
    pen = column.pen
    side = column.size * 1.65
    paragraph = column.less(side + 4).paragraph(words)

    def paint(frame: Frame) -> None:
        mark = Frame.around(frame.x + side / 2, frame.level - 1, side / 2)
        fill = None if pen.in_lines else "signal" if passed else "tint"
        pen.rect(*mark, fill, "rules", 0.7, pen.corner(side / 2))
        pen.centred_icon("check-bold" if passed else "close-thick", mark.middle, mark.level, side * 0.68)
        paragraph.draw(mark.right + 4, mark.level + paragraph.height / 2)

    return Strip(max(side, paragraph.height) + 2.5, paint)
