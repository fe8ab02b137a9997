"""The command on other systems, and when the system fails it."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from kitgen.cli.report import shell_line
from kitgen.jobs import pdf_worker

KITGEN = [sys.executable, "-m", "kitgen"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("line", ["list districts", "--help"])
def test_output_to_a_full_disk_gets_one_line(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*KITGEN, *line.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (1, "kitgen could not go on: No space left on device\n")


def test_redirected_output_is_utf_8_whatever_the_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run([*KITGEN, "build", "--quarry", "−Ж"], capture_output=True, env=environment)
    assert "'−Ж'" in run.stderr.decode()


def test_no_schema_is_built_before_a_build_needs_it():
    script = """
import kitgen.jobs.bundle, kitgen.systems.sla.system, kitgen.systems.exalted.system, kitgen.systems.exalted.policy
from kitgen.rules.values import Model

def family(model):
    return [model, *(descendant for child in model.__subclasses__() for descendant in family(child))]

print(len(family(Model)) > 50, [model.__name__ for model in family(Model) if model.__pydantic_complete__])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "True []\n"


def test_a_command_is_quoted_for_the_platforms_shell():
    words = ["--quarry", "R&D", "--seed", 'it\'s "on"', "--offset", "1,2", "C:\\kits\\a.json", "my kits\\"]
    assert shell_line(words, "win32") == (
        '--quarry "R&D" --seed "it\'s ""on""" --offset "1,2" C:\\kits\\a.json "my kits\\\\"'
    )
    assert shell_line(words[:2], "linux") == "--quarry 'R&D'"


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("darwin", "DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"), ("win32", "WEASYPRINT_DLL_DIRECTORIES")],
)
def test_missing_pango_gives_the_real_error_and_the_platforms_cure(platform, advice, monkeypatch):
    def fail(module):
        raise OSError("cannot load library 'libgobject-2.0-0'")

    monkeypatch.setattr(pdf_worker, "import_module", fail)
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(pdf_worker.NoPangoError, match=f"libgobject.*{advice}"):
        pdf_worker._load_weasyprint()


def test_libraries_whose_private_parts_are_used_have_an_upper_bound():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    bounded = {line.partition(">")[0] for line in project["dependencies"] if "<" in line}
    assert bounded >= {"pypdf", "reportlab"}
