from fractions import Fraction

import nbformat
import pytest

from dozen import DozenError, solve
from dozen.course.lessons import lesson, lessons
from dozen.course.paper.teacher import timetable
from dozen.course.questions import Number, Play, Written
from dozen.strategy.judging import is_solvable
from dozen.workspace.notebooks import shipped_notebooks
from scripts.teacher_pages import FOLDER, pages

TEMPLATES = [template for each in lessons() for template in (*each.practice, *each.ticket)]
FOUR_NINTHS = Number(text="", solution="", answer=Fraction(4, 9))


@pytest.mark.parametrize(
    "text",
    ["4/9", "16/36", " 16 Out of 36", "4 in 9", "0.44", "0,44", ".444", "44 %", "≈44,4%", "４/９"],
)
def test_every_spelling_is_accepted(text):
    assert FOUR_NINTHS.is_right(text)


@pytest.mark.parametrize("text", ["0.4", "0.45", "43%", "11/25", "1/2", "0"])
def test_near_misses_are_not(text):
    assert not FOUR_NINTHS.is_right(text)


@pytest.mark.parametrize(
    "text", ["", "44", "4/0", "2**2/9", "1-5/9", "__import__('os')", "9" * 9999]
)
def test_anything_else_is_refused_unevaluated(text):
    with pytest.raises(DozenError):
        FOUR_NINTHS.is_right(text)


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.id)
def test_each_question_accepts_its_answer_and_meets_its_misconceptions(template):
    for numbers in template.variants():
        question = template.ask(numbers)
        if isinstance(question, Written):
            assert len(question.scheme) == 2
            continue
        assert question.is_right(question.key)
        assert question.traps
        for trap in question.traps:
            assert question.trap_for(str(trap.response)) == trap
            if isinstance(question, Number):
                assert question.trap_for(f"{float(trap.response):.4f}") == trap
        if isinstance(question, Play) and is_solvable(question.position):
            assert question.best == list(solve(question.position).moves(question.dice))[:1]


@pytest.mark.parametrize(
    ("question_id", "answer"),
    [
        ("3.or", "11/36"),
        ("5.theft", "1/2"),
        ("5.reverse", "2/11"),
        ("6.race", "36/71"),
        ("6.within", "91/216"),
    ],
)
def test_some_answers_worked_out_by_hand(question_id, answer):
    assert next(t for t in TEMPLATES if t.id == question_id).ask().key == answer


@pytest.mark.parametrize("each", lessons(), ids=lambda each: str(each.number))
def test_the_shape_of_a_lesson(each):
    kinds = [type(template.ask()) for template in (*each.practice, *each.ticket)]
    assert (len(each.practice), kinds[5], kinds[6:]) == (6, Play, [Number, Play, Written])
    assert len(set(kinds[:6])) >= 3
    assert all(template.ask().hint and list(template.variants())[1:] for template in each.practice)
    assert each.practice[-1].ask().position != each.ticket[1].ask().position
    assert sum(minutes for minutes, _, _ in timetable(each)) == 45
    page = (shipped_notebooks() / f"lessons/lesson-{each.number}.ipynb").read_text(encoding="utf-8")
    assert each.prediction.solution not in page


def test_the_predictions_that_rest_on_a_figure():
    averages = lesson(7).experiment.truth()
    assert averages["close 11"] > averages["close 5, close 6"] == pytest.approx(3 - (17 / 18) ** 2)


def test_the_teachers_pages_are_up_to_date():
    for name, text in pages().items():
        assert nbformat.read(FOLDER / name, as_version=4).cells[0].source == text


def test_no_ticket_repeats_a_practice_question():
    for each in lessons():
        met = {(t.ask(n).text, t.ask(n).position) for t in each.practice for n in t.variants()}
        assert not met & {
            (template.ask().text, template.ask().position) for template in each.ticket
        }


def test_mixed_numbers_and_rough_decimals():
    assert Number(text="", solution="", answer=Fraction(179, 81), unit="amount").is_right("2 17/81")
    assert lesson(2).practice[2].ask({"total": 9}).trap_for("0.1") is None
