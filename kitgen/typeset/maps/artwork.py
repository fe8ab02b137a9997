"""A framed route map. Inside the frame, lengths are in millimetres."""

from reportlab.lib.units import mm

from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import (
    LABEL_LEADING,
    LABEL_PADDING,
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
    Stretch,
)
from kitgen.typeset.lines import SMALLEST
from kitgen.typeset.maps import signs
from kitgen.typeset.maps.roads import paint_arrows, paint_road
from kitgen.typeset.maps.scenery import paint_scenery
from kitgen.typeset.pen import CAP_HEIGHT, Paint, Pen

LIT_SAMPLE = 0.7
"""At full size, the key's lit roads would run into each other."""


def draw_map(
    pen: Pen, route_map: RouteMap, x: float, y: float, *, sites: bool, scale: float = 1, window: Box = WHOLE_FRAME
) -> None:
    """Draws a `window` of the map whose bottom left is (x, y) in points. Without `sites` it gives no obstacle away."""
    _, low, _, top = window
    least_size = (SMALLEST + 0.05) / scale
    plain = not pen.illustrated
    with pen.scaled(x, y, mm * scale):
        pen.write(f"q 0 {low} {WIDTH} {top - low} re W n")
        _scenery(pen, route_map)
        if not plain and window == WHOLE_FRAME:
            signs.border(pen, route_map)
        for stretch in route_map.stretches:
            if stretch.path:
                paint_road(pen, stretch.road, stretch.path, route_map.on_foot)
                paint_arrows(pen, stretch)
        pen.write("Q")
    with pen.scaled(x, y, scale):
        for place in route_map.places:
            (_marker if plain else signs.marker)(pen, place)
            if place.label:
                _label(pen, place.label, least_size, tagged=place.role != "junction")
        for site in route_map.sites if sites else ():
            (_site if plain else signs.site)(pen, site)
        if route_map.scale_bar:
            _scale_bar(pen, route_map.scale_bar, max(7, least_size))
        pen.rect(0, low * mm, WIDTH * mm, (top - low) * mm, None, "ink", 0.5 if pen.low_ink else 1 if plain else 1.6)


def draw_road_sample(pen: Pen, road: RoadName, x: float, y: float, width: float, on_foot: bool = False) -> None:
    """A swatch for the map's key, centred on `y`."""
    unit = mm if pen.in_lines else mm * LIT_SAMPLE
    with pen.scaled(x, y, unit):
        pen.write(f"0 -2.3 {width / unit:.2f} 4.6 re W n")
        paint_road(pen, road, ((0.7 if on_foot and road == "alley" else 0, 0), (width / unit, 0)), on_foot)


def _scenery(pen: Pen, route_map: RouteMap) -> None:
    if not pen.illustrated:
        paint_scenery(pen, route_map.scenery)
    else:
        from kitgen.typeset.maps.skyline import paint_skyline  # Late, since only this needs NumPy.

        paint_skyline(pen, route_map)


def _site(pen: Pen, site: Stretch) -> None:
    x, y = (part * mm for part in site.site_at)
    halo = (SITE_RADIUS + 0.4) * mm
    pen.rect(x - halo, y - halo, 2 * halo, 2 * halo, "paper", radius=halo)
    pen.badge(x, y, SITE_RADIUS * mm, str(site.obstacle))


def _marker(pen: Pen, place: Place) -> None:
    """Junctions are white squares, the start a disc, and exits solid squares."""
    x = place.at[0] * mm
    y = place.at[1] * mm
    half = PLACE_RADIUS * mm
    square = x - half, y - half, 2 * half, 2 * half
    radius = half if place.role == "start" else 3.6
    if place.role == "junction":
        pen.rect(*square, "paper", "ink", 0.6 if pen.low_ink else 1.2, radius)
        on_it: Paint = "ink"
    else:
        pen.rect(*square, "paper", "paper", 2, radius)
        on_it = pen.solid(*square, "map", radius)
        if pen.low_ink:  # With no fill, only a heavy rim makes the start and the exits easy to find.
            pen.rect(*square, None, "map", 2, radius)
    size = 11.5 if pen.low_ink else 13.6
    pen.icon(place.icon or "map-marker", x - size / 2, y - size / 2, size, on_it)


def _label(pen: Pen, label: Label, least_size: float, tagged: bool) -> None:
    left, bottom, right, top = (edge * mm for edge in label.box)
    lettering = signs.plate(pen, left, bottom, right - left, top - bottom, tagged)
    lettering = lettering._replace(size=max(least_size, lettering.size))
    room = right - left - LABEL_PADDING * mm
    for row, text in enumerate(label.lines):
        tag = tagged and not row
        face = "heavy" if tag else lettering.face
        middle = top - (LABEL_PADDING / 2 + (row + 0.5) * LABEL_LEADING) * mm
        narrow = min(1, room / max(1, pen.width(text, lettering.size, face)))
        with pen.scaled((left + right) / 2, middle - lettering.size * CAP_HEIGHT / 2 + 0.2, 1, narrow):
            pen.text(0, 0, text, lettering.size, face, lettering.tag if tag else lettering.name, "centre")


def _scale_bar(pen: Pen, bar: ScaleBar, size: float) -> None:
    with pen.scaled(bar.at[0] * mm, bar.at[1] * mm, 1):
        width, height = (side * mm for side in SCALE_PLATE)
        middle = height / 2
        baseline = height / 2 - 2.5
        quarter = SCALE_LENGTH * mm / 4
        pen.rect(0, 0, width, height, "paper", "ink" if pen.illustrated else None, radius=pen.corner(2.5))
        pen.shape(f"6 {middle + 5:.2f} m 9 {middle - 5:.2f} l 6 {middle - 2.6:.2f} l 3 {middle - 5:.2f} l h", "muted")
        pen.text(10, baseline, "N", size, "bold", "muted")
        for step in range(4):
            solid = step % 2 == 0 and not pen.low_ink
            pen.rect(20 + step * quarter, middle - 1.2, quarter, 2.4, "muted" if solid else None, "muted", 0.4)
        pen.text(23 + 4 * quarter, baseline, bar.label, size, "bold", "muted")
