"""The job sheet's blocks: its story, its two sides, its odds, its docket, the beats of the night and the forks."""

from collections.abc import Sequence
from functools import partial

from kitgen.pieces.briefing_blocks import Beat, Beats, Branch, Contender, Docket, Fork, Odds, ReadAloud, Share
from kitgen.pieces.words import Words
from kitgen.typeset.blocks.text import road_sample
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.ornaments import ORNAMENTS, disc, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, beside, evened, in_rows, stacked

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
FORK_INDENT = SAMPLE_WIDTH + 4


def _label(words: str, column: Column) -> Paragraph:
    pen = column.pen
    type_ = Type(pen.look.sizes.label, "label", "label") if pen.illustrated else Type(7.3, "bold", "rules")
    return column.paragraph(words.upper(), type_)


def read_aloud(block: ReadAloud, column: Column) -> list[Strip]:
    pen = column.pen
    inside = column.less(QUOTE_INDENT)
    size = column.size + (0.5 if len(block.words) > LONG_PASSAGE else 2.5)
    passage = inside.paragraph(block.words, Type(size, "italic"))

    def paint_bar(frame: Frame) -> None:
        if pen.in_lines:
            pen.line(frame.x + 1, frame.top, frame.x + 1, frame.y, "rules", 0.8)
        else:
            # Each piece of the bar laps the next, so that no seam shows.
            pen.rect(*frame.leftmost(4.5).trimmed(bottom=-0.3), "signal")

    return [
        stacked(0 if index else space, line, indent=QUOTE_INDENT, ground=paint_bar)
        for paragraph, space in ((_label(block.label, inside), 0), (passage, 1), (inside.paragraph(block.aside), 3))
        for index, line in enumerate(paragraph.strips())
    ]


def contender(block: Contender, column: Column) -> list[Strip]:
    pen = column.pen
    pictured = block.picture or (block.art and pen.illustrated)
    indent = ART_WIDTH + 7 if pictured else 0
    between = column.less(indent + FIGURE_WIDTH + 3)
    name = between.shrunk(pen.capitals(block.name), Type(pen.display(column.size + 4), "heavy"), 9.5)
    state = between.paragraph(block.standing.state, Type(max(7.5, column.size - 0.5), colour="muted"))
    words = stacked(2, name, between.paragraph(block.people), state, indent=indent)
    figure_type = Type(pen.display(24), "heavy", block.accent, "right")
    figure = Paragraph.shrunk(pen, block.standing.figure, FIGURE_WIDTH, figure_type)
    caption = Paragraph.of(pen, block.standing.caption, FIGURE_WIDTH, Type(6.8, colour="muted", align="right"))
    rolls = stacked(-1, figure, -2, caption, indent=column.width - FIGURE_WIDTH)

    def paint(frame: Frame) -> None:
        if pictured:
            _portrait(pen, block, frame.leftmost(ART_WIDTH).trimmed(top=3))
        words.paint(frame)
        rolls.paint(frame)

    return [Strip(max(ART_HEIGHT + 10, words.height, rolls.height), paint)]


def _portrait(pen: Pen, block: Contender, frame: Frame) -> None:
    """On the backdrop that its card has."""
    with pen.clipped(*frame, pen.corner(4)):
        if block.picture:
            draw_users_picture(pen, block.picture, *frame, crop=True)
        elif block.art:
            ORNAMENTS[pen.look.backdrop](pen, *frame, block.accent)
            ground = frame.y + max(3, (frame.height - ART_HEIGHT) / 3)
            draw_art(pen, block.art, frame.x + 2, ground, ART_WIDTH - 4, ART_HEIGHT)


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
    pen.centred(middle, level, words, size, colour)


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
    words = column.less(bar_width + indent + 12).paragraph(block.words)

    def paint(frame: Frame) -> None:
        pen.text(frame.x, frame.level - figure_type.size * CAP_HEIGHT / 2, block.figure, figure_type.size, "heavy")
        words.draw(frame.x + indent, frame.level + words.height / 2)
        _bar(pen, block.shares, frame.right - bar_width, frame.level + (BAR_HEIGHT + 13) / 2, bar_width)

    return [Strip(max(words.height, BAR_HEIGHT + 15) + 2, paint)]


def docket(block: Docket, column: Column) -> list[Strip]:
    pen = column.pen
    padding = 6
    size = 13

    def set_note(note: tuple[str, Words], cell: Column) -> Strip:
        icon, words = note
        return stacked(
            cell.less(size + 4).paragraph(words, Type(cell.note_size)),
            indent=size + 4,
            ground=lambda frame: pen.icon(icon, frame.x, frame.top - size - 1, size, "rules"),
        )

    def paint_panel(frame: Frame) -> None:
        pen.panel(*frame, pen.look.ground, 6, "line", 0.6)

    title = _label(block.title, column)
    notes = beside(block.notes, set_note, column.less(2 * padding), padding)
    return [stacked(padding - 2, title, 2, notes, padding - 1, indent=padding, ground=paint_panel)]


def _beat_marker(pen: Pen, beat: Beat, x: float, y: float) -> None:
    if beat.kind == "obstacle":
        square = Frame.around(0, 0, BEAT_RADIUS * 0.82)
        with pen.moved(x, y, 45):
            pen.rect(*square, "paper", "paper", 3, pen.corner(2.6))
            on_it = pen.solid(*square, "ink", pen.corner(2.6))
        pen.centred(x, y, beat.mark, 11, pen.bright(on_it) if pen.illustrated else on_it)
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
