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
    if person.hp and (person.hp_left or 0) > person.hp:
        cause = f"{person.name} has {person.hp_left} hit points left of {person.hp}, and counts as unhurt"
        yield Fault(("hp_left",), f"{cause}; write what is left first, as in 9/13", warning=True)
    tables = {"seat": list(rules.seats or ()), "weapon": list(system.weapon_names(rules))}
    for key, names in tables.items():
        typed = getattr(person, key)
        if typed and names and fold(typed) not in map(fold, names):
            yield Fault((key,), f"there is no {key} '{typed}'; {suggest(typed, names)}")
