"""Each case is a user's script with no `__main__` guard. With a thread running, workers start as they do off Linux."""

import os
import subprocess
import sys
import time

import pytest

from kitgen.jobs.background import worker_count
from tests.paper import kit, printed

START = """
import os, threading, time
from kitgen.jobs.background import background
if {threaded}:
    threading.Thread(target=threading.Event().wait, daemon=True).start()
"""


@pytest.fixture(params=[False, True], ids=["alone", "threaded"])
def script(request, tmp_path):
    def run(text):
        path = tmp_path / "script.py"
        path.write_text(START.format(threaded=request.param) + text)
        return subprocess.run([sys.executable, path], cwd=tmp_path, capture_output=True, text=True, timeout=100)

    return run


def test_results_and_errors_come_back_and_a_dead_worker_gets_a_message(script):
    run = script("""
from kitgen import load_library
print("once")
for task in ([os.getppid], [load_library, ["nowhere"]], [os._exit, 1]):
    try:
        with background() as workers:
            print(workers.submit(*task).result() == os.getpid())
    except Exception as error:
        print(type(error).__name__, str(error).partition(";")[0])
""")
    assert run.stderr == ""
    assert run.stdout.splitlines() == [
        "once",
        "True",
        "ContentError nowhere: there is no such file or folder",
        "KitgenError one of kitgen's processes was stopped, perhaps for lack of memory",
    ]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize("ending", ["raise KeyboardInterrupt", "os.kill(os.getpid(), 9)"])
def test_no_worker_outlives_its_parent(script, ending):
    run = script(f"""
with background() as workers:
    print(workers.submit(os.getpid).result(), flush=True)
    workers.submit(time.sleep, 200)
    {ending}
""")
    worker = str(int(run.stdout))
    deadline = time.monotonic() + 10
    while is_running(worker) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_running(worker)


def test_a_script_prints_the_same_bytes_however_its_workers_start(script, tmp_path, monkeypatch):
    expected = printed(kit(), "reference")
    (tmp_path / "kit.json").write_bytes(expected["kit.json"])
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "empty"))
    run = script("import kitgen\nkitgen.write_kit(kitgen.load_kit('kit.json'), 'out', pieces=['reference'])")
    assert run.stderr == ""
    assert (tmp_path / "out" / "reference.pdf").read_bytes() == expected["reference.pdf"]


def test_a_pool_is_never_larger_than_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert [worker_count(tasks) for tasks in (0, 3, 500)] == [1, 3, 61]
