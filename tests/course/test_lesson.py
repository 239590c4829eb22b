import base64
from pathlib import Path

import pytest

from dozen import DozenError
from dozen.course.lessons import lessons
from dozen.course.work import decode_work, encode_work
from tests.course.pupil import Pupil

SAMPLE = Path(__file__).parents[1] / "samples" / "work-format-1.json"


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: str(lesson.number))
def test_a_pair_does_the_whole_lesson(lesson, tmp_path):
    pair = Pupil(lesson.number, tmp_path)
    pair.predict()
    pair.click("Next")
    if lesson.experiment.batches:
        pair.click(lesson.experiment.batches[-1][0])
    else:
        player = pair.open_the_game()
        for _ in range(12):
            player.press_enter()
            player.wait()
    assert pair.work.code in [element["text"] for element in pair.elements()]
    pair.click("Next", "Show the explanation")
    assert "You predicted" in pair.prompt
    for index in range(6):
        question = pair.turn_to(index)
        pair.respond(question, str(question.traps[0].response))
        assert question.traps[0].reply in pair.prompt
        pair.respond(question, question.key)
        assert pair.prompt.startswith("Right.")
    for pupil in (0, 1):
        pair.do_ticket(pupil, [None, None, "Because."])
    pair.click("Hand in")
    handed_in = base64.b64decode(pair.controls["Get the file to hand in"]["href"].split(",")[1])
    assert handed_in == (tmp_path / pair.work.file_name).read_bytes()
    assert decode_work(handed_in) == pair.work


def test_nothing_opens_before_the_prediction_and_it_cannot_be_changed():
    pair = Pupil(3)
    pair.click("Count")
    assert "prediction first" in pair.prompt
    pair.click("The 7", "Commit", "The 6")
    assert pair.work.prediction == "seven"


def test_help_grows_with_each_wrong_try_and_a_slip_is_no_try():
    pair = Pupil(3)
    pair.predict()
    question = pair.turn_to(1)
    pair.respond(question, "one third")
    pair.respond(question, "12/36")
    assert "Count it once" in pair.prompt
    assert pair.text("footer") == ""
    pair.respond(question, "0.9")
    assert question.hint in pair.text("footer")
    assert question.solution not in pair.text("footer")
    pair.respond(question, "0.8")
    assert question.solution in pair.text("footer")
    pair.click("Another like it")
    assert question.text not in pair.text("header")


def test_work_survives_a_restart_and_the_next_pair_overwrites_nothing(tmp_path):
    Pupil(2, tmp_path, names=None)
    assert list(tmp_path.iterdir()) == []
    first = Pupil(2, tmp_path)
    first.predict()
    first.do_ticket(0, ["1/12", None, "<b>Secret</b>"])
    before = (tmp_path / first.work.file_name).read_bytes()
    Pupil(2, tmp_path, names="Cy\n").predict()
    assert (tmp_path / first.work.file_name).read_bytes() == before
    again = Pupil(2, tmp_path, names=None)
    again.click("Carry on as Ann Lee & Bob Ray")
    assert again.work == first.work
    assert "Secret" not in str(again.table.shown["regions"])


def test_an_unfinished_wait_gives_no_code():
    pair = Pupil(6)
    pair.predict()
    pair.click("Next")
    for roll in ("1 2", "6 6", "3 4"):
        pair.type_roll(roll)
    assert "Your code" not in str(pair.table.shown["regions"])
    pair.click(*["Finish five waits"] * 4)
    waits = pair.work.lesson.experiment.values(pair.work.trials)
    assert (len(waits), waits[0], sum(waits)) == (15, 2, len(pair.work.trials))


def test_format_1_opens_whole_however_it_was_saved():
    text = SAMPLE.read_text(encoding="utf-8")
    work = decode_work(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (work.pupils, work.prediction, len(work.trials)) == (["Аня Ли", "Bob Ray"], "seven", 36)
    assert work.practice["3.or"][0].tries == ["12/36", "11 out of 36"]
    assert encode_work(work).decode() == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"format": 1', '"format": 2'),
        ('"lesson": 3', '"lesson": 9'),
        ('"seven"', '"eight"'),
        ('"trials": "', '"trials": "77 '),
        ('"3.or"', '"3.nor"'),
        ('"face": ', '"face": 100000'),
        ('"12/36"', "12"),
        ('"pupils": [', '"pupils": [7,'),
        ('"12/36"', '"\\ud800"'),
        ("{", "["),
    ],
)
def test_damage_is_refused(old, new):
    with pytest.raises(DozenError):
        decode_work(SAMPLE.read_text(encoding="utf-8").replace(old, new).encode())


def test_a_ticket_with_a_gap_stays_open_and_a_whole_one_is_sealed():
    pair = Pupil(3)
    pair.predict()
    pair.click("Ticket: Ann", "I am Ann Lee")
    pair.send("ticket:1", "13/36")
    pair.click("Next question", "Finish")
    assert "question 2 has no answer" in pair.prompt
    pair.do_ticket(0, [None, None, "Because."])
    pair.send("ticket:0")
    assert "sealed" in pair.prompt
    pair.click("Hand in")
    assert "not finished yet for Bob Ray" in pair.text("header")


def test_the_rolls_of_a_second_game_are_added_to_the_first():
    pair = Pupil(1)
    pair.predict()
    pair.click("Next")
    player, played = pair.open_the_game(), 0
    for _ in range(2):
        for _ in range(6):
            player.press_enter()
            player.wait()
        played += player.screen.game.turns
        player.click("New game", "Start")
    assert len(pair.work.trials) == played > 0


def test_partners_with_one_first_name_get_tickets_that_differ():
    pair = Pupil(3, names="Ann Lee\nAnn Ray")
    pair.predict()
    assert {"Ticket: Ann Lee", "Ticket: Ann Ray"} <= pair.controls.keys()
