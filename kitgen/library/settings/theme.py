"""A theme: the colours and fonts of every page."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from kitgen.library.catalogue.house_rules import merged
from kitgen.library.problems import ContentError, Problems, Spot
from kitgen.library.readers.files import YAML, built_in, shown
from kitgen.library.readers.spelling import Shape, keys_of, respell
from kitgen.library.readers.tree import Keyed, locate
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.validation.models import validate
from kitgen.rules.errors import UsageError
from kitgen.rules.names import fold, suggest
from kitgen.rules.values import Model, Paths

FACES = ("regular", "bold", "heavy")
TRUETYPE_MARKS = (b"\0\1\0\0", b"true", b"ttcf")


def _colour(value: Any) -> str:
    found = isinstance(value, str) and re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", value.strip().lower())
    if not found:
        raise ValueError(f"'{value}' is not a colour; write one in hexadecimal and in quotes, such as \"#b3261e\"")
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$"), BeforeValidator(_colour)]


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

    also_called: ClassVar[Mapping[str, str]] = {"fallbacks": "fallback"}

    regular: str = ""
    bold: str = ""
    heavy: str = ""
    fallback: Paths = ()
    """Tried in turn for a character that the face lacks."""


class Theme(Model):
    colours: Colours
    fonts: Fonts = Fonts()


def built_in_themes() -> dict[str, Path]:
    return {path.stem: path for path in sorted((built_in("layouts") / "themes").glob("*.yaml"))}


def built_in_theme(name: str) -> str | None:
    return next((known for known in built_in_themes() if fold(known) == fold(name)), None)


def is_theme(tree: Keyed) -> bool:
    return bool(tree) and all(fold(key) in keys_of(Theme) for key in tree)


def load_theme(name_or_path: str | Path | None = None, fallback_fonts: Iterable[str | Path] = ()) -> Theme:
    """The default theme under a built-in or a user's one. `fallback_fonts` are tried after the theme's own."""
    problems = Problems()
    default, path = built_in_themes()["default"], _theme_file(name_or_path or "default")
    tree, spot = Keyed(), Spot(shown(path), 1)
    for layer in dict.fromkeys((default, path)):
        try:
            tree = merged(tree, respell(read_yaml(layer, problems), Shape(Theme), problems))
        except ContentError as error:
            problems.extend(error.problems)
    theme = validate(Theme, tree, spot, "a theme", problems).value
    fonts = theme.fonts if theme else Fonts()

    def font(name: str, *trail: str | int) -> str:
        return str(font_file(path.parent, name, locate(tree, ("fonts", *trail), spot), problems)) if name else ""

    faces = {face: font(getattr(fonts, face), face) for face in FACES}
    fallback = [font(name, "fallback", index) for index, name in enumerate(fonts.fallback)]
    fallback += [str(font_file(Path(), str(name), Spot(shown(Path(name))), problems)) for name in fallback_fonts]
    problems.settle()
    assert theme
    return Theme(colours=theme.colours, fonts=Fonts(**faces, fallback=tuple(dict.fromkeys(fallback))))


def _theme_file(name_or_path: str | Path) -> Path:
    if isinstance(name_or_path, str):
        if name := built_in_theme(name_or_path):
            return built_in_themes()[name]
        if not name_or_path.lower().endswith(YAML) and not os.path.lexists(name_or_path):
            raise UsageError(f"there is no theme '{name_or_path}'; {suggest(name_or_path, built_in_themes())}")
    return Path(name_or_path)


def written_path(folder: Path, name: str) -> Path:
    """The absolute path that a theme or settings file in `folder` means, whichever way its slashes lean."""
    return Path(os.path.realpath(folder / os.path.expanduser(name.replace("\\", "/"))))  # noqa: PTH111


def font_file(folder: Path, name: str, spot: Spot, problems: Problems) -> Path:
    """A font's absolute path. A font that the pages could not embed is a problem."""
    path = written_path(folder, name)
    if not os.path.isfile(path):  # noqa: PTH113
        problems.add(spot, f"there is no font file '{name}'; give the path of a .ttf file, starting from this folder")
    elif not _is_truetype(path):
        problems.add(
            spot, f"'{name}' is not a TrueType font; use the font's .ttf file, as most .otf cannot be embedded"
        )
    return path


def _is_truetype(path: Path) -> bool:
    from fontTools.ttLib import TTFont

    try:
        with path.open("rb") as file:
            if file.read(4) not in TRUETYPE_MARKS:
                return False
            font, size = TTFont(file, lazy=True, fontNumber=0), path.stat().st_size
            whole = all(table.offset + table.length <= size for table in font.reader.tables.values())
            return whole and all(table in font for table in ("glyf", "cmap", "head", "hmtx", "name"))
    except Exception:  # fontTools raises many kinds on a damaged file.
        return False
