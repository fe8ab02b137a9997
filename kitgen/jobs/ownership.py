"""Telling the files that kitgen wrote, which it may replace, from everyone else's."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

RECORD_FILE = ".kitgen-files"
"""Lists what kitgen has written in a folder, with each file's digest."""
IN_PLAY = " in play"
"""Follows the digest of a kit that a saved chase needs."""


class Ownership:
    """What kitgen has written in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._digests = _read_record(folder / RECORD_FILE)

    def is_ours(self, name: str) -> bool:
        """Whether the file is exactly as kitgen wrote it, and nothing depends on it."""
        path = self._folder / name
        if name == RECORD_FILE:
            return bool(self._digests)
        try:
            return not path.is_symlink() and self._digests.get(name) == sha256(path.read_bytes()).hexdigest()
        except OSError:
            return False

    def is_in_play(self, name: str) -> bool:
        return self._digests.get(name, "").endswith(IN_PLAY)

    def record(self, written: dict[str, str]) -> bytes:
        """Returns the folder's list once files with these digests are written."""
        changed = {name: digest for name, digest in written.items() if self._digests.get(name) != digest + IN_PLAY}
        return json.dumps(self._digests | changed, indent=1, sort_keys=True).encode()


def mark_in_play(kit_file: Path) -> None:
    """Has a later build keep this kit. One that is not on its folder's list is kept anyway."""
    ownership = Ownership(kit_file.parent)
    if ownership.is_ours(kit_file.name):
        digest = sha256(kit_file.read_bytes()).hexdigest()
        with suppress(OSError):  # No build can write there either.
            kit_file.with_name(RECORD_FILE).write_bytes(ownership.record({kit_file.name: digest + IN_PLAY}))


def _read_record(path: Path) -> dict[str, str]:
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    if not isinstance(record, dict):
        return {}
    return {name: str(digest) for name, digest in record.items()}
