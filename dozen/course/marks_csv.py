"""A lesson's marks for a spreadsheet."""

import csv
import io

from dozen.course.entries import out_of, ticket_titles
from dozen.course.mark_sheet import MarkSheet, Row
from dozen.locales import _
from dozen.storage import EXCEL_ENCODING, EXCEL_SEPARATOR


def as_csv(sheet: MarkSheet, *, for_excel: bool) -> bytes:
    lesson = sheet.lesson
    practice = [_("Question {number}").format(number=n + 1) for n in range(len(lesson.practice))]
    *tickets, written_score = ticket_titles(lesson)
    headings = [_("pupil"), _("status"), *practice, *tickets]
    headings += [_("written answer"), written_score, _("total"), _("out of"), _("file"), _("notes")]
    blanks = [""] * (len(headings) - 2)

    stream = io.StringIO()
    separator = EXCEL_SEPARATOR if for_excel else ","
    writer = csv.writer(stream, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows(_cells(sheet, row) for row in sheet.rows)
    writer.writerows([_as_text(name), _("missing"), *blanks] for name in sheet.missing)
    return stream.getvalue().encode(EXCEL_ENCODING if for_excel else "utf-8-sig", "replace")


def _cells(sheet: MarkSheet, row: Row) -> list[object]:
    lesson, entry = sheet.lesson, row.entry
    score = sheet.marks.score(entry)
    status = _("written answer not scored") if score is None else _("marked")
    marks = map(entry.mark, [*lesson.practice, *lesson.ticket[:-1]])
    return [
        _as_text(row.name),
        status if entry.has_ticket else _("no exit ticket"),
        *(int(mark.is_right_first) if mark.first else "" for mark in marks),
        _as_text(entry.written),
        "" if score is None else score,
        sheet.marks.total(entry),
        out_of(lesson),
        _as_text(entry.file_name),
        " ".join(entry.changes),
    ]


def _as_text(cell: str) -> str:
    """A spreadsheet would run `=…` as a formula, and turn `4/9` into a date."""
    return f"'{cell}" if cell and not cell[0].isalpha() else cell
