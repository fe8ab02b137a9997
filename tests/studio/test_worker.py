"""The studio outlives its worker."""

import os
from functools import partial

import pytest

from kitgen import KitgenError
from kitgen.jobs.background import background
from kitgen.studio.tasks import Worker


def test_a_worker_that_has_died_is_replaced():
    with Worker(background) as worker:
        first = worker.run(os.getpid, lambda: None)
        os.kill(first, 9)
        assert worker.run(os.getpid, lambda: None) not in (first, os.getpid())


def test_a_task_that_stops_two_workers_is_reported_and_the_next_one_runs():
    with Worker(background) as worker:
        with pytest.raises(KitgenError, match="stopped twice"):
            worker.run(partial(os._exit, 1), lambda: None)
        assert worker.run(partial(abs, -3), lambda: None) == 3
