"""The order of a saved kit's table rows. Speeds run slowest first, and JSON tools feel free to sort an object."""

from collections.abc import Iterator
from typing import Any

from kitgen.library.readers.spelling import Shape
from kitgen.rules.values import Model


def _tables(data: Any, shape: Shape, path: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    if isinstance(data, dict):
        if shape.value and len(data) > 1:
            yield path, data
        for key, value in data.items():
            yield from _tables(value, shape.at(key), f"{path}/{key}")


def row_order(data: dict[str, Any], model: type[Model]) -> dict[str, list[str]]:
    """Each table's keys, by a path such as ``/rules/speeds``."""
    return {path: list(table) for path, table in _tables(data, Shape(model))}


def restore_order(data: dict[str, Any], model: type[Model], order: Any) -> None:
    """A row that `order` lacks, such as one added by hand, comes last."""
    for path, table in list(_tables(data, Shape(model))) if isinstance(order, dict) else ():
        if isinstance(keys := order.get(path), list):
            rank = {key: index for index, key in enumerate(keys) if isinstance(key, str)}
            for key in sorted(table, key=lambda key: rank.get(key, len(keys))):
                table[key] = table.pop(key)
