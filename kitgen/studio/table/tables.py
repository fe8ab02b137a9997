"""The kits that can be played, and the chases in play. Each has its kit and its steps under `played/`."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import RLock

from kitgen.compose.endings import ending_words
from kitgen.engine.session import Session
from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.play import resume_session, start_session, write_saved
from kitgen.library.kit_file.storage import kit_files, load_kit
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.rules.kit import AnyKit
from kitgen.studio.chases.saved import kit_headline, last_changed
from kitgen.studio.fields import Json
from kitgen.studio.folder import Folder, file_stem, unused
from kitgen.studio.memo import Memo, digest
from kitgen.systems import system_of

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


MOST_LISTED = 40
DELETABLE = (PLAYED, "dist")
"""The folders in which each kit has a subfolder to itself."""


class KitList:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._progress = Memo[str](2 * MOST_LISTED)

    def entries(self) -> list[Json]:
        kits = sorted(self._folder.kits(), key=lambda path: -_latest_file(path).stat().st_mtime_ns)
        return [self._entry(path) for path in kits[:MOST_LISTED]]

    def _entry(self, path: Path) -> Json:
        data = kit_headline(path)
        name = self._folder.name_of(path)
        is_begun = _latest_file(path) != path
        return {
            "file": name,
            "title": str(data.get("title") or data.get("district_name") or name),
            "note": f"{data.get('district_name', '')}, seed {data.get('seed', 'unknown')}",
            "begun": is_begun,
            "progress": self._how_far(path) if is_begun else "Not begun",
            "when": last_changed(_latest_file(path)),
            "deletable": self._is_deletable(path),
        }

    def _how_far(self, path: Path) -> str:
        saved = path.with_name(SAVE_FILE)
        key = digest(path, path.stat().st_mtime_ns, saved.read_bytes())
        return self._progress.get(key) or self._progress.keep(key, _progress_of(path, saved))

    def _is_deletable(self, path: Path) -> bool:
        top, *below = path.relative_to(self._folder.root).parts
        return top in DELETABLE and len(below) == 2

    def delete(self, name: str) -> None:
        path = self._folder.path(name)
        if path not in self._folder.kits() or not self._is_deletable(path):
            raise UsageError(f"the studio deletes only the kits in {' and '.join(DELETABLE)}")
        self._folder.change({path.parent: None})


def _latest_file(kit_file: Path) -> Path:
    saved = kit_file.with_name(SAVE_FILE)
    return saved if saved.is_file() else kit_file


def _progress_of(kit_file: Path, saved: Path) -> str:
    try:
        kit = load_kit(kit_file)
        position = resume_session(kit, saved).position
    except KitgenError:
        return "Cannot be resumed"
    system = system_of(kit)
    if position.ending:
        return f"Ended in {system.round_word} {position.last_round}: {ending_words(position.ending, system.sides)}"
    return f"At {system.round_word} {position.last_round}"
