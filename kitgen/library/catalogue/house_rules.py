"""Laying `rules` blocks over one another, and listing what they changed."""

from collections.abc import Iterator
from typing import Any

from kitgen.library.readers.spelling import key_likeness
from kitgen.library.readers.tree import Items, Keyed
from kitgen.pieces.words import capital
from kitgen.rules.kit import HouseRule, Tables


def merged(base: Any, over: Any) -> Any:
    """Mappings merge by key, and lists of named rows by name. Anything else is replaced."""
    if isinstance(base, Keyed) and isinstance(over, Keyed):
        keyed = Keyed(base.spotted())
        own_key = {key_likeness(key): key for key in base}
        for typed, value, spot in over.spotted():
            key = own_key.get(key_likeness(typed), typed)
            keyed.put(key, merged(base.get(key), value), spot)
        return keyed
    if isinstance(base, Items) and isinstance(over, Items) and _named(base) and _named(over):
        rows = Items()
        for name, row, spot in merged(_by_name(base), _by_name(over)).spotted():
            row["name"] = name
            rows.put(row, spot)
        return rows
    return over


def _named(rows: list[Any]) -> bool:
    """Whether each row has a name of its own."""
    names = [row.get("name") if isinstance(row, dict) else None for row in rows]
    return bool(rows) and len({key_likeness(name) for name in names if isinstance(name, str)}) == len(rows)


def _by_name(rows: Items) -> Keyed:
    return Keyed((row["name"], row, spot) for row, spot in rows.spotted())


def changes(before: Tables, after: Tables) -> tuple[HouseRule, ...]:
    return tuple(
        HouseRule(rule=capital(", ".join(trail)), was=None if was is None else said(was), now=said(now))
        for trail, was, now in changed_values(before.model_dump(mode="json"), after.model_dump(mode="json"))
    )


def changed_values(was: Any, now: Any, trail: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    """Yields the keys that lead to each value that differs, with what it was and what it is."""
    if was is None and isinstance(now, dict) and all(isinstance(row, dict) for row in now.values()):
        was = {}  # An optional table is listed row by row, like any other.
    if isinstance(was, list) and isinstance(now, list) and _named(was) and _named(now):
        was, now = ({row["name"]: row | {"name": None} for row in rows} for rows in (was, now))
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            yield from changed_values(was.get(key), now.get(key), (*trail, key.replace("_", " ")))
    elif was != now:
        yield trail, was, now


def said(value: Any) -> str:
    if isinstance(value, dict):
        filled = {key: each for key, each in value.items() if each and key != "icon"}
        return "; ".join(f"{key.replace('_', ' ')} {said(each)}" for key, each in filled.items()) or "none"
    if isinstance(value, list):
        return ", ".join(map(said, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, ""):
        return "none"
    return value if isinstance(value, str) else str(value).replace("-", "−")
