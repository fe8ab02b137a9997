"""Checks that need more than one entry: whether the content makes sense together."""

from collections.abc import Iterable, Iterator
from typing import Any

from kitgen.library.catalogue.entry_store import Entry, EntryStore
from kitgen.library.catalogue.kinds import DISTRICTS, OBSTACLES, Kind, people_of, stories_of, vehicles_of
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import Problems, Spot
from kitgen.library.readers.files import built_in_files
from kitgen.library.readers.tree import Keyed, texts
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.validation.entry_checks import person_faults
from kitgen.pieces.words import joined
from kitgen.rules.errors import Fault
from kitgen.rules.names import fold, trait_key
from kitgen.rules.obstacle import ROADS
from kitgen.rules.values import split_list
from kitgen.systems import SYSTEM_KEYS, system_with

SIZE_TRAITS = ("Small", "Large")
ROOM_FOR_TEXT = 400
ROOM_FOR_NOTES = 200
"""About how many characters an obstacle's card and a vehicle's hold beside their rules."""
Mention = tuple[str, Entry, tuple[str, int]]
"""A name, the entry that uses it, and where in the entry."""


def cross_check(store: EntryStore, library: Library) -> None:
    for key, content in library.systems.items():
        if content.rules:
            _check_vehicles(store, key, content.rules)
            for entry in _examined(store, people_of(key)):
                _report(store, entry, person_faults(entry.value, library.system(key), content.rules))
    for kind in (DISTRICTS, *map(stories_of, store.systems)):
        for entry in _examined(store, kind):
            _report(store, entry, entry.value.faults())
    if not store.districts_unread:
        _check_district_names(store)
    _check_roads(store, library)
    _check_twists(store, library)
    _check_traits(store, library)
    if store.thorough:
        _check_length(store, OBSTACLES, "text", ROOM_FOR_TEXT)
        for key in store.systems:
            _check_length(store, vehicles_of(key), "notes", ROOM_FOR_NOTES)


def _examined(store: EntryStore, kind: Kind) -> list[Entry]:
    return [entry for entry in store.sound(kind) if entry.users or store.thorough]


def _report(store: EntryStore, entry: Entry, faults: Iterable[Fault]) -> None:
    for fault in entry.checked.own(faults):
        store.problems.add(entry.at(*fault.path), fault.message, fault.warning)


def _check_length(store: EntryStore, kind: Kind, field: str, room: int) -> None:
    for entry in store.sound(kind):
        if (length := len(getattr(entry.value, field))) > room:
            message = f"{length:,} characters of {field} may run on to a second card; about {room} fit on one"
            store.problems.add(entry.at(field), message, warning=True)


def _check_twists(store: EntryStore, library: Library) -> None:
    """A card may be meant for the other system, so a twist that only that one defines is no error."""
    tables = [content.rules for content in library.systems.values()]
    if not all(tables) or not any(rules.twists for rules in tables):
        return
    names = list(dict.fromkeys(name for rules in tables for name in rules.twists or ()))
    known = set(map(fold, names))
    for entry in _examined(store, OBSTACLES):
        twist = entry.value.twist
        if twist and fold(twist) not in known:
            advice = store.problems.nearest(twist, names, "'kitgen list twists' shows them, and rules.twists adds one")
            elsewhere = any(fold(twist) in map(fold, _row_names(each, "twists")) for each in store.set_aside)
            store.problems.add(entry.at("twist"), f"there is no twist '{twist}'; {advice}", warning=elsewhere)


def _row_names(document: Keyed, table_name: str) -> list[str]:
    """Returns the rows of one of the rules' tables, in a file that no model has checked."""
    rules = document.get("rules")
    tables = [table for key, table in rules.items() if fold(key) == table_name] if isinstance(rules, Keyed) else []
    return [name for table in tables if isinstance(table, Keyed) for name in table]


def _check_vehicles(store: EntryStore, key: str, rules: Any) -> None:
    house = [block.spot for block in store.rules[key] if block.users]
    for entry in store.sound(vehicles_of(key)) if house else _examined(store, vehicles_of(key)):
        faults = system_with(key, rules).vehicle_faults(entry.value, rules)
        if entry.users or not house:
            _report(store, entry, faults)
            continue
        for fault in faults:
            message = f"under these rules, for the built-in {entry.value.name}, {fault.message}"
            store.problems.add(house[-1], message, fault.warning)


def _mentions(store: EntryStore, kind: Kind, *fields: str) -> Iterator[Mention]:
    for entry in _examined(store, kind):
        for field in fields:
            for index, name in enumerate(getattr(entry.value, field)):
                yield name, entry, (field, index)


def _check_district_names(store: EntryStore) -> None:
    names = [entry.tree["name"] for entry in store.entries[DISTRICTS].values()]
    known = set(map(fold, names))
    mentions = [*_mentions(store, OBSTACLES, "districts"), *_mentions(store, DISTRICTS, "borrows")]
    for key in store.systems:
        mentions += _mentions(store, stories_of(key), "districts")
    for name, entry, trail in mentions:
        if fold(name) not in known:
            advice = store.problems.nearest(name, names, "'kitgen list districts' shows them")
            store.problems.add(entry.at(*trail), f"there is no district '{name}'; {advice}")


def _check_roads(store: EntryStore, library: Library) -> None:
    if len(library.obstacles) < len(store.entries[OBSTACLES]):
        return  # A refused obstacle may be the one that a road lacks.
    served = {"": set[str]()}
    for obstacle in library.obstacles:
        for home in (obstacle.districts or ("",)) if obstacle.travel == "vehicle" else ():
            served.setdefault(fold(home), set()).update(obstacle.roads)
    for entry in store.sound(DISTRICTS):
        district = entry.value
        homes = [served.get(fold(home), set()) for home in ("", district.name, *district.borrows)]
        if bare := [road for road in ROADS if not any(road in roads for roads in homes)]:
            advice = f"add one with 'roads: {bare[0]}', or name a district under 'borrows'"
            message = f"{district.name} has no obstacle to draw on {joined(bare, 'or')} roads; {advice}"
            store.problems.add(entry.at("name"), message)


def _check_traits(store: EntryStore, library: Library) -> None:
    on_vehicles = [mention for key in store.systems for mention in _mentions(store, vehicles_of(key), "traits")]
    asked_for = [*_mentions(store, OBSTACLES, "helps", "hinders"), *_mentions(store, DISTRICTS, "suits", "unsuited")]
    if not (on_vehicles or asked_for) or not all(content.rules for content in library.systems.values()):
        return
    defined = list(SIZE_TRAITS)
    carried = []
    for key, content in library.systems.items():
        defined += content.rules.traits
        for vehicle in (*content.vehicles, *library.system(key).runners(content.rules)):
            carried += vehicle.traits
    named = [trait for each in library.obstacles for trait in (*each.helps, *each.hinders)]

    def strangers(mentions: list[Mention], known: list[str]) -> list[Mention]:
        keys = set(map(trait_key, known))
        return [mention for mention in mentions if trait_key(mention[0]) not in keys]

    on_vehicles = strangers(on_vehicles, defined + named)
    asked_for = strangers(asked_for, defined + carried)
    if on_vehicles or asked_for:
        defined += _traits_elsewhere(store)
    for mentions, known, mend in (
        (on_vehicles, defined, "name it in an obstacle's helps or hinders, or add it under rules.traits"),
        (asked_for, defined + carried, "give it to a vehicle, or add it under rules.traits"),
    ):
        known = list(dict.fromkeys(known))
        for trait, entry, trail in strangers(mentions, known):
            advice = store.problems.nearest(trait, known, mend)
            store.problems.add(entry.at(*trail), f"nothing defines the trait '{trait}'; {advice}", warning=True)


def _traits_elsewhere(store: EntryStore) -> Iterator[str]:
    """The traits that the systems not loaded define or carry, read without their models."""
    files = built_in_files(key for key in SYSTEM_KEYS if key not in store.systems)
    for document in (*(read_yaml(path, Problems()) for path in files), *store.set_aside):
        yield from _row_names(document, "traits")
        for key, text, _ in texts(document, Spot("")):
            if fold(key) == "traits":
                yield from split_list(text)
