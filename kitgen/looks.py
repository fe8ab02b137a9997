"""The looks under `layouts/looks/`. Each is one file, with a section for each part of kitgen that draws."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from kitgen.own_files import built_in
from kitgen.rules.errors import UsageError
from kitgen.rules.names import suggest


@cache
def look_files() -> dict[str, Path]:
    """By the look's key. A world's look has the world's key."""
    folder = built_in("layouts") / "looks"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def look_file(key: str) -> Path:
    if key not in look_files():
        raise UsageError(f"there is no look '{key}'; {suggest(key, look_files())}")
    return look_files()[key]


def look_section(key: str, section: str) -> Any:
    """Returns one section of a look's file, as plain data."""
    tree = _read(key)
    if section not in tree:
        raise UsageError(f"the look '{key}' has no {section}")
    return tree[section]


@cache
def _read(key: str) -> Any:
    return yaml.load(look_file(key).read_bytes(), yaml.CSafeLoader)
