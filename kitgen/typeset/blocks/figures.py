"""Big numbers, road signs, chips, a column chart that reads in grey, and a picture."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from kitgen.pieces.blocks import Chart, Chips, Picture, Series, Stats
from kitgen.pieces.play_blocks import Sign, Signs
from kitgen.pieces.words import plain
from kitgen.typeset.canvas.drawings import draw_art
from kitgen.typeset.canvas.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.canvas.ornaments import chevron, disc, polygon
from kitgen.typeset.canvas.pen import Paint, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, beside, evened, in_rows, stacked
from kitgen.typeset.setup import MM

ARROW_POINT = 4

AXIS = 24
KEY_HEIGHT = 16
VIEW_PER_POINT = 14 * MM


def stats(block: Stats, column: Column) -> list[Strip]:
    pen = column.pen
    cell = column.width / len(block.figures)
    big = Type(pen.display(column.size * 2.35), "heavy", align="centre")
    figures = [Paragraph.of(pen, value, cell, shrink_to_fit(pen, value, cell - 3, big)) for value, _ in block.figures]
    figures[0] = figures[0].in_colour(column.accent)
    small = Type(column.label_size, "label", "muted", "centre")
    labels = [Paragraph.of(pen, label.upper(), cell - 1, small) for _, label in block.figures]
    upper = max(big.size * 0.95, *(figure.height - big.size * 0.25 for figure in figures))
    descent = big.size * 0.14 if any(set(plain(value)) & set("gjpqy") for value, _ in block.figures) else 0

    def paint(frame: Frame) -> None:
        foot = frame.top - upper
        for figure, label, place in zip(figures, labels, frame.columns(len(figures)), strict=True):
            if figure is not figures[0]:
                pen.line(place.x, place.top - 2, place.x, place.y + 1)
            if not figure.lines:
                pen.rect(place.x + cell * 0.14, foot + 1.5, cell * 0.72, upper - 1.5, None, "muted", 0.5, pen.corner(2))
            figure.draw(place.x, foot + figure.height - figure.type.size * 0.14)
            label.draw(place.x + 0.5, foot - descent)

    return [Strip(upper + descent + max(label.height for label in labels), paint)]


def chips(block: Chips, column: Column) -> list[Strip]:
    """Rows of chevrons. One that is struck is hollow, and ruled through."""
    pen = column.pen
    type_ = Type(column.label_size + 0.5, "heavy", align="centre")
    widest = max(natural_width(pen, label.upper(), type_) for label in block.labels) + 2 * ARROW_POINT
    per_row = evened(len(block.labels), max(1, int(column.width / widest)))

    def paint(row: Sequence[str], frame: Frame) -> None:
        cells = frame.trimmed(right=ARROW_POINT).columns(per_row, 1.5)
        for label, cell in zip(row, cells, strict=False):
            notch = cell.x + (0 if cell is cells[0] else ARROW_POINT)
            outline = chevron(cell, ARROW_POINT, notch - cell.x)
            struck = label in block.struck
            if struck or pen.low_ink:
                colour = "muted" if struck else "ink"
                pen.shape(outline, stroke="line" if struck else "ink", weight=0.5)
            else:
                colour = "paper"
                pen.shape(outline, fill="rules")
            pen.centred((notch + cell.right + ARROW_POINT / 2) / 2, cell.level, label.upper(), type_.size, colour)
            if struck:
                pen.line(notch + 2, cell.level, cell.right, cell.level, "muted")

    return [Strip(column.label_size + 4.5, partial(paint, row), gap=1.5) for row in in_rows(block.labels, per_row)]


def signs(block: Signs, column: Column) -> list[Strip]:
    if not column.pen.look.road_signs:
        return stats(Stats(tuple((sign.figure, sign.label) for sign in block.signs)), column)

    def set_sign(sign: Sign, cell: Column) -> Strip:
        size = min(cell.size * 3.7, cell.width * 0.72)
        shape = Strip(size, lambda frame: _sign(cell.pen, sign, frame.middle, frame.level, size / 2))
        label = cell.paragraph(sign.label.upper(), Type(cell.label_size + 0.3, "label", "rules", "centre"))
        return stacked(shape, 0.5, label, -0.5)

    return [beside(block.signs, set_sign, column)]


def _sign(pen: Pen, sign: Sign, x: float, y: float, radius: float) -> None:
    """Centred on the point. A blank sign is white, to be written on."""
    filled = bool(sign.figure) and not pen.low_ink
    edge = 0.5 if pen.low_ink else 1
    colour: Paint = "ink"
    room = radius * 1.35
    if sign.shape == "roundel":
        ring = 0.5 if pen.low_ink else radius * 0.24
        disc(pen, x, y, radius - ring / 2, None, "danger", ring)
    elif sign.shape == "diamond":
        with pen.moved(x, y, 45):
            pen.rect(*Frame.around(0, 0, radius * 0.76), "signal" if filled else None, "rules", edge, radius * 0.18)
    elif sign.shape == "triangle":
        low = y - radius * 0.82
        outline = polygon((x - radius * 1.08, low), (x + radius * 1.08, low), (x, y + radius * 0.92))
        pen.shape(f"1 j {outline}", stroke="danger", weight=0.5 if pen.low_ink else radius * 0.18)
        y -= radius * 0.3
        room = radius * 0.75
    else:
        across = radius * (1.3 if len(sign.figure) > 2 else 0.95)
        plate = Frame(x - across, y - radius * 0.88, 2 * across, radius * 1.76)
        pen.rect(*plate, "rules" if filled else None, "rules", edge, 3)
        if filled:
            pen.rect(*plate.inset(1.5), None, "paper", 0.6, 2)
            colour = "paper"
        room = 2 * across - 7
    size = shrink_to_fit(pen, sign.figure, room, Type(pen.display(radius * 1.1), "heavy")).size
    pen.centred(x, y, sign.figure, size, colour)


def _series_swatch(pen: Pen, series: Series, x: float, y: float, width: float, height: float) -> None:
    if series.fill in ("hatched", "crossed"):
        pen.hatch(x, y, width, height, series.accent, crossed=series.fill == "crossed")
    elif series.fill == "solid" and pen.low_ink:
        for step in range(1, ceil(width / 3.5)):
            pen.line(x + step * 3.5, y, x + step * 3.5, y + height, series.accent, 0.4)
    elif not pen.low_ink:
        pen.rect(x, y, width, height, series.accent if series.fill == "solid" else pen.tint(series.accent, 0.16))
    pen.rect(x, y, width, height, None, series.accent, 0.5)


def chart(block: Chart, column: Column) -> list[Strip]:
    pen = column.pen
    size = column.label_size
    totals = [sum(values) for values in zip(*(series.values for series in block.series), strict=True)]
    step = 5 if max(totals) <= 0.25 else 10 if max(totals) <= 0.5 else 25
    ceiling = step * max(1, ceil(max(totals) * 100 / step))

    def paint(frame: Frame) -> None:
        plot = frame.trimmed(left=AXIS, top=size, bottom=KEY_HEIGHT + 2.6 * size)
        per_point = plot.height / ceiling
        for level in range(0, ceiling + 1, step):
            y = plot.y + level * per_point
            pen.line(plot.x, y, plot.right, y, "line" if level else "ink", 0.35)
            pen.text(plot.x - 3, y - size * 0.33, f"{level}%", size, colour="muted", align="right")
        for index, slot in enumerate(plot.columns(len(block.labels))):
            y = plot.y
            pen.text(slot.middle, plot.y - size * 1.2, block.labels[index], size, "bold", align="centre")
            for series in block.series:
                if rise := series.values[index] * 100 * per_point:
                    _series_swatch(pen, series, slot.x + slot.width * 0.2, y, slot.width * 0.6, rise)
                    y += rise
        pen.text(plot.middle, plot.y - size * 2.4, block.caption, size, colour="muted", align="centre")
        for series, slot in zip(block.series, plot.columns(len(block.series)), strict=True):
            _series_swatch(pen, series, slot.x, frame.y + 1, 11, 8)
            pen.text(slot.x + 15, frame.y + 2.3, series.label, max(7.5, size))

    return [Strip(block.height * MM + KEY_HEIGHT, paint, grow=True)]


def picture(block: Picture, column: Column) -> list[Strip]:
    pen = column.pen

    def paint(frame: Frame) -> None:
        with pen.clipped(*frame, pen.corner(5)):
            draw_art(pen, block.art, *frame)
        if block.framed:
            pen.rect(*frame, None, "rules", 0.9, pen.corner(5))

    # A view asks for more as the type grows, so that spare room does not all go to the words.
    more = 0 if block.framed else VIEW_PER_POINT * (column.size - 7.5)
    return [Strip(block.height * MM + more, paint, grow=block.grow)] if pen.illustrated else []
