"""The steps of a lesson that differ when the class is live."""

from collections.abc import Callable
from dataclasses import replace

from dozen.course.pooling import Pooled, class_chart, with_own_result
from dozen.course.work import Work
from dozen.locales import _
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import Child, tag
from dozen.screens.lesson.experiment import Count, HandIn, Roll
from dozen.screens.page import Page


class ClassResults:
    """The pooled results at one moment. Every page that shows them shares the one chart."""

    def __init__(self, pooled: Pooled, *, is_revealed: bool) -> None:
        self.pooled, self.is_revealed = pooled, is_revealed
        self.chart = class_chart(pooled, reveal=is_revealed) if pooled.results else None

    def draw(self, narrow: bool, own: Work | None = None) -> Child:
        chart = self.chart
        if chart is None:
            return None
        if own:
            chart = with_own_result(chart, own.lesson.experiment, own.values)
        return tag("div", draw_chart(chart, narrow=narrow), class_="dozen-projected")


class PooledRoll(Roll):
    def __init__(self, work: Work, results: Callable[[], ClassResults]) -> None:
        super().__init__(work)
        self._results = results

    def _chart(self, narrow: bool) -> Child:
        return self._results().draw(narrow, self._work) or super()._chart(narrow)

    def _code(self) -> dict[str, str]:
        return {}


class PooledCount(Count):
    """The explanation gives the exact value away, so it waits for the teacher."""

    def __init__(self, work: Work, results: Callable[[], ClassResults]) -> None:
        super().__init__(work)
        self._results = results

    def _chart(self, narrow: bool) -> Child:
        return self._results().draw(narrow, self._work) or super()._chart(narrow)

    def page(self, narrow: bool) -> Page:
        results = self._results()
        if results.is_revealed and self.is_done:
            return super().page(narrow)
        chart = results.draw(narrow, self._work)
        if results.is_revealed:
            return replace(super().page(narrow), body=chart, prompt=_("Why that value?"))
        prompt = _(
            "Find your dot among the class's. Talk about what you see, until your teacher reveals "
            "the exact value."
        )
        return Page(body=chart, prompt=prompt, focus="next")


class HandedIn(HandIn):
    def page(self, narrow: bool) -> Page:
        prompt = _("Your teacher has your work already. There is nothing to hand in.")
        copy = self._link(_("Get a copy for yourselves"))
        return replace(super().page(narrow), prompt=prompt, tone="good", controls=copy)
