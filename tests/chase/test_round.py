"""The quick round, against hand-worked cases and an exact solution."""

from random import Random

import pytest
from msgspec.structs import replace

from kitgen.chase.round import Drove, Hurt, Order, QuickRules, State
from kitgen.dice.mechanic import Attempt
from kitgen.dice.percentile import Percentile
from kitgen.dice.pool import Pool
from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Dice, GivenDice
from kitgen.engine.decisions import Percentile as Thrown
from kitgen.engine.walk import walk
from kitgen.jobs.play import start_session
from kitgen.levels import chase_of, contest_of
from kitgen.rules.cast import PURSUER_WINS, Actor
from scripts.balance.quick_solver import Solver
from tests.paper import kit

ANYBODY = Actor("a", "A", "pursuer")
HELPER = "pursuer-1/crew-1"


def sla():
    return kit(level="quick", pursuers=("compact",), quarry="van")


def exalted():
    return kit(level="quick", system="exalted", pursuers=("bug",), quarry="four door")


def played(made, state, ours, theirs, faces, finale=False):
    """`faces` are the pursuer's, the quarry's and any helper's. A pool is filled out with 2s."""

    class Loaded(GivenDice):
        def pool(self, actor, kind, number):
            given = self._given[actor.id, kind]
            return [*given, *[2] * (number - len(given))]

    keys = (("pursuer-1", "drive"), ("quarry", "drive"), (HELPER, "help"))
    leg = MapCourse(made).rounds()[-1 if finale else 0][0]
    dice = Loaded(Random(1), dict(zip(keys, faces, strict=False)))
    return QuickRules(contest_of(made)).resolve(state, leg, {"pursuer-1": ours, "quarry": theirs}, dice)


def attempts(events):
    return [event.attempt for event in events if isinstance(event, Drove)]


@pytest.mark.parametrize(
    ("ours", "theirs", "gap"),
    [(30, 25, 0), (25, 30, 2), (2, 30, 0), (30, 99, 0), (98, 99, 1), (30, 30, 1)],
    ids=["higher", "lower", "special", "only pass", "both fail", "tie"],
)
def test_the_better_roll_pulls_the_coin_and_care_costs_nothing(ours, theirs, gap):
    state, _ = played(sla(), State(1), Order("careful"), Order("careful"), [[ours], [theirs]])
    assert (state.gap, state.lost) == (gap, (0, 0))


def test_bold_is_twenty_better_and_takes_the_damage_even_on_a_win():
    _, careful = played(sla(), State(1), Order("careful"), Order("careful"), [[30], [99]])
    state, bold = played(sla(), State(1), Order("bold"), Order("careful"), [[30], [99]])
    assert attempts(bold)[0].figure == attempts(careful)[0].figure + 20
    assert (state.gap, state.lost[0] > 0, state.lost[1]) == (0, True, 0)


@pytest.mark.parametrize("move", ["careful", "bold"])
def test_a_pull_with_no_room_does_the_damage_once(move):
    ours = Order("careful", "gamble", skill=60)
    state, events = played(sla(), State(0), ours, Order(move), [[30], [99], [20]])
    assert (state.gap, [event.side for event in events if isinstance(event, Hurt)]) == (0, [1])


@pytest.mark.parametrize(("roll", "gap"), [(50, 0), (51, 2)])
def test_anything_else_moves_the_coin_one_way_or_the_other_at_ten_harder(roll, gap):
    state, _ = played(sla(), State(1), Order("careful", "gamble", skill=60), Order("careful"), [[99], [99], [roll]])
    assert state.gap == gap


@pytest.mark.parametrize(
    ("gap", "help_roll", "edges"),
    [(1, 60, [1, 0]), (1, 61, [0, 0]), (0, 10, [1, -1]), (2, 10, [0, 1]), (2, 99, [-1, 1])],
)
def test_help_and_the_finale_give_edges_that_cancel_and_never_stack(gap, help_roll, edges):
    ours = Order("careful", "help", skill=60)
    _, events = played(sla(), State(gap), ours, Order("careful"), [[99], [99], [help_roll]], finale=True)
    assert [attempt.edge for attempt in attempts(events)] == edges


@pytest.mark.parametrize(
    ("gap", "rolls", "ending"),
    [(2, (30, 99), "caught"), (0, (99, 30), "got_away"), (0, (99, 99), "caught"), (1, (99, 99), "got_away")],
)
def test_the_finales_winner_wins_and_otherwise_only_engaged_is_a_catch(gap, rolls, ending):
    state, _ = played(sla(), State(gap), Order("careful"), Order("careful"), [[roll] for roll in rolls], finale=True)
    assert state.ending == ending


def test_a_wreck_loses_even_a_won_finale_and_two_wrecks_are_a_catch():
    last_legs = tuple(len(driver.track) - 1 for driver in contest_of(sla()).drivers)
    for theirs, ending in (("careful", "pursuer_wrecked"), ("bold", "quarry_wrecked")):
        state, _ = played(sla(), State(1, last_legs), Order("bold"), Order(theirs), [[5], [99]], finale=True)
        assert state.ending == ending


def test_the_compact_is_worn_below_half_its_hull_and_damaged_below_a_quarter():
    track = contest_of(sla()).drivers[0].track
    first = {box.penalty: box.label for box in reversed(track)}
    assert ([box.label for box in track[:7]], first) == ([""] * 6 + ["20"], {0: "", -10: "10", -20: "5"})


@pytest.mark.parametrize(("edge", "kept"), [(1, 58), (-1, 28)])
def test_advantage_keeps_the_better_result_and_not_the_lower(edge, kept):
    class TwoTens(Dice):
        def percentile(self, *_):
            return Thrown(28, 58)

    assert Percentile(5, 95).roll(Attempt(ANYBODY, "drive", 60, edge=edge), TwoTens(Random())).faces[0] == kept


@pytest.mark.parametrize(("ours", "gap", "carried"), [("Pace", 1, (0, 0)), ("Force", 3, (0, -2)), ("Guile", 3, (2, 0))])
def test_the_winning_throw_takes_effect(ours, gap, carried):
    state, _ = played(exalted(), State(5), Order(ours), Order(ours), [[10, 10, 7], [7, 7, 7]])
    assert (state.gap, state.carried) == (gap, carried)


def test_a_throw_that_beats_the_other_has_two_more_dice():
    _, events = played(exalted(), State(5), Order("Force"), Order("Pace"), [[], []])
    assert [attempt.modifier for attempt in attempts(events)] == [0, 2]


@pytest.mark.parametrize(("lead", "ending"), [(9, "caught"), (10, "got_away")])
def test_the_finales_move_is_doubled_and_a_lead_of_five_is_a_catch(lead, ending):
    state, _ = played(exalted(), State(lead - 1), Order("Guile"), Order("Guile"), [[10, 10, 10], []], finale=True)
    assert state.ending == ending


def test_a_first_botch_is_a_skid_and_the_second_a_crash():
    skidded, _ = played(exalted(), State(5), Order("Pace"), Order("Pace"), [[1], []], finale=True)
    assert (skidded.lost, skidded.winner, skidded.botched) == ((1, 0), 1, False)
    crashed, _ = played(exalted(), replace(skidded, ending=None), Order("Pace"), Order("Pace"), [[1], []], finale=True)
    assert (crashed.ending, crashed.botched) == ("pursuer_wrecked", True)


def test_a_pools_chance_to_pass_is_exact():
    from icepool import Die

    assert Pool(7, 10, 3).pass_chance(6) == pytest.approx(float((6 @ Die([0] * 6 + [1, 1, 1, 2]) >= 3).mean()))


@pytest.mark.parametrize("players", ["pursuer", "quarry"])
@pytest.mark.parametrize(
    ("make", "choice"),
    [
        (sla, ("bold", "gamble")),
        (sla, ("careful", "help")),
        (exalted, ("Force", "help")),
        (exalted, ("Pace", "gamble")),
    ],
)
def test_played_chases_agree_with_the_exact_solution(make, choice, players):
    made = make().changed(players=players, people=())
    chase = chase_of(made)
    ours = contest_of(made).drivers[contest_of(made).players]
    random = Random(3)

    class FixedPlayers:
        def way(self, state, place, ways):
            return (
                random.randrange(2) if chase.rules.steerer(state) == ours.actor else chase.policy.way(state, ways, None)
            )

        def orders(self, state, leg):
            orders = dict(chase.policy.orders(state, leg, random))
            return orders | {ours.actor.id: replace(orders[ours.actor.id], move=choice[0], aid=choice[1])}

    course = MapCourse(made)
    endings = [walk(chase.rules, course, FixedPlayers(), Dice(random)).ending for _ in range(5000)]
    won = sum((ending in PURSUER_WINS) == (players == "pursuer") for ending in endings) / len(endings)
    assert won == pytest.approx(Solver(made, choice).wins(), abs=0.021)


@pytest.mark.parametrize("make", [sla, exalted])
def test_any_answers_finish_a_chase_that_can_be_put_in_words_and_resumed(make):
    random = Random(5)
    for seed in range(25):
        session = start_session(make(), str(seed))
        while session.pending:
            if offers := session.position.offers:
                offer = random.choice(offers)
                session = session.volunteer(offer.actor.id, offer.kind, random.choice(offer.options))
            session = session.answer(random.choice(session.pending.options))
        position = session.position
        assert 1 <= len(position.rounds) <= 5
        assert all(all(session.chase.wording.working(each.events)) for each in position.rounds)
        assert session.chase.wording.gauges(position.state)[0].at == position.state.gap
        assert start_session(make(), "").resume(session.save()).position == position
