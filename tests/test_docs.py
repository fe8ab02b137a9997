"""The manual against the product."""

import io
import re
from pathlib import Path

import pytest
from typer.main import get_command

import kitgen as api
from kitgen.cli.app import app
from kitgen.rules.district import District
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.person import Person
from kitgen.systems import SYSTEM_KEYS, get_system
from tests.paper import library, texts

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")))}
SCRIPTS = {"bench": "bench.py", "balance": "balance/__main__.py"}
"""A page that runs one of these make targets may name its script's options."""


def read(name):
    return PAGES[name].read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", read(name), re.DOTALL)


def documented_commands(name):
    """Each page's lines run in order. test_guide.py follows the guide, and test_watch.py its endless command."""
    return [] if name == "own-content.md" else re.findall(r"(?m)^kitgen (.*)", "".join(blocks(name, "sh")))


def commands(group=None, path="kitgen"):
    group = group or get_command(app)
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def test_the_command_line_page_has_every_command_and_option_and_no_other():
    sections = dict(part.split("\n", 1) for part in read("command-line.md").split("\n## ")[1:])
    documented = {
        title: set(re.findall(r"`(--[a-z-]+)`", " ".join(re.findall(r"(?m)^\|(.*?)\|", text))))
        for title, text in sections.items()
    }
    real = {name: {each.opts[0] for each in command.params if each.opts[0][0] == "-"} for name, command in commands()}
    assert documented == real


@pytest.mark.parametrize("name", PAGES)
def test_a_page_names_only_real_options_and_files(name):
    real = {flag for _, command in commands() for each in command.params for flag in each.opts} | {
        "--help",
        "--version",
    }
    for target, script in SCRIPTS.items():
        if f"make {target} ARGS" in read(name):
            real |= set(re.findall(r'"(--[a-z-]+)"', (ROOT / "scripts" / script).read_text("utf-8")))
    assert set(re.findall(r'(?<=[` "])--[a-z][a-z-]+', read(name))) <= real
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(name)):
        path = PAGES[name].parent / (target or name)
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("name", [name for name in PAGES if documented_commands(name)])
def test_a_pages_commands_run(name, kitgen, monkeypatch):
    for line in documented_commands(name):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 500))
        status, output, errors = kitgen(line)
        assert (status, bool(output)) == (0, True), (line, errors)


def test_the_python_example_runs_and_the_whole_api_is_documented(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(*blocks("architecture.md", "python"), {})
    assert len(texts("tonight/deck.pdf")) == 5
    assert all(getattr(api, name) and f"`{name}" in read("architecture.md") for name in api.__all__)


def test_the_rules_pages_have_every_option_and_the_readme_the_right_count():
    for key in SYSTEM_KEYS:
        assert all(
            re.search(f"`(--with )?{option.name}`", read(f"rules-{key}.md")) for option in get_system(key).options
        )
    assert f"{len(library().obstacles)} obstacles" in read("README.md")


@pytest.mark.parametrize(
    ("model", "name", "heading"),
    [
        (Obstacle, "formats.md", "### Obstacles"),
        (Person, "formats.md", "### People"),
        (District, "districts.md", "## Adding a district"),
        (Condition, "districts.md", "## Adding a district"),
    ],
)
def test_every_key_that_a_user_can_write_is_documented(model, name, heading):
    section = read(name).split(f"\n{heading}\n")[1].split("\n#")[0]
    assert [key for key in model.model_fields if f"`{key}`" not in section] == []


def test_every_picture_is_shown_and_small():
    shown = " ".join(map(read, PAGES))
    pictures = list(ROOT.glob("docs/**/*.webp"))
    assert pictures
    for picture in pictures:
        assert f"{picture.name})" in shown
        assert picture.stat().st_size < 600_000, picture


def test_build_help_has_each_option_once_under_its_purpose(kitgen):
    status, output, _ = kitgen("build --help")
    sections = dict(re.findall(r"(?m)^(\S.*):\n((?:  .*\n)+)", output))
    listed = {heading: re.findall(r"(?m)^  (--[a-z-]+)", text) for heading, text in sections.items()}
    real = [each.opts[0] for each in dict(commands())["kitgen build"].params if each.opts[0][0] == "-"]
    assert status == 0
    assert sorted(flag for flags in listed.values() for flag in flags) == sorted(real)
    assert listed["Who is in it"] == ["--pursuer", "--quarry", "--escort"]
    assert listed["Other"] == []
