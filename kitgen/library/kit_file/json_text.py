"""A kit's JSON as text: laid out for people to read, and parsed without losing a key or the order of a table's rows."""

import json
from collections import Counter
from typing import Any

from kitgen.library.limits import MOST_DEPTH
from kitgen.library.problems import Spot, refusal
from kitgen.library.readers.spelling import Shape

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
