"""A person's picture, wish and wounds, and a vehicle's own colour."""

import json
from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

import kitgen
from kitgen.art.illustrations import Portrait, SideView
from kitgen.compose.job_sheet import banner
from kitgen.compose.levels import job_sheet_of
from kitgen.jobs.play import aftermath_of_play, start_session
from tests.paper import printed

ACTOR = Path(__file__).parents[1] / "library/fixtures/foundry/actor.json"
GARAGE = """\
system: sla
vehicles:
  - {name: Old Faithful, handling: 55, hull: 26}
  - {name: Blue Streak, handling: 55, hull: 26}
  - {name: Snap, handling: 55, hull: 26, picture: snap.png}
"""


@pytest.fixture
def build(tmp_path):
    Image.new("RGB", (90, 50), "teal").save(tmp_path / "snap.png")
    Image.new("RGB", (40, 50), "red").save(tmp_path / "dov.png")
    (tmp_path / "garage.yaml").write_text(GARAGE)

    def kit_of(text):
        (tmp_path / "chase.yaml").write_text(f"seed: eel-1\n{text}")
        library = kitgen.load_library([tmp_path / "garage.yaml"])
        return kitgen.generate_kit(library, kitgen.load_chase(tmp_path / "chase.yaml"))

    return kit_of


def people_in(path):
    return {person.name: person for person in kitgen.load_library([path]).people("sla")}


def test_a_sheet_gives_wounds_a_wish_and_a_picture(tmp_path):
    Image.new("RGB", (40, 50)).save(tmp_path / "vex.png")
    rows = "Name,Drive,HP,Wants,Portrait\nVex,60%,9/13,To retire.,vex.png\nMoth,40%,12/12,,\n"
    (tmp_path / "squad.csv").write_text(rows)
    people = people_in(tmp_path / "squad.csv")
    assert [(people[name].hp, people[name].hp_left) for name in ("Vex", "Moth")] == [(13, 9), (12, None)]
    assert (people["Vex"].wants, people["Vex"].picture[:9]) == ("To retire.", "pictures/")


def test_a_stat_block_gives_wounds(tmp_path):
    (tmp_path / "mott.md").write_text("## Mott\nHP: 9/13, Move: 10\nSkills: Drive 60, Sneak 45")
    mott = people_in(tmp_path / "mott.md")["Mott"]
    assert (mott.hp, mott.hp_left) == (13, 9)


@pytest.mark.parametrize(("current", "left"), [(4, 4), (-2, 0), (99, None)])
def test_a_foundry_actor_brings_its_current_hit_points(tmp_path, current, left):
    actor = json.loads(ACTOR.read_bytes())
    actor["system"]["health"]["value"] = current
    (tmp_path / "actor.json").write_text(json.dumps(actor))
    assert people_in(tmp_path / "actor.json")[actor["name"]].hp_left == left


@pytest.mark.parametrize(("system", "vehicle"), [("sla", "van"), ("exalted", "SUV")])
def test_the_full_rules_start_people_with_what_they_have_left(build, system, vehicle):
    squad = "{driver: {name: Vex, hp: 7, hp_left: 3}, crew: [{name: Moth, hp: 7, hp_left: 0}], vehicle: VEHICLE}"
    squad = squad.replace("VEHICLE", vehicle)
    kit = build(f"system: {system}\nlevel: full\npursuers: {squad}\n")
    opening = aftermath_of_play(kit, start_session(kit, "dice")).hp_left
    assert (opening["Vex"], opening["Moth"]) == (3, 1)


def test_more_left_than_the_whole_is_named(tmp_path):
    (tmp_path / "squad.csv").write_text("Name,Drive,HP\nVex,60%,13/9\n")
    (warning,) = kitgen.load_library([tmp_path / "squad.csv"]).warnings
    assert "13 hit points left of 9" in warning.message


def test_the_job_sheet_shows_the_opponents_face(build):
    kit = build("quarry: {driver: {name: Dov}}\n")
    feature = job_sheet_of(kit).sections[1][0].columns[0][1]
    assert (feature.art, feature.picture) == (Portrait("Dov", "quarry"), None)


def test_users_pictures_reach_the_banner_the_face_and_the_board(build):
    kit = build(
        "pursuers: {vehicle: Snap, driver: {name: Vex, hp: 13, hp_left: 9}}\n"
        "quarry: {vehicle: van, driver: {name: Dov, picture: dov.png, wants: To get the eels home.}}\n"
    )
    with pdfplumber.open(BytesIO(printed(kit, "kit")["kit.pdf"])) as pdf:
        job, board, _ = pdf.pages
        assert [image["srcsize"] for image in job.images] == [(90, 50), (40, 50)]
        assert [image["srcsize"] for image in board.images] == [(90, 50)]
        assert " wants to get the eels home." in job.extract_text()
        assert "Vex 9" in board.extract_text().replace("\N{NO-BREAK SPACE}", " ")


def test_a_named_vehicle_keeps_its_paint_on_either_side_and_a_stock_one_does_not(build):
    def drawn(ride):
        return SideView(ride).drawn("sla", 2.5)

    for name, is_kept in (("Old Faithful", True), ("Blue Streak", True), ("van", False)):
        (chasing,) = banner(build(f"pursuers: {name}\nquarry: interceptor\n")).pursuers
        (running,) = banner(build(f"quarry: {name}\npursuers: interceptor\n")).hunted
        assert (drawn(chasing) == drawn(running)) == is_kept
        assert (chasing.paint == "blue") == (name == "Blue Streak")
