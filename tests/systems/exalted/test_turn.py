from random import Random

import pytest
from msgspec.structs import replace

from kitgen.engine.decisions import GivenDice
from kitgen.rules.cast import Leg
from kitgen.rules.obstacle import Condition
from kitgen.systems.exalted.rules.state import Order, TookEffect
from kitgen.systems.exalted.wording import ExaltedWording
from tests.systems.exalted.garage import chase, checks, obstacle, play, pools, rulebook

EVEN = ("Herd", "Scatter")
"""Cards of one style, which change neither the dice nor the Speed."""


def wounds(state):
    return tuple(car.wounds for car in state.cars)


def hurt(game, pursuer=0, quarry=0):
    hunter, hunted = game.start.cars
    return {"pursuers": (replace(hunter, wounds=pursuer),), "hunted": (replace(hunted, wounds=quarry),)}


@pytest.mark.parametrize(
    ("terrain", "dice", "danger"), [("open", (9, 8), 0), ("closed", (5, 7), 1), ("tight", (3, 6), 2)]
)
def test_open_terrain_favours_speed_and_tight_terrain_control(terrain, dice, danger):
    _, turn = play(chase("Police Car", "Bug"), EVEN, (2, 2), terrain)
    assert pools(turn) == dice
    assert [check.danger for check in checks(turn)] == [danger, danger]


def test_no_pool_is_smaller_than_the_danger_plus_one():
    _, turn = play(chase("SUV"), (Order("Shortcut", 2), Order("Lure", 2)), (3, 3), "tight")
    assert pools(turn) == (4, 3)


@pytest.mark.parametrize(
    ("cards", "dice"), [(("Herd", "Lure"), (8, 6)), (("Redline", "Lure"), (6, 8)), (("Redline", "Scatter"), (8, 6))]
)
def test_the_better_style_gets_two_dice(cards, dice):
    assert pools(play(chase(), cards, (1, 1))[1]) == dice


def test_stunts_modifiers_wounds_and_conditions_all_count():
    rain = Condition(name="Rain", severity="minor", pursuer="advantage", quarry="disadvantage")
    game = chase(conditions=rain)
    _, turn = play(game, (Order("Herd", 7, stunt=3), Order("Scatter", 9, modifier=1)), (1, 1), **hurt(game, 4))
    assert pools(turn) == (7, 7)


@pytest.mark.parametrize(("scores", "lead"), [((3, 2), 2), ((2, 3), 10), ((2, 2), 7), ((0, 0), 7)])
def test_only_the_winner_of_an_opposed_check_moves_the_lead(scores, lead):
    assert play(chase(), EVEN, scores)[0].lead == lead


@pytest.mark.parametrize(
    ("speed", "scores", "lead"), [(6, (2, 2), 4), (7, (2, 2), 12), (6, (2, 3), 12), (6, (1, 2), 15)]
)
def test_a_card_against_the_speed_needs_a_third_of_it_and_two_successes_cancel(speed, scores, lead):
    assert play(chase(lead=12), ("Shortcut", "Scatter"), scores, speed=speed)[0].lead == lead


def test_a_driver_who_does_not_roll_concedes_and_takes_the_danger_from_the_other():
    state, turn = play(chase(), (None, "Scatter"), (1,), "tight")
    assert (state.lead, checks(turn)[0].danger) == (13, 0)
    state, _ = play(chase(), (None, "Scatter"), ("botch",), "tight")
    assert (state.lead, state.speed, state.ending) == (10, 5, None)
    assert play(chase(), (None, None), ())[0].lead == 7


@pytest.mark.parametrize(
    ("pursuer", "cards", "before", "after"),
    [
        ("Four Door", ("Redline", "Scatter"), 5, 7),
        ("Luxury Car", ("Redline", "Pull Ahead"), 5, 9),
        ("Four Door", ("Gun It", "Bootleg Reverse"), 5, 1),
        ("Four Door", ("Gun It", "Brake Check"), 5, 7),
        ("Four Door", ("Gun It", "Scatter"), 8, 9),
        ("Four Door", ("Redline", "Scatter"), 9, 11),
        ("Four Door", ("Herd", "Bootleg Reverse"), 2, 0),
        ("Speed Racer", ("Redline", "Scatter"), 19, 20),
    ],
)
def test_speed_changes_within_acceleration_and_the_larger_change_stands(pursuer, cards, before, after):
    assert play(chase(pursuer), cards, (1, 1), speed=before, damage=2)[0].speed == after


def test_the_chase_opens_at_half_the_lower_max_speed():
    assert [chase("Speed Racer", name).start.speed for name in ("Bug", "Police Car")] == [5, 6]


def test_each_point_over_max_speed_is_an_unsoakable_die_and_a_ten_counts_once():
    assert wounds(play(chase("Police Car", "Bug"), EVEN, (1, 1), speed=12, damage=10)[0]) == (0, 3)


def test_redline_strains_the_engine_win_or_lose():
    assert wounds(play(chase(), ("Redline", "Scatter"), (1, 2))[0]) == (2, 0)


def test_a_ram_is_soaked_by_size_and_soak_leaves_one_die():
    assert wounds(play(chase("Big Rig", "Four Door", 4), ("Ram", "Scatter"), (3, 1))[0]) == (1, 9)


def test_rattling_lasts_one_check():
    game = chase()
    state, _ = play(game, ("Tailgate", "Lure"), (2, 1))
    state, turn = play(game, EVEN, (1, 1), state=state)
    assert pools(turn) == (6, 4)
    assert pools(play(game, EVEN, (1, 1), state=state)[1]) == (6, 6)


@pytest.mark.parametrize(
    ("scores", "ending", "lost"), [(("botch", 0), "pursuer_wrecked", (3, 0)), ((0, "botch"), "quarry_wrecked", (0, 3))]
)
def test_a_botch_is_a_crash_that_loses_the_chase(scores, ending, lost):
    state, _ = play(chase(), EVEN, scores, speed=9)
    assert (state.ending, wounds(state), state.speed) == (ending, lost, 0)


def test_after_a_double_botch_running_vehicles_resume_from_a_standstill():
    state, _ = play(chase(), EVEN, ("botch", "botch"), speed=9)
    assert (state.ending, state.lead, state.speed, wounds(state)) == (None, 7, 0, (3, 3))
    assert play(chase("Motorcycle"), EVEN, ("botch", "botch"), speed=9)[0].ending == "pursuer_wrecked"
    assert play(chase("Motorcycle", "Motorcycle"), EVEN, ("botch", "botch"), speed=9)[0].ending == "quarry_wrecked"


def test_with_skid_only_the_second_botch_is_a_crash():
    game = chase(book=rulebook("skid"))
    state, _ = play(game, EVEN, ("botch", 1))
    assert (state.ending, state.lead, state.speed, wounds(state)) == (None, 13, 2, (0, 0))
    assert play(game, EVEN, ("botch", "botch"), state=state)[0].ending == "pursuer_wrecked"


def test_finishing_cards_end_the_chase_and_cut_off_crashes_both():
    boxed, _ = play(chase(lead=2), ("Box In", "Brake Check"), (3, 1))
    cut, _ = play(chase(lead=2), ("Cut Off", "Pull Ahead"), (3, 1), speed=9)
    assert [(state.ending, wounds(state)) for state in (boxed, cut)] == [("caught", (0, 0)), ("caught", (3, 3))]
    assert play(chase(lead=13), ("Herd", "Break Away"), (1, 3))[0].ending == "lost"


def test_a_wreck_is_settled_before_the_distance():
    game = chase("Police Car", lead=20)
    assert play(game, EVEN, (1, 3), speed=9, **hurt(game, quarry=8))[0].ending == "quarry_wrecked"


@pytest.mark.parametrize(("number", "ending"), [(0, "lost"), (1, None), (2, None), (3, "lost")])
def test_distance_cannot_end_the_first_two_stretches(number, ending):
    game = chase(lead=19)
    state, _ = play(game, EVEN, (1, 3), number=number)
    offered = game.playable("quarry", 19, game.setting.sheltered(Leg(number=number)))
    assert (state.ending, state.lead, "Break Away" in offered) == (ending, 20, bool(ending))


def test_the_prey_is_run_down_at_an_exit_from_a_lead_of_two():
    assert [chase().at_exit(chase(lead=lead).start) for lead in (2, 3)] == ["run_down", "got_away"]


def test_the_careful_way_is_milder_and_costs_lengths():
    cards = (Order("Herd", 7, passenger=True), Order("Scatter", 7, way="careful"))
    state, turn = play(chase(), cards, (1, 1), snag=obstacle(severity="severe"))
    assert (pools(turn), [check.danger for check in checks(turn)], state.lead) == ((4, 4), [1, 0], 5)


@pytest.mark.parametrize(("kind", "dice"), [("traffic", (5, 2)), ("environment", (3, 3)), ("opposition", (3, 2))])
def test_the_motorcycle_halves_traffic_and_the_suv_environment(kind, dice):
    _, turn = play(chase("Motorcycle", "SUV"), EVEN, (1, 1), snag=obstacle(severity="severe", kind=kind))
    assert pools(turn) == dice


def test_a_trait_that_an_obstacle_names_is_worth_a_die():
    _, turn = play(chase("Big Rig", "Bug"), EVEN, (1, 1), snag=obstacle(helps=["Small"], hinders=["Large"]))
    assert pools(turn) == (2, 7)


def test_herd_and_lure_win_the_forks():
    game = chase("Police Car", "Bug")
    herded, _ = play(game, ("Herd", "Lure"), (2, 1))
    lured, _ = play(game, ("Herd", "Lure"), (1, 2), state=herded, lead=7)
    states = (game.start, herded, lured)
    assert [game.steerer(state).side for state in states] == ["quarry", "pursuer", "quarry"]


def test_both_cards_are_picked_in_secret_before_anything_else_and_one_who_does_not_roll_is_asked_no_more():
    game = chase()
    orders = {"pursuer-1": Order(None, 7), "quarry": Order("Lure", 7)}
    decisions = list(game.decisions(game.start, Leg("alley", obstacle=obstacle()), orders))
    asked = [(each.actor.side, each.kind, each.secret) for each in decisions if not each.optional]
    assert asked == [("pursuer", "manoeuvre", True), ("quarry", "manoeuvre", True), ("quarry", "way", False)]


def test_a_manoeuvre_rolls_wits_and_drive_whatever_the_card_tests():
    game = chase()
    state, _ = play(game, ("Herd", Order("Scatter", 10)), (1, 1))
    assert state.prey.pool == 10
    _, turn = play(game, EVEN, (1, 1), snag=obstacle(test="nerve"), state=state)
    assert [check.skill for check in checks(turn)] == [7, 7]


def test_the_working_shows_each_sum():
    game = chase("Police Car", "Bug")
    _, turn = play(game, ("Redline", "Scatter"), (3, 2), lead=12)
    assert ExaltedWording(game.setting).working(turn) == [
        "The Predator plays Redline and the Prey plays Scatter. Chase Speed goes from 5 to 8.",
        "Predator: Wits + Drive 7, Control −1, Closed terrain −1, Pace beats Force +2 = 7 dice at Danger 1.",
        "Predator rolls 7 7 7 2 2 2 2: 3 successes.",
        "Prey: Wits + Drive 7, Control +1, Closed terrain −1 = 7 dice at Danger 1.",
        "Prey rolls 7 7 2 2 2 2 2: 2 successes.",
        "Only the Predator succeeds, so Redline takes effect.",
        "The Predator takes 2 dice from the strain, with no soak, and rolls 7 7:"
        " 2 health levels lost, wound penalty −1.",
        "Lead 12, Predator’s Redline −9 = 3.",
        "The turn ends at Lead 3 (15 yards) and Speed 8.",
    ]


@pytest.mark.parametrize(("lead", "ending"), [(17, None), (18, "lost")])
def test_the_prey_is_gone_only_past_the_top_of_the_track(lead, ending):
    state, _ = play(chase(lead=lead), EVEN, (1, 3))
    assert (state.lead, state.ending) == (20, ending)


def test_a_rise_in_speed_beats_an_equal_fall():
    state, _ = play(chase(), ("Box In", "Pull Ahead"), (1, 1), number=5, lead=2, speed=5)
    assert state.speed == 5 + 2


def test_the_successes_of_a_botched_roll_need_no_beating():
    game = chase(book=rulebook("skid"))
    orders = {"pursuer-1": Order("Herd", 7), "quarry": Order("Scatter", 7)}
    faces = {("pursuer-1", "drive"): [7, 1, 2, 2], ("quarry", "drive"): [7, 2, 2, 2]}
    _, events = game.resolve(game.start, Leg("street", "tight"), orders, GivenDice(Random(0), faces))
    assert [(check.successes, check.botched) for check in checks(events)] == [(1, True), (1, False)]
    assert [event.manoeuvre for event in events if isinstance(event, TookEffect)] == ["Scatter"]
