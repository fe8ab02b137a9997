import json
from random import Random

import pytest
from msgspec.structs import replace

import kitgen as api
from kitgen.playtest.simulate import catch_rate
from kitgen.rules.effects import Twist
from kitgen.systems.sla.rules.state import Order
from kitgen.systems.sla.rules.terms import CAUGHT, CLOSE, ENGAGED, FAR
from tests.paper import printed, text
from tests.systems.sla.track import BOLD, CAREFUL, RULES, Race, at, card

FLOOR_IT = Order("floor-it")


def twisted(name, *rolls, ways=(BOLD, BOLD), race=None, **fields):
    race = race or Race()
    return race.play(*rolls, leg=at(obstacle=card(twist=name, **fields)), pursuers=ways[0], hunted=ways[1])


@pytest.mark.parametrize(("rolls", "band"), [((85, 90), ENGAGED), ((95, 40), FAR)])
def test_floor_it_adds_20_and_glances_win_or_lose(rolls, band):
    race = Race().play(*rolls, leg=at(), pursuers=FLOOR_IT)
    assert (race.tests[0], race.band, race.hulls) == ((90, 0), band, (30 - (6 - 4), 28))


def test_floor_it_is_each_sides_own_approach():
    assert Race().play(90, 60, hunted=FLOOR_IT).band == FAR
    assert Race(start="Engaged").play(85, 90, pursuers=FLOOR_IT).band == CAUGHT


def test_the_careful_way_rolls_its_own_skill():
    assert twisted("", 20, 20, ways=(CAREFUL, BOLD), careful_test="stealth").tests == [(50, 0), (35, 0)]


def test_jump_gains_a_second_band_and_never_ends_the_chase():
    assert twisted("jump", 20, 20, ways=(BOLD, CAREFUL), race=Race(start="Far")).band == ENGAGED
    assert twisted("jump", 90, 20).band == FAR
    assert twisted("jump", 20, 20).band == CLOSE


def test_toll_is_easier_and_always_costs_a_hit():
    race = twisted("toll", 20, 20, ways=(BOLD, CAREFUL))
    assert (race.tests, race.hulls) == ([(80, 0), (45, 0)], (28, 28))


@pytest.mark.parametrize(("name", "way", "target"), [("clinging", BOLD, 50), ("run-up", CAREFUL, 90)])
def test_a_modifier_carries_into_the_next_round_alone(name, way, target):
    race = twisted(name, 20, 20, ways=(way, way))
    assert race.play(94, 94).tests[0] == (target, 0)
    assert race.play(94, 94).tests[0] == (70, 0)


@pytest.mark.parametrize(("quarrys_roll", "target"), [(20, 40), (90, 60)])
def test_closing_makes_the_quarry_roll_first(quarrys_roll, target):
    pursuer, quarry = twisted("closing", quarrys_roll, 11).drive_tests
    assert (quarry.roll, pursuer.target) == (quarrys_roll, target)


def test_cover_gains_a_band_and_gives_away_the_next_fork():
    race = twisted("cover", 20, 20, ways=(CAREFUL, CAREFUL))
    assert race.band == FAR
    assert race.rules.steerer(race.play(94, 94, leg=at()).state).side == "pursuer"
    assert race.rules.steerer(race.play(94, 94, leg=replace(at(), forked=True)).state).side == "quarry"


@pytest.mark.parametrize(("name", "start", "band"), [("jam", "Close", ENGAGED), ("spread", "Far", FAR)])
def test_the_gap_moves_first_and_ends_nothing(name, start, band):
    assert twisted(name, 20, 20, race=Race(start=start)).band == band


def test_ambush_ignores_armour_and_brink_is_head_on():
    assert twisted("ambush", 20, 20, ways=(CAREFUL, BOLD)).hulls == (27, 28)
    assert twisted("brink", 20, 90).hulls == (30, 28 - (9 - 3))


@pytest.mark.parametrize(("name", "roll", "route"), [("bypass", 20, "bypass"), ("detour", 90, "detour")])
def test_only_the_quarry_changes_the_route(name, roll, route):
    assert twisted(name, 20, roll).state.route == route
    assert twisted(name, roll, 110 - roll).state.route is None


def test_a_modifier_that_comes_too_late_waits_for_the_next_test():
    rules = RULES.model_copy(update={"twists": {"Spray": Twist.model_validate({"bold_pass": {"rival_notches": -1}})}})
    race = twisted("spray", 20, 20, race=Race(rules=rules))
    assert race.tests == [(50, 0), (35, 0)]
    assert race.play(94, 94).tests == [(70, 0), (35, 0)]


def test_a_pursuer_that_gained_ground_picks_at_the_next_fork_only():
    race = Race().play(40, 90)
    assert race.rules.steerer(race.state).id == "pursuer-1"
    assert race.rules.steerer(race.play(94, 94).state).id == "quarry"


def test_a_gms_own_twist_reaches_the_card_the_round_and_the_odds(tmp_path, kitgen):
    own = tmp_path / "tar.yaml"
    own.write_text(
        "system: sla\n"
        "rules: {twists: {Tar: {only: quarry, bold: {notches: -4, scrapes: 1}, careful: {notches: -4}}}}\n"
        "obstacles: [{name: Tar Pit, text: Black and warm., twist: tar}]\n"
    )
    _, output, _ = kitgen(f"round sla --pursuer 60 --quarry 60 --obstacle 'tar pit' --content '{own}' --json")
    assert (json.loads(output)["pursuer"]["target"], json.loads(output)["quarry"]["target"]) == (50, 10)

    made = api.generate_kit(
        api.load_library([own]), api.Request(seed="tar", pursuers=["compact"], quarry="compact", level="full")
    )
    plain, tarred = (
        made.changed(deck=tuple(each.model_copy(update={"twist": name}) for each in made.deck)) for name in ("", "tar")
    )
    assert catch_rate(tarred, 300, Random(1)) > catch_rate(plain, 300, Random(1)) + 0.1
    cards = text(printed(tarred.changed(deck=tarred.deck[:1]), "deck")["deck.pdf"])
    assert "Quarry only. Go bold: −40% and take 1d6 Hull damage" in cards
