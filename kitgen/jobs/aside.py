"""Work done on a second core, where that is safe."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing import get_context, parent_process
from typing import TypeVar

Result = TypeVar("Result")


@contextmanager
def aside(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Starts pure `work`, and gives a function that waits for its result.

    Only a fork starts quickly enough to be worth it. Without one, or if it fails, that function does the work itself.
    """
    if sys.platform != "linux" or threading.active_count() > 1 or parent_process():
        yield cache(work)
        return
    forking = get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)

    def run() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        with suppress(Exception):
            sender.send(work())

    @cache
    def result() -> Result:
        try:
            received: Result = receiver.recv()
        except EOFError:
            return work()
        return received

    process = forking.Process(target=run, daemon=True)
    with sender, suppress(OSError):
        process.start()
    try:
        yield result
    finally:
        receiver.close()
        if process.pid:
            process.kill()
            process.join()
