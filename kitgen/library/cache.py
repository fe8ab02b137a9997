"""What is slow to make and can be made again. Whatever goes wrong with the cache, the answer is only a miss."""

import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

Value = TypeVar("Value")

MOST_ENTRIES = 120
SEAL = sha256().digest_size
OWN_PACKAGES = ("kitgen", "kitgen.layouts", "kitgen.content")
LIBRARIES = ("pydantic", "weasyprint", "yaml")
"""Those whose work is kept here."""


def _folder() -> Path:
    return Path(os.environ.get("KITGEN_CACHE") or user_cache_path("kitgen"))


def _seal(key: str, data: bytes) -> bytes:
    return sha256(key.encode() + data).digest()


def fetch(key: str) -> bytes | None:
    try:
        entry = (_folder() / f"{key}.cached").read_bytes()
    except OSError:
        return None
    return entry[SEAL:] if entry[:SEAL] == _seal(key, entry[SEAL:]) else None


def store(key: str, data: bytes) -> None:
    """An entry that two builds write at once may be torn, but then its seal fails."""
    with suppress(OSError):
        folder = _folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / f"{key}.cached").write_bytes(_seal(key, data) + data)
        for old in sorted(folder.glob("*.cached"), key=lambda entry: entry.stat().st_mtime)[:-MOST_ENTRIES]:
            old.unlink()


def remembered(name: str, inputs: object, make: Callable[[], Value]) -> Value:
    """What `make` gave in an earlier run of this same program, for inputs with the same `repr`."""
    key = f"{sha256(program_digest() + repr(inputs).encode()).hexdigest()}-{name}"
    if not _is_private():
        return make()
    if kept := fetch(key):
        found: Value = pickle.loads(kept)
        return found
    value = make()
    store(key, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return value


def _is_private() -> bool:
    """A pickle can run code, so none is kept in a folder that another user could write to."""
    if sys.platform == "win32":
        return not os.environ.get("KITGEN_CACHE")
    try:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        status = _folder().stat()
    except OSError:
        return False
    return status.st_uid == os.getuid() and not status.st_mode & 0o022


@cache
def program_digest() -> bytes:
    """Changes with kitgen's code, its layouts and content, and the Python and libraries that are installed."""
    origins = [spec.origin for spec in map(find_spec, LIBRARIES) if spec and spec.origin]
    versions = [sys.version, *map(_stamp, origins)]
    folders = [Path(str(files(package))) for package in OWN_PACKAGES]
    return sha256(folders_digest(folders) + repr(versions).encode()).digest()


def folders_digest(folders: Iterable[Path]) -> bytes:
    """Of every file in them but compiled Python, which comes and goes."""
    stamps = sorted(_stamp(path) for folder in folders for path in _files_in(str(folder)))
    return sha256(repr(stamps).encode()).digest()


def _files_in(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if entry.is_file():
            yield entry.path
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files_in(entry.path)


def _stamp(path: str) -> tuple[str, int, int]:
    """A file is known by its size and time, as Python knows a module that it has compiled."""
    status = os.stat(path)  # noqa: PTH116
    return path, status.st_size, status.st_mtime_ns
