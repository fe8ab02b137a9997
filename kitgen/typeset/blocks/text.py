"""Blocks made of words: paragraphs, headings, panels, lists and tables."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Blanks, Heading, Panel, RoadKey, Steps, Table, Text
from kitgen.pieces.words import Words, plain
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.pen import Align, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip
from kitgen.typeset.maps.artwork import draw_road_sample

ALIGN: dict[str, Align] = {"l": "left", "c": "centre", "r": "right"}
GUTTER = 4
SAMPLE_WIDTH = 30


def _label_type(column: Column) -> Type:
    if not column.pen.illustrated:
        return Type(column.label_size, colour="muted")
    return Type(max(6.5, column.label_size + column.pen.look.sizes.table_head_step), "label", "muted")


def text(block: Text, column: Column) -> list[Strip]:
    type_ = {
        "body": Type(column.size),
        "story": Type(column.size + (1 if column.size > 7.5 and not (column.pen.low_ink or block.close) else 0)),
        "note": Type(max(min(7.5, column.size), column.size - 1), colour="muted"),
    }[block.tone]
    if block.tone == "story" and column.pen.illustrated:
        type_ = Type(type_.size if column.roomy else column.size, "italic")
    return Paragraph.of(column.pen, block.words, column.width, type_).strips()


def _heading_type(block: Heading, column: Column) -> Type:
    accent = block.accent or column.accent
    if not column.pen.illustrated:
        return Type(column.label_size + 0.3, "bold", accent)
    larger = column.pen.look.sizes.heading_step
    return Type(max(6.5, column.label_size + larger), "label", accent if accent in ("pursuer", "quarry") else "label")


def _ruled(words: Paragraph, column: Column) -> list[Strip]:
    pen = column.pen

    def paint(x: float, top: float, height: float) -> None:
        words.draw(x, top)
        if column.roomy:
            pen.rule(x, top - height + 1.5, column.width, pen.look.heading_rule, 0.9)

    return [Strip(words.height + (2.5 if column.roomy else 0), paint)] if words.lines else []


def _with_remark(strips: list[Strip], taken: float, block: Heading, column: Column) -> list[Strip]:
    """`taken` is the width of the heading's own words."""
    type_ = Type(max(7.5, column.size - 1))
    if len(strips) != 1 or taken + 2 * GUTTER + natural_width(column.pen, block.remark, type_) > column.width:
        return [*strips, *Paragraph.of(column.pen, block.remark, column.width, type_).strips()]
    (title,) = strips
    remark = Paragraph.of(column.pen, block.remark, column.width, replace(type_, align="right"))

    def paint(x: float, top: float, height: float) -> None:
        title.paint(x, top, height)
        remark.draw(x, top + 1)

    return [replace(title, paint=paint)]


def heading(block: Heading, column: Column) -> list[Strip]:
    type_ = _heading_type(block, column)
    words = Paragraph.of(column.pen, block.text.upper(), column.width, type_)
    strips = _ruled(words, column) if column.pen.illustrated else words.strips()
    if not block.remark:
        return strips
    return _with_remark(strips, natural_width(column.pen, block.text.upper(), type_), block, column)


def panel(block: Panel, column: Column) -> list[Strip]:
    pen = column.pen
    inset = 6.0
    padding = 2.6
    width = column.width - inset - 3.5
    strong = Type(column.size + 0.3, "bold")
    figure_width = min(width * 0.55, natural_width(pen, block.figure, replace(strong, face="heavy")))
    figure = Paragraph.of(pen, block.figure, figure_width, replace(strong, face="heavy", align="right"))
    title = Paragraph.of(pen, block.title, width - figure_width - GUTTER, strong)
    words = Paragraph.of(pen, block.words, width, Type(max(min(7.5, column.size), column.size - 0.5)))
    upper = max(title.height, figure.height)

    def paint(x: float, top: float, height: float) -> None:
        if not pen.low_ink:
            pen.rect(x, top - height, column.width, height, "tint")
            pen.rect(x, top - height, 2.2, height, column.accent)
        else:
            pen.line(x, top, x, top - height, column.accent)
        title.draw(x + inset, top - padding)
        figure.draw(x + inset + width - figure_width, top - padding)
        words.draw(x + inset, top - padding - upper)

    return [Strip(upper + words.height + 2 * padding, paint)]


def blanks(block: Blanks, column: Column) -> list[Strip]:
    pen = column.pen
    cell = (column.width + GUTTER) / len(block.labels)
    label_type = _label_type(column)
    size = label_type.size
    face = label_type.face

    def paint(x: float, top: float, height: float) -> None:
        for index, label in enumerate(block.labels):
            left = x + index * cell
            baseline = top - height + 1
            pen.text(left, baseline, label.upper(), size, face, "muted")
            start = left + pen.width(label.upper(), size, face) + (2 if label else 0)
            pen.line(start, baseline - 0.5, left + cell - GUTTER, baseline - 0.5, "muted", 0.35)

    return [Strip(column.size * 1.45, paint)]


def steps(block: Steps, column: Column) -> list[Strip]:
    column = replace(column, size=column.size * block.scale)
    pen = column.pen
    indent = column.size * 1.75

    def paint(number: int, step: Paragraph, x: float, top: float, height: float) -> None:
        pen.badge(x + column.size * 0.6, top - column.size * 0.6, column.size * 0.6, str(number), column.accent)
        step.draw(x + indent, top)

    laid = [Paragraph.of(pen, step, column.width - indent, Type(column.size)) for step in block.steps]
    return [Strip(step.height + 2.2, partial(paint, number, step)) for number, step in enumerate(laid, block.first)]


def road_key(block: RoadKey, column: Column) -> list[Strip]:
    indent = SAMPLE_WIDTH + 6

    def paint(road: str, words: Paragraph, x: float, top: float, height: float) -> None:
        draw_road_sample(column.pen, road, x, top - column.size * 0.62, SAMPLE_WIDTH, block.on_foot)  # type: ignore[arg-type]
        words.draw(x + indent, top)

    laid = {
        road: Paragraph.of(column.pen, words, column.width - indent, Type(column.size)) for road, words in block.rows
    }
    return [Strip(words.height + 3, partial(paint, road, words)) for road, words in laid.items()]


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

    def paint(index: int, cells: list[Paragraph], x: float, top: float, height: float) -> None:
        if pen.low_ink or not pen.look.striped_tables:
            colour = pen.look.table_head_rule if index == 0 and any(block.head) else "line"
            pen.line(x, top - height, x + column.width, top - height, colour, 0.4)
        elif index % 2:
            pen.rect(x - 1.5, top - height, column.width + 3, height, pen.look.ground, radius=2)
        if block.lit is not None and not pen.low_ink:
            left = x + sum(widths[: block.lit]) + GUTTER * (block.lit - 0.5)
            pen.rect(left, top - height, widths[block.lit] + GUTTER, height, pen.tint("signal", 0.6))
        to_fill_in = not any(cell.lines for cell in cells[1:])
        for cell in cells:
            if to_fill_in and not cell.lines:
                pen.line(x - GUTTER / 2, top, x - GUTTER / 2, top - height, weight=0.4)
            cell.draw(x, top - padding)
            x += cell.width + GUTTER

    laid = [
        [Paragraph.of(pen, row[at], widths[at], replace(type_, align=aligns[at])) for at in range(count)]
        for row, type_ in rows
    ]
    return [
        Strip(max(cell.height for cell in cells) + 2 * padding, partial(paint, index, cells))
        for index, cells in enumerate(laid)
    ]
