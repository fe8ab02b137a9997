"""Chases in play. Each has a folder under `played/`, with its own copy of the kit and every step so far."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import RLock

from kitgen.engine.session import Session
from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.play import resume_session, start_session, write_saved
from kitgen.library.kit_file.storage import kit_files, load_kit
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.rules.kit import AnyKit
from kitgen.studio.folder import Folder, file_stem, unused
from kitgen.studio.memo import digest

PLAYED = "played"
SAVE_FILE = "chase.json"
THIS_RUN = secrets.token_hex()
"""After a restart every tab must draw the table again, since its pictures have new addresses."""


@dataclass(frozen=True)
class Table:
    folder: Path
    kit: AnyKit
    session: Session
    saved: bytes
    """Its file as we left it. `kitgen play` or another studio may carry the chase on."""

    @property
    def version(self) -> str:
        return digest(THIS_RUN, self.folder, self.saved)


class Tables:
    """One chase is on the table at a time, and every tab and player sees that one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = RLock()
        self._table: Table | None = None

    def current(self) -> Table | None:
        with self._lock:
            marker = self._folder.private("table")
            if not marker.is_file():
                return None
            home = self._folder.path(marker.read_text(encoding="utf-8", errors="replace"))
            if not self._save_file(home).is_file():
                return None
            table = self._table
            if table is None or table.folder != home or table.saved != self._save_file(home).read_bytes():
                self._table = self._read(home)
            return self._table

    def start(self, kit: AnyKit) -> None:
        session = start_session(kit, fresh_seed()).played_by(own_dice=True)
        with self._lock, self._folder.writing:
            home = unused(self._folder.path(PLAYED) / file_stem(kit.title or f"{kit.district} {kit.seed}"))
            self._folder.write_all(home, kit_files(kit))
            self._show(self._saved(Table(home, kit, session, b"")))

    def resume(self, home: Path) -> None:
        with self._lock:
            self._show(self._read(home))

    def step(self, version: str, take: Callable[[Session], Session]) -> None:
        """`version` is the table's as the tab last saw it, so that two tabs cannot both answer one question."""
        with self._lock:
            table = self.current()
            if table is None:
                raise UsageError("no chase is on the table; pick a kit")
            if table.version != version:
                raise KitgenError("the chase had moved on in another tab, so that was not taken; here it is now")
            self._table = self._saved(replace(table, session=take(table.session)))

    def _save_file(self, home: Path) -> Path:
        return self._folder.path(home / SAVE_FILE)

    def _read(self, home: Path) -> Table:
        kit = load_kit(self._folder.path(home / "kit.json"))
        saved = self._save_file(home)
        return Table(home, kit, resume_session(kit, saved), saved.read_bytes())

    def _saved(self, table: Table) -> Table:
        table.session.position  # noqa: B018  A step that cannot be played must fail before it is written.
        path = self._save_file(table.folder)
        write_saved(table.session, table.kit, path)
        return replace(table, saved=path.read_bytes())

    def _show(self, table: Table) -> None:
        self._folder.write(self._folder.private("table"), self._folder.name_of(table.folder).encode())
        self._table = table
