"""The site that `dozen site` builds, from a plain file server and under a subfolder."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from dozen.cli import main
from dozen.course.work import decode_work
from scripts.host import hosting
from scripts.lab import LAPTOP, Lab, fetch
from tests.browser.axe import violations

pytestmark = pytest.mark.browser
STARTING = 180_000


@pytest.fixture(scope="module")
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
        page = context.new_page()
        page.goto(f"{host}/{folder.name}/")
        yield Lab(page, host, folder)
    assert [url for url in asked if url.startswith("http") and not url.startswith(host)] == []


def follow(visit, link):
    visit.page.get_by_role("link", name=link).click()
    wait_for_widget(visit)


def wait_for_widget(visit):
    visit.page.locator("[data-serial]").wait_for(timeout=STARTING)


def test_every_link_of_the_front_pages_leads_somewhere(visit):
    for other_language in ("Русский", "English"):
        assert violations(visit.page, "html") == []
        links = [link.get_attribute("href") for link in visit.page.locator("a").all()]
        assert {f"lesson-{number}/index.html" for number in range(1, 9)} < set(links)
        for link in links:
            address, _, notebook = urljoin(visit.page.url, link).partition("?path=")
            fetch(address).close()
            assert not notebook or (visit.folder / "files" / notebook).is_file()
        visit.page.get_by_role("link", name=other_language).click()
        visit.page.wait_for_load_state()


def test_the_board_opens_running_and_keeps_its_game(visit):
    visit.page.get_by_role("link", name="Русский").click()
    follow(visit, "Сыграть в «Дюжину»")
    assert "import" not in visit.page.inner_text("body")
    visit.page.get_by_label("Настоящие кубики").fill("3 4")
    visit.press("Enter")
    visit.click("7, открытая, в центре")
    expect(visit.page.locator(".dozen-log li")).to_have_count(2)  # the bot has answered

    visit.page.reload()
    wait_for_widget(visit)
    expect(visit.page.locator(".dozen-log")).to_contain_text("Выпало 3 и 4: Игрок A берёт 7")


def test_a_lesson_goes_through_a_reload_to_its_hand_in(visit):
    follow(visit, "Lesson 3")
    assert "import" not in visit.page.inner_text("body")
    assert violations(visit.page, "html") == []
    visit.field("Your full name").fill("Аня Ли")
    visit.press("Enter")
    for name in ("The 7", "Commit", "Next", "Roll 36 times", "Question 2"):
        visit.click(name)
    visit.field("Your answer").fill("12/36")
    visit.click("Check")
    visit.expect_prompt("Count it once")
    assert "saved as" not in visit.page.inner_text("body")  # every click went to the one file

    visit.page.reload()
    wait_for_widget(visit)
    expect(visit.page.get_by_role("button", name="Carry on as")).to_have_count(1)
    for name in ("Carry on as Аня Ли", "Ticket: Аня", "I am Аня Ли"):
        visit.click(name)
    visit.field("Your answer").fill("36 %")
    for name in ("Next question", "2, open, held by You", "6, open, in the centre"):
        visit.click(name)
    visit.click("Next question")
    visit.field("Your answer").press_sequentially("The double counts twice.")
    visit.click("Finish")
    visit.click("Hand in")
    with visit.page.expect_download() as download:
        visit.page.get_by_role("link", name="Get the file to hand in").click()
    assert download.value.suggested_filename.startswith("lesson-3-Аня-Ли-")
    work = decode_work(download.value.path().read_bytes())
    assert (len(work.trials), work.finished) == (36, [0])
    assert b"The double counts twice." in download.value.path().read_bytes()


def test_a_heavy_notebook_does_less_and_says_so(visit):
    visit.page.get_by_role("link", name="The playtest").click()
    visit.page.locator(".jp-Notebook").wait_for(timeout=STARTING)
    visit.wait_for_kernel()
    visit.command("notebook:run-all-cells")
    note = visit.page.get_by_text("plays 25% of the usual games")
    expect(note).to_have_count(1, timeout=STARTING)
