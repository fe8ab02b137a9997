"""Blocks that offer a player something: a way through, a twist, a passenger's job."""

import re

from msgspec.structs import replace

from kitgen.pieces.blocks import Panel, Text
from kitgen.pieces.play_blocks import JobBox, TwistStrip, Way
from kitgen.pieces.reading import twist_words
from kitgen.pieces.words import Words, bold, heavy, icon, plain, run_on, runs
from kitgen.typeset.blocks.text import panel, text
from kitgen.typeset.canvas.lines import Type, shrink_to_fit
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip

PADDING = 3
ICON_CELL = 17
TALLEST = 130
"""A box cannot break between cards, so one that would be taller than this is set as running text."""


def _running(column: Column, *lines: Words) -> list[Strip]:
    return [strip for line in lines for strip in text(Text(line), column)]


def _split_figure(figure: str) -> tuple[str, str]:
    """``−2 dice`` and ``−20%`` are a large number and a small suffix."""
    found = re.fullmatch(r"(.*\d)(\D*)", figure)
    return (found[1], found[2]) if found else (figure, "")


def way(block: Way, column: Column) -> list[Strip]:
    pen = column.pen
    if not pen.illustrated:
        words = run_on(((bold(block.label),), *block.outcome))
        return panel(Panel(block.words, f"{block.unit} {block.figure}".strip(), words), column)
    cell = column.size * pen.look.sizes.way_figure
    room = column.width - cell - PADDING - 1.5
    opening = (heavy(block.label.upper() + "  "), bold(block.words))
    lines = [Paragraph.of(pen, words, room, Type(column.size)) for words in (opening, *block.outcome)]
    unit = Paragraph.of(pen, block.unit.upper(), cell - 2, Type(column.label_size, "heavy", align="centre"))
    figure, suffix = _split_figure(block.figure)
    suffix_width = pen.width(suffix, column.size, "heavy")
    largest = Type(pen.display(column.size * 1.8), "heavy")
    figure_size = shrink_to_fit(pen, figure, cell - 6 - suffix_width, largest).size
    figure_width = pen.width(figure, figure_size, "heavy")
    figure_height = figure_size * CAP_HEIGHT + unit.height + 0.5
    words_height = sum(line.height for line in lines)

    def paint(x: float, top: float, height: float) -> None:
        low = top - height
        divide = x + column.width - cell
        if not pen.low_ink:
            with pen.clipped(divide, low, cell, height):
                pen.rect(x, low, column.width, height, "signal" if block.bold else "tint", radius=pen.corner(3.5))
        pen.line(divide, low, divide, top, "rules", 0.7)
        pen.rect(x, low, column.width, height, None, "rules", 0.7, pen.corner(3.5))
        line_top = top - (height - words_height) / 2
        for line in lines:
            line.draw(x + PADDING, line_top)
            line_top -= line.height
        baseline = top - (height - figure_height) / 2 - figure_size * CAP_HEIGHT - 0.6
        left = divide + (cell - figure_width - suffix_width) / 2
        pen.text(left, baseline, figure, figure_size, "heavy")
        if suffix:
            pen.text(left + figure_width, baseline, suffix, column.size, "heavy")
        unit.draw(divide + 1, baseline - 0.6)

    return [Strip(max(words_height + 3.5, figure_height + 4.5), paint)]


def twist(block: TwistStrip, column: Column) -> list[Strip]:
    pen = column.pen
    accent = block.accent or column.accent
    running: Words = (icon(block.icon), " ", *runs(twist_words(block)))
    if not pen.illustrated:
        return _running(
            column, tuple(replace(run, style="plain") if run.style == "italic" else run for run in runs(running))
        )
    words = Paragraph.of(pen, twist_words(block), column.width - ICON_CELL - PADDING - 1.5, Type(column.size))
    if words.height > TALLEST:
        return _running(column, running)

    def paint(x: float, top: float, height: float) -> None:
        low = top - height
        if pen.low_ink:
            pen.rect(x, low, column.width, height, None, accent, 0.5, pen.corner(3.5))
        else:
            with pen.clipped(x, low, column.width, height, pen.corner(3.5)):
                pen.rect(x, low, column.width, height, pen.tint(accent, 0.1) if block.accent else "wash")
                pen.rect(x, low, ICON_CELL, height, accent)
        colour = accent if pen.low_ink else "paper" if block.accent else "signal"
        pen.icon(block.icon, x + (ICON_CELL - 12) / 2, low + (height - 12) / 2, 12, colour)
        words.draw(x + ICON_CELL + PADDING, top - (height - words.height) / 2)

    return [Strip(max(words.height + 3, 15), paint)]


def job(block: JobBox, column: Column) -> list[Strip]:
    pen = column.pen
    name = pen.capitals(block.name)
    name_type = shrink_to_fit(pen, name, column.width, Type(pen.display(column.size * 1.55), "heavy", column.accent))
    quote = block.quote and f"“{block.quote}”"
    quote_type = Type(column.size, "italic" if pen.illustrated else "regular", "muted")
    return [
        *Paragraph.of(pen, name, column.width, name_type).strips(),
        *Paragraph.of(pen, quote, column.width, quote_type).strips(),
        *Paragraph.of(pen, block.terms, column.width, Type(column.size)).strips(),
        *_result(block.passed, column, passed=True),
        *_result(block.failed, column, passed=False),
    ]


def _result(words: Words, column: Column, passed: bool) -> list[Strip]:
    """A tick or a cross, and what follows from it."""
    if not plain(words):
        return []
    pen = column.pen
    side = column.size * 1.65
    paragraph = Paragraph.of(pen, words, column.width - side - 4, Type(column.size))

    def paint(x: float, top: float, height: float) -> None:
        middle = top - 1 - height / 2
        _mark(pen, x, middle - side / 2, side, passed)
        paragraph.draw(x + side + 4, middle + paragraph.height / 2)

    return [Strip(max(side, paragraph.height) + 2.5, paint)]


def _mark(pen: Pen, x: float, y: float, side: float, passed: bool) -> None:
    fill = None if pen.in_lines else "signal" if passed else "tint"
    pen.rect(x, y, side, side, fill, "rules", 0.7, pen.corner(side / 2))
    pen.icon("check-bold" if passed else "close-thick", x + side * 0.16, y + side * 0.16, side * 0.68)
