"""Easing off, Willpower, motes, margin, ramming and twists."""

import pytest
from msgspec.structs import replace

from kitgen.compose.full.pieces import FullPieces
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain
from kitgen.rules.cast import Leg
from kitgen.rules.names import fold
from kitgen.systems.exalted.rules.state import Order, Struck
from kitgen.systems.exalted.wording import ExaltedWording
from tests.systems.exalted.garage import RULES, chase, checks, kit, obstacle, play, pools, rulebook, with_house_rules

EVEN = ("Herd", "Scatter")
CAREFUL = (Order("Herd", 7, "careful"), Order("Scatter", 7, "careful"))


def twisted(name, cards=EVEN, scores=(2, 2), game=None, **changes):
    """At the opening Speed, a pass is two successes."""
    return play(game or chase(), cards, scores, snag=obstacle(twist=name), **changes)


def wounds(state):
    return tuple(car.wounds for car in state.cars)


@pytest.mark.parametrize(("snag", "lead"), [(None, 5), (obstacle(), 4)])
def test_easing_off_takes_away_the_danger_and_costs_lengths(snag, lead):
    state, turn = play(chase(), ("Herd", Order("Scatter", 7, "ease off")), (2, 2), "tight", snag=snag)
    assert ([check.danger for check in checks(turn)], state.lead) == ([2, 0], lead)


@pytest.mark.parametrize(
    ("terrain", "snag", "ways"),
    [
        ("open", None, ("bold",)),
        ("closed", None, ("bold", "ease off")),
        ("closed", obstacle(), ("bold", "careful")),
        ("tight", obstacle(), ("bold", "careful", "ease off")),
    ],
)
def test_easing_off_is_offered_only_where_it_takes_danger_away(terrain, snag, ways):
    game = chase()
    assert game.ways(game.setting.road(Leg(terrain=terrain, obstacle=snag)), "Lure") == ways


def test_taking_care_never_rolls_fewer_dice_than_going_bold():
    cards = (Order("Herd", 3), Order("Scatter", 3, "careful"))
    assert pools(play(chase(), cards, (2, 2), "tight", snag=obstacle(severity="severe"))[1]) == (3, 3)


def test_willpower_is_a_success_that_averts_a_botch_until_it_runs_out():
    game = chase()
    cards = ("Herd", Order("Scatter", 7, willpower=True))
    state = game.start
    for left in (2, 1, 0):
        state, _ = play(game, cards, (1, "botch"), state=state)
        assert (state.ending, state.lead, state.prey.people[0].willpower) == (None, 7, left)
    state, _ = play(game, cards, (1, "botch"), state=state)
    assert (state.ending, state.botched) == ("quarry_wrecked", True)


@pytest.mark.parametrize(("scores", "lead"), [((2, 1), 8), ((4, 1), 6), ((6, 0), 5)])
def test_margin_takes_two_off_a_gain_and_adds_up_to_four(scores, lead):
    assert play(chase(lead=12, book=rulebook("margin")), EVEN, scores)[0].lead == lead


@pytest.mark.parametrize(
    ("pursuer", "speed", "dice"),
    [("Four Door", 8, [13, 7]), ("Big Rig", 8, [15, 7]), ("Bug", 5, [12, 7]), ("Sports Car", 11, [16, 10])],
)
def test_a_ram_hits_by_size_and_speed(pursuer, speed, dice):
    _, turn = play(chase(pursuer, "Luxury Car", 4), ("Ram", "Scatter"), (3, 1), speed=speed, damage=2)
    assert [event.dice for event in turn if isinstance(event, Struck)] == dice


def test_jockey_closes_and_readies_the_next_check():
    game = chase()
    state, _ = play(game, ("Jockey", "Scatter"), (2, 1))
    assert (state.lead, state.nearest.steadied) == (5, 3)
    assert pools(play(game, EVEN, (1, 1), state=state)[1]) == (8, 6)


def test_a_jump_rewards_a_bold_pass_whoever_wins_and_never_ends_the_chase():
    assert twisted("Jump", scores=(1, 2))[0].lead == 13
    assert twisted("Jump", scores=(2, 3))[0].lead == 10
    state, _ = twisted("Jump", scores=(1, 2), lead=17)
    assert (state.lead, state.ending) == (20, None)


def test_a_toll_is_dice_and_damage_whose_wounds_count_at_once():
    state, turn = twisted("Toll", ("Herd", CAREFUL[1]))
    assert (pools(turn), wounds(state)) == ((6, 6), (3, 0))


@pytest.mark.parametrize(("name", "cards", "dice"), [("Clinging", EVEN, (4, 4)), ("Run-up", CAREFUL, (8, 8))])
def test_some_twists_reach_the_next_turn_and_no_further(name, cards, dice):
    game = chase()
    state, _ = twisted(name, cards, game=game)
    state, turn = play(game, EVEN, (1, 1), state=state)
    assert pools(turn) == dice
    assert pools(play(game, EVEN, (1, 1), state=state)[1]) == (6, 6)


@pytest.mark.parametrize(("preys", "dice"), [(2, 3), (1, 5)])
def test_the_prey_rolls_first_at_a_closing_gap(preys, dice):
    first, second = checks(twisted("Closing", scores=(preys, 1))[1])
    assert (first.actor.side, len(second.faces)) == ("quarry", dice)


def test_a_jam_closes_the_gap_before_the_cards_are_picked():
    game = chase()
    leg = Leg("street", obstacle=obstacle(twist="Jam"))
    assert "Ram" in next(game.decisions(game.start, leg, {})).options
    assert [twisted(name, lead=lead)[0].lead for name, lead in (("Jam", 7), ("Spread", 19))] == [4, 20]


def test_failing_on_the_brink_is_heavy_damage():
    assert wounds(twisted("Brink", scores=(1, 2))[0]) == (5, 0)


def test_cover_costs_dice_and_leaves_the_forks_to_the_manoeuvres():
    game = chase()
    state, _ = twisted("Cover", ("Herd", CAREFUL[1]), game=game)
    assert (state.lead, state.prey.carried, game.steerer(state).side) == (8, -2, "quarry")


def test_no_two_manoeuvres_jobs_or_twists_share_a_name():
    rules = chase().setting.rules
    names = [*rules.manoeuvres, *rules.twists, *(job for seat in rules.seats.values() for job in seat.jobs)]
    assert len(set(map(fold, names))) == len(names)


@pytest.mark.parametrize(
    ("name", "scores", "route"),
    [("Bypass", (2, 2), "bypass"), ("Detour", (2, 1), "detour"), ("Detour", (1, 2), None)],
)
def test_some_twists_change_the_route(name, scores, route):
    assert twisted(name, scores=scores)[0].route == route


@pytest.mark.parametrize("name", RULES.twists)
def test_every_twist_is_on_its_card_and_can_be_told(name):
    game = chase()
    blocks = FullPieces(kit()).obstacle_rules(obstacle(twist=name, twist_text="Mind the gap."))
    assert any(name in plain(line) and "Mind the gap." in plain(line) for block in blocks for line in lines_of(block))
    turns = [twisted(name, cards, game=game)[1] for cards in (EVEN, CAREFUL)]
    assert any(name in sentence for turn in turns for sentence in ExaltedWording(game.setting).working(turn))


def test_a_twist_of_the_gms_own_reaches_the_card_and_the_turn(tmp_path):
    twist = "{only: prey, bold: {stakes: 1, mends: 1, braced: true}, careful: {rival_stakes: 1}}"
    book = rulebook(library=with_house_rules(tmp_path, f"{{twists: {{Pit Stop: {twist}}}}}"))
    game = chase(book=book)
    state, turn = twisted("Pit Stop", scores=(1, 2), game=game, hunted=(replace(game.start.prey, wounds=3),))
    assert (state.lead, state.prey.wounds, checks(turn)[1].danger) == (13, 1, 0)
    assert twisted("Pit Stop", ("Herd", CAREFUL[1]), (2, 1), game=game, lead=12)[0].lead == 2
    blocks = FullPieces(kit(book=book)).obstacle_rules(obstacle(twist="Pit Stop"))
    assert "mend 2 health levels" in " ".join(plain(line) for block in blocks for line in lines_of(block))
