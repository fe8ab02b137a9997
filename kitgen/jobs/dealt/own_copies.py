"""A kit's own copies of the library's entries: using them in the library's place, and saying where the two differ."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from kitgen.library.catalogue.house_rules import changed_values, said
from kitgen.library.catalogue.library import Library, SystemContent
from kitgen.library.chase_file.reading import Dealt
from kitgen.pieces.words import joined
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import Person
from kitgen.rules.values import Model
from kitgen.rules.vehicle import Vehicle

Named = TypeVar("Named", Vehicle, Person, Obstacle)
LONGEST_VALUE = 24
"""A longer value is not quoted."""


def own_vehicles(kit: AnyKit) -> list[Vehicle]:
    """Returns tonight's. A runner is made from a person or from the rules, and is no entry."""
    if kit.on_foot:
        return []
    return [kit.vehicle(name) for name in dict.fromkeys((*kit.pursuers, kit.quarry, *kit.escorts))]


def own_cards(dealt: Dealt) -> list[Obstacle]:
    """Returns every dealt card but the set pieces that the chase file writes out."""
    kit = dealt.kit
    written = {piece.obstacle.name for piece in dealt.file.set_pieces if not piece.is_from_the_library}
    cards = (*kit.deck, *kit.air_deck, *(kit.getaway.deck if kit.getaway else ()))
    return [_as_entry(card, Obstacle) for card in cards if card.name not in written]


def own_people(dealt: Dealt, library: Library) -> list[Person]:
    """Returns the people that a kit took from the library, without what the chase file changed about them."""
    file = dealt.file
    typed = {fold(entry.vehicle): Person(name=entry.vehicle) for _, entry in file.entries() if entry.vehicle}
    typed |= {fold(person.name): person for _, person in file.seated()}
    known = {fold(person.name): person for person in library.people(dealt.kit.system)}
    written = {fold(person.name) for person in file.people}
    people = {}
    for person in dealt.kit.people:
        key = fold(person.name)
        if key not in typed or key in written:
            continue
        nobody = Person(name=person.name)
        current = known.get(key, nobody)
        changed = {field: getattr(current, field) for field in typed[key].model_fields_set - {"name"}}
        values = dict(_as_entry(person, Person)) | changed
        if "style" not in current.model_fields_set and person.side != dealt.kit.players and person.driving:
            values["style"] = nobody.style  # The story gave it.
        own = {field: value for field, value in values.items() if value != getattr(nobody, field)}
        if own or key in known:
            people[key] = nobody.model_copy(update=own)
    return list(people.values())


def _as_entry(placed: Model, model: type[Named]) -> Named:
    """Drops a card's number, or a person's side."""
    return model.model_construct(**{field: getattr(placed, field) for field in model.model_fields})


def with_own_copies(library: Library, dealt: Dealt, only_if_gone: bool) -> Library:
    """Returns the library with a kit's copies in it."""
    kit = dealt.kit
    if kit.system not in library.systems:
        return library

    def laid_over(entries: Iterable[Named], copies: Iterable[Named]) -> tuple[Named, ...]:
        by_name = {entry.name: entry for entry in entries}
        alike = {fold(name): name for name in by_name}
        for copy in copies:
            name = copy.name if copy.name in by_name else alike.get(fold(copy.name), copy.name)
            if name not in by_name or not only_if_gone:
                by_name[name] = copy
        return tuple(by_name.values())

    content: SystemContent = library.systems[kit.system]._replace(
        vehicles=laid_over(library.vehicles(kit.system), own_vehicles(kit)),
        people=laid_over(library.people(kit.system), own_people(dealt, library)),
    )
    # A source kit's tables lack its missing layers, so the library's stand in while the house rules are the same.
    if not only_if_gone and (kit.level != "source" or kit.house_rules != content.house_rules):
        content = content._replace(rules=kit.rules, house_rules=kit.house_rules)
    return replace(
        library,
        systems={**library.systems, kit.system: content},
        obstacles=laid_over(library.obstacles, own_cards(dealt)),
        pictures={**library.pictures, **kit.pictures},
    )


def library_changes(dealt: Dealt, library: Library) -> tuple[list[str], list[str]]:
    """Returns a line for each of a kit's entries that the library now has differently, and the names that it lacks."""
    kit = dealt.kit
    changes = []
    gone = []
    shelves: list[tuple[Iterable[Any], Iterable[Any]]] = [
        (own_people(dealt, library), library.people(kit.system)),
        (own_vehicles(kit), library.vehicles(kit.system)),
        (own_cards(dealt), library.obstacles),
    ]
    for copies, entries in shelves:
        by_name = {fold(entry.name): entry for entry in entries}
        for copy in copies:
            entry = by_name.get(fold(copy.name))
            if entry is None:
                gone.append(copy.name)
            elif changed := differences(copy, entry):
                changes.append(f"{copy.name}: {changed}")
    if kit.rules.borrowed_world and kit.rules.game != library.games[kit.system]:
        changes.append(f"The game {kit.rules.game.name} has a new definition.")
    if kit.house_rules != library.house_rules(kit.system):
        rules = sorted({each.rule for each in set(kit.house_rules) ^ set(library.house_rules(kit.system))})
        changes.append(f"House rules: {'; '.join(rules)}")
    return changes, gone


def differences(before: Model, after: Model) -> str:
    """Returns what has changed about an entry, such as ``drive 55 to 60, and new notes``."""
    found = []
    for trail, was, now in changed_values(before.model_dump(mode="json"), after.model_dump(mode="json")):
        label = " ".join(trail)
        if now or label != "paint":  # A kit paints some vehicles that the library leaves plain.
            is_brief = max(len(said(was)), len(said(now))) <= LONGEST_VALUE
            found.append(f"{label} {said(was)} to {said(now)}" if is_brief else f"new {label}")
    return joined(found)
