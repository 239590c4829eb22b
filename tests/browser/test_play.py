import re

import pytest
from playwright.sync_api import expect

from dozen.course.stages import stages
from dozen.workspace.notebooks import shipped_notebooks
from tests.browser.jobs import solve_stage

pytestmark = pytest.mark.browser

START = "00-start-here.ipynb"
IMPORTS = "from dozen import *; from dozen_widgets import *\n"


def play_to_the_end(lab, use):
    """`use` is given the control on which the board has put the keyboard."""
    lab.click("Options")
    lab.field("Pace").select_option("Instant")
    lab.click("Options")
    lab.click("Roll")
    prompt = lab.page.locator(".dozen-prompt:visible")
    while True:
        expect(prompt).to_have_text(re.compile("^Player A,|^Now|^Lock|wins"))
        if "wins" in prompt.inner_text():
            return
        use(lab.page.locator(":focus"))


def test_the_tutor_by_mouse(lab):
    lab.run("01-rules.ipynb")
    expect(lab.button("3, open, in the centre")).to_be_in_viewport()
    for stage in stages():
        solve_stage(lab, stage)
    play_to_the_end(lab, lab.click)
    expect(lab.page.get_by_text("17 of 17 done")).to_be_visible()


def test_a_game_survives_a_reload_and_a_restart(lab):
    lab.run("two.ipynb", IMPORTS + "Board(seats=['Ann', 'Bob'], save_as='saved/two.dozen')")
    lab.page.get_by_label("Real dice").fill("3 4")
    lab.press("Enter")
    lab.click("7, open, in the centre")
    lab.command("docmanager:save")
    lab.page.reload()
    lab.click("Roll")
    dice = lab.page.get_by_role("img", name="Dice").get_attribute("aria-label")
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lab.wait_for_kernel()
    lab.run_all()
    expect(lab.button("7, open, held by Ann")).to_be_visible()
    expect(lab.page.get_by_role("img", name=dice)).to_be_visible()


def test_a_notebook_shows_a_picture_before_it_is_run_and_after_its_kernel_has_gone(lab):
    (lab.folder / "copy.ipynb").write_bytes((shipped_notebooks() / START).read_bytes())
    picture = lab.page.get_by_role("img", name="The table: >- / -")
    lab.open("copy.ipynb")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 0
    lab.run_all()
    lab.click("Roll")
    lab.command("docmanager:save")
    lab.stop_kernels()
    lab.open("copy.ipynb")
    expect(picture).to_be_visible()


def test_keys_go_to_the_board_and_forms_come_into_view(lab):
    lab.run(START)
    expect(lab.button("Roll")).to_be_focused()
    lab.press("r")
    lab.click("New game")
    expect(lab.button("Start")).to_be_in_viewport()
    lab.button("Start").press("r")
    lab.click("Start")
    expect(lab.page.locator(".dozen-felt")).to_be_in_viewport(ratio=0.99)
    expect(lab.page.locator(".jp-RawCell")).to_have_count(0)


def test_a_name_is_typed_while_bots_play_and_stays_in_its_own_form(lab):
    lab.run("names.ipynb", IMPORTS + "Board(seats=[bots.greedy, bots.greedy])")
    lab.click("New game")
    lab.field("Name A").press_sequentially("Ann Lee", delay=200)
    expect(lab.field("Name A")).to_have_value("Ann Lee")
    expect(lab.field("A is played by")).to_have_value("")
    lab.click("Options")
    expect(lab.field("Name A")).to_have_value("")
    lab.field("Name A").press_sequentially("Bob Ray", delay=100)
    lab.expect_prompt("Bob Ray, roll")
    expect(lab.field("Name A")).to_be_focused()


def test_arrows_shortcuts_and_double_clicks(lab):
    lab.run("keys.ipynb", IMPORTS + "g = Game(); g.roll((2, 2)); Board(g, seats=['Ann', 'Bob'])")
    with lab.answered():
        lab.button("2, open, in the centre").dblclick(delay=120)
    lab.expect_prompt("Now play the 2")
    lab.press("Escape")
    for _ in range(2):
        lab.page.keyboard.press("ArrowRight")
    expect(lab.button("4, open, in the centre")).to_be_focused()
    lab.press("Space")
    lab.press("r")
    lab.expect_prompt("Bob, play")
    lab.press("u")
    lab.expect_prompt("Ann, play 2 and 2")


def test_a_phone_gets_cards_big_enough_to_tap(lab):
    lab.run(START)
    lab.command("application:toggle-left-area")
    lab.page.set_viewport_size({"width": 360, "height": 740})
    expect(lab.page.locator(".dozen-table")).to_have_attribute("style", re.compile("--width:456"))
    for name in ("1, open, in the centre", "12, open, in the centre", "Roll", "Options"):
        box = lab.button(name).bounding_box()
        assert box["width"] >= 24
        assert 0 <= box["x"] <= 360 - box["width"]
