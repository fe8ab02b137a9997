import json
from pathlib import Path

import pytest

import kitgen as api
from kitgen.jobs.stage import stage
from kitgen.rules.cast import QUARRY_ID
from tests.paper import kit as default_kit
from tests.paper import library

PINNED = """\
title: The Eel Market Run
hook: The call comes in over the noodles.
aftermath: {caught: The crate is open.}
route: {from: The Stacks, via: [Eel Market], to: The Safehouse}
set_pieces:
  - {obstacle: Collapsed Scaffold, after: Eel Market}
conditions: {name: Sleet, severity: minor}
pursuers:
  - vehicle: interceptor
    hull: 22
    driver: {name: Vex, Drive (Grav): 55%, COOL: 60, hp: 13}
    crew: [Orrin, {name: Tally, repair: 70}]
quarry:
  vehicle: van
  driver: {name: Dov Marrow, drive: 55}
people:
  - {name: Orrin, spot: 65}
"""


@pytest.fixture
def chase(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def request(text, **overrides):
        Path("chase.yaml").write_text(text, encoding="utf-8")
        return api.load_chase("chase.yaml", level="full", **{"seed": "1"} | overrides)

    return request


def assert_pins_hold(kit):
    names = {place.id: place.name for place in kit.map.places}
    cards = {card.number: card.name for card in kit.deck}
    assert len(kit.map.ways) > 1
    for way in kit.map.ways:
        assert (names[way[0].origin], names[way[-1].to]) == ("The Stacks", "The Safehouse")
        (after_the_market,) = [stretch for stretch in way if names[stretch.origin] == "Eel Market"]
        assert cards[after_the_market.obstacle] == "Collapsed Scaffold"
    assert (kit.conditions.name, kit.damage) == ("Sleet", {"pursuer-1": 8})


@pytest.mark.parametrize("district", [each.key for each in library().districts])
def test_pins_hold_in_every_district(chase, district):
    assert_pins_hold(stage(library(), chase(PINNED, district=district, seed=district)).kit)


def test_pins_hold_through_tuning_and_a_saved_kit(chase):
    kit = api.generate_kit(library(), chase(PINNED + "target: 55%\n"))
    api.write_kit(kit, "out", pieces=["tracker"])
    assert_pins_hold(api.load_kit("out"))
    saved = json.loads(Path("out/kit.json").read_bytes())
    assert (saved["format"], saved["title"], saved["playtest"]["target"]) == (3, "The Eel Market Run", 0.55)
    assert (saved["hook"], saved["aftermath"]["caught"]) == (
        "The call comes in over the noodles.",
        "The crate is open.",
    )
    assert "Dov Marrow" in saved["aftermath"]["escaped"]
    people = [(each["name"], each["side"], each["driving"]) for each in saved["people"]]
    assert people == [
        ("Vex", "pursuer", True),
        ("Orrin", "pursuer", False),
        ("Tally", "pursuer", False),
        ("Dov Marrow", "quarry", True),
    ]
    assert (saved["people"][0]["drive"], saved["people"][0]["nerve"], saved["people"][1]["spot"]) == (55, 60, 65)


def test_a_flag_overrides_its_key_and_the_people_ride_in_the_new_vehicle(chase):
    kit = stage(library(), chase(PINNED, pursuers=["bike"], start="far")).kit
    assert (kit.pursuers, kit.start, kit.damage) == (("Mort Sector Sled Grav-Bike",), "Far", {})
    assert kit.cast().pursuers[0].crew.driver.name == "Vex"


def test_the_seed_picks_a_vehicle_for_people_who_have_none(chase):
    kit = api.generate_kit(library(), chase("pursuers: {name: Vex, drive: 60}\nplayers: quarry\n"))
    assert kit.vehicle(kit.pursuers[0])
    assert [person.name for person in kit.people] == ["Vex"]
    assert "Vex" in kit.wants + kit.drives + kit.hook


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_bare_kit_has_a_story_and_a_named_quarry(system):
    made = default_kit(system=system)
    (quarry,) = made.people
    assert (quarry.vehicle, quarry.driving, quarry.drive) == (QUARRY_ID, True, None)
    assert all((made.title, made.hook, made.wants, made.drives, *dict(made.aftermath).values()))


def test_on_foot_an_entry_is_a_person(chase):
    text = """\
on_foot: yes
pursuers: [Orrin, {name: Vex, Mobility: 70, hp: 12}, Shiver]
quarry: {name: Dov, agility: 45}
set_pieces: {name: Wet Paint, text: It is still tacky., severity: strong}
people: [{name: Orrin, agility: 55}]
"""
    kit = stage(library(), chase(text)).kit
    assert (kit.pursuers, kit.quarry) == (("Orrin", "Vex", "Shiver"), "Dov")
    assert (kit.vehicle("Vex").handling, kit.vehicle("Vex").hull) == (70, 12)
    assert "Wet Paint" in [card.name for card in kit.deck]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pursuers: [compact, hovercraft]", "no vehicle 'hovercraft'"),
        ("quarry: {vehicle: van, hull: 99}", "give 1 to 28"),
        ("quarry: {vehicle: van, wounds: 2}", "write 'hull'"),
        ("quarry: {hull: 9}", "needs a vehicle"),
        ("quarry: {driver: Nobody}", "no person 'Nobody'"),
        ("quarry: {driver: {name: A}, crew: [{name: A}]}", "in this chase twice"),
        ("quarry: {driver: {name: A, drive: lots}}", "not a whole number"),
        ("quarry: {crew: {name: A, seat: Cook}}", "no seat 'Cook'"),
        ("quarry: {driver: {name: A, weapon: Spoon}}", "no weapon 'Spoon'"),
        ("set_pieces: [Collapsed Scafold]", "did you mean 'Collapsed Scaffold'"),
        ("set_pieces: [{name: X, text: Y, twist: jumpp}]", "did you mean 'Jump'"),
        ("route: {from: A, to: A}", "only once"),
        ("conditions: Frogs", "no district has the conditions 'Frogs'"),
        ("district: Atlantis", "no district 'Atlantis'"),
        ("options: [skid]", "belongs to Exalted"),
        ("start: sideways", "sideways"),
        ("cards: 5000", "too few for 5000 cards"),
        ("persuers: [van]", "did you mean 'pursuers'"),
        ("vehicles: []", "put them in a content file"),
        ("pursuers: [van, van, van, van, van]", "at most 4"),
    ],
)
def test_a_pin_that_cannot_be_met_gets_its_file_and_line(kitgen, text, words):
    Path("chase.yaml").write_text(f"title: Tonight\n\n{text}\n")
    for command in ("build briefing --chase chase.yaml", "check chase.yaml"):
        status, _, errors = kitgen(command)
        if command.startswith("check") and text.startswith("vehicles"):
            continue  # That makes it a content file.
        assert (status, errors[:14]) == (1, "chase.yaml:3: "), command
        assert words in errors
    assert not Path("dist").exists()


def test_a_wrong_flag_is_not_blamed_on_the_file(kitgen):
    Path("chase.yaml").write_text(PINNED)
    status, _, errors = kitgen("build briefing --chase chase.yaml --quarry hovercraft")
    assert (status, errors[:32]) == (2, "there is no vehicle 'hovercraft'")


def test_the_example_checks_builds_and_may_live_among_the_content(kitgen):
    kitgen("new .")
    Path("content/tonight.yaml").write_bytes(Path("chase.yaml").read_bytes())
    assert kitgen("check chase.yaml")[::2] == (0, "")
    status, output, errors = kitgen("build briefing --chase content/tonight.yaml")
    assert (status, errors) == (0, "")
    assert output.startswith("The Eel Market Run\n")
    assert output.endswith("kitgen build briefing --chase content/tonight.yaml\n")


def test_one_part_is_drawn_again_and_the_rest_stays(chase):
    def parts(rerolls):
        kit = api.generate_kit(library(), chase(f"pursuers: compact\nquarry: van\nrerolls: {rerolls}\n"))
        return {"map": kit.map, "deck": [card.name for card in kit.deck], "story": kit.hook}

    first, new_deck, new_card, new_story = map(parts, ("{}", "{deck: 1}", "{cards: {2: 1}}", "{story: 1}"))
    assert [key for key in first if first[key] != new_deck[key]] == ["deck"]
    assert [key for key in first if first[key] != new_story[key]] == ["story"]
    assert [old != new for old, new in zip(first["deck"], new_card["deck"], strict=True)] == [False, True] + [
        False
    ] * 16
