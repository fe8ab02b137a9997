"""The thing in the road on an obstacle's card: which plate shows it, from its icon, and how it is drawn."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from random import Random

from material_design_icons_pack import get_icon
from msgspec import Struct, convert

from kitgen.art.plates.painter import Inks, Painter
from kitgen.art.plates.reader import Paint
from kitgen.art.shapes import path, placed
from kitgen.own_files import built_in_yaml
from kitgen.pieces.drawing import Drawing, Group, Part

WIDTH = 100
HEIGHT = 60
ICON_UNITS = 24
ICON_SCALE = 2.3
LETTERED = ("learner", "car-park")
"""Plates that a mirror would spoil."""


class Subject(Struct, frozen=True, forbid_unknown_fields=True):
    icons: str = ""
    plates: str = ""
    variants: dict[str, str] = {}


class SubjectTable(Struct, frozen=True, forbid_unknown_fields=True):
    """`layouts/art/subjects.yaml`, which says what each key means."""

    subjects: dict[str, Subject]
    casting: dict[str, dict[str, str]]


@cache
def subject_table() -> SubjectTable:
    return convert(built_in_yaml("layouts", "art/subjects.yaml"), SubjectTable)


def subject_for(icon: str) -> str:
    """The subject that shows what the icon does, or nothing."""
    return _subjects_by_icon().get(icon, "")


@cache
def _subjects_by_icon() -> Mapping[str, str]:
    subjects = reversed(subject_table().subjects.items())
    return {icon: name for name, entry in subjects for icon in entry.icons.split()}


def plates_for(name: str, icon: str) -> list[str]:
    """The plates that could show this subject on a card with this icon."""
    entry = subject_table().subjects.get(name, Subject())
    particular = [plate for plate, icons in entry.variants.items() if icon in icons.split()]
    return particular or entry.plates.split() or [name]


@lru_cache(maxsize=1024)
def subject(name: str, icon: str, world: str, seed: str, take: int = 0) -> Drawing:
    """On a clear ground, standing on the bottom edge. With no name the icon picks one, or stands there itself.

    Each `take` of one seed faces the other way from the last, and has the next plate if there are several.
    """
    name = name or subject_for(icon)
    random = Random(f"{name} {seed}")
    slots = subject_table().casting.get(icon, {})
    painter = Painter(Inks(world, "silhouette"), slots, Random(f"{name} {seed} {take}"))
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
