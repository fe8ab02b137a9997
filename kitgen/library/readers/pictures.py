"""Users' pictures: confined to their file's folder, checked, scaled for print, and named for their content."""

import hashlib
import os
import warnings
from io import BytesIO
from pathlib import Path
from typing import Any

from kitgen.library.limits import MEGABYTE, MOST_PIXELS, MOST_UNZIPPED
from kitgen.library.problems import ContentError, Problems, Spot
from kitgen.library.readers.files import inside, nearest_file, read_bytes
from kitgen.library.readers.tree import Keyed

SUFFIXES = (".png", ".jpg", ".jpeg")
WIDEST_INCHES = 95 / 25.4
TALLEST_INCHES = 60 / 25.4
"""The largest window that a picture has to fill, on a sheet."""


class Pictures:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.found: dict[str, bytes] = {}
        self._names: dict[Path, str | ValueError] = {}
        self._bytes = 0

    def adopt(self, tree: Any, folder: Path) -> None:
        """Takes in every `picture` in a tree, and gives each its name in a kit."""
        if isinstance(tree, list):
            for item in tree:
                self.adopt(item, folder)
        elif isinstance(tree, Keyed):
            for key, value in tree.items():
                if key == "picture" and isinstance(value, str) and value:
                    tree[key] = self.add(folder, value, tree.spots[key])
                else:
                    self.adopt(value, folder)

    def add(self, folder: Path, typed: str, spot: Spot) -> str:
        """The picture's name in a kit, or nothing once its problem is recorded."""
        path = inside(folder, typed)
        if path is None:
            advice = "put it in that folder or one below, and name it like pictures/van.png"
            self.problems.add(spot, f"the picture '{typed}' is outside this file's folder; {advice}")
            return ""
        if path not in self._names:
            try:
                self._names[path] = self._store(path)
            except ValueError as error:
                self._names[path] = error
        if isinstance(name := self._names[path], ValueError):
            self.problems.add(spot, f"the picture '{typed}' {name}")
            return ""
        return name

    def _store(self, path: Path) -> str:
        if not os.path.isfile(path):  # noqa: PTH113
            raise ValueError("is not there; " + (nearest_file(path) or "give its path from this file's folder"))
        try:
            data = read_bytes(path)
        except ContentError as error:
            raise ValueError(f"cannot be used: {error.problems[0].message}") from None
        data, suffix = _prepared(data)
        self._bytes += len(data)
        if self._bytes > MOST_UNZIPPED:
            raise ValueError(f"takes the pictures over the limit of {MOST_UNZIPPED // MEGABYTE} MB; use fewer")
        name = f"pictures/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"
        self.found[name] = data
        return name


def _prepared(data: bytes) -> tuple[bytes, str]:
    """Returns a sound picture, upright and no larger than any page needs, and its suffix."""
    from PIL import Image

    from kitgen.library.readers.scaling import for_print

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=("PNG", "JPEG")) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            suffix = "png" if image.format == "PNG" else "jpg"
            return for_print(data, WIDEST_INCHES, TALLEST_INCHES), suffix
    except Image.DecompressionBombError:
        raise ValueError(f"is over the limit of {MOST_PIXELS // 1_000_000} megapixels; scale it down") from None
    except Exception:  # Pillow raises many kinds on a damaged file.
        raise ValueError("is not a whole PNG or JPEG file; save it again as one of those") from None
