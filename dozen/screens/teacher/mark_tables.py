"""A lesson's marks on the page: the table, the misconceptions, and the written answers."""

from markupsafe import Markup

from dozen.course.entries import Mark, out_of, ticket_titles, written_question
from dozen.course.mark_sheet import MarkSheet, Row
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.pictures.tables import table
from dozen.screens.page import button, scrolling, toggle

_LONGEST = 22  # characters of a wrong answer


def draw_marks(sheet: MarkSheet) -> Child:
    return [_marks(sheet), _ideas(sheet), _written(sheet)] if sheet.rows else None


def pupil_button(sheet: MarkSheet, row: Row) -> Markup:
    return button(sheet.label(row), f"open:{row.key}", anytime=True)


def _cell(mark: Mark) -> str:
    if mark.is_right_first or not mark.first:
        return "✓" if mark.first else "–"
    first = mark.first if len(mark.first) < _LONGEST else mark.first[: _LONGEST - 2] + "…"
    return f"✗ {first}" + (" → ✓" if mark.is_right_later else "")


def _marks(sheet: MarkSheet) -> Markup:
    lesson, marks, most = sheet.lesson, sheet.marks, out_of(sheet.lesson)

    def line(row: Row) -> Markup:
        score = marks.score(row.entry)
        cells = [
            f"{marks.total(row.entry)} / {most}",
            *(_cell(row.entry.mark(each)) for each in lesson.ticket[:-1]),
            "?" if score is None else str(score),
            *(_cell(row.entry.mark(each)) for each in lesson.practice),
        ]
        name = tag("th", pupil_button(sheet, row), scope="row")
        return tag("tr", name, [tag("td", cell) for cell in cells])

    practice = range(1, len(lesson.practice) + 1)
    headings: list[Child] = [_("Pupil"), _("Total"), *ticket_titles(lesson), *practice]
    head = tag("thead", tag("tr", [tag("th", heading, scope="col") for heading in headings]))
    caption = _("Numbered columns are first tries at practice. Click a name to see its files.")
    body = tag("tbody", map(line, sheet.rows))
    return scrolling(
        tag("table", tag("caption", caption), head, body, class_="dozen-marks"), _("Marks")
    )


def _ideas(sheet: MarkSheet) -> Child:
    rows = [[idea.in_words, count] for idea, count in sheet.misconceptions()]
    title = _("Commonest misconceptions")
    return scrolling(table([title, _("Pupils")], rows).html, title) if rows else None


def _written(sheet: MarkSheet) -> Markup:
    question = written_question(sheet.lesson)

    def answer(row: Row) -> Markup:
        name, given = sheet.label(row), sheet.marks.score(row.entry)
        label = _("{name}: score {score}")
        scores = [
            toggle(n, f"score:{n}:{row.key}", given == n, label.format(name=name, score=n))
            for n in range(len(question.scheme) + 1)
        ]
        return tag("li", scores, tag("strong", f"{name}: "), row.entry.written)

    scheme = [
        tag("p", _("One mark: {point}").format(point=point), class_="dozen-note")
        for point in question.scheme
    ]
    return tag(
        "div",
        tag("h3", _("Written answers")),
        tag("p", question.text),
        scheme,
        tag("ol", [answer(row) for row in sheet.rows if row.entry.written], class_="dozen-slips"),
    )
