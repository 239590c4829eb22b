"""The kinds of question. A response is always text, so that it can be saved and marked again."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from dozen.chance import exact
from dozen.course.misconceptions import Idea
from dozen.course.numerals import read_number
from dozen.engine.dice import Dice
from dozen.engine.move import Move
from dozen.engine.position import Position
from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.words import in_full, percent, tell_move


class Trap(NamedTuple):
    """A wrong response, the idea behind it, and the reply that meets that idea."""

    response: str | Fraction | int
    idea: Idea
    reply: str


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    text: str
    solution: str
    hint: str = ""
    traps: Sequence[Trap] = ()
    #: A table to show with the question.
    position: Position | None = None

    @property
    @abstractmethod
    def key(self) -> str:
        """A right response."""

    @abstractmethod
    def means(self, response: str, meant: str) -> bool:
        """Whether a response says the same as `meant`. Raises `DozenError` if it is unreadable."""

    def is_right(self, response: str) -> bool:
        return self.means(response, self.key)

    def is_readable(self, response: str) -> bool:
        try:
            self.is_right(response)
        except DozenError:
            return False
        return bool(response.strip())

    def trap_for(self, response: str) -> Trap | None:
        if self.is_right(response):
            return None
        return next((trap for trap in self.traps if self.means(response, str(trap.response))), None)

    def in_words(self, response: str) -> str:
        return response

    @property
    def key_in_words(self) -> str:
        return self.in_words(self.key)


@dataclass(frozen=True, kw_only=True)
class Number(Question):
    answer: Fraction | int
    unit: Literal["chance", "count", "amount"] = "chance"

    @property
    def key(self) -> str:
        return str(self.answer)

    @property
    def key_in_words(self) -> str:
        value = Fraction(self.answer)
        if self.unit == "chance" and value.denominator > 10_000:
            return _("about {percent}").format(percent=percent(value))
        if self.unit == "chance":
            return in_full(value, value.denominator)
        if value.denominator == 1:
            return str(value)
        return _("{fraction}, or about {decimal:.2f}").format(fraction=value, decimal=float(value))

    @property
    def rounding(self) -> str:
        return {
            "chance": _("Give a fraction. Or round to two decimal places, or to a whole percent."),
            "count": _("Give a whole number."),
            "amount": _("Give a fraction, or round to one decimal place."),
        }[self.unit]

    def means(self, response: str, meant: str) -> bool:
        value, may_be_rounded = read_number(response)
        is_known = any(value == trap.response for trap in self.traps)
        if self.unit == "chance" and value > 1 and not is_known:
            raise DozenError(_("A chance lies between 0 and 1. For a percentage, add the % sign."))
        leeways = {"chance": Fraction(1, 200), "count": Fraction(0), "amount": Fraction(1, 20)}
        return abs(value - Fraction(meant)) <= leeways[self.unit] * may_be_rounded

    def trap_for(self, response: str) -> Trap | None:
        """The nearest trap, unless the response is just the answer rounded too far."""
        if super().trap_for(response) is None:
            return None
        value = read_number(response).value
        nearest = min(self.traps, key=lambda trap: abs(value - Fraction(trap.response)))
        is_rough_answer = value == round(Fraction(self.answer), 1) != nearest.response
        return None if is_rough_answer else nearest


@dataclass(frozen=True, kw_only=True)
class Choice(Question):
    #: By the permanent word under which each option is saved.
    options: Mapping[str, str]
    answer: str

    @property
    def key(self) -> str:
        return self.answer

    def means(self, response: str, meant: str) -> bool:
        if response not in self.options:
            raise DozenError(_("Pick one of the answers."))
        return response == meant

    def in_words(self, response: str) -> str:
        return self.options.get(response, response)


def as_cells(rolls: Collection[Dice] | exact.Event) -> str:
    """`1-6 2-5`: some rolls as a response."""
    rolls = exact.rolls_where(rolls) if callable(rolls) else rolls
    return " ".join(f"{x}-{y}" for x, y in sorted(rolls))


def read_cells(response: str) -> set[Dice]:
    return {(int(x), int(y)) for x, y in re.findall(r"([1-6])-([1-6])", response)}


@dataclass(frozen=True, kw_only=True)
class Cells(Question):
    event: exact.Event

    @property
    def key(self) -> str:
        return as_cells(self.event)

    def means(self, response: str, meant: str) -> bool:
        if not read_cells(response):
            raise DozenError(_("Click some cells of the grid first."))
        return read_cells(response) == read_cells(meant)


def move_in_words(notation: str) -> str:
    return tell_move(Move.parse(notation))


@dataclass(frozen=True, kw_only=True)
class Play(Question):
    """A move on the board. The right ones leave the position that `goal` scores highest."""

    position: Position
    dice: Dice
    goal: Callable[[Position], float | Fraction]

    @cached_property
    def best(self) -> list[Move]:
        outcomes = self.position.outcomes(self.dice)
        scores = {move: self.goal(after) for move, after in outcomes.items()}
        return [move for move, score in scores.items() if score >= max(scores.values()) - 1e-9]

    @property
    def key(self) -> str:
        return str(self.best[0])

    @property
    def key_in_words(self) -> str:
        # Translators: stands between moves that are equally good.
        return _("; or ").join(map(tell_move, self.best))

    def in_words(self, response: str) -> str:
        try:
            return move_in_words(response)
        except DozenError:  # only in a file that was edited by hand
            return response

    def is_right(self, response: str) -> bool:
        return any(self.means(response, str(move)) for move in self.best)

    def means(self, response: str, meant: str) -> bool:
        self.position.after(self.dice, response)
        return Move.parse(response) == Move.parse(meant)


@dataclass(frozen=True, kw_only=True)
class Written(Question):
    """Marked by the teacher: a mark for each point of the `scheme`."""

    scheme: Sequence[str]

    @property
    def key(self) -> str:
        return self.solution

    def means(self, response: str, meant: str) -> bool:
        return False
