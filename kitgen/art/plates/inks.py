"""The colours that a plate's inks stand for, in each world and each use."""

from functools import cache
from typing import Literal, NamedTuple

from kitgen.art.palette import art_style, mix, palette_of
from kitgen.pieces.drawing import Colour

Livery = Literal["plain", "pursuer", "quarry", "silhouette"]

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
    return art_style(inks.world).paints[name]
