"""A cache of finished PDFs. Whatever goes wrong with it, the answer is only a miss."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

MOST_ENTRIES = 120
SEAL = sha256().digest_size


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
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{key}.cached").write_bytes(_seal(key, data) + data)
        for old in sorted(folder.glob("*.cached"), key=lambda entry: entry.stat().st_mtime)[:-MOST_ENTRIES]:
            old.unlink()
