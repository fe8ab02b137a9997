"""Slow work on threads of its own, which the browser asks after."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition, Event, Thread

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
