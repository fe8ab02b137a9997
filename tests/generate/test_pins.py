import pickle
from random import Random

import pytest
import shapely

from kitgen import Request, generate_kit
from kitgen.generate.deck import deal
from kitgen.generate.getaway import make_getaway
from kitgen.generate.pins import PinError, RoutePins, SetPiece
from kitgen.generate.route_map import generate_route
from kitgen.playtest.tuning import Knobs, Search
from kitgen.rules.obstacle import Obstacle
from tests.generate import test_route_map as rules
from tests.generate.sample_maps import DISTRICTS, area_of, district, generate_map, library, lines_of, sample

LONG_NAME = "Department of the Environment, Sub-basement Annexe Number Six"[:60]


def card(name, **fields):
    return Obstacle(name=name, text="In the way.", **fields)


def full_pins(travel="vehicle"):
    return RoutePins(
        start="The Stacks",
        via=("Eel Market", LONG_NAME, "Mum's Flat"),
        to="The Safehouse",
        set_pieces=(
            SetPiece(card("Pram", roads=["alley"], travel=travel), after="the stacks"),
            SetPiece(card("Eels", needs=["water"], severity="severe", travel=travel), after="Eel Market"),
            SetPiece(card("Sniper", roads=["skyway"], needs=["buildings"], travel=travel), after="Mum's Flat"),
        ),
    )


def route(pins, key="downtown", seed="1", on_foot=False):
    return generate_route(district(key), seed, on_foot, pins)[0]


def names_along(route_map, way):
    return [route_map.start.name, *(route_map.place(stretch.to).name for stretch in way)]


@pytest.mark.parametrize("on_foot", [False, True])
@pytest.mark.parametrize("key", DISTRICTS)
def test_every_way_keeps_the_pins_and_the_map_keeps_the_rules(key, on_foot):
    travel = "foot" if on_foot else "vehicle"
    pins = full_pins(travel)
    route_map = route(pins, key, key, on_foot)
    deck = deal(route_map, library().obstacles_for(district(key), travel), Random(1), 14, pins=pins)
    pinned = [pins.start, *pins.via, pins.to]
    assert [place.name for place in route_map.places if place.role == "exit"] == [pins.to]
    assert len({place.name for place in route_map.places}) == len(route_map.places)
    for way in route_map.ways:
        names = names_along(route_map, way)
        assert [name for name in names if name in pinned] == pinned
        for piece in pins.set_pieces:
            stretch = way[[name.lower() for name in names].index(piece.after.lower())]
            assert deck[stretch.obstacle - 1].name == piece.obstacle.name
            assert stretch.road in piece.obstacle.roads
            assert set(piece.obstacle.needs) <= set(stretch.beside)
    legs = [names_along(route_map, way) for way in route_map.ways]
    for first, second in zip(pins.via, pins.via[1:], strict=False):
        assert len({tuple(names[names.index(first) : names.index(second)]) for names in legs}) > 1
    rules.the_branches_of_a_fork_are_different_roads(route_map)
    rules.stretches_meet_only_at_places(route_map)
    rules.labels_touch_nothing_wherever_the_obstacles_are(route_map)
    rules.markers_keep_apart(route_map)
    lines = shapely.MultiLineString([stretch.path for stretch in route_map.stretches])
    assert lines.buffer(55).contains(rules.FRAME.buffer(-26))


def test_naming_the_start_changes_nothing_else():
    named = route(RoutePins(start="Home"), seed="7")
    assert named.start.name == "Home"
    assert [each.path for each in named.stretches] == [each.path for each in sample("downtown", "7").stretches]


def test_without_an_exit_pinned_there_are_two_and_every_way_meets_a_loose_set_piece():
    route_map = route(RoutePins(set_pieces=(SetPiece(card("Loose")), SetPiece(card("Tied"), after="The Lido"))))
    assert sum(place.role == "exit" for place in route_map.places) == 2
    for way in route_map.ways:
        assert {"Loose", "Tied"} <= {stretch.set_piece for stretch in way}
        assert way[names_along(route_map, way).index("The Lido")].set_piece == "Tied"


def test_a_landmarks_name_brings_its_icon_and_its_water():
    landmark = next(each for each in district("downtown").landmarks if each.waterside)
    route_map = generate_map(district("downtown"), "2", pins=RoutePins(via=(landmark.name.upper(),)))
    place = next(place for place in route_map.places if place.name == landmark.name.upper())
    assert place.icon == landmark.icon
    assert shapely.Point(place.at).dwithin(area_of(route_map, "water"), 14.2)


def test_what_a_set_piece_needs_is_drawn_even_where_the_district_has_none():
    pieces = (SetPiece(card("water", needs=["water"])), SetPiece(card("rail", needs=["rail"])))
    route_map = generate_map(district("mort-central"), "3", pins=RoutePins(set_pieces=pieces))
    pinned = {each.set_piece: shapely.LineString(each.path) for each in route_map.stretches}
    assert pinned["water"].dwithin(area_of(route_map, "water"), 9)
    assert pinned["rail"].dwithin(lines_of(route_map, "rail"), 9)


def test_a_set_piece_that_needs_a_bridge_crosses_the_water():
    pins = RoutePins(set_pieces=(SetPiece(card("Swing Bridge", needs=["bridge"], roads=["street"])),))
    route_map = generate_map(district("city-centre"), "3", pins=pins)
    (stretch,) = (each for each in route_map.stretches if each.set_piece)
    assert shapely.LineString(stretch.path).crosses(area_of(route_map, "water"))


def test_tuning_deals_the_set_pieces_again_where_they_were():
    pins = full_pins()
    route_map = route(pins)
    pool = library().obstacles_for(district("downtown"))
    kit = generate_kit(library(), Request(seed="1", level="full"))
    kit = kit.changed(map=route_map, deck=deal(route_map, pool, Random(1), 18, pins=pins))
    search = Search(kit, pool, target=0.5, progress=print)
    for lean in (-1, 1):
        deck = search.dealt(Knobs(kit.start, kit.conditions, deal=(0, lean), handicap=0), cards=18).deck
        assert deck != kit.deck
        assert [deck[site.obstacle - 1].name for site in route_map.sites if site.set_piece] == [
            "Pram",
            "Eels",
            "Sniper",
        ]


@pytest.mark.parametrize(
    ("pins", "path", "words"),
    [
        (RoutePins(via=("A", "a")), ("route", "via", 1), "only once"),
        (RoutePins(start="A", to="A"), ("route", "to"), "only once"),
        (RoutePins(start="x" * 61), ("route", "from"), "shorten"),
        (RoutePins(via=(" ",)), ("route", "via", 0), "no name"),
        (RoutePins(via=tuple("ABCDEFG")), ("route", "via", 6), "room for 6"),
        (RoutePins(to="Z", set_pieces=(SetPiece(card("P"), "Z"),)), ("set_pieces", 0, "after"), "the exit"),
        (
            RoutePins(set_pieces=(SetPiece(card("P"), "A"), SetPiece(card("Q"), "A"))),
            ("set_pieces", 1, "after"),
            "'P' already",
        ),
        (RoutePins(set_pieces=(SetPiece(card("P")),) * 2), ("set_pieces", 1, "obstacle"), "repeats"),
        (RoutePins(set_pieces=(SetPiece(card("P", travel="foot")),)), ("set_pieces", 0, "obstacle"), "travel: vehicle"),
        (RoutePins(set_pieces=(SetPiece(card("P", needs=["cliff"])),)), ("set_pieces", 0, "obstacle"), "needs a cliff"),
    ],
)
def test_a_pin_that_cannot_be_met_says_where_and_why(pins, path, words):
    with pytest.raises(PinError, match=words) as raised:
        route(pins)
    assert pickle.loads(pickle.dumps(raised.value)).path == path


@pytest.mark.parametrize("key", DISTRICTS)
def test_a_getaway_is_three_stretches_with_two_foot_cards(key):
    for seed in "abcde":
        made = make_getaway(district(key), library().obstacles_for(district(key), "foot"), seed, "sla", cards_before=0)
        getaway, cards = made.map, made.deck
        (way,) = getaway.ways
        assert len(way) == 3
        assert len({place.name for place in getaway.places}) == 4
        assert len({place.at for place in getaway.places}) == 4
        assert all(" ".join(place.label.lines).endswith(place.name) for place in getaway.places)
        assert [each.travel for each in cards] == ["foot", "foot"]
        assert all(site.road in dealt.roads for site, dealt in zip(getaway.sites, cards, strict=True))
