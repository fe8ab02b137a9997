import json
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdfium2 import PdfDocument


@pytest.fixture
def kitgen(kitgen):
    """Runs commands in a new campaign folder, with its sample vehicles turned on."""
    assert kitgen("new .")[0] == 0
    for system in ("sla", "exalted"):
        edit(f"content/{system}-vehicles.yaml", "x-vehicles:", "vehicles:")
    return kitgen


def edit(name, old, new):
    path = Path(name)
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def listed(kitgen, line):
    status, output, errors = kitgen(f"list {line} --json")
    assert (status, errors) == (0, "")
    return {entry["name"]: entry for entry in json.loads(output)}


def test_a_new_folder_has_no_problems_with_its_commented_examples_turned_on(kitgen):
    for key in ("district", "options", "theme", "ink", "backs", "flip", "offset"):
        edit("kitgen.yaml", f"# {key}:", f"{key}:")
    edit("content/house-rules.yaml", "\n#  ", "\n ")
    edit("content/house-rules.yaml", "# rules:", "rules:")
    status, output, errors = kitgen("check")
    assert (status, errors) == (0, "")
    assert output.startswith("No problems")


def test_new_overwrites_nothing(kitgen):
    Path("kitgen.yaml").write_text("paper: letter")
    assert "nothing was written" in kitgen("new .")[1]
    assert Path("kitgen.yaml").read_text() == "paper: letter"


def test_a_flag_overrides_the_settings_and_content_adds_to_them(kitgen):
    edit("kitgen.yaml", "system: sla", "system: exalted")
    Path("more.csv").write_text("Name;Handling;Hull\nMule;55%;20\n")
    assert "Ice Cream Van" in listed(kitgen, "vehicles")
    vehicles = listed(kitgen, "vehicles --system sla --content more.csv")
    assert (vehicles["Night Courier"]["cost"], vehicles["Mule"]["handling"]) == (1200, 55)


def test_a_district_lists_what_it_can_draw(kitgen):
    obstacles = listed(kitgen, "obstacles --district harbour")
    assert {"Spilt Catch", "Runaway Noodle Cart"} <= set(obstacles)
    assert "Spilt Catch" not in listed(kitgen, "obstacles --district uptown")
    assert listed(kitgen, "districts")["Old Harbour"]["obstacles"] == len(obstacles)


@pytest.mark.parametrize("kind", ["vehicles", "vehicles --system exalted", "obstacles", "districts", "options"])
def test_a_table_has_a_line_for_each_entry_in_plain_words(kitgen, kind):
    heading, *lines = kitgen(f"list {kind}")[1].splitlines()
    assert heading.startswith("NAME")
    assert [line.split("  ")[0] for line in lines] == list(listed(kitgen, kind))
    assert not {"True", "False", "None"} & set(" ".join(lines).split())


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("kitgen.yaml", "# district: Old Harbour", "district: Old Harbur", "kitgen.yaml:9: there is no district"),
        ("theme.yaml", '"#8a4b14"', "brown", "theme.yaml:6: colours.obstacle 'brown' is not a colour"),
        ("content/sla-vehicles.yaml", "Hauls", "東 Hauls", "sla-vehicles.yaml:17: no font has the character '東'"),
        ("content/districts.yaml", "    plan:", "\tplan:", "districts.yaml:6: this line is indented with a tab"),
    ],
)
def test_one_mistake_gets_one_line(kitgen, name, old, new, words):
    edit("kitgen.yaml", "# theme:", "theme:")
    edit(name, old, new)
    status, output, errors = kitgen("check")
    [problem] = errors.splitlines()
    assert (status, output) == (1, "")
    assert words in problem


def test_check_warns_of_text_too_long_for_one_card(kitgen):
    edit("content/obstacles.yaml", "Bells ring", "Bells ring and ring. " * 30)
    status, output, errors = kitgen("check")
    assert (status, output.partition(":")[0]) == (0, "No errors, 1 warning")
    assert "obstacles.yaml:9: warning:" in errors
    assert "second card" in errors


def write_font(path, character):
    """A TrueType font whose one character is a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    builder, glyphs = FontBuilder(1000), dict.fromkeys([".notdef", "triangle"], pen.glyph())
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): "triangle"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangle", "styleName": "Regular", "psName": "Triangle"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)


def test_text_prints_as_typed_with_a_fallback_font_for_another_script(kitgen):
    notes = "東 R&D <b>x</b> <img src=a.png> {{ 7*7 }}"
    write_font("east.ttf", "東")
    edit("kitgen.yaml", "# fonts: [fonts/NotoSansJP.ttf]", "fonts: east.ttf")
    edit("content/sla-vehicles.yaml", "Hauls anything; hates corners.", notes)
    assert kitgen("build vehicles --seed a --pursuer courier --quarry compact --out kit")[::2] == (0, "")
    with closing(PdfDocument("kit/vehicles.pdf")) as pdf:
        assert notes in " ".join(word for page in pdf for word in page.get_textpage().get_text_range().split())


def test_each_example_points_an_editor_at_a_schema_with_its_keys(kitgen):
    examples = list(Path().rglob("*.yaml"))
    assert examples
    for path in examples:
        text = path.read_text("utf-8")
        schema = (path.parent / text.splitlines()[0].partition("$schema=")[2]).read_text()
        assert [key for key in yaml.safe_load(text) if f'"{key}"' not in schema] == []


@pytest.mark.parametrize(("system", "toll"), [("sla", "+20%"), ("exalted", "+2 dice")])
def test_twists_and_jobs_are_listed_in_the_systems_own_figures(kitgen, system, toll):
    twists = {each["name"]: each for each in json.loads(kitgen(f"list twists --system {system} --json")[1])}
    assert len(twists) >= 9
    assert toll in twists["Toll"]["rule"]
    assert all(each["cards"] for each in twists.values())
    seats = [each["seat"] for each in json.loads(kitgen(f"list jobs --system {system} --json")[1])]
    assert seats == [seat for seat in ("Navigator", "Lookout", "Mechanic", "Gunner") for _ in range(2)]


def test_an_unknown_twist_seat_or_weapon_is_an_error_with_its_line(kitgen, tmp_path):
    lines = ["system: sla", "obstacles: [{name: A, text: B, twist: jumpp}]", "people: [{name: C, seat: Cook}]"]
    (tmp_path / "own.yaml").write_text("\n".join(lines))
    status, _, errors = kitgen("check own.yaml")
    assert status == 1
    assert "own.yaml:2: there is no twist 'jumpp'; did you mean 'Jump'?" in errors
    assert "own.yaml:3: there is no seat 'Cook'" in errors
