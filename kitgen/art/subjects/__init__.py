"""The thing in the road on an obstacle's card."""

import re
from functools import lru_cache
from random import Random

from material_design_icons_pack import get_icon

from kitgen.art.plates.inks import Inks
from kitgen.art.plates.painter import Painter
from kitgen.art.plates.reader import Paint
from kitgen.art.shapes import path, placed
from kitgen.art.subjects.icons import CASTING, LETTERED, plates_for, subject_for
from kitgen.pieces.drawing import Drawing, Group, Part

WIDTH = 100
HEIGHT = 60
ICON_UNITS = 24
ICON_SCALE = 2.3


@lru_cache(maxsize=1024)
def subject(name: str, icon: str, world: str, seed: str, take: int = 0) -> Drawing:
    """On a clear ground, standing on the bottom edge. With no name the icon picks one, or stands there itself.

    Each `take` of one seed faces the other way from the last, and has the next plate if there are several.
    """
    name = name or subject_for(icon)
    random = Random(f"{name} {seed}")
    painter = Painter(Inks(world, "silhouette"), CASTING.get(icon, {}), Random(f"{name} {seed} {take}"))
    if not name:
        standing = Group(_standing_icon(icon, painter), key=f"icon {icon} {world} {painter.used}")
        return Drawing(WIDTH, HEIGHT, (standing,) if standing.parts else (), icon.replace("-", " "))
    plates = plates_for(name, icon)
    plate = plates[(random.randrange(len(plates)) + take) % len(plates)]
    figure = Group(painter.paint(plate), key=f"subject {plate} {world} {painter.used}")
    if (random.randrange(2) + take) % 2 and plate not in LETTERED:
        figure = placed([figure], x=WIDTH, mirrored=True)
    return Drawing(WIDTH, HEIGHT, (figure,), name)


def _standing_icon(slug: str, painter: Painter) -> tuple[Part, ...]:
    """Draws nothing for a name that is no icon's: the library reports that where it is written."""
    icon = get_icon(slug) if slug else None
    if icon is None:
        return ()
    contours = path(" ".join(re.findall(r'\bd="([^"]+)"', icon.svg)))
    foot = max(step[-1] for contour in contours for step in contour.steps)
    mark = Paint((contours,), ink="body", line_width=0, opacity=1, low_ink="outline", in_silhouette=True)
    layers = painter.layers([mark], ICON_SCALE)
    left = (WIDTH - ICON_UNITS * ICON_SCALE) / 2
    standing = placed(layers.keyline + layers.figure, x=left, y=HEIGHT - 4 - foot * ICON_SCALE, scale=ICON_SCALE)
    return (*painter.paint("icon-ground"), standing)
