"""`kitgen build --watch`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

from watchfiles import Change, DefaultFilter, watch

from kitgen.cli.report import warn
from kitgen.library.files import KIT_FILE
from kitgen.library.settings import load_settings
from kitgen.rules.errors import KitgenError

SOURCES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".ods", ".png", ".jpg", ".jpeg", ".ttf")


class SourcesOnly(DefaultFilter):
    """Leaves out a build's own output, which would start another, and editors' lock files."""

    def __call__(self, change: Change, path: str) -> bool:
        file = Path(path)
        output = file.name == KIT_FILE or (file.parent.name == "pictures" and (file.parents[1] / KIT_FILE).exists())
        source = file.suffix.lower() in SOURCES and not file.name.startswith((".", "~$"))
        return source and not output and super().__call__(change, path)


def _folders(flagged: Sequence[Path]) -> list[Path]:
    """Folders rather than files, since many editors save by replacing the file."""
    paths = [Path(), *flagged]
    with suppress(KitgenError):
        settings = load_settings()
        paths += [*settings.content, *([settings.theme] if isinstance(settings.theme, Path) else [])]
    return sorted({(path if path.is_dir() else path.parent).resolve() for path in paths if path.parent.is_dir()})


def keep_building(build: Callable[[Path | None], Path | None], out: Path | None, flagged: Sequence[Path]) -> None:
    """Every build goes to the first one's folder. A save during a build is not missed."""
    saves, stop = SimpleQueue[object](), Event()

    def listen() -> None:
        for changes in watch(
            *_folders(flagged), watch_filter=SourcesOnly(), stop_event=stop, ignore_permission_denied=True
        ):
            saves.put(changes)

    listener = Thread(target=listen, daemon=True)
    listener.start()
    with suppress(KeyboardInterrupt):
        while True:
            try:
                out = build(out)
            except KitgenError as error:
                warn(error)
            warn("Watching for changes. Press Ctrl+C to stop.")
            saves.get()
            while not saves.empty():
                saves.get()
    stop.set()
    listener.join()
