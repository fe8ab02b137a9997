"""The cache changes nothing but the time taken."""

import sys

import pytest

from kitgen import load_library
from kitgen.library.cache import remembered
from kitgen.library.catalogue import load


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def as_a_new_process():
    load._built_in_store.cache_clear()
    return load_library(systems=["exalted"])


def test_the_built_in_content_is_the_same_from_a_cold_a_warm_and_a_damaged_cache(folder, monkeypatch):
    cold = as_a_new_process()
    with monkeypatch.context() as patch:
        patch.setattr(load, "_read_built_in", None)
        assert as_a_new_process() == cold
    (entry,) = folder.iterdir()
    entry.write_bytes(entry.read_bytes()[:-100])
    assert as_a_new_process() == cold


def test_a_value_is_remembered_for_the_same_inputs_only():
    assert remembered("sum", (1, 2), lambda: "first") == "first"
    assert remembered("sum", (1, 2), lambda: "second") == "first"
    assert remembered("sum", (1, 3), lambda: "third") == "third"


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
def test_nothing_is_unpickled_from_a_folder_that_others_can_write_to(folder):
    remembered("sum", (), lambda: "first")
    folder.chmod(0o777)
    assert remembered("sum", (), lambda: "second") == "second"
