"""A gauge that grows hotter to the right, with a picture over each level that sets something off."""

from functools import partial
from math import ceil

from reportlab.lib.colors import Color

from kitgen.pieces.board_blocks import Alarm, Gauge
from kitgen.typeset.art_window import draw_art
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.ornaments import ORNAMENTS, polygon, tape
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip

SPACE = 14.5 * MM
"""The least that holds a marker."""
ART_HEIGHT = 46
NAME_BAND = 16
LEADER = 10
"""The depth between the pictures and the gauge."""
GAP = 5
RIM = 2.5
MOST_PICTURES = 5
"""To a row."""


def _picture(pen: Pen, alarm: Alarm, x: float, top: float, width: float) -> None:
    low = top - ART_HEIGHT
    if not pen.illustrated:
        pen.icon(alarm.icon, x + (width - 32) / 2, low + 7, 32, "muted")
    elif alarm.art.fills:
        draw_art(pen, alarm.art, x, low, width, ART_HEIGHT)
    else:
        ORNAMENTS["target"](pen, x, low, width, ART_HEIGHT, "extra")
        draw_art(pen, alarm.art, x + 3, low + 2, width - 6, ART_HEIGHT - 4)
    on_band = pen.solid(x, low - NAME_BAND, width, NAME_BAND, "rules")
    pen.rect(x, low - NAME_BAND, width, ART_HEIGHT + NAME_BAND, None, "ink", 0.8)
    pen.badge(x + NAME_BAND / 2 + 1, low - NAME_BAND / 2, NAME_BAND / 2 - 1, str(alarm.level), "danger")
    room = width - NAME_BAND - 8
    title = alarm.title.upper()
    name = Paragraph.of(pen, title, room, shrink_to_fit(pen, title, room, Type(11, "heavy", on_band)))
    name.draw(x + NAME_BAND + 5, low - (NAME_BAND - name.height) / 2)


def _heat(pen: Pen, share: float) -> Color:
    """From a pale yellow, through the bright ink, to red."""
    if share < 0.4:
        return pen.tint("signal", 0.2 + 2 * share)
    pairs = zip(pen.colour("signal").rgb(), pen.colour("danger").rgb(), strict=True)
    return Color(*(cool + (hot - cool) * (share - 0.4) / 0.6 for cool, hot in pairs))


def _space(pen: Pen, level: int, share: float, alarmed: bool, x: float, low: float, width: float) -> None:
    pen.rect(x, low, width, SPACE, None if pen.in_lines else _heat(pen, share), "ink", 0.8 if pen.in_lines else RIM)
    colour: Paint = "paper" if share > 0.75 and not pen.in_lines else "ink"
    if alarmed:
        tape(pen, x, low + SPACE - 7, width, 7)
    size = pen.display(22)
    pen.text(x + width / 2, low + (SPACE - size * CAP_HEIGHT) / 2, str(level), size, "heavy", colour, "centre")
    if not level:
        pen.text(x + width / 2, low + 4, "START", 7.5, "bold", align="centre")


def gauge(block: Gauge, column: Column) -> list[Strip]:
    pen = column.pen
    alarmed = {alarm.level for alarm in block.alarms}
    levels = range(max(alarmed) + 1)
    per_row = ceil(len(levels) / ceil(len(levels) / int(column.width / SPACE)))
    step = column.width / per_row
    across = ceil(len(block.alarms) / ceil(len(block.alarms) / MOST_PICTURES))
    wide = min(ART_HEIGHT * 4, (column.width + GAP) / across - GAP)
    pitch = (column.width - wide) / (across - 1) if across > 1 else 0
    # Leaders would cross a second row of either, and then the numbers are enough.
    with_leaders = per_row == len(levels) and across == len(block.alarms)

    def paint_pictures(alarms: tuple[Alarm, ...], x: float, top: float, height: float) -> None:
        for index, alarm in enumerate(alarms):
            left = x + index * pitch
            _picture(pen, alarm, left, top, wide)
            if with_leaders:
                tip = x + (alarm.level + 0.5) * step
                root = min(max(tip, left + 9), left + wide - 9)
                foot = top - ART_HEIGHT - NAME_BAND
                leader = polygon((root - 8, foot), (root + 8, foot), (tip, top - height + 1))
                pen.shape(leader, None if pen.low_ink else "rules", "rules", 0.5)

    def paint_levels(row: range, x: float, top: float, height: float) -> None:
        for index, level in enumerate(row):
            _space(pen, level, level / max(1, levels[-1]), level in alarmed, x + index * step, top - SPACE, step)

    pictures = (block.alarms[first : first + across] for first in range(0, len(block.alarms), across))
    rows = (levels[first : first + per_row] for first in range(0, len(levels), per_row))
    return [
        *(Strip(ART_HEIGHT + NAME_BAND + LEADER, partial(paint_pictures, row)) for row in pictures),
        *(Strip(SPACE + RIM, partial(paint_levels, row)) for row in rows),
    ]
