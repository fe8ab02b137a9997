"""Spreadsheets and Foundry exports: what one would do to the library, doing just that, and taking it out again."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.jobs.dealt.own_copies import differences
from kitgen.library.catalogue.kinds import TABLE_KINDS, Kind, people_of
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import ContentError, Problem
from kitgen.library.readers.files import (
    DELIMITED,
    JSON,
    NOTES,
    TABLES,
    EncodingError,
    is_foundry_export,
    read_text,
    shown,
)
from kitgen.library.readers.spelling import key_likeness
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.studio.fields import Json
from kitgen.studio.folder import LONGEST_NAME, Folder, file_stem, unused
from kitgen.studio.library.entries import IMPORTS, Owner, Owners, Rewrites, entries_of
from kitgen.studio.library.renaming import Uses
from kitgen.studio.problems import problems_json

ANOTHER_DOWNLOAD = re.compile(r"(?i)(?: ?\(\d+\)|[ -]+copy(?: \d+)?|_\d\d)+$")
"""What browsers and file managers add to a name that is taken."""
UNSAFE_IN_A_NAME = re.compile(r'[<>:"|?*]')
ENCODINGS = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "macintosh": "Western European, from an old Mac",
    "shift_jis": "Japanese",
}
LONGEST_SAMPLE = 70

Key = tuple[Kind, str]


class Rows(NamedTuple):
    entries: dict[Key, Any]
    skills_taken: dict[str, str]
    warnings: list[Problem]


class ImportPlan(NamedTuple):
    stamp: str
    """The library's, when the plan was made."""
    changes: dict[Path, bytes | None]
    preview: Json


def _by_key(library: Library) -> dict[Key, Any]:
    kinds = (*TABLE_KINDS, *map(people_of, library.games))
    return {(kind, key_likeness(entry.name)): entry for kind in kinds for entry in entries_of(library, kind)}


def _import_name(path: Path) -> str:
    return file_stem(ANOTHER_DOWNLOAD.sub("", path.stem), "table")


def encoding_choices(folder: Folder, name: Path, data: bytes) -> list[Json]:
    """For a file that is not Unicode, returns a line of it as each encoding would read it."""
    if name.suffix.lower() not in (*DELIMITED, *NOTES):
        return []
    choices = []
    with folder.scratch_file("table.txt", data) as path:
        try:
            read_text(path, folder.campaign().settings.encoding)
        except EncodingError:
            for encoding, words in ENCODINGS.items():
                with suppress(ContentError):
                    line = next(line for line in read_text(path, encoding).splitlines() if not line.isascii())
                    choices.append({"encoding": encoding, "words": words, "sample": line[:LONGEST_SAMPLE]})
        except ContentError:
            pass  # Reading it for its rows will say why.
    return choices


def _read_rows(folder: Folder, name: Path, data: bytes, encoding: str, system: str | None) -> Rows:
    """Returns a file's entries, checked with all the other content."""
    if name.suffix.lower() not in (*TABLES, JSON):
        advice = "save it as XLSX, ODS, CSV or Markdown, or use Export Data in Foundry"
        raise UsageError(f"'{name}' is not a spreadsheet that kitgen reads; {advice}")
    # A note with no heading is named after its file.
    with folder.scratch_file(UNSAFE_IN_A_NAME.sub(" ", name.stem)[:LONGEST_NAME] + name.suffix, data) as path:
        if name.suffix.lower() == JSON and not is_foundry_export(path, is_named=True):
            raise UsageError(f"'{name}' is not an actor or a roll table from Foundry; save one with Export Data")

        def its_own(problems: tuple[Problem, ...]) -> Iterator[Problem]:
            for problem in problems:
                if problem.spot.file == shown(path):
                    yield problem._replace(spot=problem.spot._replace(file=name.name))
                elif not problem.warning:
                    yield problem

        try:
            if encoding in ENCODINGS:
                path.write_bytes(read_text(path, encoding).encode())
            library = folder.campaign([path], system=system).library(for_print=True)
        except ContentError as error:
            raise ContentError(its_own(error.problems)) from None
    own = {(kind, key_likeness(name)) for (kind, name), files in library.sources.items() if files[0] == path}
    skills = {person: words for (file, person), words in library.skills_taken.items() if file == shown(path)}
    entries = {key: entry for key, entry in _by_key(library).items() if key in own}
    return Rows(entries, skills, list(its_own(library.warnings)))


def _reading_order(folder: Folder, path: Path) -> tuple[int, list[tuple[bool, str]]]:
    """Content is read in the order listed, and a folder's own files come before its subfolders."""
    roots = [root.resolve() for root in folder.campaign([]).settings.content]
    within = [index for index, root in enumerate(roots) if path.is_relative_to(root)]
    if not within:
        return len(roots), []
    parts = path.relative_to(roots[within[-1]]).parts
    return within[-1], [(place < len(parts), part) for place, part in enumerate(parts, 1)]


def plan_import(folder: Folder, name: Path, data: bytes, encoding: str, system: str | None = None) -> ImportPlan:
    """A spreadsheet with the name of an earlier import, and a row in common, is a new version of it.

    Its people are for `system`, the one on the screen, if their figures suit it.
    """
    stamp, _, library = folder.load()
    rows, skills_taken, warnings = _read_rows(folder, name, data, encoding, system)
    known = _by_key(library)
    owners_of = Owners(folder, library).of
    owners = {key: owners_of(key[0], entry.name) for key, entry in known.items()}
    earlier = {
        owner.imported
        for key in rows.keys() & known.keys()
        for owner in owners[key]
        if owner.imported and _import_name(owner.imported) == _import_name(name)
    }
    home = folder.own_content() / IMPORTS / _import_name(name)
    if home not in earlier:
        home = unused(home)

    def is_read_later(owner: Owner) -> bool:
        if owner.file is None or owner.is_editable or owner.imported in earlier:
            return False
        if owner.file.suffix in (*NOTES, JSON):  # In a folder, these are read first.
            return False
        return _reading_order(folder, owner.file) > _reading_order(folder, home / "rows.yaml")

    rewrites = Rewrites()
    rewrites.other = dict.fromkeys(earlier)
    files = {kind: home / f"{kind.system or kind.section}.yaml" for kind, _ in rows}
    for path in files.values():
        rewrites.start_afresh(path)
    lines: dict[str, list[Json]] = {fate: [] for fate in ("added", "changed", "replaced", "same", "skipped", "removed")}
    for key, entry in rows.items():
        kind = key[0]
        old = known.get(key)
        fate, note = "added", ""
        if old is not None:
            owner = owners[key][0]
            fate = "changed" if owner.imported in earlier else "replaced"
            note = differences(old, entry) if fate == "changed" else f"{owner.words}; {differences(old, entry)}"
            if not differences(old, entry):
                fate, note = "same", ""
            elif later := next(filter(is_read_later, owners[key]), None):
                fate, note = "skipped", later.words
        line = {"section": kind.section, "system": kind.system, "name": entry.name, "note": note}
        lines[fate].append(line | {"skills": skills_taken.get(entry.name, "")})
        is_held_elsewhere = fate == "same" and owners[key][0].imported not in earlier
        if fate != "skipped" and not is_held_elsewhere:
            others = [owner for owner in owners.get(key, ()) if owner.imported not in earlier]
            rewrites.take_out(others, kind, entry.name)
            rewrites.put(files[kind], kind, entry.model_dump(mode="json", exclude_unset=True))
    dropped = {key: entry for key, entry in known.items() if owners[key][0].imported in earlier and key not in rows}
    lines["removed"] = _removal_lines(folder, library, dropped)
    changes = rewrites.changes()
    if home in earlier:  # Its folder goes first, so nothing in it is left to remove.
        changes = {path: data for path, data in changes.items() if data or path.parent != home}
    return ImportPlan(stamp, changes, {"name": home.name, "warnings": problems_json(warnings), **lines})


def _removal_lines(folder: Folder, library: Library, entries: dict[Key, Any]) -> list[Json]:
    if not entries:
        return []
    uses = Uses(folder, library)
    lines = []
    for (kind, _), entry in entries.items():
        files = [folder.name_of(use.path) for use in uses.of(kind, entry.name)]
        note = f"used in {', '.join(files)}" if files else ""
        lines.append({"section": kind.section, "system": kind.system, "name": entry.name, "note": note})
    return lines


def carry_out(folder: Folder, plan: ImportPlan) -> Json:
    with folder.writing:
        if folder.stamp() != plan.stamp:
            raise UsageError("the library has changed since this preview, so nothing was done; try it again")
        with folder.changing(plan.changes):
            note = folder.announce_content()
            folder.load()
    return {"notes": [note] if note else []}


def imports(folder: Folder) -> dict[Path, dict[Key, Any]]:
    """Returns each import's entries that are in force."""
    library = folder.load().library
    owners = Owners(folder, library)
    found: dict[Path, dict[Key, Any]] = {}
    for key, entry in _by_key(library).items():
        for place, owner in enumerate(owners.of(key[0], entry.name)):
            if owner.imported:
                found.setdefault(owner.imported, {}).update({} if place else {key: entry})
    return found


def plan_removal(folder: Folder, name: str) -> ImportPlan:
    stamp, _, library = folder.load()
    for path, entries in imports(folder).items():
        if path.name == name:
            return ImportPlan(stamp, {path: None}, {"name": name, "removed": _removal_lines(folder, library, entries)})
    raise UsageError(f"the import '{name}' is no longer there")


def convert_old_copies(folder: Folder) -> None:
    """Format 2's studio kept spreadsheets as they were dropped, and read any that were not Unicode as Windows-1252."""
    with suppress(KitgenError, OSError):  # The first screen will say what is wrong with the folder.
        encoding = folder.campaign().settings.encoding
        for path in folder.own_content().glob("*.*"):
            try:
                if path.suffix.lower() in (*DELIMITED, *NOTES):
                    read_text(path, encoding)
            except EncodingError:
                folder.change({path: read_text(path, "windows-1252").encode()})
