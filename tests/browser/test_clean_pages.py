"""`dozen play` and `dozen lesson`, which Voilà serves."""

import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from dozen import Game
from dozen.course.work import decode_work
from scripts.lab import LAPTOP, TOKEN, Lab, serving
from tests.browser.axe import violations

pytestmark = pytest.mark.browser


@pytest.fixture
def start(browser, tmp_path):
    """Runs `dozen` with some words, and opens its page."""
    with ExitStack() as stack:

        def start(*words):
            command, folder = [sys.executable, "-m", "dozen", *words], tmp_path / "Мой класс"
            address = stack.enter_context(serving(tmp_path, folder, command, [f"--token={TOKEN}"]))
            page = stack.enter_context(browser.new_context(viewport=LAPTOP)).new_page()
            page.goto(f"{address}/?token={TOKEN}")
            page.locator("[data-serial]").wait_for(timeout=90_000)
            return Lab(page, address, folder)

        yield start


def assert_is_clean(page):
    assert "import" not in page.inner_text("body")
    expect(page.get_by_role("menubar")).to_have_count(0)
    assert violations(page, "body") == []


def test_the_board_is_played_and_goes_on_after_a_reload(start):
    lab = start("play")
    assert_is_clean(lab.page)
    lab.page.get_by_label("Real dice").fill("3 4")
    lab.press("Enter")
    lab.click("7, open, in the centre")
    assert str(Game.load(lab.folder / "saved/my-game.dozen").history[0].move) == "take 7"

    lab.page.reload()
    expect(lab.page.get_by_text("This is the game that you saved")).to_be_visible(timeout=90_000)


def test_a_lesson_is_taken_in_russian(start):
    lab = start("lesson", "3", "--lang", "ru")
    assert lab.page.get_attribute("html", "lang") == "ru"
    expect(lab.page.get_by_role("heading", level=1)).to_contain_text("Урок 3")
    assert_is_clean(lab.page)
    lab.field("Ваши имя и фамилия").fill("Аня Ли")
    lab.press("Enter")
    for name in ("Карта 7", "Подтвердить", "Дальше", "Бросить 36 раз", "Сдать"):
        lab.click(name)
    with lab.page.expect_download() as download:
        lab.page.get_by_role("link", name="Скачать файл с работой").click()
    handed_in = download.value.path().read_bytes()
    assert decode_work(handed_in).pupils == ["Аня Ли"]
    assert [file.read_bytes() for file in lab.folder.glob("lessons/saved/*")] == [handed_in]
