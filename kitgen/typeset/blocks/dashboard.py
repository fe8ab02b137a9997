"""What a full kit's players hold: a twist, a passenger's job, and a dashboard's badges."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.play_blocks import Badge, Badges, JobBox, TwistStrip
from kitgen.pieces.reading import twist_words
from kitgen.pieces.words import Words, icon, plain, runs
from kitgen.typeset.blocks.tracks import boxes
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.pen import CAP_HEIGHT
from kitgen.typeset.canvas.strips import Column, Frame, Strip, beside, evened, in_rows, stacked

TWIST_PADDING = 3
ICON_CELL = 17
TALLEST = 130
"""A box cannot break between cards, so one that would be taller than this is set as running text."""


def twist(block: TwistStrip, column: Column) -> list[Strip]:
    pen = column.pen
    accent = block.accent or column.accent
    words = column.less(ICON_CELL + TWIST_PADDING + 1.5).paragraph(twist_words(block))
    if words.height > TALLEST:
        return column.paragraph((icon(block.icon), " ", *runs(twist_words(block)))).strips()

    def paint(frame: Frame) -> None:
        if pen.low_ink:
            pen.rect(*frame, None, accent, 0.5, pen.corner(3.5))
        else:
            with pen.clipped(*frame, pen.corner(3.5)):
                pen.rect(*frame, pen.tint(accent, 0.1) if block.accent else "wash")
                pen.rect(*frame.leftmost(ICON_CELL), accent)
        colour = accent if pen.low_ink else "paper" if block.accent else "signal"
        pen.centred_icon(block.icon, frame.x + ICON_CELL / 2, frame.level, 12, colour)
        words.draw(frame.x + ICON_CELL + TWIST_PADDING, frame.level + words.height / 2)

    return [Strip(max(words.height + 3, 15), paint)]


def job(block: JobBox, column: Column) -> list[Strip]:
    pen = column.pen
    name = column.shrunk(pen.capitals(block.name), Type(pen.display(column.size * 1.55), "heavy", column.accent))
    quote = column.paragraph(block.quote and f"“{block.quote}”", Type(column.size, "italic", "muted"))
    results = ((block.passed, True), (block.failed, False))
    marked = [_result(words, column, passed) for words, passed in results if plain(words)]
    return name.strips() + quote.strips() + column.paragraph(block.terms).strips() + marked


def _result(words: Words, column: Column, passed: bool) -> Strip:
    """A tick or a cross, and what follows from it."""
    pen = column.pen
    side = column.size * 1.65
    paragraph = column.less(side + 4).paragraph(words)

    def paint(frame: Frame) -> None:
        mark = Frame.around(frame.x + side / 2, frame.level - 1, side / 2)
        fill = None if pen.in_lines else "signal" if passed else "tint"
        pen.rect(*mark, fill, "rules", 0.7, pen.corner(side / 2))
        pen.centred_icon("check-bold" if passed else "close-thick", mark.middle, mark.level, side * 0.68)
        paragraph.draw(mark.right + 4, mark.level + paragraph.height / 2)

    return Strip(max(side, paragraph.height) + 2.5, paint)


GAP = 3
PADDING = 3
BADGE_EMS = 11.5
"""The room that a row allows for each badge, in body text sizes."""


def _name_and_figure(badge: Badge, column: Column) -> Strip:
    pen = column.pen
    size = column.size * 1.6
    figure_width = pen.width(badge.figure, size, "heavy") if badge.figure else size * 1.5
    name = column.less(figure_width + GAP).shrunk(badge.name, Type(column.size * 1.2, "bold"), column.size)

    def paint(frame: Frame) -> None:
        right = frame.x + column.width
        name.paint(frame.centred(name.height))
        if not badge.name:
            pen.line(frame.x, frame.y + 0.5, frame.x + name.width, frame.y + 0.5, "muted", 0.4)
        if badge.figure:
            pen.text(right, frame.level - size * CAP_HEIGHT / 2, badge.figure, size, "heavy", align="right")
        else:
            pen.rect(right - figure_width, frame.y + 0.5, figure_width, frame.height - 1, "paper", "muted", 0.4)

    return Strip(max(size, name.height), paint)


def _badge(driver: Badge, badge: Badge, column: Column) -> Strip:
    pen = column.pen
    inside = column.less(2 * PADDING)
    size = column.label_size + 0.3
    unit_fits = (
        size + 2 + pen.width(badge.role.upper(), size, "heavy") + GAP + pen.width(badge.unit, size) <= inside.width
    )
    unit = inside.paragraph("" if unit_fits else badge.unit, Type(size, align="right"))
    tallies = [stacked(1.5, *boxes(tally, inside)) for tally in badge.tallies if tally.boxes]
    rows = stacked(_name_and_figure(badge, inside), unit, *map(inside.paragraph, badge.lines), *tallies)

    def paint_panel(frame: Frame) -> None:
        band = frame.upper(size + 3.5)
        pen.panel(*frame, "wash", 3, "muted", 0.5)
        on_band = "ink"
        if not pen.low_ink:
            on_band = "paper"
            with pen.clipped(*frame, pen.corner(3)):
                pen.rect(*band, column.accent if badge is driver else "rules")
        baseline = band.level - size * CAP_HEIGHT / 2
        pen.icon(badge.icon, band.x + PADDING, band.level - size / 2, size, on_band)
        pen.text(band.x + PADDING + size + 2, baseline, badge.role.upper(), size, "heavy", on_band)
        if unit_fits:
            pen.text(band.right - PADDING, baseline, badge.unit, size, "regular", on_band, "right")

    return stacked(size + 4.5, rows, PADDING, indent=PADDING, ground=paint_panel)


def badges(block: Badges, column: Column) -> list[Strip]:
    if not block.badges:
        return []
    per_row = evened(len(block.badges), max(1, int(column.width / (column.size * BADGE_EMS))))
    even = (column.width + GAP) / per_row - GAP
    strips = []
    for row in in_rows(block.badges, per_row):
        filled = column.less((per_row - len(row)) * (even + GAP))
        strip = beside(row, partial(_badge, block.badges[0]), filled, GAP)
        strips.append(replace(strip, gap=GAP))
    return strips
