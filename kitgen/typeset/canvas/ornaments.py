"""The patterns that a look can name, such as hazard tape and a rising sun. Boxes start bottom left."""

from collections.abc import Callable
from math import ceil, cos, hypot, pi, sin

from kitgen.typeset.canvas.pen import Paint, Pen
from kitgen.typeset.canvas.strips import Frame
from kitgen.typeset.setup import OrnamentName

Ornament = Callable[[Pen, float, float, float, float, str], None]
"""Fills a box: its left, bottom, width and height, and then an accent that it may use."""

GRID_PITCH = 8.5
RAYS = 13
STRIPES = ("quarry", "wash", "signal", "pursuer")
"""From the bottom."""
DEEP_STRIPES = 20


def polygon(*points: tuple[float, float]) -> str:
    """A closed path, as PDF operators."""
    first, *rest = (f"{x:.2f} {y:.2f}" for x, y in points)
    return f"{first} m {' l '.join(rest)} l h"


def chevron(frame: Frame, point: float, notch: float) -> str:
    """A frame with a point that sticks out on its right, and a notch cut into its left."""
    tip = ((frame.right, frame.top), (frame.right + point, frame.level), (frame.right, frame.y))
    return polygon((frame.x, frame.top), *tip, (frame.x, frame.y), (frame.x + notch, frame.level))


def disc(
    pen: Pen, x: float, y: float, radius: float, fill: Paint | None, stroke: Paint | None = None, weight: float = 0.6
) -> None:
    pen.rect(x - radius, y - radius, 2 * radius, 2 * radius, fill, stroke, weight, radius)


def diamond(pen: Pen, number: str, x: float, y: float, half: float, is_finale: bool = False) -> None:
    """A card's number, centred on the point. The finale's has a second rim, so that it stands out in grey."""
    colour = "map" if is_finale else "rules"
    rim = Frame.around(0, 0, half + 2 if is_finale else half)
    with pen.moved(x, y, 45):
        pen.rect(*rim, "paper", "paper", 2, pen.corner(3))
        if is_finale:
            pen.rect(*rim, None, colour, 0.9, pen.corner(4))
        on_it = pen.solid(*Frame.around(0, 0, half), colour, pen.corner(3))
    if not is_finale:
        on_it = pen.bright(on_it)
    pen.centred(x, y, number, half * 1.35, on_it)


def tape(pen: Pen, x: float, y: float, width: float, height: float, accent: str = "rules") -> None:
    stripe = min(6.5, max(3.2, height * 0.6))
    starts = [x - height + 2 * stripe * index for index in range(ceil((width + height) / stripe / 2))]
    top = y + height
    with pen.clipped(x, y, width, height):
        if pen.low_ink:
            lines = (f"{at:.2f} {y:.2f} m {at + height:.2f} {top:.2f} l" for at in starts)
            pen.shape(" ".join(lines), stroke="ink", weight=0.4)
            return
        stripes = (polygon((at, y), (at + stripe, y), (at + stripe + height, top), (at + height, top)) for at in starts)
        pen.rect(x, y, width, height, "rules")
        pen.shape(" ".join(stripes), fill="signal")


def rule(pen: Pen, x: float, y: float, width: float, height: float, accent: str = "rules") -> None:
    if not pen.low_ink:
        pen.rect(x, y, width, height, "signal")


def grid(pen: Pen, x: float, y: float, width: float, height: float, accent: str) -> None:
    if pen.low_ink:
        return
    across = [x + width % GRID_PITCH / 2 + GRID_PITCH * index for index in range(int(width / GRID_PITCH) + 1)]
    up = [y + GRID_PITCH * index for index in range(1, int(height / GRID_PITCH) + 1)]
    lines = [f"{at:.2f} {y:.2f} m {at:.2f} {y + height:.2f} l" for at in across]
    lines += [f"{x:.2f} {at:.2f} m {x + width:.2f} {at:.2f} l" for at in up]
    sided = accent in ("pursuer", "quarry")
    pen.rect(x, y, width, height, pen.tint(accent, 0.08) if sided else "wash")
    pen.shape(" ".join(lines), stroke=pen.tint(accent, 0.22) if sided else pen.tint("signal", 0.45), weight=0.35)


def target(pen: Pen, x: float, y: float, width: float, height: float, accent: str) -> None:
    """The grid, with a bright disc and range rings at its centre."""
    grid(pen, x, y, width, height, accent)
    middle = x + width / 2
    level = y + height / 2
    radius = min(width, height) * 0.42
    with pen.clipped(x, y, width, height):
        if not pen.low_ink:
            disc(pen, middle, level, radius, "signal")
        for ring in (1.3, 1.9):
            disc(pen, middle, level, radius * ring, None, "line" if pen.low_ink else "signal", 0.6)


def rays(x: float, y: float, reach: float, sweep: float, count: int) -> str:
    step = sweep / (2 * count - 1)
    edges = [(x + reach * cos(step * index), y + reach * sin(step * index)) for index in range(2 * count)]
    return " ".join(polygon((x, y), edges[index], edges[index + 1]) for index in range(0, 2 * count, 2))


def sunburst(pen: Pen, x: float, y: float, width: float, height: float, accent: str) -> None:
    """A sun on the bottom edge, with gold rays on cream."""
    middle = x + width / 2
    radius = min(height * 0.72, width * 0.3)
    with pen.clipped(x, y, width, height):
        if pen.low_ink:
            disc(pen, middle, y, radius, None, "line", 0.5)
            return
        pen.rect(x, y, width, height, "wash")
        pen.shape(rays(middle, y, hypot(width, height), pi, RAYS), fill=pen.tint("signal", 0.42))
        disc(pen, middle, y, radius * 1.16, pen.tint("signal", 0.62))
        disc(pen, middle, y, radius, "signal")


def sunrise(pen: Pen, x: float, y: float, width: float, height: float, accent: str) -> None:
    """A sun on the bottom edge of a dark band."""
    middle = x + width / 2
    radius = height * 0.42
    reach = min(height * 0.92, width / 2)
    with pen.clipped(x, y, width, height):
        if pen.low_ink:
            pen.shape(rays(middle, y, reach, pi, 9), stroke="line", weight=0.4)
            disc(pen, middle, y, radius, "paper", "rules", 0.5)
            return
        pen.shape(rays(middle, y, reach, pi, 9), fill="signal")
        disc(pen, middle, y, radius, "signal", accent, 2.2)


def stripes(pen: Pen, x: float, y: float, width: float, height: float, accent: str = "rules") -> None:
    """Racing stripes along the box. A deep one has gaps between them."""
    deep = height > DEEP_STRIPES
    if pen.low_ink and not deep:
        return
    pitch = height / len(STRIPES)
    gap = pitch * 0.2 if deep else 0
    for index, colour in enumerate(STRIPES):
        middle = y + (index + 0.5) * pitch
        pen.rule(x, middle, width, colour, pitch - gap)


def sunset(pen: Pen, x: float, y: float, width: float, height: float, accent: str) -> None:
    """A low sun on a pale sky, cut by bars that widen towards the ground."""
    radius = min(height * 0.62, width * 0.36)
    centre = (x + width / 2, y + min(height * 0.92 - radius, height / 2))
    with pen.clipped(x, y, width, height):
        if pen.low_ink:
            disc(pen, *centre, radius, None, "line", 0.5)
            return
        pen.rect(x, y, width, height, pen.tint("signal", 0.22))
        disc(pen, *centre, radius * 1.45, pen.tint("signal", 0.42))
        disc(pen, *centre, radius, "signal")
        for bar in range(5):
            pen.rect(x, y + height * 0.13 * bar, width, height * (0.075 - 0.014 * bar), "wash")


ORNAMENTS: dict[OrnamentName, Ornament] = {
    "none": lambda *_: None,
    "tape": tape,
    "rule": rule,
    "grid": grid,
    "target": target,
    "sunburst": sunburst,
    "sunrise": sunrise,
    "stripes": stripes,
    "sunset": sunset,
}
