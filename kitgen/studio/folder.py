"""The campaign folder: its content, and the files that the studio may read and write there."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Any, NamedTuple

import yaml

from kitgen.jobs.campaign import Campaign
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.reading import SEAL
from kitgen.library.problems import Problems
from kitgen.library.readers.files import KIT_FILE, SETTINGS_FILE, inside, walk
from kitgen.own_files import built_in
from kitgen.rules.errors import UsageError
from kitgen.rules.names import slug
from kitgen.studio.memo import digest

PRIVATE = ".kitgen-studio"
"""For the studio's own working files. Content is never looked for in a hidden folder."""
USUAL_CONTENT = "content"
OWN_CONTENT = "studio"
DEEPEST_KIT = 3
DISCARDED = "discarded"
MOST_DISCARDED = 500
LONGEST_NAME = 50


class Loaded(NamedTuple):
    stamp: str
    """It changes with any file that the rest was read from."""
    campaign: Campaign
    library: Library


def as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=120)


def seal_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def sealed(body: str) -> bytes:
    return f"{SEAL}{seal_of(body)}\n{body}".encode()


def unedited_seal(path: Path) -> str | None:
    """The seal of a file that the studio wrote, if nobody has changed it since."""
    if path.is_symlink() or not path.is_file():
        return None
    first, _, body = path.read_text(encoding="utf-8", errors="replace").partition("\n")
    return seal_of(body) if first == SEAL + seal_of(body) else None


def file_stem(name: str, otherwise: str = "chase") -> str:
    return slug(name)[:LONGEST_NAME] or otherwise


def numbered(path: Path) -> Iterator[Path]:
    """A path, and then the same with numbers. Each sorts after the one before, so its content is read later."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}_{number:02}")


def unused(path: Path) -> Path:
    return next(each for each in numbered(path) if not os.path.lexists(each))


def keep_newest(parent: Path, most: int) -> None:
    """Deletes all but so many of a private folder's subfolders."""
    for path in sorted(parent.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-most]:
        shutil.rmtree(path, ignore_errors=True)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.writing = RLock()
        """Hold it from picking a file's name until the file is written."""
        is_checkout = self.root / USUAL_CONTENT == built_in("content")
        self._usual_content = f"own-{USUAL_CONTENT}" if is_checkout else USUAL_CONTENT
        self._loading = RLock()
        self._loaded: Loaded | None = None

    def path(self, name: str | Path) -> Path:
        """Refuses a name or a link that leads out of the folder."""
        if isinstance(name, Path):
            name = self.name_of(name)
        path = inside(self.root, name)
        if path is None:
            raise UsageError(f"'{name}' is outside the studio's folder; copy it in first")
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def private(self, name: str = "") -> Path:
        path = self.path(f"{PRIVATE}/{name}")
        (path.parent if name else path).mkdir(parents=True, exist_ok=True)
        return path

    def write(self, path: Path, data: bytes) -> None:
        """The file is replaced in one move, so it is whole whenever the studio stops."""
        with self.writing:
            target = self.path(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            staged = self.path(target.with_name(f".{target.name}.saving"))
            staged.write_bytes(data)
            staged.replace(target)

    def write_all(self, home: Path, files: Mapping[str, bytes]) -> None:
        for name, data in files.items():
            self.write(home / name, data)

    @contextmanager
    def scratch_file(self, name: str, data: bytes) -> Iterator[Path]:
        """A file for the readers to try, in a folder of its own that goes when the block ends."""
        with TemporaryDirectory(dir=self.private()) as scratch:
            path = Path(scratch, name)
            path.write_bytes(data)
            yield path

    @contextmanager
    def changing(self, changes: Mapping[Path, bytes | None]) -> Iterator[None]:
        """Writes some files and removes others, and puts them all back if that or the block fails.

        Whatever is replaced or removed is moved out of sight, where the GM can still find it.
        """
        discarded: dict[Path, Path] = {}
        written = []
        with self.writing:
            attic = unused(self.private(f"{DISCARDED}/{datetime.now():%Y-%m-%d %H-%M-%S}"))
            try:
                for path, data in changes.items():
                    if os.path.lexists(self.path(path)):
                        place = attic / self.name_of(path)
                        place.parent.mkdir(parents=True, exist_ok=True)
                        discarded[path] = path.replace(place)
                    if data is not None:
                        self.write(path, data)
                        written.append(path)
                yield
            except BaseException:
                for path in written:
                    path.unlink()
                for path, place in reversed(discarded.items()):
                    shutil.rmtree(path, ignore_errors=True)
                    place.replace(path)
                raise
            keep_newest(attic.parent, MOST_DISCARDED)

    def change(self, changes: Mapping[Path, bytes | None]) -> None:
        with self.changing(changes):
            pass

    def own_content(self) -> Path:
        """Where the studio's content files go: in the last folder of content that is inside this one."""
        listed = [path.resolve() for path in Campaign(self.root).settings.content if path.is_dir()]
        within = [path for path in listed if path.is_relative_to(self.root)]
        return self.path((within[-1] if within else self.root / self._usual_content) / OWN_CONTENT)

    def _is_listed(self, own: Path) -> bool:
        return any(own.is_relative_to(path.resolve()) for path in Campaign(self.root).settings.content)

    def announce_content(self) -> str:
        """Has the command line read the studio's content. Returns advice if that needs a user's file changed."""
        settings = self.root / SETTINGS_FILE
        if not os.path.lexists(settings):
            self.write(settings, as_yaml({"content": [self._usual_content]}).encode())
        if self._is_listed(self.own_content()):
            return ""
        return f"For the command line to use it too, add {self._usual_content} to 'content' in {SETTINGS_FILE}."

    def campaign(self, extra: Iterable[Path] = (), **flags: Any) -> Campaign:
        own = self.own_content()
        return Campaign(self.root, [*([own] if own.is_dir() and not self._is_listed(own) else []), *extra], **flags)

    def load(self) -> Loaded:
        """The content as it is now. It is read again only when a file has changed."""
        with self._loading:
            campaign = self.campaign()
            stamp = _stamp(campaign)
            if self._loaded is None or self._loaded.stamp != stamp:
                self._loaded = Loaded(stamp, campaign, campaign.library(for_print=True))
            return self._loaded

    def stamp(self) -> str:
        return _stamp(self.campaign())

    def kits(self) -> list[Path]:
        """Each `kit.json` near the top of the folder, the newest first."""
        found = [path for depth in range(DEEPEST_KIT + 1) for path in self.root.glob("*/" * depth + KIT_FILE)]
        visible = [path for path in found if "/." not in f"/{self.name_of(path)}"]
        kits = [path for path in visible if inside(self.root, self.name_of(path)) and path.is_file()]
        return sorted(kits, key=lambda path: path.stat().st_mtime, reverse=True)


def _stamp(campaign: Campaign) -> str:
    settings = campaign.settings
    files = [settings.theme] if isinstance(settings.theme, Path) else []
    for path in settings.content:
        files += walk(path, Problems()) if path.is_dir() else [path]
    return digest(settings, [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files if path.exists()])
