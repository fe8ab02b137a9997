"""The colours that a plate's inks stand for, in each world and each use."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from kitgen.art.palette import PALETTES, mix
from kitgen.pieces.drawing import Colour
from kitgen.rules.obstacle import WorldName

Livery = Literal["plain", "pursuer", "quarry", "silhouette"]

TONE_STEP = 0.24
"""How far each ``-`` takes an ink towards `ink`, and each ``+`` towards `white`."""

WORLD_INKS: Mapping[WorldName, Mapping[str, Colour]] = {
    "sla": {
        "ink": "#0e0f12",
        "body": "#23252b",
        "steel": "#70747d",
        "chrome": "#c9ccd1",
        "white": "#fffdf5",
        "paint": PALETTES["sla"].accent,
        "trim": PALETTES["sla"].accent,
        "lamp": "#ffe9a3",
        "red": PALETTES["sla"].pursuer,
        "glass": "#bccdd3",
        "green": "#5c8a45",
        "rust": "#8a4b26",
        "water": "#2c3a44",
        "skin": "#d9c2a7",
    },
    "exalted": {
        "ink": "#09261f",
        "body": "#104036",
        "steel": "#5f8d7f",
        "chrome": "#e6dcbc",
        "white": "#fffaea",
        "paint": "#1f8a6d",
        "trim": PALETTES["exalted"].accent,
        "lamp": "#ffe9a8",
        "red": PALETTES["exalted"].pursuer,
        "glass": "#cfe6dc",
        "green": "#3f9a72",
        "rust": "#a4692b",
        "water": "#1c6663",
        "skin": "#e3bf8f",
    },
}
IN_SILHOUETTE = {"paint": "body", "skin": "body", "green": "body", "rust": "body", "glass": "trim", "chrome": "steel"}
"""Against a street, a person or a vehicle is a dark mass with its windows lit."""


class Inks(NamedTuple):
    world: WorldName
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
        return PALETTES[inks.world].pursuer
    if name == "paint" and inks.livery == "quarry":
        return PALETTES[inks.world].quarry
    return WORLD_INKS[inks.world][name]
