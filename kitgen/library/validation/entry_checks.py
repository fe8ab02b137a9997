"""Checks on one entry: what goes without saying in an obstacle, a person's figures, and what would not print."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

from kitgen.library.catalogue.kinds import Kind, people_of
from kitgen.library.problems import Problems, Spot
from kitgen.library.readers.files import SETTINGS_FILE
from kitgen.library.readers.tree import Keyed, texts
from kitgen.pieces.words import joined
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Tables
from kitgen.rules.names import fold, suggest
from kitgen.rules.obstacle import FOOT_ROADS, ROADS
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.values import icon_slug, split_list, whole_number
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


MOST_NAMED = 5


def check_for_print(tree: Any, spot: Spot, printable: Callable[[str], bool] | None, problems: Problems) -> None:
    for key, text, its_spot in texts(tree, spot):
        if key == "icon":
            if (slug := icon_slug(text)) and not is_icon(slug):
                advice = problems.nearest(
                    slug, _icon_slugs(), "use a name from Material Design Icons, such as car-side"
                )
                problems.add(its_spot, f"there is no icon '{text}'; {advice}")
        elif printable and key != "picture" and not text.isascii():
            missing = [
                char for char in dict.fromkeys(text) if not (char.isascii() or char.isspace() or printable(char))
            ]
            if backwards := [word for word in text.split() if any(map(_runs_leftwards, word))]:
                cause = f"'{backwards[0]}' reads from right to left, and kitgen would print it backwards"
                problems.add(its_spot, f"{cause}; write it in a left-to-right script, or put it in a picture")
            elif missing:
                advice = f"add a font that does under 'fonts:' in {SETTINGS_FILE}, or change the text"
                problems.add(its_spot, f"no font has {_named(missing)}; {advice}")


def _runs_leftwards(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


@lru_cache(maxsize=1024)
def is_icon(slug: str) -> bool:
    from material_design_icons_pack import get_icon

    return slug.isascii() and get_icon(slug) is not None


@cache
def _icon_slugs() -> list[str]:
    import material_design_icons_pack as pack

    return [icon.slug for name in dir(pack) if name.isupper() and (icon := getattr(pack, name))]


def _named(characters: list[str]) -> str:
    if len(characters) == 1:
        char = characters[0]
        return f"the character '{char}' (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').lower()})"
    named = [f"'{char}' (U+{ord(char):04X})" for char in characters[:MOST_NAMED]]
    more = [f"{len(characters) - MOST_NAMED} more"] if len(characters) > MOST_NAMED else []
    return f"the characters {joined(named + more)}"
