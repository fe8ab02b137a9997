"""The quick kit's blocks: the run, the round's steps, a card's figures, the coin's track and each side's boxes."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from kitgen.pieces.quick_blocks import (
    DamageBox,
    DamageTrack,
    Feature,
    FigureRow,
    FigureTable,
    GapSpace,
    GapTrack,
    Itinerary,
    Notes,
    Point,
    RoundSteps,
    Stop,
    Throws,
)
from kitgen.pieces.words import Words, bold, heavy, plain, runs
from kitgen.typeset.blocks.hull import cut_corner, shade_fill
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, beside, in_rows, stacked
from kitgen.typeset.setup import MM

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

ARROWS = 14
RIM = 2.5
ART = (74, 32)
FACE = (52, 60)
SMALLEST_BOX = 11
WRECK_SHADE = 3
KEY_BOX = 9


def _titled(column: Column, title: str, type_: Type, words: Words, size: float = 0) -> tuple[Paragraph, Paragraph]:
    """Returns a title on one line, and the words that go under it."""
    return column.shrunk(column.pen.capitals(title), type_, 9), column.paragraph(words, Type(size or column.size))


def feature(block: Feature, column: Column) -> list[Strip]:
    pen = column.pen
    face_width, face_height = FACE
    indent = face_width + GUTTER if block.picture or (block.art and pen.illustrated) else 0
    title, words = _titled(column.less(indent), block.title, Type(pen.display(column.size * 1.7), "heavy"), block.words)
    if not indent:
        return title.strips() + words.strips()

    def paint_face(frame: Frame) -> None:
        box = Frame.below(frame.x, frame.top - 3, *FACE)
        with pen.clipped(*box, pen.corner(4)):
            if block.picture:
                draw_users_picture(pen, block.picture, *box, crop=True)
            elif block.art:
                draw_art(pen, block.art, *box)
        pen.rect(*box, None, "ink", 0.6, pen.corner(4))

    return [stacked(title, words, indent=indent, ground=paint_face).at_least(face_height + 4)]


def diamond(pen: Pen, number: str, x: float, y: float, half: float, is_finale: bool) -> None:
    """A card's number, centred on the point. The finale's has a second rim, so that it stands out in grey."""
    colour = "map" if is_finale else "rules"
    rim = Frame.around(0, 0, half + 2 if is_finale else half)
    with pen.moved(x, y, 45):
        pen.rect(*rim, "paper", "paper", 2, pen.corner(3))
        if is_finale:
            pen.rect(*rim, None, colour, 0.9, pen.corner(4))
        on_it = pen.solid(*Frame.around(0, 0, half), colour, pen.corner(3))
    if not is_finale and pen.illustrated:
        on_it = pen.bright(on_it)
    pen.centred(x, y, number, half * 1.35, on_it)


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
    texts = [(bold(f"{note.title}. "), note.words) for note in block.notes]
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


def _figure_row(row: FigureRow, column: Column) -> Strip:
    pen = column.pen
    sides, cell_width = (SIDES, CELL) if len(row.figures) > 1 else (("rules",), LONE_CELL)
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
    return head + [_figure_row(row, column) for row in block.rows]


def _gap_space(pen: Pen, space: GapSpace, frame: Frame) -> None:
    fill = pen.tint(space.side, 0.16) if space.side else pen.colour("tint")
    pen.panel(*frame, "signal" if space.is_start else fill, 5, "ink", 1.8 if space.is_start else 0.5)
    note = Paragraph.balanced(pen, space.note, frame.width - 6, Type(9, align="centre"))
    title = pen.capitals(space.title)
    size = shrink_to_fit(pen, title, note.width, Type(min(frame.height * 0.42, 34), "heavy"), 9).size
    baseline = frame.level + (note.height + 2 * bool(note.lines) - size * CAP_HEIGHT) / 2
    pen.text(frame.middle, baseline, title, size, "heavy", "ink", "centre")
    note.draw(frame.x + 3, baseline - 2.5)


def gap_track(block: GapTrack, column: Column) -> list[Strip]:
    pen = column.pen
    pitch = (column.width - RIM) / len(block.spaces)
    notes = [Paragraph.of(pen, space.note, pitch - RIM - 6, Type(9)).height for space in block.spaces]
    depth = max(block.height * MM, max(notes) + 27)

    def paint(frame: Frame) -> None:
        baseline = frame.top - 9.5
        pen.icon("arrow-left-bold", frame.x - 1.5, baseline - 3, 13, "pursuer")
        pen.text(frame.x + 13, baseline, block.ends[0], 9.5, "bold", "pursuer")
        pen.icon("arrow-right-bold", frame.right - 11.5, baseline - 3, 13, "quarry")
        pen.text(frame.right - 13, baseline, block.ends[1], 9.5, "bold", "quarry", "right")
        pen.text(frame.middle, baseline, pen.capitals(block.title), 11, "heavy", "ink", "centre")
        track = frame.lower(depth)
        if not pen.low_ink:
            pen.rect(*track, "rules", radius=pen.corner(7))
        for space, cell in zip(block.spaces, track.inset(RIM).columns(len(block.spaces), RIM), strict=True):
            _gap_space(pen, space, cell)

    return [Strip(ARROWS + depth, paint)]


def _damage_box(pen: Pen, box: DamageBox, frame: Frame) -> None:
    """Each step of shade has a stroke across the corner, which survives grey and low ink."""
    colour = "ink"
    if box.shade == WRECK_SHADE:
        pen.rect(*frame, None if pen.low_ink else "rules", "ink", 1.8 if pen.low_ink else 0.6)
        colour = "ink" if pen.low_ink else "paper"
    else:
        pen.rect(*frame, shade_fill(pen, box.shade), "ink", 0.6)
        for step in range(box.shade):
            cut_corner(pen, frame, 2.6 + 1.8 * step, 0.7)
    if box.label.strip():
        pen.centred(frame.middle, frame.level, box.label, max(SMALLEST, frame.height * 0.54), colour)
    elif not box.label:
        pen.centred_icon("shield", frame.middle, frame.level, frame.width * 0.6, pen.tint("ink", 0.45))


def _damage_grid(pen: Pen, block: DamageTrack, width: float) -> tuple[int, float, float]:
    """Returns the boxes to a row, and their width and height, in as few rows as will stay legible."""
    most = block.box_size * MM
    widest_label = max(pen.width(box.label, most * 0.54, "heavy") for box in block.boxes)
    if widest_label > most:
        return len(block.boxes), min(widest_label + 14, width / len(block.boxes)), most
    rows = ceil(len(block.boxes) / (width // max(SMALLEST_BOX, most * 0.8)))
    if rows > 2:
        rows = ceil(len(block.boxes) / (width // SMALLEST_BOX))
    per_row = ceil(len(block.boxes) / rows)
    size = min(most, width / per_row)
    return int(width / size + 0.01), size, size


def damage_track(block: DamageTrack, column: Column) -> list[Strip]:
    pen = column.pen
    art_width, art_height = (side * block.box_size / 5.4 for side in ART)
    pictured = bool(block.picture or (block.art and pen.illustrated))
    indent = art_width + 7 if pictured else 0
    name, words = _titled(column.less(indent), block.title, Type(13, "heavy", block.accent), block.words, 9)
    per_row, wide, high = _damage_grid(pen, block, column.width)

    def paint_picture(frame: Frame) -> None:
        if block.picture:
            draw_users_picture(pen, block.picture, *frame.leftmost(art_width), crop=False)
        elif block.art:
            draw_art(pen, block.art, frame.x, frame.y, art_width, art_height)

    def paint_row(row: Sequence[DamageBox], frame: Frame) -> None:
        for place, box in enumerate(row):
            _damage_box(pen, box, Frame(frame.x + place * wide, frame.y, wide, high))

    def paint_key(frame: Frame) -> None:
        x = frame.x
        for sample, meaning in block.key:
            _damage_box(pen, sample, Frame(x, frame.y, KEY_BOX, KEY_BOX))
            pen.text(x + KEY_BOX + 3, frame.y + 1.3, meaning, 9)
            x += KEY_BOX + pen.width(meaning, 9) + 11

    head = stacked(name, words, indent=indent, ground=paint_picture).at_least(art_height * pictured)
    rows = [Strip(high, partial(paint_row, row)) for row in in_rows(block.boxes, per_row)]
    return [stacked(head, 3, *rows, Strip(KEY_BOX + 3 if block.key else 0, paint_key))]
