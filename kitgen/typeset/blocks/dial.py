"""An arc of steps, on which a coin does a driver's sums. Each step has a socket that a small coin fits."""

from math import cos, pi, sin

from msgspec.structs import replace

from kitgen.pieces.play_blocks import Dial
from kitgen.typeset.canvas.lines import SMALLEST, Type, shrink_to_fit
from kitgen.typeset.canvas.ornaments import disc, polygon
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, stacked
from kitgen.typeset.setup import MM

COIN = 18 * MM
"""Across a dime or a five pence piece. Only a narrow column makes the sockets smaller."""
STEP_ANGLE = pi / 8
RINGED_STEP_ANGLE = pi / 9
"""A dial with rings has more steps, and two such dashboards must still share a page."""
FACE = 0.31
"""The share of the radius that holds the figures, between the sockets and the hub."""
RING = 0.095
"""The share that each ring of readings takes."""
SOCKET_RIM = 2.2
LINE_GAP = 4.5
ARC_POINTS = 10
SMALL = 8
"""The size of the words on the wheel."""
START = "START"


def _point(radius: float, angle: float) -> tuple[float, float]:
    """The angle runs clockwise from straight up."""
    return radius * sin(angle), radius * cos(angle)


def _wedge(inner: float, outer: float, start: float, sweep: float) -> str:
    points = ARC_POINTS * max(1, round(sweep / STEP_ANGLE))
    angles = [start + sweep * step / points for step in range(points + 1)]
    return polygon(*(_point(outer, angle) for angle in angles), *(_point(inner, angle) for angle in angles[::-1]))


class _Wheel:
    """A dial's measures, about its centre."""

    def __init__(self, block: Dial, column: Column) -> None:
        self.block = block
        self.pen = column.pen
        self.step = RINGED_STEP_ANGLE if block.rings else STEP_ANGLE
        self.sweep = self.step * len(block.steps)
        coin_share = 2 * sin(self.step / 2) / (1 + sin(self.step / 2))
        self.outer = min(COIN / coin_share, column.width / 2)
        self.coin = self.outer * coin_share
        self.face = self.outer - self.coin
        self.ring = self.outer * RING
        self.hub = self.face - (self.ring * len(block.rings) if block.rings else self.outer * FACE)
        # The two ends of the arc hang below its centre.
        self.below = max(0, -self.outer * cos(self.sweep / 2))
        room = self.coin * (0.6 if block.rings else 0.54)
        largest = Type(self.pen.display(self.coin * (0.5 if block.rings else 0.44)), "heavy")
        self.figure_size = min(shrink_to_fit(self.pen, step.figure, room, largest).size for step in block.steps)

    def _edge(self, index: float) -> float:
        return self.step * index - self.sweep / 2

    def _fill(self, index: int, strength: float) -> Paint | None:
        start = self.block.start
        if self.pen.low_ink or index > start:
            return None
        if index == start:
            return self.pen.tint("signal", strength)
        return self.pen.tint("danger", 0.36 * strength * (start - index) / start)

    def draw_wedges(self) -> None:
        pen = self.pen
        for index in range(len(self.block.steps)):
            wedge = _wedge(self.hub, self.face, self._edge(index), self.step)
            pen.shape(f"1 j {wedge}", self._fill(index, 0.6 if self.block.rings else 1), "rules", 0.7)
        for ring in range(1, len(self.block.rings)):
            pen.shape(_wedge(self.hub, self.hub + ring * self.ring, self._edge(0), self.sweep), None, "muted", 0.3)
        band = _wedge(self.face, self.outer, self._edge(0), self.sweep)
        pen.shape(f"1 j {band}", None if pen.low_ink else "rules", "rules", 0.8)
        start = _wedge(self.hub, self.face, self._edge(self.block.start), self.step)
        pen.shape(f"1 j {start}", None, "rules", 1.8)

    def _stacked(self, x: float, y: float, *lines: tuple[str, Type]) -> None:
        """Lines centred on a point, one under another."""
        shown = [(text, type_) for text, type_ in lines if text]
        y += (sum(type_.size * CAP_HEIGHT + LINE_GAP for _, type_ in shown) - LINE_GAP) / 2
        for text, type_ in shown:
            y -= type_.size * CAP_HEIGHT
            self.pen.text(x, y, text, type_.size, type_.face, type_.colour, "centre")
            y -= LINE_GAP

    def _draw_socket(self, index: int) -> None:
        pen = self.pen
        step = self.block.steps[index]
        starts = index == self.block.start
        x, y = _point(self.outer - self.coin / 2, self._edge(index + 0.5))
        radius = self.coin / 2 - SOCKET_RIM
        fill: Paint | None = None if pen.low_ink else "signal" if starts else "paper"
        edge = "rules" if pen.low_ink else None
        disc(pen, x, y, radius, fill, edge, 1.8 if starts else 0.6)
        if not self.block.rings:
            label = step.offset or (START if starts else "")
            type_ = Type(self.coin * 0.25, "heavy", "ink" if starts else "muted")
            hint = ("COIN" if starts else "", Type(SMALL, "heavy"))
            self._stacked(x, y, hint, (label, shrink_to_fit(pen, label, radius * 1.7, type_)))
            return
        labels = [
            (each, shrink_to_fit(pen, each, radius * 1.4, Type(SMALL, "heavy"))) for each in step.offset.split("/")
        ]
        size = self.figure_size * (1 if len(labels) == 1 else 0.6)
        self._stacked(x, y, (step.figure, Type(size, "heavy")), *labels)

    def draw_step(self, index: int) -> None:
        self._draw_socket(index)
        step = self.block.steps[index]
        angle = self._edge(index + 0.5)
        type_ = Type(max(SMALLEST, min(9, self.coin * 0.17)), "bold" if index == self.block.start else "regular")
        if self.block.rings:
            for ring, reading in enumerate(step.readings):
                self._stacked(*_point(self.face - (ring + 0.5) * self.ring, angle), (reading, type_))
            return
        depth = self.face - self.hub
        self._stacked(*_point(self.face - depth * 0.31, angle), (step.figure, Type(self.figure_size, "heavy")))
        self._stacked(*_point(self.face - depth * 0.79, angle), ("/".join(step.readings), replace(type_, size=SMALL)))

    def draw_ring_names(self) -> None:
        """Under each end of the arc."""
        for ring, name in enumerate(self.block.rings):
            x, y = _point(self.face - (ring + 0.5) * self.ring, self.sweep / 2)
            for side in (-1, 1):
                self.pen.text(side * x, y - SMALL - 2, name, SMALL, "heavy", align="centre")


def _hub(block: Dial, pen: Pen, radius: float) -> Strip:
    """Its lines are centred on its frame's left edge."""
    lines = (
        Paragraph.shrunk(pen, block.title.upper(), radius * 1.35, Type(15, "heavy", align="centre"), 10),
        *(Paragraph.of(pen, line, radius * 1.8, Type(SMALL + 0.5, align="centre")) for line in block.lines),
        Paragraph.of(pen, block.warning, radius * 1.85, Type(SMALL + 0.5, "bold", "danger", "centre")),
    )
    return stacked(*(stacked(line, indent=-line.width / 2) for line in lines))


def dial(block: Dial, column: Column) -> list[Strip]:
    pen = column.pen
    wheel = _Wheel(block, column)
    hub = _hub(block, pen, wheel.hub)
    hub_top = min(wheel.hub * 0.76, wheel.hub * 0.24 + hub.height / 2)
    foot = wheel.below + 2
    if block.rings:  # On a short arc, the rings' names and the hub's words hang lowest.
        foot = max(foot, 2 * SMALL, hub.height - hub_top)

    def paint(frame: Frame) -> None:
        with pen.moved(frame.middle, frame.top - wheel.outer):
            wheel.draw_wedges()
            for index in range(len(block.steps)):
                wheel.draw_step(index)
            wheel.draw_ring_names()
            hub.paint(Frame.below(0, hub_top, 0, hub.height))

    return [Strip(wheel.outer + foot, paint)]
