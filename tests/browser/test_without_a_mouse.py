"""A whole game and a whole lesson, by keyboard on a laptop and by touch on a tablet."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from dozen import Game, Move
from dozen.course.lessons import lesson
from dozen.course.questions import Cells, Choice, Number, Play, read_cells
from dozen.course.work import decode_work
from dozen.engine.cards import source
from dozen.pictures.scene import card_key, choice_key
from scripts.lab import LAPTOP, Lab
from tests.browser.hands import Finger, Keyboard
from tests.browser.newcomer import eventually

pytestmark = pytest.mark.browser

TABLET = {"width": 768, "height": 1024}
LESSON = lesson(3)


@pytest.fixture(params=["keyboard", "touch"])
def hand(request, browser, server):
    is_touch = request.param == "touch"
    context = browser.new_context(viewport=TABLET if is_touch else LAPTOP, has_touch=is_touch)
    lab = Lab(context.new_page(), *server)
    for saved in list(lab.folder.rglob("saved")):
        shutil.rmtree(saved)
    yield Finger(lab) if is_touch else Keyboard(lab)
    lab.stop_kernels()
    context.close()


def press(hand, *names):
    for name in names:
        hand.use(hand.lab.button(name).last)


def keyed(hand, key):
    return hand.lab.page.locator(f'[data-key="{key}"]')


def test_a_whole_game(hand):
    lab = hand.lab
    lab.run("00-start-here.ipynb")
    expect(lab.button("Roll")).to_be_focused()
    expect(lab.page.locator(".dozen-frame")).to_be_in_viewport(ratio=0.99)
    assert not (lab.folder / "saved").exists()
    press(hand, "Options")
    hand.choose_last(lab.field("Pace"))
    press(hand, "Options", "Roll")
    prompt = lab.page.locator(".dozen-prompt")
    while "wins" not in prompt.inner_text():
        hand.use(hand.next_play())
        expect(prompt).to_have_text(re.compile("^Player A,|^Now|^Lock|wins"))
    eventually(lambda: Game.load(lab.folder / "saved/my-game.dozen").position.winner is not None)
    expect(lab.page.locator(".dozen-voice")).to_contain_text("wins in")
    expect(lab.button("Review")).to_be_focused()
    hand.follow(lab.button("Review"))
    expect(lab.page.get_by_role("img", name="How it went for Player A")).to_be_in_viewport()


def on_the_page(hand, template):
    """The question as it is being asked, since its numbers are drawn by lot."""
    text = hand.lab.page.locator(".dozen-question").text_content()
    (question,) = [each for each in map(template.ask, template.variants()) if each.text == text]
    return question


def answer(hand, question, verb):
    if isinstance(question, Play):
        for action in Move.parse(question.key).actions:
            hand.use(keyed(hand, card_key(source(action, 0))))
            if keyed(hand, choice_key(action)).count():
                hand.use(keyed(hand, choice_key(action)))
        return
    if isinstance(question, Cells):
        for x, y in sorted(read_cells(question.key)):
            hand.use(keyed(hand, f"roll:{x}:{y}"))
    elif isinstance(question, Choice):
        hand.use(keyed(hand, f"option:{question.key}"))
    elif isinstance(question, Number):
        hand.write(hand.lab.field("Your answer"), question.key)
    press(hand, verb)


def test_a_whole_lesson(hand):
    lab = hand.lab
    lab.run("lessons/lesson-3.ipynb")
    expect(lab.field("Your full name")).to_be_focused()
    hand.write(lab.field("Your full name"), "Ann Lee")
    press(hand, "Begin")
    answer(hand, LESSON.prediction, "Commit")
    press(hand, "Next", "Roll 36 times", "Next", "Show the explanation", "Next")
    for template in LESSON.practice:
        answer(hand, on_the_page(hand, template), "Check")
        lab.expect_prompt("Right.")
        press(hand, "Next")
    press(hand, "I am Ann Lee")
    for template in LESSON.ticket[:-1]:
        answer(hand, template.ask(), "Give answer")
        press(hand, "Next question")
    hand.write(lab.field("Your answer"), "A double counts once.")
    press(hand, "Finish", "Next")
    with lab.page.expect_download() as download:
        hand.follow(lab.page.get_by_role("link", name="Get the file to hand in"))

    work = decode_work(download.value.path().read_bytes())
    keys = [template.ask().key for template in LESSON.ticket[:-1]]
    assert [work.ticket_response(0, n) for n in range(3)] == [*keys, "A double counts once."]
    assert work.finished == [0]
