"""A chase as the table meets it: the seat cards, the mat and the questions."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import astuple

from kitgen.cli.play.typed import take_line
from kitgen.compose.full.pieces import FullPieces
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.jobs.play import start_session
from kitgen.jobs.request import load_chase
from kitgen.systems.exalted.rules.state import Order
from kitgen.typeset.cards.pages import cards_pdf
from kitgen.typeset.pages.sheet import Footer, sheets_pdf
from tests import paper
from tests.systems.exalted.garage import LIBRARY, kit
from tests.systems.exalted.test_pieces import LETTER, pages

CREWED, _ = draft_kit(LIBRARY, load_chase(Path(__file__).with_name("crewed.yaml"), seed="4", level="full"), quietly)


def test_the_seat_cards_have_each_persons_dice_and_the_gm_gets_the_opponents():
    (page,) = pages(cards_pdf(FullPieces(CREWED).extra_decks()["seats"], "Seats", "", LETTER))
    for expected in ("Perception + Awareness 7", "Rifle −1 7L 20", "Road Unrolls, 4 motes", "RUNNING THE PREY"):
        assert expected.casefold() in page.casefold()


def test_the_mat_has_every_vehicle_and_no_dagger():
    (page,) = pages(sheets_pdf(FullPieces(CREWED).tracker(), "Tracker", Footer("", ""), LETTER))
    for expected in ("FIRST PREDATOR", "SECOND PREDATOR", "ESCORT"):
        assert expected in page
    escorts_mat = FullPieces(CREWED).dashboards()[-1:]
    assert "Escorts play no card" in pages(sheets_pdf(escorts_mat, "Dashboards", Footer("", ""), LETTER))[0]
    assert page.count("START") == 2
    assert "†" not in page


def test_a_player_can_spend_willpower_motes_and_a_charm_in_play():
    session = start_session(CREWED, "1").played_by(auto=["pursuer"])
    while not session.position.offers:
        session = session.answer(session.position.suggestion)
    session, _ = take_line(session, "pull, willpower, motes 3, charm road")
    while session.round_number == 1:
        session = session.answer(session.position.suggestion)
    assert astuple(session.position.state.prey.people[0])[1:] == (2, 5)


def test_a_lone_driver_is_asked_three_questions_a_turn_at_most():
    asked = Counter()
    for seed in range(8):
        session = start_session(kit(), str(seed)).played_by(auto=["pursuer"])
        while session.pending:
            asked[seed, session.round_number] += 1
            session = session.answer(session.position.suggestion)
    assert max(asked.values()) == 3


def test_a_player_who_picks_no_card_spends_nothing_that_the_simulated_driver_would_have():
    simulated = start_session(CREWED, "1").played_by(auto=("pursuer", "quarry")).position.rounds[0]
    assert simulated.orders["quarry"].charm == "Road Unrolls"
    session = start_session(CREWED, "1").played_by(auto=("pursuer",))
    while not session.position.rounds:
        session = session.answer(None if session.pending.kind == "manoeuvre" else session.position.suggestion)
    played = session.position.rounds[0]
    assert played.orders["quarry"] == Order(pool=9)
    assert played.after.prey.people[0].motes == 12


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_every_empty_seat_has_its_dice_pool_beside_its_name(size):
    dashboards = paper.printed(kit("Bug", "Four Door"), "dashboards", paper=size)["dashboards.pdf"]
    (page,) = paper.pages(dashboards, paths=False)
    lows = {word["text"]: word["bottom"] for word in page.extract_words()}
    for seat, ability in (("NAVIGATOR", "Survival"), ("LOOKOUT", "Awareness"), ("GUNNER", "Firearms")):
        assert lows[ability] == pytest.approx(lows[seat], abs=1)
