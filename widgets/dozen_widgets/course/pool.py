"""The teacher's view of the class's experiment."""

from ipywidgets import Dropdown, Textarea

from dozen.course.lessons import lesson, lessons
from dozen.course.pooling import lesson_of, pairs_table, pool, results_chart
from dozen.locales import _, ngettext
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import tag
from dozen.storage import FilePath
from dozen_widgets import controls
from dozen_widgets.frame import Frame, said
from dozen_widgets.page import Page, button, problems, scrolling
from dozen_widgets.settings import Settings, merged_lines
from dozen_widgets.table import Table


def lesson_picker(number: int) -> Dropdown:
    titles = [(f"{each.number}. {each.title}", each) for each in lessons()]
    return controls.dropdown(_("Lesson"), titles, value=lesson(number))


def _box(number: int) -> str:
    return f"lesson {number}"


class ClassPool(Frame):
    """Pools the codes as they are typed or pasted. Each lesson has a box of its own.

    With `save_as` they are kept in that file, and lesson 1 gives way to the one last used.
    """

    def __init__(self, number: int = 1, *, save_as: FilePath | None = None) -> None:
        self._lesson = lesson_picker(number)
        boxes = {_box(each.number): "" for each in lessons()}
        self._kept = Settings(save_as, "Dozen class results", {}, lesson=1, **boxes)
        if number == 1 and 1 <= self._kept["lesson"] <= len(lessons()):
            self._lesson.index = self._kept["lesson"] - 1
        self._codes = Textarea(description=_("Codes"), rows=3, style=controls.WHOLE_LABEL)
        self._open_box()
        self._table = Table(self._draw, lambda _key, _text: self._reveal(not self._is_revealed))
        controls.on_change([self._codes], lambda: self._table.act(self._take_codes))
        controls.on_change([self._lesson], lambda: self._table.act(self._take_lesson))
        form = controls.form(controls.row(self._lesson), self._codes)
        super().__init__(
            [form, self._table], said(_("Paste the pairs' codes here, and see them pooled."))
        )
        self._table.refresh()

    def _open_box(self) -> None:
        self._text: str = self._kept[_box(self._lesson.value.number)]
        self._codes.value = self._text
        self._is_revealed, self._is_old = False, bool(self._text.strip())

    def _take_lesson(self) -> None:
        self._kept.change(lesson=self._lesson.value.number)
        self._open_box()

    def _take_codes(self) -> None:
        """Codes go to their own lesson's box, unless some of them are from the chosen one."""
        before, text, chosen = self._text, self._codes.value, self._lesson.value
        if text == before:
            return
        self._text, self._is_old = text, False
        number = lesson_of(text) or 0
        is_elsewhere = number != chosen.number and 1 <= number <= len(lessons())
        if is_elsewhere and not pool(chosen, text).results:
            self._edit_box(chosen.number, before, "")
            self._edit_box(number, "", text)
            self._lesson.index = number - 1
            self._is_old = self._text != text
        else:
            self._edit_box(chosen.number, before, text)
            if self._kept[_box(chosen.number)] != text:  # another tab has been at it
                self._open_box()

    def _edit_box(self, number: int, before: str, after: str) -> None:
        self._kept.catch_up()
        saved = self._kept[_box(number)]
        if saved != before:
            after = "\n".join(merged_lines(*(text.splitlines() for text in (before, after, saved))))
        self._kept.change(lesson=number, **{_box(number): after})

    def _reveal(self, is_revealed: bool) -> None:
        self._is_revealed = is_revealed

    def _draw(self) -> Page:
        pooled = pool(self._lesson.value, self._codes.value)
        experiment, reveal = pooled.lesson.experiment, self._is_revealed
        old = _("The box holds results from before. For another class, empty it first.")
        notes = [
            self._kept.file.notice(),
            tag("p", old, class_="dozen-note") if self._is_old else None,
            problems(pooled.problems),
        ]
        if not pooled.results:
            columns = "; ".join(experiment.columns) or _("the length of each wait")
            prompt = _("One pair to a line: its code, or these numbers: {columns}.")
            return Page(
                header=notes,
                prompt=prompt.format(columns=columns),
                news=" ".join(pooled.problems),
            )
        count, trials = len(pooled.results), experiment.size(pooled.total)
        prompt = ngettext(
            "{count} pair, {trials:,} results.", "{count} pairs, {trials:,} results.", count
        )
        chart = results_chart(experiment, list(pooled.results.values()), reveal=reveal)
        return Page(
            header=notes,
            body=tag("div", draw_chart(chart, narrow=self._table.narrow), class_="dozen-projected"),
            prompt=prompt.format(count=count, trials=trials),
            controls=[
                button(
                    _("Hide it again") if reveal else _("Reveal the long run"),
                    "reveal",
                    primary=True,
                    anytime=True,
                )
            ],
            footer=scrolling(pairs_table(pooled, reveal=reveal).html, _("Each pair")),
            news=" ".join(pooled.problems),
        )
