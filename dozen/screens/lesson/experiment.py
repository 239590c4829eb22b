"""The steps of a lesson that show something: the experiment, the explanation, and handing in."""

import numpy as np

from dozen.course.pooling import results_chart
from dozen.course.work import Work, encode_work
from dozen.engine.dice import parse_dice
from dozen.locales import _, figure, pgettext
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import Child, tag
from dozen.pictures.odds_figures import grid
from dozen.pictures.scene import Scene
from dozen.screens.lesson.answer_pad import table_names
from dozen.screens.page import Page, button, download, figures, text_field


def _own_chart(work: Work, narrow: bool, *, reveal: bool) -> Child:
    chart = results_chart(work.lesson.experiment, [work.values], reveal=reveal)
    return draw_chart(chart, narrow=narrow)


class Roll:
    def __init__(self, work: Work) -> None:
        self.title, self._work, self._experiment = (
            pgettext("step", "Roll"),
            work,
            work.lesson.experiment,
        )
        self._rng = np.random.default_rng()  # unseeded, so that every pair's dice differ
        self._typed = 0
        self._focus = "dice"

    @property
    def is_done(self) -> bool:
        work, experiment = self._work, self._experiment
        return bool(experiment.size(work.values)) and not experiment.unfinished(work.trials)

    def _chart(self, narrow: bool) -> Child:
        has_dice = self._experiment.batches
        return _own_chart(self._work, narrow, reveal=False) if has_dice else None

    def _code(self) -> dict[str, str]:
        name = _("Code for the teacher (you are pair {tag})").format(tag=self._work.pair)
        return {name: self._work.code} if self.is_done else {}

    def handle(self, key: str, text: str) -> None:
        work, self._focus = self._work, key
        if key == "dice":
            work.add_trials([parse_dice(text, 6)])
            self._typed += 1
        elif key == "mistyped" and self._typed:
            work.trials.pop()
            self._typed -= 1
        elif key.startswith("more:"):
            work.add_trials(
                self._experiment.more(work.trials, int(key.removeprefix("more:")), self._rng)
            )
            self._typed = 0  # virtual rolls cannot be taken back, or unwelcome ones would be

    def page(self, narrow: bool) -> Page:
        experiment, trials, values = self._experiment, self._work.trials, self._work.values
        results = {_("Results so far"): figure(experiment.size(values), ",")}
        results |= experiment.remarks(values) if experiment.size(values) else {}
        controls = [
            button(text, f"more:{count}", anytime=True) for text, count in experiment.batches
        ]
        if controls and experiment.takes_real_dice:
            field = text_field(
                _("Real dice: type the roll, then press Enter"), "dice", _("3 4, then Enter")
            )
            controls[:0] = [
                field,
                button(_("Undo a typed roll"), "mistyped", enabled=self._typed > 0, anytime=True),
            ]
        latest = _("Keep going.") if trials else _("Nothing is counted yet.")
        if trials and experiment.takes_real_dice:
            latest = _("Last roll: {x} and {y}.").format(x=trials[-1][0], y=trials[-1][1])
        return Page(
            header=tag("p", experiment.instructions, class_="dozen-question"),
            scene=Scene(experiment.position, table_names()) if experiment.position else None,
            prompt=f"{latest} {experiment.unfinished(trials)}".strip(),
            controls=controls,
            footer=[
                self._chart(narrow),
                tag("div", figures(results | self._code()), class_="dozen-result"),
            ],
            focus=self._focus,
        )


class Count:
    def __init__(self, work: Work) -> None:
        self.title, self._work = pgettext("step", "Count"), work
        self.is_done = False

    def handle(self, key: str, text: str) -> None:
        self.is_done = True

    def _chart(self, narrow: bool) -> Child:
        return _own_chart(self._work, narrow, reveal=True)

    def page(self, narrow: bool) -> Page:
        lesson, prediction = self._work.lesson, self._work.lesson.prediction
        if not self.is_done:
            show = button(_("Show the explanation"), "show", primary=True)
            return Page(
                prompt=_("Share your code, and talk about the class's results first."),
                controls=[show],
                focus="show",
            )
        guess = self._work.prediction or ""
        verdict = _("You predicted “{guess}”. The answer is “{answer}”. {solution}").format(
            guess=prediction.in_words(guess),
            answer=prediction.key_in_words,
            solution=prediction.solution,
        )
        grids = [
            tag("div", tag("strong", name), grid(event).html)
            for name, event in lesson.grids.items()
        ]
        return Page(
            header=[tag("p", text, class_="dozen-question") for text in lesson.explanation()],
            body=[
                grids,
                lesson.diagram() if lesson.diagram else None,
                self._chart(narrow),
            ],
            prompt=verdict,
            tone="good" if prediction.is_right(guess) else "plain",
            focus="next",
        )


class HandIn:
    is_done = False

    def __init__(self, work: Work) -> None:
        self.title, self._work = _("Hand in"), work

    def handle(self, key: str, text: str) -> None:
        pass

    def _link(self, text: str) -> Child:
        return download(text, self._work.file_name, encode_work(self._work))

    def page(self, narrow: bool) -> Page:
        work = self._work
        link = self._link(_("Get the file to hand in"))
        prompt = _("One file holds the work of {names}. Give it to your teacher.")
        behind = [name for pupil, name in enumerate(work.pupils) if pupil not in work.finished]
        warning = _("The exit ticket is not finished yet for {names}.").format(
            names=_(" & ").join(behind)
        )
        return Page(
            header=tag("p", warning, class_="dozen-problem") if behind else None,
            prompt=prompt.format(names=_(" & ").join(work.pupils)),
            controls=[link, button(_("Next pair"), "leave", anytime=True)],
            focus="download",
        )
