import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitgen.library.kit_file.storage import kit_files, load_kit
from kitgen.library.problems import ContentError

KITS = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def saved(write):
    shutil.copytree(KITS / "sla" / "pictures", "pictures")
    return json.loads((KITS / "sla" / "kit.json").read_bytes())


def changed(data, trail, value):
    if not trail:
        return value
    copy = data.copy()
    copy[trail[0]] = changed(data[trail[0]], trail[1:], value)
    return copy


def trails(data, trail=()):
    for step, value in data.items() if isinstance(data, dict) else enumerate(data[:1]):
        yield (*trail, step)
        if isinstance(value, dict | list):
            yield from trails(value, (*trail, step))


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_sorting_the_keys_leaves_the_rules_in_their_order(write, saved, system):
    write(json.dumps(json.loads((KITS / system / "kit.json").read_bytes()), sort_keys=True), "kit.json")
    assert load_kit("kit.json").rules.model_dump_json() == load_kit(KITS / system).rules.model_dump_json()


def test_a_kit_is_written_with_its_pictures_and_read_back_the_same(write):
    kit = load_kit(KITS / "sla")
    for name, data in kit_files(kit).items():
        write(data, f"copy/{name}")
    assert len(kit.pictures) == 1
    assert load_kit("copy") == kit


@pytest.mark.parametrize(
    ("trail", "value", "words"),
    [
        (["format"], 2, "from a newer kitgen"),
        (["format"], None, "this is not a kit"),
        (["system"], "gurps", "'gurps'"),
        (["quarry"], "Nobody", "there is no vehicle 'Nobody'"),
        (["deck"], [], "has no card"),
        (["map", "stretches", 0, "to"], "nowhere", "there is no place 'nowhere'"),
        (["vehicles", 0, "picture"], "../photo.png", "is not a kit's own picture"),
        (["vehicles", 0, "picture"], "pictures/0a.png", "is not there"),
    ],
)
def test_a_damaged_kit_says_what_is_wrong(write, saved, trail, value, words):
    with pytest.raises(ContentError, match=f"^kit.json: .*{words}"):
        load_kit(write(json.dumps(changed(saved, trail, value)), "kit.json"))


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), value=st.sampled_from([None, -1, 1e99, True, "", "x", [], [[]], {}, {"a": 1}]))
def test_any_value_gives_a_kit_or_a_located_problem(write, saved, data, value):
    trail = data.draw(st.sampled_from(list(trails(saved))))
    try:
        assert load_kit(write(json.dumps(changed(saved, trail, value)), "kit.json")).system == "sla"
    except ContentError as error:
        assert {problem.spot.file for problem in error.problems} == {"kit.json"}
