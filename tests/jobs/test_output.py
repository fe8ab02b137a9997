import errno
import signal
from pathlib import Path

import pytest

from kitgen.jobs.output import RECORD_FILE, write_files
from kitgen.rules.errors import KitgenError

EARLIER = {"a.pdf": b"old a", "b.pdf": b"old b"}


def held(folder):
    return {
        path.name: path.read_bytes() if path.is_file() else None
        for path in folder.iterdir()
        if path.name != RECORD_FILE
    }


def failing(error):
    yield "a.pdf", b"new a"
    raise error


@pytest.mark.parametrize("error", [KeyboardInterrupt, KitgenError])
def test_a_failure_leaves_an_earlier_kit_whole_and_makes_no_folder(tmp_path, error):
    write_files(EARLIER.items(), tmp_path)
    for folder in (tmp_path, tmp_path / "new"):
        with pytest.raises(error):
            write_files(failing(error), folder)
    assert held(tmp_path) == EARLIER


def test_a_file_that_will_not_go_puts_the_others_back(tmp_path):
    write_files(EARLIER.items(), tmp_path)
    (tmp_path / "c.pdf").mkdir()
    (tmp_path / "d.pdf").write_bytes(b"mine")
    with pytest.raises(KitgenError, match="cannot write to"):
        write_files([("a.pdf", b"new"), ("d.pdf", b"new"), ("c.pdf", b"new")], tmp_path)
    assert held(tmp_path) == EARLIER | {"c.pdf": None, "d.pdf": b"mine"}


def test_an_interrupt_waits_until_every_file_is_in(tmp_path, monkeypatch):
    write_files(EARLIER.items(), tmp_path)
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (signal.raise_signal(signal.SIGINT), replace(*paths)))
    with pytest.raises(KeyboardInterrupt):
        write_files([("a.pdf", b"new"), ("b.pdf", b"new")], tmp_path)
    assert held(tmp_path) == {"a.pdf": b"new", "b.pdf": b"new"}


def test_files_are_staged_with_ordinary_permissions(tmp_path):
    def files():
        (staging,) = (tmp_path / "out").iterdir()
        yield "mode.pdf", str(staging.stat().st_mode).encode()

    (tmp_path / "ordinary").mkdir()
    (path,) = write_files(files(), tmp_path / "out").files
    assert int(path.read_text()) == (tmp_path / "ordinary").stat().st_mode


def test_a_read_only_folder_is_called_that(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    with pytest.raises(KitgenError, match="the folder is read-only") as refused:
        write_files(EARLIER.items(), tmp_path)
    assert "close" not in str(refused.value)
