"""How each look's art is inked and lit. Tints are blended here, since opacity prints badly."""

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct, convert

from kitgen.looks import look_section
from kitgen.pieces.drawing import Colour

SkyName = Literal["rings", "disc", "beams", "rays", "bands", "sunset"]


class Palette(Struct, frozen=True, forbid_unknown_fields=True):
    ink: Colour
    """The darkest: silhouettes, and whatever is nearest."""
    dark: Colour
    mid: Colour
    pale: Colour
    """With `ink`, `dark` and `mid`, the steps by which things fade with distance."""
    paper: Colour
    """The lightest that is not white."""
    accent: Colour
    """The bright ink: lamps, signs and sunlit walls."""
    glow: Colour
    """A light tint of the accent."""
    pursuer: Colour
    quarry: Colour
    white: Colour = "#ffffff"


class Sky(Struct, frozen=True, forbid_unknown_fields=True):
    """One light that a scene may have, in clear weather."""

    style: SkyName
    sky: tuple[Colour, ...]
    """From overhead down to the horizon."""
    sun: Colour
    tones: tuple[Colour, ...]
    """Of things in shadow, from the nearest to the farthest."""
    road: Colour
    night: bool = False
    """At night every wall is in shadow, and the windows are lit."""


class ArtStyle(Struct, frozen=True, forbid_unknown_fields=True):
    """The `art` section of a look's file."""

    palette: Palette
    paints: dict[str, Colour]
    """What each ink of a plate stands for."""
    skies: tuple[Sky, ...]
    """Scenes take them in turn."""
    portrait_backdrop: Literal["height_chart", "sunburst", "sunset"]
    portrait_marks: tuple[Literal["none", "scar", "shades", "mask"], ...]
    """A face takes one by lot."""
    tilt: float = 0
    """The most that a scene is turned, in degrees."""
    lean: float = 0
    """How far its walls lean."""
    drizzle: bool = False
    """Whether a rainy district is wet in clear weather too."""


@cache
def art_style(look: str) -> ArtStyle:
    return convert(look_section(look, "art"), ArtStyle)


def palette_of(look: str) -> Palette:
    return art_style(look).palette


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
