"""Markers, name plates and the border, in an illustrated look. Lengths are in points, but the border's in mm."""

import math
from typing import NamedTuple

from reportlab.lib.units import mm

from kitgen.rules.route_map import (
    HEIGHT,
    LABEL_POINTS,
    PLACE_RADIUS,
    SCALE_PLATE,
    SITE_RADIUS,
    WIDTH,
    Place,
    RouteMap,
    Stretch,
)
from kitgen.typeset.fonts import Face
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen

NAME_POINTS = 8.2
"""The games' headings are narrower than the face that a label's space was measured for."""
ORNAMENT_REACH = 8
CORNERS = ((0, 0, 0), (WIDTH, 0, 90), (WIDTH, HEIGHT, 180), (0, HEIGHT, 270))


class Lettering(NamedTuple):
    face: Face
    size: float
    name: Paint
    tag: Paint


def plate(pen: Pen, x: float, y: float, width: float, height: float, tagged: bool) -> Lettering:
    """Draws the plate behind a place's name, and returns how to write on it."""
    if not pen.illustrated:
        pen.rect(x, y, width, height, "paper", radius=2.5)
        return Lettering("bold", LABEL_POINTS, name="ink", tag="map")
    if pen.low_ink:
        pen.rect(x, y, width, height, "paper", "ink", 0.4, pen.corner(3.5))
        return Lettering("bold", LABEL_POINTS, name="ink", tag="map")
    pen.rect(x, y, width, height, "paper", "paper", 1.2, pen.corner(3.5))
    pen.rect(x, y, width, height, "map" if tagged else "rules", radius=pen.corner(3.5))
    return Lettering("heavy", NAME_POINTS, name="paper", tag="paper")


def marker(pen: Pen, place: Place) -> None:
    """A junction is a white disc, the start a solid disc, and an exit a solid square."""
    x = place.at[0] * mm
    y = place.at[1] * mm
    half = PLACE_RADIUS * mm
    square = (x - half, y - half, 2 * half, 2 * half)
    radius = pen.corner(3.6) if place.role == "exit" else half
    pen.rect(*square, "paper", "paper", 3.4, radius)
    if place.role == "junction":
        pen.rect(*square, None, "ink", 0.7 if pen.low_ink else 1.7, radius)
        colour = "ink"
    elif pen.low_ink:
        pen.rect(*square, None, "map", 2, radius)
        colour = "map"
    else:
        pen.rect(*square, "map", "ink", 1.7, radius)
        colour = "paper"
    size = 11.5 if pen.low_ink else 12.4
    pen.icon(place.icon or "map-marker", x - size / 2, y - size / 2, size, colour)


def site(pen: Pen, stretch: Stretch) -> None:
    """A warning diamond with the obstacle's number."""
    x, y = (part * mm for part in stretch.site_at)
    half = SITE_RADIUS * mm * 0.92
    square = (-half, -half, 2 * half, 2 * half)
    with pen.moved(x, y, 45):
        pen.rect(*square, "paper", "paper", 3, pen.corner(2.6))
        if pen.low_ink:
            pen.rect(*square, None, "ink", 1, pen.corner(2.6))
        on_it = pen.bright(pen.solid(*square, "ink", pen.corner(2.6)))
    pen.text(x, y - 10 * CAP_HEIGHT / 2, str(stretch.obstacle), 10, "heavy", on_it, "centre")


def border(pen: Pen, route_map: RouteMap) -> None:
    """The look's mount, and its ornament in each corner that has room."""
    if pen.low_ink:
        return
    if pen.look.map_mount:
        pen.rect(0, 0, WIDTH, HEIGHT, None, "wash", 3.2)
        pen.rect(1.6, 1.6, WIDTH - 3.2, HEIGHT - 3.2, None, "rules", 0.25)
    boxes = [place.label.box for place in route_map.places if place.label]
    if route_map.scale_bar:
        x, y = route_map.scale_bar.at
        boxes.append((x, y, x + SCALE_PLATE[0], y + SCALE_PLATE[1]))
    for x, y, angle in CORNERS:
        gaps = (math.hypot(max(left - x, x - right, 0), max(low - y, y - top, 0)) for left, low, right, top in boxes)
        if any(gap < ORNAMENT_REACH for gap in gaps):
            continue
        with pen.moved(x, y, angle):
            CORNER_ORNAMENTS[pen.look.map_corner](pen)


def _hazard_tape(pen: Pen) -> None:
    with pen.moved(0, 0, -45):
        pen.rect(-10, 4.2, 20, 2.8, "signal", "ink", 0.25)
        stripes = (f"{x} 4.2 m {x + 1.5} 4.2 l {x + 3.3} 7 l {x + 1.8} 7 l h" for x in range(-12, 10, 3))
        pen.shape(" ".join(stripes), "ink")


def _rising_sun(pen: Pen) -> None:
    def ray(radius: float, degrees: float) -> str:
        return f"{radius * math.cos(math.radians(degrees)):.2f} {radius * math.sin(math.radians(degrees)):.2f} l"

    pen.rect(-8, -8, 16, 16, "wash", "rules", 0.25, radius=8)
    pen.shape(" ".join(f"0 0 m {ray(7.2, at)} {ray(7.2, at + 10)} h" for at in range(4, 90, 18)), "signal")
    pen.rect(-3.4, -3.4, 6.8, 6.8, "rules", "wash", 0.4, radius=3.4)


CORNER_ORNAMENTS = {"tape": _hazard_tape, "sunrise": _rising_sun}
