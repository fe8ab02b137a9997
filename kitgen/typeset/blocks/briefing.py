"""The job sheet's and the board's blocks, a card's figures, and the forks beside a map."""

from collections.abc import Sequence
from functools import partial

from kitgen.pieces.page_blocks import (
    Beat,
    Beats,
    Branch,
    Feature,
    FigureRow,
    FigureTable,
    Fork,
    Itinerary,
    Notes,
    Point,
    ReadAloud,
    RoundSteps,
    Stop,
    Throws,
)
from kitgen.pieces.words import Words, bold, heavy, plain, runs
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import SMALLEST, Type, natural_width
from kitgen.typeset.canvas.ornaments import diamond, disc, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, beside, evened, in_rows, stacked
from kitgen.typeset.maps.artwork import draw_road_sample
from kitgen.typeset.setup import MM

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
    details = map(inside.paragraph, branch.details)

    def sample(frame: Frame) -> None:
        draw_road_sample(inside.pen, branch.road, frame.x, frame.top - inside.size * 0.62, SAMPLE_WIDTH, on_foot)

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
    head = stacked(0.3, name, 0.2, indent=FORK_INDENT, ground=paint_band) if block.place else 0
    return [stacked(head, 1, *(_branch(branch, inside, block.on_foot) for branch in block.branches), -1)]


GUTTER = 9
DIAMOND = 9.5
STOP_INDENT = 33
OR_WIDTH = 24
PADDING = 6
HAND = 24

SIDES = ("pursuer", "quarry")
CELL = 33
LONE_CELL = 44
CELL_GAP = 1.5
ROW_PADDING = 3
FIGURE_SIZE = 15
ROW_HEIGHT = 23.5
HEAD_HEIGHT = 10.5

FACE_ASPECT = 0.87
SIDE_VIEW_ASPECT = 2.3


def _titled(column: Column, title: str, type_: Type, words: Words, size: float = 0) -> tuple[Paragraph, Paragraph]:
    """Returns a title on one line, and the words that go under it."""
    return column.shrunk(column.pen.capitals(title), type_, 9), column.paragraph(words, Type(size or column.size))


def feature(block: Feature, column: Column) -> list[Strip]:
    pen = column.pen
    height = block.height * MM
    width = height * (SIDE_VIEW_ASPECT if block.side else FACE_ASPECT)
    indent = width + GUTTER if block.picture or (block.art and pen.illustrated) else 0
    type_ = Type(13, "heavy", block.side) if block.side else Type(pen.display(column.size * 1.7), "heavy")
    size = min(9, column.size) if block.side else column.size
    title, words = _titled(column.less(indent), block.title, type_, block.words, size)
    if not indent:
        return title.strips() + words.strips()

    def paint_picture(frame: Frame) -> None:
        box = Frame.below(frame.x, frame.top - (0 if block.side else 3), width, height)
        with pen.clipped(*box, pen.corner(4)):
            if block.picture:
                draw_users_picture(pen, block.picture, *box, crop=not block.side)
            elif block.art:
                draw_art(pen, block.art, *box)
        if not block.side:
            pen.rect(*box, None, "ink", 0.6, pen.corner(4))

    return [stacked(title, words, indent=indent, ground=paint_picture).at_least(height + (0 if block.side else 4))]


def _stop(first: Stop, stop: Stop, column: Column) -> Strip:
    pen = column.pen
    title_type = Type(column.size * 1.2, "heavy")
    title, words = _titled(column.less(STOP_INDENT), stop.title, title_type, stop.words, max(9, column.size - 1))
    both = stacked(title, -0.5, words, 0.5, indent=STOP_INDENT)

    def paint(frame: Frame) -> None:
        if stop is not first:
            pen.text(frame.x - OR_WIDTH / 2, frame.level - 3, "or", 9, "italic", "muted", "centre")
        diamond(pen, stop.number, frame.x + DIAMOND * 1.42, frame.level, DIAMOND - 1.3 * stop.finale, stop.finale)
        both.paint(frame.centred(both.height))

    return Strip(max(both.height + column.size * 0.55, DIAMOND * 3.1), paint)


def itinerary(block: Itinerary, column: Column) -> list[Strip]:
    pen = column.pen

    def paint_road(at: int, frame: Frame) -> None:
        x = frame.x + DIAMOND * 1.42
        top = frame.top if at else frame.level
        low = frame.y if at < len(block.rounds) - 1 else frame.level
        pen.line(x, top, x, low, "line" if pen.low_ink else "signal", 1 if pen.low_ink else 4)

    rounds = [beside(stops, partial(_stop, stops[0]), column, OR_WIDTH) for stops in block.rounds]
    return [stacked(stops, ground=partial(paint_road, at)) for at, stops in enumerate(rounds)]


def round_steps(block: RoundSteps, column: Column) -> list[Strip]:
    """Those with more to say are wider, so that all are about as deep."""
    pen = column.pen
    size = column.size * 1.45

    def paint_head(number: int, step: Point, frame: Frame) -> None:
        baseline = frame.top - size * 0.85
        pen.text(frame.x, baseline, str(number), size, "heavy", "map")
        pen.text(frame.x + size * 0.8, baseline, pen.capitals(step.title), size, "heavy")
        pen.rule(frame.x, frame.y + 2.2, frame.width, "signal", 1.2)

    def set_step(at: int, cell: Column) -> Strip:
        step = block.steps[at]
        return stacked(Strip(size * 1.3, partial(paint_head, at + 1, step)), cell.paragraph(step.words))

    lengths = [len(plain(step.words)) + 15 for step in block.steps]
    return [beside(range(len(block.steps)), set_step, column, GUTTER, lengths)]


def _throw(throw: Point, column: Column) -> Strip:
    pen = column.pen

    def paint_hand(frame: Frame) -> None:
        plate = frame.leftmost(HAND + 4)
        on_it = pen.solid(*plate, throw.accent, pen.corner(6))
        pen.centred_icon(throw.icon, plate.middle, plate.level, HAND - 4, on_it)

    words = _titled(column.less(HAND + 9), throw.title, Type(column.size * 1.15, "heavy", throw.accent), throw.words)
    return stacked(*words, indent=HAND + 9, ground=paint_hand)


def throws(block: Throws, column: Column) -> list[Strip]:
    return [beside(block.throws, _throw, column, GUTTER)]


def notes(block: Notes, column: Column) -> list[Strip]:
    type_ = Type(min(column.size, 9.5))
    texts = [(bold(f"{note.title}. "), *runs(note.words)) for note in block.notes]
    lengths = [len(plain(text)) + 10 for text in texts]
    row = beside(texts, lambda text, cell: cell.paragraph(text, type_), column.less(2 * PADDING), GUTTER, lengths)

    def paint_panel(frame: Frame) -> None:
        column.pen.panel(*frame, "wash", 6, "line", 0.6)

    return [stacked(PADDING - 1, row, PADDING - 1, indent=PADDING, ground=paint_panel)]


def _table_head(block: FigureTable, column: Column) -> Strip:
    pen = column.pen
    caption = column.less(2 * CELL).paragraph(block.caption, Type(column.size + 1))

    def paint(frame: Frame) -> None:
        caption.draw(frame.x + ROW_PADDING, frame.top + 0.3)
        cells = frame.trimmed(left=frame.width - 2 * CELL - CELL_GAP).columns(2, CELL_GAP)
        for name, side, cell in zip(filter(None, block.drivers), SIDES, cells, strict=False):
            narrow = min(1, CELL / pen.width(name.upper(), 7.5, "heavy"))
            with pen.scaled(cell.middle, cell.y + 2.6, 1, narrow):
                pen.text(0, 0, name.upper(), 7.5, "heavy", side, "centre")

    return Strip(HEAD_HEIGHT, paint)


def _figure(pen: Pen, figure: str, small_print: str, side: str, cell: Frame) -> None:
    colour = pen.solid(*cell, side, pen.corner(4))
    size = min(pen.display(FIGURE_SIZE), (cell.width - 5) / pen.width(figure, 1, "heavy"))
    baseline = cell.level - size * CAP_HEIGHT / 2 + (SMALLEST / 2 + 0.6 if small_print else 0)
    pen.text(cell.middle, baseline, figure, size, "heavy", colour, "centre")
    pen.text(cell.middle, baseline - SMALLEST - 0.6, small_print, SMALLEST, "bold", colour, "centre")


def _figure_row(row: FigureRow, lone_width: float, column: Column) -> Strip:
    pen = column.pen
    sides, cell_width = (SIDES, CELL) if len(row.figures) > 1 else (("rules",), lone_width)
    cells_width = len(sides) * (cell_width + CELL_GAP)
    labelled: Words = (heavy(f"{row.label.upper()} "), " ", *runs(row.words))
    words = column.less(cells_width + 2 * ROW_PADDING).paragraph(labelled)

    def paint(frame: Frame) -> None:
        panel = frame.trimmed(right=cells_width, bottom=CELL_GAP)
        pen.panel(*panel, "wash" if row.lit else "tint", 4, "line", 0.5)
        words.draw(panel.x + ROW_PADDING, panel.level + words.height / 2)
        for index, side in enumerate(sides):
            cell = Frame(panel.right + CELL_GAP + index * (CELL + CELL_GAP), panel.y, cell_width, panel.height)
            _figure(pen, row.figures[index], row.small_print[index], side, cell)

    return Strip(max(ROW_HEIGHT, words.height + ROW_PADDING) + CELL_GAP, paint)


def figure_table(block: FigureTable, column: Column) -> list[Strip]:
    head = [_table_head(block, column)] if block.caption or any(block.drivers) else []
    widest_figure = max(column.pen.width(row.figures[0], 12, "heavy") for row in block.rows)
    widest_print = max(column.pen.width(row.small_print[0], SMALLEST, "bold") for row in block.rows)
    lone_width = max(CELL, min(LONE_CELL, widest_figure + 5), widest_print + 4)
    return head + [_figure_row(row, lone_width, column) for row in block.rows]
