"""What a lesson is made of."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product

from markupsafe import Markup
from numpy.random import default_rng

from dozen.chance.exact import Event
from dozen.course.experiments import Experiment
from dozen.course.questions import Choice, Question
from dozen.locales import language

Numbers = Mapping[str, int]
Maker = Callable[..., Question]


@dataclass(frozen=True, eq=False)
class Template:
    """A question with its numbers left open. Pupils' files store `id`, so it never changes.

    A number may be added to `choices`, but never removed.
    """

    id: str
    make: Maker
    choices: Mapping[str, Sequence[int]]

    def variants(self) -> Iterator[dict[str, int]]:
        for values in product(*self.choices.values()):
            yield dict(zip(self.choices, values, strict=True))

    def ask(self, numbers: Numbers | None = None) -> Question:
        """With these numbers, or else with the first, which the worksheet and the key use."""
        numbers = numbers or next(self.variants())
        return _made(language(), self.make, *sorted(numbers.items()))


@cache
def _made(_language: str, make: Maker, *numbers: tuple[str, int]) -> Question:
    return make(**dict(numbers))


def question(permanent_id: str, **choices: Sequence[int]) -> Callable[[Maker], Template]:
    return lambda make: Template(permanent_id, make, choices)


@dataclass(frozen=True, kw_only=True)
class Plan:
    aim: str
    common_core: str
    gcse: str
    #: What to ask, and what pupils will say.
    talk: Sequence[tuple[str, str]]
    warning: str
    support: str
    stretch: str
    without_computers: str
    #: Minutes for rolling, and for practice. The other steps take the same in every lesson.
    minutes: tuple[int, int] = (5, 14)


@dataclass(frozen=True, kw_only=True, eq=False)
class LessonContent:
    """A lesson in one language. Only its number and its templates are the same in all."""

    number: int
    title: str
    prediction: Choice
    experiment: Experiment
    #: Paragraphs that are shown once the pupils have predicted, beside these events on the grid.
    explanation: Callable[[], Sequence[str]]
    grids: Mapping[str, Event] = field(default_factory=dict)
    #: A diagram, as HTML.
    diagram: Callable[[], Markup] | None = None
    practice: Sequence[Template]
    ticket: Sequence[Template]
    plan: Plan

    def warm_up(self) -> None:
        """Work out now all that is remembered once it is known, or a pupil's click would wait."""
        experiment = self.experiment
        experiment.truth()
        experiment.remarks(experiment.values(experiment.more([], 2, default_rng(0))))
        self.explanation()
        for template in (*self.practice, *self.ticket):
            for numbers in template.variants():
                question = template.ask(numbers)
                question.is_right(question.key)
