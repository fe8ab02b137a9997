"""The job sheet's blocks: its story, the beats of the night and the forks."""

from collections.abc import Sequence
from functools import partial

from kitgen.pieces.briefing_blocks import Beat, Beats, Branch, Fork, ReadAloud
from kitgen.typeset.blocks.text import road_sample
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.ornaments import diamond, disc, polygon
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, evened, in_rows, stacked

QUOTE_INDENT = 12
LONG_PASSAGE = 600
"""In characters. A longer one is set nearer the size of the body."""
MOST_IN_A_ROW = 8
BEAT_RADIUS = 10
ROAD_WIDTH = 6
SAMPLE_WIDTH = 17
FORK_INDENT = SAMPLE_WIDTH + 4


def read_aloud(block: ReadAloud, column: Column) -> list[Strip]:
    pen = column.pen
    inside = column.less(QUOTE_INDENT)
    size = column.size + (0.5 if len(block.words) > LONG_PASSAGE else 2.5)
    label = inside.paragraph(block.label.upper(), Type(pen.look.sizes.label, "label", "label"))
    passage = inside.paragraph(block.words, Type(size, "italic"))

    def paint_bar(frame: Frame) -> None:
        if pen.in_lines:
            pen.line(frame.x + 1, frame.top, frame.x + 1, frame.y, "rules", 0.8)
        else:
            # Each piece of the bar laps the next, so that no seam shows.
            pen.rect(*frame.leftmost(4.5).trimmed(bottom=-0.3), "signal")

    return [
        stacked(0 if index else space, line, indent=QUOTE_INDENT, ground=paint_bar)
        for paragraph, space in ((label, 0), (passage, 1), (inside.paragraph(block.aside), 3))
        for index, line in enumerate(paragraph.strips())
    ]


def _beat_marker(pen: Pen, beat: Beat, x: float, y: float) -> None:
    if beat.kind == "obstacle":
        diamond(pen, beat.mark, x, y, BEAT_RADIUS * 0.82)
        return
    solid = beat.kind == "end" and not pen.low_ink
    disc(pen, x, y, BEAT_RADIUS + 2, "paper")
    disc(pen, x, y, BEAT_RADIUS, "map" if solid else "paper", "ink", 0.7 if pen.low_ink else 1.6)
    pen.centred_icon(beat.mark, x, y, 13, "paper" if solid else "ink")


def _road(pen: Pen, left: float, right: float, y: float) -> None:
    if pen.in_lines:
        pen.line(left, y, right, y, "ink", 0.9)
    else:
        pen.line(left, y, right, y, "ink", ROAD_WIDTH)
        pen.line(left, y, right, y, "signal", ROAD_WIDTH - 2.6)


def _beat_words(beat: Beat, width: float, column: Column) -> Strip:
    pen = column.pen
    title = Paragraph.shrunk(
        pen, pen.capitals(beat.title), width, Type(column.size + 1.5, "heavy", align="centre"), 8.5
    )
    words = Paragraph.balanced(pen, beat.words, width, Type(max(7.5, column.size - 0.5), align="centre"))
    return stacked(2 * BEAT_RADIUS + 6, title, words, indent=3)


def beats(block: Beats, column: Column) -> list[Strip]:
    pen = column.pen
    per_row = evened(len(block.beats), MOST_IN_A_ROW)
    rows = in_rows([(beat, _beat_words(beat, column.width / per_row - 6, column)) for beat in block.beats], per_row)

    def paint(row: Sequence[tuple[Beat, Strip]], frame: Frame) -> None:
        cells = frame.columns(per_row)[: len(row)]
        y = frame.top - BEAT_RADIUS - 3
        start = cells[0].middle if row is rows[0] else frame.x
        _road(pen, start, cells[-1].middle if row is rows[-1] else frame.right, y)
        for (beat, words), cell in zip(row, cells, strict=True):
            if cell is not cells[0]:
                arrow = polygon((cell.x + 4, y), (cell.x - 4, y + 4.6), (cell.x - 2, y), (cell.x - 4, y - 4.6))
                pen.shape(arrow, "paper", "ink", 0.9)
            _beat_marker(pen, beat, cell.middle, y)
            words.paint(cell)

    return [Strip(max(words.height for _, words in row), partial(paint, row), gap=3) for row in rows]


def _branch(branch: Branch, inside: Column, on_foot: bool) -> Strip:
    left = inside.paragraph(branch.left, Type(inside.size, "bold", align="right"))
    words = inside.less(natural_width(inside.pen, branch.left, left.type) + 4).paragraph(branch.words)
    sample = road_sample(branch.road, SAMPLE_WIDTH, on_foot, inside)
    details = map(inside.paragraph, branch.details)
    return stacked(Strip(0, left.paint), words, *details, 1.2, indent=FORK_INDENT, ground=sample)


def fork(block: Fork, column: Column) -> list[Strip]:
    pen = column.pen
    inside = column.less(FORK_INDENT)

    def paint_band(frame: Frame) -> None:
        if pen.low_ink:
            pen.line(frame.x, frame.top, frame.right, frame.top)
        else:
            pen.rect(*frame, pen.look.ground, radius=pen.corner(3))
        pen.centred_icon(block.icon, frame.x + SAMPLE_WIDTH / 2, frame.level, column.size + 1)

    name = inside.paragraph(pen.capitals(block.place), Type(column.size + 0.8, "heavy"))
    head = stacked(0.3, name, 0.2, indent=FORK_INDENT, ground=paint_band)
    return [stacked(head, 1, *(_branch(branch, inside, block.on_foot) for branch in block.branches), -1)]
