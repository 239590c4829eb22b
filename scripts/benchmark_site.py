"""Build the site, and measure a first visit to its board and a second one."""

import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import sync_playwright

from dozen.site.builder import build_site
from scripts.host import hosting
from scripts.lab import LAPTOP, find_chromium


def megabytes(paths: Iterable[Path]) -> float:
    return sum(path.stat().st_size for path in paths if path.is_file()) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build_site(folder)
        print(f"The site holds {megabytes(folder.rglob('*')):.0f} MB.")
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport=LAPTOP)
        with hosting(folder) as host:
            for visit in ("first", "second"):
                began = time.perf_counter()
                page.goto(f"{host.address}/play/index.html")
                page.locator("[data-serial]").wait_for(timeout=300_000)
                print(f"The {visit} visit shows the board in {time.perf_counter() - began:.0f} s.")
            print(f"The board needs {megabytes(host.sent):.0f} MB, uncompressed.")


if __name__ == "__main__":
    main()
