"""kitgen's own `content` and `layouts`, which are trusted, and so are read with no checks."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml


def built_in(package: str) -> Path:
    """Returns the folder of `content` or of `layouts`."""
    return Path(str(files(f"kitgen.{package}"))).resolve()


def built_in_yaml(package: str, name: str, loader: Any = yaml.CSafeLoader) -> Any:
    return yaml.load((built_in(package) / name).read_bytes(), loader)
