import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from dozen.cli import main
from scripts.host import hosting
from scripts.lab import LAPTOP, Lab, find_chromium, serving

expect.set_options(timeout=20_000)

NOTE_REQUESTS_TO_KEEP = """{
  const { persist } = StorageManager.prototype;
  StorageManager.prototype.persist = function () {
    window.askedToKeep = true;
    return persist.call(this);
  };
}"""


@pytest.fixture(scope="package")
def browser():
    chromium = find_chromium()
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    folder = home / "Моя дюжина"
    with serving(home, folder) as address:
        yield address, folder


@pytest.fixture
def lab(browser, server):
    """JupyterLab on a laptop's screen, in a folder with no saved work."""
    context = browser.new_context(viewport=LAPTOP)
    lab = Lab(context.new_page(), *server)
    for saved in list(lab.folder.rglob("saved")):
        shutil.rmtree(saved)
    yield lab
    lab.stop_kernels()
    context.close()


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "мой сайт"
    assert main(["site", str(folder), "--lang", "en"]) == 0
    with hosting(folder.parent) as host:
        yield host.address, folder


@pytest.fixture
def visit(browser, site):
    """A first visit to the front page, which must ask nothing of any other host."""
    host, folder = site
    asked = []
    with browser.new_context(viewport=LAPTOP) as context:
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script(NOTE_REQUESTS_TO_KEEP)
        page = context.new_page()
        page.goto(f"{host}/{folder.name}/")
        yield Lab(page, host, folder)
    assert [url for url in asked if url.startswith("http") and not url.startswith(host)] == []


@pytest.fixture
def devices(browser, tmp_path):
    """Opens a live page on a new device. No page may fail, or ask anything of another host."""
    contexts, faults = [], []

    def open_on_a_device(address, viewport=LAPTOP, **options):
        host = address.rpartition("/")[0]
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda asked: asked.url.startswith(host) or faults.append(asked.url))
        page.goto(address)
        return Lab(page, host, tmp_path)

    yield open_on_a_device
    for context in contexts:
        context.close()
    assert faults == []
