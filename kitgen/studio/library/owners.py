"""Which file each entry comes from, and changes to the files that the studio wrote."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kitgen.library.catalogue.kinds import Kind
from kitgen.library.catalogue.library import Library
from kitgen.library.readers.files import YAML
from kitgen.library.readers.spelling import key_likeness
from kitgen.studio.fields import Json
from kitgen.studio.folder import Folder, as_yaml, sealed, unedited_seal

ENTRIES = "entries"
IMPORTS = "imports"
"""The folders, in the studio's content, of what was written in the form and of what came from spreadsheets."""


class Owner(NamedTuple):
    words: str
    """Where the entry comes from, as the Library says it."""
    file: Path | None = None
    is_editable: bool = False
    """The studio wrote the file, and nobody has changed it since."""
    imported: Path | None = None
    """The folder or the file of its import."""


BUILT_IN = Owner("Built in")


class Owners:
    """The owners of one library's entries."""

    def __init__(self, folder: Folder, library: Library) -> None:
        self._folder = folder
        self._library = library
        self._home = folder.own_content()
        self._of_file = cache(self._owner)

    def of(self, kind: Kind, name: str) -> list[Owner]:
        """Returns an entry's owner, and then those of the entries that it replaces."""
        return [self._of_file(path) if path else BUILT_IN for path in self._library.sources.get((kind, name), [None])]

    def _owner(self, path: Path) -> Owner:
        path = path.resolve()
        is_editable = path.is_relative_to(self._home) and unedited_seal(path) is not None
        if path.parent.parent == self._home / IMPORTS:
            return Owner(f"Imported: {path.parent.name}", path, is_editable, path.parent)
        if path.parent == self._home and path.suffix.lower() not in YAML:
            return Owner(f"Imported: {path.name}", path, imported=path)
        if is_editable:
            return Owner("Made here", path, is_editable)
        root = self._folder.root
        return Owner(f"Your file: {self._folder.name_of(path) if path.is_relative_to(root) else path}", path)


class Rewrites:
    """Changes to the studio's own content files, gathered so that they can be made all together."""

    def __init__(self) -> None:
        self._documents: dict[Path, Json] = {}
        self.other: dict[Path, bytes | None] = {}

    def _document(self, path: Path) -> Json:
        if path not in self._documents:
            self._documents[path] = yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else {}
        return self._documents[path]

    def take_out(self, owners: list[Owner], kind: Kind, name: str) -> None:
        """Takes an entry out of each of its owners' files that the studio may rewrite."""
        for owner in owners:
            if owner.file and owner.is_editable:
                document = self._document(owner.file)
                rows = document.get(kind.section, [])
                document[kind.section] = [row for row in rows if key_likeness(str(row["name"])) != key_likeness(name)]

    def put(self, path: Path, kind: Kind, values: Json) -> None:
        document = self._document(path)
        if kind.system:
            document["system"] = kind.system
        document.setdefault(kind.section, []).append(values)

    def start_afresh(self, path: Path) -> None:
        self._documents[path] = {}

    def changes(self) -> dict[Path, bytes | None]:
        """Returns each file's new contents. One with no entries left goes."""
        changes = dict(self.other)
        for path, document in self._documents.items():
            filled: dict[str, Any] = {key: value for key, value in document.items() if value}
            changes[path] = sealed(as_yaml(filled)) if filled.keys() - {"system"} else None
        return changes
