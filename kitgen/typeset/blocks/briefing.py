"""The job sheet's blocks: its story, its two sides, its odds, its docket, the beats of the night and the forks."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from kitgen.pieces.briefing_blocks import Beat, Beats, Branch, Contender, Docket, Fork, Odds, ReadAloud, Share
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.ornaments import ORNAMENTS, disc
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip
from kitgen.typeset.maps.artwork import draw_road_sample

QUOTE_INDENT = 12
LONG_PASSAGE = 600
"""In characters. A longer one is set nearer the size of the body."""
ART_WIDTH = 84
ART_HEIGHT = 36
FIGURE_WIDTH = 46
BAR_HEIGHT = 17
KEY_SIZE = 7.5
KEY_INDENT = 10.5
ROOM_FOR_A_FIGURE = 9
BAR_SHARE = 0.52
"""Of the column's width."""

MOST_IN_A_ROW = 8
BEAT_RADIUS = 10
ROAD_WIDTH = 6
SAMPLE_WIDTH = 17


def label_type(pen: Pen, colour: str = "label") -> Type:
    if not pen.illustrated:
        return Type(7.3, "bold", "rules" if colour == "label" else colour)
    return Type(pen.look.sizes.label, "label", colour)


def read_aloud(block: ReadAloud, column: Column) -> list[Strip]:
    pen = column.pen
    width = column.width - QUOTE_INDENT
    size = column.size + (0.5 if len(block.words) > LONG_PASSAGE else 2.5)
    label = Paragraph.of(pen, block.label.upper(), width, label_type(pen))
    passage = Paragraph.of(pen, block.words, width, Type(size, "italic"))
    aside = Paragraph.of(pen, block.aside, width, Type(column.size))

    def paint(line: Strip, above: float, x: float, top: float, height: float) -> None:
        if pen.in_lines:
            pen.line(x + 1, top, x + 1, top - height, "rules", 0.8)
        else:
            # Each piece of the bar laps the next, so that no seam shows.
            pen.rect(x, top - height - 0.3, 4.5, height + 0.3, "signal")
        line.paint(x + QUOTE_INDENT, top - above, line.height)

    return [
        Strip(line.height + above, partial(paint, line, above))
        for paragraph, space in ((label, 0), (passage, 1), (aside, 3))
        for index, line in enumerate(paragraph.strips())
        for above in [0 if index else space]
    ]


def contender(block: Contender, column: Column) -> list[Strip]:
    pen = column.pen
    pictured = block.picture or (block.art and pen.illustrated)
    indent = ART_WIDTH + 7 if pictured else 0
    width = column.width - indent
    beside_figure = width - FIGURE_WIDTH - 3
    title = pen.capitals(block.name)
    name = Paragraph.shrunk(pen, title, beside_figure, Type(pen.display(column.size + 4), "heavy"), 9.5)
    people = Paragraph.of(pen, block.people, beside_figure, Type(column.size))
    state = Paragraph.of(pen, block.standing.state, beside_figure, Type(max(7.5, column.size - 0.5), colour="muted"))
    figure_type = Type(pen.display(24), "heavy", block.accent, "right")
    figure = Paragraph.shrunk(pen, block.standing.figure, FIGURE_WIDTH, figure_type)
    caption = Paragraph.of(pen, block.standing.caption, FIGURE_WIDTH, Type(6.8, colour="muted", align="right"))
    words_height = name.height + people.height + state.height

    def paint(x: float, top: float, height: float) -> None:
        top -= 2
        if pictured:
            _portrait(pen, block, x, top - height + 2, height - 3)
        name.draw(x + indent, top)
        people.draw(x + indent, top - name.height)
        state.draw(x + indent, top - name.height - people.height)
        figure.draw(x + column.width - FIGURE_WIDTH, top + 3)
        caption.draw(x + column.width - FIGURE_WIDTH, top + 5 - figure.height)

    return [Strip(max(ART_HEIGHT + 8, words_height, figure.height + caption.height - 5) + 2, paint)]


def _portrait(pen: Pen, block: Contender, x: float, y: float, height: float) -> None:
    """On the backdrop that its card has."""
    with pen.clipped(x, y, ART_WIDTH, height, pen.corner(4)):
        if block.picture:
            draw_users_picture(pen, block.picture, x, y, ART_WIDTH, height, crop=True)
        elif block.art:
            ORNAMENTS[pen.look.backdrop](pen, x, y, ART_WIDTH, height, block.accent)
            draw_art(pen, block.art, x + 2, y + max(3, (height - ART_HEIGHT) / 3), ART_WIDTH - 4, ART_HEIGHT)


def _swatch(pen: Pen, share: Share, x: float, y: float, width: float, height: float) -> str:
    """Returns the colour for text on it.

    The sides' inks are the same grey, so the pursuer's wins are solid or crossed, and the quarry's pale or hatched.
    """
    pursuers = share.accent == "pursuer"
    solid = pursuers and not share.light and not pen.low_ink
    pale = None if share.light or pen.low_ink else pen.tint(share.accent, 0.2)
    if share.light:
        pen.hatch(x, y, width, height, share.accent, crossed=pursuers)
    weight = 1.6 if pen.low_ink and pursuers and not share.light else 0.7
    pen.rect(x, y, width, height, share.accent if solid else pale, share.accent, weight)
    return "paper" if solid else "ink"


def _figure(pen: Pen, share: Share, middle: float, level: float, colour: str) -> None:
    """Centred on the point. Hatching is cleared from behind it."""
    words = f"{share.percent}%"
    size = 9 if share.light else 13
    if share.light:
        width = pen.width(words, size, "heavy") + 3
        pen.rect(middle - width / 2, level - size / 2, width, size, "paper")
    pen.text(middle, level - size * CAP_HEIGHT / 2, words, size, "heavy", colour, "centre")


def _bar(pen: Pen, shares: tuple[Share, ...], x: float, top: float, width: float) -> None:
    """Each share is as wide as it is likely. The key below is in the same order."""
    labels = [f"{share.label} {share.percent}%" for share in shares]
    spans = [pen.width(label, KEY_SIZE) + KEY_INDENT for label in labels]
    between = (width - sum(spans)) / max(1, len(shares) - 1)
    baseline = top - BAR_HEIGHT - 10.5
    left = x
    key_left = x
    for share, label, key_span in zip(shares, labels, spans, strict=True):
        span = width * share.percent / 100
        on_it = _swatch(pen, share, left, top - BAR_HEIGHT, max(0.6, span - 2), BAR_HEIGHT)
        if share.percent >= ROOM_FOR_A_FIGURE:
            _figure(pen, share, left + span / 2 - 1, top - BAR_HEIGHT / 2, on_it)
        _swatch(pen, share, key_left, baseline - 1, KEY_INDENT - 2.5, 7.5)
        pen.text(key_left + KEY_INDENT, baseline, label, KEY_SIZE)
        left += span
        key_left += key_span + between


def odds(block: Odds, column: Column) -> list[Strip]:
    pen = column.pen
    figure_type = Type(pen.display(34), "heavy")
    indent = natural_width(pen, block.figure, figure_type) + 8
    bar_width = column.width * BAR_SHARE
    words = Paragraph.of(pen, block.words, column.width - bar_width - indent - 12, Type(column.size))

    def paint(x: float, top: float, height: float) -> None:
        pen.text(x, top - (height + figure_type.size * CAP_HEIGHT) / 2, block.figure, figure_type.size, "heavy")
        words.draw(x + indent, top - (height - words.height) / 2)
        _bar(pen, block.shares, x + column.width - bar_width, top - (height - BAR_HEIGHT - 13) / 2, bar_width)

    return [Strip(max(words.height, BAR_HEIGHT + 15) + 2, paint)]


def docket(block: Docket, column: Column) -> list[Strip]:
    pen = column.pen
    padding = 6
    icon_size = 13
    cell = (column.width - padding) / len(block.notes)
    width = cell - icon_size - 4 - padding
    title = Paragraph.of(pen, block.title.upper(), column.width, label_type(pen))
    notes = [Paragraph.of(pen, words, width, Type(max(7.5, column.size - 1))) for _, words in block.notes]

    def paint(x: float, top: float, height: float) -> None:
        pen.panel(x, top - height, column.width, height, pen.look.ground, 6, "line", 0.6)
        title.draw(x + padding, top - padding + 2)
        below = top - padding - title.height
        for index, ((icon, _), note) in enumerate(zip(block.notes, notes, strict=True)):
            left = x + padding + index * cell
            pen.icon(icon, left, below - icon_size - 1, icon_size, "rules")
            note.draw(left + icon_size + 4, below)

    return [Strip(title.height + max(note.height for note in notes) + 2 * padding - 1, paint, gap=2)]


def _beat_marker(pen: Pen, beat: Beat, x: float, y: float) -> None:
    if beat.kind == "obstacle":
        half = BEAT_RADIUS * 0.82
        square = (-half, -half, 2 * half, 2 * half)
        with pen.moved(x, y, 45):
            pen.rect(*square, "paper", "paper", 3, pen.corner(2.6))
            on_it = pen.bright(pen.solid(*square, "ink", pen.corner(2.6)))
        colour = "paper" if not pen.illustrated and not pen.low_ink else on_it
        pen.text(x, y - 11 * CAP_HEIGHT / 2, beat.mark, 11, "heavy", colour, "centre")
        return
    solid = beat.kind == "end" and not pen.low_ink
    disc(pen, x, y, BEAT_RADIUS + 2, "paper")
    disc(pen, x, y, BEAT_RADIUS, "map" if solid else "paper", "ink", 0.7 if pen.low_ink else 1.6)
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


def _row_of_beats(row: Sequence[Beat], column: Column, cell: float, first: bool, last: bool) -> Strip:
    pen = column.pen
    width = cell - 6
    title_type = Type(column.size + 1.5, "heavy", align="centre")
    names = [pen.capitals(beat.title) for beat in row]
    titles = [Paragraph.shrunk(pen, name, width, title_type, 8.5) for name in names]
    words_type = Type(max(7.5, column.size - 0.5), align="centre")
    words = [Paragraph.balanced(pen, beat.words, width, words_type) for beat in row]
    above = 2 * BEAT_RADIUS + 6

    def paint(x: float, top: float, height: float) -> None:
        y = top - BEAT_RADIUS - 3
        start = x + cell / 2 if first else x
        end = x + cell * (len(row) - 0.5 if last else len(row))
        _road(pen, start, end, y)
        for index, beat in enumerate(row):
            left = x + index * cell
            if index:
                _arrow(pen, left, y)
            _beat_marker(pen, beat, left + cell / 2, y)
            titles[index].draw(left + 3, top - above)
            words[index].draw(left + 3, top - above - titles[index].height)

    tallest = max(title.height + each.height for title, each in zip(titles, words, strict=True))
    return Strip(above + tallest, paint, gap=3)


def beats(block: Beats, column: Column) -> list[Strip]:
    rows = ceil(len(block.beats) / MOST_IN_A_ROW)
    per_row = ceil(len(block.beats) / rows)
    cell = column.width / per_row
    return [
        _row_of_beats(
            block.beats[row * per_row : (row + 1) * per_row], column, cell, first=row == 0, last=row == rows - 1
        )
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
    name = Paragraph.of(pen, pen.capitals(block.place), column.width - indent, Type(column.size + 0.8, "heavy"))
    branches = [_branch(branch, column, block.on_foot) for branch in block.branches]
    head = name.height + 0.5

    def paint(x: float, top: float, height: float) -> None:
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

    return [Strip(head + sum(branch.height for branch in branches), paint)]
