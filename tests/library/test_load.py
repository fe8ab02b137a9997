import json
from pathlib import Path

import pytest

from kitgen.library.catalogue.load import load_library
from kitgen.library.problems import ContentError
from kitgen.own_files import built_in
from kitgen.rules.obstacle import ROADS


def obstacle(name, **fields):
    return json.dumps({"obstacles": [{"name": name, "text": "In the way.", **fields}]})


def test_the_built_in_content_passes_the_thorough_check_even_when_named():
    library = load_library([built_in("content"), built_in("content") / "sla"], thorough=True)
    assert (library.warnings, library.files) == ((), ())
    assert len(library.obstacles) > 200


def test_only_the_thorough_check_examines_built_in_text():
    assert load_library(systems=["sla"], printable=lambda char: False).warnings == ()
    with pytest.raises(ContentError, match="no font has"):
        load_library(systems=["sla", "exalted"], printable=lambda char: False, thorough=True)


def test_a_later_entry_replaces_one_of_the_same_name_in_its_place(write):
    standard = load_library().obstacles
    first = write(obstacle(standard[3].name, bold="First"), "first.yaml")
    second = write(obstacle(standard[3].name.upper(), bold="Second"), "second.yaml")
    library = load_library([first, second, first.absolute().parent / "second.yaml"])
    assert (len(library.obstacles), library.obstacles[3].bold) == (len(standard), "Second")
    assert library.files == (first.absolute(), second.absolute())
    assert load_library().obstacles == standard


def test_a_build_for_one_system_leaves_the_others_vehicles_alone(load):
    library = load(
        "system: exalted\nvehicles: [{name: Unfinished}]\nobstacles: [{name: Ice, text: Slick.}]", systems=["sla"]
    )
    assert (list(library.systems), library.obstacles[-1].name) == (["sla"], "Ice")


def test_a_folder_walk_reads_content_and_nothing_else(write):
    for name in (".hidden.yaml", ".git/a.yaml", "dist/a.yaml", "~$cars.xlsx", "kitgen.yaml", "notes.txt"):
        write("[broken", f"camp/{name}")
    write("colours:\n  ink: #000000\n", "camp/theme.yaml")
    write("", "camp/old.xls")
    write(obstacle("Deep"), "camp/more/B.YML")
    write("Name,Text\nShallow,Here.\n", "camp/a.csv")
    Path("camp/link.yaml").symlink_to(write(obstacle("Outside"), "outside.yaml").absolute())
    library = load_library(["camp"])
    assert [path.name for path in library.files] == ["a.csv", "B.YML"]
    assert [warning.spot.file for warning in library.warnings] == ["camp/link.yaml", "camp/old.xls"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("kitgen.yaml", "paper: a5", "use a4 or letter"),
        ("theme.yaml", "colours: {ink: black}", "not a colour"),
        ("kit.json", "{}", "kitgen build --from"),
        ("cars.docx", "", "save it as YAML, CSV"),
    ],
)
def test_a_named_file_that_is_not_content_is_checked_for_what_it_is(problems, name, text, words):
    assert words in problems(text, name)[0]


def test_a_missing_path_gets_the_nearest_name(write):
    write("", "vehicles.yaml")
    with pytest.raises(ContentError, match=r"vehicels\.yaml: there is no such file or folder; did you mean 'vehicles"):
        load_library(["vehicels.yaml"])


def test_a_district_draws_its_own_its_lenders_and_everyones_obstacles(load):
    library = load("""
        districts: [{name: Salt Fens, borrows: high moor}, {name: High Moor, borrows: Uptown}]
        obstacles:
          - {name: Own, text: x, districts: [salt-fens, High Moor]}
          - {name: Lent, text: x, districts: High Moor}
          - {name: Lent to the Lender, text: x, districts: Uptown}
          - {name: Common, text: x}
          - {name: Afoot, text: x, districts: Salt Fens, travel: foot}
    """)
    fens = library.districts[-2]
    assert [each.name for each in library.obstacles_for(fens) if each.text == "x"] == ["Own", "Lent", "Common"]
    assert [each.name for each in library.obstacles_for(fens, "foot") if each.text == "x"] == ["Afoot"]


def test_a_road_with_no_obstacle_to_draw_is_an_error(problems):
    common = [each for each in load_library().obstacles if not each.districts and each.travel == "vehicle"]
    obstacles = [{"name": each.name, "text": "Moved.", "roads": ROADS[1:]} for each in common]
    found = problems(f"districts: [{{name: Fens}}]\nobstacles: {json.dumps(obstacles)}")
    assert any(line.startswith("mine.yaml:1: Fens has no obstacle to draw on alley roads; ") for line in found)


def test_building_into_a_folder_of_content_does_not_hide_it(write, kitgen):
    write(obstacle("Mine"), "camp/harbour/obstacles.yaml")
    assert kitgen("build tracker --seed 1 --content camp --out camp/harbour")[0] == 0
    library = load_library(["camp"])
    assert Path("camp/harbour/kit.json").exists()
    assert (library.obstacles[-1].name, len(library.files), library.warnings) == ("Mine", 1, ())
