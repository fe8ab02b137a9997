"""Writing a set of files, so that no one else's is lost and a failure leaves the old ones whole."""

import filecmp
import json
import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from errno import EACCES, ENOSPC, EPERM, EROFS
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from kitgen.rules.errors import KitgenError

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


class Written(NamedTuple):
    folder: Path
    files: list[Path]
    notes: list[str]
    """What the user should know, such as that a file of theirs was renamed."""


class Move(NamedTuple):
    source: Path
    destination: Path


def write_files(files: Iterable[tuple[str, bytes]], folder: Path) -> Written:
    """Stages every file beside its place, and moves them in only once all are whole.

    A file in the way that kitgen did not write is kept under another name.
    """
    is_new = not os.path.lexists(folder)
    try:
        with _staging_folder(folder) as staging:
            staged: dict[str, Path] = {}
            digests: dict[str, str] = {}
            for name, data in files:
                staged[name] = staging / str(len(staged))
                staged[name].write_bytes(data)
                digests[name] = sha256(data).hexdigest()
            ownership = Ownership(folder)
            staged[RECORD_FILE] = staging / RECORD_FILE
            staged[RECORD_FILE].write_bytes(ownership.record(digests))
            moves, notes = _plan(staged, folder, ownership)
            with _uninterrupted():
                _move_all(moves)
    except OSError as error:
        advice = advice_for(error, folder)
        raise KitgenError(f"cannot write to {folder}: {error.strerror}; {advice}, or pick another --out") from error
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # Only an empty one goes.
    return Written(folder, [folder / name for name in digests], notes)


def write_new(path: Path, data: bytes) -> bool:
    """Leaves a file that exists alone. Returns whether it wrote."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    return True


def advice_for(error: OSError, folder: Path) -> str:
    """Returns what may mend a failure to write in a folder."""
    if error.errno == ENOSPC:
        return "free some space"
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        return f"move the file {nearest.name} out of the way"
    # Windows refuses a file that another program has open, and elsewhere a refusal is about permissions.
    if error.errno == EROFS or (error.errno in (EACCES, EPERM) and sys.platform != "win32"):
        return "the folder is read-only, so allow changes to it"
    return "close any of its files that are open, and check that it is not read-only"


@contextmanager
def _staging_folder(parent: Path) -> Iterator[Path]:
    """Not a TemporaryDirectory, whose files on Windows stay private to their owner after they have moved."""
    staging = parent / f".kitgen-{os.urandom(8).hex()}"
    staging.mkdir(parents=True)
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _plan(staged: dict[str, Path], folder: Path, ownership: Ownership) -> tuple[list[Move], list[str]]:
    """Returns the moves that put each file in its place, and a note for each of the user's that makes way."""
    moves = []
    notes = []
    for name, new in staged.items():
        place = folder / name
        if place.is_file() and filecmp.cmp(place, new, shallow=False):
            continue
        if os.path.lexists(place) and not place.is_dir():
            if ownership.is_ours(name):
                moves.append(Move(place, new.with_name(f"{new.name}.old")))
            else:
                kept = spare_name(place, ".kept-{}", first=".kept")
                moves.append(Move(place, kept))
                reason = "has a saved chase" if ownership.is_in_play(name) else "may not be as kitgen wrote it"
                notes.append(f"{place} {reason}, so it is kept as {kept.name}")
        moves.append(Move(new, place))
    return moves, notes


def spare_name(path: Path, pattern: str, first: str = "") -> Path:
    """Returns the first free name that ends in `first`, or else in the `pattern` with a number from 2."""
    endings = chain([first], map(pattern.format, count(2)))
    names = (path.with_stem(path.stem + ending) for ending in endings)
    return next(name for name in names if not os.path.lexists(name))


def _move_all(moves: Iterable[Move]) -> None:
    """Undoes them all if any fails."""
    done: list[Move] = []
    try:
        for move in moves:
            move.destination.parent.mkdir(parents=True, exist_ok=True)
            move.source.replace(move.destination)
            done.append(move)
    except OSError:
        for move in reversed(done):
            move.destination.replace(move.source)
        raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl+C and a request to stop until the block is over."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        each: signal.signal(each, lambda number, _: held.append(number)) for each in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
        for number in held:
            signal.raise_signal(number)
