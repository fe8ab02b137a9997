"""Work done on a second core, where that is safe."""

import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from multiprocessing import get_context, parent_process
from typing import Generic, Self, TypeVar

from kitgen.rules.errors import KitgenError

Result = TypeVar("Result")


class Aside(Generic[Result]):
    """As a context, it starts pure `work` in another process.

    Only a fork starts quickly enough to be worth it. Without one, or if it dies, `result` does the work itself.
    """

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work, self._forked = work, False

    def __enter__(self) -> Self:
        if sys.platform == "linux" and threading.active_count() == 1 and not parent_process():
            forking = get_context("fork")
            self._receiver, sender = forking.Pipe(duplex=False)
            self._process = forking.Process(target=self._run, args=(sender.send,), daemon=True)
            with sender, suppress(OSError):
                self._process.start()
                self._forked = True
        return self

    def _run(self, send: Callable[[object], None]) -> None:
        self._receiver.close()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        with suppress(Exception):
            try:
                send(self._work())
            except KitgenError as error:
                send(error)

    @property
    def busy(self) -> bool:
        """Whether another process is still at work, so that this one has time to spare."""
        return self._forked and not self._receiver.poll()

    @cached_property
    def result(self) -> Result:
        if self._forked:
            with suppress(EOFError, OSError):
                received: Result | KitgenError = self._receiver.recv()
                if isinstance(received, KitgenError):
                    raise received
                return received
        return self._work()

    def __exit__(self, *exception: object) -> None:
        if self._forked:
            self._receiver.close()
            self._process.kill()
            self._process.join()
