"""Cards that share a subject or a road do not share a picture."""

import pytest

import kitgen
from kitgen.art.subjects import subject
from kitgen.compose.decks import obstacle_decks
from kitgen.compose.full.pieces import FullPieces


@pytest.mark.parametrize("name", ["crowd", "wreck", "fire"])
def test_each_take_of_a_subject_differs_from_the_last(name):
    first, second, third = (subject(name, "", "sla", "seed", take) for take in range(3))
    assert first != second
    assert second != third


def test_no_two_backs_on_a_page_have_one_picture():
    kit = kitgen.generate_kit(
        kitgen.load_library(), kitgen.Request(seed="backs", pursuers=["compact"], quarry="van", level="full")
    )
    page = obstacle_decks(kit, FullPieces(kit))[0].cards[:9]
    assert len({card.back.art.drawn("sla", 0.8).parts[0].parts[0].key for card in page}) == 9
