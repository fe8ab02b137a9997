"""A chase as the Build screen holds it, to and from chase files."""

from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, cast

from kitgen.jobs.campaign import Campaign
from kitgen.jobs.dealt.own_copies import own_people
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import ChaseFile, Entry, Trail
from kitgen.library.chase_file.reading import Chase, chase_from
from kitgen.library.problems import Problems
from kitgen.library.readers.tree import Keyed, texts
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold
from kitgen.rules.values import Model
from kitgen.studio.chases.drafts import Draft
from kitgen.studio.fields import Json, as_tree, field_spot, tidied
from kitgen.studio.folder import unedited_seal


def mappings(value: Any) -> list[Json]:
    """Returns the rows of a form's list, or its one group. Anything else is left for the model to refuse."""
    rows = value if isinstance(value, list) else [value]
    return [row for row in rows if isinstance(row, dict)]


def entries_in(data: Json) -> list[Json]:
    return [entry for key in ("pursuers", "quarry", "escorts") for entry in mappings(data.get(key))]


def file_data(form: Json) -> Json:
    """In a form, a card or a night with nothing but a name is the library's. A file writes that as a bare name."""
    data: Json = tidied(form) or {}
    data.pop("kit", None)
    for holder in (data, *entries_in(data)):
        _drop_unfilled(holder)
    if "conditions" in data:
        data["conditions"] = _bare(data["conditions"])
    for piece in mappings(data.get("set_pieces")):
        if "obstacle" in piece:
            piece["obstacle"] = _bare(piece["obstacle"])
    return data


def _bare(value: Any) -> Any:
    return value["name"] if isinstance(value, dict) and list(value) == ["name"] else value


def _drop_unfilled(holder: Json) -> None:
    """A row that has just been added is no mistake."""
    for key in ("crew", "people", "set_pieces"):
        while isinstance(rows := holder.get(key), list) and rows[-1:] == [{}]:
            rows.pop()


def checked_chase(data: Json, pictures_in: Path, campaign: Campaign) -> Chase:
    return chase_from(as_tree(data), field_spot(), pictures_in, Problems(), campaign.printable)


def form_of(chase: Chase, as_typed: Keyed, library: Library) -> Json:
    """Returns a chase file in its long forms, however it was typed."""
    form = chase.file.model_dump(mode="json", exclude_unset=True, exclude={"kit"})
    night = chase.file.conditions
    known = {fold(each.name) for district in library.districts for each in district.conditions}
    if night and not chase.is_bare_name("conditions") and fold(night.name) not in known:
        form["conditions"]["severity"] = night.severity  # Or the form would look for it in the library.
    if chase.file.options == ():
        form["options"] = ["none"]
    pictures = {spot: text for key, text, spot in texts(as_typed, chase.top) if key == "picture"}
    people: list[Trail] = [("people", index) for index in range(len(chase.file.people))]
    people += [trail for trail, _ in chase.file.seated()]
    pictured: list[tuple[Trail, Any]] = [(trail, reduce(getitem, trail, cast(Any, form))) for trail in people]
    for index, piece in enumerate(form.get("set_pieces", ())):
        trail: Trail = ("set_pieces", index, "obstacle")
        if chase.is_bare_name(*trail):
            piece["obstacle"] = {"name": piece["obstacle"]["name"]}
        else:
            pictured.append((trail, piece["obstacle"]))
    for trail, entry in pictured:
        if entry.get("picture"):
            entry["picture"] = pictures.get(chase.at(*trail, "picture"), "")
    return form


def exact_data(form: Json, draft: Draft) -> Json:
    """Returns what a saved chase says: all that was picked for it, with every name in full."""
    kit = draft.kit
    data = file_data(form)
    picked = {"system": kit.system, "level": kit.level, "district": kit.district_name, "seed": kit.seed}
    data = picked | data | {"district": kit.district_name}
    if draft.request.options:
        data.setdefault("options", list(draft.request.options))
    for rerolls in mappings(data.get("rerolls")):
        rerolls.pop("cards", None)  # The kit has them.
    if isinstance(data.get("conditions"), str):
        data["conditions"] = kit.conditions.name
    cards = [site.set_piece for site in kit.map.sites if site.set_piece]
    for piece in mappings(data.get("set_pieces")):
        if isinstance(piece.get("obstacle"), str):
            piece["obstacle"] = find(piece["obstacle"], cards, "obstacle")
    parked = [each.vehicle for each in kit.parked.values()]
    for key, names in {"pursuers": kit.pursuers, "quarry": [kit.quarry], "escorts": kit.escorts}.items():
        entries = mappings(data.get(key))
        entries += [{} for _ in names[len(entries) :]]
        for entry, name in zip(entries, names, strict=False):
            if not (kit.on_foot and "driver" in entry) and entry.get("vehicle") not in parked:
                entry["vehicle"] = name
        if entries:
            entries = [_in_order(entry, Entry) for entry in entries]
            data[key] = entries[0] if key == "quarry" else entries
    _name_known_people(data, draft)
    return _in_order(data, ChaseFile)


def _in_order(data: Json, model: type[Model]) -> Json:
    return {key: data[key] for key in (*model.model_fields, *data) if data.get(key, {}) != {}}


def _name_known_people(data: Json, draft: Draft) -> None:
    """A bare name must be found, where `{name: Ann}` would fall back on typical ratings."""
    people = (*draft.library.people(draft.kit.system), *own_people(draft.dealt, draft.library))
    known = {fold(person.name) for person in (*people, *draft.request.chase.file.people)}

    def named(person: Any) -> Any:
        name = _bare(person)
        return name if isinstance(name, str) and fold(name) in known else person

    for entry in entries_in(data):
        if "driver" in entry:
            entry["driver"] = named(entry["driver"])
        if isinstance(entry.get("crew"), list):
            entry["crew"] = [named(person) for person in entry["crew"]]


def guessed_names(chase: Chase, path: Path, library: Library) -> list[str]:
    """For a chase that the studio saved with no kit, returns a note of each name that the library no longer has."""
    system = chase.file.system
    if system is None or not unedited_seal(path):
        return []
    notes = []
    vehicles = [vehicle.name for vehicle in library.vehicles(system)]
    for _, entry in chase.file.entries():
        if entry.vehicle and not chase.file.on_foot and fold(entry.vehicle) not in map(fold, vehicles):
            with suppress(UsageError):  # The form will show that.
                taken = find(entry.vehicle, vehicles, "vehicle")
                notes.append(f"The library has no vehicle called exactly “{entry.vehicle}”, so this is the {taken}.")
    known = {fold(person.name) for person in (*library.people(system), *chase.file.people)}
    for _, person in chase.file.seated():
        if person.model_fields_set == {"name"} and fold(person.name) not in known:
            notes.append(f"The library has nobody called “{person.name}”, so they have typical ratings.")
    return notes
