"""What both systems promise a passenger."""

from random import Random

import pytest

import kitgen
from kitgen.compose.full.pieces import FullPieces
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain
from kitgen.playtest.simulate import catch_rate
from kitgen.rules.person import CastPerson

CARS = {"sla": "compact", "exalted": "four door"}
LOOKOUT = CastPerson(name="Orrin", seat="Lookout", side="pursuer", vehicle="pursuer-1")


def kit_of(system, *paths):
    request = kitgen.Request(system=system, seed="1", pursuers=[CARS[system]], quarry=CARS[system], level="full")
    return draft_kit(kitgen.load_library(paths), request, quietly)[0]


def seat_cards(kit):
    (deck,) = FullPieces(kit).extra_decks()["seats"]
    return [card for card in deck.cards if card.title in (*kit.rules.seats, "Gunfire")]


def words_of(blocks):
    return " ".join(plain(line) for block in blocks for line in lines_of(block))


@pytest.mark.parametrize("system", CARS)
def test_every_seat_has_a_job_that_is_open_in_any_round(system):
    for seat in kitgen.load_library().rules(system).seats.values():
        assert any(job.when == "any" and not job.shoots for job in seat.jobs.values())


@pytest.mark.parametrize("system", CARS)
def test_a_named_crew_gets_no_card_for_an_empty_seat(system):
    kit = kit_of(system)
    assert {card.title for card in seat_cards(kit)} >= set(kit.rules.seats)
    assert [card.title for card in seat_cards(kit.changed(people=(*kit.people, LOOKOUT)))] == ["Lookout"]


@pytest.mark.parametrize(
    ("system", "rule", "bonus"),
    [("sla", "passenger_bonus: 50", "+50%"), ("exalted", "dice: {passenger: 5}", "+5 dice")],
)
def test_the_passengers_house_rule_is_what_brace_gives(system, rule, bonus, tmp_path):
    path = tmp_path / "house.yaml"
    path.write_text(f"system: {system}\nrules: {{{rule}}}\n")
    usual, housed = (kit.changed(people=(*kit.people, LOOKOUT)) for kit in (kit_of(system), kit_of(system, path)))
    assert f"Lookout’s Brace {bonus}" in words_of(FullPieces(housed).obstacle_rules(housed.deck[0]))
    assert bonus in words_of(seat_cards(housed)[0].blocks)
    assert catch_rate(housed, 600, Random(1)) > catch_rate(usual, 600, Random(1)) + 0.03


@pytest.mark.parametrize("system", CARS)
def test_a_card_offers_brace_only_if_somebody_can_be_the_lookout(system):
    kit = kit_of(system)
    gunner = LOOKOUT.model_copy(update={"seat": "Gunner"})
    for crew, offered in (((), True), ((LOOKOUT,), True), ((gunner,), False)):
        pieces = FullPieces(kit.changed(people=(*kit.people, *crew)))
        assert ("Brace" in words_of(pieces.obstacle_rules(kit.deck[0]))) == offered
