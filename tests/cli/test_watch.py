import signal
from pathlib import Path

import pytest
from watchfiles import Change

from kitgen.cli.watch import SourcesOnly, keep_building
from kitgen.jobs.campaign import Campaign

SECONDS_TO_WAIT = 20


@pytest.fixture
def watching(tmp_path, monkeypatch):
    """Makes one save during each build, then presses Ctrl+C. Gives each sound build's folder and last obstacle."""
    (tmp_path / "camp").mkdir()
    monkeypatch.chdir(tmp_path / "camp")

    def watching(*saves):
        waiting, built = list(saves), []

        def build(out):
            try:
                built.append((out, Campaign(Path()).library(["sla"]).obstacles[-1].name))
            finally:
                if not waiting:
                    raise KeyboardInterrupt
                name, text = waiting.pop(0)
                Path(name).write_text(text)
            return Path("first")

        before = signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.alarm(SECONDS_TO_WAIT)
        try:
            keep_building(build, None, [])
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, before)
        return built

    return watching


def naming(name):
    return f"obstacles: [{{name: {name}, text: Boxes.}}]"


def test_a_broken_save_is_reported_and_the_next_one_builds_in_the_same_folder(watching, capsys):
    Path("kitgen.yaml").write_text("content: mine.yaml")
    Path("mine.yaml").write_text(naming("Crates"))
    built = watching(("mine.yaml", "obstacles: ["), ("mine.yaml", naming("Barrels")))
    assert built == [(None, "Crates"), (Path("first"), "Barrels")]
    assert "mine.yaml:1: a bracket opens here" in capsys.readouterr().err


def test_a_folder_added_to_the_settings_is_watched_from_then_on(watching):
    Path("../other").mkdir()
    Path("../other/mine.yaml").write_text(naming("Crates"))
    built = watching(("kitgen.yaml", "content: ../other"), ("../other/mine.yaml", naming("Barrels")))
    assert [name for _, name in built[1:]] == ["Crates", "Barrels"]


def test_a_builds_own_output_and_an_editors_lock_files_start_no_build(tmp_path):
    (tmp_path / "kit.json").touch()
    sources = ["cars.XLSX", "cars.xlsm", "theme.yml", "art/van.png"]
    others = ["kit.json", "pictures/0a.png", "deck.pdf", "~$cars.xlsx", ".~lock.cars.ods#", ".mine.yaml.swp"]
    assert [name for name in sources + others if SourcesOnly()(Change.modified, str(tmp_path / name))] == sources
