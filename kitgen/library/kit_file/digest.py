"""A digest of what a saved kit was playtested with, which shows whether it has been edited since.

It is taken from the file's own data, before any migration, so a later kitgen finds the same digest.
"""

import hashlib
import json
from typing import Any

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
}
"""Keys at the top of the file that have no bearing on the odds."""
WORDING = {"title", "text", "notes", "icon", "picture", "paint", "label", "scenery", "survey"}
"""The same, at any depth."""


def playtest_digest(data: dict[str, Any]) -> str:
    played = {key: value for key, value in data.items() if key not in NOT_PLAYED}
    text = json.dumps(_essence(played), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def is_edited(data: dict[str, Any]) -> bool:
    """Whether the kit has changed since its playtest. A file with no digest is taken at its word."""
    return DIGEST_KEY in data and data[DIGEST_KEY] != playtest_digest(data)


def _essence(value: Any) -> Any:
    """The value without its wording, and with `2.0` as `2`, since JSON tools write either."""
    if isinstance(value, dict):
        return {key: _essence(item) for key, item in value.items() if key not in WORDING}
    if isinstance(value, list):
        return [_essence(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value
