import math
import os
import subprocess
import sys
from hashlib import sha256
from itertools import combinations, pairwise
from pathlib import Path

import pytest
import shapely

from kitgen.generate.names import STOCK
from kitgen.rules.district import District
from kitgen.rules.obstacle import ROADS
from kitgen.rules.route_map import HEIGHT, PLACE_RADIUS, SCALE_PLATE, SITE_RADIUS, WIDTH, RouteMap
from tests.generate.sample_maps import CASES, WALKED, area_of, district, generate_map, lines_of, sample

FRAME = shapely.box(0, 0, WIDTH, HEIGHT)


def line(stretch):
    return shapely.LineString(stretch.path)


def every_way_runs_from_the_one_start_to_an_exit(route_map):
    roles = [place.role for place in route_map.places]
    assert roles.count("start") == 1
    assert roles.count("exit") in (2, 3)
    assert 4 <= len(route_map.ways) <= 10
    assert all(5 <= len(way) <= 9 for way in route_map.ways)
    assert sum(len(way) >= 6 for way in route_map.ways) > len(route_map.ways) / 2
    assert {stretch for way in route_map.ways for stretch in way} == set(route_map.stretches)
    assert {way[-1].to for way in route_map.ways} == {place.id for place in route_map.places if place.role == "exit"}
    assert len({place.name for place in route_map.places}) == len(route_map.places)


def the_branches_of_a_fork_are_different_roads(route_map):
    assert len(route_map.leaving(route_map.start.id)) == 1
    for place in route_map.places:
        roads = [stretch.road for stretch in route_map.leaving(place.id)]
        assert len(set(roads)) == len(roads)


def half_the_stretches_are_sites_numbered_in_chase_order(route_map):
    numbers = [site.obstacle for site in route_map.sites]
    assert numbers == list(range(1, len(numbers) + 1))
    assert len(numbers) <= 12
    assert abs(len(numbers) - len(route_map.stretches) / 2) <= 0.5
    for way in route_map.ways:
        met = [stretch.obstacle for stretch in way if stretch.obstacle]
        assert met == sorted(met)
        assert 2 <= len(met) <= len(way) - 2


def stretches_meet_only_at_places(route_map):
    for stretch in route_map.stretches:
        assert (stretch.path[0], stretch.path[-1]) == (
            route_map.place(stretch.origin).at,
            route_map.place(stretch.to).at,
        )
        assert line(stretch).is_simple
    for a, b in combinations(route_map.stretches, 2):
        shared = [route_map.place(end).at for end in {a.origin, a.to} & {b.origin, b.to}]
        assert line(a).intersection(line(b)).difference(shapely.MultiPoint(shared)).is_empty


def the_route_fills_the_frame(route_map):
    route = shapely.MultiLineString([stretch.path for stretch in route_map.stretches])
    left, bottom, right, top = route.bounds
    assert FRAME.buffer(-5).contains(route)
    assert right - left > 0.7 * WIDTH
    assert top - bottom > 0.7 * HEIGHT
    assert route.buffer(42).contains(FRAME.buffer(-26))


def labels_touch_nothing_wherever_the_obstacles_are(route_map):
    x, y = route_map.scale_bar.at
    plates = [shapely.box(*place.label.box) for place in route_map.places]
    plates.append(shapely.box(x, y, x + SCALE_PLATE[0], y + SCALE_PLATE[1]))
    marks = [line(stretch).buffer(2.3) for stretch in route_map.stretches]
    marks += [shapely.Point(stretch.site_at).buffer(SITE_RADIUS + 0.4) for stretch in route_map.stretches]
    marks += [shapely.Point(place.at).buffer(PLACE_RADIUS + 0.3, cap_style="square") for place in route_map.places]
    assert shapely.contains(FRAME, plates).all()
    assert not any(a.intersects(b) for a, b in combinations(plates, 2))
    assert not shapely.STRtree(marks).query(plates, "intersects").size


def markers_keep_apart(route_map):
    sites = [stretch.site_at for stretch in route_map.stretches]
    assert all(math.dist(a, b) > 2 * SITE_RADIUS for a, b in combinations(sites, 2))
    for place in route_map.places:
        assert all(math.dist(place.at, site) > PLACE_RADIUS + SITE_RADIUS for site in sites)


def places_are_on_land_and_water_is_crossed_by_bridges(route_map):
    water, bridges = area_of(route_map, "water"), lines_of(route_map, "bridge").buffer(0.3)
    assert not any(shapely.Point(place.at).dwithin(water, PLACE_RADIUS) for place in route_map.places)
    for stretch in route_map.stretches:
        assert line(stretch).intersection(water).difference(bridges).length < 0.1


def the_route_runs_on_what_is_drawn_for_it(route_map):
    streets = lines_of(route_map, "street").intersection(FRAME)
    if not route_map.on_foot:
        beds = dict.fromkeys(ROADS, area_of(route_map, "tunnel").union(streets.buffer(0.2, quad_segs=2)))
    else:
        kinds = {"alley": "floor", "street": "machinery", "skyway": "building_dark"}
        beds = {road: area_of(route_map, kind) for road, kind in kinds.items()} | {"arterial": streets.buffer(0.5)}
    for stretch in route_map.stretches:
        # On foot, a stretch begins and ends on a landing, and jumps the gaps between roofs.
        assert (
            line(stretch).intersection(beds[stretch.road]).length
            > (0.3 if route_map.on_foot else 0.99) * stretch.length
        )


RULES = (
    every_way_runs_from_the_one_start_to_an_exit,
    the_branches_of_a_fork_are_different_roads,
    half_the_stretches_are_sites_numbered_in_chase_order,
    stretches_meet_only_at_places,
    the_route_fills_the_frame,
    labels_touch_nothing_wherever_the_obstacles_are,
    markers_keep_apart,
    places_are_on_land_and_water_is_crossed_by_bridges,
    the_route_runs_on_what_is_drawn_for_it,
)
HOME_MADE = (
    {"name": "Nowhere"},
    {"name": "Wordy", "landmarks": [f"{'W' * 26}{number}" for number in range(20)], "exits": ["東京" * 14]},
    {"name": "Dry", "landmarks": [{"name": name, "waterside": True} for name in STOCK["landmarks"]]},
    {"name": "Harbour", "plan": "radial", "water": "basins", "rail": "yes", "features": "wall, towers, craters"},
    {"name": "Delta", "plan": "flats", "water": "river", "parks": "60%", "features": "markets, malls, tanks"},
)


@pytest.mark.parametrize(("key", "seed", "on_foot"), CASES)
def test_every_map_keeps_the_route_rules(key, seed, on_foot):
    for rule in RULES:
        rule(sample(key, seed, on_foot))


@pytest.mark.parametrize("fields", HOME_MADE, ids=lambda fields: fields["name"])
def test_a_users_district_keeps_them_too(fields):
    route_map = generate_map(District.model_validate(fields), "1")
    for rule in RULES:
        rule(route_map)


def test_a_map_takes_its_names_from_the_district():
    route_map, docks = sample("industrial-docks"), district("industrial-docks")
    own = {landmark.name for landmark in docks.landmarks} | set(docks.exits)
    assert route_map.title in docks.localities
    assert sum(place.name not in own for place in route_map.places) <= 2
    assert [road.name for road in route_map.roads.values()] == [
        "Stack Aisle",
        "Quay Road",
        "Haul Road",
        "Freight Viaduct",
    ]


def test_waterside_landmarks_stand_by_the_water():
    route_map = sample("industrial-docks")
    waterside = {landmark.name for landmark in district("industrial-docks").landmarks if landmark.waterside}
    spots = [shapely.Point(place.at) for place in route_map.places if place.name in waterside]
    assert spots
    assert shapely.dwithin(spots, area_of(route_map, "water"), 14.2).all()


@pytest.mark.parametrize(("key", "on_foot"), [("freeway", False), ("uptown", True)])
def test_a_landmark_that_asks_for_a_road_stands_on_one(key, on_foot):
    route_map = sample(key, "ash-rat-41", on_foot)
    wanted = {each.name: each.road for each in (district(key).foot_landmarks if on_foot else district(key).landmarks)}
    choosy = [place for place in route_map.places if wanted.get(place.name)]
    assert choosy
    for place in choosy:
        assert wanted[place.name] in {each.road for each in route_map.stretches if place.id in (each.origin, each.to)}


@pytest.mark.parametrize("case", WALKED, ids=lambda case: case[0])
def test_on_foot_the_names_are_the_districts_own(case):
    home = district(case[0])
    own = {landmark.name for landmark in home.foot_landmarks} | set(home.foot_exits)
    assert sum(place.name not in own for place in sample(*case).places) <= 1


@pytest.mark.parametrize(
    ("key", "kind"), [("cliff-road", "water"), ("industrial-docks", "water"), ("cannibal-sector", "wall")]
)
def test_on_foot_the_shore_or_the_wall_runs_down_one_side(key, kind):
    _, bottom, _, top = area_of(sample(key, "ash-rat-41", True), kind).bounds
    assert bottom <= 0 < HEIGHT <= top


def test_the_only_freeway_is_the_one_that_is_drawn():
    route_map = sample("freeway", "6")
    lanes = lines_of(route_map, "lane_marks").buffer(3)
    freeway = [line(stretch) for stretch in route_map.stretches if stretch.road == "skyway"]
    assert freeway
    assert shapely.contains(lanes, freeway).all()


@pytest.mark.parametrize("seed", ["67", "146"])
def test_a_route_does_not_circle_an_empty_middle(seed):
    the_route_fills_the_frame(sample("mort-central", seed))


@pytest.mark.filterwarnings("error")
def test_an_awkward_block_is_built_without_a_warning():
    assert "container" in {layer.kind for layer in sample("suburbia", "162").scenery}


def test_no_exit_leads_into_the_wall():
    for seed in ("ash-rat-41", "7"):
        route_map = sample("cannibal-sector", seed, False)
        exits = shapely.MultiPoint([place.at for place in route_map.places if place.role == "exit"])
        assert exits.distance(area_of(route_map, "wall")) > 20


def test_on_foot_the_roads_are_foot_roads():
    route_map = sample("downtown", on_foot=True)
    assert route_map.on_foot
    assert [road.name for road in route_map.roads.values()] == ["Interior", "Stairs", "Pavement", "Roof"]


def test_a_map_survives_a_trip_through_json():
    text = sample("downtown").model_dump_json()
    assert RouteMap.model_validate_json(text).model_dump_json() == text
    assert len(text) < 200_000


def test_seeds_differ():
    for a, b in pairwise(sample("downtown", seed) for seed in ("ash-rat-41", "7")):
        assert a.places != b.places


def test_a_seed_gives_the_same_bytes_in_another_process():
    script = (
        "from hashlib import sha256; from kitgen.rules.district import District\n"
        "from tests.generate.sample_maps import generate_map\n"
        "print(sha256(generate_map(District(name='x', water='canal'), '1').model_dump_json().encode()).hexdigest())"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "9", "PYTHONPATH": str(Path(__file__).parents[2])},
        text=True,
    )
    here = generate_map(District(name="x", water="canal"), "1")
    assert there.strip() == sha256(here.model_dump_json().encode()).hexdigest()
