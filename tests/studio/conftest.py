"""A studio on a folder of its own, with and without a browser."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.studio.server import studio
from kitgen.studio.tasks import Worker
from kitgen.studio.workshop import Workshop
from tests.studio.client import Client


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "campaign").mkdir()
    return tmp_path / "campaign"


@pytest.fixture
def worker():
    with Worker(lambda: ThreadPoolExecutor(1)) as started:
        yield started


@pytest.fixture
def client(folder, worker):
    return Client(Workshop(folder, worker))


@pytest.fixture
def running(folder):
    with studio(folder, port=0) as started:
        yield started


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("KITGEN_NEEDS_BROWSER") else pytest.skip)(
            "the studio's browser tests need chromium on PATH"
        )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def tabs(browser):
    """Opens tabs. The test fails if a script does, or if a page asks for anything from another host."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))

    def open_tab(address):
        page = context.new_page()
        page.goto(address)
        return page

    yield open_tab
    context.close()
    assert not faults
