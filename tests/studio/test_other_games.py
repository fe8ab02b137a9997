"""A game that is written as data, in a real browser."""

from playwright.sync_api import expect

from kitgen import load_library
from tests.studio.test_returning_gm import press, settle


def test_a_d20_table_imports_its_party_and_runs_a_chase(running, tabs, folder):
    page = tabs(running.address)
    settle(page)
    press(page, "d20")
    expect(page.locator("html")).to_have_attribute("data-look", "modern")
    expect(page.get_by_role("button", name="Full rules")).to_have_count(0)
    settle(page)

    library = tabs(running.address + "library")
    expect(library.get_by_role("button", name="Hire Car")).to_be_visible()
    sheet = {"name": "Party.csv", "mimeType": "text/csv", "buffer": b"Name,Driving,Stealth\nVex,+6,-1\n"}
    library.locator("#spreadsheet").set_input_files(sheet)
    press(library, "Import")
    expect(library.get_by_role("button", name="Vex")).to_contain_text("Driving 6, Stealth -1")
    assert "Vex" in [person.name for person in load_library([folder / "content"]).people("d20")]

    press(page, "Run it")
    press(page, "Roll it all")
    expect(page.locator("body")).to_contain_text("on d20")
