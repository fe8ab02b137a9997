import csv
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from kitgen.dice.pool import Scoring, opposed, pool_odds
from tests.systems.exalted.garage import RULES

KNOWN = list(csv.DictReader(Path(__file__).with_name("pools.csv").read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: f"{row['pool']} dice, Danger {row['danger']}")
def test_odds_match_the_known_figures(row):
    odds = pool_odds(int(row["pool"]), int(row["danger"]), RULES.dice)
    assert odds.botch == pytest.approx(float(row["botch"]), abs=1e-6)
    assert odds.botch + sum(odds.successes.values()) == pytest.approx(1)
    for count in (1, 3, 5):
        assert odds.at_least(count) == pytest.approx(float(row[f"no_botch_and_{count}_or_more"]), abs=1e-6)


def every_roll(pool, danger, rules):
    read = Scoring(rules).read
    return Counter(read(faces, danger) for faces in product(range(1, 11), repeat=pool))


@pytest.mark.parametrize("rules", [RULES.dice, RULES.dice.model_copy(update={"success": 5, "double": 9})])
@pytest.mark.parametrize("danger", range(5))
def test_odds_agree_with_reading_every_roll(rules, danger):
    rolls, odds = every_roll(4, danger, rules), pool_odds(4, danger, rules)
    assert odds.botch == pytest.approx(sum(ways for (_, botched), ways in rolls.items() if botched) / 10**4)
    assert odds.successes == pytest.approx({count: rolls[count, False] / 10**4 for count in range(9)})


def test_an_opposed_check_is_won_by_more_successes_or_by_the_other_botching():
    won = sum(
        ways * their_ways
        for (own, botched), ways in every_roll(4, 2, RULES.dice).items()
        for (theirs, they_botched), their_ways in every_roll(3, 2, RULES.dice).items()
        if not botched and (they_botched or own > theirs)
    )
    assert opposed(pool_odds(4, 2, RULES.dice), pool_odds(3, 2, RULES.dice)).win == pytest.approx(won / 10**7)
