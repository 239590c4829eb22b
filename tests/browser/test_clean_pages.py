"""`dozen play` and `dozen lesson`, which Voilà serves."""

import pytest
from playwright.sync_api import expect

from dozen.course.work import decode_work
from dozen.language import speaking
from tests.browser.axe import violations
from tests.browser.newcomer import eventually, typing

pytestmark = pytest.mark.browser


def assert_is_clean(page):
    assert "import" not in page.inner_text("body")
    expect(page.get_by_role("menubar")).to_have_count(0)
    assert violations(page, "body") == []


def test_the_board_is_played_on_a_clean_page_whose_kernel_ends_with_it(browser, tmp_path):
    with typing("dozen play", browser, tmp_path) as user:
        user.wait_for_widget()
        assert_is_clean(user.page)
        user.take_the_seven()
        assert user.first_saved_move() == "take 7"

        for form in ("New game", "Options"):
            user.click(form)
            for field in map(user.field, ["Name A", "A is played by"]):
                expect(field).to_have_css("border-top-style", "solid")
                expect(field).to_have_css("border-top-width", "1px")
            label = user.page.get_by_text("Name A").locator("visible=true")
            assert "sans-serif" in label.evaluate("label => getComputedStyle(label).fontFamily")

        user.page.close(run_before_unload=True)
        eventually(lambda: not user.kernels())


def test_a_lesson_is_taken_in_russian(browser, tmp_path):
    with typing("dozen lesson 3 --lang ru", browser, tmp_path) as user, speaking("ru"):
        user.wait_for_widget()
        assert user.page.get_attribute("html", "lang") == "ru"
        expect(user.page.get_by_role("heading", level=1)).to_contain_text("Урок 3")
        assert_is_clean(user.page)
        user.begin_lesson(3)
        for name in ("Бросить 36 раз", "Сдать"):
            user.click(name)
        with user.page.expect_download() as download:
            user.page.get_by_role("link", name="Скачать файл с работой").click()
        handed_in = download.value.path().read_bytes()
        assert decode_work(handed_in).pupils == ["Аня Ли"]
        assert [file.read_bytes() for file in user.folder.glob("lessons/saved/*")] == [handed_in]


@pytest.mark.parametrize("line", ["dozen lesson 1", "dozen play --tutor --token=a+b"])
def test_the_address_in_the_terminal_works_as_printed(line, browser, tmp_path):
    with typing(line, browser, tmp_path) as user:
        user.wait_for_widget()
        user.page.context.clear_cookies()
        user.page.goto(user.address.partition("?")[0])
        expect(user.page.get_by_text("Password or token")).to_be_visible()
        user.page.goto(user.address)
        user.wait_for_widget()
