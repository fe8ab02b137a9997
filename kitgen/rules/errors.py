"""The errors that a user can cause. Each reads: what is wrong; how to mend it."""

from typing import NamedTuple


class KitgenError(Exception):
    """A problem in the content or the build."""


class UsageError(KitgenError):
    """A request that makes no sense as it was typed."""


class Fault(NamedTuple):
    """Something wrong with the meaning of an entry. `path` leads from the entry to the value at fault."""

    path: tuple[str | int, ...]
    message: str
    warning: bool = False
