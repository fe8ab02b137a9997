"""Blocks that offer a player something: a way through, a twist, a passenger's job."""

import re

from msgspec.structs import replace

from kitgen.pieces.play_blocks import JobBox, TwistStrip, Way
from kitgen.pieces.reading import twist_words
from kitgen.pieces.words import Run, Words, bold, heavy, icon, plain, run_on, runs
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.canvas.pen import CAP_HEIGHT
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, stacked

PADDING = 3
ICON_CELL = 17
TALLEST = 130
"""A box cannot break between cards, so one that would be taller than this is set as running text."""


def _split_figure(figure: str) -> tuple[str, str]:
    """``−2 dice`` and ``−20%`` are a large number and a small suffix."""
    found = re.fullmatch(r"(.*\d)(\D*)", figure)
    return (found[1], found[2]) if found else (figure, "")


def _plain_way(block: Way, column: Column) -> Strip:
    """A tinted box: what the driver does on the left, the figure on the right, and what comes of it below."""
    pen = column.pen
    inside = column.less(9.5)
    figure_words = f"{block.unit} {block.figure}".strip()
    figure_type = Type(column.size + 0.3, "heavy", align="right")
    figure_width = min(inside.width * 0.55, natural_width(pen, figure_words, figure_type))
    figure = Paragraph.of(pen, figure_words, figure_width, figure_type)
    title = inside.less(figure_width + 4).paragraph(block.words, Type(column.size + 0.3, "bold"))
    outcome = run_on(((bold(block.label),), *block.outcome))
    words = inside.paragraph(outcome, Type(max(min(7.5, column.size), column.size - 0.5)))

    def paint_box(frame: Frame) -> None:
        if pen.low_ink:
            pen.line(frame.x, frame.top, frame.x, frame.y, column.accent)
        else:
            pen.rect(*frame, "tint")
            pen.rect(*frame.leftmost(2.2), column.accent)

    head = stacked(figure, indent=inside.width - figure_width, ground=title.paint).at_least(title.height)
    return stacked(2.6, head, words, 2.6, indent=6, ground=paint_box)


def way(block: Way, column: Column) -> list[Strip]:
    pen = column.pen
    if not pen.illustrated:
        return [_plain_way(block, column)]
    cell = column.size * pen.look.sizes.way_figure
    opening = (heavy(block.label.upper() + "  "), bold(block.words))
    words = stacked(*map(column.less(cell + PADDING + 1.5).paragraph, (opening, *block.outcome)), indent=PADDING)
    unit = Paragraph.of(pen, block.unit.upper(), cell - 2, Type(column.label_size, "heavy", align="centre"))
    figure, suffix = _split_figure(block.figure)
    suffix_width = pen.width(suffix, column.size, "heavy")
    largest = Type(pen.display(column.size * 1.8), "heavy")
    figure_size = shrink_to_fit(pen, figure, cell - 6 - suffix_width, largest).size
    figure_width = pen.width(figure, figure_size, "heavy")
    figure_height = figure_size * CAP_HEIGHT + unit.height + 0.5

    def paint(frame: Frame) -> None:
        plate = frame.trimmed(left=frame.width - cell)
        if not pen.low_ink:
            with pen.clipped(*plate):
                pen.rect(*frame, "signal" if block.bold else "tint", radius=pen.corner(3.5))
        pen.line(plate.x, plate.y, plate.x, plate.top, "rules", 0.7)
        pen.rect(*frame, None, "rules", 0.7, pen.corner(3.5))
        words.paint(frame.centred(words.height))
        baseline = frame.centred(figure_height).top - figure_size * CAP_HEIGHT - 0.6
        left = plate.middle - (figure_width + suffix_width) / 2
        pen.text(left, baseline, figure, figure_size, "heavy")
        if suffix:
            pen.text(left + figure_width, baseline, suffix, column.size, "heavy")
        unit.draw(plate.x + 1, baseline - 0.6)

    return [Strip(max(words.height + 3.5, figure_height + 4.5), paint)]


def twist(block: TwistStrip, column: Column) -> list[Strip]:
    pen = column.pen
    accent = block.accent or column.accent
    running = (icon(block.icon), Run(" "), *runs(twist_words(block)))
    if not pen.illustrated:
        upright = tuple(replace(run, style="plain") if run.style == "italic" else run for run in running)
        return column.paragraph(upright).strips()
    words = column.less(ICON_CELL + PADDING + 1.5).paragraph(twist_words(block))
    if words.height > TALLEST:
        return column.paragraph(running).strips()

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
    quote_type = Type(column.size, "italic" if pen.illustrated else "regular", "muted")
    quote = column.paragraph(block.quote and f"“{block.quote}”", quote_type)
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
