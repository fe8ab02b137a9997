from concurrent.futures import Future

from kitgen.jobs.chores import meanwhile
from kitgen.rules.errors import KitgenError


def test_chores_stop_once_the_task_is_done_and_one_that_fails_stops_nothing():
    task = Future()
    done = []

    def fail():
        raise KitgenError("this font cannot be embedded")

    chores = [fail, lambda: done.append("early"), lambda: task.set_result("draft"), lambda: done.append("late")]
    assert meanwhile(task, chores) == "draft"
    assert done == ["early"]
