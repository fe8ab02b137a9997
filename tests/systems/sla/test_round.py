import pytest
from msgspec.structs import replace

from kitgen.dice.percentile import Tier
from kitgen.rules.obstacle import Condition
from kitgen.systems.sla.policy import SlaPolicy
from kitgen.systems.sla.rules.state import Order
from kitgen.systems.sla.rules.terms import CAUGHT, CLOSE, ENGAGED, FAR, LOST
from kitgen.systems.sla.rules.vehicle_stats import runners
from tests.systems.sla.track import BOLD, CAREFUL, FLEE, PRESS, RULES, Race, at, card, vehicle


def test_the_source_vehicles_have_their_exact_numbers():
    figures = [
        (each.scl, each.cost, len(each.speed), each.handling, each.armour.front, each.armour.side, each.hull, each.size)
        for each in map(vehicle, ("compact", "interceptor", "van", "bike"))
    ]
    assert figures == [
        (10, 800, 3, 55, 2, 2, 20, "Medium"),
        (7, 8000, 4, 70, 4, 4, 30, "Medium"),
        (10, 1200, 3, 45, 3, 2, 28, "Large"),
        (8, 3500, 4, 65, 1, 1, 16, "Small"),
    ]


def test_the_sources_modifier_example():
    assert Race().play(50, 50, pursuers=replace(PRESS, edge=-1, modifier=-10)).tests[0] == (60, -1)


def test_the_sources_skyway_pursuit():
    race = Race(road="arterial").play(40, 80, leg=at("arterial", number=1))
    assert race.band == ENGAGED
    hampered = replace(BOLD, edge=-1)
    race.play(30, 100, leg=at("arterial", card("strong"), 2), pursuers=hampered, hunted=hampered)
    assert [test.tier for test in race.drive_tests] == [Tier.SUCCESS, Tier.FUMBLE]
    assert (race.hulls, race.band, race.state.ending) == ((30, 13), ENGAGED, None)
    assert "now Worn" in race.said


@pytest.mark.parametrize(
    ("rolls", "band"),
    [
        ((40, 80), ENGAGED),  # Only one succeeds.
        ((80, 40), FAR),
        ((60, 40), ENGAGED),  # The higher roll, within a tier.
        ((20, 40), FAR),
        ((14, 45), ENGAGED),  # The higher tier, whatever the rolls.
        ((14, 3), FAR),
        ((30, 30), CLOSE),
        ((80, 50), CLOSE),
        ((100, 100), CLOSE),
    ],
)
def test_the_contest_moves_the_band(rolls, band):
    race = Race().play(*rolls)
    assert (race.band, race.hulls) == (band, (30, 28))


def test_the_winners_approach_moves_the_band_whichever_side_won():
    assert Race().play(80, 40, hunted=PRESS).band == ENGAGED
    assert Race().play(40, 80, pursuers=FLEE).band == FAR


def test_neutral_rolls_better_and_only_holds():
    race = Race().play(78, 90, pursuers=Order("neutral"))
    assert (race.tests[0], race.events[-1].verdict, race.band) == ((80, 0), "pursuer", CLOSE)


@pytest.mark.parametrize(
    ("start", "rolls", "number", "band", "ending"),
    [
        ("Engaged", (40, 80), 3, CAUGHT, "caught"),
        ("Far", (80, 40), 3, LOST, "lost"),
        ("Engaged", (40, 80), 2, ENGAGED, None),
        ("Far", (80, 40), 2, FAR, None),
    ],
)
def test_distance_ends_a_chase_only_after_two_stretches(start, rolls, number, band, ending):
    race = Race(start=start).play(*rolls, leg=at(number=number))
    assert (race.band, race.state.ending) == (band, ending)


def test_a_surge_shifts_two_bands_but_does_not_catch_from_close():
    assert [Race(start=start, options=["surge"]).play(10, 80).band for start in ("Far", "Close")] == [ENGAGED] * 2
    assert Race(options=["surge"]).play(80, 5).state.ending == "lost"
    assert Race(start="Far", options=["surge"]).play(40, 80).band == CLOSE


def test_edges_never_stack_and_opposites_cancel():
    night = Condition(name="Home turf", severity="minor", pursuer="disadvantage", quarry="advantage")
    race = Race(tonight=night).play(50, 50, pursuers=replace(PRESS, edge=1), hunted=replace(FLEE, edge=1))
    assert race.tests == [(60, 0), (35, 1)]


def test_driver_skill_adds_handling_less_50():
    ace = vehicle("interceptor").model_copy(update={"skills": {"drive": 65}})
    assert Race(ace, options=["driver-skill"]).play(50, 50).tests == [(85, 0), (45, 0)]


def test_a_vehicle_without_the_band_has_disadvantage_and_crashes_at_its_own_top_speed():
    race = Race(road="skyway").play(90, 90, leg=at("skyway", card()), pursuers=BOLD, hunted=BOLD, face=2)
    assert (race.tests, race.hulls) == ([(60, 0), (35, -1)], (30 - (16 - 4), 28 - (8 - 2)))


@pytest.mark.parametrize(("hull", "test"), [(15, (70, 0)), (14, (60, 0)), (8, (60, 0)), (7, (50, -1))])
def test_the_condition_drops_below_half_and_below_a_quarter(hull, test):
    assert Race(road="skyway").set("pursuers", hull=hull).play(50, 50, leg=at("skyway")).tests[0] == test


def test_the_van_is_worn_at_13_and_not_at_14():
    assert [Race().set("hunted", hull=hull).play(50, 50).tests[1][0] for hull in (14, 13)] == [45, 35]


@pytest.mark.parametrize(
    ("before", "after", "tested"),
    [("alley", "street", 0), ("alley", "arterial", 2), ("arterial", "skyway", 2), ("skyway", "alley", 0)],
)
def test_when_speeding_up_is_a_control_test(before, after, tested):
    assert Race(road=before).play(*[30] * (2 + tested), leg=at(after)).said.count("control test") == tested


def test_a_failed_control_test_costs_10_and_a_fumble_glances_too():
    race = Race(road="alley").play(80, 100, 50, 50, leg=at("arterial"), face=2)
    assert (race.tests, race.hulls) == ([(60, 0), (35, 0)], (30, 22))


@pytest.mark.parametrize(("severity", "target"), [("minor", 60), ("strong", 50), ("severe", 40)])
def test_an_obstacles_target(severity, target):
    leg = at(obstacle=card(severity, helps=["Airborne"], hinders=["Large"]))
    race = Race().play(5, 5, leg=leg, pursuers=BOLD, hunted=replace(CAREFUL, passenger=True))
    assert race.tests == [(target, 1), (target - 25 + 20, -1)]


@pytest.mark.parametrize(
    ("ways", "rolls", "band", "hulls"),
    [
        ((BOLD, CAREFUL), (20, 20), ENGAGED, (30, 28)),
        ((BOLD, BOLD), (20, 20), CLOSE, (30, 28)),
        ((CAREFUL, CAREFUL), (90, 20), FAR, (30, 28)),
        ((CAREFUL, CAREFUL), (90, 90), CLOSE, (30, 28)),
        ((BOLD, BOLD), (20, 90), ENGAGED, (30, 24)),  # Two bands net to one. 2d6 against side armour.
        ((CAREFUL, CAREFUL), (20, 100), ENGAGED, (30, 22)),  # 3d6 against front armour.
    ],
)
def test_the_two_ways_through(ways, rolls, band, hulls):
    race = Race().play(*rolls, leg=at(obstacle=card()), pursuers=ways[0], hunted=ways[1])
    assert (race.band, race.hulls) == (band, hulls)


@pytest.mark.parametrize(("start", "rolls", "band"), [("Engaged", (20, 90), ENGAGED), ("Far", (90, 20), FAR)])
def test_an_obstacle_cannot_end_a_chase_by_distance(start, rolls, band):
    race = Race(start=start).play(*rolls, leg=at(obstacle=card()), pursuers=BOLD, hunted=BOLD)
    assert (race.band, race.state.ending) == (band, None)


@pytest.mark.parametrize(
    ("options", "faces", "hull"), [((), [2, 5], 16), ((), [5, 2], 16), (["double-damage"], [4], 7)]
)
def test_a_fumbles_damage(options, faces, hull):
    race = Race(options=options).play(20, 100, leg=at(obstacle=card()), pursuers=CAREFUL, hunted=CAREFUL, face=faces)
    assert race.hulls[1] == hull


def test_occupants_take_half_if_open_and_a_third_if_enclosed():
    said = Race("bike").play(90, 90, leg=at(obstacle=card()), pursuers=BOLD, hunted=BOLD, face=6).said
    assert "= 11. Hull 5, now Worn. Each occupant takes 5." in said
    assert "= 10. Hull 18. Each occupant takes 3." in said


def test_a_ram_hurts_both_and_the_smaller_more():
    race = Race("bike", start="Engaged").play(80, 40, leg=at(), hunted=replace(FLEE, ram=True))
    assert (race.band, race.hulls) == (ENGAGED, (16 - (6 + 2 * 3 - 1), 28 - (6 - 3)))


@pytest.mark.parametrize(("hulls", "ending"), [((1, 1), "quarry_wrecked"), ((1, 28), "pursuer_wrecked")])
def test_wrecks_are_settled_first(hulls, ending):
    race = Race().set("pursuers", hull=hulls[0]).set("hunted", hull=hulls[1])
    assert race.play(90, 90, leg=at(obstacle=card()), pursuers=BOLD, hunted=BOLD).state.ending == ending


def test_only_an_engaged_pursuer_runs_the_quarry_down_at_an_exit():
    races = [Race(start=start) for start in ("Engaged", "Close")]
    assert [race.rules.at_exit(race.state) for race in races] == ["run_down", "got_away"]


def test_on_foot_the_road_or_the_card_names_the_skill_and_a_crash_is_a_fall():
    operative, _, ganger, *_ = runners(RULES)
    race = Race(operative, ganger, on_foot=True).play(50, 50, leg=at("skyway"))
    assert race.tests == [(60, 0), (60, 0)]
    race.play(20, 90, leg=at("skyway", card(test="stealth")), pursuers=BOLD, hunted=BOLD, face=4)
    assert (race.tests, race.hulls) == ([(40, 0), (45, 0)], (14, 7))


@pytest.mark.parametrize(("start", "band"), [("Close", ENGAGED), ("Far", CLOSE)])
def test_nobody_rams_from_farther_than_engaged(start, band):
    race = Race(start=start).play(40, 80, leg=at(), pursuers=replace(PRESS, ram=True))
    assert (race.band, race.hulls) == (band, (30, 28))


def test_a_simulated_driver_gets_no_help_from_a_passenger_who_is_not_there():
    race = Race()
    orders = SlaPolicy(race.rules).orders(race.state, at(obstacle=card()), None)
    assert [order.passenger for order in orders.values()] == [False, False]
