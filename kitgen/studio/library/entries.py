"""The library's vehicles, obstacles and people, each with its card and the file that it comes from."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kitgen.art.illustrations import Portrait
from kitgen.compose.decks import obstacle_card
from kitgen.compose.job_sheet import wish
from kitgen.compose.levels import pieces_of
from kitgen.compose.pieces import vehicle_note
from kitgen.jobs.request import Request
from kitgen.library.catalogue.kinds import Kind
from kitgen.library.catalogue.library import Library
from kitgen.library.catalogue.load import load_library
from kitgen.library.readers.files import YAML
from kitgen.library.readers.spelling import key_likeness
from kitgen.pieces.blocks import Stats, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import run_on
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.person import Person
from kitgen.studio.chases.choices import table_names
from kitgen.studio.chases.drafts import Drafter
from kitgen.studio.fields import Json, form_for
from kitgen.studio.folder import Folder, as_yaml, sealed, unedited_seal
from kitgen.studio.gallery import Gallery
from kitgen.studio.memo import Memo, Once, digest
from kitgen.systems import SYSTEM_KEYS, system_of
from kitgen.typeset.setup import PrintSetup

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


SAMPLE_SEED = "library"
MOST_FIGURES = 4


def kind_of(section: str, system: str) -> Kind:
    if section not in ("vehicles", "obstacles", "people"):
        raise UsageError(f"the library has no '{section}'")
    return Kind(section, "" if section == "obstacles" else system)


def entries_of(library: Library, kind: Kind) -> tuple[Any, ...]:
    if kind.section == "obstacles":
        return library.obstacles
    return library.vehicles(kind.system) if kind.section == "vehicles" else library.people(kind.system)


def find_entry(library: Library, kind: Kind, name: str) -> Any:
    return next((each for each in entries_of(library, kind) if fold(each.name) == fold(name)), None)


def version_of(entry: Any) -> str:
    return digest(entry.model_dump_json())


def can_rename(owners: list[Owner]) -> bool:
    """An entry that replaces another would uncover it."""
    return all(owner.is_editable for owner in owners)


def _ownership(owners: list[Owner]) -> Json:
    replaced = next((owner.words for owner in owners[1:] if not owner.is_editable), "")
    return {
        "own": owners[0] != BUILT_IN,
        "source": owners[0].words,
        "replaces": replaced,
        "deletable": owners[0].is_editable,
        "renamable": can_rename(owners),
    }


def _ratings(person: Person, kit: AnyKit) -> list[tuple[str, str]]:
    labels = system_of(kit).field_labels(kit.rules)
    return [(str(rating), labels.get(skill) or skill.title()) for skill, rating in person.ratings.items()]


class LibraryEntries:
    def __init__(self, folder: Folder, drafter: Drafter, gallery: Gallery) -> None:
        self._folder = folder
        self._drafter = drafter
        self._gallery = gallery
        self._samples = Memo[AnyKit](4)
        self._built_in = Once(load_library)

    def _sample(self, library: Library, system: str) -> AnyKit:
        """A card is worded by a kit, so each system has one that is never played."""
        kit = self._samples.get(system)
        if kit is None:
            built_in = self._built_in() if system in SYSTEM_KEYS else library
            first, second, *_ = built_in.vehicles(system)
            request = Request(system=system, seed=SAMPLE_SEED, pursuers=[second.name], quarry=first.name)
            kit = self._samples.keep(system, self._drafter.draft(built_in, request).kit)
        return kit.changed(
            rules=library.rules(system), vehicles=library.vehicles(system), pictures=dict(library.pictures)
        )

    def listing(self, kind: Kind, system: str) -> Json:
        library = self._folder.load().library
        kit = self._sample(library, system)
        pieces = pieces_of(kit)
        owners = Owners(self._folder, library)
        listed = []
        for entry in entries_of(library, kind):
            picture = ""
            if kind.section == "vehicles":
                note = vehicle_note(kit, entry.name)
                picture = self._gallery.portrait(pieces.vehicle_card(entry.name), kit.world)
            elif kind.section == "people":
                note = ", ".join(f"{skill} {rating}" for rating, skill in _ratings(entry, kit))
            elif entry.setting in (None, kit.world):
                homes = [each.name for each in library.districts if fold(each.name) in map(fold, entry.districts)]
                note = f"{entry.severity.title()} · {', '.join(homes) or 'Anywhere'}"
            else:
                continue
            values = entry.model_dump(mode="json", exclude_unset=True)
            shown = {"name": entry.name, "note": note, "picture": picture, "values": values}
            ownership = _ownership(owners.of(kind, entry.name))
            listed.append(shown | ownership | {"version": version_of(entry)})
        return {
            "entries": sorted(listed, key=lambda entry: (not entry["own"], fold(entry["name"]))),
            "form": form_for(kind.model),
            "names": table_names(kit),
        }

    def card(self, library: Library, kind: Kind, system: str, entry: Any, setup: PrintSetup) -> str:
        """The address of the entry's card."""
        kit = self._sample(library, system)
        if kind.section == "vehicles":
            card = pieces_of(kit).vehicle_card(entry.name)
        else:
            card = _person(entry, kit) if kind.section == "people" else _obstacle(entry, kit, library)
        return self._gallery.card(card, kit.world, setup)


def _obstacle(obstacle: Obstacle, kit: AnyKit, library: Library) -> Card:
    """It is shown as a spare, in the first of its districts."""
    homes = [each for each in library.districts if fold(each.name) in map(fold, obstacle.districts)]
    on_foot = obstacle.travel == "foot" and bool(system_of(kit).runners(kit.rules))
    if homes:
        kit = kit.changed(district=homes[0].key, district_name=homes[0].name, plan=homes[0].plan)
    if on_foot:
        runners = tuple(system_of(kit).runners(kit.rules))
        kit = kit.changed(
            people=(), handicap=0, on_foot=True, vehicles=runners, pursuers=(runners[0].name,), quarry=runners[0].name
        )
    if system_of(kit).has_full_rules and (obstacle.twist or obstacle.travel == "air"):
        kit = kit.changed(level="full")  # A quick card would not show these.
    roads = (homes or library.districts)[0].local_roads(on_foot)
    dealt = DealtObstacle.model_construct(**dict(obstacle), number=1)
    kit = kit.changed(deck=(dealt,), map=kit.map.model_copy(update={"roads": roads}))
    return obstacle_card(dealt, kit, pieces_of(kit))


def _person(person: Person, kit: AnyKit) -> Card:
    """Returns a card with their portrait and their first ratings."""
    system = system_of(kit)
    ratings = Stats(tuple(_ratings(person, kit)[:MOST_FIGURES]))
    blocks = (Text(run_on((person.notes, wish(person.name, person.wants))), "story"), ratings)
    back = Back("Person", system.title, "account", "vehicle")
    art = Portrait(person.name, "quarry")
    emblem = person.icon or "account"
    picture = kit.pictures.get(person.picture)
    return Card(person.name, "Person", "vehicle", emblem, blocks, back, picture=picture, kind="person", art=art)
