"""The faces of a theme, and the fallback fonts behind them."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from typing import Literal

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from kitgen.library.settings.theme import FamilyName, Fonts
from kitgen.rules.errors import KitgenError

Face = Literal["regular", "bold", "heavy", "italic", "label"]
"""Headings and big figures are `heavy`, words to read aloud are `italic`, and small capitals are `label`."""
FACES: tuple[Face, ...] = ("regular", "bold", "heavy")
"""Those that every page uses. The other two fall back on these."""

DEEPEST_DESCENT = -300
USUAL_DESCENT = -200
"""In thousandths of an em."""

BODY_FAMILY: FamilyName = "Fira Sans Condensed"
FULL_INK: dict[Face, str] = {
    "regular": "Regular",
    "bold": "SemiBold",
    "heavy": "ExtraBold",
    "italic": "Italic",
    "label": "SemiBold",
}
LOW_INK: dict[Face, str] = {
    "regular": "Light",
    "bold": "Regular",
    "heavy": "Medium",
    "italic": "LightItalic",
    "label": "Regular",
}


def _built_in(family: FamilyName, weight: str) -> str:
    if family != BODY_FAMILY and weight == "ExtraBold":
        weight = "Bold"  # The narrower families clog at small sizes.
    upright = family.removesuffix(" Italic")
    if upright != family:
        weight = weight.removeprefix("Regular") + "Italic"
    package = "fontpkg_" + upright.lower().replace(" ", "_")
    return str(files(package) / "files" / f"{upright.replace(' ', '')}-{weight}.ttf")


def font_paths(fonts: Fonts, face: Face, low_ink: bool = False) -> list[str]:
    """The files to look in for a character of this face, in order."""
    weight = (LOW_INK if low_ink else FULL_INK)[face]
    family = {"heavy": fonts.heading_family, "label": fonts.label_family}.get(face, BODY_FAMILY)
    # A theme with its own body or bold face, and no italic or label face, should not show ours beside them.
    stand_in = {"italic": fonts.regular, "label": fonts.bold}.get(face, "")
    paths = [getattr(fonts, face), stand_in, _built_in(family, weight), _built_in(BODY_FAMILY, weight)]
    if face == "italic":
        paths += font_paths(fonts, "regular", low_ink)
    return [path for path in dict.fromkeys((*paths, *fonts.fallback)) if path]


@cache
def _load(path: str) -> TTFont:
    try:
        font = TTFont("font-" + sha256(path.encode(errors="replace")).hexdigest()[:12], path, asciiReadable=True)
    except (TTFError, OSError) as error:
        raise KitgenError(f"{path}: this font cannot be embedded ({error}); use a TrueType (.ttf) file") from error
    # Some fonts count their line spacing as descent, and a reader would take each line to overlap the next.
    if font.face.descent < DEEPEST_DESCENT:
        font.face.descent = USUAL_DESCENT
    pdfmetrics.registerFont(font)
    return font


class Typeface:
    """One face, which takes each character from the first of its fonts to have it."""

    def __init__(self, paths: list[str]) -> None:
        self.paths = paths
        self.first = _load(paths[0])
        widths: dict[int, float] = self.first.face.charWidths
        self._own = {chr(code): widths.get(code, 0) / 1000 for code in self.first.face.charToGlyph}
        """The first font's characters, with their widths."""
        self.width = lru_cache(maxsize=50_000)(self._width)

    def font_for(self, character: str) -> TTFont | None:
        return next((font for font in map(_load, self.paths) if ord(character) in font.face.charToGlyph), None)

    def split(self, text: str) -> list[tuple[TTFont, str]]:
        """The text in stretches that each have one font."""
        if self._own.keys() >= set(text):
            return [(self.first, text)]
        return [(font, "".join(characters)) for font, characters in groupby(text, self._required_font)]

    def _required_font(self, character: str) -> TTFont:
        if font := self.font_for(character):
            return font
        raise KitgenError(
            f"no font has the character {character!r} (U+{ord(character):04X}); "
            "name a TrueType font that has it under 'fonts' in kitgen.yaml"
        )

    def _width(self, text: str) -> float:
        """At a size of one point."""
        try:
            return sum(map(self._own.__getitem__, text))
        except KeyError:
            return sum(float(font.stringWidth(part, 1)) for font, part in self.split(text))


@cache
def typeface(fonts: Fonts, face: Face, low_ink: bool = False) -> Typeface:
    return Typeface(font_paths(fonts, face, low_ink))


Faces = Callable[[Face], Typeface]
"""Gives a theme's faces, each loaded when it is first asked for."""


@cache
def faces_of(fonts: Fonts, low_ink: bool) -> Faces:
    """The same object for the same fonts, so that wrapped lines can be kept from one PDF to the next."""
    return cache(partial(typeface, fonts, low_ink=low_ink))
