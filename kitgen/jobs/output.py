"""Writing a set of files so that a failure leaves the folder as it was."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.rules.errors import KitgenError


@contextmanager
def _uninterrupted() -> Iterator[None]:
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


def _swap_in(names: list[str], staged: Path, folder: Path) -> None:
    """Moves each file into place, and puts every earlier one back if any will not go."""
    moves: list[tuple[Path, Path]] = []
    try:
        for index, name in enumerate(names):
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            aside = [(target, staged / f"{index}.old")] if target.is_file() else []
            for source, destination in (*aside, (staged / str(index), target)):
                source.replace(destination)
                moves.append((source, destination))
    except OSError:
        for source, destination in reversed(moves):
            destination.replace(source)
        raise


def write_files(files: Iterable[tuple[str, bytes]], folder: Path) -> list[Path]:
    """Stages every file beside its place, and moves them in only once all are whole."""
    made, names = not folder.exists(), list[str]()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".kitgen-", dir=folder) as staging:
            for name, data in files:
                Path(staging, str(len(names))).write_bytes(data)
                names.append(name)
            with _uninterrupted():
                _swap_in(names, Path(staging), folder)
    except OSError as error:
        raise KitgenError(
            f"cannot write to {folder}: {error.strerror}; close any of its files that are open, or pick another --out"
        ) from error
    finally:
        if made:
            with suppress(OSError):
                folder.rmdir()  # Only an empty one goes.
    return [folder / name for name in names]
