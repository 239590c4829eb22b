"""The teacher's view of the class's experiment."""

from ipywidgets import Dropdown, Textarea

from dozen.course.lessons import lesson, lessons
from dozen.course.pooling import lesson_of, pairs_table, pool, results_chart
from dozen.locales import _, ngettext
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import tag
from dozen_widgets import controls
from dozen_widgets.frame import Frame, said
from dozen_widgets.page import Page, button, scrolling
from dozen_widgets.table import Table


def lesson_picker(number: int) -> Dropdown:
    titles = [(f"{each.number}. {each.title}", each) for each in lessons()]
    return controls.dropdown(_("Lesson"), titles, value=lesson(number))


class ClassPool(Frame):
    """Pools the codes as they are typed or pasted."""

    def __init__(self, number: int = 1) -> None:
        self._lesson = lesson_picker(number)
        self._codes = Textarea(description=_("Codes"), rows=3, style=controls.WHOLE_LABEL)
        self._is_revealed = False
        self._table = Table(self._draw, lambda _key, _text: self._reveal(not self._is_revealed))
        controls.on_change([self._codes], lambda: self._table.act(self._follow_codes))
        controls.on_change([self._lesson], lambda: self._table.act(lambda: self._reveal(False)))
        form = controls.form(controls.row(self._lesson), self._codes)
        super().__init__(
            [form, self._table], said(_("Paste the pairs' codes here, and see them pooled."))
        )
        self._table.refresh()

    def _follow_codes(self) -> None:
        """Turn to the codes' lesson, unless some of them are from the chosen one."""
        number = lesson_of(self._codes.value) or 0
        is_known = 1 <= number <= len(lessons())
        if is_known and not pool(self._lesson.value, self._codes.value).results:
            self._lesson.index = number - 1

    def _reveal(self, is_revealed: bool) -> None:
        self._is_revealed = is_revealed

    def _draw(self) -> Page:
        pooled = pool(self._lesson.value, self._codes.value)
        experiment, reveal = pooled.lesson.experiment, self._is_revealed
        problems = [tag("p", problem, class_="dozen-problem") for problem in pooled.problems]
        if not pooled.results:
            columns = "; ".join(experiment.columns) or _("the length of each wait")
            prompt = _("One pair to a line: its code, or these numbers: {columns}.")
            return Page(
                header=problems,
                prompt=prompt.format(columns=columns),
                news=" ".join(pooled.problems),
            )
        count, trials = len(pooled.results), experiment.size(pooled.total)
        prompt = ngettext(
            "{count} pair, {trials:,} results.", "{count} pairs, {trials:,} results.", count
        )
        chart = results_chart(experiment, list(pooled.results.values()), reveal=reveal)
        return Page(
            header=problems,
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
