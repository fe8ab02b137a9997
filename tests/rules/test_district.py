import pytest
from pydantic import ValidationError

from kitgen.rules.district import District
from kitgen.rules.route_map import Layer


def district(**fields):
    return District.model_validate({"name": "Old Town", **fields})


def test_a_road_is_a_name_or_a_mapping_and_inherits_the_districts_terrain():
    roads = district(terrain="Open", roads={"Alley": "Wynd", "street": {"terrain": "tight"}}).local_roads()
    assert [(road.name, road.terrain) for road in roads.values()] == [
        ("Wynd", "open"),
        ("Street", "tight"),
        ("Arterial", "open"),
        ("Skyway", "open"),
    ]


def test_landmarks_can_be_bare_names():
    assert [landmark.name for landmark in district(landmarks="The Mill, Gallows").landmarks] == ["The Mill", "Gallows"]


@pytest.mark.parametrize(
    "fields",
    [
        {"parks": "61"},
        {"conditions": []},
        {"roads": {"alley": {"share": "0"}}},
        {"exits": ["x" * 61]},
        {"plan": "maze"},
    ],
)
def test_values_that_the_generator_cannot_use_are_refused(fields):
    with pytest.raises(ValidationError):
        district(**fields)


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"suits": "Agile, Large", "unsuited": "large"}, ("suits", 1)),
        ({"roads": {"alley": "Street"}}, ("roads",)),
        ({"landmarks": "Mill, Inn, mill"}, ("landmarks", 2)),
        ({"name": "???"}, ("name",)),
    ],
)
def test_faults_point_at_the_value(fields, path):
    assert [fault.path for fault in district(**fields).faults()] == [path]


def test_scenery_holds_only_coordinates():
    with pytest.raises(ValidationError):
        Layer(kind="water", shapes="1 2,3 4 re f")
