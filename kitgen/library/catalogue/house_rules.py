"""Laying `rules` blocks over one another, listing what they changed, and migrating those of earlier formats."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

from kitgen.library.catalogue.kinds import OBSTACLES
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import Problems
from kitgen.library.readers.spelling import key_likeness
from kitgen.library.readers.tree import Items, Keyed, typed_at
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.validation.models import KEYS_WANTED
from kitgen.own_files import built_in, built_in_yaml
from kitgen.rules.kit import HouseRule, Tables
from kitgen.rules.names import fold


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
    return tuple(_differences(before.model_dump(mode="json"), after.model_dump(mode="json"), ()))


def _differences(was: Any, now: Any, trail: tuple[str, ...]) -> Iterator[HouseRule]:
    if was is None and isinstance(now, dict) and all(isinstance(row, dict) for row in now.values()):
        was = {}  # An optional table is listed row by row, like any other.
    if isinstance(was, list) and isinstance(now, list) and _named(was) and _named(now):
        was, now = ({row["name"]: row | {"name": None} for row in rows} for rows in (was, now))
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            yield from _differences(was.get(key), now.get(key), (*trail, key.replace("_", " ")))
    elif was != now:
        rule = ", ".join(trail)
        yield HouseRule(rule=rule[0].upper() + rule[1:], was=None if was is None else _said(was), now=_said(now))


def _said(value: Any) -> str:
    if isinstance(value, dict):
        filled = {key: each for key, each in value.items() if each and key != "icon"}
        return "; ".join(f"{key.replace('_', ' ')} {_said(each)}" for key, each in filled.items()) or "none"
    if isinstance(value, list):
        return ", ".join(map(_said, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value) if isinstance(value, str) else str(value).replace("-", "−")


SIDES = {"pursuer": "predator", "quarry": "prey"}


def migrate_driver_tables(rules: Keyed, earlier: Iterable[Keyed], problems: Problems) -> None:
    """Changes a user's `rules` block in place. `earlier` are the blocks that it is laid over."""
    drivers = rules.under("drivers")
    if not isinstance(drivers, Keyed):
        return
    old = Keyed()
    for key in list(drivers):
        if fold(key) == "carefulfrom":
            message = "careful_from is no longer used; tactics.shaky says when drivers take care"
            problems.add(drivers.spots[key], message, warning=True)
            del drivers[key]
        elif fold(key) in ("tables", "zones") and isinstance(drivers[key], Keyed):
            old.put(fold(key), drivers.pop(key), drivers.spots[key])
    if not old:
        return
    spot = next(iter(old.spots.values()))
    if "tables" in old:
        sides = {SIDES.get(fold(side), side): rows for side, rows in old["tables"].items() if rows is not None}
        old["tables"] = typed_at(spot, sides)
    whole = merged(read_yaml(built_in("content") / "migrations" / "exalted-drivers.yaml", Problems()), old)
    standing = reduce(merged, earlier, Keyed())["tactics"]["tables"]
    tables = {}
    for side, word in SIDES.items():
        if not isinstance(whole["tables"][word], Keyed):
            problems.add(spot, KEYS_WANTED.format(field=f"drivers.tables.{word}"))
            continue
        # Blocks merge by key, so every pick and row that the old tables lack must be turned off.
        off: dict[str, Any] = {name: {"lead": "none"} for name in standing[side]}
        for zone, picks in whole["tables"][word].items():
            if fold(zone) not in map(fold, whole["zones"]):
                problems.add(spot, f"there is no zone '{zone}'; add it to drivers.zones")
                continue
            unpicked = dict.fromkeys(standing[side].get(zone, {}).get("picks", ()), "none")
            off[zone] = {"lead": merged(typed_at(spot, {zone: "none"}), whole["zones"])[zone]}
            off[zone]["picks"] = merged(typed_at(spot, unpicked), picks)
        tables[word] = off
    rules.put("tactics", merged(typed_at(spot, {"tables": tables}), rules.get("tactics", Keyed())), spot)


def with_cards_of_format_2(library: Library) -> Library:
    """Returns the library as it was when the studio saved a chase as a seed alone, so that it deals the same cards."""
    then = built_in_yaml("content", "migrations/format-2-cards.yaml")
    cards = {card.name: card for card in library.obstacles}
    own = [card for card in library.obstacles if (OBSTACLES, card.name) in library.sources]
    for name, home in then["homes"].items():
        if name in cards and cards[name] not in own:
            cards[name] = cards[name].model_copy(update=home | {"districts": tuple(home["districts"])})
    earlier = [cards[name] for name in then["order"] if name in cards]
    return replace(library, obstacles=(*earlier, *(card for card in own if card not in earlier)))
