"""Whatever a file holds, the result is content or a located problem."""

import csv
import io
import json
import os
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitgen.library.catalogue.load import load_library
from kitgen.library.problems import ContentError
from kitgen.library.settings.settings_file import SettingsFile
from kitgen.own_files import built_in
from kitgen.systems import SYSTEM_KEYS

EXAMPLES = int(os.environ.get("KITGEN_EXAMPLES", "40"))
quick = settings(
    max_examples=EXAMPLES, derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
STARTER = built_in("layouts") / "campaign"
SAMPLES = sorted(path for path in STARTER.rglob("*") if path.is_file())
WORKBOOKS = sorted((Path(__file__).parent / "fixtures").glob("garage.[xo]*"))
SHAPES = sorted(path for path in (Path(__file__).parent / "fixtures" / "shapes").iterdir() if path.suffix != ".xlsx")
SNIPPETS = [*"\t\n:-#&*!|>'\"[]{},?%@`\0\\é★", ": ", "\n- ", "<<: ", "&a ", "*a", "---\n", "\n  ", "\u2028", "\ufeff"]
WORDS = [
    "",
    "-",
    "0",
    "1",
    "-1",
    "0.5",
    "1/0",
    "55%",
    "9" * 30,
    "nan",
    "2d6",
    "3-1",
    "Crawl",
    "all",
    "roof",
    "..",
    "~x",
    "(",
    "•",
]

texts = st.sampled_from(WORDS) | st.text(max_size=12)
values = st.recursive(
    texts | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "front", "x"]) | texts, inner, max_size=3)
    ),
    max_leaves=5,
)
splices = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(SNIPPETS).map(str.encode) | st.binary(max_size=3)),
    min_size=1,
    max_size=3,
)


def loads_or_is_located(write, content, name):
    path = write(content, name)
    try:
        found = load_library([path], printable=str.isalpha).warnings
    except ContentError as error:
        found = error.problems
        assert not all(problem.warning for problem in found)
    for problem in found:
        assert problem.spot.file == name
        assert problem.spot.line > 0 or not name.endswith("yaml")
        assert "; " in problem.message
        assert str(problem).isprintable()


def spliced(data, edits):
    for share, removed, inserted in edits:
        at = int(share * len(data))
        data = data[:at] + inserted + data[at + removed :]
    return data


def changed(tree, data):
    """A copy with one value, at any depth, replaced."""
    parent = tree = deepcopy(tree)
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if isinstance(parent[key], dict | list) and parent[key] and data.draw(st.integers(0, 9)) < 8:
            parent = parent[key]
        else:
            parent[key] = data.draw(values)
            return tree


def parsed(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


@quick
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(SNIPPETS) | texts).map("".join).map(str.encode),
    st.sampled_from(["yaml", "csv", "xlsx", "md", "txt"]),
)
def test_any_bytes(write, content, suffix):
    loads_or_is_located(write, content, f"mine.{suffix}")


@quick
@given(st.sampled_from(SAMPLES), splices)
def test_any_slip_in_a_starter_file(write, sample, edits):
    loads_or_is_located(write, spliced(sample.read_bytes(), edits), sample.name)


@settings(quick, max_examples=EXAMPLES // 8)
@given(st.sampled_from(WORKBOOKS), splices)
def test_any_damage_to_a_workbook(write, sample, edits):
    loads_or_is_located(write, spliced(sample.read_bytes(), edits), sample.name)


@pytest.mark.parametrize("name", ["sla-vehicles", "exalted-vehicles", "obstacles", "districts"])
def test_any_value_in_an_entry(write, name):
    sample = {key.removeprefix("x-"): value for key, value in parsed(STARTER / "content" / f"{name}.yaml").items()}
    section = name.rpartition("-")[2]

    @quick
    @given(st.data())
    def check(data):
        document = sample | {section: changed(sample[section], data)}
        loads_or_is_located(write, json.dumps(document, ensure_ascii=False).encode(), "mine.yaml")

    check()


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_any_value_in_the_rules(write, system):
    blocks = [
        block for path in sorted((built_in("content") / system).glob("*.yaml")) if (block := parsed(path).get("rules"))
    ]
    tables = [{key: table} for block in blocks for key, table in block.items()]

    @quick
    @given(st.sampled_from(tables), st.data())
    def check(table, data):
        document = {"system": system, "rules": changed(table, data)}
        loads_or_is_located(write, json.dumps(document, ensure_ascii=False).encode(), "mine.yaml")

    check()


@quick
@given(st.dictionaries(st.sampled_from(list(SettingsFile.model_fields)), values, max_size=3))
def test_any_settings(write, document):
    loads_or_is_located(write, json.dumps(document, ensure_ascii=False).encode(), "kitgen.yaml")


@quick
@given(
    st.sampled_from(
        [
            "Name,Text,Roads,Picture",
            "Name,Handling,Hull,Armour",
            "Name,Control,Max Speed,Accel,Size,Resources",
            "d6,Complication",
            "Title,Details,Difficulty,Skill",
            "Name,Handling,Hull,Speed,Cost,Armour (front),Armour (side)",
            "Name,Drive,COOL,Charms",
            "Name,Text,,Roll,Hazard",
        ]
    ),
    st.lists(st.lists(texts, max_size=7), max_size=4),
)
def test_any_cells(write, headings, rows):
    table = io.StringIO()
    csv.writer(table, escapechar="\\").writerows([headings.split(","), *rows])
    loads_or_is_located(write, table.getvalue().encode(), "mine.csv")


@quick
@given(st.sampled_from(SHAPES), splices)
def test_any_slip_in_a_table_or_a_stat_block(write, sample, edits):
    loads_or_is_located(write, spliced(sample.read_bytes(), edits), sample.name)


HEADINGS = st.sampled_from(
    ["Name", "Text", "Handling", "Hull", "Notes", "Cost", "Speed", "Armour", "Front armour", "Armour (side)", "Drive",
     "Skills", "Roll", "d6", "d6 hazards", "Obstacle", "Result", "Difficulty", "Cab", "50", "1-2", "Ice: slick."]
)  # fmt: skip
LINES = st.builds(
    str.format,
    st.sampled_from(
        ["", "{0}", "{0}: {1}", "{0}:", "# {0}", "- **{0}** {1}", "  • {1}", "{0} 50, {1} 20", "1. {1}", "---", "```",
         "> {0}: {1}", "|{0}|{1}|", "|{0}|{1}|\n|-|-|", "{0}\t{1}", "{1}: {0} 5, Hull 2", "**{0}**", "~~{0}~~ ![]({1})"]
    ),
    HEADINGS,
    HEADINGS | texts,
)  # fmt: skip


@quick
@given(st.lists(LINES, max_size=12), st.sampled_from(["md", "txt"]))
def test_any_lines(write, lines, suffix):
    loads_or_is_located(write, "\n".join(lines).encode(), f"mine.{suffix}")


@quick
@given(st.lists(st.lists(HEADINGS | st.just(""), max_size=6), max_size=8))
def test_any_layout_of_headings(write, rows):
    loads_or_is_located(write, "\n".join(map(",".join, rows)).encode(), "mine.csv")
