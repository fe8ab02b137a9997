"""The Build screen's kits and files, against the command line's."""

import pytest

import kitgen
from kitgen.library.kit_file.storage import kit_files
from kitgen.playtest import tuning
from tests.studio.client import CHASE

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
    monkeypatch.setattr(tuning, "SWEEP_CHASES", 4)
    monkeypatch.setattr(tuning, "FINALS", ((2, 10),))


def finished(client, chase):
    name = client.task("/api/odds", draft=client.post("/api/draft", chase=chase)["draft"])["draft"]
    return client.workshop.draft(name).kit


def built(path):
    return kit_files(kitgen.generate_kit(kitgen.load_library(), kitgen.load_chase(path)))


def test_a_typed_chase_opens_whole_and_is_saved_beside_itself_as_the_same_kit(client, folder):
    (folder / "mine.yaml").write_text(TYPED)
    (folder / "rent-day.yaml").write_text("quarry: van")
    listed = {each["file"]: each["title"] for each in client.get("/api/chases")["files"]}
    assert listed == {"mine.yaml": "The Eel Market Run", "rent-day.yaml": "Rent Day"}
    opened = client.post("/api/chases/open", file="mine.yaml")
    saved = client.post("/api/chases/save", **opened)
    assert (folder / "mine.yaml").read_text() == TYPED
    assert kit_files(finished(client, opened["chase"])) == built(folder / "mine.yaml") == built(folder / saved["file"])


def test_a_new_title_keeps_the_tuning_and_gives_the_command_lines_kit(client, folder):
    tuned = CHASE | {"target": "30"}
    assert not client.post("/api/draft", chase=tuned)["is_final"]
    finished(client, tuned)
    retitled = tuned | {"title": "No: 1"}
    draft = client.post("/api/draft", chase=retitled)
    assert draft["is_final"]
    saved = client.post("/api/chases/save", chase=retitled)
    assert kit_files(client.workshop.draft(draft["draft"]).kit) == built(folder / saved["file"])


def test_two_tabs_do_not_save_over_each_other(client, folder):
    first = client.post("/api/chases/save", chase=CHASE | {"title": "Run"})
    second = client.post("/api/chases/save", chase=CHASE | {"title": "One tab"}, **first)
    third = client.post("/api/chases/save", chase=CHASE | {"title": "The other"}, **first)
    assert [second["file"], third["file"]] == ["run.yaml", "run_02.yaml"]
    assert "One tab" in (folder / "run.yaml").read_text()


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
