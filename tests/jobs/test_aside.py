import os

import pytest

from kitgen.jobs.aside import aside


def test_work_that_dies_elsewhere_is_done_here():
    here = os.getpid()
    with aside(lambda: "done" if os.getpid() == here else os._exit(1)) as result:
        assert result() == "done"


def test_an_error_reaches_the_caller():
    with aside(lambda: 1 / 0) as result, pytest.raises(ZeroDivisionError):
        result()
