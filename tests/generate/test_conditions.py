import re

import pytest

from kitgen.generate.deck import tonight
from kitgen.generate.seeds import fresh_seed
from tests.generate.sample_maps import DISTRICTS, district


@pytest.mark.parametrize("key", DISTRICTS)
def test_seeds_reach_all_of_a_districts_varied_conditions(key):
    drawn = {tonight(district(key), str(seed)) for seed in range(100)}
    assert drawn == set(district(key).conditions)
    assert 6 <= len(drawn) <= 8
    assert len({(night.severity, night.pursuer, night.quarry) for night in drawn}) >= 5


def test_a_seed_always_gives_the_same_night():
    assert len({tonight(district("downtown"), "ash-rat-41") for _ in range(10)}) == 1


def test_fresh_seeds_are_two_words_and_a_number():
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) > 40
    assert all(re.fullmatch(r"[a-z]+-[a-z]+-\d\d", seed) for seed in seeds)
