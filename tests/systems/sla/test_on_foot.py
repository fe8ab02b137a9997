from random import Random

import pytest

import kitgen as api
from kitgen.compose.full.pieces import FullPieces
from kitgen.jobs.play import start_session
from kitgen.levels import chase_of
from kitgen.pieces.words import plain
from kitgen.playtest.simulate import catch_rate, play_many
from kitgen.rules.person import Crew, Person
from kitgen.systems.sla.rules.state import Order
from kitgen.systems.sla.rules.terms import CLOSE, ENGAGED, FAR
from kitgen.systems.sla.rules.vehicle_stats import runner_for
from tests.paper import kit, print_faults, printed, text, texts
from tests.systems.sla.track import BOLD, PRESS, RULES, Race, at, card

VEX = runner_for(Person(name="Vex", agility=70, hp=15), RULES)
DOV = runner_for(Person(name="Dov"), RULES)


def test_a_person_runs_on_their_own_skills_or_typical_ones():
    assert (VEX.hull, DOV.hull) == (15, 12)
    assert Race(VEX, DOV, on_foot=True).play(94, 94, leg=at("skyway")).tests == [(70, 0), (50, 0)]


def test_no_clear_stretch_tests_cool_or_stealth():
    assert set(RULES.foot.roads.values()) == {"agility", "endurance"}


@pytest.mark.parametrize(("helpers_roll", "target"), [(40, 90), (90, 70)])
def test_a_helper_rolls_first_and_gains_no_ground(helpers_roll, target):
    race = Race([VEX, DOV], DOV, on_foot=True, options=["convoy"])
    race.play(helpers_roll, 60, 94, leg=at("skyway"), pursuers=[PRESS, Order(help="pursuer-1")])
    assert (race.tests[0], [car.band for car in race.state.pursuers]) == ((target, 0), [ENGAGED, CLOSE])


def test_twists_work_on_foot():
    race = Race(VEX, DOV, on_foot=True).play(20, 90, leg=at(obstacle=card(twist="brink")), pursuers=BOLD, hunted=BOLD)
    assert (race.tests, race.hulls) == ([(70, 0), (50, 0)], (15, 12 - 6))


@pytest.mark.parametrize(
    "content",
    [
        "vehicles: [{name: Wraithen, type: Runner, handling: 80, hull: 11}]",
        "rules: {foot: {runners: {Wraithen: {Mobility: 80, hp: 11}}}}",
    ],
)
def test_a_new_runner_needs_few_keys(content, tmp_path):
    (tmp_path / "own.yaml").write_text(f"system: sla\n{content}\n")
    request = api.Request(seed="1", on_foot=True, pursuers=["wraithen"], quarry="ganger", level="full")
    made = api.generate_kit(api.load_library([tmp_path / "own.yaml"]), request)
    figures, table, *_ = FullPieces(made).vehicle_card("Wraithen").blocks
    assert figures.figures == (("80%", "Mobility"), ("11", "Hit points"))
    rolls = [(plain(row[0]), plain(row[3])) for row in table.rows]
    assert rolls == [("Mobility", "80"), ("Stealth", "50"), ("Survival", "50"), ("COOL", "50")]


@pytest.mark.usefixtures("full_playtest")
def test_four_runners_a_side_fit_one_tracker_and_more_pursuers_catch_more():
    made = kit(on_foot=True, pursuers=("operative",) * 4, quarry="ganger", escorts=("ganger",) * 3)
    mat = printed(made, "tracker", paper="letter")["tracker.pdf"]
    assert (len(texts(mat)), print_faults(mat)) == (1, [])
    assert made.playtest.caught > catch_rate(made.changed(pursuers=made.pursuers[:1]), 300, Random(1)) + 0.15


def bailing(start, quarry=None):
    crews = {
        "pursuer-1": Crew(driver=Person(name="Vex", drive=60), passengers=[Person(name="Tally", agility=80, hp=9)]),
        "quarry": Crew(driver=quarry),
    }
    return Race(start=start, options=["bail-out"], crews=crews)


@pytest.mark.parametrize(("start", "band"), [("Engaged", CLOSE), ("Far", FAR)])
def test_the_fastest_aboard_follows_and_the_quarry_has_a_head_start(start, band):
    race = bailing(start).set("pursuers", health=(12, 4))
    afoot, event = race.rules.carry_on(race.state, "quarry_wrecked")
    assert (event.facts["chasers"], afoot.pursuers[0].band, afoot.pursuers[0].hull) == (["Tally"], band, 4)
    assert race.rules.carry_on(afoot, "run_down") is None


def test_nobody_bails_out_when_caught_or_down():
    race = bailing("Engaged", Person(name="Dov", hp=5))
    assert race.rules.carry_on(race.state, "caught") is None
    assert race.rules.carry_on(race.set("hunted", health=(0,)).state, "quarry_wrecked") is None


def bail_out_kit():
    return kit(options=("bail-out",), pursuers=("interceptor",), quarry="bike")


@pytest.mark.usefixtures("full_playtest")
def test_the_playtest_counts_the_getaway():
    made = bail_out_kit()
    runs = play_many(chase_of(made), made, 200, Random(1))
    afoot = [run for run in runs if run.rounds[-1].after.bailed_out]
    met = {played.leg.obstacle for run in afoot for played in run.rounds}
    assert met >= set(made.getaway.deck)
    assert {"got_away", "run_down"} <= {run.ending for run in afoot}
    assert catch_rate(made.changed(options=(), getaway=None), 1000, Random(1)) > made.playtest.caught + 0.03


def test_a_getaway_is_played_in_words_for_runners():
    sessions = (start_session(bail_out_kit(), str(seed)).played_by(("pursuer", "quarry")) for seed in range(100))
    session = next(each for each in sessions if each.position.state.bailed_out)
    said = [" ".join(session.chase.wording.working(played.events)) for played in session.position.rounds]
    assert sum("bails out" in each for each in said) == 1
    assert "Hull" not in said[-1]


def test_a_getaway_is_printed_and_saved(tmp_path):
    made = bail_out_kit()
    api.write_kit(made, tmp_path, pieces=["tracker", "deck"])
    assert api.load_kit(tmp_path).getaway.deck == made.getaway.deck
    assert [each.number for each in made.getaway.deck] == [19, 20]
    assert all(each.name.upper() in text(tmp_path / "deck.pdf") for each in made.getaway.deck)
    assert "CARD 19" in texts(tmp_path / "tracker.pdf")[1]


def test_nobody_is_helped_twice():
    helping = Order(help="pursuer-1")
    race = Race([VEX, DOV, DOV], DOV, on_foot=True, options=["convoy"])
    race.play(40, 40, 60, 94, leg=at("skyway"), pursuers=[PRESS, helping, helping])
    assert race.tests[0] == (70 + 20, 0)
