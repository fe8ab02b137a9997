"""What goes without saying in an obstacle, and what can be wrong with a person under one system's rules."""

import re
from collections.abc import Iterator
from typing import Any

from kitgen.library.catalogue.kinds import Kind, people_of
from kitgen.library.problems import Problems
from kitgen.library.readers.tree import Keyed
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Tables
from kitgen.rules.names import fold, suggest
from kitgen.rules.obstacle import FOOT_ROADS, ROADS
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.values import split_list, whole_number
from kitgen.systems import POOL_SYSTEM
from kitgen.systems.protocol import AnySystem

EVERY = {"all", "any", "everywhere", "anywhere"}
FOOT_WORDS = set(map(fold, FOOT_ROADS.values()))


def complete_obstacle(tree: Keyed, problems: Problems) -> None:
    roads = _words(tree.get("roads"))
    districts = _words(tree.get("districts"))
    for key, words in (("roads", roads), ("districts", districts)):
        if words is not None and words <= EVERY:
            del tree[key]
    if roads and roads & FOOT_WORDS and "travel" not in tree:
        tree.put("travel", "foot", tree.spots["roads"])
        if roads.intersection(ROADS):
            message = "these roads mix those for runners and for vehicles, and were read as on foot; add 'travel:'"
            problems.add(tree.spots["roads"], message, warning=True)
    if "test" not in tree and _words(tree.get("travel")) in ({"foot"}, {"onfoot"}):
        tree.put("test", "agility", tree.spots["travel"])


def _words(value: Any) -> set[str] | None:
    """The folded words of a list that has not been validated yet."""
    items = split_list(value)
    return {fold(str(item)) for item in items} if isinstance(items, list) else None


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


SMALL_FIGURE = re.compile(r"\+?(?:[1-9]|1[0-2])")
"""Up to the highest face of a d12, and with no % sign."""
LARGEST_LIKELY_POOL = 24


def check_scale(kind: Kind, tree: Keyed, problems: Problems, names_its_game: bool = True) -> None:
    """Examines an entry that its model has accepted. A low percentage may be meant, if the file names its game."""
    typed = {key: str(tree[key]) for key in kind.percentages if key in tree}
    # One low skill among others is no surprise, so all the figures must be small.
    if typed and all(map(SMALL_FIGURE.fullmatch, typed.values())):
        key = next(iter(typed))
        cause = f"{key.capitalize()} is a percentage, so {typed[key]} is only {int(typed[key])}%"
        problems.add(tree.spots[key], f"{cause}; most are 30 to 70, so raise it, or add the % sign", names_its_game)
    if kind == people_of(POOL_SYSTEM):
        _check_pools(tree, problems)


def _check_pools(tree: Keyed, problems: Problems) -> None:
    for key in SKILLS:
        if key in tree and ("%" in str(tree[key]) or whole_number(tree[key]) > LARGEST_LIKELY_POOL):
            cause = f"{key.capitalize()} is a pool of dice in this game, and {tree[key]} is a percentage"
            problems.add(tree.spots[key], f"{cause}; write the number of dice, which is usually 4 to 10")
            return
