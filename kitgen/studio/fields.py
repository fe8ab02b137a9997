"""Forms from the models, and what the browser sends back, as trees whose problems know their field."""

import re
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

from flask import abort, request

from kitgen.library.problems import Spot
from kitgen.library.readers.files import CONTROLS, plain_text
from kitgen.library.readers.tree import Items, Keyed
from kitgen.rules.errors import UsageError
from kitgen.rules.values import Model

FIELD = "field "
"""Starts a spot's file when that is the path of a form's field, such as ``pursuers.0.hull``."""
LONGEST_LINE = 200
Json = dict[str, Any]


@cache
def form_for(model: type[Model]) -> Json:
    """A field has a `type`: text, prose, number, flag, choice, words, list, group or table."""
    schema = model.model_json_schema()
    return _field(schema, schema.get("$defs", {}))


def _field(schema: Json, definitions: Json) -> Json:
    schema = _resolved(schema, definitions)
    default = schema.get("default")
    kind = schema.get("type")
    field: Json = {"default": default}
    if "properties" in schema:
        required = schema.get("required", ())
        fields = schema["properties"].items()
        inner = [_field(each, definitions) | {"key": key, "required": key in required} for key, each in fields]
        return field | {"type": "group", "fields": inner}
    if kind == "object":
        keys = _resolved(schema.get("propertyNames", {}), definitions).get("enum")
        value = _field(schema["additionalProperties"], definitions)
        return field | {"type": "group" if keys else "table", "fields": [value | {"key": key} for key in keys or ()]}
    if kind == "array":
        item = _field(schema.get("items", {}), definitions)
        return field | {"type": "list" if item["type"] == "group" else "words", "item": item}
    if "enum" in schema:
        return field | {"type": "choice", "choices": [word for word in schema["enum"] if word != ""]}
    if kind == "string" and schema.get("maxLength", 0) > LONGEST_LINE:
        return field | {"type": "prose"}
    return field | {"type": {"boolean": "flag", "integer": "number", "number": "number"}.get(kind or "", "text")}


def _resolved(schema: Json, definitions: Json) -> Json:
    """Follows a reference, and takes the first of several types."""
    own = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf")}
    if "$ref" in schema:
        return _resolved(definitions[schema["$ref"].rpartition("/")[2]], definitions) | own
    if "anyOf" in schema:
        return _resolved(schema["anyOf"][0], definitions) | own
    return schema


def tidied(value: Any, *, in_list: bool = False) -> Any:
    """A form's values as a file would have them, with nothing for a field that was left empty."""
    if isinstance(value, dict):
        filled = {str(key): each for key, typed in value.items() if (each := tidied(typed)) is not None}
        return filled if filled or in_list else None
    if isinstance(value, list):
        return [each for typed in value if (each := tidied(typed, in_list=True)) is not None] or None
    if isinstance(value, str):
        text = CONTROLS.sub("", plain_text(value.encode(errors="replace").decode())).strip()
        is_plain_number = text.isascii() and text.isdecimal() and len(text) < 10 and str(int(text)) == text
        return int(text) if is_plain_number else text or None
    return value


def as_tree(value: Any, trail: tuple[str | int, ...] = ()) -> Any:
    """As YAML is read: every value is text, and here its spot is its field."""
    if isinstance(value, dict):
        keyed = Keyed()
        for key, each in value.items():
            keyed.put(key, as_tree(each, (*trail, key)), field_spot(*trail, key))
        return keyed
    if isinstance(value, list):
        items = Items()
        for index, each in enumerate(value):
            items.put(as_tree(each, (*trail, index)), field_spot(*trail, index))
        return items
    return str(value).lower() if isinstance(value, bool) else str(value)


def field_spot(*trail: str | int) -> Spot:
    return Spot(FIELD + ".".join(map(str, trail)))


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
