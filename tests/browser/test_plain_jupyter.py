"""The notebooks under a Jupyter that `dozen` did not start."""

from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from dozen.workspace.notebooks import copy_notebooks
from tests.browser.newcomer import eventually, typing

pytestmark = pytest.mark.browser

START = "00-start-here.ipynb"


def visit(user, path):
    user.page.goto(urljoin(user.address, f"{path}?{urlsplit(user.address).query}"))


@pytest.mark.parametrize(("program", "route"), [("lab", "/lab/tree"), ("notebook", "/notebooks")])
def test_a_saved_notebook_is_live_over_a_reload_and_a_picture_after_a_restart(
    program, route, browser, tmp_path
):
    copy_notebooks(tmp_path / "Dozen")
    with typing(f"jupyter {program} Dozen --allow-root", browser, tmp_path) as user:
        user.page.get_by_text(START).wait_for()
        visit(user, f"{route}/{START}")
        user.run_all()
        shipped = (user.folder / START).read_bytes()
        user.choose("File", "Save Notebook")
        eventually(lambda: (user.folder / START).read_bytes() != shipped)

        user.page.reload()
        user.wait_for_widget()
        user.take_the_seven()

        before = user.kernels()
        user.choose("Kernel", "Restart Kernel…")
        user.page.get_by_role("button", name="Confirm Kernel Restart").click()
        eventually(lambda: user.kernels() - before)
        user.page.reload()
        expect(user.page.get_by_role("img", name="The table: >- / -")).to_be_visible()
        expect(user.page.get_by_text("model not found")).to_have_count(0)


def test_the_manuals_link_opens_a_lesson_and_a_reload_leaves_no_kernel(browser, tmp_path):
    copy_notebooks(tmp_path / "Dozen")
    with typing("jupyter lab --allow-root", browser, tmp_path) as user:
        user.page.get_by_role("menubar").wait_for()
        user.page.context.clear_cookies()
        # Voilà's own page asks the internet for icon fonts.
        user.page.route("https://**", lambda request: request.abort())
        visit(user, "/voila/render/Dozen/lessons/lesson-3.ipynb")
        user.wait_for_widget()
        user.begin_lesson(3)
        assert list(user.folder.glob("lessons/saved/lesson-3-*.json"))
        user.reload_clean_page()
