"""Slow work: on threads, which the browser asks after, and in a process that is replaced if it dies."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager
from threading import Condition, Event, Lock, Thread
from typing import Any, TypeVar

from kitgen.playtest.tuning import Progress
from kitgen.rules.errors import KitgenError
from kitgen.studio.fields import Json
from kitgen.studio.memo import Memo
from kitgen.studio.problems import failure_json

MOST_TASKS = 60
LONGEST_WAIT = 0.4
"""Seconds for which a question about a task waits for it to end."""
LONGEST_PAUSE = 3


class Task:
    def __init__(self) -> None:
        self.share = 0.0
        self.ended = Event()
        self.outcome: Json = {}
        self.is_dropped = False

    def report(self) -> Json:
        return self.outcome if self.ended.wait(LONGEST_WAIT) else {"progress": self.share}


class Tasks:
    def __init__(self) -> None:
        self._tasks = Memo[Task](MOST_TASKS)
        self._lanes = Memo[Task](MOST_TASKS)
        self._calm = Condition()
        self._urgent = 0

    def find(self, name: str) -> Task | None:
        return self._tasks.get(name)

    @contextmanager
    def urgently(self) -> Iterator[None]:
        """Tasks pause meanwhile, since they share one core with whatever the GM is waiting to see."""
        with self._calm:
            self._urgent += 1
        try:
            yield
        finally:
            with self._calm:
                self._urgent -= 1
                self._calm.notify_all()

    def start(self, work: Callable[[Progress], Json], lane: str = "") -> Json:
        """A task stops the one before it in its `lane`."""
        task = Task()
        if lane:
            if earlier := self._lanes.get(lane):
                earlier.is_dropped = True
            self._lanes.put(lane, task)
        Thread(target=self._run, args=(task, work), daemon=True).start()
        return {"task": self._tasks.add(task)}

    def _run(self, task: Task, work: Callable[[Progress], Json]) -> None:
        def progress(done: int, total: int) -> None:
            task.share = min(1, done / max(1, total))
            with self._calm:
                self._calm.wait_for(lambda: not self._urgent, LONGEST_PAUSE)
            if task.is_dropped:
                raise KitgenError("a newer change has taken its place")

        try:
            task.outcome = {"result": work(progress)}
        except Exception as error:  # Whatever it was, the browser must not wait for ever.
            if not isinstance(error, KitgenError | OSError):
                logging.getLogger(__name__).exception("A task failed")
            task.outcome = failure_json(error)
        task.ended.set()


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
