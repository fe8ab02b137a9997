"""The rules as diagrams: the gap, the round and the styles."""

from kitgen.pieces.insets import Cycle, Flow, Gaps, GapStrip
from kitgen.typeset.insets.frame import SIDE_VIEW_ASPECT, Frame, caption, note, stand
from kitgen.typeset.ornaments import disc, polygon
from kitgen.typeset.pen import Paint, Pen

POINT = 6
"""How far a chevron's point sticks out."""
NOTE_ROOM = 32
STOP_HEIGHT = 12
GAP_PLATE = 50


def gaps(pen: Pen, inset: Gaps, frame: Frame) -> None:
    pitch = (frame.height + 2) / len(inset.gaps)
    car = (pitch - 5) * SIDE_VIEW_ASPECT
    for place, gap in enumerate(inset.gaps):
        row = Frame(frame.x, frame.top - (place + 1) * pitch + 2, frame.width * 0.66, pitch - 2)
        plate = row._replace(width=GAP_PLATE)
        road = row._replace(x=plate.right, width=row.width - GAP_PLATE)
        # At the last, only the quarry's tail is left in sight.
        gap_width = (road.width - car * 1.3) * place / (len(inset.gaps) - 1) - (0 if place else car * 0.2)
        with pen.clipped(*row, pen.corner(4)):
            if not pen.low_ink:
                pen.rect(*road, "wash")
            pen.rule(road.x, road.y + 1, road.width, "rules")
            caption(pen, gap.title, plate, 11.5, pen.solid(*plate, "rules"))
            stand(pen, inset.rivals.quarry, road.x + 2 + car + gap_width, road.y + 2, car)
            stand(pen, inset.rivals.pursuer, road.x + 2, road.y + 2, car)
        note(pen, gap.note, row.right + 6, row.top - 1, frame.right - row.right - 6)


def gap_strip(pen: Pen, inset: GapStrip, frame: Frame) -> None:
    car = (frame.height - STOP_HEIGHT) * 2.4
    track = Frame(frame.x + car, frame.y, frame.width - car * 1.3, STOP_HEIGHT)
    cells = track.columns(len(inset.stops), 1)
    on_road = pen.solid(*frame.lower(STOP_HEIGHT), "rules", pen.corner(3))
    for place, (stop, cell) in enumerate(zip(inset.stops, cells, strict=True)):
        if place == inset.after:
            pen.rect(*cell, None if pen.low_ink else "signal", "rules", 1.2 if pen.low_ink else 0.6)
        caption(pen, stop, cell, 8.5, "ink" if place == inset.after else on_road)
    before = cells[inset.before].middle
    after = cells[inset.after].middle
    stand(pen, inset.rivals.pursuer, frame.x, track.top + 0.5, car)
    quarry_x = min(max(after - car / 2, frame.x + car), frame.right - car)
    stand(pen, inset.rivals.quarry, quarry_x, track.top + 0.5, car)
    if inset.before != inset.after:
        nose = quarry_x - 2 if before < after else quarry_x + car + 2
        tail = min(before, nose - 14) if before < after else max(before, nose + 14)
        _arrow(pen, tail, nose, track.top + 7, "rules", 1.2)


def _arrow(pen: Pen, tail: float, tip: float, y: float, colour: Paint, weight: float) -> None:
    head = (3 + 1.5 * weight) * (1 if tip > tail else -1)
    pen.line(tail, y, tip - head, y, colour, weight)
    pen.shape(polygon((tip, y), (tip - head, y + head * 0.6), (tip - head, y - head * 0.6)), colour)


def flow(pen: Pen, inset: Flow, frame: Frame) -> None:
    for step, cell in zip(inset.steps, frame.columns(len(inset.steps), 2), strict=True):
        sign = cell.upper(cell.height - NOTE_ROOM)
        level = sign.y + sign.height / 2
        right = sign.right - (POINT if step is inset.steps[-1] else 0)
        notch = 0 if step is inset.steps[0] else POINT
        outline = polygon(
            (sign.x, sign.y),
            (right, sign.y),
            (right + POINT, level),
            (right, sign.top),
            (sign.x, sign.top),
            (sign.x + notch, level),
        )
        pen.shape(outline, None if pen.low_ink else "rules", "rules" if pen.low_ink else None)
        on_it = "rules" if pen.low_ink else "paper"
        pen.icon(step.icon, sign.middle - 7, sign.top - 21, 18, pen.bright(on_it))
        caption(pen, step.title, sign._replace(x=sign.x + 2, y=sign.y + 2, height=13), 11, on_it)
        note(pen, step.note, cell.x + 1, sign.y - 2, cell.width - 2, "centre")


def cycle(pen: Pen, inset: Cycle, frame: Frame) -> None:
    cells = frame.columns(len(inset.styles), 6)
    radius = 19
    level = frame.top - 16 - radius
    for place, (style, prize, cell) in enumerate(zip(inset.styles, inset.prizes, cells, strict=True)):
        on_it = pen.solid(cell.middle - radius, level - radius, 2 * radius, 2 * radius, style.colour, radius)
        disc(pen, cell.middle, level, radius + 2.5, None, "signal", 0.5 if pen.low_ink else 1.6)
        pen.icon(style.icon, cell.middle - 12, level - 12, 24, on_it)
        name = Frame(cell.x, level - radius - 19, cell.width, 14)
        caption(pen, style.title, name, 14, style.colour)
        note(pen, style.note, cell.x + 4, name.y, cell.width - 8, "centre")
        words = f"beats, for {prize}"
        if place + 1 < len(cells):
            beaten = cells[place + 1].middle
            _arrow(pen, cell.middle + radius + 6, beaten - radius - 6, level, style.colour, 2.2)
            pen.text((cell.middle + beaten) / 2, level + 6, words, 8, "bold", style.colour, "centre")
            continue
        # The last one's arrow goes back over the others' heads.
        first = cells[0].middle
        high = frame.top - 3
        low = level + radius + 4
        route = f"{cell.middle:.2f} {low:.2f} m {cell.middle:.2f} {high:.2f} l {first:.2f} {high:.2f} l"
        pen.shape(f"{route} {first:.2f} {low + 5:.2f} l", None, style.colour, 2.2)
        pen.shape(polygon((first, low), (first - 4, low + 6), (first + 4, low + 6)), style.colour)
        label_x = (cells[-2].middle + cell.middle) / 2
        pen.text(label_x, high - 10, words, 8, "bold", style.colour, "centre")
