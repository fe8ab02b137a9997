import gc
import os
import shlex

import pytest

from kitgen.cli.app import run

gc.set_threshold(50_000, 10, 10)  # Reading PDFs makes millions of objects.


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """One cache for the run, which the workers share, and never the user's."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITGEN_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))
        yield


@pytest.fixture
def kitgen(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def command(line):
        with pytest.raises(SystemExit) as stop:
            run(shlex.split(line))
        return stop.value.code, *capsys.readouterr()

    return command
