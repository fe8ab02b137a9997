"""A GM who comes back next week, in a real browser: nothing is lost, and every message is in sight."""

import errno
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kitgen.jobs.campaign import Campaign
from kitgen.library.kit_file.storage import load_kit
from kitgen.library.limits import MEGABYTE, MOST_BYTES
from kitgen.studio.folder import Folder, unedited_seal
from kitgen.studio.server import studio
from tests.studio.client import CHASE, Client, Shelf, Tab, changed, copy_old_kit, good

SQUAD = {"pursuers": [{"vehicle": "compact", "driver": {"name": "Vex"}, "crew": [{"name": "Orrin", "spot": 65}]}]}
POLISH = Path(__file__).parents[1] / "fixtures" / "chases" / "pl-people.csv"


ICE_VAN = {
    "sla": {"name": "Ice Van", "handling": "50", "hull": "30"},
    "d20": {"name": "Ice Van", "hull": "30"},
}


@pytest.fixture
def elsewhere(running):
    """Another tab, with Vex in the library and a saved chase."""
    client = Client(running.workshop)
    good(Shelf(client, "people").save({"name": "Vex", "drive": "55"}))
    Tab(client, CHASE | SQUAD | {"title": "Eel Run"}).save()
    return client


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def settle(page):
    expect(page.locator("#odds")).to_contain_text("simulated chases")
    expect(page.locator("#working")).to_be_hidden()


def opened(tabs, address):
    page = tabs(address)
    settle(page)
    press(page, "Open")
    page.get_by_role("button", name="Eel Run").click()
    expect(page.locator("h1")).to_have_text("Eel Run")
    settle(page)
    return page


def cards_of(page):
    press(page, "Cards, one by one")
    expect(page.locator("#pages .poker")).to_have_count(18)
    settle(page)
    expect(page.locator("#pages")).not_to_have_attribute("aria-busy", "true")
    return page.locator("#pages .poker").evaluate_all("images => images.map(image => image.alt)")


def reroll_card(page, number):
    card = page.locator("#pages .poker").nth(number - 1)
    before = card.get_attribute("alt")
    press(page, f"Reroll card {number}")
    expect(card).not_to_have_attribute("alt", before)


def chases(folder):
    return sorted(path.name for path in folder.glob("*.yaml") if path.name != "kitgen.yaml")


def test_a_chase_is_a_document_with_a_name_and_an_unsaved_mark(running, elsewhere, tabs, folder):
    page = opened(tabs, running.address)
    expect(page.locator("#name")).to_have_text("eel-run.yaml")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.get_by_text("Story", exact=True).last.click()
    page.get_by_label("Title").fill("Pike Run")
    expect(page.locator("h1")).to_have_text("Pike Run")
    page.reload()
    expect(page.locator("h1")).to_have_text("Pike Run")
    expect(page.locator("#unsaved")).to_be_visible()

    for dropping in (["New"], ["Open", "Eel Run"]):
        for name in dropping:
            page.get_by_role("button", name=name).first.click()
        expect(page.get_by_role("dialog", name="Save first?")).to_be_visible()
        press(page, "Cancel")
        page.keyboard.press("Escape")
    expect(page.locator("h1")).to_have_text("Pike Run")

    press(page, "Save")
    press(page, "Save as a new chase")
    page.get_by_label("Name", exact=True).fill("Eel run")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already has eel-run.yaml")
    page.get_by_label("Name", exact=True).fill("Week 2")
    page.keyboard.press("Enter")
    expect(page.locator("#name")).to_have_text("week-2.yaml")
    expect(page.locator("#unsaved")).to_be_hidden()
    assert [load_kit(folder / name).title for name in ("eel-run.kit", "week-2.kit")] == ["Eel Run", "Pike Run"]

    press(page, "Open")
    for action, name in (("Rename week-2.yaml", "Week 3"), ("Duplicate week-3.yaml", "Spare")):
        press(page, action)
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
    expect(page.locator(".listed")).to_have_count(3)
    press(page, "Delete eel-run.yaml")
    press(page, "Delete it")
    expect(page.locator(".listed")).to_have_count(2)
    expect(page.locator("#name")).to_have_text("week-3.yaml")
    page.keyboard.press("Escape")
    press(page, "New")
    expect(page.locator("#name")).to_have_text("New chase")
    settle(page)
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.get_by_role("status")).to_contain_text(re.compile("Saved as (?!week)"))
    assert len(chases(folder)) == 3
    assert {"spare.yaml", "week-3.yaml"} < set(chases(folder))


def test_rerolled_cards_outlast_a_restart_a_save_and_a_new_card_in_the_library(tabs, folder):
    with studio(folder, port=0) as running:
        Tab(Client(running.workshop), CHASE | {"title": "Eel Run"}).save()
        page = opened(tabs, running.address)
        cards_of(page)
        reroll_card(page, 6)
        sixth = cards_of(page)[5]
        reroll_card(page, 3)
        cards = cards_of(page)
        assert cards[5] == sixth
    with studio(folder, port=urlsplit(running.address).port) as running:
        good(Shelf(Client(running.workshop), "obstacles").save({"name": "Aardvark", "text": "It digs."}))
        press(page, "Job sheet")
        expect(page.get_by_alt_text("Job sheet, page 1")).to_be_visible()
        assert page.get_by_alt_text("Job sheet, page 1").evaluate("image => image.naturalWidth") > 0
        assert cards_of(page) == cards
        press(page, "Save")
        expect(page.locator("#unsaved")).to_be_hidden()
        press(page, "New")
        expect(page.locator("#name")).to_have_text("New chase")
        assert cards_of(opened(tabs, running.address)) == cards


def test_a_squad_survives_a_change_of_side_travel_level_and_game(running, elsewhere, tabs):
    page = opened(tabs, running.address)

    def players_are(*names):
        settle(page)
        section = page.locator(".section", has=page.get_by_text(": the players"))
        boxes = section.locator("input[id$=driver-name], input[id*=crew][id$=name]")
        expect(boxes).to_have_count(len(names))
        assert boxes.evaluate_all("boxes => boxes.map(box => box.value)") == list(names)
        expect(page.locator("#chase .problem:not(.warning), #problems .problem:not(.warning)")).to_have_count(0)

    for name in ("Players run", "On foot", "Full rules", "Quick: three pages", "Driving"):
        press(page, name)
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
        players_are("Vex", "Orrin")
    expect(page.locator("#field-quarry-crew-0-spot")).to_have_value("65")
    press(page, "Exalted Modern")
    expect(page.get_by_role("dialog")).to_contain_text("takes the ratings of their namesake")
    press(page, "Switch, and keep the names")
    expect(page.locator("html")).to_have_attribute("data-look", "exalted")
    players_are("Vex", "Orrin")
    press(page, "Undo")
    expect(page.locator("#field-quarry-crew-0-spot")).to_have_value("65")


def test_an_open_chase_hears_of_the_librarys_changes_and_follows_a_rename(running, elsewhere, tabs, folder):
    page = opened(tabs, running.address)
    library = tabs(f"{running.address}library")
    press(library, "People")
    expect(library.locator("#source")).to_have_text("Made here")
    library.locator("#field-name").fill("Vex Marrow")
    press(library, "Save to the library")
    expect(library.get_by_role("dialog")).to_contain_text("eel-run.yaml")
    press(library, "Rename it")
    expect(page.locator("#field-pursuers-0-driver-name")).to_have_value("Vex Marrow")
    settle(page)
    expect(page.locator("#unsaved")).to_be_hidden()

    library.locator("#field-drive").fill("70")
    press(library, "Save to the library")
    expect(page.locator("#news")).to_contain_text("Vex Marrow: drive 55 to 70")
    press(page, "Print")
    page.get_by_role("dialog").get_by_role("button", name="Update this chase").click()
    expect(page.get_by_role("dialog", name="Print and export")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#news")).to_be_hidden()
    press(page, "Save")
    expect(page.locator("#unsaved")).to_be_hidden()

    press(library, "Delete")
    expect(library.get_by_role("dialog")).to_contain_text("eel-run.yamlkeeps its own copy")
    press(library, "Delete it")
    expect(page.locator("#news")).to_contain_text("Vex Marrow is no longer in the library")
    assert chases(folder) == ["eel-run.yaml"]
    assert (load_kit(folder / "eel-run.kit").people[0].name, load_kit(folder / "eel-run.kit").people[0].drive) == (
        "Vex Marrow",
        70,
    )


def test_a_stale_library_tab_asks_and_a_new_cost_loses_its_old_words(running, tabs, folder):
    shelf = Shelf(Client(running.workshop), "vehicles")
    good(shelf.save({"name": "Café Ranger’s Van", "handling": "50", "hull": "20", "cost": "40 credits a day"}))
    page = tabs(f"{running.address}library")
    page.get_by_label("Search").fill("cafe ranger's")
    expect(page.locator("#entries li")).to_have_count(1)
    page.locator("#field-cost").fill("900")
    good(shelf.edit("Café Ranger’s Van", hull=33))
    press(page, "Save to the library")
    expect(page.get_by_role("dialog")).to_contain_text("Hull: 33 there, and 20 here")
    assert Campaign(folder).library().vehicles("sla")[-1].hull == 33
    press(page, "Save mine over it")
    expect(page.get_by_role("status")).to_contain_text("is in your library")
    assert Campaign(folder).library().vehicles("sla")[-1].price == "900c"


def test_a_spreadsheet_in_another_encoding_is_shown_each_way_and_can_be_removed(running, tabs, folder):
    page = tabs(f"{running.address}library")
    expect(page.locator("#entries li").first).to_be_visible()
    page.locator("#spreadsheet").set_input_files(POLISH)
    page.get_by_role("button", name="Łukasz Żółć").click()
    expect(page.get_by_role("dialog")).to_contain_text("Adds 2")
    press(page, "Import")
    expect(page.locator("#source")).to_have_text("Imported: pl-people")
    assert "Paweł Wąs" in [person.name for person in Campaign(folder).library().people("sla")]
    press(page, "Imports")
    press(page, "Remove pl-people")
    expect(page.get_by_role("dialog")).to_contain_text("Removes 2")
    press(page, "Remove pl-people")
    expect(page.locator("#entries")).not_to_contain_text("Paweł")


def test_the_kits_list_says_how_far_each_chase_got_and_deletes_one(running, tabs, folder):
    client = Client(running.workshop)
    draft = Tab(client, CHASE).state["base"]
    for auto in (["pursuer", "quarry"], []):
        client.task("/api/run", draft=draft)
        client.step("control", auto=auto, own_dice=False)
    page = tabs(f"{running.address}table")
    press(page, "Kits")
    expect(page.locator(".kit").first).to_contain_text("At round 1")
    expect(page.locator(".kit").last).to_contain_text("Ended in round")
    page.locator(".kit").last.get_by_role("button", name="Delete").click()
    press(page, "Delete it")
    expect(page.locator(".kit")).to_have_count(1)
    assert len(list((folder / "played").iterdir())) == 1


def test_every_refusal_is_in_sight_on_a_small_screen(running, tabs, folder, monkeypatch):
    def in_sight(page, words):
        expect(page.locator(".problem, .toast").filter(has_text=words).first).to_be_in_viewport(ratio=0.9)

    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system", str(folder / "file"))

    page = tabs(running.address)
    page.set_viewport_size({"width": 1100, "height": 500})
    settle(page)
    press(page, "Print")
    page.get_by_label("Move backs").fill("sideways")
    in_sight(page, "not two distances")
    page.keyboard.press("Escape")
    with monkeypatch.context() as patch:
        patch.setattr(Folder, "write", read_only)
        press(page, "Save")
        in_sight(page, "the folder is read-only")
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Saved as")

    page.get_by_role("link", name="Library").click()
    page.locator("#field-picture").set_input_files(
        {"name": "big.png", "mimeType": "image/png", "buffer": bytes(MOST_BYTES + 2 * MEGABYTE)}
    )
    in_sight(page, "over the limit")
    page.locator("#field-hull").fill("19")
    with monkeypatch.context() as patch:
        patch.setattr(Folder, "changing", read_only)
        press(page, "Save to the library")
        in_sight(page, "the folder is read-only")

    for number in range(8):
        copy_old_kit("sla", folder / str(number))
    page.get_by_role("link", name="Table").click()
    page.get_by_role("button", name="Open a kit.json").scroll_into_view_if_needed()
    page.locator("input[type=file]").set_input_files({"name": "kit.json", "mimeType": "text/plain", "buffer": b"[]"})
    in_sight(page, "not a kit")


def test_going_on_foot_and_back_keeps_the_vehicle_and_its_damage(running, elsewhere, tabs):
    page = opened(tabs, running.address)
    page.get_by_label("Hull left").first.fill("12")
    settle(page)
    press(page, "On foot")
    expect(page.get_by_role("textbox", name="Hit points left").first).to_be_visible()
    settle(page)
    press(page, "Driving")
    expect(page.get_by_label("Hull left").first).to_have_value("12")
    expect(page.locator(".pick.vehicle").first).to_contain_text("Compact")


def test_undo_outlives_a_reload_and_a_closed_tabs_work_is_in_open(running, elsewhere, tabs):
    other = opened(tabs, running.address)
    page = other.context.new_page()
    page.goto(other.url)
    settle(page)
    page.get_by_text("Story", exact=True).last.click()
    page.get_by_label("Title").fill("Pike Run")
    expect(page.locator("h1")).to_have_text("Pike Run")
    settle(page)
    page.reload()
    settle(page)
    expect(page.locator("#back")).to_be_enabled()
    page.goto("about:blank")
    press(other, "Open")
    other.get_by_role("button", name="Not saved, from a tab").click()
    expect(other.locator("h1")).to_have_text("Pike Run")
    expect(other.locator("#unsaved")).to_be_visible()


def test_a_change_that_needs_another_story_says_so(running, elsewhere, tabs):
    page = opened(tabs, running.address)
    press(page, "Players run")
    expect(page.locator("#toasts")).to_contain_text("needed another story")


def test_the_ratings_have_the_names_that_the_gms_game_gives_them(running, tabs, folder):
    game = "games: [{name: Neon, test: total, dice: 1d10, typical: 10, skills: {nerve: Concentration}}]"
    (folder / "neon.yaml").write_text(game, "utf-8")
    (folder / "kitgen.yaml").write_text("content: [neon.yaml]", "utf-8")
    page = tabs(running.address)
    settle(page)
    press(page, "Neon")
    expect(page.get_by_label("Concentration").first).to_be_attached()
    expect(page.get_by_label("Nerve")).to_have_count(0)


@pytest.mark.parametrize("system", ["sla", "d20"])
def test_a_vehicle_added_to_the_library_is_on_offer_in_a_chase_that_was_dealt_before(client, system):
    tab = Tab(client, {"system": system, "seed": "a"})
    good(Shelf(client, "vehicles", system).save(ICE_VAN[system]))
    tab.change()
    offered = good(client.post("/api/choices", draft=tab.state["base"]))["vehicles"]
    assert "Hull 30" in next(each["note"] for each in offered if each["name"] == "Ice Van")


def test_a_night_on_foot_in_the_studio_keeps_the_vehicle_and_the_wounds_for_the_next(running, tabs, folder):
    squad = "{vehicle: Plain Van, hull: 11, driver: {name: Rook, hp: 38, hp_left: 19}, "
    squad += "crew: [{name: Juno, hp: 24, hp_left: 12}]}"
    (folder / "one.yaml").write_text(f"system: d20\nseed: a\ntitle: Eel Run\npursuers: [{squad}]", "utf-8")
    page = opened(tabs, running.address)
    press(page, "On foot")
    expect(page.get_by_text("the vehicle 'Plain Van' is parked")).to_be_visible()
    expect(page.get_by_role("textbox", name="Hit points left").first).to_have_value("19")
    settle(page)
    press(page, "Run it")
    expect(page.locator("#question")).to_be_visible()
    meters = [
        meter for gauge in Client(running.workshop).get("/api/table")["board"]["gauges"] for meter in gauge["meters"]
    ]
    assert {meter["name"]: meter["value"] for meter in meters if meter["name"] in ("Rook", "Juno")} == {
        "Rook": 7,
        "Juno": 12,
    }
    page.locator("#end").click()
    page.get_by_role("button", name="escapes").click()
    press(page, "Next chase")
    page.get_by_role("dialog").get_by_role("button", name="streets").first.click()
    press(page, "Drop the changes")
    expect(page.locator("#name")).to_contain_text("after-")
    settle(page)
    press(page, "Driving")
    expect(page.get_by_label("Hull left").first).to_have_value("11")
    expect(page.locator(".pick.vehicle").first).to_contain_text("Plain Van")
    settle(page)
    (written,) = folder.glob("after-*.yaml")
    assert unedited_seal(written)


def test_a_saved_chase_on_foot_keeps_a_parked_vehicle_that_has_no_named_driver(client):
    tab = Tab(client, {"system": "d20", "on_foot": True, "pursuers": [{"vehicle": "Plain Van", "hull": 11}]})
    reopened = Tab(client, file=tab.save("Walk"))
    assert reopened.state["chase"]["pursuers"][0] == {"vehicle": "Plain Van", "hull": 11}
    assert changed(tab.kit, reopened.kit) == set()
