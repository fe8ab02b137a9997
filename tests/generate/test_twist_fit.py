"""A twist is dealt only where it can act."""

from random import Random

import pytest

from kitgen.generate.deck import deal, idle_twists
from kitgen.rules.names import fold
from tests.generate.sample_maps import district, library, sample
from tests.generate.test_deck import road_of

TWISTS = library().rules("sla").twists


def test_what_is_idle_on_a_road_with_no_fork():
    road = road_of(*["street"] * 3)
    first, clear, last = road.stretches
    road = road.model_copy(update={"stretches": (first, clear.model_copy(update={"obstacle": None}), last)})
    assert idle_twists(road, first, TWISTS) == {"cover", "diversion"}
    assert idle_twists(road, clear, TWISTS) == {"cover", "diversion", "bypass"}
    assert idle_twists(road, last, TWISTS) == {"cover", "diversion", "bypass", "clinging", "runup"}


@pytest.mark.parametrize("key", ["downtown", "freeway"])
def test_no_site_is_dealt_an_idle_twist(key):
    route_map = sample(key)
    pool = library().obstacles_for(district(key), "vehicle")
    for seed in range(15):
        deck = deal(route_map, pool, Random(seed), 0, twists=TWISTS)
        for site in route_map.sites:
            assert fold(deck[site.obstacle - 1].twist) not in idle_twists(route_map, site, TWISTS)
