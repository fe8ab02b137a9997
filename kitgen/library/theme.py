"""A theme: the colours and fonts of every page."""

from typing import Annotated

from pydantic import Field

from kitgen.rules.values import Model

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Colours(Model):
    ink: Colour
    muted: Colour
    line: Colour
    tint: Colour
    vehicle: Colour
    obstacle: Colour
    map: Colour
    rules: Colour
    pursuer: Colour
    quarry: Colour
    extra: Colour
    building: Colour
    water: Colour
    park: Colour


class Fonts(Model):
    """Paths of TrueType files. A face left empty is the built-in one."""

    regular: str = ""
    bold: str = ""
    heavy: str = ""
    fallback: tuple[str, ...] = ()
    """Tried in turn for a character that the face lacks."""


class Theme(Model):
    colours: Colours
    fonts: Fonts = Fonts()
