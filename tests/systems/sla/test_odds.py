import csv
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from kitgen.dice.percentile import Tier, thresholds
from kitgen.engine.decisions import Dice
from kitgen.rules.cast import Leg
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.sla.rules.odds import Contender, chase_odds
from kitgen.systems.sla.rules.terms import BANDS, CLOSE
from tests.systems.sla.track import FLEE, PRESS, RULES, Race


def rows(name):
    return list(csv.DictReader(Path(__file__).with_name(name).read_text().splitlines()))


@pytest.mark.parametrize("row", rows("tiers.csv"), ids=lambda row: row["target"])
def test_every_roll_has_the_reference_tier(row):
    target, critical, special, success, fumble = map(int, row.values())
    expected = [Tier.CRITICAL] * critical + [Tier.SPECIAL] * (special - critical) + [Tier.SUCCESS] * (success - special)
    expected += [Tier.FAILURE] * (fumble - success - 1) + [Tier.FUMBLE] * (101 - fumble)
    assert [thresholds(target, RULES.tiers).tier(roll) for roll in range(1, 101)] == expected


def test_a_target_is_held_between_1_and_100():
    assert [thresholds(target, RULES.tiers).target for target in (-20, 0, 140)] == [1, 1, 100]


@pytest.mark.parametrize("row", rows("chases.csv"), ids=lambda row: f"{row['pursuer']}-{row['quarry']}")
def test_exact_odds_match_the_reference(row):
    pursuer = Contender(int(row["pursuer"]), "aggressive", EDGE_SIGN[row["pursuer_edge"]])
    quarry = Contender(int(row["quarry"]), "evasive", EDGE_SIGN[row["quarry_edge"]])
    expected = [float(row[key]) for key in ("pursuer_wins", "quarry_wins", "hold", "caught", "mean_rounds")]
    assert chase_odds(pursuer, quarry, BANDS.index(row["start"].title()), RULES) == pytest.approx(expected, abs=1e-6)


def test_the_round_function_gives_the_same_odds_over_every_pair_of_rolls():
    race, wins = Race(), Counter()
    opening = race.state
    for rolls in product(range(1, 101), repeat=2):
        race.state = opening
        wins[race.play(*rolls).events[-1].verdict] += 1
    assert wins == {"pursuer": 5949, "quarry": 2362, "hold": 1689}


@pytest.mark.parametrize("options", [(), ("surge",)])
def test_simulated_chases_on_a_clear_endless_road_converge_on_the_exact_odds(options):
    chase, dice, chases = Race(options=options).rules, Dice(Random(1)), 6000
    orders = {"pursuer-1": PRESS, "quarry": FLEE}
    caught = rounds = 0
    for _ in range(chases):
        state = chase.opening(Leg())
        while not state.ending:
            state, _ = chase.resolve(state, Leg(), orders, dice)
            rounds += 1
        caught += state.ending == "caught"
    exact = chase_odds(Contender(70, "aggressive"), Contender(45, "evasive"), CLOSE, RULES, surge=bool(options))
    assert caught / chases == pytest.approx(exact.caught, abs=0.015)
    assert rounds / chases == pytest.approx(exact.mean_rounds, abs=0.12)
