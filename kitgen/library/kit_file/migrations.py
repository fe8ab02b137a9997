"""Bringing an old `kit.json` up to date, one format at a time.

To raise the format, change `FORMAT` in `rules/kit.py` and add its step to `STEPS`. A step keeps the kit's cards, map,
people, story and house rules. A new key whose default is true of old kits needs no work in it.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from kitgen.rules.kit import FORMAT

KitData = dict[str, Any]
Step = Callable[[KitData], None]
"""Changes a kit's data, in place, from one format to the next. The data has not been validated."""

FIRST_FORMAT = 1
ADDED_BY_FORMAT_2 = {
    "sla": ("units", "people"),
    "exalted": ("margin", "ramming", "units", "crew", "guns", "gunfire", "convoy", "tactics"),
}
"""The tables that belong to no layer."""


def _to_format_2(data: KitData) -> None:
    """Format 2 added only keys with defaults, and tables that the next step supplies."""


def _to_format_3(data: KitData) -> None:
    has_first_rules = data["rules"].get("twists") is None
    data["level"] = "full"
    if has_first_rules:
        _to_source_level(data)
    if data["system"] == "exalted":
        rules = data["rules"]
        drivers = rules["drivers"]
        changed = (rule["rule"] for rule in data.get("house_rules", ()))
        if has_first_rules or any(rule.startswith(("Drivers, tables", "Drivers, zones")) for rule in changed):
            rules["tactics"]["tables"] = {
                side: {zone: {"lead": drivers["zones"][zone], "picks": picks} for zone, picks in zones.items()}
                for side, zones in drivers["tables"].items()
            }
        rules["drivers"] = {"pool": drivers["pool"]}


def _to_source_level(data: KitData) -> None:
    """The first rules were the source's with the two ways. Their simulated drivers are gone, and so are their odds."""
    from kitgen.library.catalogue.load import load_library  # Late, since few kits need it.

    system = data["system"]
    today = load_library(systems=[system]).rules(system).model_dump(mode="json")
    rules = {key: value for key, value in data["rules"].items() if value is not None}
    rules |= {table: today[table] for table in ADDED_BY_FORMAT_2[system]}
    if system == "sla":
        rules["foot"] |= {"help_bonus": 0, "head_start": rules["start_band"]}
        rules["heat"]["blame"] = False
    else:
        rules["tactics"]["styles"] = {}  # They name the styles, which a house rule may have changed.
    data.update(rules=rules, level="source", options=[*data.get("options", ()), "ways"], playtest=None)


STEPS: Mapping[int, Step] = {2: _to_format_2, 3: _to_format_3}
"""Each step, by the format that it leads to."""


def migrated(data: KitData, steps: Mapping[int, Step] = STEPS, newest: int = FORMAT) -> KitData:
    """Returns the data in the newest format, leaving the original. Raises `ValueError` if it is not as it claims."""
    if data["format"] < newest:
        data = deepcopy(data)
    for target in range(data["format"] + 1, newest + 1):
        try:
            steps[target](data)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            # This lets a step be written for a sound kit alone.
            lack = f"it has no {error}" if isinstance(error, KeyError) else "a value is of the wrong kind"
            raise ValueError(f"it cannot be read as format {target - 1}, as {lack}") from error
        data["format"] = target
    return data
