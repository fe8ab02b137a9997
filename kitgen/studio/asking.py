"""Reading what the browser has sent."""

from pathlib import Path, PureWindowsPath
from typing import TypeVar

from flask import abort, request

from kitgen.rules.errors import UsageError

Value = TypeVar("Value", str, int, bool, dict, list)  # type: ignore[type-arg]


def sent(key: str, kind: type[Value]) -> Value:
    """One value of the request's JSON. One that is missing is empty."""
    body = request.get_json()
    if not isinstance(body, dict):
        abort(400)
    value = body.get(key)
    if value is None:
        return kind()
    if not isinstance(value, kind):
        abort(400)
    return value


def uploaded() -> tuple[Path, bytes]:
    """A dropped file's name, with no folder, and its contents."""
    file = request.files.get("file")
    name = PureWindowsPath(file.filename or "").name if file else ""
    if not file or not name:
        raise UsageError("no file came; drop it again")
    return Path(name), file.read()
