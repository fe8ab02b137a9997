"""Half a wheel of steps, on which a coin does a driver's sums."""

from math import cos, pi, sin

from kitgen.pieces.play_blocks import Dial
from kitgen.typeset.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.ornaments import polygon
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.strips import Column, Paragraph, Strip

HUB = 0.56
"""The hub's share of the radius."""
ARC_POINTS = 12
START = "START"


def _point(radius: float, angle: float) -> tuple[float, float]:
    """The angle runs clockwise from the left."""
    return -radius * cos(angle), radius * sin(angle)


def _wedge(inner: float, outer: float, start: float, sweep: float) -> str:
    angles = [start + sweep * step / ARC_POINTS for step in range(ARC_POINTS + 1)]
    return polygon(*(_point(outer, angle) for angle in angles), *(_point(inner, angle) for angle in angles[::-1]))


def _fill(pen: Pen, index: int, start: int) -> Paint | None:
    if pen.low_ink or index > start:
        return None
    return "signal" if index == start else pen.tint("danger", 0.42 * (start - index) / start)


def dial(block: Dial, column: Column) -> list[Strip]:
    pen = column.pen
    label_size = max(7.5, column.label_size)
    labels = [START if index == block.start else step.offset for index, step in enumerate(block.steps)]
    margin = max(pen.width(label, label_size, "heavy") for label in (labels[0], labels[-1])) + 4
    outer = column.width / 2 - margin
    inner = outer * HUB
    middle = (outer + inner) / 2
    sweep = pi / len(block.steps)
    room = min(middle * sweep, outer - inner) * 0.84
    largest = Type(pen.display(room * 0.55), "heavy")
    big = min(shrink_to_fit(pen, step.figure, room, largest).size for step in block.steps)
    small_type = Type(max(SMALLEST, min(9, big * 0.42)), "bold")
    small = min(shrink_to_fit(pen, step.small, room, small_type).size for step in block.steps)
    title_type = Type(pen.display(column.size * 1.45), "heavy", "rules", "centre")
    title_type = shrink_to_fit(pen, block.title.upper(), inner * 1.2, title_type)
    title = Paragraph.of(pen, block.title.upper(), inner * 1.2, title_type)
    words = Paragraph.of(pen, block.words, inner * 1.55, Type(max(7.5, column.size - 1.5), align="centre"))
    # Words that the hub cannot hold run on below it.
    hub_top = min(inner * 0.76, (inner * 0.85 + title.height + words.height) / 2)
    hub_top = min(hub_top, inner * 0.6 + title.height)
    below = max(0, title.height + words.height - hub_top)

    def paint_step(index: int) -> None:
        step = block.steps[index]
        angle = sweep * (index + 0.5)
        x, y = _point(middle, angle)
        baseline = y - (big * CAP_HEIGHT - (small + 1 if step.small else 0)) / 2
        if step.figure:
            pen.text(x, baseline, step.figure, big, "heavy", align="centre")
        else:
            pen.line(x - room * 0.36, baseline, x + room * 0.36, baseline, "muted")
        pen.text(x, baseline - small - 1.5, step.small, small, "bold", align="centre")
        x, y = _point(outer + 3, angle)
        x -= cos(angle) * pen.width(labels[index], label_size, "heavy") / 2
        y += (sin(angle) - 1) * label_size * CAP_HEIGHT / 2 + abs(sin(2 * angle)) * 2.5
        pen.text(x, y, labels[index], label_size, "heavy", "label" if index == block.start else "muted", "centre")

    def paint(x: float, top: float, height: float) -> None:
        with pen.moved(x + column.width / 2, top - height + below + 1):
            for index in range(len(block.steps)):
                wedge = _wedge(inner, outer, sweep * index, sweep)
                pen.shape(f"1 j {wedge}", _fill(pen, index, block.start), "rules", 0.5 if pen.low_ink else 0.9)
            pen.shape(f"1 j {_wedge(inner, outer, sweep * block.start, sweep)}", None, "rules", 2)
            for index in range(len(block.steps)):
                paint_step(index)
            title.draw(-title.width / 2, hub_top)
            words.draw(-words.width / 2, hub_top - title.height)

    return [Strip(outer + label_size + 4 + below, paint)]
