"""The box, as a GM reads it."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest
from PIL import Image

import kitgen as api
from kitgen.chase.box import BoxContest
from kitgen.generate.box import pick_cards
from kitgen.jobs.box import ChaseBox
from kitgen.jobs.request import make_rulebook
from kitgen.levels import quick_game
from kitgen.playtest.box import play_deals
from tests.paper import MM, library, pages, print_faults, setup, texts

GM_PAGE = 0
BOARD = 2
FACES = slice(4, 16, 2)
BACKS = slice(5, 16, 2)


@cache
def box(system, **choices):
    return ChaseBox(library(), setup(backs="duplex", **choices), system)


@cache
def read(system):
    return texts(box(system).pdf())


def sla_cards():
    return pick_cards(library(), "sla", [each for each in library().districts if each.setting == "sla"], "box")


def test_the_command_writes_the_box_and_reports_what_it_prints(kitgen, tmp_path):
    status, output, errors = kitgen("box --district downtown --district suburbia --paper letter")
    assert (status, errors) == (0, "")
    printed = texts(tmp_path / "dist/box-sla/box.pdf")
    tactics, odds = (" ".join(line.split()) for line in output.splitlines()[1:3])
    assert tactics.removeprefix("The GM's tactics: ") in printed[GM_PAGE]
    assert odds in printed[GM_PAGE]
    assert "Downtown and Suburbia · seed box" in printed[BOARD]
    assert "CRESCENT" in " ".join(printed[FACES])
    assert "CRAWLWAY" not in " ".join(printed[FACES])
    assert "Glue" in printed[-1]


@pytest.mark.parametrize(("system", "hazard"), [("sla", r"Damage (\dd6)"), ("exalted", r"DANGER (\d)")])
def test_each_back_gives_away_its_own_cards_hazard(system, hazard):
    printed = read(system)
    on_faces = re.findall(hazard, " ".join(printed[FACES]))
    on_backs = re.findall(r"(\dD6) DAMAGE|DANGER (\d)", " ".join(printed[BACKS]))
    assert len(on_faces) == 54
    assert ["".join(found).lower() for found in on_backs] == on_faces
    assert [page.count("FINALE") for page in printed[BACKS]] == [0, 0, 0, 0, 0, 9]


def test_a_card_prints_the_modifiers_of_its_severity():
    modifiers = {"minor": ("+35", "+15"), "strong": ("+25", "+5"), "severe": ("+15", "−5")}
    printed = re.findall(r"[+−]\d+", " ".join(read("sla")[FACES]))
    assert printed == [each for card in sla_cards() for each in modifiers[card.obstacle.severity]]


def test_the_box_for_any_game_has_words_and_no_modifiers():
    printed = read("any")
    faces = " ".join(printed[FACES])
    ways = re.findall(r"\b((?:VERY )?(?:EASY|HARD)|NORMAL)\b", faces)
    assert {"VERY EASY", "EASY", "NORMAL", "HARD", "VERY HARD"} == set(ways)
    assert not re.search(r"[+−]\d|d100", faces + printed[BOARD])
    assert "1 step harder" in printed[BOARD]


@pytest.mark.parametrize("system", ["exalted", "d6-pool"])
def test_a_pool_is_the_drivers_and_a_kits_is_still_the_cards(system):
    assert "roll their figure in" in read(system)[BOARD]
    assert "roll the card’s" in quick_game(make_rulebook(library(), api.Request(system=system))).mechanic.contest_rule


def test_the_cards_vary():
    cards = sla_cards()
    assert len({card.obstacle.name for card in cards}) == 54
    assert min(Counter(card.leg.road for card in cards).values()) >= 10
    assert min(Counter(card.obstacle.severity for card in cards).values()) >= 15
    assert len({card.view.plan for card in cards}) == 7
    assert len({card.view.subject for card in cards}) >= 35


@pytest.mark.parametrize("system", ["sla", "exalted", "any", "d20", "2d6", "d6-pool"])
def test_a_dealt_chase_is_even_and_usually_reaches_the_finale(system):
    odds = box(system).odds
    assert 0.45 <= odds.caught <= 0.55
    assert 0.45 <= odds.players_win <= 0.65  # On 2d6, one notch is worth nearly 20 points.
    assert 0.05 <= odds.wrecks <= 0.2
    assert odds.finales >= 0.85


def test_the_playtests_gm_follows_the_printed_sentence():
    assert "Until your box 12 is crossed off, go bold on the finale and on cards of 2d6 or less" in read("sla")[GM_PAGE]
    book = make_rulebook(library(), api.Request())
    contest = BoxContest(book, quick_game(book), "Close")
    seen = set()
    for run in play_deals(contest, sla_cards(), 200, Random(1)):
        left = 26
        for number, played in enumerate(run.rounds, 1):
            assert played.leg.obstacle.finale == (number == 5)
            worth_it = number == 5 or played.leg.road in ("alley", "street")
            assert played.orders["quarry"].move == ("bold" if worth_it and left >= 12 else "careful")
            seen.add((worth_it, left >= 12))
            left = 26 - played.after.lost[1]
    assert len(seen) == 4


@pytest.mark.parametrize(("system", "choices"), [("exalted", {"paper": "letter"}), ("any", {"ink": "low"})])
def test_each_sheet_is_one_page_with_no_faults(system, choices):
    pdf = box(system, **choices).pdf()
    assert [bool(page) for page in texts(pdf)] == [True, False, True, False, *[True] * 13]
    assert print_faults(pdf) == []


@pytest.mark.parametrize(("card_size", "width", "height"), [("poker", 63.5, 88.9), ("tarot", 70, 120)])
def test_the_tuck_box_is_a_little_larger_than_its_cards(card_size, width, height):
    page = pages(box("sla", card_size=card_size).pdf())[-1]
    upright = [line for line in page.lines if line["width"] == 0 and line["height"] > 50 * MM]
    front, side, back, tab = sorted({line["x0"] / MM for line in upright})
    assert [side - front, back - side, tab - back] == pytest.approx([width + 2, 19, width + 2], abs=0.1)
    assert upright[0]["height"] / MM == pytest.approx(height + 2, abs=0.1)


def test_with_no_backs_a_fork_is_turned_up(kitgen, tmp_path):
    assert kitgen("box --backs none --district uptown --out bare")[0] == 0
    printed = texts(tmp_path / "bare/box.pdf")
    assert len(printed) == 9
    assert "Turn up both cards" in printed[GM_PAGE]
    assert printed[7].count("FINALE") == 9  # Uptown has seven of its own.


def test_a_card_too_long_to_shuffle_is_left_out(kitgen, tmp_path):
    story = "The road goes on and on, past one thing after another. " * 17
    entry = f"{{name: Long Road, text: '{story}', finale: true, districts: [uptown]}}"
    (tmp_path / "long.yaml").write_text(f"obstacles:\n  - {entry}\n")
    status, _, errors = kitgen("box --district uptown --content long.yaml --out long")
    assert status == 0
    assert "'Long Road' is too long for one card" in errors
    assert len(texts(tmp_path / "long/box.pdf")) == 17


def test_a_district_with_too_few_cards_is_refused(kitgen, tmp_path):
    (tmp_path / "moon.yaml").write_text("districts:\n  - {name: Moon}\n")
    status, _, errors = kitgen("box --district moon --content moon.yaml")
    assert status == 1
    assert "a box needs 54 cards" in errors


def test_png_cards_have_an_eighth_of_an_inch_of_bleed(tmp_path):
    files = api.write_box(library(), tmp_path, "any", png=True)
    assert Counter(path.parent.name for path in files[1:]) == {"cards": 54, "backs": 54}
    assert {Image.open(path).size for path in files[1:]} == {(825, 1125)}
    assert files[0].read_bytes() == box("any").pdf()
