"""Cards fit the map, the world and each other."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import shapely

from kitgen.generate.deck import deal, deal_overhead
from kitgen.rules.district import District
from kitgen.rules.obstacle import SEVERITIES
from tests.generate.sample_maps import CASES, DISTRICTS, area_of, district, library, lines_of, sample
from tests.generate.test_deck import card, road_of

BUILT = ("building", "building_light", "building_dark", "glass", "floor", "container", "machinery", "partition")


def cards(prefix, count, **fields):
    return [card(f"{prefix} {number}", severity=SEVERITIES[number % 3], **fields) for number in range(count)]


def sites_of(route_map, deck):
    return deck[: len(route_map.sites)]


@pytest.mark.parametrize(("key", "seed", "on_foot"), CASES)
def test_what_is_beside_a_stretch_is_drawn_there(key, seed, on_foot):
    route_map = sample(key, seed, on_foot)
    kinds = {"park": ("park", "tree"), "buildings": BUILT, "rail": ("rail", "partition") if on_foot else ("rail",)}
    for need in {need for stretch in route_map.stretches for need in stretch.beside} - {"open", "tunnel"}:
        drawn = area_of(route_map, "water") if need == "water" else lines_of(route_map, *kinds.get(need, (need,)))
        for stretch in route_map.stretches:
            if need in stretch.beside and not (need == "park" and key == "cliff-road"):  # Its trees are dots.
                assert shapely.LineString(stretch.path).dwithin(drawn, 27 if on_foot else 12), need
    assert all(("tunnel" in stretch.beside) == (key == "lower-downtown") for stretch in route_map.stretches)


def test_a_stretch_over_the_canal_has_water_and_a_bridge():
    route_map = sample("downtown")
    water = area_of(route_map, "water")
    crossing = [each for each in route_map.stretches if shapely.LineString(each.path).crosses(water)]
    assert crossing
    assert all({"water", "bridge"} <= set(each.beside) for each in crossing)


def test_a_card_is_dealt_only_beside_what_it_needs_and_a_spare_only_if_the_map_has_it():
    route_map = sample("downtown")
    pool = cards("Wet", 30, needs=["water"]) + cards("Steep", 30, needs=["cliff"]) + cards("Plain", 15)
    deck = deal(route_map, pool, Random(1), 45)
    assert all(set(deck[site.obstacle - 1].needs) <= set(site.beside) for site in route_map.sites)
    assert any(dealt.needs for dealt in sites_of(route_map, deck))
    assert not any("cliff" in dealt.needs for dealt in deck)


def test_few_sites_share_a_twist():
    route_map = sample("downtown")
    pool = [each for twist in ("jump", "jam", "spread") for each in cards(twist, 30, twist=twist)] + cards("Plain", 12)
    for seed in range(10):
        twists = Counter(dealt.twist for dealt in deal(route_map, pool, Random(seed), 0))
        assert (twists["jump"], twists["jam"], twists["spread"]) == (2, 1, 1)


def test_a_small_pool_deals_though_its_twists_repeat():
    assert len(deal(road_of(*["street"] * 5), cards("Jam", 5, twist="jam"), Random(1), 0)) == 5


def test_the_other_worlds_cards_only_fill_a_deck_that_would_fall_short():
    pool = cards("Mort", 30, setting="sla") + cards("Plain", 15)
    for size, borrowed in ((15, 0), (18, 3)):
        deck = deal(sample("downtown"), pool, Random(1), size, world="exalted")
        assert sum(dealt.setting == "sla" for dealt in deck) == borrowed


def test_a_district_draws_only_on_its_own_world_or_else_the_systems():
    both = replace(library(), obstacles=(card("Shiver", setting="sla"), card("Spirit", setting="exalted")))

    def worlds(place, system):
        return {each.setting for each in both.obstacles_for(place, system=system)}

    assert worlds(district("freeway"), "sla") == {"exalted"}
    assert worlds(district("downtown"), "exalted") == {"sla"}
    assert worlds(District(name="Nowhere"), "exalted") == {"exalted"}
    assert worlds(District(name="Nowhere"), "sla") == {"sla"}


def test_a_third_of_the_sites_and_of_the_deck_are_of_the_kits_world():
    route_map = sample("downtown")
    pool = cards("Gods", 9, setting="exalted") + cards("Plain", 90)
    for seed in range(10):
        deck = deal(route_map, pool, Random(seed), 18, world="exalted")
        assert sum(dealt.setting == "exalted" for dealt in deck) == 8
        assert 3 * sum(dealt.setting == "exalted" for dealt in sites_of(route_map, deck)) >= len(route_map.sites)


@pytest.mark.parametrize("key", DISTRICTS)
@pytest.mark.parametrize("world", ["sla", "exalted"])
def test_the_built_in_cards_deal_in_every_district_in_the_air_too(key, world):
    for on_foot, travel in ((False, "vehicle"), (True, "foot")):
        route_map = sample(key, on_foot=on_foot)
        deck = deal(route_map, library().obstacles_for(district(key), travel, world), Random(1), 18, world=world)
        assert all(set(deck[site.obstacle - 1].needs) <= set(site.beside) for site in route_map.sites)
    aloft = library().obstacles_for(district(key), "air", world)
    assert len(deal_overhead(sample(key), aloft, Random(1), 12, world)) == 12
