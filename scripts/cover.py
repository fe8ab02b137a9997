"""Renders the README's pictures from real kits and a real studio: python -m scripts.cover"""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from kitgen.studio.server import studio
from scripts.pictures import EXAMPLE_CHASE, in_rows, present_day_kit, save

PATIENCE = 120_000
"""In milliseconds."""
PICTURES_IN_SIGHT_ARE_LOADED = """() => [...document.images]
    .filter(image => image.getBoundingClientRect().top < innerHeight && image.checkVisibility())
    .every(image => image.complete)"""


def _screenshot(page: Page) -> Image.Image:
    page.wait_for_function(PICTURES_IN_SIGHT_ARE_LOADED)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def studio_screens(chromium: str) -> list[Image.Image]:
    """The example chase as it is built, and at its first question."""
    expect.set_options(timeout=PATIENCE)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / "campaign"
        folder.mkdir()
        shutil.copy(EXAMPLE_CHASE, folder)
        with studio(folder, port=0) as running, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(viewport={"width": 1400, "height": 900})
            page.set_default_timeout(PATIENCE)
            page.goto(running.address)
            expect(page.locator("#odds")).to_contain_text("simulated chases")
            page.get_by_role("button", name="Open").click()
            page.get_by_role("button", name="The Eel Market Run").click()
            expect(page.locator("h1")).to_contain_text("Eel Market")
            expect(page.locator("#odds")).to_contain_text("simulated chases")
            page.get_by_role("button", name="Cards, one by one").click()
            expect(page.locator("#pages .poker").first).to_be_visible()
            building = _screenshot(page)
            page.get_by_role("button", name="Run it").click()
            expect(page.locator("#play")).to_be_visible()
            return [building, _screenshot(page)]


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        raise SystemExit("The studio's picture needs chromium on PATH.")
    save(in_rows(studio_screens(chromium)), "studio")
    save(in_rows(present_day_kit().three_pages()), "cover")


if __name__ == "__main__":
    main()
