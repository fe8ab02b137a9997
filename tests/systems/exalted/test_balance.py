"""Seeded chases by the simulated drivers. `make balance` measures the same things at length."""

from functools import cache
from random import Random
from statistics import fmean, median

import pytest
from msgspec.structs import replace

from kitgen.compose.full.pieces import FullPieces
from kitgen.engine.course import MapCourse
from kitgen.levels import chase_of
from kitgen.pieces.blocks import Table
from kitgen.pieces.words import plain
from kitgen.playtest.simulate import play_many
from kitgen.rules.chase import PURSUER_WINS, Leg
from kitgen.rules.person import CastPerson
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.tactics import Moment, Tactician
from tests.systems.exalted.garage import kit, rulebook, with_house_rules

MAPS = [f"balance-{number}" for number in range(3)]


def runs(pursuer="Four Door", quarry="Four Door", terrain="closed", chases=150, book=None, **changes):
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
    lines = [plain(line) for line in pieces.driving_rules() if not isinstance(line, Table)]
    assert len(lines) <= 6
    assert "only the second is Guile" in lines[0]
    assert any("Shoot tyre in the last 2 stretches" in line for line in lines)
    assert [pieces.favours(Leg(terrain=terrain)) for terrain in ("open", "tight")] == ["pursuer", "quarry"]


@pytest.mark.parametrize("style", ["steady", "reckless", "cautious"])
@pytest.mark.parametrize(("terrain", "card"), [("closed", "Gun It"), ("tight", "Gun It"), ("tight", "Shortcut")])
def test_the_gms_table_has_the_fewest_dice_with_which_the_simulated_driver_goes_bold(style, terrain, card):
    driver = CastPerson(name="Dov", driving=True, style=style, side="quarry", vehicle="quarry")
    made = kit(terrain=terrain).changed(people=(driver,))
    (table,) = [each for each in FullPieces(made).driving_rules() if isinstance(each, Table)]
    rules = ExaltedRules.of(made)
    prey = rules.start.prey
    predator = rules.start.nearest
    road = rules.setting.road(Leg(terrain=terrain))
    danger = road.ground.danger + made.rules.manoeuvres[card].danger
    added = rules.setting.footing(road, prey.id, 0, predator.id, 0, "bold").dice + made.rules.manoeuvres[card].dice

    def goes_bold(dice, willpower):
        car = replace(prey, pool=dice - added, people=(replace(prey.people[0], willpower=willpower),))
        return Tactician(rules).drive(Moment(car, predator, road, lead=7, left=5), card).way == "bold"

    for row, willpower in zip(table.rows, (1, 0), strict=True):
        fewest = next(dice for dice in range(30) if goes_bold(dice, willpower))
        assert row[danger] == (f"{fewest}+" if fewest else "any")


def test_a_row_whose_cards_are_all_barred_gives_way_to_the_row_above():
    policy = chase_of(kit()).policy
    assert policy.faces("quarry", 13, True) == policy.faces("quarry", 12, True)


def test_the_gms_rules_name_the_cards_whose_twist_makes_the_prey_careful():
    made = kit()
    deck = tuple(card.model_copy(update={"twist": "Clinging" if card.number in (1, 4) else ""}) for card in made.deck)
    rules = FullPieces(made.changed(deck=deck)).driving_rules()
    said = " ".join(plain(line) for line in rules if not isinstance(line, Table))
    assert "Go careful anyway at cards 1 and 4." in " ".join(said.split())
    assert "No stunts." in said
