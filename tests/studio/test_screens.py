"""Each screen in a real browser, as a GM uses it."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kitgen.jobs.campaign import Campaign
from kitgen.playtest import outlook
from kitgen.studio import tasks as tasks_module
from kitgen.studio.server import studio
from tests.studio.client import copy_old_kit

MARKUP = "<img src=x> & <b>Eel</b>"


def assert_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360


def press(page, key):
    """Takes a step at the table by the keyboard, and waits until it is drawn."""
    with page.expect_response("**/api/table/step"):
        page.keyboard.press(key)
    expect(page.locator("#ask")).not_to_have_attribute("aria-busy", "true")


def test_build_opens_on_a_kit_and_follows_changes_to_a_download_and_the_table(running, tabs, folder):
    (folder / "eel.yaml").write_text("title: Eel Run\nseed: eel-1\npursuers: interceptor\nquarry: van\n")
    page = tabs(running.address)
    expect(page.get_by_alt_text("Board, page 1")).to_be_visible()
    page.get_by_role("button", name="Open").click()
    page.get_by_role("button", name="Eel Run").click()
    expect(page.locator("#field-seed")).to_have_value("eel-1")
    expect(page.locator("#field-quarry-vehicle strong")).to_have_text("Downtown Delivery Van")
    expect(page.locator("#field-quarry-vehicle img")).to_be_visible()
    page.locator("#field-quarry-vehicle").click()
    page.get_by_role("dialog").get_by_role("button", name="Sumprunner").click()

    hull = page.locator("#field-quarry-hull")
    hull.fill("lots")
    expect(page.locator("[data-field='quarry.hull']")).to_contain_text("Hull 'lots' is not a whole number")
    expect(page.locator("[data-field='quarry.hull']")).not_to_contain_text("Quarry.")
    page.reload()
    expect(hull).to_have_value("lots")
    hull.fill("12")
    page.get_by_text("Story", exact=True).last.click()
    page.get_by_label("Title").fill(MARKUP)
    expect(page.locator("h1")).to_have_text(MARKUP)

    page.get_by_text("Route, exit and set pieces").click()
    page.get_by_label("From", exact=True).fill("Eel Pie Steps")
    expect(page.get_by_label("From", exact=True)).to_have_attribute("placeholder", "Eel Pie Steps")
    expect(page.get_by_label("From", exact=True)).to_be_focused()

    page.get_by_role("button", name="Cards, one by one").click()
    cards = page.locator("#pages .poker")
    expect(cards).to_have_count(18)
    before = cards.evaluate_all("images => images.map(image => image.alt)")
    page.get_by_role("button", name="Reroll card 2", exact=True).click()
    expect(cards.nth(1)).not_to_have_attribute("alt", before[1])
    after = cards.evaluate_all("images => images.map(image => image.alt)")
    assert after[:1] + after[2:] == before[:1] + before[2:]
    page.get_by_role("button", name="Undo").click()
    expect(cards.nth(1)).to_have_attribute("alt", before[1])
    page.get_by_role("button", name="Job sheet").click()
    page.get_by_role("slider").fill("30")
    expect(page.locator("#odds")).to_contain_text("Tuning the cards")
    page.get_by_role("button", name="Clear the aim").click()
    expect(page.locator("#odds")).to_contain_text("simulated chases")

    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("button", name="Replace eel.yaml").click()
    expect(page.get_by_role("status")).to_contain_text("Saved as eel_02.yaml")
    saved = Campaign(folder).chase(folder / "eel_02.yaml").file
    assert (saved.title, saved.quarry.vehicle, saved.quarry.hull) == (MARKUP, "Sumprunner Buggy", 12)
    page.get_by_role("button", name="Print").click()
    page.get_by_label("Paper").select_option("letter")
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Players' map").click()
    assert PdfReader(download.value.path()).pages[0].mediabox.width == 792
    page.keyboard.press("Escape")
    assert_fits_a_phone(page)
    page.get_by_role("button", name="Run it").click()
    expect(page.locator("#gauges")).to_contain_text("Hull 12")


@pytest.mark.parametrize("system", ["SLA Industries BRP", "Exalted Modern"])
def test_a_quick_round_is_one_screen_and_one_click(running, tabs, system):
    page = tabs(running.address)
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(page.locator("#odds")).to_contain_text("simulated chases")
    page.get_by_role("button", name=system).click()
    page.get_by_role("button", name="Run it").click()
    for part in ("#card img", "#play", "#own", "#gaps", "#gauges .vehicle >> nth=1", ".pick-row >> nth=2"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Anything else").click()
    page.get_by_role("button", name="Roll it all").click()
    expect(page.locator("#log")).to_contain_text("tries something")
    expect(page.locator("#question")).to_contain_text("which way?")
    page.locator("#option-0").click()
    page.get_by_role("button", name="Nothing", exact=True).click()
    page.get_by_role("button", name="We roll our own dice").click()
    expect(page.locator("#question")).to_contain_text("The players")
    expect(page.get_by_label("or type the dice")).to_be_focused()


def test_build_switches_between_the_levels_and_says_when_an_option_brings_in_the_full_rules(running, tabs):
    page = tabs(running.address)
    page.get_by_role("button", name="Full rules").click()
    expect(page.locator("#part-dashboards")).to_be_visible()
    page.get_by_role("button", name="Quick: three pages").click()
    expect(page.get_by_alt_text("Board, page 1")).to_be_visible()
    page.get_by_text("Rules and seed").click()
    page.locator("#field-options-surge").check()
    expect(page.locator("#chase")).to_contain_text("only they have the option surge")
    expect(page.get_by_role("button", name="Full rules")).to_have_attribute("aria-pressed", "true")


def test_the_table_runs_from_the_keyboard_with_players_watching_and_outlasts_a_restart(tabs, folder, monkeypatch):
    monkeypatch.setattr(outlook, "MOST_CHASES", 20)
    copy_old_kit("exalted-plain", folder)
    with studio(folder, port=0) as running:
        page = tabs(f"{running.address}table")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#question")).to_be_focused()
        page.get_by_role("button", name="Players’ view").click()
        players = tabs(page.get_by_role("link", name="second screen").evaluate("link => link.href"))
        page.keyboard.press("Escape")
        page.locator("#question").focus()
        if not page.locator(".secret").count():
            press(page, "a")
        expect(page.locator("#option-0 .chance")).to_contain_text(re.compile(r"\d+% to win"))
        expect(page.locator("#option-0 .sums")).to_contain_text("dice")
        expect(page.locator("#extras")).to_contain_text("award a stunt")
        pick = page.locator("#option-0 strong").text_content()
        press(page, "1")
        expect(page.locator("#log")).to_contain_text("has picked, in secret")
        expect(page.locator("#log")).not_to_contain_text(pick)
        press(page, "1")
        expect(page.locator("#log")).to_contain_text(pick)
        while not page.locator("#faces").count():
            press(page, "Enter")

        page.get_by_label("GM’s modifier").fill("+2")
        press(page, "Enter")
        expect(page.locator(".working")).to_contain_text("+2")
        faces = page.get_by_label("or type the dice")
        faces.fill("77")
        press(page, "Enter")
        expect(page.locator("#ask-problem")).to_contain_text("cannot be rolled")
        expect(faces).to_have_value("77")
        tens = " ".join(["10"] * int(faces.get_attribute("placeholder").split()[0]))
        asked = page.locator("#question").text_content()
        faces.fill(tens)
        press(page, "Enter")
        press(page, "u")
        expect(page.locator("#question")).to_have_text(asked)
        faces.fill(tens)
        press(page, "Enter")

    with studio(folder, port=urlsplit(running.address).port):
        page.reload()
        expect(page.locator("#log")).to_contain_text(tens)
        page.get_by_role("button", name="Who plays").click()
        for side in ("Predator", "Prey"):
            page.get_by_label(f"Leave the {side}").check()
        page.get_by_label("Stop at each roll").uncheck()
        page.get_by_role("button", name="Carry on").click()
        expect(players.locator(".ending")).to_have_text(page.locator(".ending").text_content())
        expect(players.locator("#log")).to_contain_text(f"rolls {tens}")
        expect(players.locator("button, input, select")).to_have_count(0)
        assert_fits_a_phone(page)
        assert_fits_a_phone(players)


def test_the_library_finds_an_entry_adds_one_beside_its_card_and_reads_a_spreadsheet(running, tabs, folder):
    page = tabs(f"{running.address}library")
    expect(page.locator("#entries li").first).to_be_visible()
    page.get_by_label("Search").fill("sumprunner")
    expect(page.locator("#entries li")).to_have_count(1)
    page.get_by_label("Search").fill("eel")

    page.get_by_role("button", name="New vehicle").click()
    page.locator("#field-name").fill(MARKUP)
    page.locator("#field-handling").fill("60")
    page.locator("#field-hull").fill("900")
    expect(page.locator("[data-field='hull']")).to_contain_text("too high")
    page.locator("#field-hull").fill("18")
    expect(page.get_by_alt_text(f"The card of {MARKUP}")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#entries strong").first).to_have_text(MARKUP)

    def drop(severity):
        text = f"Name,Text,Severity\nEel Cart,It tips.,minor\nEel Tank,It bursts.,{severity}\n"
        make = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'Eels.csv')); return data }"
        page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(make, text)})

    drop("dire")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Eels.csv.*row 3, column C.*dire"))
    page.keyboard.press("Escape")
    drop("severe")
    expect(page.get_by_role("dialog")).to_contain_text("Adds 2")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Eels.csv is imported")
    library = Campaign(folder).library()
    assert {MARKUP, "Eel Tank"} <= {entry.name for entry in (*library.vehicles("sla"), *library.obstacles)}
    assert_fits_a_phone(page)

    page.set_viewport_size({"width": 1280, "height": 800})
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Vehicles").click()
    page.locator("#entries button").first.click()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name="Delete it").click()
    expect(page.locator("#entries")).not_to_contain_text(MARKUP)
    expect(page.locator("#delete")).to_be_hidden()


def test_a_click_outlasts_the_redraw_that_comes_between_its_press_and_its_release(running, tabs):
    page = tabs(running.address)
    expect(page.locator("#odds")).to_contain_text("simulated chases")
    held = []
    page.route("**/api/draft", lambda route: held.append(route))
    with page.expect_request("**/api/draft"):
        page.get_by_role("button", name="Players run").click()
    page.locator("#fold-story").hover()
    page.mouse.down()
    page.unroute("**/api/draft")
    expect(page.locator("#odds")).to_contain_text("Playing the chase through")
    page.mouse.up()
    expect(page.get_by_label("Title")).to_be_visible(timeout=5000)


def test_build_says_when_the_odds_fail_and_tries_again(running, tabs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tasks_module, "TRIES", 0)
        page = tabs(running.address)
        expect(page.locator("#problems")).to_contain_text("was stopped twice")
        expect(page.locator("#odds")).to_contain_text("No odds")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#odds")).to_contain_text("simulated chases")
