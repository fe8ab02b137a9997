"""The pictured tracks: the road to the quarry, the ladder of heights and the gauge of heat."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from reportlab.lib.colors import Color

from kitgen.pieces.blocks import Road, Space
from kitgen.pieces.play_blocks import Alarm, Gauge, Ladder, Rung
from kitgen.typeset.canvas.drawings import draw_art, draw_users_picture
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type, shrink_to_fit
from kitgen.typeset.canvas.ornaments import ORNAMENTS, polygon, tape
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, evened, in_rows
from kitgen.typeset.setup import MM

LEAST_VIEW = 11 * MM
VIEW_PER_POINT = 20 * MM
"""The view must be this much taller for each point that text is above its least, so spare room goes to it first."""
LEAST_TEXT = 7.5
VERGE = 5
"""Between one run of a winding road and the next."""
KERB = 2.5
CORNER = 7
TALLEST_QUARRY = 0.55
"""As a share of its length."""
VIEWS_SHARE = 0.72
"""Of any spare height. The road takes the rest."""

PLATE = 205
PLATE_INSET = 5
PADDING = 5
TAG_SIZE = 10

LEVEL_SIDE = 14.5 * MM
"""The least that holds a marker."""
ART_HEIGHT = 46
NAME_BAND = 16
LEADER = 10
"""The depth between the pictures and the gauge."""
PICTURE_GAP = 5
RIM = 2.5
MOST_PICTURES = 5
"""To a row."""


def road(block: Road, column: Column) -> list[Strip]:
    pen = column.pen
    per_row = block.per_row or len(block.spaces) + block.quarrys_spaces
    runs = ceil((len(block.spaces) + block.quarrys_spaces) / per_row)
    step = column.width / per_row
    caption_type = Type(column.note_size, align="centre")
    captions = [Paragraph.balanced(pen, words, step - 6, caption_type) for words in block.captions]
    below = max((caption.height + 3 for caption in captions), default=0)
    least_view = LEAST_VIEW + VIEW_PER_POINT * max(0, column.size - LEAST_TEXT)
    if block.view is None or not pen.illustrated:
        least_view = 0
    least = least_view + runs * block.height * MM + (runs - 1) * VERGE + below

    def paint(frame: Frame) -> None:
        view = least_view and least_view + (frame.height - least) * VIEWS_SHARE
        depth = (frame.height - view - below - (runs - 1) * VERGE) / runs
        if block.view and view:
            with pen.clipped(*frame.upper(view + CORNER), pen.corner(CORNER)):
                draw_art(pen, block.view, *frame.upper(view))
        roads = [frame.trimmed(top=view + run * (depth + VERGE)).upper(depth) for run in range(runs)]
        _tarmac(pen, roads, step)
        for place, space in enumerate(block.spaces):
            run, along = divmod(place + block.quarrys_spaces, per_row)
            heads_right = run % 2 == 0
            bay = roads[int(run)].trimmed(left=step * (per_row - 1 - along if heads_right else along)).leftmost(step)
            _road_space(pen, space, bay, block.lanes)
            if along:
                _divider(pen, bay, heads_right)
        room = step * block.quarrys_spaces
        _quarry(pen, block, roads[0].trimmed(left=frame.width - room), headroom=view)
        lefts = ((room + step) / 2, *(room + step * (place + 1) for place in range(len(block.spaces))))
        for from_right, caption in zip(lefts, captions, strict=False):
            caption.draw(frame.right - from_right + 3, roads[-1].y - 3)

    return [Strip(least, paint, grow=block.grow)]


def _tarmac(pen: Pen, runs: list[Frame], step: float) -> None:
    """Each run joins the next at a bend, on the left and then on the right."""
    for run in runs:
        if pen.in_lines:
            pen.rect(*run, None, "ink", 0.8)
        else:
            pen.rect(*run, pen.tint("rules", 0.86))
            for y in (run.y + KERB, run.top - KERB):
                pen.line(run.x, y, run.right, y, "signal", 1)
    for index, run in enumerate(runs[:-1]):
        left = run.right - step if index % 2 else run.x
        reach = KERB + 1
        fill = "paper" if pen.in_lines else pen.tint("rules", 0.86)
        pen.rect(left, run.y - VERGE - reach, step, VERGE + 2 * reach, fill)
        if pen.in_lines:
            for x in (left, left + step):
                pen.line(x, run.y - VERGE - reach, x, run.y + reach, "ink", 0.8)
        middle = left + step / 2
        y = run.y - VERGE / 2
        arrow = polygon((middle - 7, y - 3), (middle, y + 4), (middle + 7, y - 3), (middle, y - 0.5))
        pen.shape(arrow, "ink" if pen.in_lines else "signal")


def _divider(pen: Pen, bay: Frame, heads_right: bool) -> None:
    """The line between a space and the next one nearer, with an arrowhead towards the quarry."""
    x = bay.right if heads_right else bay.x
    y = bay.level
    point = 4 if heads_right else -4
    for low, high in ((bay.y + KERB + 3, y - 9), (y + 9, bay.top - KERB - 3)):
        pen.line(x, low, x, high, "ink" if pen.in_lines else "paper", 0.6 if pen.in_lines else 1.2)
    arrow = polygon((x - point, y + 6), (x + point, y), (x - point, y - 6), (x - point / 3, y))
    pen.shape(arrow, "muted" if pen.in_lines else "signal")


def _road_space(pen: Pen, space: Space, bay: Frame, lanes: int) -> None:
    colour: Paint = "ink" if pen.in_lines else "paper"
    plate = bay.inset(KERB + 3).trimmed(left=1, right=1)
    if space.mark == "start":
        pen.rect(*plate, None if pen.in_lines else "signal", "ink" if pen.in_lines else None, 1.6, pen.corner(5))
        colour = "ink"
    elif space.mark == "shaded":
        pen.rect(*plate, None if pen.in_lines else "pursuer", colour, 0.8, pen.corner(5), dash=2.5)
    elif space.mark == "end" and pen.illustrated:
        tape(pen, bay.x, bay.y, 7, bay.height)
    for lane in range(1, lanes):
        y = bay.y + bay.height * lane / lanes
        if 2 * lane != lanes:  # The title stands in for the middle line.
            pen.line(plate.x + 4, y, plate.right - 4, y, "muted" if pen.in_lines else colour, 0.7, dash=7)
    title = space.title.upper()
    size = shrink_to_fit(pen, title, plate.width - 10, Type(pen.display(min(24, bay.height * 0.42)), "heavy")).size
    note = "START" if space.mark == "start" else space.note
    baseline = bay.level - size * CAP_HEIGHT / 2 + (4.5 if note else 0)
    pen.text(bay.middle, baseline, title, size, "heavy", colour, "centre")
    if note:
        pen.text(bay.middle, baseline - 10.5, note, 7.5, "bold", colour, "centre")


def _quarry(pen: Pen, block: Road, bay: Frame, headroom: float) -> None:
    """It never moves, since every gap is measured from it. It may stand taller than the road."""
    label = block.quarry.label.upper()
    width = bay.width - 14
    name = Paragraph.shrunk(pen, label, width, Type(10, "heavy", "quarry" if pen.in_lines else "paper", "centre"))
    ground = bay.y + KERB + 2 + name.height
    name.draw(bay.x + 8, ground)
    room = bay.top - ground
    if block.quarry.picture:
        box = Frame(bay.x + 8, ground + 1, width, room - KERB - 4)
        pen.rect(*box, "paper")  # A picture with a clear ground would be lost on the tarmac.
        draw_users_picture(pen, block.quarry.picture, *box, crop=False)
    elif block.quarry.art and pen.illustrated:
        # Lines over lines would be a tangle, so in low ink it keeps to the road.
        tall = min(room - 2 if pen.in_lines else room + headroom, bay.width * TALLEST_QUARRY)
        low = ground + max(0, room - tall) / 2
        draw_art(pen, block.quarry.art, bay.x + 5, low, bay.width - 7, tall)
    else:
        pen.centred_icon(block.quarry.icon, bay.middle, ground + room / 2, min(room - 2, 48), "quarry")


def _rung_plate(rung: Rung, column: Column, starts: bool) -> Strip:
    pen = column.pen
    width = PLATE - 2 * PADDING
    room = width - pen.width(rung.tag, TAG_SIZE, "heavy") - PADDING
    on_tab: Paint = "ink" if pen.in_lines or starts else "paper"
    title = Paragraph.shrunk(pen, rung.title.upper(), room, Type(13, "heavy", on_tab), 8)
    words = Paragraph.of(pen, rung.words, width, Type(column.note_size))
    tab = title.height + 1

    def paint(frame: Frame) -> None:
        pen.rect(*frame, "paper")
        if not pen.in_lines:
            pen.rect(*frame.upper(tab), "signal" if starts else "rules")
        pen.rect(*frame, None, "ink", 1.8 if starts else 0.8)
        title.draw(frame.x + PADDING, frame.top - 0.3)
        tag_colour = on_tab if pen.in_lines or starts else "signal"
        pen.text(frame.right - PADDING, frame.top - 11.5, rung.tag, TAG_SIZE, "heavy", tag_colour, "right")
        words.draw(frame.x + PADDING, frame.top - tab - 2)

    return Strip(tab + words.height + 5, paint)


def ladder(block: Ladder, column: Column) -> list[Strip]:
    pen = column.pen
    plates = [_rung_plate(rung, column, starts=not index) for index, rung in enumerate(block.rungs)]
    least = max(block.height * MM, *(plate.height + 2 * PLATE_INSET for plate in plates))

    def paint(frame: Frame) -> None:
        depth = frame.height / len(plates)
        draw_art(pen, block.view, *frame)
        for index, plate in enumerate(plates):
            band = Frame(frame.x, frame.y + index * depth, frame.width, depth)
            pen.rect(*band, None, "paper", 5)
            pen.rect(*band.inset(RIM), None, "ink", 0.8)
            plate.paint(band.trimmed(left=PLATE_INSET + RIM).leftmost(PLATE).centred(plate.height))

    return [Strip(least * len(plates), paint, grow=4)]


def _alarm_picture(pen: Pen, alarm: Alarm, frame: Frame) -> None:
    art = frame.upper(ART_HEIGHT)
    band = frame.lower(NAME_BAND)
    if not pen.illustrated:
        pen.centred_icon(alarm.icon, art.middle, art.level, 32, "muted")
    elif alarm.art.fills:
        draw_art(pen, alarm.art, *art)
    else:
        ORNAMENTS["target"](pen, *art, "extra")
        draw_art(pen, alarm.art, *art.trimmed(3, 2, 3, 2))
    on_band = pen.solid(*band, "rules")
    pen.rect(*frame, None, "ink", 0.8)
    pen.badge(band.x + NAME_BAND / 2 + 1, band.level, NAME_BAND / 2 - 1, str(alarm.level), "danger")
    name = Paragraph.shrunk(pen, alarm.title.upper(), band.width - NAME_BAND - 8, Type(11, "heavy", on_band))
    name.draw(band.x + NAME_BAND + 5, band.level + name.height / 2)


def _heat(pen: Pen, share: float) -> Color:
    """From a pale yellow, through the bright ink, to red."""
    if share < 0.4:
        return pen.tint("signal", 0.2 + 2 * share)
    pairs = zip(pen.colour("signal").rgb(), pen.colour("danger").rgb(), strict=True)
    return Color(*(cool + (hot - cool) * (share - 0.4) / 0.6 for cool, hot in pairs))


def _level(pen: Pen, level: int, share: float, alarmed: bool, frame: Frame) -> None:
    pen.rect(*frame, None if pen.in_lines else _heat(pen, share), "ink", 0.8 if pen.in_lines else RIM)
    colour: Paint = "paper" if share > 0.75 and not pen.in_lines else "ink"
    if alarmed:
        tape(pen, *frame.upper(7))
    pen.centred(frame.middle, frame.level, str(level), pen.display(22), colour)
    if not level:
        pen.text(frame.middle, frame.y + 4, "START", 7.5, "bold", align="centre")


def gauge(block: Gauge, column: Column) -> list[Strip]:
    pen = column.pen
    alarmed = {alarm.level for alarm in block.alarms}
    levels = range(max(alarmed) + 1)
    per_row = evened(len(levels), int(column.width / LEVEL_SIDE))
    across = evened(len(block.alarms), MOST_PICTURES)
    wide = min(ART_HEIGHT * 4, (column.width + PICTURE_GAP) / across - PICTURE_GAP)
    pitch = (column.width - wide) / (across - 1) if across > 1 else 0
    # Leaders would cross a second row of either, and then the numbers are enough.
    with_leaders = per_row == len(levels) and across == len(block.alarms)

    def paint_pictures(alarms: Sequence[Alarm], frame: Frame) -> None:
        for index, alarm in enumerate(alarms):
            picture = frame.trimmed(left=index * pitch, bottom=LEADER).leftmost(wide)
            _alarm_picture(pen, alarm, picture)
            if with_leaders:
                tip = frame.columns(per_row)[alarm.level].middle
                root = min(max(tip, picture.x + 9), picture.right - 9)
                leader = polygon((root - 8, picture.y), (root + 8, picture.y), (tip, frame.y + 1))
                pen.shape(leader, None if pen.low_ink else "rules", "rules", 0.5)

    def paint_levels(row: Sequence[int], frame: Frame) -> None:
        for level, cell in zip(row, frame.upper(LEVEL_SIDE).columns(per_row), strict=False):
            _level(pen, level, level / max(1, levels[-1]), level in alarmed, cell)

    depth = ART_HEIGHT + NAME_BAND + LEADER
    pictures = [Strip(depth, partial(paint_pictures, row)) for row in in_rows(block.alarms, across)]
    return pictures + [Strip(LEVEL_SIDE + RIM, partial(paint_levels, row)) for row in in_rows(levels, per_row)]
