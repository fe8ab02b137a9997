from random import Random

import pytest
from msgspec.structs import replace

from kitgen.compose.full import documents
from kitgen.compose.full.job_sheet import tactics
from kitgen.compose.full.pieces import FullPieces
from kitgen.engine.course import MapCourse
from kitgen.levels import chase_of
from kitgen.pieces.words import plain
from kitgen.playtest.simulate import catch_rate
from kitgen.rules.cast import Leg
from kitgen.rules.person import CastPerson
from kitgen.systems import get_system
from kitgen.systems.sla.policy import SlaPolicy
from kitgen.systems.sla.rules.terms import BANDS, CLOSE, ENGAGED
from tests.paper import EXPANSIONS, kit, printed, text
from tests.systems.sla.track import BOLD, CAREFUL, Race, at, card, vehicle

SLA = get_system("sla")


def styled(style):
    driver = CastPerson(name="Dov", side="quarry", vehicle="quarry", driving=True, style=style)
    return kit(pursuers=("compact",), quarry="van").changed(people=(driver,))


@pytest.mark.parametrize(("hull", "approach"), [(20, "floor-it"), (19, "evasive")])
def test_the_printed_rule_for_flooring_it_is_the_simulated_drivers(hull, approach):
    worn = styled("steady").changed(damage={"quarry": vehicle("van").hull - hull})
    on_a_clear_stretch = plain(tactics(FullPieces(worn))[0])
    assert "floor it on Alley" in on_a_clear_stretch
    assert ("Street" in on_a_clear_stretch) == (approach == "floor-it")
    race = Race().set("hunted", hull=hull)
    assert SlaPolicy(race.rules).orders(race.state, at("street"), None)["quarry"].approach == approach


def test_a_style_changes_the_printed_rules_and_costs_little():
    steady = catch_rate(styled("steady"), 2000, Random(1))
    printed_rules = set()
    for style in ("steady", "reckless", "cautious", "brutal", "sly"):
        lines = tactics(FullPieces(styled(style)))
        printed_rules.add(lines)
        assert len(lines) <= 5
        assert catch_rate(styled(style), 2000, Random(1)) == pytest.approx(steady, abs=0.09)
    assert len(printed_rules) >= 3


def test_the_advice_at_each_fork_is_what_the_simulated_quarry_does():
    made = kit()
    chase = chase_of(made)
    course = MapCourse(made)
    forks = [ways for place in made.map.places if len(ways := course.legs(place.id, 4)) > 1]
    assert forks
    for ways in forks:
        advice = FullPieces(made).fork_advice(ways)
        opening = chase.rules.opening(ways[0])
        for band, name in enumerate(BANDS[:3]):
            state = replace(opening, pursuers=(replace(opening.pursuers[0], band=band),))
            taken = advice[chase.policy.way(state, ways, None)]
            assert taken == "always" or name in taken


def test_a_skyway_favours_the_vehicle_that_has_the_speed():
    assert FullPieces(kit(pursuers=("interceptor",), quarry="van")).favours(at("skyway")) == "pursuer"
    assert FullPieces(kit(pursuers=("interceptor",), quarry="van")).favours(at("alley")) == ""
    assert FullPieces(kit(pursuers=("compact",), quarry="bike")).favours(at("skyway")) == "quarry"
    assert FullPieces(kit(pursuers=("compact",), quarry="compact")).favours(at("skyway")) == ""


def test_the_law_turns_on_a_pursuer_who_alone_does_the_damage():
    race = Race(start="Engaged", options=["heat"])
    race.play(90, 90, leg=at(obstacle=card(crowd=True)), pursuers=BOLD, hunted=CAREFUL)
    assert (race.state.heat, race.state.blamed, len(race.state.pursuers), race.band) == (4, "pursuer", 1, CLOSE)
    assert race.play(94, 94).tests == [(60, 0), (45, 0)]
    assert race.rules.at_exit(replace(race.state, heat=7)) == "got_away"


def test_the_tracker_lists_every_step_in_the_order_played_with_no_daggers():
    mat = text(printed(kit(options=EXPANSIONS), "tracker")["tracker.pdf"])
    the_round = mat[mat.index("EACH ROUND") :]
    steps = ("Move", "Declare", "Test for control", "Roll", "Block", "Shift", "Fall", "Shoot", "Raise the heat")
    assert sorted(steps, key=the_round.index) == list(steps)
    assert "†" not in mat.replace("† marks", "")


def test_a_worn_vehicle_is_named_and_counted_in_the_booklets_odds():
    made = kit(pursuers=("compact",), quarry="van")
    worn = vehicle("van").model_copy(update={"condition": "Worn"})
    made = made.changed(vehicles=(vehicle("compact"), worn))
    assert "tonight. Hull 28, Worn." in plain(FullPieces(made).figures.standing("quarry"))
    assert [target for _, target in documents.booklet(made).context["matchups"]()[0]] == [55, 35]


def test_two_streets_to_one_place_are_weighed_by_their_own_cards():
    made = kit()
    forks = chase_of(made).policy.forks
    clear = Leg("street", label="Street to the end", to=made.map.ways[0][-1].to)
    blocked = replace(clear, obstacle=card("severe", twist="spread"))
    assert forks.value(blocked, ENGAGED) < forks.value(clear, ENGAGED)
