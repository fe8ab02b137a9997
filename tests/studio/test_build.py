"""The Build screen's kits and files, against the command line's."""

import re
import shutil
from pathlib import Path

import pytest

import kitgen
from kitgen.generate.pins import RoutePins, SetPiece, itinerary
from kitgen.library.kit_file.storage import kit_files, load_kit
from kitgen.playtest import tuning
from kitgen.studio.chases.downloads import _export_folder
from kitgen.studio.folder import sealed
from tests.studio.client import CHASE, Shelf, Tab, changed, good, names

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "format-2"
TYPED = """\
# My own notes
title: The Eel Market Run
seed: 010
route: {from: The Stacks, via: Eel Market}
conditions: {name: Ash}
set_pieces:
  - Collapsed Scaffold
  - {name: Eel Cart, text: It tips over., after: Eel Market}
pursuer: {car: interceptor, hull: 22, driver: {name: Vex, COOL: 60%}, passengers: Orrin}
prey: van
people: [{name: Orrin, spot: 65}]
rerolls: {story: 2, cards: {18: 1}}
"""


@pytest.fixture(autouse=True)
def _short_tuning(monkeypatch):
    monkeypatch.setattr(tuning, "TRIALS", ((4, 0.01), (8, 0.01)))
    monkeypatch.setattr(tuning, "FINALS", ((2, 10),))


def built(path):
    return kit_files(kitgen.generate_kit(kitgen.load_library(), kitgen.load_chase(path)))


def test_a_typed_chase_opens_whole_and_is_saved_beside_itself_as_the_same_kit(client, folder):
    (folder / "mine.yaml").write_text(TYPED)
    (folder / "rent-day.yaml").write_text("quarry: van")
    listed = {each["file"]: each["title"] for each in client.get("/api/chases")["files"]}
    assert listed == {"mine.yaml": "The Eel Market Run", "rent-day.yaml": "Rent Day"}
    tab = Tab(client, file="mine.yaml")
    saved = tab.save()
    assert (folder / "mine.yaml").read_text() == TYPED
    assert kit_files(tab.kit) == built(folder / "mine.yaml") == built(folder / saved)
    assert kit_files(Tab(client, file=saved).kit) == kit_files(tab.kit)


def test_two_tabs_do_not_save_over_each_other(client, folder):
    Tab(client, CHASE | {"title": "Run"}).save()
    tabs = [Tab(client, file="run.yaml") for _ in range(2)]
    for tab, title in zip(tabs, ("One tab", "The other"), strict=True):
        tab.change(title=title)
    assert [tab.save() for tab in tabs] == ["run.yaml", "run_02.yaml"]
    assert Tab(client, file="run.yaml").kit.title == "One tab"


def test_a_card_reroll_changes_that_card_alone_and_blocks_nothing(client):
    tab = Tab(client, CHASE)
    for number in (6, 3, 6, 18, 7):
        before = tab.kit
        after = tab.reroll(number)
        assert changed(before, after) == {"deck"}
        assert [old.number for old, new in zip(before.deck, after.deck, strict=True) if old != new] == [number]
    assert names(tab.change(cards=10).deck) == names(after.deck)[:10]
    with_piece = tab.change(set_pieces=[{"obstacle": {"name": "Collapsed Scaffold"}}])
    assert with_piece.site_cards[-1].name == "Collapsed Scaffold"
    assert len(set(names(with_piece.deck)) & set(names(after.deck))) >= 5


@pytest.mark.parametrize("chase", [CHASE, {"seed": "eel-1", "on_foot": True}], ids=["driving", "on foot"])
def test_a_tuned_kit_keeps_its_cards_through_story_rerolls_that_never_repeat_and_a_typed_name(client, chase):
    tab = Tab(client, chase | {"target": "30"})
    tuned = tab.kit
    assert tab.change(title="No: 1").playtest == tuned.playtest
    tab.change(title=None)
    told = [tab.reroll("story") for _ in range(2)]
    assert len({kit.premise for kit in (tuned, *told)}) == len({kit.people[0].name for kit in (tuned, *told)}) == 3
    named = tab.change(quarry=chase.get("quarry", {}) | {"driver": {"name": "Dov"}})
    for kit in (*told, named):
        assert not changed(tuned, kit) & {"deck", "map", "conditions", "start", "handicap"}
    assert not tab.summary["odds"]["is_tuned"]
    assert tab.change("tune").playtest.target == 0.3


def test_a_new_map_or_vehicle_keeps_the_story_and_a_new_vehicle_keeps_the_cards(client):
    tab = Tab(client, CHASE)
    first = tab.kit
    assert changed(first, tab.change(pursuers=[{"vehicle": "compact"}])) <= {"pursuers", "hook", "aftermath"}
    moved = tab.reroll("map")
    assert (moved.title, moved.people, moved.conditions) == (first.title, first.people, first.conditions)
    assert moved.map != first.map


def test_a_saved_chase_outlives_changes_to_the_library_and_is_updated_only_when_asked(client, folder):
    people, vehicles, cards = (Shelf(client, section) for section in ("people", "vehicles", "obstacles"))
    people.save({"name": "Vex", "drive": "55", "spot": "30"})
    vehicles.save({"name": "Van", "handling": "61", "hull": "18"})
    squad = {
        "pursuers": [{"vehicle": "compact", "driver": {"name": "Vex", "spot": "70"}}],
        "quarry": {"vehicle": "Van"},
    }
    first = Tab(client, CHASE | squad)
    file = first.save()
    cards.save({"name": "Eel Cart", "text": "It tips."})
    cards.edit(first.kit.deck[0].name, bold="Duck")
    people.edit("Vex", drive=65)
    good(vehicles.delete("Van"))

    tab = Tab(client, file=file)
    assert kit_files(tab.kit) == kit_files(first.kit)
    assert (tab.summary["changes"][0], len(tab.summary["changes"])) == ("Vex: drive 55 to 65", 2)
    assert tab.summary["gone"] == ["Van"]
    assert changed(first.kit, tab.change(title="Still mine")) == {"title"}
    with pytest.warns(UserWarning, match="the library has changed"):
        printed = kitgen.generate_kit(kitgen.load_library([folder / "content"]), kitgen.load_chase(folder / file))
    assert kit_files(printed) == kit_files(first.kit)

    updated = tab.change("update")
    assert (updated.people[0].drive, updated.people[0].spot, updated.deck[0].bold) == (65, 70, "Duck")
    assert (updated.vehicle(updated.quarry).handling, names(updated.deck)) == (61, names(first.kit.deck))
    assert tab.summary["changes"] == []


def test_the_command_line_prints_a_saved_chase_with_a_hand_edit_and_nothing_else_changed(client, folder, kitgen):
    tab = Tab(client, CHASE | {"title": "Run"})
    tab.reroll(3)
    path = folder / tab.save()
    path.write_text(path.read_text().replace("title: Run", "title: Walk"))
    assert kitgen(f"build kit --chase {path} --out out")[::2] == (0, "")
    assert changed(tab.kit, load_kit("out")) == {"title"}
    shutil.rmtree(folder / "run.kit")
    assert "put that folder back" in kitgen(f"build kit --chase {path}")[2]


def test_a_chase_that_the_last_release_saved_opens_as_the_same_kit_and_owns_up_to_a_guess(client, folder):
    shutil.copy(FORMAT_2 / "saved-in-the-studio.yaml", folder)
    tab = Tab(client, file="saved-in-the-studio.yaml")
    stored = load_kit(FORMAT_2 / "exalted")
    route = tab.kit.map.model_copy(update={"survey": None})  # Format 2 kept none.
    assert (tab.kit.level, route, tab.kit.deck) == ("full", stored.map, stored.deck)
    assert tab.save() == "saved-in-the-studio.yaml"
    assert changed(tab.kit, Tab(client, file="saved-in-the-studio.yaml").kit) == set()

    (folder / "old.yaml").write_bytes(sealed("system: sla\nquarry: {vehicle: Van, driver: {name: Vex}}\n"))
    notes = " ".join(client.post("/api/chases/open", file="old.yaml")["notes"])
    assert "so this is the Downtown Delivery Van" in notes
    assert "nobody called “Vex”" in notes


def test_two_chases_with_one_title_are_exported_apart(client, folder):
    for seed in ("a", "b", "a"):
        tab = Tab(client, CHASE | {"title": "Run", "seed": seed, "cards": 7})
        home = _export_folder(tab.kit, "run", client.workshop.folder)
        assert load_kit(home).seed == seed
    assert sorted(path.name for path in (folder / "dist").iterdir()) == ["run", "run_02"]


def test_every_set_piece_on_offer_is_accepted(client):
    for on_foot in (False, True):
        draft = client.post("/api/draft", chase={"seed": "a", "on_foot": on_foot})["draft"]
        offered = client.post("/api/choices", draft=draft)["names"]["obstacles"]
        cards = {card.name: card for card in client.workshop.folder.load().library.obstacles}
        assert len(offered) > 50
        for name in offered:
            itinerary(RoutePins(set_pieces=(SetPiece(cards[name]),)), on_foot)


@pytest.mark.parametrize(
    "change", [{"cards": "900"}, {"set_pieces": [{"after": "X"}]}, {"system": "exalted", "on_foot": True}]
)
def test_a_message_has_no_flag_or_key_in_it(client, change):
    for problem in client.post("/api/draft", chase=CHASE | change)["problems"]:
        assert not re.search(r"--\w|\w_\w", problem["message"])


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"pursuers": [{"vehicle": "interceptor", "hull": "999"}]}, "pursuers.0.hull"),
        ({"quarry": {"vehicle": "van", "crew": [{"name": "Tally", "spot": "lots"}]}}, "quarry.crew.0.spot"),
        ({"set_pieces": [{"obstacle": {"name": "No such card"}}]}, "set_pieces.0.obstacle"),
        ({"start": "Miles"}, "start"),
        ({"cards": "9999"}, "cards"),
    ],
)
def test_a_mistake_is_given_its_field(client, change, field):
    assert [problem["field"] for problem in client.post("/api/draft", chase=CHASE | change)["problems"]] == [field]


def test_a_page_is_drawn_again_only_if_the_change_touches_it(client):
    def pages(part, **change):
        draft = client.post("/api/draft", chase=CHASE | change)["draft"]
        return client.post("/api/pages", draft=draft, part=part)["pages"]

    assert pages("map-players") == pages("map-players", hook="Go.") != pages("map-players", rerolls={"map": 1})
    assert pages("briefing") != pages("briefing", hook="Go.")
