"""A framed route map, with its markers and names. Roads and the border are in millimetres, and the rest in points."""

import math

from reportlab.lib.units import mm

from kitgen.rules.route_map import (
    HEIGHT,
    LABEL_LEADING,
    LABEL_PADDING,
    LABEL_POINTS,
    PLACE_RADIUS,
    SCALE_LENGTH,
    SCALE_PLATE,
    SITE_RADIUS,
    WHOLE_FRAME,
    WIDTH,
    Box,
    Label,
    Place,
    RouteMap,
    ScaleBar,
)
from kitgen.typeset.canvas.fonts import Face
from kitgen.typeset.canvas.lines import SMALLEST
from kitgen.typeset.canvas.ornaments import ORNAMENTS, diamond, rays
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Frame
from kitgen.typeset.maps.paints import paint_arrows, paint_road, paint_scenery

LIT_SAMPLE = 0.7
"""At full size, the key's lit roads would run into each other."""

NAME_POINTS = 8.2
"""The games' headings are narrower than the face that a label's space was measured for."""
ORNAMENT_REACH = 8
CORNERS = ((0, 0, 0), (WIDTH, 0, 90), (WIDTH, HEIGHT, 180), (0, HEIGHT, 270))


def draw_map(
    pen: Pen, route_map: RouteMap, x: float, y: float, *, sites: bool, scale: float = 1, window: Box = WHOLE_FRAME
) -> None:
    """Draws a `window` of the map whose bottom left is (x, y) in points. Without `sites` it gives no obstacle away."""
    _, low, _, top = window
    least_size = (SMALLEST + 0.05) / scale
    with pen.scaled(x, y, mm * scale):
        pen.write(f"q 0 {low} {WIDTH} {top - low} re W n")
        _scenery(pen, route_map)
        if pen.illustrated and window == WHOLE_FRAME:
            _border(pen, route_map)
        for stretch in route_map.stretches:
            if stretch.path:
                paint_road(pen, stretch.road, stretch.path, route_map.on_foot)
                paint_arrows(pen, stretch)
        pen.write("Q")
    with pen.scaled(x, y, scale):
        for place in route_map.places:
            _marker(pen, place)
            if place.label:
                _label(pen, place.label, least_size, tagged=place.role != "junction")
        for site in route_map.sites if sites else ():
            across, up = site.site_at
            diamond(pen, str(site.obstacle), across * mm, up * mm, SITE_RADIUS * mm * 0.92)
        if route_map.scale_bar:
            _scale_bar(pen, route_map.scale_bar, max(7, least_size))
        pen.rect(0, low * mm, WIDTH * mm, (top - low) * mm, None, "ink", 0.5 if pen.low_ink else 1.6)


def draw_road_sample(pen: Pen, road: str, x: float, y: float, width: float, on_foot: bool = False) -> None:
    """A swatch for the map's key, centred on `y`."""
    unit = mm if pen.low_ink else mm * LIT_SAMPLE
    with pen.scaled(x, y, unit):
        pen.write(f"0 -2.3 {width / unit:.2f} 4.6 re W n")
        paint_road(pen, road, ((0.7 if on_foot and road == "alley" else 0, 0), (width / unit, 0)), on_foot)


def _scenery(pen: Pen, route_map: RouteMap) -> None:
    if not pen.illustrated:
        paint_scenery(pen, route_map.scenery)
    else:
        from kitgen.typeset.maps.skyline import paint_skyline  # Late, since only this needs NumPy.

        paint_skyline(pen, route_map)


def _label(pen: Pen, label: Label, least_size: float, tagged: bool) -> None:
    left, bottom, right, top = (edge * mm for edge in label.box)
    plate = Frame(left, bottom, right - left, top - bottom)
    if pen.low_ink:
        pen.rect(*plate, "paper", "ink", 0.4, pen.corner(3.5))
    else:
        pen.rect(*plate, "paper", "paper", 1.2, pen.corner(3.5))
        pen.rect(*plate, "map" if tagged else "rules", radius=pen.corner(3.5))
    size = max(least_size, LABEL_POINTS if pen.low_ink else NAME_POINTS)
    for row, text in enumerate(label.lines):
        face: Face = "heavy"
        colour = "paper"
        if pen.low_ink:
            face, colour = ("heavy", "map") if tagged and not row else ("bold", "ink")
        middle = top - (LABEL_PADDING / 2 + (row + 0.5) * LABEL_LEADING) * mm
        narrow = min(1, (plate.width - LABEL_PADDING * mm) / max(1, pen.width(text, size, face)))
        with pen.scaled(plate.middle, middle + 0.2, 1, narrow):
            pen.centred(0, 0, text, size, colour, face)


def _scale_bar(pen: Pen, bar: ScaleBar, size: float) -> None:
    with pen.scaled(bar.at[0] * mm, bar.at[1] * mm, 1):
        width, height = (side * mm for side in SCALE_PLATE)
        middle = height / 2
        baseline = height / 2 - 2.5
        quarter = SCALE_LENGTH * mm / 4
        pen.rect(0, 0, width, height, "paper", "ink", radius=pen.corner(2.5))
        pen.shape(f"6 {middle + 5:.2f} m 9 {middle - 5:.2f} l 6 {middle - 2.6:.2f} l 3 {middle - 5:.2f} l h", "muted")
        pen.text(10, baseline, "N", size, "bold", "muted")
        for step in range(4):
            solid = step % 2 == 0 and not pen.low_ink
            pen.rect(20 + step * quarter, middle - 1.2, quarter, 2.4, "muted" if solid else None, "muted", 0.4)
        pen.text(23 + 4 * quarter, baseline, bar.label, size, "bold", "muted")


def _marker(pen: Pen, place: Place) -> None:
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


def label_boxes(route_map: RouteMap) -> list[Box]:
    """Returns what nothing may cover: the names of places, and the scale bar."""
    boxes = [place.label.box for place in route_map.places if place.label]
    if route_map.scale_bar:
        x, y = route_map.scale_bar.at
        boxes.append((x, y, x + SCALE_PLATE[0], y + SCALE_PLATE[1]))
    return boxes


def _border(pen: Pen, route_map: RouteMap) -> None:
    """The look's mount, and its ornament in each corner that has room."""
    if pen.low_ink:
        return
    if pen.look.map_mount:
        pen.rect(0, 0, WIDTH, HEIGHT, None, "wash", 3.2)
        pen.rect(1.6, 1.6, WIDTH - 3.2, HEIGHT - 3.2, None, "rules", 0.25)
    boxes = label_boxes(route_map)
    for x, y, angle in CORNERS:
        gaps = (math.hypot(max(left - x, x - right, 0), max(low - y, y - top, 0)) for left, low, right, top in boxes)
        if any(gap < ORNAMENT_REACH for gap in gaps):
            continue
        with pen.moved(x, y, angle):
            if pen.look.map_corner == "sunrise":
                _rising_sun(pen)
                continue
            with pen.moved(0, 0, -45), pen.scaled(0, 0, 1 / mm):
                ORNAMENTS[pen.look.map_corner](pen, -10 * mm, 3.6 * mm, 20 * mm, 3.4 * mm, "rules")


def _rising_sun(pen: Pen) -> None:
    pen.rect(-8, -8, 16, 16, "wash", "rules", 0.25, radius=8)
    pen.shape(rays(0, 0, 7.2, math.pi / 2, 5), "signal")
    pen.rect(-3.4, -3.4, 6.8, 6.8, "rules", "wash", 0.4, radius=3.4)
