"""The process that playtests for the studio, which is replaced if it dies."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, wait
from contextlib import AbstractContextManager, ExitStack
from threading import Lock
from typing import Any, TypeVar

from kitgen.rules.errors import KitgenError

Result = TypeVar("Result")

GLANCE = 0.1
"""Seconds between looks at a task."""
TRIES = 2


class Worker:
    def __init__(self, start: Callable[[], AbstractContextManager[Executor]]) -> None:
        self._start = start
        self._replacing = Lock()
        self._running = ExitStack()

    def __enter__(self) -> "Worker":
        self._executor = self._running.enter_context(self._start())
        self._executor.submit(int)  # Starts it now, while it can still be a fork.
        return self

    def __exit__(self, *error: Any) -> None:
        with self._replacing:
            self._running.__exit__(*error)

    def run(self, task: Callable[[], Result], meanwhile: Callable[[], None]) -> Result:
        """The task must pickle. `meanwhile` is called often, and may raise to give up waiting."""
        for _ in range(TRIES):
            try:
                with self._replacing:
                    executor = self._executor
                    running = executor.submit(task)
                try:
                    while not wait([running], GLANCE).done:
                        meanwhile()
                finally:
                    running.cancel()
                return running.result()
            except BrokenExecutor:
                self._replace(executor)
        raise KitgenError(
            "the process that plays the chase through was stopped twice, perhaps for lack of memory; "
            "close other programs and try again"
        )

    def _replace(self, dead: Executor) -> None:
        with self._replacing:
            if self._executor is dead:  # Otherwise another thread has seen to it.
                self._running.close()
                self._executor = self._running.enter_context(self._start())
