from functools import cache
from statistics import median

import pytest

from kitgen.systems.exalted.rules.tables import NO_ROLL, SIDES
from tests.systems.exalted.balance import BEST_ANSWERS, MIRROR, UNEVEN, alternatives, answering, runs, won
from tests.systems.exalted.garage import RULES


@cache
def mirror():
    return runs(*MIRROR, "closed", 4800)


def test_the_closed_mirror_match_is_even_and_lasts():
    assert 0.4 <= won("pursuer", mirror()) <= 0.6
    assert median(len(run.rounds) for run in mirror()) >= 4


@pytest.mark.parametrize(("better", "worse", "terrain"), UNEVEN)
def test_speed_tells_in_the_open_and_handling_in_tight_terrain(better, worse, terrain):
    assert won("pursuer", runs(better, worse, terrain, 800)) >= 0.6
    assert won("quarry", runs(worse, better, terrain, 800)) >= 0.6


@pytest.mark.parametrize(("side", "card"), [(side, card) for side in SIDES for card in (*RULES.hand(side), NO_ROLL)])
def test_repeating_one_card_does_no_better_than_the_table(side, card):
    def gain(chases):
        return won(side, runs(*MIRROR, "closed", chases, (side, card))) - won(side, mirror())

    # A short run settles the cards that are plainly worse.
    assert gain(400) < 0 or gain(3200) <= 0.05


@pytest.mark.parametrize("side", SIDES)
def test_never_rolling_is_no_way_to_dodge_botches_in_tight_terrain(side):
    assert won(side, runs(*MIRROR, "tight", 400, (side, NO_ROLL))) < 0.2


@pytest.mark.parametrize("card", RULES.manoeuvres)
def test_each_card_is_the_best_answer_to_something(card):
    theirs, _, lead, _ = moment = BEST_ANSWERS[card]
    assert all(RULES.manoeuvres[name].lead.holds(lead) for name in (card, theirs))
    rough = answering(card, *moment, 300)
    close = [other for other in alternatives(card, lead) if answering(other, *moment, 300) > rough - 0.1]
    assert max([card, *close], key=lambda name: answering(name, *moment, 1600) if close else 0) == card
