"""A full kit's odds, figures and words agree with what happens at the table."""

import re
from pathlib import Path
from random import Random

import pytest

from kitgen.art.views import weather_of
from kitgen.compose.full.behind_the_screen import crashes_warning
from kitgen.compose.full.job_sheet import tactics
from kitgen.compose.full.pieces import FullPieces
from kitgen.levels import chase_of
from kitgen.pieces.blocks import Columns, Heading
from kitgen.pieces.play_blocks import Dial
from kitgen.pieces.words import plain
from kitgen.playtest.simulate import play_many, playtest
from kitgen.rules.cast import Leg
from kitgen.rules.person import CastPerson, Crew, Person
from kitgen.systems.exalted.rules.state import Order
from kitgen.systems.sla.rules.state import Order as SlaOrder
from tests import paper
from tests.systems.exalted import garage
from tests.systems.exalted.test_crews import game_of, sitter, turn_of
from tests.systems.sla.track import BOLD, Race, at, card

GAMES = pytest.mark.parametrize("system", ["sla", "exalted"])


@pytest.mark.parametrize(("players", "stunts"), [("pursuer", (2, 0)), ("quarry", (0, 2))])
def test_exalteds_playtest_gives_the_players_their_stunts_and_says_so(players, stunts):
    kit = garage.kit().changed(players=players)
    (run,) = play_many(chase_of(kit), kit, 1, Random(1))
    assert tuple(run.rounds[0].orders[car].stunt for car in ("pursuer-1", "quarry")) == stunts
    assert "stunt for 2 dice" in FullPieces(kit).say.text("assumed")


@pytest.mark.usefixtures("full_playtest")
def test_the_job_sheet_names_the_gun_that_wrecks_so_many():
    gunner = CastPerson(name="Skua", side="pursuer", vehicle="pursuer-1", shoot=80, weapon="assault rifle")
    kit = paper.kit(pursuers=("compact",), quarry="compact").changed(people=(gunner,), playtest=None)
    assert "Gunfire from Skua" in plain(crashes_warning(playtest(kit), FullPieces(kit)))


def test_exalteds_jobs_take_no_more_than_three_dice_from_a_check():
    game = game_of(sitter("Lookout"), sitter("Gunner"))
    jobs = {"pursuer-1/crew-1": Order(job="Harry", pool=6), "pursuer-1/crew-2": Order(job="Shoot tyre", pool=6)}
    _, events = turn_of(game, jobs, (5, 5, 1, 1))
    assert garage.pools(events) == (6, 6 - 3)


@pytest.mark.parametrize(("test", "offered"), [("drive", True), ("nerve", False)])
def test_overdrive_is_only_for_a_drive_test(test, offered):
    race = Race(crews={"pursuer-1": Crew(passengers=[Person(name="Orrin", seat="mechanic")])})
    orders = {"pursuer-1": BOLD, "quarry": BOLD, "pursuer-1/crew-1": SlaOrder()}
    decisions = race.rules.decisions(race.state, at(obstacle=card(test=test)), orders)
    assert any("Overdrive" in each.options for each in decisions if each.kind == "job") == offered


@pytest.mark.parametrize(
    ("district", "halver", "other"), [("city-centre", "Motorcycle", "SUV"), ("cliff", "SUV", "Motorcycle")]
)
def test_a_terrains_penalty_is_halved_as_traffic_in_town_and_as_environment_outside(district, halver, other):
    setting = chase_of(paper.kit(system="exalted", district=district, pursuers=(halver,), quarry=other)).rules.setting
    road = setting.road(Leg(terrain="tight"))
    pairs = (("pursuer-1", "quarry"), ("quarry", "pursuer-1"))
    footings = [setting.footing(road, own, 0, rival, 0, "bold") for own, rival in pairs]
    assert [dict(footing.parts)["Tight terrain"] for footing in footings] == [-1, -3]


def test_slas_skills_are_those_on_its_character_sheet():
    rules = paper.library().rules("sla")
    names = {rules.skill_name(seat.skill) for seat in rules.seats.values()}
    assert names == {"Navigate", "Spot Hidden", "Tech (Mechanical)", "Firearm (Pistol)"}


@GAMES
def test_tonights_conditions_have_a_heading_of_their_own(system):
    kit = paper.kit(system=system)
    (sheet,) = FullPieces(kit).tracker()
    *_, heading, tonight = [block for block in sheet.blocks if isinstance(block, Columns)][-1].columns[1]
    assert heading == Heading("Tonight")
    assert plain(tonight.words).startswith(kit.conditions.name)


def test_exalteds_dial_reaches_a_good_drivers_pool_and_no_table_goes_under_the_least():
    ace = CastPerson(name="Ace", side="pursuer", vehicle="pursuer-1", driving=True, drive=10)
    figures = FullPieces(garage.kit("Luxury Car", "SUV").changed(people=(ace,))).figures
    dial = figures.instruments("pursuer-1")[0][0]
    assert isinstance(dial, Dial)
    assert int(dial.steps[-1].figure) >= 10 + 2 + 3
    table = figures.instruments("quarry")[1][0]
    (tight,) = [row for row in table.rows if plain(row[0]).startswith("Tight")]
    assert {cell[0].text for cell in tight[1:]} == {"3"}


@pytest.mark.parametrize("seed", ["a", "b", "c", "d"])
def test_exalteds_two_dashboards_share_a_letter_page(seed):
    pdf = paper.printed(paper.kit(seed, system="exalted"), "dashboards", paper="letter")["dashboards.pdf"]
    assert len(paper.texts(pdf)) == 1


@GAMES
def test_the_gms_tactics_are_a_few_short_sentences(system):
    lines = [plain(line).strip() for line in tactics(FullPieces(paper.kit(system=system)))]
    assert 2 <= len(lines) <= 5
    assert all(line.endswith(".") for line in lines)
    assert len(" ".join(lines).split()) <= 75


def test_a_premiere_is_at_night():
    uptown = next(district for district in paper.library().districts if district.name == "Uptown")
    assert [weather_of(each) for each in uptown.conditions if each.name == "Premiere night"] == ["dark"]


def test_the_players_seldom_get_the_riot_carrier():
    casts = [paper.kit(str(seed), level="quick").pursuers[0] for seed in range(8)]
    assert sum("Riot Carrier" in name for name in casts) <= 2


def test_no_story_boasts_of_a_rating_or_picks_a_way_that_the_kit_decides():
    stories = " ".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "content").rglob("*.yaml"))
    assert not re.findall(r"(?:finest|best) driver|takes the (?:widest|narrowest|shortest) way", stories)
