"""A whole lesson as one widget, so that cells cannot be run in a wrong order."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from markupsafe import Markup

from dozen import storage
from dozen.course.experiments import MAX_TRIALS
from dozen.course.lessons import lesson
from dozen.course.work import MAX_BYTES, Work, decode_work, encode_work
from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.markup import Child, join, tag
from dozen.pictures.still import Display
from dozen.screens.autosave import Autosave
from dozen.screens.lesson.door import Door, name_fields
from dozen.screens.lesson.experiment import Count, HandIn, Roll
from dozen.screens.lesson.questions import Practise, Predict, Step
from dozen.screens.lesson.ticket import Ticket
from dozen.screens.page import Page, button
from dozen.storage import FilePath
from dozen_widgets.frame import Frame
from dozen_widgets.tutor import Tutor
from dozen_widgets.view import View

_ROLL = 1  # the place of the experiment among the steps
_TUTOR_STAGES = 4
_PAGE_TURNERS = {"begin", "afresh", "resume", "go", "next", "ticket", "another", "leave"}
_PAGE_TURNERS |= {"names", "rename"}


def _call_name(name: str, pupils: list[str]) -> str:
    """The first name, unless the partners share it."""
    first_names = [pupil.split()[0][:12] for pupil in pupils]
    return first_names[pupils.index(name)] if len(set(first_names)) == len(pupils) else name[:30]


class Lesson(Frame):
    """Lesson `number`, for a pair of pupils. Each pair's work is a file of its own in `save_in`."""

    def __init__(self, number: int, *, save_in: FilePath | None = None) -> None:
        self._lesson = lesson(number)
        self._folder = None if save_in is None else storage.as_path(save_in).absolute()
        self._leave()
        self._view = View(self._draw, self._handle)
        prediction = self._lesson.prediction
        options = tag("ul", [tag("li", text) for text in prediction.options.values()])
        super().__init__(
            [self._view], Display(join(tag("p", prediction.text), options), prediction.text)
        )
        self._view.refresh()

    def _leave(self) -> None:
        self._door = Door(self._lesson, self._folder)
        self._work: Work | None = None
        self._is_renaming = False
        self._steps: list[Step] = []
        self._index = 0
        self._tutor: Tutor | None = None
        self._autosave = Autosave(None, MAX_BYTES)

    def _sit_down(self, work: Work, path: Path | None) -> None:
        self._autosave = Autosave(path, MAX_BYTES)
        self._work = work = self._autosave.resume(decode_work, follow=False) or work
        self._steps = [
            Predict(work),
            Roll(work),
            Count(work),
            *(Practise(work, each, n) for n, each in enumerate(self._lesson.practice, start=1)),
            *(Ticket(work, pupil) for pupil in range(len(work.pupils))),
            HandIn(work),
        ]
        done = [index for index, step in enumerate(self._steps) if step.is_done]
        self._go_to(max(done, default=0))

    def _go_to(self, index: int) -> None:
        if index and not self._steps[0].is_done:
            raise DozenError(_("Commit to a prediction first."))
        self._index = min(index, len(self._steps) - 1)
        self._is_renaming = False
        for step in self._steps:
            if isinstance(step, Ticket) and step.is_open:
                step.cover()
                self._save()
        # With no dice of its own, the experiment counts the rolls of a game.
        is_a_game = self._index == _ROLL and not self._lesson.experiment.batches
        self._show_below(*([self._open_tutor(self._work)] if self._work and is_a_game else []))

    def _open_tutor(self, work: Work) -> Tutor:
        if self._tutor is None:
            self._tutor = Tutor(stages=_TUTOR_STAGES, save_as=self._autosave.beside(".txt"))
            self._game = self._tutor.board.game
            self._earlier_rolls = max(len(work.trials) - self._game.turns, 0)
            self._tutor.board.observe(lambda _change: self._view.act(self._count_game), "turns")
        return self._tutor

    def _count_game(self) -> None:
        """The trials are the rolls of earlier games, then those of the game on the board."""
        if self._work and self._tutor:
            game, trials = self._tutor.board.game, self._work.trials
            if game is not self._game:
                self._game, self._earlier_rolls = game, len(trials)
            trials[self._earlier_rolls :] = [turn.dice for turn in game.history]
            del trials[MAX_TRIALS:]
            self._save()

    def _handle(self, key: str, text: str) -> None:
        kind, _colon, detail = key.partition(":")
        if kind in _PAGE_TURNERS:
            self._view.reveal("table")  # a new page begins at its top
        if self._work is None:
            if found := self._door.handle(key, text):
                self._sit_down(*found)
                if kind != "resume":
                    self._save()
        elif kind == "leave":
            self._leave()
            self._show_below()
        elif kind in ("go", "next"):
            self._go_to(int(detail or self._index + 1))
        elif kind == "names":
            self._is_renaming = True
        elif kind == "rename":
            self._work.rename(text.split("\n"))
            self._is_renaming = False
            self._save()
        else:
            try:
                self._steps[self._index].handle(key, text)
            finally:  # a response that is refused is still somebody's typing
                self._save()

    def _save(self) -> None:
        if work := self._work:
            work.saved, note = datetime.now(UTC), self._autosave.note
            self._autosave.save(lambda: encode_work(work))
            if self._autosave.note != note:
                self._view.refresh()  # after a keystroke, nothing else would

    def _draw(self) -> Page:
        if self._work is None:
            return self._door.page()
        page = self._names_page(self._work) if self._is_renaming else self._step_page()
        return replace(
            page,
            header=[self._nav(self._work), page.header],
            footer=[self._autosave.notice(), page.footer],
        )

    def _step_page(self) -> Page:
        step = self._steps[self._index]
        page = step.page(self._view.narrow)
        is_last = isinstance(step, HandIn) or (isinstance(step, Ticket) and step.is_open)
        onward = button(
            _("Next"), "next", primary=step.is_done, enabled=self._steps[0].is_done, anytime=True
        )
        return replace(
            page,
            header=[tag("h3", step.title), page.header],
            controls=[*page.controls, None if is_last else onward],
            topic=f"{self._index} {page.topic}",
        )

    def _names_page(self, work: Work) -> Page:
        return Page(
            header=tag("h3", _("Correct a name")),
            prompt=_("The work stays yours. Your teacher sees the old spelling too."),
            controls=[
                *name_fields(work.pupils, "rename"),
                button(_("Correct"), "rename", primary=True, anytime=True, data_reads=""),
                button(_("Cancel"), f"go:{self._index}"),
            ],
            focus="name:0",
            topic="names",
        )

    def _nav(self, work: Work) -> Markup:
        steps: list[Child] = []
        for index, step in enumerate(self._steps):
            short = title = step.title
            if isinstance(step, Practise):
                short = str(index - _ROLL - 1)
            elif isinstance(step, Ticket):
                # Voice control needs the button's text in its name.
                short = title = _("Ticket: {name}").format(name=_call_name(step.name, work.pupils))
            name = _("{step}, done").format(step=title) if step.is_done else title
            steps.append(
                button(
                    f"✓ {short}" if step.is_done else short,
                    f"go:{index}",
                    aria_label=name,
                    aria_current="step" if index == self._index else None,
                    data_done="" if step.is_done else None,
                )
            )
        names = _(" & ").join(work.pupils)
        label = _("{names}: correct a name").format(names=names)
        steps.append(button(f"{names} ✎", "names", aria_label=label, title=_("Correct a name")))
        return tag("nav", steps, class_="dozen-steps wide", aria_label=_("Steps"))
