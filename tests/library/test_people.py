import json

import pytest
from jsonschema import Draft7Validator

from kitgen.library.catalogue.load import load_library
from kitgen.library.catalogue.schemas import editor_schemas

SQUAD = "system: sla\npeople:\n  - {name: Vex, Drive (Ground): 55%, COOL: 60, Mobility: 40, HP: 13}\n"


def given(library, system):
    """The people that the user's file added to the built-in ones."""
    built_in = load_library().people(system)
    return [person.model_dump(exclude_defaults=True) for person in library.people(system) if person not in built_in]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.yaml", SQUAD),
        ("mine.csv", "Character,Drive (Ground),COOL,Mobility,Hit Points\nVex,55%,60%,40%,13\n"),
        ("mine.csv", "Our squad\n\nPC;Drive;Nerve;Agility;HP\nVex;55;60;40;13\n"),
        ("mine.csv", "Name,Vex\nDrive,55\nCOOL,60\nMobility,40\nHP,13\n"),
        ("mine.md", "| Name | Drive | COOL | Mobility | HP |\n|-|-|-|-|-|\n| **Vex** | 55% | 60% | 40% | 13 |\n"),
        ("mine.md", "## Vex\n\n**HP** 13\n\n**Skills:** Drive (Ground) 55%, COOL 60%, Mobility 40%\n"),
        ("mine.md", "## Vex\n\nHP: 13\n\nSkills:\n\n- Drive 55%\n- COOL 60%\n- Mobility 40%\n"),
        ("mine.txt", "Vex\nDrive (Ground): 55%\nCOOL: 60\nMobility: 40%\nHP: 13\n"),
        ("mine.txt", "Vex: Drive 55%, COOL 60, Mobility 40, HP 13\n"),
    ],
)
def test_an_operative_loads_from_any_shape_of_file(load, name, text):
    library = load(text, name)
    assert given(library, "sla") == [{"name": "Vex", "drive": 55, "agility": 40, "nerve": 60, "hp": 13}]
    assert (given(library, "exalted"), library.warnings) == ([], ())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.yaml", "system: exalted\npeople: [{name: Reed, Wits + Drive: 7, Valor + Drive: 5}]"),
        ("mine.csv", "Name,Wits + Drive,Valor+Drive\nReed,7,5\n"),
        ("mine.csv", "Name,Drive,Nerve\nReed,7,5\n"),
        ("mine.txt", "Reed\n\nWits + Drive 7\nValor + Drive: 5\n"),
    ],
)
def test_small_figures_are_exalted_pools(load, name, text):
    library = load(text, name)
    assert given(library, "exalted") == [{"name": "Reed", "drive": 7, "nerve": 5}]
    assert (given(library, "sla"), library.warnings) == ([], ())


def test_a_whole_character_sheet_gives_one_warning_for_all_that_is_left_out(load):
    library = load("Player,Name,STR,Drive (Ground),Drive (Grav),Sport,Spot\nJo,Vex,12,55,20,30,45\n", "mine.csv")
    assert given(library, "sla") == [{"name": "Vex", "drive": 55, "spot": 45}]
    [warning] = library.warnings
    assert "'Player', 'STR' and 'Sport' are not printed" in warning.message


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("mine.csv", "Name,Wits,Drive\nReed,,4\n", "no figure for Wits"),
        ("mine.csv", "Name,Drive\nVex,20\n", "read as Exalted's pools"),
        ("mine.csv", "Name,Drive,Spot\nVex,0.55,\n", "0.55 was read as 55%"),
        ("mine.yaml", "system: sla\npeople: [{name: Reed, drive: 7, spot: 5}]", "Drive is a percentage"),
    ],
)
def test_ratings_on_another_scale_get_a_warning(load, name, text, words):
    [warning] = load(text, name).warnings
    assert words in warning.message


@pytest.mark.parametrize("rating", ["55", "15%"])
def test_a_percentage_among_pools_is_an_error(problems, rating):
    [problem] = problems(f"system: exalted\npeople: [{{name: Vex, drive: {rating}}}]")
    assert f"Drive is a pool of dice in this game, and {rating} is a percentage" in problem


def test_people_need_a_system(problems):
    [problem] = problems("people: [{name: Vex}]")
    assert problem.startswith("mine.yaml:1: the file has people and no system")


def test_people_and_their_vehicles_share_a_sheet(load):
    library = load("Name,Handling,Hull\nMule,45,20\n\nName,STR,DEX,POW,Drive\nVex,9,12,14,55\n", "mine.csv")
    assert (library.vehicles("sla")[-1].name, given(library, "sla")) == ("Mule", [{"name": "Vex", "drive": 55}])


def test_the_editor_schema_knows_people():
    schema = Draft7Validator(editor_schemas()["content.json"])
    assert schema.is_valid({"system": "sla", "people": [{"name": "Vex", "COOL": "60%"}]})
    assert not schema.is_valid({"system": "sla", "people": [{"name": "Vex", "charm": 3}]})
    assert not schema.is_valid({"people": [{"name": "Vex"}]})


def test_people_are_listed_and_counted(write, kitgen):
    assert "Shiver Wheelman" in kitgen("list people")[1]
    write(SQUAD)
    rows = [line.split() for line in kitgen("list people --content mine.yaml")[1].splitlines()]
    assert rows[0][:3] == ["NAME", "DRIVE", "AGILITY"]
    assert ["Vex", "55", "40"] in [row[:3] for row in rows]
    listed = json.loads(kitgen("list people --content mine.yaml --json")[1])
    assert [person["nerve"] for person in listed if person["name"] == "Vex"] == [60]
    built_in = sum(len(load_library().people(system)) for system in ("sla", "exalted", "d20"))
    assert f", {built_in + 1} people, with 1 file" in kitgen("check mine.yaml")[1]
