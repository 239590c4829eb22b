"""The eight lessons, in the language of the moment."""

from functools import cache

from dozen.course.lesson import LessonContent
from dozen.course.lessons import (
    cards,
    conditions,
    decisions,
    fair_dice,
    long_run,
    outcomes,
    sums,
    waits,
)
from dozen.errors import whole_number
from dozen.locales import language


@cache
def _built(_language: str) -> tuple[LessonContent, ...]:
    modules = (outcomes, sums, cards, long_run, conditions, waits, decisions, fair_dice)
    return tuple(module.build() for module in modules)


def lessons() -> tuple[LessonContent, ...]:
    return _built(language())


def lesson(number: int) -> LessonContent:
    return lessons()[whole_number(number, "lesson", 1, len(lessons())) - 1]
