"""Changing the library. An entry or a spreadsheet is tried with all the other content before it is kept."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from kitgen.library.catalogue.kinds import TABLE_KINDS
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import ContentError, Problem, Problems, refusal
from kitgen.library.readers.files import DELIMITED, NOTES, WORKBOOKS, inside, shown
from kitgen.library.readers.pictures import SUFFIXES
from kitgen.library.readers.tree import Items, Keyed
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.rules.errors import UsageError
from kitgen.rules.names import slug
from kitgen.studio.fields import Json, field_spot, tidied
from kitgen.studio.folder import Folder, as_yaml, numbered, unedited_seal, unused
from kitgen.studio.memo import digest
from kitgen.studio.shelves import entries_of, find_entry, kind_of
from kitgen.systems import DEFAULT_SYSTEM

LONGEST_NAME = 50
MISSING = re.compile(r"has no (\w+); add it$")


class Tried(NamedTuple):
    library: Library
    entry: Any
    warnings: list[Problem]
    document: Json
    pictures: Mapping[str, bytes]
    """By their paths from the content file."""


@contextmanager
def _scratch(folder: Folder) -> Iterator[Path]:
    with TemporaryDirectory(dir=folder.private()) as name:
        yield Path(name)


def keep_picture(folder: Folder, name: Path, data: bytes) -> str:
    """Holds a dropped picture until its entry is saved, and returns what the entry should call it."""
    if name.suffix.lower() not in SUFFIXES:
        raise refusal(field_spot("picture"), f"'{name}' is not a PNG or a JPEG; save it as one of those")
    called = f"pictures/{sha256(data).hexdigest()[:16]}{name.suffix.lower()}"
    folder.write(folder.private(called), data)
    return called


def _pictures(folder: Folder, name: object) -> dict[str, bytes]:
    if not isinstance(name, str):
        return {}
    if known := folder.load().library.pictures.get(name):
        return {name: known}
    held = inside(folder.private(), name) if name.startswith("pictures/") else None
    return {name: held.read_bytes()} if held and held.is_file() else {}


def _fields_by_line(tree: Any, trail: tuple[str | int, ...] = ()) -> Iterator[tuple[int, tuple[str | int, ...]]]:
    if isinstance(tree, Keyed):
        for key, spot in tree.spots.items():
            yield spot.line, (*trail, key)
            yield from _fields_by_line(tree[key], (*trail, key))
    elif isinstance(tree, Items):
        for index, (item, spot) in enumerate(tree.spotted()):
            yield spot.line, (*trail, index)
            yield from _fields_by_line(item, (*trail, index))


def try_entry(folder: Folder, section: str, system: str, form: Json) -> Tried:
    """Raises `ContentError`, with each of the entry's problems at its field."""
    values = tidied(form) or {}
    if "name" not in values:
        raise refusal(field_spot("name"), "it needs a name")
    kind = kind_of(section, system)
    document = ({"system": kind.system} if kind.system else {}) | {section: [values]}
    pictures = _pictures(folder, values.get("picture"))
    with _scratch(folder) as scratch:
        path = scratch / "entry.yaml"
        for name, data in {path.name: as_yaml(document).encode(), **pictures}.items():
            folder.write(scratch / name, data)
        fields = dict(_fields_by_line(read_yaml(path, Problems())[section][0]))

        def at_field(problem: Problem) -> Problem:
            if problem.spot.file != shown(path):
                return problem
            missing = MISSING.search(problem.message)
            return problem._replace(spot=field_spot(*([missing[1]] if missing else fields.get(problem.spot.line, ()))))

        try:
            library = folder.campaign([path]).library(for_print=True)
        except ContentError as error:
            raise ContentError(map(at_field, error.problems)) from None
        warnings = [at_field(each) for each in library.warnings if each.spot.file == shown(path)]
    return Tried(library, find_entry(library, section, system, str(values["name"])), warnings, document, pictures)


def _entries_home(folder: Folder) -> Path:
    """Spreadsheets are read before their folder's subfolders, so an edit of one's row replaces that row."""
    return folder.own_content() / "entries"


def _entry_stem(section: str, system: str, name: str) -> str:
    readable = slug(f"{kind_of(section, system)} {name}")[:LONGEST_NAME]
    return f"{readable}-{digest(name.casefold())[:4]}"


def written_files(folder: Folder, section: str, system: str, names: Iterable[str]) -> dict[str, list[Path]]:
    """For each entry, the files that the studio wrote for it and that nobody has edited since."""
    sealed = [path for path in _entries_home(folder).glob("*.yaml") if unedited_seal(path)]
    stems = {name: _entry_stem(section, system, name) for name in names}
    return {name: [path for path in sealed if path.stem.startswith(stem)] for name, stem in stems.items()}


def delete_entry(folder: Folder, section: str, system: str, name: str) -> Json:
    """Says whether the name remains, as it does if the entry was an edit of another."""
    with folder.writing:
        paths = written_files(folder, section, system, [name])[name]
        if not paths:
            raise UsageError(f"the studio did not write '{name}', or its file has been edited; remove it there")
        contents = {path: path.read_bytes() for path in paths}
        for path in paths:
            path.unlink()
        try:
            library = folder.load().library
        except ContentError:  # Other content names it.
            for path, data in contents.items():
                folder.write(path, data)
            raise
    return {"remains": find_entry(library, section, system, name) is not None}


def save_entry(folder: Folder, section: str, system: str, form: Json, was: str) -> Json:
    """Each entry has a file of its own. `was` is its name when it was opened, and is empty for a new one."""
    with folder.writing:
        tried = try_entry(folder, section, system, form)
        name = tried.entry.name
        same_name = find_entry(folder.load().library, section, system, name)
        if same_name and same_name.name != was:
            raise refusal(field_spot("name"), f"the library already has '{same_name.name}'; give this another name")
        paths = numbered(_entries_home(folder) / f"{_entry_stem(section, system, name)}.yaml")
        path = next(each for each in paths if not each.exists() or unedited_seal(each))
        for picture, data in tried.pictures.items():
            folder.write(path.parent / picture, data)
        folder.write_sealed(path, tried.document)
        notes = [folder.announce_content()]
        if find_entry(folder.load().library, section, system, name) != tried.entry:
            notes.append(f"One of your own files also has '{name}', and is read later; change or remove it there.")
    return {"name": name, "file": folder.name_of(path), "notes": list(filter(None, notes))}


def add_spreadsheet(folder: Folder, name: Path, data: bytes) -> tuple[Json, list[Problem]]:
    """Copies it in if it has no mistakes. Returns what it added, and its warnings."""
    suffix = name.suffix.lower()
    if suffix not in (*DELIMITED, *WORKBOOKS, *NOTES):
        raise UsageError(f"'{name}' is not a spreadsheet that kitgen reads; save it as XLSX, ODS, CSV or TSV")
    file_name = f"{slug(name.stem)[:LONGEST_NAME] or 'table'}{suffix}"
    with folder.writing, _scratch(folder) as scratch:
        before = folder.load().library
        path = scratch / file_name
        path.write_bytes(data)

        def its_own(problems: tuple[Problem, ...]) -> list[Problem]:
            mine = [each for each in problems if each.spot.file == shown(path) or not each.warning]
            called = {shown(path): name.name}
            return [
                each._replace(spot=each.spot._replace(file=called.get(each.spot.file, each.spot.file))) for each in mine
            ]

        try:
            after = folder.campaign([path]).library(for_print=True)
        except ContentError as error:
            raise ContentError(its_own(error.problems)) from None
        added = []
        for kind in TABLE_KINDS:
            system = kind.system or DEFAULT_SYSTEM
            known = {entry.name: entry for entry in entries_of(before, kind.section, system)}
            names = [each.name for each in entries_of(after, kind.section, system) if known.get(each.name) != each]
            if names:
                added.append({"section": kind.section, "system": kind.system, "names": names})
        if not added:
            return {"added": [], "file": "", "notes": []}, its_own(after.warnings)
        kept = unused(folder.own_content() / file_name)
        folder.write(kept, data)
        notes = list(filter(None, [folder.announce_content()]))
        return {"added": added, "file": folder.name_of(kept), "notes": notes}, its_own(after.warnings)
