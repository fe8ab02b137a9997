"""Finding the chases that use an entry, and following a change of its name into each of them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kitgen.jobs.chase.telling import opponent
from kitgen.jobs.dealt.own_copies import own_cards
from kitgen.library.catalogue.kinds import Kind
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import ChaseFile
from kitgen.library.chase_file.reading import Chase, Dealt, chase_from, dealt_files
from kitgen.library.problems import ContentError, Problems
from kitgen.library.readers.files import KIT_FILE, plain_text
from kitgen.library.readers.yaml_file import parse_yaml
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import find, fold
from kitgen.studio.chases.form import entries_in, mappings
from kitgen.studio.chases.saved import SavedChase, chase_paths
from kitgen.studio.fields import Json
from kitgen.studio.folder import PRIVATE, Folder, sealed, unedited_seal
from kitgen.studio.library.entries import entries_of
from kitgen.studio.memo import digest
from kitgen.systems import DEFAULT_SYSTEM

RENAMES = f"{PRIVATE}/renames.json"
"""Every rename so far, for the tabs that have a chase open."""
PLAIN = re.compile(r"[^\W\d_][\w '’.-]*\w")
"""A name that YAML needs no quotes for."""


class Rename(NamedTuple):
    section: str
    system: str
    """Empty for an obstacle."""
    old: str
    new: str
    versions: dict[str, str]
    """Each chase file's version afterwards, by its version before."""

    def applies_to(self, system: str) -> bool:
        return self.system in ("", system)


def renames(folder: Folder) -> list[Rename]:
    try:
        return [Rename(*each) for each in json.loads(folder.path(RENAMES).read_bytes())]
    except (OSError, ValueError, TypeError):
        return []


def _mentions(form: Json, section: str) -> Iterator[tuple[Json, str]]:
    """Yields each mapping and key, in a chase's long form, that may name one of the library's entries."""
    if section == "obstacles":
        for piece in mappings(form.get("set_pieces")):
            for card in mappings(piece.get("obstacle")):
                if card.get("text") in (None, card.get("name")):
                    yield from [(card, key) for key in ("name", "text") if key in card]
        return
    written_here = {fold(str(person.get("name"))) for person in mappings(form.get("people"))}
    for entry in entries_in(form):
        if section == "vehicles" or form.get("on_foot"):
            yield entry, "vehicle"
        if section == "people":
            seated = (*mappings(entry.get("driver")), *mappings(entry.get("crew")))
            yield from ((person, "name") for person in seated if fold(str(person.get("name"))) not in written_here)


def _names_in(form: Json, section: str) -> list[str]:
    return [holder[key] for holder, key in _mentions(form, section) if isinstance(holder.get(key), str)]


def renamed_form(form: Json, rename: Rename) -> Json:
    form = deepcopy(form)
    for holder, key in _mentions(form, rename.section):
        if fold(str(holder.get(key))) == fold(rename.old):
            holder[key] = rename.new
    return form


def _long_form(file: ChaseFile) -> Json:
    return file.model_dump(mode="json", exclude_unset=True)


def _holds(dealt: Dealt, section: str, name: str) -> bool:
    """Whether a kit has a copy of the entry."""
    if section == "obstacles":
        return any(card.name == name for card in own_cards(dealt))
    if section == "vehicles":
        return name in (*dealt.kit.pursuers, dealt.kit.quarry, *dealt.kit.escorts)
    return fold(name) in map(fold, _names_in(_long_form(dealt.file), section))


def renamed_dealt(dealt: Dealt, rename: Rename) -> Dealt:
    """Returns the kit with the new name, and nothing else changed."""
    if not _holds(dealt, rename.section, rename.old):
        return dealt
    kit = dealt.kit

    def named(name: str) -> str:
        return rename.new if name == rename.old else name

    def renamed(entries: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(entry.model_copy(update={"name": named(entry.name)}) for entry in entries)

    if rename.section == "obstacles":
        stretches = [each.model_copy(update={"set_piece": named(each.set_piece)}) for each in kit.map.stretches]
        route_map = kit.map.model_copy(update={"stretches": tuple(stretches)})
        vars(route_map).pop("ways", None)  # It was worked out from the old stretches.
        getaway = kit.getaway and kit.getaway.model_copy(update={"deck": renamed(kit.getaway.deck)})
        kit = kit.changed(deck=renamed(kit.deck), air_deck=renamed(kit.air_deck), map=route_map, getaway=getaway)
    if rename.section == "people":
        kit = _with_story_renamed(kit, rename).changed(people=renamed(kit.people))
    if rename.section == "vehicles" or (rename.section == "people" and kit.on_foot):
        others = tuple(vehicle for vehicle in kit.vehicles if vehicle.name != rename.new)
        cast = {"pursuers": tuple(map(named, kit.pursuers)), "escorts": tuple(map(named, kit.escorts))}
        kit = kit.changed(vehicles=renamed(others), quarry=named(kit.quarry), **cast)
    file = ChaseFile.model_validate(renamed_form(_long_form(dealt.file), rename))
    return Dealt(kit, file)


def _with_story_renamed(kit: AnyKit, rename: Rename) -> AnyKit:
    """The story names only the opponent."""
    driver = opponent(kit)
    if driver is None or driver.name != rename.old or kit.aftermath is None:
        return kit

    def retold(text: str) -> str:
        return re.sub(rf"(?<!\w){re.escape(rename.old)}(?!\w)", lambda _: rename.new, text)

    endings = kit.aftermath.model_copy(update={ending: retold(text) for ending, text in kit.aftermath})
    return kit.changed(hook=retold(kit.hook), wants=retold(kit.wants), drives=retold(kit.drives), aftermath=endings)


class Use(NamedTuple):
    path: Path
    chase: Chase
    typed: set[str]
    """The ways in which its file names the entry. There are none if only its kit has it."""


class Uses:
    """The folder's chases, read once."""

    def __init__(self, folder: Folder, library: Library) -> None:
        self._library = library
        campaign = folder.campaign()
        self._usual_system = campaign.settings.system or DEFAULT_SYSTEM
        self._chases = {}
        for path, _ in chase_paths(folder):
            with suppress(ContentError):  # It makes no kit as it is.
                self._chases[path] = campaign.chase(path)

    def of(self, kind: Kind, name: str) -> list[Use]:
        found = []
        for path, chase in self._chases.items():
            if kind.system not in ("", chase.file.system or self._usual_system):
                continue
            names = _names_in(_long_form(chase.file), kind.section)
            typed = {each for each in names if fold(self._meant(each, chase, kind)) == fold(name)}
            if typed or (chase.dealt and _holds(chase.dealt, kind.section, name)):
                found.append(Use(path, chase, typed))
        return found

    def _meant(self, typed: str, chase: Chase, kind: Kind) -> str:
        """A typed file may give only part of a vehicle's or a card's name."""
        if kind.section != "people" and not chase.dealt:
            with suppress(UsageError):
                return find(typed, [entry.name for entry in entries_of(self._library, kind)], kind.section)
        return typed


def following(folder: Folder, library: Library, rename: Rename) -> dict[Path, bytes | None]:
    """Returns the changes that have every chase in the folder, and every open tab, follow a rename."""
    changes: dict[Path, bytes | None] = {}
    versions = {}
    for path, chase, typed in Uses(folder, library).of(Kind(rename.section, rename.system), rename.old):
        saved = SavedChase(folder, folder.name_of(path))
        contents = _retyped_file(path, chase, typed, rename) if typed else path.read_bytes()
        changes[path] = contents
        kit_json = None
        if chase.dealt and saved.kit_folder:
            files = dealt_files(renamed_dealt(chase.dealt, rename))
            changes |= {saved.kit_folder / name: data for name, data in files.items()}
            kit_json = files[KIT_FILE]
        versions[saved.version] = digest(contents, kit_json)
    changes[folder.path(RENAMES)] = json.dumps([*renames(folder), rename._replace(versions=versions)]).encode()
    return changes


def _retyped_file(path: Path, chase: Chase, typed: set[str], rename: Rename) -> bytes:
    """Returns the file with the name changed where it means the entry, and every other byte as it was."""

    def form_of(text: str) -> Json:
        tree = parse_yaml(plain_text(text), path.name, Problems())
        return _long_form(chase_from(tree, chase.top, path.parent, Problems()).file)

    def fully_renamed(form: Json) -> Json:
        for old in typed:
            form = renamed_form(form, rename._replace(old=old))
        return form

    # The same word may be a title or another's name too, so each place is tried, and kept if it changes nothing else.
    with suppress(UnicodeDecodeError, yaml.YAMLError):
        text = path.read_bytes().decode()
        wanted = fully_renamed(form_of(text))
        scalars = [event for event in yaml.parse(text) if isinstance(event, yaml.ScalarEvent)]
        for scalar in reversed(scalars):
            value = _renamed_value(scalar.value, typed, rename.new)
            if value != scalar.value and scalar.start_mark and scalar.end_mark:
                written = value if PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)
                tried = text[: scalar.start_mark.index] + written + text[scalar.end_mark.index :]
                with suppress(ContentError):
                    if fully_renamed(form_of(tried)) == wanted:
                        text = tried
        if form_of(text) == wanted:
            return sealed(text.partition("\n")[2]) if unedited_seal(path) else text.encode()
    raise UsageError(f"the name could not be changed in {path.name}; change it there first, or save this as a copy")


def _renamed_value(value: str, typed: set[str], new: str) -> str:
    """A value may be one name, or several between commas."""
    if value in typed:
        return new
    parts = re.split(r"(\s*[,;\n]\s*)", value)
    return "".join(new if part in typed else part for part in parts)
