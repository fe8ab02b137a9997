"""The colours that a plate's inks stand for, in each world and each use."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from kitgen.pieces.drawing import Colour
from kitgen.rules.obstacle import WorldName

Livery = Literal["plain", "pursuer", "quarry", "silhouette"]

TONE_STEP = 0.24
"""How far each ``-`` takes an ink towards `ink`, and each ``+`` towards `white`."""

WORLD_INKS: Mapping[WorldName, Mapping[str, Colour]] = {
    "sla": {
        "ink": "#0e0f12",
        "body": "#25272d",
        "steel": "#70747d",
        "chrome": "#c9ccd1",
        "white": "#fffdf5",
        "paint": "#f5b700",
        "trim": "#f5b700",
        "lamp": "#ffe9a3",
        "red": "#d8281f",
        "glass": "#bccdd3",
        "green": "#5c8a45",
        "rust": "#8a4b26",
        "water": "#3c4c57",
        "skin": "#d9c2a7",
    },
    "exalted": {
        "ink": "#09261f",
        "body": "#12443a",
        "steel": "#5f8d7f",
        "chrome": "#e6dcbc",
        "white": "#fffaea",
        "paint": "#1f8a6d",
        "trim": "#e5a823",
        "lamp": "#ffe9a8",
        "red": "#c8402a",
        "glass": "#cfe6dc",
        "green": "#3f9a72",
        "rust": "#a4692b",
        "water": "#2b7f78",
        "skin": "#e3bf8f",
    },
}
SIDE_PAINTS: Mapping[WorldName, Mapping[Livery, Colour]] = {
    "sla": {"pursuer": "#d8281f", "quarry": "#4f8fc0"},
    "exalted": {"pursuer": "#c8402a", "quarry": "#2f7f9e"},
}


class Inks(NamedTuple):
    world: WorldName
    livery: Livery


@cache
def colour(inks: Inks, name: str) -> Colour:
    """The colour of an ink, or of a tone of one such as ``paint--``."""
    if name.endswith(("-", "+")):
        towards = "ink" if name.endswith("-") else "white"
        return _mixed(colour(inks, name[:-1]), colour(inks, towards), TONE_STEP)
    colours = WORLD_INKS[inks.world]
    if inks.livery == "silhouette":
        # In a street, a vehicle is a dark mass with lit windows.
        name = {"paint": "body", "glass": "trim", "chrome": "steel"}.get(name, name)
    if name == "paint":
        return SIDE_PAINTS[inks.world].get(inks.livery, colours["paint"])
    return colours[name]


def _mixed(first: Colour, second: Colour, share: float) -> Colour:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()
