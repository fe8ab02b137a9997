"""Telling the files that kitgen wrote, which it may replace, from everyone else's."""

import json
import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from kitgen.library.readers.files import KIT_FILE

RECORD_FILE = ".kitgen-files"
"""Lists an export's files with their digests. A kit's files need no list, as they say who made them."""

PDF_AUTHOR = re.compile(rb"/Author \(kitgen\)")
PDF_PRODUCER = re.compile(rb"/Producer \((ReportLab|pypdf|WeasyPrint)")
KIT_KEYS = {"format", "system", "seed", "map", "deck"}


class Ownership:
    """What kitgen has written in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._digests = _json_object(_contents(folder / RECORD_FILE))
        self._had_record = bool(self._digests)

    def is_ours(self, name: str) -> bool:
        path = self._folder / name
        if path.is_symlink():
            return False
        data = _contents(path)
        if name == RECORD_FILE:
            return self._had_record
        if name == KIT_FILE:
            return _json_object(data).keys() >= KIT_KEYS
        if name.endswith(".pdf"):
            return _is_untouched_pdf(data)
        if self._had_record:
            return bool(self._digests.get(name) == sha256(data).hexdigest())
        return _is_unrecorded_export(name, data)

    def record(self, digests: dict[str, str]) -> bytes | None:
        """Returns the folder's list once these files are written, or None if they need none."""
        listed = {name: digest for name, digest in digests.items() if _needs_listing(name)}
        return json.dumps(self._digests | listed, indent=1).encode() if listed else None


def _needs_listing(name: str) -> bool:
    """A kit's pictures are named for their content, so they never have to replace another file."""
    return not (name == KIT_FILE or name.endswith(".pdf") or name.startswith("pictures/"))


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _is_untouched_pdf(data: bytes) -> bool:
    """A viewer that saves a GM's notes either adds a second ending, or names itself as the producer."""
    return bool(PDF_AUTHOR.search(data) and PDF_PRODUCER.search(data)) and data.count(b"%%EOF") == 1


def _is_unrecorded_export(name: str, data: bytes) -> bool:
    """Version 1.0 kept no list, so its exports are known by their habits."""
    if name == "README.txt":
        return data.startswith((b"Importing into Foundry VTT 13\n", b"In Tabletop Simulator, choose Objects >"))
    if name.endswith(".json"):
        return bool(_json_object(data).get("_stats") == {"coreVersion": "13.341"})
    if name.endswith(".png"):
        return _is_unrecorded_png(data)
    return False


def _is_unrecorded_png(data: bytes) -> bool:
    """It has a card's or a map's resolution, no other note, and the header of a quick compression."""
    from PIL import Image

    try:
        with Image.open(BytesIO(data), formats=["PNG"]) as image:
            notes = image.info
    except (OSError, Image.DecompressionBombError):
        return False
    quickly_compressed = data.partition(b"IDAT")[2].startswith(b"\x78\x5e")
    return list(notes) == ["dpi"] and round(notes["dpi"][0]) in (200, 300) and quickly_compressed
