"""Three nights in a row: the first in the studio, the second on paper, and nothing typed twice."""

import shutil
from pathlib import Path

import yaml
from PIL import Image
from playwright.sync_api import expect

import kitgen as api
from kitgen.jobs.chase.telling import opponent
from kitgen.jobs.play import aftermath_of_play, start_session, write_saved
from kitgen.levels import quick_game
from tests.studio.client import Tab, good

FIRST_NIGHT = """\
seed: eel-1
pursuers:
  vehicle: Old Faithful
  driver: Vex
  crew: [{name: Moth, spot: 70, hp: 11, picture: moth.png}]
quarry: interceptor
"""


def start_campaign(folder):
    (folder / "content").mkdir()
    (folder / "kitgen.yaml").write_text("content: [content]\n")
    (folder / "content/squad.csv").write_text("Name,Drive,HP\nVex,60%,9/13\n")
    (folder / "content/van.csv").write_text("Name,Type,Handling,Hull,Armour,Crew\nOld Faithful,Van,55%,30,1,1+3\n")
    Image.new("RGB", (40, 50), "red").save(folder / "moth.png")
    (folder / "night-1.yaml").write_text(FIRST_NIGHT)


def play_until_the_quarry_escapes(folder, kit):
    """Gives the chase on the table dice under which the squad is hurt and loses, and returns what that leaves."""
    for number in range(200):
        session = start_session(kit, f"dice-{number}").played_by(auto=("pursuer", "quarry"))
        left = aftermath_of_play(kit, session)
        if left.ending in ("lost", "got_away") and 0 < left.damage["pursuer-1"] < 15:
            write_saved(session, kit, next(folder.glob("played/*/chase.json")))
            return left
    raise AssertionError("the quarry never escaped")


def test_a_three_night_arc_needs_nothing_typed_twice(client, folder, kitgen, monkeypatch):
    start_campaign(folder)
    monkeypatch.chdir(folder)
    tab = Tab(client, file="night-1.yaml")
    one = tab.kit
    client.task("/api/run", draft=tab.state["base"])
    assert "has not ended" in client.post("/api/table/next")["problems"][0]["message"]
    left = play_until_the_quarry_escapes(folder, one)
    written = good(client.post("/api/table/next", same_map=True))["file"]
    assert good(client.post("/api/table/next"))["file"] != written

    tab = Tab(client, file=written)
    assert tab.summary["changes"] == []
    assert kitgen(f"build kit --chase {tab.save()} --out two")[0] == 0
    two = api.load_kit("two")
    assert (two.damage, two.deck, two.map) == ({"pursuer-1": left.damage["pursuer-1"]}, tab.kit.deck, tab.kit.map)

    armour = sum(not box.label for box in quick_game(two).track(two.cast().pursuers[0]))
    Path("content/squad.csv").write_text("Name,Drive,HP\nVex,65%,9/13\n")
    assert kitgen(f"next two --ending escaped --boxes {armour + 3} --hp Moth=4 --same-map --out night-3.yaml")[0] == 0
    shutil.rmtree("played")
    status, _, warnings = kitgen("build kit --chase night-3.yaml --out three")
    assert (status, warnings) == (0, "")
    three = api.load_kit("three")

    assert three.damage == {"pursuer-1": left.damage["pursuer-1"] + 3}
    vex, moth = three.people[:2]
    assert (vex.name, vex.drive, vex.hp_left) == ("Vex", 65, 9)
    assert (moth.spot, moth.hp_left, three.pictures[moth.picture]) == (70, 4, Path("moth.png").read_bytes())
    nights = (one, two, three)
    assert len({(opponent(kit).name, kit.quarry, kit.pursuers, kit.map.title, kit.map.survey) for kit in nights}) == 1
    sequels = {each.name for each in api.load_library().stories("sla") if each.after == "lost"}
    assert len({two.premise, three.premise} & sequels) == 2
    met = [*left.cards_met, *(card.name for kit in (two, three) for card in kit.site_cards)]
    assert len(met) == len(set(met))


def test_the_button_at_the_end_of_a_chase_opens_the_next_on_the_build_screen(running, tabs, folder):
    start_campaign(folder)
    page = tabs(running.address)
    page.get_by_role("button", name="Open").click()
    page.get_by_role("button", name="night-1.yaml ·").click()
    expect(page.locator("#field-seed")).to_have_value("eel-1")
    expect(page.locator("#odds")).to_contain_text("simulated chases")
    page.get_by_role("button", name="Run it").click()
    expect(page.locator("#question")).to_be_visible()
    expect(page.get_by_role("button", name="Next chase")).to_have_count(0)
    kit = api.load_kit(next(folder.glob("played/*")))
    left = play_until_the_quarry_escapes(folder, kit)
    page.get_by_role("button", name="Next chase").click()
    page.get_by_role("button", name="On the same streets").click()
    expect(page.locator("#field-pursuers-0-hull")).to_have_value(str(30 - left.damage["pursuer-1"]))
    expect(page.locator("#field-quarry-driver-name")).to_have_value(opponent(kit).name)
    expect(page.locator("#odds")).to_contain_text("simulated chases")
    expect(page.locator(".problem")).to_have_count(0)
    (written,) = folder.glob("after-*.yaml")
    assert yaml.safe_load(written.read_bytes())["so_far"]["streets"]["title"] == kit.map.title
