"""Big numbers, road signs, chips, a column chart that reads in grey, and a picture."""

from math import ceil

from msgspec.structs import replace

from kitgen.pieces.blocks import Chart, Chips, Picture, Series, Stats
from kitgen.pieces.play_blocks import Sign, Signs
from kitgen.pieces.words import plain
from kitgen.typeset.canvas.drawings import draw_art
from kitgen.typeset.canvas.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.canvas.ornaments import polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip
from kitgen.typeset.setup import MM

ARROW_POINT = 4

AXIS = 24
KEY_HEIGHT = 16


def stats(block: Stats, column: Column) -> list[Strip]:
    pen = column.pen
    cell = column.width / len(block.figures)
    styled = pen.illustrated
    big = Type(pen.display(column.size * (2.35 if styled else 2.1)), "heavy", align="centre")
    figures = [Paragraph.of(pen, value, cell, shrink_to_fit(pen, value, cell - 3, big)) for value, _ in block.figures]
    if styled:
        figures[0] = replace(figures[0], type=replace(figures[0].type, colour=column.accent))
    small = Type(column.label_size, "label" if styled else "regular", "muted", "centre")
    labels = [Paragraph.of(pen, label.upper(), cell - 1, small) for _, label in block.figures]
    upper = max(big.size * (0.95 if styled else 1.08), *(figure.height - big.size * 0.25 for figure in figures))
    descent = big.size * 0.14 if any(set(plain(value)) & set("gjpqy") for value, _ in block.figures) else 0

    def paint(x: float, top: float, height: float) -> None:
        for index, (figure, label) in enumerate(zip(figures, labels, strict=True)):
            left = x + index * cell
            if styled and index:
                pen.line(left, top - 2, left, top - height + 1)
            if not figure.lines:
                pen.rect(
                    left + cell * 0.14, top - upper + 1.5, cell * 0.72, upper - 1.5, None, "muted", 0.5, pen.corner(2)
                )
            figure.draw(left, top - upper + figure.height - figure.type.size * 0.14)
            label.draw(left + 0.5, top - upper - descent)

    return [Strip(upper + descent + max(label.height for label in labels), paint)]


def chips(block: Chips, column: Column) -> list[Strip]:
    pen = column.pen
    space = 2.5
    if block.rising and pen.illustrated and _arrows_fit(block, column):
        return _arrows(block, column)
    type_ = Type(column.label_size + 0.3, "heavy" if pen.illustrated else "bold", align="centre")
    rows: list[dict[str, float]] = [{}]
    for label in block.labels:
        width = min(column.width, natural_width(pen, label.upper(), type_) + 4)
        if rows[-1] and sum(rows[-1].values()) + space * len(rows[-1]) + width > column.width:
            rows.append({})
        rows[-1][label] = width

    def strip(row: dict[str, float]) -> Strip:
        padding = (column.width - sum(row.values()) - space * (len(row) - 1)) / len(row)
        words = {label: Paragraph.of(pen, label.upper(), width + padding, type_) for label, width in row.items()}

        def paint(x: float, top: float, height: float) -> None:
            for label, chip in words.items():
                if label in block.struck:
                    pen.rect(x, top - height + 1.2, chip.width, height - 1.4, None, "muted", 0.4, dash=1.5)
                    pen.line(x + 3, top - height / 2 + 0.6, x + chip.width - 3, top - height / 2 + 0.6, "muted")
                    on_it = replace(type_, colour="muted")
                else:
                    on_it = replace(type_, colour=pen.solid(x, top - height + 1, chip.width, height - 1, "ink"))
                replace(chip, type=on_it).draw(x, top - 1.8)
                x += chip.width + space

        return Strip(max(chip.height for chip in words.values()) + 4.6, paint)

    return [strip(row) for row in rows if row]


def _arrows(block: Chips, column: Column) -> list[Strip]:
    """Chips as one row of chevrons. One that is struck is hollow, and ruled through."""
    pen = column.pen
    pitch = (column.width - ARROW_POINT + 1.5) / len(block.labels)
    size = column.label_size + 0.5

    def paint(x: float, top: float, height: float) -> None:
        low = top - height
        middle = top - height / 2
        for index, label in enumerate(block.labels):
            left = x + index * pitch
            right = left + pitch - 1.5
            notch = left + (ARROW_POINT if index else 0)
            point = (right + ARROW_POINT, middle)
            outline = polygon((left, top), (right, top), point, (right, low), (left, low), (notch, middle))
            struck = label in block.struck
            centre = (notch + right + ARROW_POINT / 2) / 2
            if struck or pen.low_ink:
                colour = "muted" if struck else "ink"
                pen.shape(outline, stroke="line" if struck else "ink", weight=0.5)
            else:
                colour = "paper"
                pen.shape(outline, fill="rules")
            pen.text(centre, middle - size * CAP_HEIGHT / 2, label.upper(), size, "heavy", colour, "centre")
            if struck:
                pen.line(notch + 2, middle, right, middle, "muted")

    return [Strip(size + 4, paint)]


def _arrows_fit(block: Chips, column: Column) -> bool:
    room = column.width / len(block.labels) - 2 * ARROW_POINT
    return all(column.pen.width(label.upper(), column.label_size + 0.5, "heavy") <= room for label in block.labels)


def signs(block: Signs, column: Column) -> list[Strip]:
    pen = column.pen
    if not pen.look.road_signs:
        return stats(Stats(tuple((sign.figure, sign.label) for sign in block.signs)), column)
    cell = column.width / len(block.signs)
    size = min(column.size * 3.7, cell * 0.72)
    label_type = Type(column.label_size + 0.3, "label", "rules", "centre")
    labels = [Paragraph.of(pen, sign.label.upper(), cell, label_type) for sign in block.signs]

    def paint(x: float, top: float, height: float) -> None:
        for index, (sign, label) in enumerate(zip(block.signs, labels, strict=True)):
            _sign(pen, sign, x + (index + 0.5) * cell, top - size / 2, size / 2)
            label.draw(x + index * cell, top - size - 0.5)

    return [Strip(size + max(label.height for label in labels), paint)]


def _sign(pen: Pen, sign: Sign, x: float, y: float, radius: float) -> None:
    """Centred on the point. A blank sign is white, to be written on."""
    filled = bool(sign.figure) and not pen.low_ink
    edge = 0.5 if pen.low_ink else 1
    colour: Paint = "ink"
    room = radius * 1.35
    if sign.shape == "roundel":
        ring = 0.5 if pen.low_ink else radius * 0.24
        reach = radius - ring / 2
        pen.rect(x - reach, y - reach, 2 * reach, 2 * reach, stroke="danger", weight=ring, radius=reach)
    elif sign.shape == "diamond":
        half = radius * 0.76
        with pen.moved(x, y, 45):
            pen.rect(-half, -half, 2 * half, 2 * half, "signal" if filled else None, "rules", edge, radius * 0.18)
    elif sign.shape == "triangle":
        low = y - radius * 0.82
        outline = polygon((x - radius * 1.08, low), (x + radius * 1.08, low), (x, y + radius * 0.92))
        pen.shape(f"1 j {outline}", stroke="danger", weight=0.5 if pen.low_ink else radius * 0.18)
        y -= radius * 0.3
        room = radius * 0.75
    else:
        across = radius * (1.3 if len(sign.figure) > 2 else 0.95)
        down = radius * 0.88
        pen.rect(x - across, y - down, 2 * across, 2 * down, "rules" if filled else None, "rules", edge, 3)
        if filled:
            pen.rect(x - across + 1.5, y - down + 1.5, 2 * across - 3, 2 * down - 3, None, "paper", 0.6, 2)
            colour = "paper"
        room = 2 * across - 7
    size = shrink_to_fit(pen, sign.figure, room, Type(pen.display(radius * 1.1), "heavy")).size
    pen.text(x, y - size * CAP_HEIGHT / 2, sign.figure, size, "heavy", colour, "centre")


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
    slot = (column.width - AXIS) / len(block.labels)

    def paint(x: float, top: float, height: float) -> None:
        floor = top - height + KEY_HEIGHT + 2.6 * size
        per_point = (top - size - floor) / ceiling
        for level in range(0, ceiling + 1, step):
            y = floor + level * per_point
            pen.line(x + AXIS, y, x + column.width, y, "line" if level else "ink", 0.35)
            pen.text(x + AXIS - 3, y - size * 0.33, f"{level}%", size, colour="muted", align="right")
        for index, label in enumerate(block.labels):
            left = x + AXIS + index * slot
            y = floor
            pen.text(left + slot / 2, floor - size * 1.2, label, size, "bold", align="centre")
            for series in block.series:
                if rise := series.values[index] * 100 * per_point:
                    _series_swatch(pen, series, left + slot * 0.2, y, slot * 0.6, rise)
                    y += rise
        pen.text(x + (column.width + AXIS) / 2, floor - size * 2.4, block.caption, size, colour="muted", align="centre")
        for index, series in enumerate(block.series):
            left = x + AXIS + index * (column.width - AXIS) / len(block.series)
            y = top - height + 1
            _series_swatch(pen, series, left, y, 11, 8)
            pen.text(left + 15, y + 1.3, series.label, max(7.5, size))

    return [Strip(block.height * MM + KEY_HEIGHT, paint, grow=True)]


def picture(block: Picture, column: Column) -> list[Strip]:
    pen = column.pen

    def paint(x: float, top: float, height: float) -> None:
        with pen.clipped(x, top - height, column.width, height, pen.corner(5)):
            draw_art(pen, block.art, x, top - height, column.width, height)
        if block.framed:
            pen.rect(x, top - height, column.width, height, None, "rules", 0.9, pen.corner(5))

    return [Strip(block.height * MM, paint, grow=block.grow)] if pen.illustrated else []
