"""What people come to do, in terms of what they see. Each job runs on every host.

So a job uses only what all hosts offer: no typed dice, hint or options, and no teacher's code.
"""

import re

from playwright.sync_api import expect

from dozen import Move
from dozen.course.lessons import lesson
from dozen.course.stages import stages
from dozen.engine.cards import source
from dozen.pictures.words import card_name, command

PUPIL = "Аня Ли"
ESSAY = "The double counts twice."


def begin_lesson(host, number):
    """As far as the experiment."""
    user = host.open_lesson(number)
    user.field("Your full name").fill(PUPIL)
    user.press("Enter")
    for name in (next(iter(lesson(number).prediction.options.values())), "Commit", "Next"):
        user.click(name)
    return user


def expect_results(user, count):
    results = user.page.locator(".dozen-result")
    expect(results).to_contain_text(re.compile(rf"Results so far\s*{count}(?!\d)"))


def solve_stage(user, stage):
    draft = stage.begin()
    for action in Move.parse(stage.answer).actions:
        card = source(action, 0)
        user.click(card_name(card, ["You", "Rival", "Second rival"]))
        if len(draft.choices(card)) > 1:
            user.click(command(action))
        draft = draft.then(action)
    if stage.answer == "pass":
        user.click("Pass")
    expect(user.page.locator(".dozen-prompt").last).to_contain_text(stage.praise)
    user.click(user.button("Next").last)


def turns_told(user):
    return user.page.locator(".dozen-log li")


def play_the_first_turn(user):
    """Play whatever is lit, and wait for the bot's answer."""
    choices, lit = user.page.locator(".choice"), user.page.locator(".lit")
    expect(lit.first).to_be_visible()
    while not turns_told(user).count():
        user.click((choices if choices.count() else lit).first)
    expect(turns_told(user)).to_have_count(2)
    expect(user.button("Roll").last).to_be_enabled()


def a_pupil_does_lesson_3(host):
    user = begin_lesson(host, 3)
    user.click("Roll 36 times")
    expect_results(user, 36)
    user.click("Question 2")
    question, answer = user.page.locator(".dozen-question"), user.field("Your answer")
    expect(question).to_be_in_viewport()
    answer.fill("12/36")
    user.click("Check")
    user.expect_prompt("Count it once")
    answer.fill("11/36")
    user.click("Check")
    user.expect_prompt("Right.")
    asked = question.inner_text()
    assert "saved as" not in user.page.inner_text(".dozen-footer")  # all went to the one file

    host.come_back(PUPIL)
    user.click("Roll, done")
    expect_results(user, 36)
    user.click("Question 2, done")
    expect(question).to_have_text(asked)
    for name in ("Ticket: Аня", f"I am {PUPIL}"):
        user.click(name)
    answer.fill("36 %")
    for name in ("Next question", "2, open, held by You", "6, open, in the centre"):
        user.click(name)
    user.click("Next question")
    answer.press_sequentially(ESSAY)
    user.click("Finish")
    user.expect_prompt("your answers are sealed")

    work = host.collect_work()
    assert (work.pupils, len(work.trials), work.finished) == ([PUPIL], 36, [0])
    assert work.practice["3.or"][0].tries == ["12/36", "11/36"]
    assert [work.ticket_response(0, index) for index in (0, 2)] == ["36 %", ESSAY]


def lesson_1_leads_through_its_tutor_to_a_game(host):
    user = begin_lesson(host, 1)
    for stage in stages()[:4]:
        solve_stage(user, stage)
    expect(user.button("Undo")).to_be_visible()
    user.click(user.button("Roll").last)  # the first is the lesson's step
    play_the_first_turn(user)
    expect_results(user, 2)


def a_game_against_a_bot_is_undone_and_found_again(host):
    user = host.open_game()
    dice = user.page.get_by_role("img", name="Dice")
    user.click("Roll")
    rolled = dice.get_attribute("aria-label")
    play_the_first_turn(user)
    user.click("Undo")
    expect(turns_told(user)).to_have_count(0)
    expect(dice).to_have_attribute("aria-label", rolled)
    play_the_first_turn(user)
    user.click("Roll")
    told, rolled = turns_told(user).all_text_contents(), dice.get_attribute("aria-label")

    host.come_back()
    expect(turns_told(user)).to_have_text(told)
    expect(dice).to_have_attribute("aria-label", rolled)


JOBS = [
    a_pupil_does_lesson_3,
    lesson_1_leads_through_its_tutor_to_a_game,
    a_game_against_a_bot_is_undone_and_found_again,
]
