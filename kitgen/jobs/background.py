"""Work in other processes: the one way in which kitgen uses more than one core.

A task is a module's own function, and its arguments and result must pickle.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection
from multiprocessing.context import BaseContext

from kitgen.rules.errors import KitgenError

MOST_WORKERS = 61
"""Windows cannot wait on more."""


def core_count() -> int:
    return os.cpu_count() or 1


def worker_count(tasks: int) -> int:
    return max(1, min(tasks, core_count(), MOST_WORKERS))


@contextmanager
def background(tasks: int = 1) -> Iterator[Executor]:
    """Workers for so many tasks at once. They start with the first task, and an error in the block stops them."""
    if multiprocessing.current_process().daemon:
        # The caller's own pool has started this process, and it may start no other.
        with ThreadPoolExecutor(1) as thread:
            yield thread
        return
    listener, stopper = multiprocessing.Pipe(duplex=False)
    workers = ProcessPoolExecutor(
        max_workers=worker_count(tasks),
        mp_context=_context(),
        initializer=_start_worker,
        initargs=(listener, stopper),
    )
    with listener, stopper, workers:
        try:
            yield workers
        except BrokenExecutor:
            raise KitgenError(
                "one of kitgen's processes was stopped, perhaps for lack of memory; close other programs and try again"
            ) from None
        except BaseException:
            stopper.send_bytes(b"stop")
            raise


def _context() -> BaseContext:
    """A fork starts with every import done, but is unsafe on macOS, and among threads."""
    if sys.platform == "linux" and threading.active_count() == 1:
        return multiprocessing.get_context("fork")
    # Python's own "spawn" runs the caller's script again in each worker, and loky's does not.
    from loky.backend import get_context

    spawning: BaseContext = get_context("loky")
    return spawning


def _start_worker(listener: Connection, stopper: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # A worker answers through its futures, so all that it could print is a library's chatter.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for output in (sys.__stdout__, sys.__stderr__):
        if output and not output.closed:
            os.dup2(nowhere, output.fileno())
    stopper.close()
    threading.Thread(target=_exit_when_told, args=(listener,), daemon=True).start()


def _exit_when_told(listener: Connection) -> None:
    """The pipe also closes when the parent is killed, so no worker outlives it."""
    try:
        listener.poll(timeout=None)
    finally:
        os._exit(1)
