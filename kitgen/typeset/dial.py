"""Half a wheel of steps, on which a coin does a driver's sums."""

from math import cos, pi, sin

from kitgen.pieces.play_blocks import Dial
from kitgen.typeset.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.ornaments import polygon
from kitgen.typeset.pen import CAP_HEIGHT, Paint
from kitgen.typeset.strips import Column, Paragraph, Strip

FACE, RING = 0.27, 0.135
"""Shares of the radius: the band of large figures, and each ring of readings."""
WIDEST = 0.88
"""The wheel's share of its column."""
MOST_RADIUS = 185
LEAST_HUB = 0.32
BEZEL = 2.5
ARC_POINTS = 12
START = "START"


def _point(radius: float, angle: float) -> tuple[float, float]:
    """The angle runs clockwise from the left."""
    return -radius * cos(angle), radius * sin(angle)


def _wedge(inner: float, outer: float, start: float, sweep: float) -> str:
    points = ARC_POINTS * max(1, round(sweep * 2))
    angles = [start + sweep * step / points for step in range(points + 1)]
    return polygon(*(_point(outer, angle) for angle in angles), *(_point(inner, angle) for angle in angles[::-1]))


class _Wheel:
    """A dial's measures, about the middle of its flat edge."""

    def __init__(self, block: Dial, column: Column) -> None:
        self.block = block
        self.pen = pen = column.pen
        self.label_size = max(7.5, column.label_size, min(12, column.width / 40))
        self.labels = [step.offset or START * (index == block.start) for index, step in enumerate(block.steps)]
        self.sweep = pi / len(block.steps)
        self.outer = min(self._largest_radius(index, column.width / 2) for index in range(len(block.steps)))
        self.face = self.outer * (1 - FACE)
        self.ring = self.outer * min(RING, (1 - FACE - LEAST_HUB) / max(1, len(block.rings)))
        self.hub = self.face - self.ring * len(block.rings)
        room = min((self.outer + self.face) / 2 * self.sweep, self.outer - self.face) * 0.82
        largest = Type(pen.display(room * 0.72), "heavy")
        self.figure_size = min(shrink_to_fit(pen, step.figure, room, largest).size for step in block.steps)
        self.reading_size = max(SMALLEST, min(11, self.ring * 0.47))
        self.blank_width = room

    def _label_width(self, index: int) -> float:
        return self.pen.width(self.labels[index], self.label_size, "heavy")

    def _label_reach(self, index: int) -> float:
        """From the rim to a label's middle. Its box just clears the bezel, whichever way it lies."""
        angle = self.sweep * (index + 0.5)
        half_box = abs(cos(angle)) * self._label_width(index) + sin(angle) * self.label_size * CAP_HEIGHT
        return BEZEL + 2.5 + half_box / 2

    def _largest_radius(self, index: int, room: float) -> float:
        """That keeps the wheel, and this step's label, within `room` of the middle."""
        sideways = max(0.01, abs(cos(self.sweep * (index + 0.5))))
        return min(
            MOST_RADIUS, room * WIDEST, (room - self._label_width(index) / 2) / sideways - self._label_reach(index)
        )

    def _fill(self, index: int, strength: float) -> Paint | None:
        start = self.block.start
        if self.pen.low_ink or index > start:
            return None
        if index == start:
            return self.pen.tint("signal", strength)
        return self.pen.tint("danger", 0.42 * strength * (start - index) / start)

    def draw_wedges(self) -> None:
        pen = self.pen
        for index in range(len(self.block.steps)):
            start = self.sweep * index
            pen.shape(f"1 j {_wedge(self.hub, self.face, start, self.sweep)}", self._fill(index, 0.4), "muted", 0.4)
            pen.shape(f"1 j {_wedge(self.face, self.outer, start, self.sweep)}", self._fill(index, 1), "rules", 0.8)
        for ring in range(1, len(self.block.rings)):
            pen.shape(_wedge(self.hub, self.hub + ring * self.ring, 0, pi), None, "muted", 0.4)
        solid = None if pen.low_ink else "rules"
        pen.shape(_wedge(self.outer, self.outer + BEZEL, 0, pi), solid, "rules", 0.8)
        pen.shape(_wedge(0, self.hub, 0, pi), solid, "rules", 0.8)
        pen.shape(f"1 j {_wedge(self.hub, self.outer, self.sweep * self.block.start, self.sweep)}", None, "rules", 1.8)

    def _centred(self, radius: float, angle: float, text: str, type_: Type) -> None:
        x, y = _point(radius, angle)
        self.pen.text(x, y - type_.size * CAP_HEIGHT / 2, text, type_.size, type_.face, type_.colour, "centre")

    def draw_step(self, index: int) -> None:
        step = self.block.steps[index]
        angle = self.sweep * (index + 0.5)
        middle = (self.outer + self.face) / 2
        self._centred(middle, angle, step.figure, Type(self.figure_size, "heavy"))
        if not step.figure:
            x, y = _point(middle, angle)
            self.pen.line(x - self.blank_width * 0.4, y - 4, x + self.blank_width * 0.4, y - 4, "muted")
        for ring, reading in enumerate(step.readings):
            type_ = Type(self.reading_size, "bold" if index == self.block.start else "regular")
            self._centred(self.face - (ring + 0.5) * self.ring, angle, reading, type_)
        label_type = Type(self.label_size, "heavy", "label" if index == self.block.start else "muted")
        self._centred(self.outer + self._label_reach(index), angle, self.labels[index], label_type)

    def draw_ring_names(self, baseline: float) -> None:
        for ring, name in enumerate(self.block.rings):
            size = shrink_to_fit(self.pen, name, self.ring - 1, Type(self.reading_size, "heavy")).size
            for side in (-1, 1):
                self.pen.text(
                    side * (self.face - (ring + 0.5) * self.ring), baseline, name, size, "heavy", align="centre"
                )


def dial(block: Dial, column: Column) -> list[Strip]:
    pen = column.pen
    wheel = _Wheel(block, column)
    on_hub = pen.bright("rules") if pen.look != "plain" or pen.low_ink else "paper"
    room = wheel.hub * 1.35
    title_type = shrink_to_fit(
        pen, block.title.upper(), room, Type(wheel.hub * 0.3, "heavy", on_hub, "centre"), lines=2
    )
    title = Paragraph.of(pen, block.title.upper(), room, title_type)
    below = wheel.reading_size + 3.5 if block.rings else 1

    def paint(x: float, top: float, height: float) -> None:
        with pen.moved(x + column.width / 2, top - height + below):
            wheel.draw_wedges()
            for index in range(len(block.steps)):
                wheel.draw_step(index)
            wheel.draw_ring_names(-wheel.reading_size - 0.5)
            title.draw(-room / 2, wheel.hub * 0.4 + title.height / 2)

    words = Paragraph.of(pen, block.words, column.width, Type(column.size))
    return [Strip(wheel.outer + BEZEL + wheel.label_size + 1 + below, paint), *words.strips()]
