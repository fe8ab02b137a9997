"""Bringing an old `kit.json` up to date, one format at a time.

To raise the format, change `FORMAT` in `rules/kit.py` and add its step to `STEPS`. A step keeps the kit's cards, map,
odds and rules. A new key whose default is true of old kits needs no work in it, and nor does a new rules table, which
is optional: see `Tables`.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from kitgen.rules.kit import FORMAT

KitData = dict[str, Any]
Step = Callable[[KitData], None]
"""Changes a kit's data, in place, from one format to the next. The data has not been validated."""

FIRST_FORMAT = 1


def _to_format_2(data: KitData) -> None:
    """Every key that format 2 adds has a default that is true of a format 1 kit, and its new tables are optional."""


def _to_format_3(data: KitData) -> None:
    data["level"] = "full"


STEPS: Mapping[int, Step] = {2: _to_format_2, 3: _to_format_3}
"""Each step, by the format that it leads to."""


class MigrationError(Exception):
    """The data is not what its format says that it is."""


def migrated(data: KitData, steps: Mapping[int, Step] = STEPS, newest: int = FORMAT) -> KitData:
    """Returns the data in the newest format, and leaves the original as it was."""
    if data["format"] < newest:
        data = deepcopy(data)
    for target in range(data["format"] + 1, newest + 1):
        step = steps[target]
        try:
            step(data)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            # This lets a step be written for a sound kit alone.
            lack = f"it has no {error}" if isinstance(error, KeyError) else "a value is of the wrong kind"
            raise MigrationError(f"it cannot be read as format {target - 1}, as {lack}") from error
        data["format"] = target
    return data
