"""Where a pupil makes a response to one question, of whatever kind."""

from dataclasses import replace

from dozen.course.questions import Cells, Choice, Number, Play, Question, as_cells, read_cells
from dozen.engine.draft import Draft
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.pictures.scene import Scene
from dozen.screens.page import Page, button, roll_grid, text_area, text_field, toggle
from dozen.screens.picker import Picker


def table_names() -> list[str]:
    return [_("You"), _("Rival")]


def _first_pick(question: Choice | Cells) -> str:
    return "roll:1:1" if isinstance(question, Cells) else f"option:{next(iter(question.options))}"


class AnswerPad:
    """`verb` is the text of the button that gives the response in. `draft` is on the pad now."""

    def __init__(self, question: Question, verb: str, response: str = "") -> None:
        self.question, self._verb, self.draft = question, verb, response
        self._picker = None
        if isinstance(question, Play):
            self._picker = Picker(Draft(question.position, question.dice))

    def handle(self, key: str, text: str) -> str | None:
        """Returns the response, once the pupil gives one."""
        kind, _colon, detail = key.partition(":")
        if kind in ("typed", "check-typed", "essay"):
            self.draft = text
            return text
        if kind == "draft":
            self.draft = text
        elif kind == "option":
            self.draft = detail
        elif kind == "roll":
            self.draft = as_cells(read_cells(self.draft) ^ read_cells(detail.replace(":", "-")))
        elif kind == "check":
            return self.draft
        elif self._picker:
            return self._play(self._picker, key)
        return None

    @staticmethod
    def _play(picker: Picker, key: str) -> str | None:
        if key == "back":
            picker.take_back()
        elif picker.draft.move is None:
            picker.click(key)
            return None if picker.draft.move is None else str(picker.draft.move)
        return None

    def page(self) -> Page:
        question = self.question
        scene = Scene(question.position, table_names()) if question.position else None
        page = Page(
            header=tag("p", question.text, class_="dozen-question"), scene=scene, news=question.text
        )
        if picker := self._picker:
            is_done = picker.draft.move is not None
            back = button(_("Take back"), "back", enabled=picker.has_begun, shortcut="Escape")
            prompt = (
                picker.next_step
                if picker.has_begun and not is_done
                else _("Click the cards to play.")
            )
            scene = picker.scene(table_names())
            return replace(
                page,
                scene=scene,
                prompt=prompt,
                controls=[back],
                focus="back" if is_done else picker.focus,
            )
        if isinstance(question, Number):
            field = text_field(
                _("Your answer"), "typed", _("your answer"), live="draft", value=self.draft
            )
            check = button(self._verb, "check-typed", primary=True, anytime=True, data_reads="")
            return replace(page, prompt=question.rounding, controls=[field, check], focus="typed")
        if isinstance(question, Choice | Cells):
            check = button(self._verb, "check", primary=True, anytime=True)
            prompt = _("Pick, then press “{button}”.").format(button=self._verb)
            things = self._things_to_pick(question)
            return replace(
                page, body=things, prompt=prompt, controls=[check], focus=_first_pick(question)
            )
        body = text_area(_("Your answer"), "essay", self.draft)
        return replace(page, body=body, prompt=_("Write a sentence or two."), focus="essay")

    def _things_to_pick(self, question: Choice | Cells) -> Child:
        if isinstance(question, Cells):
            return roll_grid(read_cells(self.draft), 6)
        options = [
            toggle(text, f"option:{key}", key == self.draft, text)
            for key, text in question.options.items()
        ]
        return tag("div", options, class_="dozen-options")
