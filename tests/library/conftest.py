from pathlib import Path
from textwrap import dedent

import pytest

from kitgen.library.catalogue.load import load_library
from kitgen.library.problems import ContentError


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in an empty current folder, so that problems name it briefly."""
    monkeypatch.chdir(tmp_path)

    def write(content, name="mine.yaml"):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def load(write):
    return lambda content, name="mine.yaml", **options: load_library([write(content, name)], **options)


@pytest.fixture
def problems(load):
    """The lines that a refused file's error prints."""

    def problems(*file, **options):
        with pytest.raises(ContentError) as refused:
            load(*file, **options)
        return str(refused.value).split("\n")

    return problems


@pytest.fixture
def added(load):
    """What a file adds, as each entry's name with the values that it gives, and then the file's warnings."""

    def entries(library):
        return [*library.vehicles("sla"), *library.vehicles("exalted"), *library.obstacles]

    def added(content, name):
        built_in = set(map(id, entries(load_library())))
        library = load(content, name)
        own = [
            each.model_dump(mode="json", exclude_defaults=True) for each in entries(library) if id(each) not in built_in
        ]
        return {entry.pop("name"): entry for entry in own}, [str(warning) for warning in library.warnings]

    return added


@pytest.fixture
def people(load):
    """The people that a file adds to one system, each with the values that are not defaults."""

    def people(content, name, system="sla", **options):
        library = load(content, name, **options)
        own = {name for kind, name in library.sources}
        given = [each.model_dump(exclude_defaults=True) for each in library.people(system) if each.name in own]
        return {person.pop("name"): person for person in given}

    return people
