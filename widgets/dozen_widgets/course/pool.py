"""The teacher's view of the class's experiment."""

from ipywidgets import Dropdown, Textarea

from dozen.course.lessons import lesson, lessons
from dozen.course.pooling import lesson_of, pairs_table, pool, results_chart
from dozen.locales import _, ngettext
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import tag
from dozen.screens.page import Page, button, problems, scrolling
from dozen.storage import FilePath
from dozen_widgets import controls
from dozen_widgets.frame import Frame, said
from dozen_widgets.settings import Settings, merged_lines
from dozen_widgets.view import View


def lesson_picker(number: int) -> Dropdown:
    titles = [(f"{each.number}. {each.title}", each) for each in lessons()]
    return controls.dropdown(_("Lesson"), titles, value=lesson(number))


def _without(lines: list[str], others: set[str]) -> str:
    return "\n".join(line for line in lines if line not in others)


class ClassPool(Frame):
    """Pools the codes as they are typed or pasted.

    With `save_as` they are kept in that file, and its lesson takes the place of lesson 1.
    """

    def __init__(self, number: int = 1, *, save_as: FilePath | None = None) -> None:
        self._lesson = lesson_picker(number)
        self._kept = Settings(save_as, "Dozen class results", {}, lesson=1, codes="")
        if number == 1 and 1 <= self._kept["lesson"] <= len(lessons()):
            self._lesson.index = self._kept["lesson"] - 1
        self._text: str = self._kept["codes"]
        self._old_lines = set(filter(str.strip, self._text.splitlines()))
        self._codes = Textarea(
            self._text, description=_("Codes"), rows=3, style=controls.WHOLE_LABEL
        )
        self._is_revealed = False
        self._view = View(self._draw, lambda _key, _text: self._reveal(not self._is_revealed))
        controls.on_change([self._codes], lambda: self._view.act(self._take_codes))
        controls.on_change([self._lesson], lambda: self._view.act(self._take_lesson))
        form = controls.form(controls.row(self._lesson), self._codes)
        super().__init__(
            [form, self._view], said(_("Paste the pairs' codes here, and see them pooled."))
        )
        self._view.refresh()

    def _take_lesson(self) -> None:
        self._reveal(False)
        self._kept.change(lesson=self._lesson.value.number)

    def _take_codes(self) -> None:
        self._kept.catch_up()
        before, self._text = self._text, self._codes.value
        texts = (before, self._text, self._kept["codes"])
        earlier, lines, saved = (text.splitlines() for text in texts)
        codes = "\n".join(merged_lines(earlier, lines, saved))
        self._kept.change(codes=codes, lesson=self._lesson.value.number)
        self._old_lines.intersection_update(lines)
        self._follow(lesson_of(_without(lines, set(earlier))), _without(lines, self._old_lines))

    def _follow(self, number: int | None, text: str) -> None:
        """Turn to the lesson of the latest codes, if more of today's `text` is from that one."""
        if number and number <= len(lessons()) and number != self._lesson.value.number:
            theirs, ours = (pool(each, text) for each in (lesson(number), self._lesson.value))
            if len(theirs.results) > len(ours.results):
                self._lesson.index = number - 1

    def _reveal(self, is_revealed: bool) -> None:
        self._is_revealed = is_revealed

    def _draw(self) -> Page:
        pooled = pool(self._lesson.value, self._codes.value)
        experiment, reveal = pooled.lesson.experiment, self._is_revealed
        old = _("The box holds results from before. For another lesson or class, empty it first.")
        notes = [
            self._kept.file.notice(),
            tag("p", old, class_="dozen-note") if self._old_lines else None,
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
            body=tag("div", draw_chart(chart, narrow=self._view.narrow), class_="dozen-projected"),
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
