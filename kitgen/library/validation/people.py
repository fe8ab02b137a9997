"""What can be wrong with a person under one system's rules."""

from collections.abc import Iterator

from kitgen.rules.errors import Fault
from kitgen.rules.kit import Tables
from kitgen.rules.names import fold, suggest
from kitgen.rules.person import Person
from kitgen.systems.protocol import AnySystem


def person_faults(person: Person, system: AnySystem, rules: Tables) -> Iterator[Fault]:
    for skill, rating in person.ratings.items():
        if rating < system.ratings[0]:
            yield Fault((skill,), f"{skill} is {rating}, which is too low; use {system.ratings[0]} or more")
        elif rating > system.ratings[-1]:
            yield Fault((skill,), f"{skill} is {rating}, too high for {system.title}; use {system.ratings[-1]} or less")
    tables = {"seat": list(rules.seats or ()), "weapon": list(system.weapon_names(rules))}
    for key, names in tables.items():
        typed = getattr(person, key)
        if typed and names and fold(typed) not in map(fold, names):
            yield Fault((key,), f"there is no {key} '{typed}'; {suggest(typed, names)}")
