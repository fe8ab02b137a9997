"""`kitgen build --watch`."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from watchfiles import Change, DefaultFilter, watch

from kitgen.cli.report import warn
from kitgen.library.readers.files import JSON, KIT_FILE, TABLES, YAML
from kitgen.library.readers.pictures import SUFFIXES as PICTURES
from kitgen.library.settings.settings_file import load_settings
from kitgen.rules.errors import KitgenError

SOURCES = (*YAML, JSON, *TABLES, *PICTURES, ".ttf", ".ttc")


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


def _turns(folders: Sequence[Path]) -> Generator[None]:
    """Yields once it is listening, and then after each save. Saves pile up meanwhile, so none is missed."""
    saves = watch(
        *folders, watch_filter=SourcesOnly(), rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True
    )
    try:
        with closing(saves):
            next(saves)
            yield
            yield from (None for changes in saves if changes)
    except OSError as error:
        raise KitgenError(f"changes cannot be watched ({error}); run this in a folder with just your content") from None


def keep_building(build: Callable[[Path | None], Path | None], out: Path | None, flagged: Sequence[Path]) -> None:
    """Every build goes to the first one's folder."""
    with suppress(KeyboardInterrupt):
        while True:
            folders = _folders(flagged)
            with closing(_turns(folders)) as turns:
                for _ in turns:
                    if _folders(flagged) != folders:
                        break  # The settings now name other folders.
                    try:
                        out = build(out)
                    except KitgenError as error:
                        warn(error)
                    warn("Watching for changes. Press Ctrl+C to stop.")
