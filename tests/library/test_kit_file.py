import json
import shutil
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitgen.library.kit_file.storage import kit_files, load_kit
from kitgen.library.problems import ContentError
from kitgen.playtest.simulate import with_odds
from kitgen.rules.kit import FORMAT

KITS = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def saved(write):
    """A kit of format 1, whose playtest is dropped unread."""
    shutil.copytree(KITS / "sla" / "pictures", "pictures")
    return json.loads((KITS / "sla" / "kit.json").read_bytes())


def changed(data, trail, value):
    copy = data.copy()
    copy[trail[0]] = changed(data[trail[0]], trail[1:], value) if trail[1:] else value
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
        (["format"], FORMAT + 1, "from a newer kitgen"),
        (["format"], None, "this is not a kit"),
        (["system"], "gurps", "'gurps'"),
        (["quarry"], "Nobody", "there is no vehicle 'Nobody'"),
        (["deck"], [], "has no card"),
        (["map", "stretches", 0, "to"], "nowhere", "there is no place 'nowhere'"),
        (["vehicles", 0, "picture"], "../photo.png", "is not a kit's own picture"),
        (["vehicles", 0, "picture"], "pictures/0a.png", "is not there"),
        (["playtest", "routes"], [], "at playtest.routes"),
        (["playtest", "routes", 0, "chases"], 0, "at playtest.routes.0.chases"),
        (["playtest", "by_round"], [], "at playtest.by_round"),
        (["playtest", "by_round"], [{}], "at playtest.by_round: the shares add up to 0.00"),
        (["playtest", "endings"], {"caught": 1}, "at playtest.endings: there is no share for 'run_down'"),
        (["playtest", "deadliest", "met"], 0, "at playtest.deadliest.met"),
        (["playtest", "caught"], 81, "at playtest.caught"),
    ],
)
def test_a_damaged_kit_says_what_is_wrong(write, saved, trail, value, words):
    if trail[0] == "playtest":
        saved = played_again().model_dump(mode="json")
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


@pytest.mark.parametrize(
    "trail",
    [["mine"], ["pictures"], ["deck", 0, "mine"], ["rules", "mine"], ["map", "places", 0, "mine"], ["playtest", "mine"],
     ["vehicles", 0, "mine"], ["vehicles", 0, "armour", "mine"]],
)  # fmt: skip
def test_an_unknown_key_is_named_and_never_dropped(write, saved, trail):
    if trail[0] == "playtest":
        saved = played_again().model_dump(mode="json")
    with pytest.raises(ContentError, match=f"'{trail[-1]}' is not a key"):
        load_kit(write(json.dumps(changed(saved, trail, {})), "kit.json"))


def test_a_key_given_twice_is_named(write, saved):
    with pytest.raises(ContentError, match="'seed' is given twice"):
        load_kit(write('{"seed": "mine", ' + json.dumps(saved)[1:], "kit.json"))


def test_a_kit_cannot_be_given_a_field_that_it_lacks():
    with pytest.raises(TypeError, match="no field 'quary'"):
        load_kit(KITS / "sla").changed(quary="Van")


@cache
def played_again():
    return with_odds(load_kit(KITS / "sla"))


@pytest.fixture
def rewritten(saved):
    """A kit as this kitgen writes it, with a digest."""
    return json.loads(kit_files(played_again())["kit.json"])


@pytest.mark.parametrize(
    ("trail", "value"),
    [
        (["vehicles", 0, "handling"], 99),
        (["rules", "neutral_bonus"], 33),
        (["deck", 0, "test"], "endurance"),
        (["map", "stretches", 0, "obstacle"], 5),
    ],
)
def test_an_edited_kit_does_not_keep_the_old_odds(write, rewritten, trail, value):
    assert load_kit(write(json.dumps(changed(rewritten, trail, value)), "kit.json")).playtest is None


def test_new_wording_or_another_json_tool_leaves_the_odds(write, rewritten):
    text = json.dumps(changed(rewritten, ["deck", 0, "text"], "A typo, mended."), sort_keys=True, indent=1)
    assert ".0,\n" in text
    assert (
        load_kit(write(text.replace(".0,\n", ",\n").encode("utf-16"), "kit.json")).playtest == played_again().playtest
    )


def test_a_reprint_plays_an_edited_kit_again(write, rewritten, kitgen):
    quarry = next(vehicle for vehicle in rewritten["vehicles"] if vehicle["name"] == rewritten["quarry"])
    quarry["handling"] = 150
    write(json.dumps(rewritten), "kit.json")
    status, _, errors = kitgen("build briefing --from kit.json --out again")
    assert status == 0
    assert "played again" in errors
    assert load_kit("again").playtest.caught < 0.5
