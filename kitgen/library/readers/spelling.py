"""Putting keys into the spelling that a model expects, at every depth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, reduce
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from kitgen.library.problems import Problems, Spot
from kitgen.library.readers.tree import Items, Keyed, Trail
from kitgen.library.readers.yaml_file import repeated_key
from kitgen.rules.names import fold
from kitgen.rules.values import Keyword, Model


@dataclass
class Shape:
    """What a field holds, as far as spelling goes."""

    model: type[Model] | None = None
    item: "Shape | None" = None
    """Of a list."""
    key: "Shape | None" = None
    value: "Shape | None" = None
    """Of a table, whose keys are the user's to choose."""
    words: dict[str, str] = field(default_factory=dict)
    """A Literal's choices, by their folded form."""
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def at(self, step: str | int) -> "Shape":
        if isinstance(step, int) and self.item:
            return self.item
        if self.model:
            return field_shapes(self.model).get(str(step), ANYTHING)
        return self.value or ANYTHING

    def along(self, trail: Trail) -> "Shape":
        return reduce(Shape.at, trail, self)


ANYTHING = Shape()


def shape_of(annotation: Any, shape: Shape | None = None) -> Shape:
    shape = shape or Shape()
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Annotated:
        shape_of(arguments[0], shape)
        for note in arguments[1:]:
            if isinstance(reader := getattr(note, "func", None), Keyword):
                shape.synonyms = reader.known
    elif origin in (Union, UnionType):
        for member in arguments:
            shape_of(member, shape)
    elif origin is Literal:
        shape.words |= {fold(word): word for word in arguments if isinstance(word, str)}
    elif origin in (dict, Mapping):
        shape.key, shape.value = map(shape_of, arguments)
    elif origin in (tuple, list, frozenset, Sequence):
        shape.item = shape_of(arguments[0])
    elif isinstance(annotation, type) and issubclass(annotation, Model):
        shape.model = shape.model or annotation
    return shape


@cache
def field_shapes(model: type[Model]) -> dict[str, Shape]:
    """By the key that a file uses."""
    return {info.alias or name: shape_of(info.annotation) for name, info in model.model_fields.items()}


@cache
def keys_of(model: type[Model]) -> dict[str, str]:
    """Each key that a model takes, by the folded form of every way to write it."""
    own = {name: info.alias or name for name, info in model.model_fields.items()}
    spellings = {other: own.get(name, name) for other, name in model.also_called.items()} | own
    return {fold(spelling): key for spelling, key in (spellings | {key: key for key in own.values()}).items()}


@cache
def required_keys(model: type[Model]) -> list[str]:
    return [info.alias or name for name, info in model.model_fields.items() if info.is_required()]


def respell(tree: Any, shape: Shape, problems: Problems) -> Any:
    """A copy with the model's own keys. Keys that it lacks are kept for it to refuse, and empty ones are dropped."""
    if isinstance(tree, str):
        return shape.words.get(fold(tree), tree) if shape.words else tree
    if isinstance(tree, Items):
        if not (shape.item and shape.item.words) and all(isinstance(value, str) for value in tree):
            return tree
        item = shape.item or ANYTHING
        return Items((respell(value, item, problems), spot) for value, spot in tree.spotted() if value is not None)
    if not isinstance(tree, Keyed):
        return tree
    known = keys_of(shape.model) if shape.model else {**shape.key.words, **shape.key.synonyms} if shape.key else {}
    fields, others = (field_shapes(shape.model), ANYTHING) if shape.model else ({}, shape.value or ANYTHING)
    keyed = Keyed()
    seen: dict[str, str] = {}
    parts: list[tuple[str, Any, Spot]] = []
    if len(tree.spots) > len(tree):
        keyed.spots |= tree.spots  # A spreadsheet's empty cells have spots too.
    for typed, value in tree.items():
        key = known.get(fold(typed), typed)
        if value is None and (not shape.model or fold(typed) in known):
            continue
        if (first := seen.setdefault(key_likeness(key), typed)) != typed:
            problems.add(tree.spots[typed], repeated_key(typed, tree.spots[first]))
        elif shape.model and "." in key and key in known.values():
            parts.append((key, value, tree.spots[typed]))
        else:
            keyed.put(key, respell(value, fields.get(key, others), problems), tree.spots[typed])
    for key, value, spot in parts:
        _put_part(keyed, key, value, spot, problems)
    return keyed


def _put_part(keyed: Keyed, key: str, value: Any, spot: Spot, problems: Problems) -> None:
    """Puts a value such as ``armour.front`` under its own key."""
    whole, _, part = key.partition(".")
    if whole not in keyed:
        keyed.put(whole, Keyed(), spot)
    if isinstance(keyed[whole], Keyed) and part not in keyed[whole]:
        keyed[whole].put(part, value, spot)
    else:
        problems.add(spot, f"{whole} is given both whole and in parts; remove one of them")


@lru_cache(maxsize=1024)
def key_likeness(key: str) -> str:
    """What two keys or names share if they are the same. Signs count, so ``-1`` is not ``+1``, nor ``Mk2+`` ``Mk2``."""
    return ("-" if key.startswith(("-", "−")) else "") + fold(key) + ("+" if key.endswith("+") else "")
