from itertools import pairwise
from random import Random

import pytest

from kitgen.levels import chase_of
from kitgen.playtest.simulate import catch_rate, margin, play_many
from kitgen.systems.sla.policy import SlaPolicy
from tests.paper import kit, library

SYSTEMS = pytest.mark.parametrize("system", ["sla", "exalted"])


@SYSTEMS
@pytest.mark.usefixtures("full_playtest")
def test_the_figures_add_up(system):
    made = kit(system=system)
    result = made.playtest
    assert (result.chases, sum(route.chases for route in result.routes)) == (2000, 500)
    assert len(result.routes) == len(made.map.ways)
    assert sum(result.endings.values()) == pytest.approx(1)
    assert sum(share for shares in result.by_round for share in shares.values()) == pytest.approx(1)
    assert result.caught == pytest.approx(sum(result.endings[key] for key in ("caught", "run_down", "quarry_wrecked")))
    assert result.deadliest.number in {site.obstacle for site in made.map.sites}
    assert catch_rate(made, 2000, Random(9)) == pytest.approx(result.caught, abs=2 * result.margin)


def test_the_margin_is_the_wilson_interval():
    assert margin(0.5, 2000) == pytest.approx(0.0219, abs=1e-4)
    assert margin(1, 100) == pytest.approx(0.0185, abs=1e-4)


def test_remembered_orders_are_those_that_the_policy_would_give_again():
    made = kit(options=("convoy", "weapons", "altitude", "heat"))
    chase = chase_of(made)
    for run in play_many(chase, made, 100, Random(3)):
        for before, played in pairwise(run.rounds):
            assert SlaPolicy(chase.rules).orders(before.after, played.leg, Random(0)) == played.orders


@SYSTEMS
def test_the_seed_casts_a_contest_that_suits_the_district(system):
    for district in library().districts[::3]:
        made = kit(system=system, district=district.name)
        assert 0.25 < catch_rate(made, 600, Random(9)) < 0.75
        assert not any(
            made.vehicle(name).has(trait) for name in (*made.pursuers, made.quarry) for trait in district.unsuited
        )


@pytest.mark.parametrize(
    ("system", "pair", "target"), [("sla", ("compact", "buggy"), 60), ("exalted", ("four", "four"), 35)]
)
@pytest.mark.usefixtures("full_playtest")
def test_tuning_lands_near_the_target_and_changes_no_vehicle_rule_or_street(system, pair, target):
    request = {"system": system, "pursuers": pair[:1], "quarry": pair[1]}
    plain, tuned = kit(**request), kit(**request, target=target)
    assert abs(plain.playtest.caught * 100 - target) > 5 >= abs(tuned.playtest.caught * 100 - target)
    assert catch_rate(tuned, 2000, Random(9)) == pytest.approx(target / 100, abs=0.07)
    assert (tuned.vehicles, tuned.rules, tuned.map, len(tuned.deck)) == (plain.vehicles, plain.rules, plain.map, 18)
    assert not tuned.playtest.shortfall


@pytest.mark.usefixtures("full_playtest")
def test_a_target_out_of_reach_gives_the_closest_kit_and_says_why():
    request = {"pursuers": ("interceptor",), "quarry": "van"}
    result = kit(**request, target=1).playtest
    assert 0.06 < result.caught < kit(**request).playtest.caught - 0.05
    assert f"gives {result.caught:.0%}" in result.shortfall
    assert "the Pursuer’s side is too strong" in result.shortfall
