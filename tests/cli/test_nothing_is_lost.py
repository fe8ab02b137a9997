"""Chase files that could lose a person, a word or a figure in silence, and saves that could lose progress."""

import json
import shutil
from pathlib import Path

import pytest

import kitgen as api
from kitgen.jobs.play import SaveFile, resume_session, start_session
from tests.paper import kit, library, text

CHASES = Path(__file__).parents[1] / "fixtures" / "chases"


def build(kitgen, chase, flags=""):
    """`chase` is a fixture's name, or a file's text."""
    path = CHASES / chase if chase.endswith(".yaml") else None
    Path("chase.yaml").write_text(path.read_text() if path else chase)
    status, _, errors = kitgen(f"build briefing --chase chase.yaml --out out {flags}")
    return status, errors


def built():
    return json.loads(Path("out/kit.json").read_bytes())


@pytest.mark.parametrize(
    ("chase", "flags", "words"),
    [
        ("switch-system.yaml", "--system exalted", "chase.yaml:2: Drive is a pool of dice in this game, and 55% is"),
        ("people: [{name: A, spot: 60}]\nquarry: {driver: A}", "--system exalted", "chase.yaml:1: Spot is a pool"),
        ("quarry: {driver: {name: A, drive: 7, nerve: 5}}", "", "chase.yaml:1: Drive is a percentage"),
        ("system: sla\nquarry: {driver: {name: A, drive: 20}}", "--system exalted", "are for SLA Industries BRP"),
        ("system: exalted\nquarry: {driver: {name: A, drive: 14}}", "--system sla", "are for Exalted Modern"),
        ("flag-drops-people.yaml", "--pursuer interceptor", "chase.yaml:4: the flags leave no place for Bob and Cy"),
        ("on_foot: yes\nquarry: {name: Ann}", "--quarry shiver", "leave no place for Ann"),
        ("hash.yaml", "", "chase.yaml:2: the line from '#5' on would be lost as a comment; put the whole value in"),
        (f"pursuers: [{'van, ' * 10}]", "", "at most 4"),
        (f"pursuers: [{'van, ' * 5}]", "", "at most 4"),
    ],
)
def test_it_is_an_error_with_its_line(kitgen, chase, flags, words):
    status, errors = build(kitgen, chase, flags)
    assert status == 1
    assert words in errors
    assert not Path("out").exists()


def test_people_with_no_seat_are_named_by_build_by_check_and_to_a_program(kitgen):
    words = "chase.yaml:4: warning: Vex and Orrin are on neither side"
    status, errors = build(kitgen, "unseated.yaml")
    assert (status, words in errors) == (0, True)
    assert words in kitgen("check chase.yaml")[2]
    with pytest.warns(UserWarning, match=words):
        api.generate_kit(library(), api.load_chase("chase.yaml"))


def test_conditions_with_only_a_name_are_the_districts(kitgen):
    assert build(kitgen, "conditions-name-only.yaml") == (0, "")
    downtown = next(each for each in library().districts if each.name == "Downtown")
    rain = next(night for night in downtown.conditions if night.name == "Acid rain")
    assert rain.text
    assert built()["conditions"] == rain.model_dump(mode="json")


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_passengers_with_no_seat_are_named_and_the_job_sheet_puts_them_on_comms(kitgen, system):
    bike = {"sla": "bike", "exalted": "Motorcycle"}[system]
    people = "driver: {name: Ann}, crew: [{name: Bo}, {name: Cy}, {name: Di}]"
    chase = f"seed: a\npursuers: {{vehicle: {bike}, {people}}}"
    status, errors = build(kitgen, chase, f"--level full --system {system}")
    assert status == 0
    assert "Cy and Di must help over comms" in errors
    assert "Cy and Di." in text("out/briefing.pdf").partition("On comms: ")[2][:20]


def test_on_foot_a_vehicle_is_named_as_unused_and_its_hull_is_not_the_runners(kitgen):
    status, errors = build(kitgen, "pursuers: {vehicle: compact, hull: 3, driver: {name: Ann, hp: 12}}", "--on-foot")
    assert (status, built()["damage"]) == (0, {})
    assert "this chase is on foot, so the vehicle 'compact' is parked" in errors


def test_a_file_in_another_encoding_is_refused_until_the_settings_name_it(kitgen):
    shutil.copy(CHASES / "pl-people.csv", ".")
    status, _, errors = kitgen("list people --content pl-people.csv")
    assert (status, "pl-people.csv:2: the file's encoding is not UTF-8" in errors) == (1, True)
    Path("kitgen.yaml").write_text("encoding: Windows-1250\ncontent: pl-people.csv")
    assert "Łukasz Żółć" in [person["name"] for person in json.loads(kitgen("list people --json")[1])]
    Path("chase.yaml").write_bytes("quarry: {driver: Paweł Wąs}".encode("cp1250"))
    assert kitgen("build briefing --chase chase.yaml --out out")[::2] == (0, "")
    assert built()["people"][0]["drive"] == 60
    Path("kitgen.yaml").write_text("encoding: polish")
    assert "kitgen.yaml:1: encoding 'polish' is not one that kitgen knows" in kitgen("check")[2]


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_new_campaigns_samples_are_in_no_kit_that_does_not_ask_for_them(kitgen, system):
    kitgen("new .")
    theirs = api.load_library(["content"])
    assert theirs.vehicles(system) == library().vehicles(system)
    for district in library().districts:
        assert theirs.obstacles_for(district, system=system) == library().obstacles_for(district, system=system)


def test_a_second_terminal_does_not_save_over_the_firsts_progress(tmp_path):
    made = kit(level="quick")
    path = tmp_path / "chase.json"
    start = start_session(made, "dice")
    SaveFile(path).write(start, made)
    first, second = SaveFile(path), SaveFile(path)
    ahead = start.answer(start.position.suggestion)
    ahead = ahead.answer(ahead.position.suggestion)
    behind = start.answer(start.pending.options[-1])
    assert first.write(ahead, made) == ""
    assert "now saved as" in second.write(behind, made)
    assert resume_session(made, path).steps == ahead.steps
    assert resume_session(made, tmp_path / "chase-1.json").steps == behind.steps


@pytest.mark.parametrize("more", ["", "--content campaign/content"])
def test_a_chase_built_from_outside_its_campaign_has_the_campaigns_house_rules(kitgen, more):
    kitgen("new campaign")
    rules = "system: sla\nrules: {modifiers: {severe: 40}, quick: {damage: {alley: 1d4}}}"
    Path("campaign/content/rules.yaml").write_text(rules, "utf-8")
    status, _, errors = kitgen(f"build kit --chase campaign/chase.yaml --out out {more}")
    assert status == 0
    assert "undoes most of the house rule 'Modifiers, severe'" in errors
    assert json.loads(Path("out/kit.json").read_bytes())["rules"]["quick"]["damage"]["alley"] == "1d4"
