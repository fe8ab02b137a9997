"""Blocks made of words: paragraphs, headings, lists and tables."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Blanks, Heading, Steps, Table, Text
from kitgen.pieces.words import Words, plain
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.pen import Align, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, stacked

ALIGN: dict[str, Align] = {"l": "left", "c": "centre", "r": "right"}
GUTTER = 4


def _label_type(column: Column) -> Type:
    return Type(max(6.5, column.label_size + column.pen.look.sizes.table_head_step), "label", "muted")


def text(block: Text, column: Column) -> list[Strip]:
    type_ = Type(column.size)
    if block.tone == "note":
        type_ = Type(min(column.size, column.note_size), colour="muted")
    elif block.tone == "caption":
        type_ = Type(min(column.size, 7.5))
    elif block.tone == "story":
        larger = column.roomy and column.size > 7.5 and not (column.pen.low_ink or block.close)
        type_ = Type(column.size + 1 if larger else column.size, "italic")
    return column.paragraph(block.words, type_).strips()


def _heading_type(block: Heading, column: Column) -> Type:
    accent = block.accent or column.accent
    larger = column.pen.look.sizes.heading_step
    return Type(max(6.5, column.label_size + larger), "label", accent if accent in ("pursuer", "quarry") else "label")


def _ruled(words: Paragraph, column: Column) -> Strip:
    pen = column.pen

    def paint(frame: Frame) -> None:
        words.paint(frame)
        if column.roomy:
            pen.rule(frame.x, frame.y + 1.5, frame.width, pen.look.heading_rule, 0.9)

    return Strip(words.height + (2.5 if column.roomy else 0), paint)


def heading(block: Heading, column: Column) -> list[Strip]:
    """Its remark is on the same line if there is room, and otherwise below."""
    pen = column.pen
    words = column.paragraph(block.text.upper(), _heading_type(block, column))
    strips = [_ruled(words, column)] if words.lines else []
    if not block.remark:
        return strips
    type_ = Type(column.note_size)
    wanted = natural_width(pen, block.text.upper(), words.type) + 2 * GUTTER + natural_width(pen, block.remark, type_)
    if len(strips) != 1 or wanted > column.width:
        return strips + column.paragraph(block.remark, type_).strips()
    remark = column.paragraph(block.remark, replace(type_, align="right"))
    (title,) = strips
    return [replace(stacked(-1, remark, ground=title.paint), height=title.height)]


def blanks(block: Blanks, column: Column) -> list[Strip]:
    pen = column.pen
    type_ = _label_type(column)

    def paint(frame: Frame) -> None:
        for label, cell in zip(block.labels, frame.columns(len(block.labels), GUTTER), strict=True):
            pen.text(cell.x, cell.y + 1, label.upper(), type_.size, type_.face, "muted")
            start = cell.x + pen.width(label.upper(), type_.size, type_.face) + (2 if label else 0)
            pen.line(start, cell.y + 0.5, cell.right, cell.y + 0.5, "muted", 0.35)

    return [Strip(column.size * 1.45, paint)]


def steps(block: Steps, column: Column) -> list[Strip]:
    indent = column.size * 1.75
    radius = column.size * 0.6

    def paint_number(number: int, frame: Frame) -> None:
        column.pen.badge(frame.x + radius, frame.top - radius, radius, str(number), column.accent)

    return [
        stacked(column.less(indent).paragraph(step), 2.2, indent=indent, ground=partial(paint_number, number))
        for number, step in enumerate(block.steps, 1)
    ]


def _column_widths(wanted: list[float], needed: list[float], room: float, figures: bool) -> list[float]:
    """Each gets what it wants if there is room, and otherwise its longest word and a share of the rest."""
    if sum(wanted) <= room and figures:
        return [width + (room - sum(wanted)) / len(wanted) for width in wanted]
    if 0 < sum(wanted) <= room:
        return [width * room / sum(wanted) for width in wanted]
    if sum(needed) >= room:
        return [width * room / sum(needed) for width in needed]
    share = (room - sum(needed)) / (sum(wanted) - sum(needed))
    return [least + (most - least) * share for most, least in zip(wanted, needed, strict=True)]


def _word_width(pen: Pen, word: str, type_: Type) -> float:
    return pen.width(word, type_.size, "bold" if type_.face == "regular" else type_.face)


def table(block: Table, column: Column) -> list[Strip]:
    pen = column.pen
    rows: list[tuple[tuple[Words, ...], Type]] = [(row, Type(column.size * block.scale)) for row in block.rows]
    if any(block.head):
        rows.insert(0, (tuple(label.upper() for label in block.head), _label_type(column)))
    if not rows:
        return []
    count = len(rows[0][0])
    wanted = [max(natural_width(pen, row[at], type_) for row, type_ in rows) for at in range(count)]
    needed = [
        max((_word_width(pen, word, type_) for row, type_ in rows for word in plain(row[at]).split()), default=0)
        for at in range(count)
    ]
    needed = [want if want < column.size * 4 else min(want, need) for want, need in zip(wanted, needed, strict=True)]
    widths = _column_widths(wanted, needed, column.width - GUTTER * (count - 1), figures="c" in block.align)
    aligns = [ALIGN[letter] for letter in block.align.ljust(count, "l")]
    padding = column.size * (0.08 if column.size <= 8 else 0.16)

    def paint(index: int, cells: list[Paragraph], frame: Frame) -> None:
        if pen.low_ink or not pen.look.striped_tables:
            colour = pen.look.table_head_rule if index == 0 and any(block.head) else "line"
            pen.line(frame.x, frame.y, frame.right, frame.y, colour, 0.4)
        elif index % 2:
            pen.rect(*frame.trimmed(left=-1.5, right=-1.5), pen.look.ground, radius=2)
        if block.lit is not None and not pen.low_ink:
            left = frame.x + sum(widths[: block.lit]) + GUTTER * (block.lit - 0.5)
            pen.rect(left, frame.y, widths[block.lit] + GUTTER, frame.height, pen.tint("signal", 0.6))
        to_fill_in = not any(cell.lines for cell in cells[1:])
        x = frame.x
        for cell in cells:
            if to_fill_in and not cell.lines:
                pen.line(x - GUTTER / 2, frame.top, x - GUTTER / 2, frame.y, weight=0.4)
            cell.draw(x, frame.top - padding)
            x += cell.width + GUTTER

    strips = []
    for index, (row, type_) in enumerate(rows):
        cells = [Paragraph.of(pen, row[at], widths[at], replace(type_, align=aligns[at])) for at in range(count)]
        strips.append(Strip(max(cell.height for cell in cells) + 2 * padding, partial(paint, index, cells)))
    return strips
