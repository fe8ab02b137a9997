"""The kits that can be put on the table, and how far each one's chase has got."""

from pathlib import Path

from kitgen.compose.endings import ending_words
from kitgen.jobs.play import resume_session
from kitgen.library.kit_file.storage import load_kit
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.studio.chases.saved import kit_headline, last_changed
from kitgen.studio.fields import Json
from kitgen.studio.folder import Folder
from kitgen.studio.memo import Memo, digest
from kitgen.studio.table.tables import PLAYED, SAVE_FILE
from kitgen.systems import system_of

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
