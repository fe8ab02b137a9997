"""Checking a tree against a model, and saying what is wrong in a GM's words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from kitgen.library.problems import Problems, Spot
from kitgen.library.readers.spelling import Shape, field_shapes, keys_of
from kitgen.library.readers.tree import Trail, locate
from kitgen.library.readers.yaml_file import QUOTE_IT
from kitgen.rules.errors import Fault
from kitgen.rules.names import fold, nearest, suggest
from kitgen.rules.values import Model

M = TypeVar("M", bound=Model)

MOST_MISSPELT = 20
"""Keys in one entry that get a suggestion."""
KEYS_WANTED = "{field} takes keys and values; write each as 'key: value' on its own indented line"
NUMBER_WANTED = "{field} is '{input}', not a number; write one in digits"
ADVICE = {
    "greater_than_equal": "{field} is {input}, which is too low; use {ge} or more",
    "greater_than": "{field} is {input}, which is too low; use more than {gt}",
    "less_than_equal": "{field} is {input}, which is too high; use {le} or less",
    "less_than": "{field} is {input}, which is too high; use less than {lt}",
    "string_too_long": "{field} is too long; shorten it to {max_length:,} characters",
    "string_too_short": "{field} is empty; fill it in",
    "too_short": "{field} has too few values; give at least {min_length}",
    "too_long": "{field} has too many values; give at most {max_length}",
    "string_type": "{field} takes text, not a list or keys; if it has brackets or a colon, " + QUOTE_IT,
    "bool_parsing": "{field} is '{input}'; write yes or no",
    "bool_type": "{field} takes one word; write yes or no",
    "int_parsing": "{field} is '{input}', not a whole number; write one in digits",
    "int_type": "{field} takes one whole number; write it in digits",
    "float_parsing": NUMBER_WANTED,
    "finite_number": NUMBER_WANTED,
    "float_type": "{field} takes one number; write it in digits",
    "literal_error": "{field} cannot be '{input}'; use {expected}",
    "tuple_type": "{field} takes a list; write [one, another], or start each item on its own line with '- '",
    "dict_type": KEYS_WANTED,
    "model_type": KEYS_WANTED,
}


class Checked(NamedTuple, Generic[M]):
    value: M | None
    refused: tuple[tuple[str | int, ...], ...] = ()
    """Where the tree was wrong. `value` has a stand-in's values there, and serves only to find more problems."""

    def own(self, faults: Iterable[Fault]) -> list[Fault]:
        """The faults that cannot be the stand-in's doing."""
        return [
            fault
            for fault in faults
            if not (self.refused and fault.warning)
            and not any(fault.path[: len(trail)] == trail[: len(fault.path)] for trail in self.refused)
        ]


def validate(
    model: type[M],
    tree: Any,
    spot: Spot,
    what: str,
    problems: Problems,
    stand_in: Mapping[str, Any] | None = None,
    wanted: Callable[[Spot], bool] = bool,
) -> Checked[M]:
    """Records what the model refuses. `what` names the whole, as ``this vehicle`` does."""
    try:
        return Checked(model.model_validate(tree))
    except ValidationError as error:
        for trail, message in complaints(model, error, what):
            problems.add(locate(tree, trail, spot, wanted), message)
        refused = tuple(each["loc"] for each in error.errors(include_url=False))
    try:
        return Checked(model.model_validate(_patched(tree, stand_in, refused)) if stand_in else None, refused)
    except ValidationError:
        return Checked(None, refused)


def _patched(tree: Any, stand_in: Any, refused: Sequence[tuple[str | int, ...]]) -> Any:
    """The tree with the stand-in's values where its own were refused, so that one mistake hides no other."""
    if () in refused or not (isinstance(tree, dict) and isinstance(stand_in, dict)):
        return stand_in
    patched = dict(tree)
    by_key = defaultdict(list)
    for key, *rest in refused:
        by_key[key].append(tuple(rest))
    any_row = next((row for row in stand_in.values() if isinstance(row, dict)), None)
    for key, inside in by_key.items():
        is_new_row = () not in inside and ("[key]",) not in inside
        patched[key] = _patched(tree.get(key), stand_in.get(key, any_row if is_new_row else None), inside)
    return {key: value for key, value in patched.items() if value is not None}


def complaints(model: type[Model], error: ValidationError, what: str) -> Iterator[tuple[Trail, str]]:
    errors = error.errors(include_url=False)
    # A list that is short only because an item was refused has nothing wrong with it.
    broken = {each["loc"][:length] for each in errors for length in range(len(each["loc"]))}
    misspelt: list[tuple[Any, ...]] = []
    for each in sorted(errors, key=lambda each: each["type"] == "missing"):
        trail = each["loc"]
        kind = each["type"]
        if kind == "extra_forbidden":
            owner = Shape(model).along(trail[:-1]).model
            meant, advice = nearest_key(str(trail[-1]), owner if len(misspelt) < MOST_MISSPELT else None)
            misspelt.append((*trail[:-1], meant))
            yield trail, f"'{trail[-1]}' is not a key of {_label(trail[:-1], what)}; {advice}"
        elif kind == "missing" and isinstance(trail[-1], int):
            yield trail, f"{_label(trail[:-1], what)} has too few values; add the rest"
        elif kind == "missing":
            if trail not in misspelt:
                yield trail, f"{_label(trail[:-1], what)} has no {trail[-1]}; add it"
        elif not (kind == "too_short" and trail in broken):
            field = _label(trail[:-2] if trail[-1:] == ("[key]",) else trail, what)
            yield trail, _complaint(each, field, Shape(model).along(trail))


@lru_cache(maxsize=1024)
def nearest_key(typed: str, model: type[Model] | None) -> tuple[str | None, str]:
    """The key that was probably meant, if any, and the advice to give."""
    if not model:
        return None, "remove it"
    if near := nearest(typed, (*field_shapes(model), *model.also_called)):
        return keys_of(model)[fold(near)], f"did you mean '{near}'?"
    return None, f"the keys are {', '.join(field_shapes(model))}"


def _label(trail: tuple[str | int, ...], what: str) -> str:
    return ".".join(step for step in trail if isinstance(step, str) and "[" not in step) or what


def _complaint(error: Mapping[str, Any], field: str, shape: Shape) -> str:
    kind = error["type"]
    context = error.get("ctx", {})
    if kind == "value_error":
        message = str(context["error"])
        return f"{field} {message}" if message.startswith("'") else f"in {field}, {message}"
    if kind == "literal_error" and shape.words and isinstance(error["input"], str):
        return f"{field} cannot be '{error['input']}'; {suggest(error['input'], shape.words.values())}"
    if kind == "too_long" and isinstance(error["input"], str) and not shape.item:
        kind = "string_too_long"  # A limit that is laid over another validator is reported as a list's.
    if kind in ADVICE:
        return ADVICE[kind].format(field=field, input=error["input"], **context)
    return f"{field} cannot be read ({error['msg']}); correct it"
