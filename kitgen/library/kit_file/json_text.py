"""A kit's JSON as text: laid out for people to read, and parsed without losing a key."""

import json
from collections import Counter
from typing import Any

from kitgen.library.limits import MOST_DEPTH

LINE_WIDTH = 120
MOST_KEYS_ON_A_LINE = LINE_WIDTH // len('"a": 1, ')


class RepeatedKeyError(Exception):
    """An object has a key twice. A JSON parser would keep the last, and say nothing."""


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


def parsed(raw: bytes) -> Any:
    """Raises `RepeatedKeyError`, or `ValueError` for anything else that cannot be read."""
    try:
        data = json.loads(raw, parse_constant=str, object_pairs_hook=_object)
    except RecursionError:
        raise ValueError("too deeply nested") from None
    if _is_too_deep(data):
        raise ValueError("too deeply nested")
    return data


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise RepeatedKeyError(repeated)
    return found


def _is_too_deep(data: Any, depth: int = 0) -> bool:
    if not isinstance(data, dict | list):
        return False
    values = data.values() if isinstance(data, dict) else data
    return depth >= MOST_DEPTH or any(_is_too_deep(value, depth + 1) for value in values)
