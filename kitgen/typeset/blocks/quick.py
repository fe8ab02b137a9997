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
from kitgen.typeset.blocks.hull import shade_fill
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip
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


def _title(pen: Pen, words: str, width: float, size: float, colour: str = "ink") -> Paragraph:
    title = pen.capitals(words)
    return Paragraph.shrunk(pen, title, width, Type(size, "heavy", colour), 9)


def feature(block: Feature, column: Column) -> list[Strip]:
    pen = column.pen
    face_width, face_height = FACE
    indent = face_width + GUTTER if block.picture or (block.art and pen.illustrated) else 0
    title = _title(pen, block.title, column.width - indent, pen.display(column.size * 1.7))
    words = Paragraph.of(pen, block.words, column.width - indent, Type(column.size))
    if not indent:
        return [*title.strips(), *words.strips()]

    def paint(x: float, top: float, _: float) -> None:
        box = (x, top - face_height - 3, face_width, face_height)
        with pen.clipped(*box, pen.corner(4)):
            if block.picture:
                draw_users_picture(pen, block.picture, *box, crop=True)
            elif block.art:
                draw_art(pen, block.art, *box)
        pen.rect(*box, None, "ink", 0.6, pen.corner(4))
        title.draw(x + indent, top)
        words.draw(x + indent, top - title.height)

    return [Strip(max(face_height + 4, title.height + words.height), paint)]


def diamond(pen: Pen, number: str, x: float, y: float, half: float, is_finale: bool) -> None:
    """A card's number, centred on the point. The finale's has a second rim, so that it stands out in grey."""
    colour = "map" if is_finale else "rules"
    with pen.moved(x, y, 45):
        rim = half + 2 if is_finale else half
        pen.rect(-rim, -rim, 2 * rim, 2 * rim, "paper", "paper", 2, pen.corner(3))
        if is_finale:
            pen.rect(-rim, -rim, 2 * rim, 2 * rim, None, colour, 0.9, pen.corner(4))
        on_it = pen.solid(-half, -half, 2 * half, 2 * half, colour, pen.corner(3))
    if not is_finale and pen.illustrated:
        on_it = pen.bright(on_it)
    size = half * 1.35
    pen.text(x, y - size * CAP_HEIGHT / 2, number, size, "heavy", on_it, "centre")


def itinerary(block: Itinerary, column: Column) -> list[Strip]:
    pen = column.pen
    half_width = (column.width - OR_WIDTH) / 2

    def set_stop(stop: Stop, width: float) -> tuple[Stop, Paragraph, Paragraph]:
        room = width - STOP_INDENT
        title = _title(pen, stop.title, room, column.size * 1.2)
        return stop, title, Paragraph.of(pen, stop.words, room, Type(max(9, column.size - 1)))

    def paint(at: int, stops: list[tuple[Stop, Paragraph, Paragraph]], x: float, top: float, height: float) -> None:
        middle = top - height / 2
        spine = x + DIAMOND * 1.42
        road_top = top if at else middle
        road_low = top - height if at < len(block.rounds) - 1 else middle
        pen.line(spine, road_top, spine, road_low, "line" if pen.low_ink else "signal", 1 if pen.low_ink else 4)
        for index, (stop, title, words) in enumerate(stops):
            left = x + index * (half_width + OR_WIDTH)
            if index:
                pen.text(left - OR_WIDTH / 2, middle - 3, "or", 9, "italic", "muted", "centre")
            diamond(pen, stop.number, left + DIAMOND * 1.42, middle, DIAMOND - 1.3 * stop.finale, stop.finale)
            words_top = middle + (title.height + words.height) / 2
            title.draw(left + STOP_INDENT, words_top)
            words.draw(left + STOP_INDENT, words_top - title.height + 0.5)

    strips = []
    for at, stops in enumerate(block.rounds):
        laid = [set_stop(stop, half_width if len(stops) > 1 else column.width) for stop in stops]
        height = max(title.height + words.height for _, title, words in laid) + column.size * 0.55
        strips.append(Strip(max(height, DIAMOND * 3.1), partial(paint, at, laid)))
    return strips


def _side_by_side(pen: Pen, texts: Sequence[Words], width: float, size: float, least: float = 0) -> list[Paragraph]:
    """Returns a paragraph for each, with the width shared out so that they are about equally deep."""
    lengths = [len(plain(text)) + least for text in texts]
    room = width - GUTTER * (len(texts) - 1)
    widths = [room * length / sum(lengths) for length in lengths]
    return [Paragraph.of(pen, text, each, Type(size)) for text, each in zip(texts, widths, strict=True)]


def round_steps(block: RoundSteps, column: Column) -> list[Strip]:
    pen = column.pen
    paragraphs = _side_by_side(pen, [step.words for step in block.steps], column.width, column.size, least=15)
    size = column.size * 1.45
    head = size * 1.3

    def paint(x: float, top: float, height: float) -> None:
        for number, (step, paragraph) in enumerate(zip(block.steps, paragraphs, strict=True), 1):
            baseline = top - size * 0.85
            pen.text(x, baseline, str(number), size, "heavy", "map")
            pen.text(x + size * 0.8, baseline, pen.capitals(step.title), size, "heavy")
            pen.rule(x, top - head + 2.2, paragraph.width, "signal", 1.2)
            paragraph.draw(x, top - head)
            x += paragraph.width + GUTTER

    return [Strip(head + max(paragraph.height for paragraph in paragraphs), paint)]


def throws(block: Throws, column: Column) -> list[Strip]:
    pen = column.pen
    cell = (column.width + GUTTER) / len(block.throws) - GUTTER
    room = cell - HAND - 9
    titles = [_title(pen, throw.title, room, column.size * 1.15, throw.accent) for throw in block.throws]
    texts = [Paragraph.of(pen, throw.words, room, Type(column.size)) for throw in block.throws]

    def paint(x: float, top: float, height: float) -> None:
        for throw, title, words in zip(block.throws, titles, texts, strict=True):
            on_it = pen.solid(x, top - height, HAND + 4, height, throw.accent, pen.corner(6))
            pen.icon(throw.icon, x + 4, top - (height + HAND - 4) / 2, HAND - 4, on_it)
            title.draw(x + HAND + 9, top)
            words.draw(x + HAND + 9, top - title.height)
            x += cell + GUTTER

    return [Strip(max(title.height + words.height for title, words in zip(titles, texts, strict=True)), paint)]


def _lead_in(note: Point) -> Words:
    return bold(f"{note.title}. "), note.words


def notes(block: Notes, column: Column) -> list[Strip]:
    pen = column.pen
    size = min(column.size, 9.5)
    paragraphs = _side_by_side(pen, [_lead_in(note) for note in block.notes], column.width - 2 * PADDING, size, 10)

    def paint(x: float, top: float, height: float) -> None:
        pen.panel(x, top - height, column.width, height, "wash", 6, "line", 0.6)
        x += PADDING
        for paragraph in paragraphs:
            paragraph.draw(x, top - PADDING + 1)
            x += paragraph.width + GUTTER

    return [Strip(max(paragraph.height for paragraph in paragraphs) + 2 * PADDING - 2, paint)]


def _cell_left(column: Column, x: float, index: int) -> float:
    return x + column.width - (2 - index) * (CELL + CELL_GAP) + CELL_GAP


def _table_head(block: FigureTable, column: Column) -> Strip:
    pen = column.pen
    caption = Paragraph.of(pen, block.caption, column.width - 2 * CELL, Type(column.size + 1))

    def paint(x: float, top: float, height: float) -> None:
        caption.draw(x + ROW_PADDING, top + 0.3)
        for index, (name, side) in enumerate(zip(filter(None, block.drivers), SIDES, strict=False)):
            narrow = min(1, CELL / pen.width(name.upper(), 7.5, "heavy"))
            with pen.scaled(_cell_left(column, x, index) + CELL / 2, top - height + 2.6, 1, narrow):
                pen.text(0, 0, name.upper(), 7.5, "heavy", side, "centre")

    return Strip(HEAD_HEIGHT, paint)


def _figure(pen: Pen, figure: str, small_print: str, side: str, x: float, low: float, height: float) -> None:
    width = CELL if side in SIDES else LONE_CELL
    colour = pen.solid(x, low, width, height, side, pen.corner(4))
    size = min(pen.display(FIGURE_SIZE), (width - 5) / pen.width(figure, 1, "heavy"))
    baseline = low + (height - size * CAP_HEIGHT) / 2 + (SMALLEST / 2 + 0.6 if small_print else 0)
    pen.text(x + width / 2, baseline, figure, size, "heavy", colour, "centre")
    pen.text(x + width / 2, baseline - SMALLEST - 0.6, small_print, SMALLEST, "bold", colour, "centre")


def _cells_width(row: FigureRow) -> float:
    return 2 * (CELL + CELL_GAP) if len(row.figures) > 1 else LONE_CELL + CELL_GAP


def _paint_row(row: FigureRow, words: Paragraph, column: Column, x: float, top: float, height: float) -> None:
    pen = column.pen
    height -= CELL_GAP
    low = top - height
    width = column.width - _cells_width(row)
    pen.panel(x, low, width, height, "wash" if row.lit else "tint", 4, "line", 0.5)
    words.draw(x + ROW_PADDING, top - (height - words.height) / 2)
    for index, side in enumerate(SIDES if len(row.figures) > 1 else ("rules",)):
        left = x + width + CELL_GAP + index * (CELL + CELL_GAP)
        _figure(pen, row.figures[index], row.small_print[index], side, left, low, height)


def figure_table(block: FigureTable, column: Column) -> list[Strip]:
    strips = [_table_head(block, column)] if block.caption or any(block.drivers) else []
    for row in block.rows:
        room = column.width - _cells_width(row) - 2 * ROW_PADDING
        labelled: Words = (heavy(f"{row.label.upper()} "), " ", *runs(row.words))
        words = Paragraph.of(column.pen, labelled, room, Type(column.size))
        strips.append(
            Strip(max(ROW_HEIGHT, words.height + ROW_PADDING) + CELL_GAP, partial(_paint_row, row, words, column))
        )
    return strips


def _gap_space(pen: Pen, space: GapSpace, x: float, low: float, width: float, height: float) -> None:
    fill = pen.tint(space.side, 0.16) if space.side else pen.colour("tint")
    pen.panel(x, low, width, height, "signal" if space.is_start else fill, 5, "ink", 1.8 if space.is_start else 0.5)
    note = Paragraph.balanced(pen, space.note, width - 6, Type(9, align="centre"))
    largest = Type(min(height * 0.42, 34), "heavy", align="centre")
    size = shrink_to_fit(pen, pen.capitals(space.title), width - 6, largest, 9).size
    baseline = low + (height - size * CAP_HEIGHT + note.height + 2 * bool(note.lines)) / 2
    pen.text(x + width / 2, baseline, pen.capitals(space.title), size, "heavy", "ink", "centre")
    note.draw(x + 3, baseline - 2.5)


def gap_track(block: GapTrack, column: Column) -> list[Strip]:
    pen = column.pen
    pitch = (column.width - RIM) / len(block.spaces)
    notes = [Paragraph.of(pen, space.note, pitch - RIM - 6, Type(9)).height for space in block.spaces]
    depth = max(block.height * MM, max(notes) + 27)

    def paint(x: float, top: float, height: float) -> None:
        right = x + column.width
        baseline = top - 9.5
        pen.icon("arrow-left-bold", x - 1.5, baseline - 3, 13, "pursuer")
        pen.text(x + 13, baseline, block.ends[0], 9.5, "bold", "pursuer")
        pen.icon("arrow-right-bold", right - 11.5, baseline - 3, 13, "quarry")
        pen.text(right - 13, baseline, block.ends[1], 9.5, "bold", "quarry", "right")
        pen.text((x + right) / 2, baseline, pen.capitals(block.title), 11, "heavy", "ink", "centre")
        low = top - height
        if not pen.low_ink:
            pen.rect(x, low, column.width, depth, "rules", radius=pen.corner(7))
        for index, space in enumerate(block.spaces):
            _gap_space(pen, space, x + RIM + index * pitch, low + RIM, pitch - RIM, depth - 2 * RIM)

    return [Strip(ARROWS + depth, paint)]


def _damage_box(pen: Pen, box: DamageBox, x: float, top: float, width: float, height: float) -> None:
    """Each step of shade has a stroke across the corner, which survives grey and low ink."""
    low = top - height
    colour = "ink"
    if box.shade == WRECK_SHADE:
        pen.rect(x, low, width, height, None if pen.low_ink else "rules", "ink", 1.8 if pen.low_ink else 0.6)
        colour = "ink" if pen.low_ink else "paper"
    else:
        pen.rect(x, low, width, height, shade_fill(pen, box.shade), "ink", 0.6)
        for step in range(box.shade):
            reach = 2.6 + 1.8 * step
            pen.line(x + width - reach, top, x + width, top - reach, "ink", 0.7)
    size = max(SMALLEST, height * 0.54)
    if box.label.strip():
        pen.text(x + width / 2, low + (height - size * CAP_HEIGHT) / 2, box.label, size, "heavy", colour, "centre")
    elif not box.label:
        pen.icon("shield", x + width * 0.2, low + (height - width * 0.6) / 2, width * 0.6, pen.tint("ink", 0.45))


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
    room = column.width - indent
    title = pen.capitals(block.title)
    name = Paragraph.shrunk(pen, title, room, Type(13, "heavy", block.accent), 9)
    words = Paragraph.of(pen, block.words, room, Type(9))
    head = max(art_height * pictured, name.height + words.height) + 3
    per_row, wide, high = _damage_grid(pen, block, column.width)
    rows = ceil(len(block.boxes) / per_row)

    def paint(x: float, top: float, height: float) -> None:
        if block.picture:
            draw_users_picture(pen, block.picture, x, top - head + 3, art_width, head - 3, crop=False)
        elif block.art:
            draw_art(pen, block.art, x, top - head + 3, art_width, art_height)
        name.draw(x + indent, top)
        words.draw(x + indent, top - name.height)
        for index, box in enumerate(block.boxes):
            row, place = divmod(index, per_row)
            _damage_box(pen, box, x + place * wide, top - head - row * high, wide, high)
        key_top = top - head - rows * high - 3
        for sample, meaning in block.key:
            _damage_box(pen, sample, x, key_top, KEY_BOX, KEY_BOX)
            pen.text(x + KEY_BOX + 3, key_top - KEY_BOX + 1.3, meaning, 9)
            x += KEY_BOX + pen.width(meaning, 9) + 11

    return [Strip(head + rows * high + (KEY_BOX + 3) * bool(block.key), paint)]
