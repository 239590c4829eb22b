"""One pupil's part in a handed-in file, marked again from the questions."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dozen.course.lesson import LessonContent, Template
from dozen.course.misconceptions import Idea
from dozen.course.questions import Written
from dozen.course.work import Asking, Work
from dozen.errors import DozenError
from dozen.locales import _


class Mark(NamedTuple):
    """`first` is the first response in words; it is empty if there was none."""

    first: str = ""
    is_right_first: bool = False
    is_right_later: bool = False
    idea: Idea | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    work: Work
    seat: int
    file_name: str
    #: Of the file's contents, which tell it from any other whatever it is called.
    fingerprint: str

    @property
    def name(self) -> str:
        return self.work.pupils[self.seat]

    @cached_property
    def id(self) -> str:
        """The same in every copy of this pupil's work, and in nobody else's."""
        return f"{self.work.origin} #{self.seat + 1}"

    @property
    def has_ticket(self) -> bool:
        return self.work.extent(self.seat).answers > 0

    @cached_property
    def marks(self) -> dict[str, Mark]:
        """By question id."""
        lesson = self.work.lesson
        return {each.id: self._marked(each) for each in (*lesson.practice, *lesson.ticket)}

    def mark(self, template: Template) -> Mark:
        return self.marks[template.id]

    @property
    def written(self) -> str:
        return self.mark(self.work.lesson.ticket[-1]).first.strip()

    @property
    def changes(self) -> list[str]:
        """What anybody at the pair's computer could have done, and the teacher should know of."""
        first_typed, changes = self.work.first_typed[self.seat], []
        if first_typed != self.name:
            changes.append(_("The name was first typed as {name}.").format(name=first_typed))
        if self.seat in self.work.returned:
            changes.append(_("The ticket was added to at a later sitting, with no secret word."))
        return changes

    def _asking(self, template: Template) -> Asking | None:
        if template in self.work.lesson.ticket:
            return self.work.tickets[self.seat].get(template.id)
        return next((a for a in self.work.practice.get(template.id, []) if a.tries), None)

    def _marked(self, template: Template) -> Mark:
        asking = self._asking(template)
        if not asking or not asking.tries:
            return Mark()
        question, first = template.ask(asking.numbers), asking.tries[0]
        try:
            trap = question.trap_for(first)
            rights = [question.is_right(response) for response in asking.tries]
        except DozenError:  # a ticket's answer that was left half typed
            return Mark(first)
        return Mark(question.in_words(first), rights[0], any(rights), trap.idea if trap else None)


def written_question(lesson: LessonContent) -> Written:
    return next(q for q in (t.ask() for t in lesson.ticket) if isinstance(q, Written))


def ticket_titles(lesson: LessonContent) -> list[str]:
    return [_("Ticket {number}").format(number=n + 1) for n in range(len(lesson.ticket))]


def out_of(lesson: LessonContent) -> int:
    return len(lesson.ticket) - 1 + len(written_question(lesson).scheme)
