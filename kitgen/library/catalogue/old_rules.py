"""Migrating a house rule that rewrote Exalted's `drivers.tables`, whose place `tactics.tables` has taken."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import Any

from kitgen.library.catalogue.house_rules import merged
from kitgen.library.catalogue.kinds import OBSTACLES
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import Problems
from kitgen.library.readers.tree import Keyed, typed_at
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.validation.models import KEYS_WANTED
from kitgen.own_files import built_in, built_in_yaml
from kitgen.rules.names import fold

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
