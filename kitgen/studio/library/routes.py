"""What the Library screen asks for. A changed entry is tried with all the other content before it is kept."""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, request

from kitgen.library.catalogue.kinds import Kind
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import ContentError, Problem, Problems, refusal
from kitgen.library.readers.files import inside, shown
from kitgen.library.readers.pictures import SUFFIXES
from kitgen.library.readers.tree import Items, Keyed
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.rules.errors import UsageError
from kitgen.studio.chases.choices import system_json
from kitgen.studio.fields import Json, field_spot, sent, tidied, uploaded
from kitgen.studio.folder import Folder, as_yaml, file_stem, unused
from kitgen.studio.library.entries import ENTRIES, Owners, Rewrites, can_rename, find_entry, kind_of, version_of
from kitgen.studio.library.imports import ImportPlan, carry_out, encoding_choices, imports, plan_import, plan_removal
from kitgen.studio.library.renaming import Rename, Uses, following
from kitgen.studio.problems import problems_json
from kitgen.studio.workshop import Workshop

MISSING = re.compile(r"has no (\w+); add it$")


class Tried(NamedTuple):
    library: Library
    entry: Any
    warnings: list[Problem]
    values: Json
    pictures: Mapping[str, bytes]
    """By their paths from the content file."""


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


def try_entry(folder: Folder, kind: Kind, form: Json) -> Tried:
    """Raises `ContentError`, with each of the entry's problems at its field."""
    values = tidied(form) or {}
    if "name" not in values:
        raise refusal(field_spot("name"), "it needs a name")
    document = ({"system": kind.system} if kind.system else {}) | {kind.section: [values]}
    pictures = _pictures(folder, values.get("picture"))
    with folder.scratch_file("entry.yaml", as_yaml(document).encode()) as path:
        folder.write_all(path.parent, pictures)
        fields = dict(_fields_by_line(read_yaml(path, Problems())[kind.section][0]))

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
    return Tried(library, find_entry(library, kind, str(values["name"])), warnings, values, pictures)


def _opened(folder: Folder, kind: Kind, was: str, version: str) -> Any:
    """Returns the entry that a tab has open, unless that has changed since the tab read it."""
    entry = find_entry(folder.load().library, kind, was)
    if entry is None or version_of(entry) != version:
        fate = "changed" if entry else "renamed or deleted"
        raise refusal(
            field_spot("version"), f"{was} has been {fate} since you opened it, in another tab or in its file"
        )
    return entry


def delete_entry(folder: Folder, kind: Kind, name: str, version: str) -> Json:
    """Says whether the name remains, as it does if the entry was an edit of another."""
    with folder.writing:
        entry = _opened(folder, kind, name, version)
        owners = Owners(folder, folder.load().library).of(kind, entry.name)
        if not owners[0].is_editable:
            raise UsageError(f"the studio did not write '{name}', or its file has been edited; remove it there")
        rewrites = Rewrites()
        rewrites.take_out(owners, kind, entry.name)
        with folder.changing(rewrites.changes()):
            return {"remains": find_entry(folder.load().library, kind, name) is not None}


def save_entry(folder: Folder, kind: Kind, form: Json, was: str, version: str) -> Json:
    """`was` is the entry's name when it was opened, and is empty for a new one or a copy."""
    with folder.writing:
        library = folder.load().library
        old = _opened(folder, kind, was, version) if was else None
        tried = try_entry(folder, kind, form)
        name = tried.entry.name
        same_name = find_entry(library, kind, name)
        if same_name and same_name is not old:
            raise refusal(field_spot("name"), f"the library already has '{same_name.name}'; give this another name")
        owners = Owners(folder, library).of(kind, old.name) if old else []
        if old and not same_name and not can_rename(owners):
            raise refusal(field_spot("name"), f"'{was}' is not the studio's to rename; save this as a copy")

        rewrites = Rewrites()
        rename = Rename(kind.section, kind.system, old.name, name, {}) if old and old.name != name else None
        if old:
            rewrites.take_out(owners, kind, old.name)
        path = owners[0].file if owners and owners[0].is_editable else None
        if path is None or (rename and not owners[0].imported):
            path = unused(folder.own_content() / ENTRIES / f"{file_stem(f'{kind} {name}')}.yaml")
        rewrites.put(path, kind, tried.values)
        folder.write_all(path.parent, tried.pictures)
        if rename:
            rewrites.other = following(folder, library, rename)

        with folder.changing(rewrites.changes()):
            note = folder.announce_content()
            now = folder.load().library
            winner = Owners(folder, now).of(kind, find_entry(now, kind, name).name)[0]
            if winner.file and winner.file != path:
                raise UsageError(f"'{name}' is also in {winner.file.name}, which is read later; change it there")
    return {"name": name, "file": folder.name_of(path), "notes": [note] if note else []}


def library_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("library", __name__, url_prefix="/api/library")
    folder = workshop.folder

    def shelf() -> tuple[Kind, str]:
        system = folder.campaign().system(sent("system", str)).key
        return kind_of(sent("section", str), system), system

    @routes.post("/list")
    def listing() -> Json:
        kind, system = shelf()
        library = folder.load().library
        listed = workshop.entries.listing(kind, system)
        imported = [{"name": path.name, "count": len(entries)} for path, entries in imports(folder).items()]
        return listed | system_json(library.system(system), library) | {"system": system, "imports": imported}

    @routes.post("/uses")
    def uses() -> Json:
        kind, _ = shelf()
        found = Uses(folder, folder.load().library).of(kind, sent("was", str))
        return {"uses": [{"file": folder.name_of(use.path), "has_copy": bool(use.chase.dealt)} for use in found]}

    @routes.post("/card")
    def card() -> Json:
        kind, system = shelf()
        tried = try_entry(folder, kind, sent("values", dict))
        picture = workshop.entries.card(tried.library, kind, system, tried.entry, workshop.screen_setup())
        return {"picture": picture, "warnings": problems_json(tried.warnings)}

    @routes.post("/save")
    def save() -> Json:
        return save_entry(folder, shelf()[0], sent("values", dict), sent("was", str), sent("version", str))

    @routes.post("/delete")
    def delete() -> Json:
        return delete_entry(folder, shelf()[0], sent("was", str), sent("version", str))

    @routes.post("/picture")
    def picture() -> Json:
        return {"picture": keep_picture(folder, *uploaded())}

    def previewed(plan: ImportPlan) -> Json:
        return plan.preview | {"plan": workshop.imports.add(plan)}

    @routes.post("/imports/preview")
    def preview_import() -> Json:
        name, data = uploaded()
        encoding = request.args.get("encoding", "")
        if not encoding and (choices := encoding_choices(folder, name, data)):
            return {"encodings": choices}
        return previewed(plan_import(folder, name, data, encoding, request.args.get("system") or None))

    @routes.post("/imports/preview-removal")
    def preview_removal() -> Json:
        return previewed(plan_removal(folder, sent("name", str)))

    @routes.post("/imports/confirm")
    def confirm() -> Json:
        plan = workshop.imports.get(sent("plan", str))
        if plan is None:
            raise UsageError("the studio no longer has this preview, so nothing was done; try it again")
        return carry_out(folder, plan)

    return routes
