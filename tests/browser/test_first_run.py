"""A newcomer's first game and first lesson in JupyterLab. The clean pages have their own tests."""

import pytest
from playwright.sync_api import expect

from dozen.course.lessons import lesson
from dozen.language import speaking
from tests.browser.newcomer import typing

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("line", "language", "link"), [("dozen", "en", "Lesson 1"), ("dozen --lang ru", "ru", "Урок 1")]
)
def test_a_first_game_and_a_first_lesson(line, language, link, browser, tmp_path):
    with typing(line, browser, tmp_path) as user, speaking(language):
        user.run_all()
        user.take_the_seven()
        assert user.first_saved_move() == "take 7"

        user.page.get_by_role("link", name=link).click()
        expect(user.page.get_by_role("heading", name=lesson(1).title)).to_be_visible()
        expect(user.page.get_by_text(lesson(1).prediction.text)).to_be_visible()
        user.run_all()
        user.begin_lesson(1)
        assert list(user.folder.glob("lessons/saved/lesson-1-*.json"))
