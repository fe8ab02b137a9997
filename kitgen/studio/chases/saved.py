"""Saved chases: a chase file, and beside it a folder with the kit that the GM saw."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from string import capwords

import yaml

from kitgen.library.chase_file.reading import Dealt, dealt_files, is_chase
from kitgen.library.problems import ContentError, Problems
from kitgen.library.readers.files import KIT_FILE, SETTINGS_FILE, YAML, inside, read_bytes, walk
from kitgen.library.readers.tree import Keyed
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.settings.theme import is_theme
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.studio.chases.form import checked_chase
from kitgen.studio.fields import Json
from kitgen.studio.folder import Folder, as_yaml, file_stem, numbered, sealed, unedited_seal, unused
from kitgen.studio.memo import digest

KIT_SUFFIX = ".kit"
YAML_ENDING = re.compile(r"(?i)\.ya?ml$")


def chase_paths(folder: Folder) -> Iterator[tuple[Path, Keyed]]:
    """Yields each chase file, read as it was typed, so that one with a mistake in it is still found."""
    encoding = folder.campaign().settings.encoding
    for path in walk(folder.root, Problems()):
        if path.suffix.lower() in YAML:
            with suppress(ContentError):  # There is no telling whether it was meant for a chase.
                tree = read_yaml(path, Problems(), encoding)
                if is_chase(tree) and not is_theme(tree):
                    yield path, tree


def _typed(tree: Keyed, wanted: str) -> str:
    return next((value for key, value in tree.items() if fold(key) == wanted and isinstance(value, str)), "")


def kit_folder_of(path: Path, tree: Keyed) -> Path | None:
    name = _typed(tree, "kit")
    found = inside(path.parent, name) if name else None
    return found if found and (found / KIT_FILE).is_file() else None


def kit_headline(kit_file: Path) -> Json:
    """Returns a kit's data unchecked, or nothing. Whatever is wrong with it is said when it is picked."""
    try:
        return dict(json.loads(read_bytes(kit_file)))
    except (ContentError, ValueError, TypeError, RecursionError):
        return {}


def last_changed(path: Path) -> str:
    return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %Y, %H:%M}"


def listing(folder: Folder) -> list[Json]:
    """Returns each chase's file and title, the newest first."""
    found = []
    for path, tree in sorted(chase_paths(folder), key=lambda each: -each[0].stat().st_mtime_ns):
        home = kit_folder_of(path, tree)
        kit = kit_headline(home / KIT_FILE) if home else {}
        title = _typed(tree, "title") or kit.get("title") or capwords(re.sub("[-_]", " ", path.stem))
        district = _typed(tree, "district")
        found.append({"file": folder.name_of(path), "title": str(title), "note": district, "when": last_changed(path)})
    return found


class SavedChase:
    """One chase file in the folder, whether the studio wrote it or the GM typed it."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder = folder
        self.path = folder.path(name)
        trees = dict(chase_paths(folder))
        if self.path not in trees:
            read_yaml(self.path, Problems(), folder.campaign().settings.encoding)  # It may say why.
            raise UsageError(f"{name} is not a chase file")
        self.tree = trees.pop(self.path)
        self.kit_folder = kit_folder_of(self.path, self.tree)
        # A copy that was made by hand points at the same kit.
        is_shared = any(kit_folder_of(path, tree) == self.kit_folder for path, tree in trees.items())
        is_own = self.kit_folder and self.kit_folder.suffix == KIT_SUFFIX and not is_shared
        self._own_paths = [self.path, self.kit_folder] if self.kit_folder and is_own else [self.path]

    @property
    def version(self) -> str:
        return _version(self.path, self.kit_folder)

    def removal(self) -> dict[Path, bytes | None]:
        return dict.fromkeys(self._own_paths)

    def copy_to(self, name: str, keep_original: bool) -> Json:
        """Duplicates or renames it. A typed file keeps every byte, and so still points at the same kit."""
        with self._folder.writing:
            path = new_path(self._folder, name, self.path.parent)
            changes: dict[Path, bytes | None] = {} if keep_original else {self.path: None}
            files: dict[Path, bytes | None] = {path: self.path.read_bytes()}
            home = self.kit_folder
            if home and unedited_seal(self.path):
                changes = {} if keep_original else self.removal()
                body = self.path.read_text(encoding="utf-8").partition("\n")[2]
                old_home, home = home, unused(path.with_suffix(KIT_SUFFIX))
                files = {home / each.relative_to(old_home): each.read_bytes() for each in _files_in(old_home)}
                files[path] = sealed(as_yaml(yaml.safe_load(body) | {"kit": home.name}))
            with self._folder.changing(files | changes):
                return {"file": self._folder.name_of(path), "version": _version(path, home)}


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def _version(path: Path, kit_folder: Path | None) -> str:
    return digest(path.read_bytes(), kit_folder and (kit_folder / KIT_FILE).read_bytes())


def _path_for(folder: Folder, name: str, parent: Path) -> Path:
    path = folder.path(parent / f"{file_stem(YAML_ENDING.sub('', name))}.yaml")
    return path.with_stem("kitgen-chase") if path.name == SETTINGS_FILE else path


def new_path(folder: Folder, name: str, parent: Path) -> Path:
    """Returns the file for a name that the GM has typed."""
    path = _path_for(folder, name, parent)
    if path != unused(path):
        raise UsageError(f"the folder already has {path.name}; give this another name")
    return path


def save_chase(folder: Folder, data: Json, kit: AnyKit, file: str, version: str, new_name: str) -> Json:
    """Replaces the open `file` only if the studio wrote it, and it is still as this tab last saw it."""
    with folder.writing:
        changes: dict[Path, bytes | None] = {}
        parent = folder.path(file).parent if file else folder.root
        if new_name:
            path = new_path(folder, new_name, parent)
        elif file and unedited_seal(folder.path(file)) and (open_now := SavedChase(folder, file)).version == version:
            path = open_now.path
            changes = open_now.removal()
        else:
            path = unused(folder.path(file).with_suffix(".yaml") if file else _path_for(folder, kit.title, parent))
        home = next(each for each in numbered(path.with_suffix(KIT_SUFFIX)) if each in changes or not each.exists())
        changes.pop(path, None)
        dealt = Dealt(kit, checked_chase(data, parent, folder.campaign()).file)
        changes |= {home / name: contents for name, contents in dealt_files(dealt).items()}
        changes[path] = sealed(as_yaml(data | {"kit": home.name}))
        with folder.changing(changes):
            return {"file": folder.name_of(path), "version": _version(path, home)}
