"""A campaign folder's `kitgen.yaml`: the defaults that flags override."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

import webencodings
from pydantic import BeforeValidator, Field

from kitgen.library.problems import ContentError, Problem, Problems, Spot, refusal
from kitgen.library.readers.files import SETTINGS_FILE, UNICODE, YAML, shown
from kitgen.library.readers.spelling import Shape, respell
from kitgen.library.readers.tree import Keyed, locate
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.settings.theme import built_in_theme, built_in_themes, font_file, written_path
from kitgen.library.validation.models import validate
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold, slug, spellings, suggest
from kitgen.rules.quick import Level
from kitgen.rules.values import Listed, Model, Name, Paths, keyword, tidy
from kitgen.systems import SYSTEM_KEYS, get_system

PaperName = Literal["a4", "letter"]
BacksName = Literal["none", "duplex", "fold"]
FlipName = Literal["long", "short"]
InkName = Literal["full", "low"]
CardSizeName = Literal["poker", "tarot"]
MOST_OFFSET = 20
"""Millimetres."""


def system_key(typed: Any) -> str:
    """Returns the key of a system that is named by it, or by its title. Content may yet define an unknown one."""
    if not isinstance(typed, str) or not slug(typed):
        raise ValueError(f"'{typed}' is not one that kitgen knows; {suggest(str(typed), SYSTEM_KEYS)}")
    for key in SYSTEM_KEYS:
        if key in (fold(typed), *map(fold, typed.split()[:1])):
            return key
    return slug(typed)


def known_key(typed: Any, others: Iterable[str]) -> str:
    """Returns the key of a built-in system or of one of the `others`, or raises `ValueError`."""
    keys = {fold(key): key for key in (*SYSTEM_KEYS, *others)}
    if found := keys.get(fold(system_key(typed))):
        return found
    raise ValueError(f"'{typed}' is not one that kitgen knows; {suggest(typed, keys.values())}")


def _offset(value: Any) -> Any:
    """Reads ``[1.5, -2]``, ``1.5mm, −2mm`` and ``{x: 1.5, y: -2}``."""
    if isinstance(value, dict) and set(map(fold, value)) <= {"x", "y"}:
        axes = {fold(axis): distance for axis, distance in value.items()}
        value = [axes.get("x", 0), axes.get("y", 0)]
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    number = r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)) ?(?:mm)?"
    found = re.fullmatch(rf"{number}(?: ?[,;/] ?| ){number}", tidy(text)[:80])
    if not found:
        raise ValueError(f"'{text}' is not two distances; write millimetres across and up, such as [1.5, -2]")
    if max(abs(float(distance)) for distance in found.groups()) > MOST_OFFSET:
        raise ValueError(f"'{text}' is more than a printer drifts; keep within {MOST_OFFSET} mm each way")
    return found.groups()


def encoding_named(typed: Any) -> str:
    known = webencodings.lookup(typed) if isinstance(typed, str) else None
    if known is None or known.name in ("replacement", "x-user-defined"):
        raise ValueError(f"'{typed}' is not one that kitgen knows; write one such as windows-1252 or windows-1250")
    return str(known.name)


class SettingsFile(Model):
    """Defaults for every command run in this folder."""

    also_called: ClassVar[Mapping[str, str]] = spellings("settings")

    system: Annotated[str, BeforeValidator(system_key), Field(examples=list(SYSTEM_KEYS))] | None = None
    level: Level | None = None
    district: Name | None = None
    paper: Annotated[PaperName, keyword(PaperName, us_letter="letter")] = "a4"
    content: Paths = ()
    options: Listed[Name] = ()
    theme: str | None = None
    fonts: Paths = ()
    backs: Annotated[BacksName, keyword(BacksName, no="none")] = "none"
    flip: Annotated[FlipName, keyword(FlipName, long_edge="long", short_edge="short")] = "long"
    offset: Annotated[tuple[float, float], BeforeValidator(_offset)] = (0, 0)
    ink: Annotated[InkName, keyword(InkName)] = "full"
    card_size: Annotated[CardSizeName, keyword(CardSizeName)] = "poker"
    encoding: Annotated[str, BeforeValidator(encoding_named)] = UNICODE


class Settings(SettingsFile):
    """What the file says, with every path made absolute."""

    content: tuple[Path, ...] = ()  # type: ignore[assignment]
    theme: str | Path | None = None  # type: ignore[assignment]
    fonts: tuple[Path, ...] = ()  # type: ignore[assignment]
    warnings: tuple[Problem, ...] = ()


def load_settings(folder: str | Path = ".") -> Settings:
    """The folder's settings, or the defaults if it has no `kitgen.yaml`."""
    path = Path(folder, SETTINGS_FILE)
    return read_settings(path) if os.path.lexists(path) else Settings.model_construct()


def read_settings(path: Path) -> Settings:
    problems = Problems()
    tree = Keyed()
    top = Spot(shown(path), 1)
    try:
        tree = respell(read_yaml(path, problems), Shape(SettingsFile), problems)
    except ContentError as error:
        problems.extend(error.problems)
    typed = validate(SettingsFile, tree, top, SETTINGS_FILE, problems, stand_in={"paper": "a4"}).value or SettingsFile()
    folder = path.parent

    def each(key: str) -> list[tuple[str, Spot]]:
        return [(name, locate(tree, (key, index), top)) for index, name in enumerate(getattr(typed, key))]

    found: dict[str, Any] = {
        "content": tuple(_content(folder, name, spot, problems) for name, spot in each("content")),
        "fonts": tuple(font_file(folder, name, spot, problems) for name, spot in each("fonts")),
        "options": tuple(_option(name, spot, problems) for name, spot in each("options")),
        "theme": _theme(folder, typed.theme, locate(tree, ["theme"], top), problems) if typed.theme else None,
    }
    return Settings.model_construct(**dict(typed) | found, warnings=problems.settle())


def check_district(folder: Path, settings: Settings, districts: Iterable[str]) -> None:
    """A folder's `district` can be checked only once the content is loaded."""
    try:
        if settings.district:
            find(settings.district, districts, "district")
    except UsageError as error:
        raise settings_refusal(folder, "district", str(error)) from None


def settings_refusal(folder: Path, key: str, message: str) -> ContentError:
    path = folder / SETTINGS_FILE
    tree = respell(read_yaml(path, Problems()), Shape(SettingsFile), Problems())
    return refusal(locate(tree, [key], Spot(shown(path))), message)


def _content(folder: Path, name: str, spot: Spot, problems: Problems) -> Path:
    path = written_path(folder, name)
    if not os.path.lexists(path):
        problems.add(spot, f"there is no file or folder '{name}'; give its path, starting from this folder")
    return path


def _option(name: str, spot: Spot, problems: Problems) -> str:
    known: dict[str, str] = {}
    for key in SYSTEM_KEYS:
        known |= {fold(option.name): option.name for option in get_system(key).options}
        if fold(name) in known:
            return known[fold(name)]
    problems.add(spot, f"there is no option '{name}'; {suggest(name, known.values())}")
    return name


def _theme(folder: Path, name: str, spot: Spot, problems: Problems) -> str | Path:
    if known := built_in_theme(name):
        return known
    path = written_path(folder, name)
    if not os.path.lexists(path):
        advice = "give its path from this folder" if name.endswith(YAML) else suggest(name, built_in_themes())
        problems.add(spot, f"there is no theme '{name}'; {advice}")
    return path
