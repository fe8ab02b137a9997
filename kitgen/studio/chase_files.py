"""A chase as the Build screen holds it, to and from chase files."""

import re
from pathlib import Path
from string import capwords
from typing import Any

from kitgen.jobs.campaign import Campaign
from kitgen.library.chase_file.reading import Chase, chase_from, is_chase
from kitgen.library.problems import ContentError, Problems
from kitgen.library.readers.files import YAML, walk
from kitgen.library.readers.tree import texts
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.settings.theme import is_theme
from kitgen.rules.names import fold, slug
from kitgen.studio.fields import Json, as_tree, field_spot, tidied
from kitgen.studio.folder import Folder, unedited_seal, unused

LONGEST_FILE_NAME = 50


def file_data(form: Json) -> Json:
    """In a form, a card or a night with nothing but a name is the library's. A file writes that as a bare name."""
    data: Json = tidied(form) or {}

    def bare(value: Any) -> Any:
        return value["name"] if isinstance(value, dict) and list(value) == ["name"] else value

    quarry = [data["quarry"]] if "quarry" in data else []
    for holder in (data, *quarry, *data.get("pursuers", ()), *data.get("escorts", ())):
        _drop_unfilled(holder)
    if "conditions" in data:
        data["conditions"] = bare(data["conditions"])
    pieces = data.get("set_pieces")
    for piece in pieces if isinstance(pieces, list) else ():
        if isinstance(piece, dict) and "obstacle" in piece:
            piece["obstacle"] = bare(piece["obstacle"])
    return data


def _drop_unfilled(holder: Any) -> None:
    """A row that has just been added is no mistake."""
    for key in ("crew", "people", "set_pieces"):
        while isinstance(holder, dict) and isinstance(rows := holder.get(key), list) and rows[-1:] == [{}]:
            rows.pop()


def checked_chase(data: Json, pictures_in: Path, campaign: Campaign) -> Chase:
    return chase_from(as_tree(data), field_spot(), pictures_in, Problems(), campaign.printable)


def chase_files(folder: Folder) -> list[Json]:
    """Each one's path and title. Without a title its name serves, since a saved chase is named after the seed's."""
    found = []
    for path in walk(folder.root, Problems()):
        try:
            if path.suffix.lower() in YAML and is_chase(tree := read_yaml(path, Problems())) and not is_theme(tree):
                found.append(
                    {"file": folder.name_of(path), "title": _title(tree) or capwords(re.sub("[-_]", " ", path.stem))}
                )
        except ContentError:
            continue  # There is no telling whether it was meant for a chase.
    return found


def _title(tree: Any) -> str:
    """Read as it was typed, so that a file with a mistake elsewhere is still listed by its title."""
    titles = (value for key, value in tree.items() if fold(str(key)) == "title" and isinstance(value, str))
    return next(titles, "")


def open_chase(folder: Folder, name: str) -> Json:
    """A chase file in its long forms, however it was typed."""
    path = folder.path(name)
    chase = folder.campaign().chase(path)
    form = chase.file.model_dump(mode="json", exclude_unset=True)
    if chase.file.conditions and not chase.is_bare_name("conditions"):
        form["conditions"]["severity"] = chase.file.conditions.severity
    if chase.file.options == ():
        form["options"] = ["none"]
    typed = {spot: text for key, text, spot in texts(read_yaml(path, Problems()), chase.top) if key == "picture"}
    for index, piece in enumerate(form.get("set_pieces", ())):
        trail = ("set_pieces", index, "obstacle")
        if chase.is_bare_name(*trail):
            piece["obstacle"] = {"name": piece["obstacle"]["name"]}
        elif piece["obstacle"].get("picture"):
            piece["obstacle"]["picture"] = typed.get(chase.at(*trail, "picture"), "")
    return {"chase": form, "file": folder.name_of(path), "seal": unedited_seal(path)}


def save_chase(folder: Folder, data: Json, title: str, name: str, seal: str | None) -> Json:
    """Replaces the file `name` only if the studio wrote it and it is still as this tab last saw it."""
    with folder.writing:
        path = folder.path(name or f"{slug(title)[:LONGEST_FILE_NAME] or 'chase'}.yaml")
        if not (name and seal and unedited_seal(path) == seal):
            is_settings = path.stem == "kitgen"
            path = unused(path.with_name("kitgen-chase.yaml") if is_settings else path.with_suffix(".yaml"))
        return {"file": folder.name_of(path), "seal": folder.write_sealed(path, data)}
