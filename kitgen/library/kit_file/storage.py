"""`kit.json`: a kit written down, and read back with suspicion, since it may come from anyone."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

from pydantic import ValidationError

from kitgen.library.kit_file.faults import kit_faults
from kitgen.library.kit_file.row_order import restore_order, row_order
from kitgen.library.limits import MOST_DEPTH
from kitgen.library.problems import Problems, Spot, refusal
from kitgen.library.readers.files import KIT_FILE, read_bytes, shown
from kitgen.library.readers.pictures import Pictures
from kitgen.library.validation.models import complaints
from kitgen.library.validation.print_checks import is_icon
from kitgen.rules.kit import AnyKit, Kit
from kitgen.systems import SYSTEM_KEYS, get_system

FORMAT = 1
LINE_WIDTH = 120
FIRST_KEYS = ("format", "system", "district", "district_name", "seed")
PICTURE_NAME = re.compile(r"pictures/[0-9a-f]+\.(?:png|jpg)")
START_AGAIN = "restore it from a copy, or build the kit again from its seed"
MOST_SHOWN = 10
_flat = json.JSONEncoder(ensure_ascii=False).encode


def kit_files(kit: AnyKit) -> dict[str, bytes]:
    """`kit.json` and the pictures that it names, by their paths in the kit's folder."""
    data = kit.model_dump(mode="json")
    order = {"row_order": row_order(data, _model(kit.system))}
    text = _written({key: data[key] for key in FIRST_KEYS} | data | order) + "\n"
    pictures = {name: kit.pictures[name] for name in sorted(set(_named(data, "picture")))}
    return {KIT_FILE: text.encode(errors="backslashreplace")} | pictures


def _model(system_key: str) -> type[AnyKit]:
    system = get_system(system_key)
    return Kit[system.vehicle_model, system.tables_model]  # type: ignore[name-defined]


def _written(value: Any, indent: str = "") -> str:
    """JSON with a line for whatever fits on one, and for each run of coordinates however long."""
    flat = _flat(value)
    if not isinstance(value, dict | list) or len(indent + flat) <= LINE_WIDTH:
        return flat
    if isinstance(value, list) and '"' not in flat:
        return flat.replace(" ", "")
    inner = indent + "  "
    if isinstance(value, list):
        lines = [inner + _written(item, inner) for item in value]
    else:
        lines = [f"{inner}{_flat(key)}: {_written(item, inner)}" for key, item in value.items()]
    return "\n".join((flat[0], ",\n".join(lines), indent + flat[-1]))


def _named(data: Any, key: str) -> Iterator[str]:
    """The text of every field with this name."""
    for name, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from _named(value, key)
        elif name == key and value and isinstance(value, str):
            yield value


def load_kit(path: str | Path) -> AnyKit:
    """The kit in a `kit.json`, or in the folder that holds one. Raises `ContentError` if it could not be played."""
    path, data = _read(Path(path))
    spot, problems, system = Spot(shown(path)), Problems(), get_system(data["system"])
    model = _model(system.key)
    data.pop("pictures", None)
    restore_order(data, model, data.pop("row_order", None))
    try:
        kit = model.model_validate(data)
    except ValidationError as error:
        _refuse(spot, [(tuple(trail), message) for trail, message in complaints(model, error, "the kit")])
    clean = kit.model_dump(mode="json")
    faults = [(fault.path, fault.message) for fault in kit_faults(kit, system) if not fault.warning]
    faults += [((), f"there is no icon '{slug}'") for slug in sorted(set(_named(clean, "icon"))) if not is_icon(slug)]
    names = sorted(set(_named(clean, "picture")))
    faults += [((), f"'{name}' is not a kit's own picture") for name in names if not PICTURE_NAME.fullmatch(name)]
    if faults:
        _refuse(spot, faults)
    pictures = Pictures(problems)
    stored = {name: pictures.add(path.parent, name, spot) for name in names}
    problems.settle()
    return kit.changed(pictures={name: pictures.found[its_own] for name, its_own in stored.items()})


def kit_card_names(path: str | Path) -> tuple[str, ...]:
    """The names of a kit's obstacle cards. Nothing else in the file needs to be sound."""
    path, data = _read(Path(path))
    decks = data.get("deck"), data.get("air_deck", [])
    cards = [card for deck in decks for card in (deck if isinstance(deck, list) else [None])]
    if not all(isinstance(card, dict) and isinstance(card.get("name"), str) for card in cards):
        _refuse(Spot(shown(path)), [(("deck",), "this is not a list of named cards")])
    return tuple(card["name"] for card in cards if card)


def _refuse(spot: Spot, faults: list[tuple[tuple[str | int, ...], str]]) -> NoReturn:
    problems = Problems()
    for trail, message in faults[:MOST_SHOWN]:
        where = f" at {'.'.join(map(str, trail))}" if trail else ""
        problems.add(spot, f"the kit is damaged{where}: {message.partition('; ')[0]}; {START_AGAIN}")
    problems.settle()
    raise AssertionError("a kit was refused with no fault")


def _read(path: Path) -> tuple[Path, dict[str, Any]]:
    path = path / KIT_FILE if os.path.isdir(path) else path  # noqa: PTH112
    spot = Spot(shown(path))
    foreign = refusal(spot, f"this is not a kit; give the {KIT_FILE} that 'kitgen build' wrote beside the PDFs")
    raw = read_bytes(path)
    try:
        data = json.loads(raw, parse_constant=str)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise foreign from None
        raise refusal(Spot(spot.file, error.lineno), f"the kit is damaged or cut short here; {START_AGAIN}") from None
    except (ValueError, RecursionError):
        raise foreign from None
    if not isinstance(data, dict) or type(data.get("format")) is not int or _too_deep(data):
        raise foreign
    if data["format"] > FORMAT:
        raise refusal(spot, f"the kit is in format {data['format']}, from a newer kitgen; upgrade kitgen to read it")
    if data["format"] < FORMAT or not isinstance(data.get("system"), str):
        raise foreign
    if data["system"] not in SYSTEM_KEYS:
        raise refusal(spot, f"the kit is for a system, '{data['system']}', that this kitgen lacks; upgrade kitgen")
    return path, data


def _too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(MOST_DEPTH):
        values = (value for each in level for value in (each.values() if isinstance(each, dict) else each))
        level = [value for value in values if isinstance(value, dict | list)]
    return bool(level)
