"""The inks of each world. Tints are blended here, since opacity prints badly."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from kitgen.pieces.drawing import Colour
from kitgen.rules.obstacle import WorldName


class Palette(NamedTuple):
    ink: Colour
    """The darkest: silhouettes, and whatever is nearest."""
    dark: Colour
    mid: Colour
    pale: Colour
    """With `ink`, `dark` and `mid`, the steps by which things fade with distance."""
    paper: Colour
    """The lightest that is not white."""
    accent: Colour
    """Hazard yellow, or gold."""
    glow: Colour
    """A light tint of the accent."""
    pursuer: Colour
    quarry: Colour
    white: Colour = "#ffffff"


PALETTES: Mapping[WorldName, Palette] = {
    "sla": Palette(
        ink="#131418",
        dark="#33353a",
        mid="#67665c",
        pale="#b3a980",
        paper="#f8efcf",
        accent="#f5b700",
        glow="#fbda6e",
        pursuer="#d7281f",
        quarry="#4a8fc2",
    ),
    "exalted": Palette(
        ink="#0e3a32",
        dark="#1b6553",
        mid="#4f9a7e",
        pale="#b2cfa9",
        paper="#fbf2d9",
        accent="#e5a823",
        glow="#f5d584",
        pursuer="#c8372d",
        quarry="#2f7fa8",
    ),
}


@lru_cache(maxsize=4096)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour, with this share of the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def ramp(colours: tuple[Colour, ...], share: float) -> Colour:
    """The colour at this share of the way along evenly spaced stops."""
    place = min(max(share, 0), 1) * (len(colours) - 1)
    index = min(int(place), len(colours) - 2)
    return mix(colours[index], colours[index + 1], round(place - index, 2))
