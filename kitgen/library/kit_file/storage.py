"""`kit.json`: a kit written down, and read back with suspicion, since it may come from anyone."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kitgen.games.model import GameTables, PlainVehicle
from kitgen.library.kit_file.faults import kit_faults
from kitgen.library.kit_file.migrations import FIRST_FORMAT, KitData, migrated
from kitgen.library.limits import MOST_DEPTH
from kitgen.library.problems import ContentError, Problem, Problems, Spot, refusal
from kitgen.library.readers.files import KIT_FILE, read_bytes, shown
from kitgen.library.readers.pictures import Pictures
from kitgen.library.readers.spelling import Shape
from kitgen.library.validation.entry_checks import is_icon
from kitgen.library.validation.models import complaints
from kitgen.rules.errors import Fault
from kitgen.rules.kit import FORMAT, AnyKit, kit_model_for
from kitgen.systems import SYSTEM_KEYS, get_system, system_of

LINE_WIDTH = 120
MOST_KEYS_ON_A_LINE = LINE_WIDTH // len('"a": 1, ')


def laid_out(value: Any, indent: str = "") -> str:
    """Returns JSON with a line for whatever fits on one, and for each run of coordinates however long."""
    if not isinstance(value, dict | list):
        return _flat(value)
    if not _is_surely_too_long(value):
        flat = _flat(value)
        if len(indent + flat) <= LINE_WIDTH:
            return flat
        is_only_numbers = '"' not in flat
        if is_only_numbers:
            return flat.replace(" ", "")
    inner = indent + "  "
    if isinstance(value, list):
        items = ",\n".join([inner + laid_out(item, inner) for item in value])
        return f"[\n{items}\n{indent}]"
    fields = ",\n".join([f"{inner}{_flat(key)}: {laid_out(item, inner)}" for key, item in value.items()])
    return f"{{\n{fields}\n{indent}}}"


def _is_surely_too_long(value: dict[str, Any] | list[Any]) -> bool:
    """Spares writing out the kit, its deck and each card only to measure them."""
    if isinstance(value, dict):
        return len(value) > MOST_KEYS_ON_A_LINE
    return bool(value) and isinstance(value[0], dict) and _is_surely_too_long(value[0])


_flat = json.JSONEncoder(ensure_ascii=False).encode


def parsed(raw: bytes, spot: Spot) -> Any:
    """Refuses a key that is given twice, where a JSON parser would keep the last and say nothing.

    Raises `ValueError` or `RecursionError` for anything else that cannot be read.
    """

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise refusal(spot, f"the key '{repeated}' is given twice in one place; remove one of them")
        return found

    data = json.loads(raw, parse_constant=str, object_pairs_hook=as_object)
    if _is_too_deep(data):
        raise ValueError("too deeply nested")
    return data


def _is_too_deep(data: Any, depth: int = 0) -> bool:
    if not isinstance(data, dict | list):
        return False
    values = data.values() if isinstance(data, dict) else data
    return depth >= MOST_DEPTH or any(_is_too_deep(value, depth + 1) for value in values)


ORDER_KEY = "row_order"


def row_order(data: dict[str, Any], shape: Shape, path: str = "") -> dict[str, list[str]]:
    """Returns each table's keys, by a path such as ``/rules/speeds``."""
    is_table = shape.value is not None
    order = {path: list(data)} if is_table and len(data) > 1 else {}
    for key, value in data.items():
        if isinstance(value, dict):
            order |= row_order(value, shape.at(key), f"{path}/{key}")
    return order


def restore_order(data: Any, order: Any, path: str = "") -> None:
    """Sorts each table in place. A row that `order` lacks, such as one added by hand, comes last.

    It needs no model, so it can run before a migration moves a table.
    """
    if not (isinstance(data, dict) and isinstance(order, dict)):
        return
    saved_keys = order.get(path)
    if isinstance(saved_keys, list):
        rank = {key: index for index, key in enumerate(saved_keys) if isinstance(key, str)}
        for key in sorted(data, key=lambda key: rank.get(key, len(saved_keys))):
            data[key] = data.pop(key)
    for key, value in data.items():
        restore_order(value, order, f"{path}/{key}")


DIGEST_KEY = "playtest_digest"
NOT_PLAYED = {
    DIGEST_KEY,
    "format",
    "playtest",
    "district_name",
    "house_rules",
    "hook",
    "stamp",
    "wants",
    "drives",
    "aftermath",
    "premise",
    "so_far",
    "parked",
}
"""Keys at the top of the file that have no bearing on the odds."""
WORDING = {"title", "text", "notes", "icon", "picture", "paint", "label", "scenery", "survey"}
"""The same, at any depth."""


def playtest_digest(data: dict[str, Any]) -> str:
    """Shows whether a kit was edited. It is taken before any migration, so a later kitgen finds the same one."""
    played = {key: value for key, value in data.items() if key not in NOT_PLAYED}
    text = json.dumps(_essence(played), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _essence(value: Any) -> Any:
    """The value without its wording, and with `2.0` as `2`, since JSON tools write either."""
    if isinstance(value, dict):
        return {key: _essence(item) for key, item in value.items() if key not in WORDING}
    if isinstance(value, list):
        return [_essence(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


FIRST_KEYS = ("format", "system", "level", "district", "district_name", "seed")
PICTURE_NAME = re.compile(r"pictures/[0-9a-f]+\.(?:png|jpg)")
START_AGAIN = "restore it from a copy, or build the kit again from its seed"
NOT_A_KIT = f"this is not a kit; give the {KIT_FILE} that 'kitgen build' wrote beside the PDFs"
MOST_SHOWN = 10


def kit_files(kit: AnyKit) -> dict[str, bytes]:
    """Returns `kit.json` and the pictures that it names, by their paths in the kit's folder."""
    fields = kit.model_dump(mode="json")
    data = {key: fields[key] for key in FIRST_KEYS} | fields
    data[ORDER_KEY] = row_order(fields, Shape(system_of(kit).kit_model))
    if kit.playtest:
        data[DIGEST_KEY] = playtest_digest(data)
    text = laid_out(data) + "\n"
    files = {KIT_FILE: text.encode(errors="backslashreplace")}
    for name in _values_of("picture", fields):
        files[name] = kit.pictures[name]
    return files


def load_kit(path: str | Path) -> AnyKit:
    """Returns the kit in a `kit.json`, or in the folder that holds one.

    A kit that was edited after its playtest comes with no `playtest`, as those odds are no longer its own.
    Raises `ContentError` if the kit could not be played.
    """
    file = _kit_file(path)
    spot = Spot(shown(file))
    data = _current_data(file)
    is_built_in = data["system"] in SYSTEM_KEYS
    model = get_system(data["system"]).kit_model if is_built_in else kit_model_for(PlainVehicle, GameTables)
    if "pictures" in data:
        # The model has this field, but a file never does: its pictures lie beside it.
        raise _damaged(spot, [Fault(("pictures",), "'pictures' is not a key of the kit")])
    try:
        kit = model.model_validate(data)
    except ValidationError as error:
        faults = [Fault(tuple(trail), message) for trail, message in complaints(model, error, "the kit")]
        raise _damaged(spot, faults) from None

    fields = kit.model_dump(mode="json")
    faults = [fault for fault in kit_faults(kit, system_of(kit)) if not fault.warning]
    faults += [Fault((), f"there is no icon '{icon}'") for icon in _values_of("icon", fields) if not is_icon(icon)]
    names = _values_of("picture", fields)
    faults += [Fault((), f"'{name}' is not a kit's own picture") for name in names if not PICTURE_NAME.fullmatch(name)]
    if faults:
        raise _damaged(spot, faults)

    pictures = Pictures(Problems())
    stored_as = {name: pictures.add(file.parent, name, spot) for name in names}
    pictures.problems.settle()
    return kit.changed(pictures={name: pictures.found[stored_as[name]] for name in names})


def kit_card_names(path: str | Path) -> tuple[str, ...]:
    """Returns the names of a kit's obstacle cards. Nothing else in the file needs to be sound."""
    file = _kit_file(path)
    data = _current_data(file)
    try:
        names = tuple(card["name"] for card in data["deck"] + data.get("air_deck", []))
    except (KeyError, TypeError):
        names = (None,)
    if not all(isinstance(name, str) for name in names):
        raise _damaged(Spot(shown(file)), [Fault(("deck",), "this is not a list of named cards")])
    return names


def _kit_file(path: str | Path) -> Path:
    # Unlike `Path.is_dir`, this raises nothing for a path that cannot be looked at.
    return Path(path) / KIT_FILE if os.path.isdir(path) else Path(path)  # noqa: PTH112


def _current_data(file: Path) -> KitData:
    """Returns the file's data in the newest format, without the keys that only describe the file."""
    data = _saved_data(file)
    # A file with no digest is taken at its word.
    if DIGEST_KEY in data and data.pop(DIGEST_KEY) != playtest_digest(data):
        data["playtest"] = None
    restore_order(data, data.pop(ORDER_KEY, None))
    try:
        return migrated(data)
    except ValueError as error:
        raise _damaged(Spot(shown(file)), [Fault((), str(error))]) from None


def _saved_data(file: Path) -> KitData:
    """Returns the file's data as it stands, if it is a kit of a known format and system."""
    spot = Spot(shown(file))
    try:
        data = parsed(read_bytes(file), spot)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and error.doc.lstrip().startswith("{"):
            at_line = spot._replace(line=error.lineno)
            raise refusal(at_line, f"the kit is damaged or cut short here; {START_AGAIN}") from None
        raise refusal(spot, NOT_A_KIT) from None

    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise refusal(spot, NOT_A_KIT)
    if data["format"] > FORMAT:
        raise refusal(spot, f"the kit is in format {data['format']}, from a newer kitgen; upgrade kitgen to read it")
    if data["format"] < FIRST_FORMAT or not isinstance(data.get("system"), str):
        raise refusal(spot, NOT_A_KIT)
    has_its_game = isinstance(data.get("rules"), dict) and "game" in data["rules"]
    if data["system"] not in SYSTEM_KEYS and not has_its_game:
        raise refusal(spot, f"the kit is for a system, '{data['system']}', that this kitgen lacks; upgrade kitgen")
    return data


def _values_of(key: str, data: Any) -> list[str]:
    """Returns the text of every field with this name, at any depth, sorted and without repeats."""
    found: set[str] = set()
    children = data.items() if isinstance(data, dict) else enumerate(data)
    for name, value in children:
        if isinstance(value, dict | list):
            found.update(_values_of(key, value))
        elif name == key and value and isinstance(value, str):
            found.add(value)
    return sorted(found)


def _damaged(spot: Spot, faults: Sequence[Fault]) -> ContentError:
    problems = []
    for fault in faults[:MOST_SHOWN]:
        where = f" at {'.'.join(map(str, fault.path))}" if fault.path else ""
        # A fault's own advice is for someone who writes content.
        cause = fault.message.partition("; ")[0]
        problems.append(Problem(spot, f"the kit is damaged{where}: {cause}; {START_AGAIN}"))
    return ContentError(dict.fromkeys(problems))
