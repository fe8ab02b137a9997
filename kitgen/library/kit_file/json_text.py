"""A kit's JSON as text: laid out for people to read, and parsed without losing a key."""

import json
from collections import Counter
from typing import Any

from kitgen.library.limits import MOST_DEPTH

LINE_WIDTH = 120


class RepeatedKeyError(Exception):
    """An object has a key twice. A JSON parser would keep the last, and say nothing."""


def laid_out(value: Any, indent: str = "") -> str:
    """Returns JSON with a line for whatever fits on one, and for each run of coordinates however long."""
    flat = _flat(value)
    if not isinstance(value, dict | list) or len(indent + flat) <= LINE_WIDTH:
        return flat
    is_only_numbers = '"' not in flat
    if is_only_numbers:
        return flat.replace(" ", "")
    inner = indent + "  "
    if isinstance(value, list):
        lines = [inner + laid_out(item, inner) for item in value]
    else:
        lines = [f"{inner}{_flat(key)}: {laid_out(item, inner)}" for key, item in value.items()]
    opening = flat[0]
    closing = indent + flat[-1]
    return "\n".join((opening, ",\n".join(lines), closing))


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
