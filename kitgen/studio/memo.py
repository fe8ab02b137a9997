"""Remembering slow results by what they were made from."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from hashlib import sha256
from threading import Lock
from typing import Generic, TypeVar

Value = TypeVar("Value")


def digest(*inputs: object) -> str:
    """The inputs must be plain data, whose `repr` says all that they hold."""
    return sha256(repr(inputs).encode(errors="backslashreplace")).hexdigest()[:24]


class Once(Generic[Value]):
    """Does its work at the first call. Threads that call meanwhile wait for that result."""

    def __init__(self, work: Callable[[], Value]) -> None:
        self._work = work
        self._lock = Lock()
        self._results: list[Value] = []

    def __call__(self) -> Value:
        with self._lock:
            if not self._results:
                self._results.append(self._work())
        return self._results[0]


class Memo(Generic[Value]):
    """Keeps the values that were used last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = Lock()
        self._values: OrderedDict[str, Value] = OrderedDict()

    def get(self, key: str) -> Value | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def add(self, value: Value) -> str:
        """Keeps a value under a new key that nobody can guess, and returns that."""
        key = secrets.token_hex(8)
        self.keep(key, value)
        return key

    def put(self, key: str, value: Value) -> None:
        with self._lock:
            self._values.pop(key, None)
        self.keep(key, value)

    def keep(self, key: str, value: Value) -> Value:
        """Returns the key's value, which is the earlier one if there was one."""
        with self._lock:
            kept = self._values.setdefault(key, value)
            self._values.move_to_end(key)
            if len(self._values) > self._size:
                self._values.popitem(last=False)
        return kept
