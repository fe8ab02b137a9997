"""Reading what the browser has sent."""

import re
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

from flask import abort, request

from kitgen.library.readers.files import CONTROLS
from kitgen.rules.errors import UsageError

DEEPEST = 12
LONE_SURROGATE = re.compile("[\ud800-\udfff]")

Value = TypeVar("Value", str, int, bool, dict, list)  # type: ignore[type-arg]


def sent(key: str, kind: type[Value]) -> Value:
    """One value of the request's JSON. One that is missing is empty."""
    try:
        body = request.get_json()
    except RecursionError:
        abort(400)
    if not (isinstance(body, dict) and _is_sound(body.get(key), DEEPEST)):
        abort(400)
    value = body.get(key)
    if value is None:
        return kind()
    if not isinstance(value, kind):
        abort(400)
    return value


def _is_sound(value: Any, depth: int) -> bool:
    """Whether a value is no deeper than a form, and has only text that a file can hold."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth > 0 and all(_is_sound(each, depth - 1) for each in value)
    return not (isinstance(value, str) and LONE_SURROGATE.search(value))


def uploaded() -> tuple[Path, bytes]:
    """A dropped file's name, with no folder, and its contents."""
    file = request.files.get("file")
    name = PureWindowsPath(file.filename or "").name if file else ""
    name = LONE_SURROGATE.sub("", CONTROLS.sub("", name))
    if not file or not name:
        raise UsageError("no file came; drop it again")
    return Path(name), file.read()
