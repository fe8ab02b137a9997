import gc
import os
import shlex
import signal

import pytest

from kitgen.cli.app import run
from kitgen.playtest import simulate

gc.set_threshold(50_000, 10, 10)  # Reading PDFs makes millions of objects.
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell starts a background job with Ctrl+C ignored.

SHORT_PLAYTEST = {"CHASES": 160, "ROUTE_CHASES": 80, "CREW_CHASES": 10}
FULL_PLAYTEST = {name: getattr(simulate, name) for name in SHORT_PLAYTEST}

SLOW = (
    "art/",
    "cli/",
    "compose/",
    "export/",
    "jobs/",
    "playtest/",
    "studio/",
    "typeset/",
    "chase/test_quick_kit.py",
    "engine/test_session.py",
    "generate/test_route_map.py",
    "library/test_any_input.py",
    "systems/exalted/test_balance.py",
    "systems/exalted/test_pieces.py",
    "systems/sla/test_expansions.py",
    "systems/sla/test_on_foot.py",
    "systems/sla/test_simulated.py",
    "systems/test_trackers.py",
    "systems/test_dashboards.py",
    "systems/test_full_kit.py",
    "test_docs.py",
    "test_format_1.py",
    "test_golden.py",
    "test_guide.py",
    "test_looks.py",
)
"""The folders and files that `make check` leaves out, since they print, browse or simulate at length."""


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.removeprefix("tests/").startswith(SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _short_playtest():
    """Most tests need a kit and not its odds. Those that do need them ask for `full_playtest`."""
    with pytest.MonkeyPatch.context() as patch:
        for name, chases in SHORT_PLAYTEST.items():
            patch.setattr(simulate, name, chases)
        yield


@pytest.fixture
def full_playtest(monkeypatch):
    for name, chases in FULL_PLAYTEST.items():
        monkeypatch.setattr(simulate, name, chases)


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
