from collections import Counter
from random import Random
from statistics import mean

import pytest

from kitgen.generate.deck import deal, deal_overhead
from kitgen.rules.dice import stream
from kitgen.rules.errors import KitgenError
from kitgen.rules.obstacle import SEVERITIES, Obstacle
from kitgen.rules.route_map import Place, RouteMap, Stretch
from tests.generate.sample_maps import CASES, district, library, sample


def pool_for(key, travel="vehicle"):
    return library().obstacles_for(district(key), travel)


def downtown_decks(lean=0):
    return [deal(sample("downtown"), pool_for("downtown"), Random(seed), 18, lean) for seed in range(30)]


def unfair_forks(route_map, deck):
    """By brute force: places where one branch has both the shortest way out and the safest."""
    for place in route_map.places:
        branches = {}
        for way in route_map.ways_from(place.id):
            danger = sum(deck[stretch.obstacle - 1].rank for stretch in way if stretch.obstacle)
            branches.setdefault(way[:1], []).append((len(way), danger))
        best = sorted(tuple(map(min, zip(*ways, strict=True))) for ways in branches.values())
        if best[1:] and all(best[0][0] < length and best[0][1] < danger for length, danger in best[1:]):
            yield place.name


def road_of(*roads):
    """A map with no forks and a site on every stretch."""
    return RouteMap(
        title="Test",
        places=[Place(id=str(at), name="Here", role="junction" if at else "start") for at in range(len(roads) + 1)],
        stretches=[
            Stretch(origin=str(at), to=str(at + 1), road=road, obstacle=at + 1) for at, road in enumerate(roads)
        ],
        roads=district("freeway").local_roads(),
    )


def card(name, **fields):
    return Obstacle(name=name, text="In the way.", **fields)


@pytest.mark.parametrize(("key", "seed", "on_foot"), CASES)
def test_sites_get_suitable_cards_and_forks_are_fair(key, seed, on_foot):
    route_map, pool = sample(key, seed, on_foot), pool_for(key, "foot" if on_foot else "vehicle")
    for attempt, lean in enumerate((-1, -0.5, 0, 0, 0.5, 1)):
        deck = deal(route_map, pool, Random(attempt), 18, lean)
        assert [dealt.number for dealt in deck] == list(range(1, 19))
        assert len({dealt.name for dealt in deck}) == 18
        assert all(site.road in deck[site.obstacle - 1].roads for site in route_map.sites)
        assert not list(unfair_forks(route_map, deck))
        assert len({dealt.kind for dealt in deck}) == len({dealt.severity for dealt in deck}) == 3


def test_forks_stay_fair_when_every_card_is_as_severe_as_the_next():
    pool = [card(str(number)) for number in range(12)]
    for case in CASES:
        assert not list(unfair_forks(sample(*case), deal(sample(*case), pool, Random(1), 0)))


def test_forks_that_pull_against_each_other_still_get_a_fair_deal():
    route_map = sample("mort-central", "107")
    for seed in ("107", *range(20)):
        assert not list(unfair_forks(route_map, deal(route_map, pool_for("mort-central"), Random(seed), 18)))


def test_luck_does_not_give_every_site_one_severity():
    route_map = sample("cliff-road", "tar-moth-29")
    for random in (stream("tar-moth-29", "deck"), *map(Random, range(20))):
        assert {card.severity for card in deal(route_map, pool_for("cliff-road"), random, 0)} == set(SEVERITIES)


def test_severity_rises_toward_the_exits():
    sites = len(sample("downtown").sites)
    early, late = (mean(c.rank for deck in downtown_decks() for c in deck[at : at + 3]) for at in (0, sites - 3))
    assert late > early + 0.5


def test_lean_runs_from_gentle_to_harsh():
    sites = len(sample("downtown").sites)
    gentle, even, harsh = (mean(c.rank for deck in downtown_decks(lean) for c in deck[:sites]) for lean in (-1, 0, 1))
    assert gentle + 0.4 < even < harsh - 0.4


def test_a_deck_favours_the_districts_own_cards():
    def own(cards):
        return mean(len(obstacle.districts) == 1 for obstacle in cards)

    assert own(dealt for deck in downtown_decks() for dealt in deck) > 1.5 * own(pool_for("downtown"))


def test_more_cards_only_add_spares():
    route_map, pool = sample("downtown"), pool_for("downtown")
    fewest, most = (deal(route_map, pool, Random(1), cards) for cards in (1, len(pool)))
    assert len(fewest) == len(route_map.sites)
    assert most[: len(fewest)] == fewest
    assert Counter(dealt.name for dealt in most) == Counter(obstacle.name for obstacle in pool)


def test_a_huge_deck_is_dealt_whole():
    pool = [card(str(number), severity=SEVERITIES[number % 3]) for number in range(5400)]
    assert len({dealt.name for dealt in deal(sample("downtown"), pool, Random(1), 5400)}) == 5400


def test_a_scarce_card_goes_to_the_site_that_needs_it():
    pool = [card("Either", roads=["alley", "skyway"]), card("Low", roads=["alley"], severity="severe")]
    assert [dealt.name for dealt in deal(road_of("alley", "skyway"), pool, Random(1), 2, -1)] == ["Low", "Either"]


def test_too_few_cards_for_a_road_names_the_road():
    pool = [card(str(number), roads=["street"]) for number in range(5)]
    with pytest.raises(KitgenError, match=r"'Service Road'.*'alley'"):
        deal(road_of("street", "alley"), pool, Random(1), 2)


def test_too_few_cards_for_the_deck_says_how_many_there_are():
    with pytest.raises(KitgenError, match="needs 9 cards and only 1 "):
        deal(road_of("street"), [card("Lone")], Random(1), 9)


def test_aerial_cards_are_numbered_like_the_sites():
    deck = deal_overhead(sample("downtown"), pool_for("downtown", "air"), Random(1), 14)
    assert [dealt.number for dealt in deck] == list(range(1, 15))
    assert {dealt.travel for dealt in deck} == {"air"}
