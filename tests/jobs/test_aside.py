import subprocess
import sys

SCRIPT = """
import os
from kitgen.jobs.aside import Aside
from kitgen.library.catalogue.load import load_library

here = os.getpid()
for work in (
    lambda: os.getpid() == here,
    lambda: "redone" if os.getpid() == here else os._exit(1),
    lambda: load_library(["nowhere"], systems=[]),
    lambda: 1 / 0,
):
    try:
        with Aside(work) as aside:
            print(aside.result)
    except Exception as error:
        print(type(error).__name__, error)
"""


def test_results_and_errors_come_back_and_work_that_dies_is_redone():
    """In a process of its own, since pytest's threads rule out a fork."""
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == [
        str(sys.platform != "linux"),
        "redone",
        "ContentError nowhere: there is no such file or folder; check the path",
        "ZeroDivisionError division by zero",
    ]
    assert run.stderr == ""
