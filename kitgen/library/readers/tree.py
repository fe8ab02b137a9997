"""A file's data as typed: text, lists and mappings that remember where each value stood."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from kitgen.library.problems import Problems, Spot
from kitgen.rules.names import fold

Trail = Iterable[str | int]
"""The keys and positions that lead to a value."""


class Keyed(dict[str, Any]):
    __slots__ = ("spots",)

    def __init__(self, spotted: Iterable[tuple[str, Any, Spot]] = ()) -> None:
        self.spots: dict[str, Spot] = {}
        for key, value, spot in spotted:
            self.put(key, value, spot)

    def put(self, key: str, value: Any, spot: Spot) -> None:
        self[key] = value
        self.spots[key] = spot

    def spotted(self) -> Iterator[tuple[str, Any, Spot]]:
        return ((key, value, self.spots[key]) for key, value in self.items())

    def under(self, folded: str) -> Any:
        """Returns the value of a key however it was spelt, or None."""
        return next((value for key, value in self.items() if fold(key) == folded), None)


class Items(list[Any]):
    __slots__ = ("spots",)

    def __init__(self, spotted: Iterable[tuple[Any, Spot]] = ()) -> None:
        self.spots: list[Spot] = []
        for value, spot in spotted:
            self.put(value, spot)

    def put(self, value: Any, spot: Spot) -> None:
        self.append(value)
        self.spots.append(spot)

    def spotted(self) -> Iterator[tuple[Any, Spot]]:
        return zip(self, self.spots, strict=True)


def typed_at(spot: Spot, data: Mapping[str, Any]) -> Keyed:
    """Returns plain data as a tree, as if all of it were typed at one spot."""
    return Keyed((key, typed_at(spot, value) if type(value) is dict else value, spot) for key, value in data.items())


def locate(tree: Any, trail: Trail, spot: Spot, wanted: Callable[[Spot], bool] = bool) -> Spot:
    """The last `wanted` spot along a trail, which may lead further than the file does."""
    for step in trail:
        if isinstance(tree, Keyed) and str(step) in tree.spots:
            found = tree.spots[str(step)]
            tree = tree.get(str(step))
        elif isinstance(tree, Items) and isinstance(step, int) and 0 <= step < len(tree):
            found = tree.spots[step]
            tree = tree[step]
        else:
            continue
        if wanted(found):
            spot = found
    return spot


def texts(tree: Any, spot: Spot, key: str = "") -> Iterator[tuple[str, str, Spot]]:
    """Every piece of text with the key that it is under. A key itself comes as text under no key."""
    if isinstance(tree, Keyed):
        for name, value, its_spot in tree.spotted():
            if not name.isascii():
                yield "", name, its_spot
            yield from texts(value, its_spot, name)
    elif isinstance(tree, Items):
        for value, its_spot in tree.spotted():
            yield from texts(value, its_spot, key)
    elif isinstance(tree, str):
        yield key, tree, spot


def listed(document: Keyed, section: str, problems: Problems) -> list[tuple[Any, Spot]]:
    """Returns a section's entries. One entry needs no dash."""
    value = document.get(section) or Items()
    if isinstance(value, Items):
        return [(tree, spot) for tree, spot in value.spotted() if tree is not None]
    if isinstance(value, Keyed) and "name" in map(fold, value):
        return [(value, next(iter(value.spots.values())))]
    problems.add(document.spots[section], f"{section} takes a list; start each entry with '- name: '")
    return []


def rename_skills(tree: Any, skills: Mapping[Any, str]) -> None:
    """Gives kitgen's keys to the ratings and tests that have a game's own names, in every named entry of a tree."""
    if isinstance(tree, Keyed) and "name" in map(fold, tree):
        keys = {fold(name): key for key, name in skills.items() if fold(name) != key}
        for typed in list(tree):
            key = keys.get(fold(typed))
            if key and key not in map(fold, tree):
                tree.put(key, tree.pop(typed), tree.spots.pop(typed))
            elif fold(typed) in ("test", "carefultest") and fold(str(tree[typed])) in keys:
                tree[typed] = keys[fold(tree[typed])]
    if isinstance(tree, Keyed | Items):
        for value in tree.values() if isinstance(tree, Keyed) else tree:
            rename_skills(value, skills)
