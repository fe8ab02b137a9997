"""A theme: the look, colours and fonts of every page."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kitgen.library.cache import remembered
from kitgen.library.catalogue.house_rules import merged
from kitgen.library.problems import ContentError, Problems, Spot
from kitgen.library.readers.files import YAML, shown
from kitgen.library.readers.spelling import Shape, keys_of, respell
from kitgen.library.readers.tree import Keyed, locate
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.validation.models import validate
from kitgen.looks import look_file, look_files
from kitgen.own_files import built_in
from kitgen.rules.errors import UsageError
from kitgen.rules.names import fold, suggest
from kitgen.rules.values import Keyword, Model, Paths, keyword

FamilyName = Literal[
    "Fira Sans Condensed", "Saira Condensed", "Barlow Condensed", "Barlow Condensed Italic", "IBM Plex Mono"
]
CornersName = Literal["square", "round"]

BASE_LOOK = "plain"
"""Every theme starts from its colours."""
FACES = ("regular", "bold", "heavy", "italic", "label")
TRUETYPE_MARKS = (b"\0\1\0\0", b"true", b"ttcf")


def _colour(value: Any) -> str:
    found = isinstance(value, str) and re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", value.strip().lower())
    if not found:
        raise ValueError(f"'{value}' is not a colour; write one in hexadecimal and in quotes, such as \"#b3261e\"")
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$"), BeforeValidator(_colour)]
LOOK_CHOICES = (*look_files(), "system")
LookChoice = Annotated[str, Field(examples=list(LOOK_CHOICES)), BeforeValidator(Keyword(LOOK_CHOICES, {}))]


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
    signal: Colour
    """The bright second ink. It carries dark text, and is itself text on a dark band."""
    label: Colour
    """Small headings on white."""
    wash: Colour
    """A pale, warm ground."""
    danger: Colour
    pace: Colour
    force: Colour
    guile: Colour


class Fonts(Model):
    """Paths of TrueType files. A face left empty is the built-in one."""

    also_called: ClassVar[Mapping[str, str]] = {"fallbacks": "fallback"}

    regular: str = ""
    bold: str = ""
    heavy: str = ""
    italic: str = ""
    label: str = ""
    heading_family: Annotated[FamilyName, keyword(FamilyName)] = "Fira Sans Condensed"
    label_family: Annotated[FamilyName, keyword(FamilyName)] = "Fira Sans Condensed"
    """The built-in families behind `heavy` and `label`."""
    fallback: Paths = ()
    """Tried in turn for a character that the face lacks."""


class Theme(Model):
    colours: Colours
    fonts: Fonts = Fonts.model_construct()
    look: LookChoice = BASE_LOOK
    """Whose art direction the pages follow. It is `system` only until `for_system` has settled it."""
    corners: Annotated[CornersName, keyword(CornersName)] = "round"

    def for_system(self, system: str) -> "Theme":
        """Returns the theme that a kit is printed in, from the key of its game's world."""
        return self.model_copy(update={"look": BASE_LOOK}) if self.look == "system" else self


class ThemeBySystem(Theme):
    """A theme that names no look. It is plain until it is asked for a system's."""

    over_looks: tuple[Theme, ...]
    """The same theme over each look."""

    def for_system(self, system: str) -> Theme:
        key = look_file(system).stem
        return next(theme for theme in self.over_looks if theme.look == key)


def built_in_themes() -> dict[str, Path]:
    """Each look is a theme too."""
    themes = {path.stem: path for path in (built_in("layouts") / "themes").glob("*.yaml")}
    return dict(sorted((themes | look_files()).items()))


def built_in_theme(name: str) -> str | None:
    return next((known for known in built_in_themes() if fold(known) == fold(name)), None)


def is_theme(tree: Keyed) -> bool:
    return bool(tree) and all(fold(key) in keys_of(Theme) for key in tree)


def load_theme(name_or_path: str | Path | None = None, fallback_fonts: Iterable[str | Path] = ()) -> Theme:
    """A built-in or a user's theme, laid over the look that it names, or else over each system's own.

    `fallback_fonts` are tried after the theme's own.
    """
    path = _theme_file(name_or_path or "default")
    fallback_fonts = tuple(fallback_fonts)
    if fallback_fonts or path not in built_in_themes().values():
        return _read_theme(path, fallback_fonts)
    return remembered("theme", path, lambda: _read_theme(path, ()))


def _read_theme(path: Path, fallback_fonts: Iterable[str | Path]) -> Theme:
    problems = Problems()
    spot = Spot(shown(path), 1)
    own = _read_layer(path, problems)
    plain = _read_layer(look_file(BASE_LOOK), problems)
    tree = merged(plain, own)
    checked = validate(Theme, tree, spot, "a theme", problems).value
    fonts = checked.fonts if checked else Fonts()

    def font(name: str, *trail: str | int) -> str:
        return str(font_file(path.parent, name, locate(tree, ("fonts", *trail), spot), problems)) if name else ""

    faces = {face: font(getattr(fonts, face), face) for face in FACES}
    fallback = [font(name, "fallback", index) for index, name in enumerate(fonts.fallback)]
    fallback += [str(font_file(Path(), str(name), Spot(shown(Path(name))), problems)) for name in fallback_fonts]
    problems.settle()
    assert checked
    font_files = {**faces, "fallback": tuple(dict.fromkeys(fallback))}

    def over(look: str) -> Theme:
        base = merged(plain, _read_layer(look_file(look), problems))
        theme = validate(Theme, merged(base, own), spot, "a theme", problems).value
        assert theme
        return theme.model_copy(update={"look": look, "fonts": theme.fonts.model_copy(update=font_files)})

    if own.get("look") and checked.look != "system":
        return over(checked.look)
    return ThemeBySystem(**dict(over(BASE_LOOK)), over_looks=tuple(map(over, look_files())))


def _read_layer(path: Path, problems: Problems) -> Keyed:
    try:
        tree = read_yaml(path, problems)
        if path in look_files().values():
            tree = tree["theme"]
        layer: Keyed = respell(tree, Shape(Theme), problems)
    except ContentError as error:
        problems.extend(error.problems)
        return Keyed()
    return layer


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
            font = TTFont(file, lazy=True, fontNumber=0)
            size = path.stat().st_size
            whole = all(table.offset + table.length <= size for table in font.reader.tables.values())
            return whole and all(table in font for table in ("glyf", "cmap", "head", "hmtx", "name"))
    except Exception:  # fontTools raises many kinds on a damaged file.
        return False
