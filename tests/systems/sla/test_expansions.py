from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from kitgen.compose.full.pieces import FullPieces
from kitgen.levels import chase_of
from kitgen.playtest.simulate import catch_rate, play_many
from kitgen.rules.person import Crew, Person
from kitgen.systems.sla.rules.state import Tested as Roll
from kitgen.systems.sla.rules.terms import CLOSE, ENGAGED, FAR, LOST
from tests.paper import EXPANSIONS, kit, printed, text
from tests.systems.sla.track import BOLD, CAREFUL, FLEE, PRESS, RULES, Race, at, card, vehicle

BLOCK = replace(FLEE, block="pursuer-1")


def convoy(pursuers=("interceptor", "compact"), hunted=("van",), **more):
    return Race(list(pursuers), list(hunted), options=["convoy"], **more)


def test_each_pursuer_has_its_own_band_and_the_chase_outlasts_one():
    race = convoy(start="Far").play(60, 90, 40, pursuers=[PRESS] * 2)
    assert ([car.band for car in race.state.pursuers], race.state.ending) == ([CLOSE, LOST], None)


def test_the_best_handling_rolls_first():
    race = convoy(["van", "compact"], ["bike"]).play(11, 22, 33, pursuers=[PRESS] * 2)
    assert [test.roll for test in race.drive_tests] == [33, 22, 11]


def test_two_engaged_pursuers_box_the_quarry_in():
    assert convoy(start="Engaged").play(90, 90, 90, pursuers=[PRESS] * 2).tests[2] == (45, -1)
    assert convoy(start="Engaged").set("pursuers", band=CLOSE).play(90, 90, 90, pursuers=[PRESS] * 2).tests[2] == (
        45,
        0,
    )


@pytest.mark.parametrize(
    ("rolls", "band", "hull"), [((30, 50), FAR, 20), ((50, 30), ENGAGED, 20), ((10, 30), ENGAGED, 16)]
)
def test_an_escort_blocks_or_is_barged_aside(rolls, band, hull):
    race = convoy(["interceptor"], ["van", "compact"]).play(*rolls, 90, hunted=[FLEE, BLOCK])
    assert (race.band, race.hulls[2]) == (band, hull)


def test_an_escort_that_fails_at_an_obstacle_cannot_block_next_round():
    race = convoy(["interceptor"], ["van", "compact"])
    race.play(20, 90, 20, leg=at(obstacle=card()), pursuers=CAREFUL, hunted=[CAREFUL] * 2)
    assert race.play(30, 50, 90, hunted=[FLEE, BLOCK]).band == ENGAGED


def shot(aim, roll, pursuer="interceptor", quarry="van", start="Close"):
    return Race(pursuer, quarry, start, ["weapons"]).play(90, 90, roll, pursuers=replace(PRESS, aim=aim))


@pytest.mark.parametrize(
    ("aim", "roll", "hull", "hobbled"),
    [("vehicle", 50, 23, False), ("vehicle", 51, 28, False), ("vehicle", 2, 21, False), ("drive", 30, 26, True)],
)
def test_a_chin_gun_against_side_armour(aim, roll, hull, hobbled):
    quarry = shot(aim, roll).state.quarry
    assert (quarry.hull, quarry.hobbled, quarry.shaken) == (hull, hobbled, hull < 28)


def test_an_open_vehicles_occupants_are_easier_to_hit_and_have_no_armour():
    assert "= 20%" in shot("occupants", 20).said
    assert "Someone in Sumprunner Buggy is hit: 7 (2d6+1) − 0 armour = 7." in shot("occupants", 40, quarry="buggy").said


def test_a_hit_costs_a_control_test_instead_of_a_shot():
    race = shot("drive", 30).play(90, 90, 90, hunted=replace(FLEE, aim="vehicle"))
    assert (race.tests[1], race.state.quarry.shaken) == ((45 - 10 - 10, 0), False)


def test_a_front_gun_cannot_fire_behind_and_a_pursuer_shows_its_front_armour():
    race = Race("van", "interceptor", options=["weapons"]).play(90, 90, 30, hunted=replace(FLEE, aim="vehicle"), face=8)
    assert "Sidearm" in race.said
    assert race.hulls[0] == 28 - (8 - 3)


def test_there_are_six_mounted_weapons():
    assert sum(weapon.mount != "hand-held" for weapon in RULES.weapons.values()) >= 6


@pytest.mark.parametrize(("name", "highest"), [("van", 0), ("interceptor", 1), ("lifter", 3)])
def test_a_low_grav_car_is_not_an_aircraft(name, highest):
    race = Race(name, "compact", options=["altitude"])
    for _ in range(5):
        race.play(94, 94, pursuers=replace(PRESS, climb=1))
    assert race.state.pursuers[0].stratum == highest


@pytest.mark.parametrize(("height", "target"), [("low", 70 - 30 + 10), ("tall", 70 - 10 + 10)])
def test_a_skimmer_clears_low_obstacles_and_meets_the_air_card(height, target):
    leg = at(obstacle=card(height=height), overhead=card("severe", travel="air"))
    race = Race(options=["altitude"]).set("pursuers", stratum=1).play(20, 20, leg=leg, pursuers=BOLD, hunted=BOLD)
    assert race.tests[0] == (target, 0)


def test_a_fumble_aloft_is_a_fall_without_armour():
    leg = at("alley", card(), overhead=card(travel="air"))
    race = Race("lifter", options=["altitude"]).set("pursuers", stratum=2)
    race.play(100, 20, leg=leg, pursuers=BOLD, hunted=BOLD)
    assert (race.hulls[0], race.state.pursuers[0].stratum) == (26 - 9, 0)


def test_nobody_is_caught_from_high_above_or_lost_in_the_open_sky():
    assert Race("lifter", start="Engaged", options=["altitude"]).set("pursuers", stratum=2).play(40, 90).band == ENGAGED
    assert Race("van", "lifter", "Far", ["altitude"]).set("hunted", stratum=3).play(90, 40).band == FAR


@pytest.mark.parametrize(("law", "heat"), [("none", 0), ("slow", 2), ("steady", 4), ("swift", 6)])
def test_a_crash_in_a_crowd_raises_heat_at_the_districts_pace(law, heat):
    race = Race(options=["heat"], law=law).play(20, 90, leg=at(obstacle=card(crowd=True)), pursuers=BOLD, hunted=BOLD)
    assert race.state.heat == heat
    assert [(race.rules.setting.actors[car.id].name, car.band) for car in race.state.pursuers[1:]] == [
        ("Shiver Patrol", FAR)
    ] * (heat >= 4)


def test_the_law_hampers_the_quarry_and_closes_the_exits():
    race = Race(options=["heat"])
    race.state = replace(race.state, heat=7)
    assert race.play(90, 90).tests[1] == (35, 0)
    assert race.rules.at_exit(race.state) == "run_down"


def most_rolls(events):
    """By any one vehicle, apart from a test for speeding up."""
    rolls = Counter(event.actor for event in events if isinstance(event, Roll) and "speeding" not in event.purpose)
    return max(rolls.values(), default=0)


@pytest.mark.parametrize(
    "options", [each for size in range(5) for each in combinations(EXPANSIONS, size)], ids="+".join
)
def test_options_combine_and_only_weapons_adds_a_roll(options):
    made = kit(options=EXPANSIONS).changed(options=options)
    made = made if "convoy" in options else made.changed(pursuers=made.pursuers[:1], escorts=())
    runs = list(play_many(chase_of(made), made, 60, Random(0)))
    assert len({run.ending for run in runs}) > 1
    assert max(most_rolls(played.events) for run in runs for played in run.rounds) == 1 + ("weapons" in options)


def caught(pursuers, quarry, options=(), escorts=()):
    """Over eight maps."""
    cast = {"pursuers": pursuers, "quarry": quarry, "escorts": escorts}
    cast = {
        key: vehicle(names).name if key == "quarry" else tuple(vehicle(n).name for n in names)
        for key, names in cast.items()
    }
    maps = [kit(seed, options=("altitude",), pursuers=("van",), quarry="van") for seed in "abcdefgh"]
    return sum(catch_rate(each.changed(options=options, **cast), 200, Random(1)) for each in maps) / len(maps)


@pytest.mark.parametrize(
    ("pursuer", "quarry", "change", "sign"),
    [
        ("compact", "compact", {"options": ("convoy",), "pursuers": ["compact"] * 2}, +1),
        ("compact", "compact", {"options": ("convoy",), "escorts": ["compact"]}, -1),
        ("bulwark", "compact", {"options": ("weapons",)}, +1),
        ("compact", "bulwark", {"options": ("weapons",)}, -1),
        ("interceptor", "bike", {"options": ("altitude",)}, +1),
        ("bike", "lifter", {"options": ("altitude",)}, -1),
        ("compact", "compact", {"options": ("heat",)}, +1),
    ],
)
def test_each_option_moves_the_odds_the_expected_way_without_deciding_the_chase(pursuer, quarry, change, sign):
    before, after = caught([pursuer], quarry), caught(**{"pursuers": [pursuer], "quarry": quarry} | change)
    assert 0.03 < (after - before) * sign < 0.35
    assert 0.1 < after < 0.9


@pytest.mark.parametrize(("seed", "options"), [("5", EXPANSIONS), ("9", ("weapons", "altitude", "heat"))])
def test_the_flyers_run_when_they_would_make_a_hopeless_chase_as_pursuers(seed, options):
    made = kit(seed=seed, options=options)
    assert vehicle(made.quarry).has("Airborne")
    assert 0.25 < catch_rate(made, 600, Random(9)) < 0.75


def test_the_seed_picks_vehicles_that_use_the_options():
    made = kit(seed="1", options=EXPANSIONS)  # One whose flyers make a fair chase as pursuers.
    assert (len(made.pursuers), len(made.escorts)) == (2, 1)
    assert all(vehicle(name).weapons and vehicle(name).has("Airborne") for name in made.pursuers)
    assert {card.number for card in made.air_deck} == {site.obstacle for site in made.map.sites}


def test_the_briefing_warns_of_every_slow_vehicle_in_a_convoy():
    made = kit(pursuers=("interceptor", "bulwark", "bulwark"), quarry="bike", escorts=("van",))
    ((names, warning), *_) = FullPieces(made).figures.advice()
    assert names.text == "Bulwark Riot Carrier and Downtown Delivery Van"
    assert warning.text == " lack the speed band for the Skyway, and have Disadvantage there."


@pytest.mark.parametrize(("options", "goes_on"), [((), False), (("convoy",), True), (("heat",), True)])
def test_the_tracker_says_whether_the_chase_outlasts_a_pursuer(options, goes_on):
    mat = text(printed(kit(pursuers=("compact",), quarry="van", options=options), "tracker")["tracker.pdf"])
    assert ("That pursuer is out" in mat) == goes_on


@pytest.mark.parametrize(("ways", "route"), [([BOLD, CAREFUL], None), ([CAREFUL, BOLD], "detour")])
def test_a_twist_that_is_the_quarrys_is_not_set_off_by_an_escort(ways, route):
    race = convoy(["interceptor"], ["van", "compact"])
    race.play(20, 20, 20, leg=at(obstacle=card(twist="detour")), pursuers=BOLD, hunted=ways)
    assert race.state.route == route


def test_a_drivers_own_armour_comes_off_a_shot_at_the_occupants():
    crews = {"quarry": Crew(driver=Person(name="Dov", hp=12, armour=3))}
    race = Race("interceptor", "buggy", options=["weapons"], crews=crews)
    race.play(90, 90, 40, pursuers=replace(PRESS, aim="occupants"))
    assert race.state.quarry.health == (12 - (7 - 3),)


def test_a_shot_that_the_armour_stops_shakes_nobody():
    race = Race("interceptor", "bulwark", options=["weapons"])
    race.play(90, 90, 30, pursuers=replace(PRESS, aim="vehicle"), face=1)
    assert " is hit: " in race.said
    assert (race.hulls[1], race.state.quarry.shaken) == (vehicle("bulwark").hull, False)


def test_a_quarry_can_be_caught_from_one_stratum_above():
    race = Race("lifter", start="Engaged", options=["altitude"]).set("pursuers", stratum=1)
    assert race.play(40, 90).state.ending == "caught"
