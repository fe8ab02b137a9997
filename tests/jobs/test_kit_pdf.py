"""What kit.pdf holds, and how much paper it takes."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from kitgen.jobs.render import TABLE_CARDS
from tests.paper import kit, printed, setup, text, texts


def card_pages(pdf):
    return [page for page in texts(pdf) if "Tonight’s cards, sheet" in page]


@pytest.mark.parametrize(("system", "most"), [("sla", 9), ("exalted", 11)])
@pytest.mark.parametrize(("seed", "paper"), [("ash-rat-41", "a4"), ("a", "letter")])
def test_a_default_kit_keeps_to_its_pages_and_has_every_site(system, most, seed, paper):
    made = kit(seed, system=system)
    pdf = printed(made, paper=paper)["kit.pdf"]
    assert len(texts(pdf)) <= most
    assert len(pdf) < 3_000_000
    cards = " ".join(card_pages(pdf))
    assert [card.name for card in made.deck[: len(made.map.sites)] if card.name.upper() not in cards] == []
    assert "BEHIND THE SCREEN" not in text(pdf)


def test_only_tonights_vehicles_are_bound_and_each_section_has_a_bookmark():
    made = kit()
    files = printed(made)
    tonight = {made.quarry, *made.pursuers}
    others = [vehicle.name.upper() for vehicle in made.vehicles if vehicle.name not in tonight]
    assert all(name in text(files["vehicles.pdf"]) for name in others)
    assert not any(name in text(files["kit.pdf"]) for name in others)
    reader = PdfReader(BytesIO(files["kit.pdf"]))
    starts = {mark.title: texts(files["kit.pdf"])[reader.get_destination_page_number(mark)] for mark in reader.outline}
    assert starts["Job sheet"] == texts(files["briefing.pdf"])[0]
    assert starts["GM's map"] == text(files["map-gm.pdf"])
    assert starts["Cards"] == card_pages(files["kit.pdf"])[0]
    assert starts["Reference sheet"] == texts(files["reference.pdf"])[0]


def test_with_duplex_each_back_follows_its_front_and_the_job_sheet_has_the_playtest_behind_it():
    made = kit()
    read = texts(printed(made, backs="duplex")["kit.pdf"])
    assert "BEHIND THE SCREEN" in read[1]
    fronts = [number for number, page in enumerate(read) if "Tonight’s cards, sheet" in page]
    assert fronts
    for number in fronts:
        assert number % 2 == 0
        faces = [str(card.number) for card in made.deck if card.name.upper() in read[number]]
        assert re.findall(r"OBSTACLE (\d+)", read[number + 1]) == faces


def test_folded_cards_have_their_backs_beside_them():
    made = kit()
    pages = card_pages(TABLE_CARDS.render(made, setup(backs="fold")))
    assert len(pages) >= 4
    for page in pages:
        faces = [str(card.number) for card in made.deck if card.name.upper() in page]
        assert re.findall(r"OBSTACLE (\d+)", page) == faces
