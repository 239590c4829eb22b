"""A pair at work on a lesson: its steps, and the way between them."""

from dataclasses import replace
from datetime import UTC, datetime

from markupsafe import Markup

from dozen.course.experiments import MAX_TRIALS
from dozen.course.work import Work, encode_work
from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.screens.autosave import Autosave
from dozen.screens.lesson.door import name_fields
from dozen.screens.lesson.experiment import Count, HandIn, Roll
from dozen.screens.lesson.questions import Practise, Predict, Step
from dozen.screens.lesson.ticket import Ticket
from dozen.screens.page import Page, button
from dozen.screens.screen import Screen
from dozen.screens.tutor import TutorScreen

#: The places of steps. The tickets follow the practice.
PREDICT, ROLL, COUNT, PRACTICE = range(4)
_TUTOR_STAGES = 4


def _call_name(name: str, pupils: list[str]) -> str:
    """The first name, unless the partners share it."""
    first_names = [pupil.split()[0][:12] for pupil in pupils]
    return first_names[pupils.index(name)] if len(set(first_names)) == len(pupils) else name[:30]


class WorkScreen(Screen):
    def __init__(self, work: Work, autosave: Autosave) -> None:
        self.work, self._autosave = work, autosave
        self._tutor: TutorScreen | None = None
        self._is_renaming = False
        self.steps = self._make_steps()
        self.index = PREDICT
        done = [index for index, step in enumerate(self.steps) if step.is_done]
        self.go_to(max(done, default=PREDICT))

    def _make_steps(self) -> list[Step]:
        work = self.work
        return [
            Predict(work),
            Roll(work),
            Count(work),
            *(Practise(work, each, n) for n, each in enumerate(work.lesson.practice, start=1)),
            *(Ticket(work, pupil) for pupil in range(len(work.pupils))),
            HandIn(work),
        ]

    def go_to(self, index: int) -> None:
        if index and not self.steps[PREDICT].is_done:
            raise DozenError(_("Commit to a prediction first."))
        self.index = min(index, len(self.steps) - 1)
        self._is_renaming = False
        for step in self.steps:
            if isinstance(step, Ticket) and step.is_open:
                step.cover()
                self.save()
        if self._is_a_game and self._tutor is None:
            self._tutor = self._make_tutor(_TUTOR_STAGES)
            self._game = self._tutor.board.game
            self._counted = self._game.turns
            self._earlier_rolls = max(len(self.work.trials) - self._counted, 0)

    def _make_tutor(self, stages: int) -> TutorScreen:
        return TutorScreen(stages=stages, save_as=self._autosave.beside(".txt"))

    @property
    def _is_a_game(self) -> bool:
        """With no dice of its own, the experiment counts the rolls of a game."""
        return self.index == ROLL and not self.work.lesson.experiment.batches

    @property
    def below(self) -> Screen | None:
        return self._tutor if self._is_a_game else None

    def follow(self) -> None:
        """The trials are the rolls of earlier games, then those of the game on the board."""
        game, trials = self._tutor.board.game if self._tutor else None, self.work.trials
        if game is None or (game is self._game and game.turns == self._counted):
            return
        if game is not self._game:
            self._game, self._earlier_rolls = game, len(trials)
        self._counted = game.turns
        trials[self._earlier_rolls :] = [turn.dice for turn in game.history]
        del trials[MAX_TRIALS:]
        self.save()
        self.is_outdated = True

    def handle(self, key: str, text: str) -> None:
        kind, _colon, detail = key.partition(":")
        if kind in ("go", "next"):
            self.go_to(int(detail or self.index + 1))
        elif kind == "names":
            self._is_renaming = True
        elif kind == "rename":
            self.work.rename(text.split("\n"))
            self._is_renaming = False
            self.save()
        else:
            try:
                self.steps[self.index].handle(key, text)
            finally:  # a response that is refused is still somebody's typing
                self.save()

    def save(self) -> None:
        self.work.saved, note = datetime.now(UTC), self._autosave.note
        self._autosave.save(lambda: encode_work(self.work))
        self.is_outdated |= self._autosave.note != note

    def draw(self) -> Page:
        page = self._names_page(self.work) if self._is_renaming else self._step_page()
        return replace(
            page,
            header=[self._nav(self.work), page.header],
            footer=[self._autosave.notice(), page.footer],
        )

    def _may_go_to(self, index: int) -> bool:
        return True

    def _step_page(self) -> Page:
        step = self.steps[self.index]
        page = step.page(self.narrow)
        is_last = step is self.steps[-1] or (isinstance(step, Ticket) and step.is_open)
        may_go_on = self.steps[PREDICT].is_done and self._may_go_to(self.index + 1)
        onward = button(_("Next"), "next", primary=step.is_done, enabled=may_go_on, anytime=True)
        return replace(
            page,
            header=[tag("h3", step.title), page.header],
            controls=[page.controls, None if is_last else onward],
            topic=f"{self.index} {page.topic}",
        )

    def _names_page(self, work: Work) -> Page:
        return Page(
            header=tag("h3", _("Correct a name")),
            prompt=_("The work stays yours. Your teacher sees the old spelling too."),
            controls=[
                *name_fields(work.pupils, "rename"),
                button(_("Correct"), "rename", primary=True, anytime=True, data_reads=""),
                button(_("Cancel"), f"go:{self.index}"),
            ],
            focus="name:0",
            topic="names",
        )

    def _nav(self, work: Work) -> Markup:
        steps: list[Child] = []
        for index, step in enumerate(self.steps):
            short = title = step.title
            if isinstance(step, Practise):
                short = str(index - COUNT)
            elif isinstance(step, Ticket):
                # Voice control needs the button's text in its name.
                short = title = _("Ticket: {name}").format(name=_call_name(step.name, work.pupils))
            name = _("{step}, done").format(step=title) if step.is_done else title
            steps.append(
                button(
                    f"✓ {short}" if step.is_done else short,
                    f"go:{index}",
                    enabled=self._may_go_to(index),
                    aria_label=name,
                    aria_current="step" if index == self.index else None,
                    data_done="" if step.is_done else None,
                )
            )
        return tag("nav", steps, self._names(), class_="dozen-steps wide", aria_label=_("Steps"))

    def _names(self) -> Markup:
        names = _(" & ").join(self.work.pupils)
        label = _("{names}: correct a name").format(names=names)
        return button(f"{names} ✎", "names", aria_label=label, title=_("Correct a name"))
