"""The steps of a lesson that ask something: the prediction, and practice."""

from dataclasses import replace
from typing import Protocol

from dozen.course.lesson import Template
from dozen.course.questions import Number
from dozen.course.work import MAX_RESPONSE, Work
from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.markup import tag
from dozen.screens.lesson.answer_pad import AnswerPad
from dozen.screens.page import Page, button


class Step(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def is_done(self) -> bool: ...

    def handle(self, key: str, text: str) -> None: ...

    def page(self, narrow: bool) -> Page: ...


class Predict:
    def __init__(self, work: Work) -> None:
        self.title, self._work = _("Predict"), work
        self._pad = AnswerPad(work.lesson.prediction, _("Commit"), work.prediction or "")

    @property
    def is_done(self) -> bool:
        return self._work.prediction is not None

    def handle(self, key: str, text: str) -> None:
        if self.is_done:
            raise DozenError(_("A prediction cannot be changed. Being wrong is how we learn."))
        if (response := self._pad.handle(key, text)) is not None:
            self._pad.question.is_right(response)  # refuses a response that is no option
            self._work.prediction = response

    def page(self, narrow: bool) -> Page:
        page = self._pad.page()
        if not self.is_done:
            return page
        return replace(
            page, prompt=_("Your prediction is in. Now find out."), controls=[], focus="next"
        )


class Practise:
    """A wrong try gets a reply, a second one adds the hint, and a third the worked solution."""

    def __init__(self, work: Work, template: Template, number: int) -> None:
        self.title = _("Question {number}").format(number=number)
        self._work, self._template = work, template
        self._pad: AnswerPad | None = None

    @property
    def is_done(self) -> bool:
        askings = self._work.practice.get(self._template.id, [])
        return any(self._template.ask(a.numbers).is_right(t) for a in askings for t in a.tries)

    def _open_pad(self) -> AnswerPad:
        question, asking = self._work.current(self._template)
        if self._pad is None:
            self._pad = AnswerPad(question, _("Check"), asking.draft or "".join(asking.tries[-1:]))
        return self._pad

    def handle(self, key: str, text: str) -> None:
        question, asking = self._work.current(self._template)
        if key == "another":
            self._work.ask_afresh(self._template)
            self._pad = None
        elif not any(map(question.is_right, asking.tries)):
            pad = self._open_pad()
            response, asking.draft = pad.handle(key, text), pad.draft
            if response is not None:
                question.is_right(response)  # an unreadable response is refused, and is no try
                asking.tries.append(response[:MAX_RESPONSE])
                asking.draft = ""

    def page(self, narrow: bool) -> Page:
        question, asking = self._work.current(self._template)
        times_asked, tries = len(self._work.practice[self._template.id]), asking.tries
        page = replace(self._open_pad().page(), topic=str(times_asked))
        if not tries:
            return page
        another = button(_("Another like it"), "another")
        if question.is_right(tries[-1]):
            prompt = _("Right. {solution}").format(solution=question.solution)
            return replace(
                page, prompt=prompt, tone="good", controls=[another], news="", focus="next"
            )

        trap = question.trap_for(tries[-1])
        said = _("Not {response}.") if isinstance(question, Number) else _("Not yet.")
        reply = trap.reply if trap else _("Try again.")
        helps = [_("Hint: {hint}").format(hint=question.hint)] if tries[1:] else []
        if tries[2:]:
            worked = _("Solution: {solution} The answer is {answer}.")
            helps.append(worked.format(solution=question.solution, answer=question.key_in_words))
        return replace(
            page,
            prompt=f"{said.format(response=tries[-1])} {reply}",
            tone="bad",
            controls=[page.controls, another if tries[2:] else None],
            footer=[tag("p", text, class_="dozen-help") for text in helps],
            news=" ".join(helps),
        )
