"""A map's scenery with height, in a look's mood. It is painted and compressed once for all of a kit's maps."""

import math
import zlib
from functools import lru_cache

from kitgen.library.settings.theme import Colours
from kitgen.rules.route_map import HEIGHT, WIDTH, RouteMap, Scenery
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.maps.buildings import Paths, paint_buildings
from kitgen.typeset.maps.coats import Recording, area, paint
from kitgen.typeset.maps.heights import BUILDS, MARKINGS
from kitgen.typeset.maps.moods import LINES, load_mood
from kitgen.typeset.maps.roads import path_through
from kitgen.typeset.maps.scenery import paint_scenery

BARE = ("ground", "rock", "hatch")
"""What lies under the route's glow and the sunrise."""
SUNRISE = (WIDTH * 0.5, -22)
RAYS = 26
QUICK_COMPRESSION = 2
"""At zlib's usual level, compressing takes longer than all the painting."""


def paint_skyline(pen: Pen, route_map: RouteMap) -> None:
    route = tuple(stretch.path for stretch in route_map.stretches if len(stretch.path) > 1)
    painted = _painted(route_map.scenery, route, pen.look_key, pen.low_ink, pen.setup.theme.colours)
    pen.compressed_form(painted, WIDTH, HEIGHT)


@lru_cache(maxsize=2)
def _painted(scenery: Scenery, route: Paths, look: str, low_ink: bool, colours: Colours) -> bytes:
    surface = Recording(colours, low_ink)
    mood = LINES if low_ink else load_mood(look)
    # Lane marks are on the road or on a runway, so they are in both lists.
    flat = [layer for layer in scenery if layer.kind not in (*BUILDS, "detail", "partition")]
    raised = tuple(layer for layer in scenery if layer.kind in (*BUILDS, *MARKINGS))
    if mood.backdrop:
        paint(surface, f"0 0 {WIDTH} {HEIGHT} re", area(mood.backdrop))
    paint_scenery(surface, [layer for layer in flat if layer.kind in BARE], mood.ground)
    for coat in mood.glow:
        paint(surface, " ".join(map(path_through, route)), coat)
    if mood.rays:
        paint(surface, _rays(), area(mood.rays))
    paint_scenery(surface, [layer for layer in flat if layer.kind not in BARE], mood.ground)
    if raised:
        paint_buildings(surface, raised, route, mood)
    return zlib.compress("\n".join(surface.operators).encode(), QUICK_COMPRESSION)


def _rays() -> str:
    x, y = SUNRISE

    def far(step: int) -> str:
        angle = step * math.pi / RAYS
        return f"{x + 300 * math.cos(angle):.1f} {y + 300 * math.sin(angle):.1f} l"

    return " ".join(f"{x} {y} m {far(step)} {far(step + 1)} h" for step in range(0, RAYS, 2))
