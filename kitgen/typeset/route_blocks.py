"""Blocks that speak of the map in its own signs: the beats of a night, and the branches of a fork."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from kitgen.pieces.briefing_blocks import Beat, Beats, Branch, Fork
from kitgen.typeset.briefing_blocks import capitals
from kitgen.typeset.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.maps.artwork import draw_road_sample
from kitgen.typeset.ornaments import disc
from kitgen.typeset.pen import CAP_HEIGHT, Pen
from kitgen.typeset.strips import Column, Paragraph, Strip

MOST_IN_A_ROW = 8
RADIUS = 10
ROAD_WIDTH = 6
SAMPLE_WIDTH = 17


def _marker(pen: Pen, beat: Beat, x: float, y: float) -> None:
    if beat.kind == "obstacle":
        half = RADIUS * 0.82
        square = (-half, -half, 2 * half, 2 * half)
        with pen.moved(x, y, 45):
            pen.rect(*square, "paper", "paper", 3, pen.corner(2.6))
            on_it = pen.bright(pen.solid(*square, "ink", pen.corner(2.6)))
        colour = "paper" if not pen.illustrated and not pen.low_ink else on_it
        pen.text(x, y - 11 * CAP_HEIGHT / 2, beat.mark, 11, "heavy", colour, "centre")
        return
    solid = beat.kind == "end" and not pen.low_ink
    disc(pen, x, y, RADIUS + 2, "paper")
    disc(pen, x, y, RADIUS, "map" if solid else "paper", "ink", 0.7 if pen.low_ink else 1.6)
    pen.icon(beat.mark, x - 6.5, y - 6.5, 13, "paper" if solid else "ink")


def _road(pen: Pen, left: float, right: float, y: float) -> None:
    if pen.in_lines:
        pen.line(left, y, right, y, "ink", 0.9)
    else:
        pen.line(left, y, right, y, "ink", ROAD_WIDTH)
        pen.line(left, y, right, y, "signal", ROAD_WIDTH - 2.6)


def _arrow(pen: Pen, x: float, y: float) -> None:
    head = f"{x + 4:.2f} {y:.2f} m {x - 4:.2f} {y + 4.6:.2f} l {x - 2:.2f} {y:.2f} l {x - 4:.2f} {y - 4.6:.2f} l h"
    pen.shape(head, "paper", "ink", 0.9)


def _row(row: Sequence[Beat], column: Column, cell: float, first: bool, last: bool) -> Strip:
    pen = column.pen
    width = cell - 6
    title_type = Type(column.size + 1.5, "heavy", align="centre")
    names = [capitals(pen, beat.title) for beat in row]
    titles = [Paragraph.of(pen, name, width, shrink_to_fit(pen, name, width, title_type, 8.5)) for name in names]
    words_type = Type(max(7.5, column.size - 0.5), align="centre")
    words = [Paragraph.balanced(pen, beat.words, width, words_type) for beat in row]
    above = 2 * RADIUS + 6

    def paint(x: float, top: float, height: float) -> None:
        y = top - RADIUS - 3
        _road(pen, x + cell / 2 * first, x + cell * (len(row) - last / 2), y)
        for index, beat in enumerate(row):
            left = x + index * cell
            if index:
                _arrow(pen, left, y)
            _marker(pen, beat, left + cell / 2, y)
            titles[index].draw(left + 3, top - above)
            words[index].draw(left + 3, top - above - titles[index].height)

    tallest = max(title.height + each.height for title, each in zip(titles, words, strict=True))
    return Strip(above + tallest, paint, gap=3)


def beats(block: Beats, column: Column) -> list[Strip]:
    rows = ceil(len(block.beats) / MOST_IN_A_ROW)
    per_row = ceil(len(block.beats) / rows)
    cell = column.width / per_row
    return [
        _row(block.beats[row * per_row : (row + 1) * per_row], column, cell, first=row == 0, last=row == rows - 1)
        for row in range(rows)
    ]


def _branch(branch: Branch, column: Column, on_foot: bool) -> Strip:
    pen = column.pen
    indent = SAMPLE_WIDTH + 4
    width = column.width - indent
    body = Type(column.size)
    left = Paragraph.of(pen, branch.left, width, replace(body, face="bold", align="right"))
    words = Paragraph.of(pen, branch.words, width - natural_width(pen, branch.left, left.type) - 4, body)
    details = [Paragraph.of(pen, detail, width, body) for detail in branch.details]

    def paint(x: float, top: float, height: float) -> None:
        draw_road_sample(pen, branch.road, x, top - column.size * 0.62, SAMPLE_WIDTH, on_foot)  # type: ignore[arg-type]
        left.draw(x + indent, top)
        for paragraph in (words, *details):
            paragraph.draw(x + indent, top)
            top -= paragraph.height

    return Strip(words.height + sum(detail.height for detail in details) + 1.2, paint)


def fork(block: Fork, column: Column) -> list[Strip]:
    pen = column.pen
    indent = SAMPLE_WIDTH + 4
    name = Paragraph.of(pen, capitals(pen, block.place), column.width - indent, Type(column.size + 0.8, "heavy"))
    branches = [_branch(branch, column, block.on_foot) for branch in block.branches]
    head = name.height + 0.5

    def paint(branches: list[Strip], x: float, top: float, height: float) -> None:
        if pen.low_ink:
            pen.line(x, top, x + column.width, top)
        else:
            pen.rect(x, top - head, column.width, head, pen.look.ground, radius=pen.corner(3))
        size = column.size + 1
        pen.icon(block.icon, x + (SAMPLE_WIDTH - size) / 2, top - (head + size) / 2, size)
        name.draw(x + indent, top - 0.3)
        top -= head + 1
        for branch in branches:
            branch.paint(x, top, branch.height)
            top -= branch.height

    return [Strip(head + sum(branch.height for branch in branches), partial(paint, branches))]
