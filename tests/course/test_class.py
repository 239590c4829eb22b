import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dozen import DozenError, cli
from dozen.course import codes
from dozen.course.lessons import lesson
from dozen.course.marking import decode_marks
from dozen.course.misconceptions import Idea
from dozen.course.pooling import pool
from dozen.launcher.workspace import copy_notebooks
from dozen_widgets import ClassPool, Markbook
from tests.course.pupil import Pupil
from tests.widgets.user import User

SAMPLES = Path(__file__).parents[1] / "samples"
CODE = codes.encode(codes.Result(3, "K7Q", [14, 4, 2, 160]))


@given(st.lists(st.integers(0, 9999), min_size=1, max_size=15))
def test_a_code_round_trips(values):
    result = codes.Result(6, "0Z1", values)
    typed = codes.encode(result).lower().replace("0", "o").replace("1", "l")
    assert codes.decode(typed) == result


def test_a_code_of_version_1_still_reads():
    assert codes.decode("D13K-7QE4-2X61-B") == (3, "K7Q", [14, 4, 2, 160])


def test_every_slip_of_one_character_or_one_swap_is_caught():
    code = CODE.replace("-", "")
    slips = {code[:i] + c + code[i + 1 :] for i in range(len(code)) for c in codes.ALPHABET}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(DozenError, match="slip"):
            codes.decode(slip)


def test_a_pasted_chat_is_pooled():
    other = codes.encode(codes.Result(3, "AAA", [1, 1, 1, 1]))
    newer = codes.encode(codes.Result(3, "AAA", [2, 2, 2, 2]))
    lines = [
        f"[10:42] Dima: ours is {CODE} thanks",
        CODE.lower().replace("-", " "),
        other,
        newer.replace("-", ""),
        "Table 3: 10, 3, 1, 22",
        "1 2 3",
        CODE.replace("K", "M"),
        codes.encode(codes.Result(5, "BBB", [1, 1, 1, 1])),
        "is it lunch yet",
    ]
    pooled = pool(lesson(3), "\n".join(lines))
    assert pooled.total == [26, 9, 5, 184]
    expected = [
        "2: This repeats",
        "4: This replaces",
        "6: Give 4",
        "7: This code has a slip",
        "lesson 5",
        "9: There is no",
    ]
    assert all(words in problem for words, problem in zip(expected, pooled.problems, strict=True))


def test_the_exact_value_waits_for_a_click():
    widget = ClassPool(6)
    widget._codes.value = "10 20 90\nAnn: 5 15"
    teacher = User(widget)

    def cells():
        return [element["text"] for element in teacher.elements("footer") if element["tag"] == "td"]

    assert "28.0" in cells()
    assert "36.0" not in cells()
    teacher.click("Reveal the long run")
    assert "36.0" in cells()


def test_the_teacher_marks_a_class(tmp_path):
    folder, marks = tmp_path / "in", tmp_path / "marks.json"
    early = Pupil(3, folder, "lee, ann\n")
    pair = Pupil(3, folder, "Ann Lee\n=Bob")
    pair.predict()
    pair.respond(pair.turn_to(1), "12/36")
    pair.do_ticket(0, [None, None, "The double is counted twice."])
    pair.do_ticket(1, ["14/36", "lock 8", "=1+1"])
    (folder / "broken.json").write_text("{", encoding="utf-8")

    widget = Markbook(3, folder=folder, save_as=marks)
    assert not marks.exists()
    widget._roster.value = "Ann Lée\nCy Young"
    teacher = User(widget)
    assert "broken.json" in teacher.text("header")
    assert "Missing: Cy Young." in teacher.text("header")
    assert widget._book.misconceptions(early.work.lesson)[0] == (Idea.OVERLAP_TWICE, 2)
    teacher.click("Ann Lee: score 1")

    book = Markbook(3, folder=folder, save_as=marks)._book
    rows = list(csv.DictReader(io.StringIO(book.as_csv(lesson(3)).decode("utf-8-sig"))))
    assert [(row["pupil"], row["total"], row["written answer"]) for row in rows] == [
        ("'=Bob", "0", "'=1+1"),
        ("Ann Lee", "3", "The double is counted twice."),
        ("Cy Young", "", ""),
    ]


def test_marks_in_format_1_open_whole():
    book = decode_marks((SAMPLES / "marks-format-1.json").read_bytes())
    assert (book.roster, book.scores) == (["Bob Ray"], {(3, "bob ray", "Twice."): 1})


def test_a_pupils_folder_has_no_teachers_pages(tmp_path):
    copy_notebooks(tmp_path, for_a_pupil=True)
    assert {path.name for path in tmp_path.iterdir() if path.is_dir()} == {"data", "lessons", "ru"}


def test_dozen_print(tmp_path):
    assert cli.main(["print", str(tmp_path), "--paper", "Letter"]) == 0
    page = (tmp_path / "lesson-3-worksheet-letter.html").read_text(encoding="utf-8")
    assert "size: letter" in page
    assert "11 of 36" not in page


def test_the_class_page_turns_to_the_lesson_of_its_codes():
    pair = Pupil(3)
    pair.predict()
    pair.send("go:1")
    pair.send("more:10")
    page = ClassPool()
    page._codes.value = pair.work.code
    assert User(page).prompt == "1 pair, 10 results."


def test_a_partner_who_did_no_ticket_is_not_just_given_nought(tmp_path):
    pair = Pupil(3, tmp_path)
    pair.predict()
    pair.do_ticket(0, [None, None, "Twice."])
    page = Markbook(3, folder=tmp_path, save_as=tmp_path / "marks.txt")
    assert User(page).text("header") == "No exit ticket: Bob Ray."
    rows = csv.DictReader(io.StringIO(page._book.as_csv(lesson(3)).decode("utf-8-sig")))
    assert [(row["status"], row["Ticket 1"]) for row in rows] == [
        ("written answer not scored", "1"),
        ("no exit ticket", ""),
    ]
    User(page).click("Ann Lee: score 2")
    assert "scores are kept" in User(Markbook(3, save_as=tmp_path / "marks.txt")).prompt
