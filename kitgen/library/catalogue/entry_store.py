"""Entries as they are gathered from file after file, each with the place that it came from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from kitgen.games.model import Game, GameTables
from kitgen.library.catalogue.kinds import OBSTACLES, SECTIONS, TABLE_KINDS, Kind
from kitgen.library.catalogue.old_rules import migrate_driver_tables
from kitgen.library.limits import MOST_ENTRIES
from kitgen.library.problems import ContentError, Problems, Spot, refusal, too_many_entries
from kitgen.library.readers.files import UNICODE, shown
from kitgen.library.readers.pictures import Pictures
from kitgen.library.readers.spelling import Shape, key_likeness, keys_of, required_keys, respell
from kitgen.library.readers.tree import Items, Keyed, listed, locate, rename_skills
from kitgen.library.settings.settings_file import known_key
from kitgen.library.validation.entry_checks import check_for_print, check_scale, complete_obstacle
from kitgen.library.validation.models import Checked, nearest_key, validate
from kitgen.rules.names import fold
from kitgen.rules.values import Model
from kitgen.systems import PRESENT_DAY, SYSTEM_KEYS, get_system


class ContentFile(Model):
    """The keys at the top of a content file."""

    system: Any = None
    vehicles: Any = None
    people: Any = None
    stories: Any = None
    obstacles: Any = None
    districts: Any = None
    rules: Any = None
    games: Any = None

    also_called: ClassVar[Mapping[str, str]] = {"house rules": "rules", "characters": "people"}


class Entry(NamedTuple):
    checked: Checked[Any]
    tree: Keyed
    spot: Spot
    users: bool
    files: tuple[Path | None, ...] = ()
    """Its own file, and then those of the entries that it replaces. None is kitgen's own."""

    @property
    def value(self) -> Any:
        return self.checked.value

    def at(self, *trail: str | int) -> Spot:
        return locate(self.tree, trail, self.spot)


class RulesBlock(NamedTuple):
    tree: Keyed
    spot: Spot
    users: bool


@dataclass
class EntryStore:
    systems: Sequence[str]
    printable: Callable[[str], bool] | None = None
    thorough: bool = False
    encoding: str = UNICODE
    games: Mapping[str, Game] = field(default_factory=dict)
    sheets_game: Game | None = None
    """The game that a character sheet is taken to be for, if its figures fit."""

    def __post_init__(self) -> None:
        self.problems = Problems()
        self.pictures = Pictures(self.problems)
        self.entries: dict[Kind, dict[str, Entry]] = defaultdict(dict)
        self.rules: dict[str, list[RulesBlock]] = defaultdict(list)
        self.set_aside: list[Keyed] = []
        """Users' files for a system that was not asked for."""
        self.chases: list[Path] = []
        self.skills_taken: dict[tuple[str, str], str] = {}
        self.districts_unread = False
        """A file of districts could not be read, so the others may name one that is not here."""
        self._stand_ins: dict[Kind, dict[str, Any]] = {}

    def start_from(self, other: "EntryStore") -> None:
        self.entries.update((kind, dict(entries)) for kind, entries in other.entries.items())
        self.rules.update((system, list(blocks)) for system, blocks in other.rules.items())
        self._stand_ins |= other._stand_ins
        self.problems.absorb(other.problems)

    def add_document(self, typed: Keyed, path: Path, users: bool) -> None:
        document = self._sections(typed)
        if sum(len(value) for value in document.values() if isinstance(value, Items)) > MOST_ENTRIES:
            raise too_many_entries(Spot(shown(path), 1))
        system = self._system(document)
        if system in self.games:
            for name in ("people", "obstacles"):
                rename_skills(document.get(name), self.games[system].skills)
        for name, section in SECTIONS.items():
            if system in self.systems or not section.by_system:
                kind = Kind(name, system if section.by_system else "")
                self.add_entries(kind, listed(document, name, self.problems), path, users)
        if system in self.systems:
            self._add_rules(system, document, path, users)
        elif system:
            self.set_aside.append(document)

    def add_entries(self, kind: Kind, rows: Iterable[tuple[Any, Spot]], path: Path, users: bool) -> None:
        """Everything of one kind from one file. It replaces earlier files' entries of the same names."""
        in_file = dict[str, Spot]()
        for typed, spot in rows:
            if not isinstance(typed, Keyed):
                self.problems.add(spot, f"this {kind.noun} has no keys; start it with '- name: ', with the rest below")
                continue
            entry = self._entry(kind, typed, spot, path, users)
            if not (name := _name(entry.tree)):
                continue
            if first := in_file.get(key_likeness(name)):
                where = f"row {first.row} of '{first.sheet}'" if first.sheet else f"line {first.line}"
                self.problems.add(entry.at("name"), f"the name '{name}' is used twice, first on {where}; rename one")
            else:
                in_file[key_likeness(name)] = entry.at("name")
                replaced = self.entries[kind].get(key_likeness(name))
                files = (path if users else None, *(replaced.files if replaced else ()))
                self.entries[kind][key_likeness(name)] = entry._replace(files=files)

    def _entry(self, kind: Kind, typed: Keyed, spot: Spot, path: Path, users: bool) -> Entry:
        model = kind.model
        tree = respell(typed, Shape(model), self.problems)
        if kind == OBSTACLES:
            complete_obstacle(tree, self.problems)
        if "motes" in tree and "essence" in map(fold, typed):
            message = "essence is read as the motes to spend, and not as a rating; write 'motes', or remove it"
            self.problems.add(tree.spots["motes"], message, warning=True)
        if users or self.thorough:
            self._check_for_print(tree, spot, path)
        what = f"the {kind.noun} '{name}'" if (name := _name(tree)) else f"this {kind.noun}"
        if users and (other := _other_system(kind, tree)):
            advice = f"put it in a file with 'system: {other}'"
            self.problems.add(spot, f"{what} has the keys of another system than {kind.system}; {advice}")
            return Entry(Checked(None), tree, spot, users)
        checked = validate(model, tree, spot, what, self.problems, self._stand_ins.get(kind))
        if users and not checked.refused:
            check_scale(kind, tree, self.problems)
        if kind not in self._stand_ins and not checked.refused:
            self._stand_ins[kind] = {key: tree[key] for key in required_keys(model)}
        return Entry(checked, tree, spot, users)

    def _check_for_print(self, tree: Keyed, spot: Spot, path: Path) -> None:
        try:
            check_for_print(tree, spot, self.printable, self.problems)
        except ContentError as error:  # The theme that names the fonts is broken, which is no fault of this file's.
            self.problems.extend(error.problems)
            self.printable = None
        self.pictures.adopt(tree, path.parent)

    def sound(self, kind: Kind) -> list[Entry]:
        return [entry for entry in self.entries[kind].values() if entry.value is not None]

    def _sections(self, typed: Keyed) -> Keyed:
        document = Keyed()
        strays = []
        for key, value, spot in typed.spotted():
            section = keys_of(ContentFile).get(fold(key))
            if section is None:
                strays.append(key)
            elif section in document:
                self.problems.add(spot, f"the key '{key}' is given twice; move these entries under the first")
            elif value is not None:
                document.put(section, value, spot)
        if "name" in map(fold, strays):
            advice = "put 'vehicles:', 'people:', 'obstacles:' or 'districts:' above it, and start it with '- name:'"
            self.problems.add(typed.spots[strays[0]], f"this entry is not in a list; {advice}")
            return document
        if pasted := _unindented(document, strays):
            advice = "indent it and the lines below to line up with the entry's 'name'"
            raise refusal(typed.spots[pasted], f"'{pasted}' is not indented, so it is outside its entry; {advice}")
        for key in strays:
            if not key.startswith("x-"):
                advice = nearest_key(key, ContentFile)[1]
                self.problems.add(typed.spots[key], f"'{key}' is not a key of a content file; {advice}")
        return document

    def _system(self, document: Keyed) -> str:
        if "system" in document:
            try:
                return known_key(document["system"], (PRESENT_DAY, *self.games))
            except ValueError as error:
                self.problems.add(document.spots["system"], f"system {error}")
        elif section := next((key for key in document if _needs_system(key) and document[key]), None):
            lines = " or ".join(f"'system: {key}'" for key in SYSTEM_KEYS)
            self.problems.add(document.spots[section], f"the file has {section} and no system; add {lines} at the top")
        return ""

    def _add_rules(self, system: str, document: Keyed, path: Path, users: bool) -> None:
        if "rules" not in document:
            return
        tree = document["rules"]
        spot = document.spots["rules"]
        if not isinstance(tree, Keyed):
            self.problems.add(spot, "rules takes keys and values; write each as 'key: value' on its own indented line")
            return
        model = get_system(system).tables_model if system in SYSTEM_KEYS else GameTables
        if "game" in tree and model is GameTables:
            self.problems.add(tree.spots["game"], "a game is no house rule; change its entry under 'games'")
            return
        if users and "drivers" in model.model_fields:
            migrate_driver_tables(tree, (block.tree for block in self.rules[system]), self.problems)
        tree = respell(tree, Shape(model), self.problems)
        if users or self.thorough:
            self._check_for_print(tree, spot, path)
        self.rules[system].append(RulesBlock(tree, spot, users))


def _needs_system(key: str) -> bool:
    return key == "rules" or (key in SECTIONS and SECTIONS[key].by_system)


def _name(tree: Keyed) -> str:
    return " ".join(name.split()) if isinstance(name := tree.get("name"), str) else ""


def _unindented(document: Keyed, strays: list[str]) -> str | None:
    """The first of an entry's keys, if several were pasted at the margin below its name."""
    if len(strays) < 2 or not any(isinstance(section, Items) for section in document.values()):
        return None
    known = {key for kind in TABLE_KINDS for key in keys_of(kind.model)}
    return next((key for key in strays if fold(key) in known), None)


def _other_system(kind: Kind, tree: Keyed) -> str | None:
    """Returns the system whose entry this is, if it lacks what its own file's system needs."""
    if kind.system not in SYSTEM_KEYS or all(key in tree for key in required_keys(kind.model)):
        return None
    fits = {key: sum(fold(typed) in keys_of(Kind(kind.section, key).model) for typed in tree) for key in SYSTEM_KEYS}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > fits[kind.system] else None
