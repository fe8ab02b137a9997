"""Seeded chases by the simulated drivers. `make balance` measures the same things at length."""

from functools import cache
from random import Random
from statistics import fmean, median

import pytest

from kitgen.compose.full.job_sheet import tactics
from kitgen.compose.full.pieces import FullPieces
from kitgen.engine.course import MapCourse
from kitgen.levels import chase_of
from kitgen.pieces.words import plain
from kitgen.playtest.simulate import play_many
from kitgen.rules.cast import PURSUER_WINS, Leg
from kitgen.rules.person import CastPerson
from kitgen.systems.exalted.rules.chase import ExaltedRules
from tests.systems.exalted.garage import kit, rulebook, with_house_rules

MAPS = [f"balance-{number}" for number in range(3)]


def runs(pursuer="Four Door", quarry="Four Door", terrain="closed", chases=150, book=None, **changes):
    """The players have no stunts unless they are given some, so that like meets like."""
    book = book or rulebook()
    crew = book.rules.crew.model_copy(update={"stunt": 0})
    book = book.model_copy(update={"rules": book.rules.model_copy(update={"crew": crew})})
    kits = [kit(pursuer, quarry, seed, terrain, book=book).changed(**changes) for seed in MAPS]
    return [run for each in kits for run in play_many(chase_of(each), each, chases, Random(each.seed))]


def caught(played):
    return fmean(run.ending in PURSUER_WINS for run in played)


@cache
def mirror():
    return runs(chases=400)


def predators(name, **fields):
    return CastPerson(name=name, side="pursuer", vehicle="pursuer-1", **fields)


def test_the_closed_mirror_match_is_even_lasts_and_seldom_ends_in_a_botch():
    assert 0.35 <= caught(mirror()) <= 0.65
    assert median(len(run.rounds) for run in mirror()) >= 4
    assert fmean(run.rounds[-1].after.botched for run in mirror()) <= 0.15


def test_the_drivers_play_every_card():
    played = {order.manoeuvre for run in mirror() for turn in run.rounds for order in turn.orders.values()}
    assert played == set(rulebook().rules.manoeuvres)


@pytest.mark.parametrize(
    ("better", "worse", "terrain"), [("Police Car", "Four Door", "open"), ("Bug", "Police Car", "tight")]
)
def test_speed_tells_in_the_open_and_handling_in_tight_terrain(better, worse, terrain):
    assert caught(runs(better, worse, terrain)) >= 0.6
    assert caught(runs(worse, better, terrain)) <= 0.4


@pytest.mark.parametrize(
    ("changes", "sign"),
    [
        ({"people": (predators("Ace", driving=True, drive=10),)}, 1),
        ({"people": (predators("Showman", driving=True, stunt=2),)}, 1),
        ({"people": (predators("Exalt", driving=True, motes=15),)}, 1),
        ({"people": (predators("Spent", driving=True, willpower=0),)}, -1),
        ({"people": tuple(predators(f"Hand {number}") for number in range(4))}, 1),
        ({"pursuers": ("Four Door",) * 2}, 1),
        ({"escorts": ("Four Door",)}, -1),
        ({"damage": {"pursuer-1": 4}}, -1),
    ],
    ids=["drive", "stunts", "motes", "no willpower", "crew", "predators", "escort", "damage"],
)
def test_each_advantage_moves_the_odds_its_own_way(changes, sign):
    assert sign * (caught(runs(**changes)) - caught(mirror())) > 0.05


def test_a_twist_of_the_gms_own_reaches_the_odds(tmp_path):
    book = rulebook(library=with_house_rules(tmp_path, "{twists: {Tar: {only: prey, bold: {notches: -4}}}}"))

    def with_twist(name):
        kits = [kit("Four Door", "Four Door", seed, "open", book=book) for seed in MAPS]
        kits = [
            each.changed(deck=tuple(card.model_copy(update={"twist": name}) for card in each.deck)) for each in kits
        ]
        return caught([run for each in kits for run in play_many(chase_of(each), each, 150, Random(0))])

    assert with_twist("Tar") > with_twist("") + 0.05


@pytest.mark.parametrize("lead", range(21))
def test_in_the_first_stretches_a_table_offers_three_cards_or_more(lead):
    policy = chase_of(kit()).policy
    assert len(set(policy.faces("pursuer", lead, True))) >= 3


def test_a_style_leans_towards_its_cards():
    policy = chase_of(kit()).policy
    steady, brutal = (policy.faces("pursuer", 4, False, False, style) for style in ("steady", "brutal"))
    assert brutal.count("Ram") / len(brutal) > 1.5 * steady.count("Ram") / len(steady)


def test_the_maps_advice_is_what_the_simulated_prey_does_and_can_turn_on_the_lead():
    said = []
    for number in range(8):
        made = kit(seed=f"balance-{number}")
        pieces = FullPieces(made)
        policy = chase_of(made).policy
        course = MapCourse(made)
        for ways in (course.legs(place.id, 1) for place in made.map.places):
            if len(ways) > 1:
                advice = pieces.fork_advice(ways)
                said += advice
                at_contact = advice[policy.way(ExaltedRules.of(made.changed(start="0")).start, ways, None)]
                assert at_contact == "always" or at_contact.startswith("at Lead 0")
    assert any(each.startswith("at Lead") for each in said)


def test_the_gm_is_told_how_to_run_tonights_opponent():
    prey = {"side": "quarry", "vehicle": "quarry"}
    people = (CastPerson(name="Dov", driving=True, style="sly", **prey), CastPerson(name="Gun", seat="Gunner", **prey))
    pieces = FullPieces(kit().changed(people=people))
    lines = list(map(plain, tactics(pieces)))
    assert len(lines) <= 5
    assert "Roll twice, and prefer Guile" in lines[0]
    assert any(line.startswith("Gun does ") for line in lines)
    assert [pieces.favours(Leg(terrain=terrain)) for terrain in ("open", "tight")] == ["pursuer", "quarry"]


def test_a_row_whose_cards_are_all_barred_gives_way_to_the_row_above():
    policy = chase_of(kit()).policy
    assert policy.faces("quarry", 13, True) == policy.faces("quarry", 12, True)


def test_the_gms_rules_name_the_cards_whose_twist_makes_the_prey_careful():
    made = kit()
    deck = tuple(card.model_copy(update={"twist": "Clinging" if card.number in (1, 4) else ""}) for card in made.deck)
    ace = CastPerson(name="Ace", side="quarry", vehicle="quarry", driving=True, drive=20)
    lines = tactics(FullPieces(made.changed(deck=deck, people=(ace,))))
    assert "Go careful at cards 1 and 4." in " ".join(" ".join(map(plain, lines)).split())
