"""The order of a saved kit's table rows. Speeds run slowest first, and JSON tools feel free to sort an object."""

from collections.abc import Iterator
from typing import Any

from kitgen.library.readers.spelling import Shape
from kitgen.rules.values import Model

ORDER_KEY = "row_order"


def row_order(data: dict[str, Any], model: type[Model]) -> dict[str, list[str]]:
    """Returns each table's keys, by a path such as ``/rules/speeds``."""
    return {path: list(table) for path, table in _tables(data, Shape(model), path="")}


def _tables(data: Any, shape: Shape, path: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(data, dict):
        return
    is_table = shape.value is not None
    if is_table and len(data) > 1:
        yield path, data
    for key, value in data.items():
        yield from _tables(value, shape.at(key), f"{path}/{key}")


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
