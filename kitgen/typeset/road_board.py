"""The road that a chase is played on: it winds up the page to the quarry, under a view of the district."""

from math import ceil
from typing import NamedTuple

from kitgen.pieces.blocks import Road, Space
from kitgen.typeset.art_window import draw_art, draw_users_picture
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.ornaments import polygon, tape
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip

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


class Bay(NamedTuple):
    """A box on the road, from its bottom left."""

    x: float
    y: float
    width: float
    height: float


def road(block: Road, column: Column) -> list[Strip]:
    pen = column.pen
    per_row = block.per_row or len(block.spaces) + block.quarrys_spaces
    runs = ceil((len(block.spaces) + block.quarrys_spaces) / per_row)
    step = column.width / per_row
    caption_type = Type(max(LEAST_TEXT, column.size - 1), align="centre")
    captions = [Paragraph.balanced(pen, words, step - 6, caption_type) for words in block.captions]
    below = max((caption.height + 3 for caption in captions), default=0)
    least_view = LEAST_VIEW + VIEW_PER_POINT * max(0, column.size - LEAST_TEXT)
    if block.view is None or not pen.illustrated:
        least_view = 0
    least = least_view + runs * block.height * MM + (runs - 1) * VERGE + below

    def paint(x: float, top: float, height: float) -> None:
        view = least_view and least_view + (height - least) * VIEWS_SHARE
        depth = (height - view - below - (runs - 1) * VERGE) / runs
        if block.view and view:
            with pen.clipped(x, top - view - CORNER, column.width, view + CORNER, pen.corner(CORNER)):
                draw_art(pen, block.view, x, top - view, column.width, view)
        lows = [top - view - depth - run * (depth + VERGE) for run in range(runs)]
        _tarmac(pen, [Bay(x, low, column.width, depth) for low in lows], step)
        for place, space in enumerate(block.spaces):
            run = int((place + block.quarrys_spaces) // per_row)
            along = (place + block.quarrys_spaces) % per_row
            heads_right = run % 2 == 0
            left = x + step * (per_row - 1 - along if heads_right else along)
            bay = Bay(left, lows[run], step, depth)
            _space(pen, space, bay, block.lanes)
            if along:
                _divider(pen, bay, heads_right)
        room = step * block.quarrys_spaces
        _quarry(pen, block, Bay(x + column.width - room, lows[0], room, depth), headroom=view)
        lefts = ((room + step) / 2, *(room + step * (place + 1) for place in range(len(block.spaces))))
        for from_right, caption in zip(lefts, captions, strict=False):
            caption.draw(x + column.width - from_right + 3, lows[-1] - 3)

    return [Strip(least, paint, grow=block.grow)]


def _tarmac(pen: Pen, runs: list[Bay], step: float) -> None:
    """Each run joins the next at a bend, on the left and then on the right."""
    for run in runs:
        if pen.in_lines:
            pen.rect(*run, None, "ink", 0.8)
        else:
            pen.rect(*run, pen.tint("rules", 0.86))
            for y in (run.y + KERB, run.y + run.height - KERB):
                pen.line(run.x, y, run.x + run.width, y, "signal", 1)
    for index, run in enumerate(runs[:-1]):
        left = run.x + run.width - step if index % 2 else run.x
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


def _divider(pen: Pen, bay: Bay, heads_right: bool) -> None:
    """The line between a space and the next one nearer, with an arrowhead towards the quarry."""
    x = bay.x + bay.width if heads_right else bay.x
    y = bay.y + bay.height / 2
    point = 4 if heads_right else -4
    for low, high in ((bay.y + KERB + 3, y - 9), (y + 9, bay.y + bay.height - KERB - 3)):
        pen.line(x, low, x, high, "ink" if pen.in_lines else "paper", 0.6 if pen.in_lines else 1.2)
    arrow = polygon((x - point, y + 6), (x + point, y), (x - point, y - 6), (x - point / 3, y))
    pen.shape(arrow, "muted" if pen.in_lines else "signal")


def _space(pen: Pen, space: Space, bay: Bay, lanes: int) -> None:
    colour: Paint = "ink" if pen.in_lines else "paper"
    inset = KERB + 3
    plate = Bay(bay.x + inset + 1, bay.y + inset, bay.width - 2 * inset - 2, bay.height - 2 * inset)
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
            pen.line(plate.x + 4, y, plate.x + plate.width - 4, y, "muted" if pen.in_lines else colour, 0.7, dash=7)
    title = space.title.upper()
    size = shrink_to_fit(pen, title, plate.width - 10, Type(pen.display(min(24, bay.height * 0.42)), "heavy")).size
    note = "START" if space.mark == "start" else space.note
    middle = bay.x + bay.width / 2
    baseline = bay.y + (bay.height - size * CAP_HEIGHT) / 2 + (4.5 if note else 0)
    pen.text(middle, baseline, title, size, "heavy", colour, "centre")
    if note:
        pen.text(middle, baseline - 10.5, note, 7.5, "bold", colour, "centre")


def _quarry(pen: Pen, block: Road, bay: Bay, headroom: float) -> None:
    """It never moves, since every gap is measured from it. It may stand taller than the road."""
    label = block.quarry.label.upper()
    width = bay.width - 14
    type_ = shrink_to_fit(pen, label, width, Type(10, "heavy", "quarry" if pen.in_lines else "paper", "centre"))
    name = Paragraph.of(pen, label, width, type_)
    ground = bay.y + KERB + 2 + name.height
    name.draw(bay.x + 8, ground)
    room = bay.y + bay.height - ground
    if block.quarry.picture:
        box = Bay(bay.x + 8, ground + 1, width, room - KERB - 4)
        pen.rect(*box, "paper")  # A picture with a clear ground would be lost on the tarmac.
        draw_users_picture(pen, block.quarry.picture, *box, crop=False)
    elif block.quarry.art and pen.illustrated:
        # Lines over lines would be a tangle, so in low ink it keeps to the road.
        tall = min(room - 2 if pen.in_lines else room + headroom, bay.width * TALLEST_QUARRY)
        low = ground + max(0, room - tall) / 2
        draw_art(pen, block.quarry.art, bay.x + 5, low, bay.width - 7, tall)
    else:
        size = min(room - 2, 48)
        pen.icon(block.quarry.icon, bay.x + (bay.width - size) / 2, ground + (room - size) / 2, size, "quarry")
