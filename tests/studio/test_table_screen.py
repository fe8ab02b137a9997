"""The Table screen in a real browser: the GM's rulings, and what fits on a laptop."""

import pytest
from playwright.sync_api import expect

from kitgen.library.kit_file.storage import kit_files
from kitgen.playtest import outlook
from tests.paper import kit
from tests.studio.test_screens import press

BOTH_LEVELS = pytest.mark.parametrize("level", ["quick", "full"])
CUT_OFF = """() => [...document
    .querySelectorAll("#card img, .vehicle, .track, #question, .choice, #play, #ask, #gauges")]
    .filter((each) => each.getBoundingClientRect().bottom > innerHeight || each.scrollHeight > each.clientHeight + 4)
    .map((each) => each.id || each.className)"""


@pytest.fixture
def table(running, tabs, folder, monkeypatch):
    """Puts a kit on the table, and gives the GM's page and the players'."""
    monkeypatch.setattr(outlook, "MOST_CHASES", 20)
    monkeypatch.setattr("kitgen.studio.table.tables.fresh_seed", lambda: "1")

    def start(**request):
        (folder / "kit.json").write_bytes(kit_files(kit(crewed=True, **request))["kit.json"])
        page = tabs(f"{running.address}table")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#question")).to_be_focused()
        return page, tabs(running.address + page.request.get(f"{running.address}api/share").json()["here"])

    return start


def click(page, name):
    with page.expect_response("**/api/table/step"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#ask")).not_to_have_attribute("aria-busy", "true")


def leave_to_kitgen(page, side):
    page.get_by_role("button", name="Who plays").click()
    page.get_by_label(f"Leave the {side}").check()
    click(page, "Carry on")


def until_dice(page):
    while not page.locator("#faces").count():
        if page.locator("#own").count():
            click(page, "We roll our own dice")
        else:
            click(page, "Pick for me")


@BOTH_LEVELS
def test_each_ruling_is_a_click_on_the_thing_and_the_players_see_it(table, level):
    page, players = table(level=level)
    click(page, "Far")
    expect(players.locator("#gaps [aria-current=true]")).to_have_text("Far")

    page.locator(".vehicle.quarry").click()
    label = "Hull and armour left" if level == "quick" else "Hull left"
    page.get_by_label(label).fill("900")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Give a figure from 0 to")
    page.get_by_label(label).fill("12")
    page.get_by_label("First quarry").fill("2")
    page.keyboard.press("Enter")
    expect(players.locator(".vehicle.quarry")).to_contain_text("Hull 12")
    expect(players.locator(".vehicle.quarry")).to_contain_text("First quarry 2 hp")

    spare = kit(level=level).deck[-1].name
    page.locator("#card").click()
    page.get_by_role("dialog").get_by_role("button", name=spare).click()
    expect(players.get_by_alt_text(spare)).to_be_visible()

    page.get_by_role("button", name="End it").click()
    click(page, "The Quarry is caught")
    expect(players.locator(".ending")).to_have_text("The Quarry is caught.")
    expect(players.locator("#log p", has_text="The GM")).to_have_count(5)
    expect(players.locator("button, input, select")).to_have_count(0)

    click(page, "Undo")
    expect(page.get_by_alt_text(spare)).to_be_visible()
    expect(page.locator(".ending")).to_have_count(0)
    click(page, "Undo round")
    expect(page.locator("#log")).not_to_contain_text("The GM")
    click(page, "Redo")
    page.reload()
    expect(page.locator("#log p", has_text="The GM")).to_have_count(4)


@BOTH_LEVELS
@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_the_card_the_damage_and_the_question_fit_a_laptop(table, level, system):
    page, _ = table(level=level, system=system)
    for _ in range(10):
        for width, height in ((1280, 800), (1366, 650)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(CUT_OFF) == []
            assert page.locator("#card").bounding_box()["width"] >= 340
            assert page.locator("#log").bounding_box()["height"] >= 120
        if page.locator(".ending").count():
            break
        press(page, "Enter")


def test_a_double_click_answers_one_question_and_leaves_no_secret_lit(table):
    page, _ = table(system="exalted")
    steps = []
    page.on("request", lambda request: request.url.endswith("/step") and steps.append(request))
    asked = page.locator("#question").text_content()
    page.locator("#option-0").hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator("#question")).not_to_have_text(asked)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("#option-0 .chance")).to_contain_text("%")
    assert len(steps) == 1
    expect(page.locator(".secret")).to_be_visible()
    expect(page.locator("#option-0")).to_have_css("filter", "none")
    expect(page.locator("#question")).to_be_focused()


def test_a_simulated_throw_is_turned_over_before_the_players_choose_to_help(table):
    page, players = table(system="exalted", level="quick")
    leave_to_kitgen(page, "Prey")
    expect(page.locator("#declared, [id*='-aid-']")).to_have_count(0)
    click(page, "Throw")
    expect(page.locator("#declared")).to_contain_text("Driver quarry move: ")
    expect(players.locator("#log")).to_contain_text("Driver quarry move: ")
    expect(page.get_by_role("button", name="Help", exact=True)).to_be_visible()


@BOTH_LEVELS
def test_a_count_of_successes_outlasts_a_modifier_and_the_players_see_it_at_once(table, level):
    page, players = table(system="exalted", level=level)
    until_dice(page)
    page.locator("#faces").fill("3")
    expect(page.locator("#unit")).to_have_text("dice")
    expect(page.locator("#modified-roll option")).to_have_count(1)
    page.get_by_label("GM’s modifier").fill("+2")
    click(page, "Add")
    expect(page.locator("#log")).to_contain_text("+2 dice from the GM")
    expect(page.locator("#faces")).to_have_value("3")
    click(page, "Enter")
    expect(players.locator("#log article", has_text="The dice so far")).to_contain_text("3 successes")


@pytest.mark.parametrize("address", ["players/wrong/", "players/"])
def test_a_wrong_link_gets_a_page(running, tabs, address):
    expect(tabs(running.address + address).locator("#lobby")).to_contain_text("Ask the GM")
