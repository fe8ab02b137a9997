"""The colours that a plate's inks stand for, in each world and each use."""

from functools import cache
from typing import Literal, NamedTuple

from kitgen.art.palette import art_style, mix, palette_of
from kitgen.pieces.drawing import Colour
from kitgen.rules.vehicle import PaintName

Livery = Literal["plain", "silhouette"] | PaintName

BODYWORK = {
    "red": "#cc2f24", "blue": "#3f83b8", "green": "#3f9a55", "yellow": "#f0c020",
    "orange": "#ee7d1f", "purple": "#8656ad", "white": "#e9e6dc", "black": "#3b3d45",
}  # fmt: skip

TONE_STEP = 0.24
"""How far each ``-`` takes an ink towards `ink`, and each ``+`` towards `white`."""

IN_SILHOUETTE = {"paint": "body", "skin": "body", "green": "body", "rust": "body", "glass": "trim", "chrome": "steel"}
"""Against a street, a person or a vehicle is a dark mass with its windows lit."""


class Inks(NamedTuple):
    world: str
    livery: Livery


@cache
def colour(inks: Inks, name: str) -> Colour:
    """The colour of an ink, or of a tone of one such as ``paint--``."""
    if name.endswith(("-", "+")):
        towards = "ink" if name.endswith("-") else "white"
        return mix(colour(inks, name[:-1]), colour(inks, towards), TONE_STEP)
    if inks.livery == "silhouette":
        name = IN_SILHOUETTE.get(name, name)
    if name == "paint" and inks.livery == "pursuer":
        return palette_of(inks.world).pursuer
    if name == "paint" and inks.livery == "quarry":
        return palette_of(inks.world).quarry
    if name == "paint" and inks.livery in BODYWORK:
        return BODYWORK[inks.livery]
    return art_style(inks.world).paints[name]
