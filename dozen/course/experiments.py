"""The lessons' experiments. A pair's trials come down to a few numbers, which a class can pool."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from statistics import mean, median

import numpy as np
from numpy.random import Generator

from dozen.chance import exact, waiting
from dozen.chance.fairness import p_value
from dozen.course import goals
from dozen.course.questions import move_in_words
from dozen.engine.dice import all_rolls
from dozen.engine.position import Position
from dozen.engine.rules import QUICK
from dozen.errors import DozenError
from dozen.locales import _, figure, ngettext
from dozen.strategy.bots import greedy
from dozen.strategy.careful import careful
from dozen.strategy.tournament import duel

Trial = tuple[int, ...]
Values = list[int]

MAX_TRIALS = 3000
MAX_VALUE = 100_000


def _usual_batches() -> Sequence[tuple[str, int]]:
    return (_("Roll once"), 1), (_("Roll 36 times"), 36)


@dataclass(frozen=True, kw_only=True)
class Experiment(ABC):
    instructions: str
    x_label: str = field(default_factory=lambda: _("Event"))
    y_label: str = field(default_factory=lambda: _("Share of rolls (%)"))
    #: The buttons for virtual trials: how many each adds, by its text.
    batches: Sequence[tuple[str, int]] = field(default_factory=_usual_batches)
    takes_real_dice: bool = True
    #: A table that the experiment is about.
    position: Position | None = None

    @property
    @abstractmethod
    def columns(self) -> Sequence[str]:
        """What the numbers of a result count. Empty if there may be any number of them."""

    @abstractmethod
    def values(self, trials: Sequence[Trial]) -> Values:
        """A pair's result."""

    @abstractmethod
    def measures(self, values: Values) -> dict[str, float]:
        """What is charted."""

    @abstractmethod
    def truth(self) -> dict[str, float]:
        """What the measures come to in the long run."""

    def size(self, values: Values) -> int:
        return sum(values)

    def remarks(self, values: Values) -> dict[str, str]:
        """Further figures, by name."""
        return {}

    def true_remarks(self) -> dict[str, str]:
        return {}

    def unfinished(self, trials: Sequence[Trial]) -> str:
        """Why the result cannot be shared yet, if it cannot."""
        return ""

    def more(self, trials: Sequence[Trial], count: int, rng: Generator) -> list[Trial]:
        return list(map(tuple, rng.integers(1, 7, (count, 2)).tolist()))

    def pooled(self, results: Sequence[Values]) -> Values:
        return [sum(column) for column in zip(*results, strict=True)]

    def check(self, values: Values) -> None:
        if len(values) != len(self.columns):
            count = len(self.columns)
            message = ngettext(
                "Give {count} number: {columns}.", "Give {count} numbers: {columns}.", count
            )
            raise DozenError(message.format(count=count, columns="; ".join(self.columns)))
        if not self.size(values):
            raise DozenError(_("There are no results in it."))


def _percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0


@dataclass(frozen=True, kw_only=True)
class Tally(Experiment):
    """Each roll falls in one of the `kinds`."""

    kinds: Mapping[str, exact.Event]
    #: For each measure: which kinds count, and among which. By default each kind among all.
    shares: Mapping[str, tuple[Sequence[int], Sequence[int]]] | None = None

    @property
    def columns(self) -> Sequence[str]:
        return list(self.kinds)

    def values(self, trials: Sequence[Trial]) -> Values:
        return [sum(bool(event(*roll)) for roll in trials) for event in self.kinds.values()]

    def measures(self, values: Values) -> dict[str, float]:
        everything = range(len(values))
        shares = self.shares or {name: ([i], everything) for i, name in enumerate(self.kinds)}
        return {
            name: _percent(sum(values[i] for i in part), sum(values[i] for i in whole))
            for name, (part, whole) in shares.items()
        }

    def truth(self) -> dict[str, float]:
        return self.measures(self.values(all_rolls(6)))


@dataclass(frozen=True, kw_only=True)
class Faces(Experiment):
    """Both dice of each roll count."""

    @property
    def columns(self) -> Sequence[str]:
        return list("123456")

    def values(self, trials: Sequence[Trial]) -> Values:
        return [sum(roll.count(face) for roll in trials) for face in range(1, 7)]

    def measures(self, values: Values) -> dict[str, float]:
        shares = [_percent(count, sum(values)) for count in values]
        return dict(zip(self.columns, shares, strict=True))

    def truth(self) -> dict[str, float]:
        return self.measures([1] * 6)

    def remarks(self, values: Values) -> dict[str, str]:
        often = _("{share:.1%} of the time").format(share=p_value(values))
        return {_("Fair dice stray this far"): often}


@dataclass(frozen=True, kw_only=True)
class BotGames(Experiment):
    """A trial is a quick game: (1,) if the careful bot won, and (2,) if the greedy one did."""

    @property
    def columns(self) -> Sequence[str]:
        # Translators: also labels on a chart, with room for 15 letters.
        return [_("Careful wins"), _("Greedy wins")]

    def more(self, trials: Sequence[Trial], count: int, rng: Generator) -> list[Trial]:
        won, _lost = duel(careful, greedy, count, QUICK, seed=int(rng.integers(2**62)))
        return [(1 if careful_won else 2,) for careful_won in rng.permutation(won)]

    def values(self, trials: Sequence[Trial]) -> Values:
        return [trials.count((1,)), trials.count((2,))]

    def measures(self, values: Values) -> dict[str, float]:
        shares = [_percent(wins, sum(values)) for wins in values]
        return dict(zip(self.columns, shares, strict=True))

    def truth(self) -> dict[str, float]:
        return self.measures(list(long_match()))

    def true_remarks(self) -> dict[str, str]:
        games = sum(long_match())
        source = ngettext(
            "{games:,} game, so good to about half a point",
            "{games:,} games, so good to about half a point",
            games,
        )
        return {_("How we know"): source.format(games=games)}


@cache
def long_match() -> tuple[int, int]:
    """The wins of the careful bot, and of the greedy one."""
    won, lost = duel(careful, greedy, 40_000, QUICK)
    return int(won.sum()), int(lost.sum())


@dataclass(frozen=True, kw_only=True)
class Waits(Experiment):
    """The result is the length of each wait for a double six."""

    most: int = 15
    _SPAN = 18
    _SPANS = 5

    @property
    def columns(self) -> Sequence[str]:
        return []

    def more(self, trials: Sequence[Trial], count: int, rng: Generator) -> list[Trial]:
        """Roll until `count` more waits have ended, or there are enough."""
        count, rolls = min(count, self.most - len(self.values(trials))), list[Trial]()
        while rolls.count((6, 6)) < count:
            rolls += super().more(trials, 1, rng)
        return rolls

    def values(self, trials: Sequence[Trial]) -> Values:
        ends = [count for count, roll in enumerate(trials, start=1) if roll == (6, 6)]
        return list(np.diff([0, *ends]).tolist())

    def unfinished(self, trials: Sequence[Trial]) -> str:
        if so_far := len(trials) - sum(self.values(trials)):
            return _(
                "Rolls in this wait so far: {so_far}. Finish it: long waits count too."
            ).format(so_far=so_far)
        return ""

    def size(self, values: Values) -> int:
        return len(values)

    def pooled(self, results: Sequence[Values]) -> Values:
        return [wait for waits in results for wait in waits]

    def check(self, values: Values) -> None:
        if not values or min(values) < 1:
            raise DozenError(_("Give the length of each wait, from 1 up."))

    def _spread(self, within: Sequence[float]) -> dict[str, float]:
        ends = [self._SPAN * n for n in range(self._SPANS + 1)]
        labels = [f"{start + 1}–{start + self._SPAN}" for start in ends[:-1]] + [f"{ends[-1] + 1}+"]
        return dict(zip(labels, (100 * np.diff([*within, 1])).tolist(), strict=True))

    def measures(self, values: Values) -> dict[str, float]:
        if not values:
            return dict.fromkeys(self.truth(), 0)
        ends = range(0, self._SPAN * self._SPANS + 1, self._SPAN)
        return self._spread([sum(wait <= end for wait in values) / len(values) for end in ends])

    def truth(self) -> dict[str, float]:
        ends = range(0, self._SPAN * self._SPANS + 1, self._SPAN)
        return self._spread([float(waiting.wait(12).within(end)) for end in ends])

    def remarks(self, values: Values) -> dict[str, str]:
        further = [wait - 20 for wait in values if wait > 20]
        return self._figures(mean(values), median(values), mean(further) if further else None)

    def true_remarks(self) -> dict[str, str]:
        wait = waiting.wait(12)
        return self._figures(float(wait.mean), wait.median, float(wait.mean))

    @staticmethod
    def _figures(average: float, middle: float, further: float | None) -> dict[str, str]:
        to_go = "–" if further is None else figure(further, ".1f")
        return {
            _("Mean wait"): figure(average, ".1f"),
            _("Median wait"): figure(middle, "g"),
            _("After 20 misses, mean rolls still to go"): to_go,
        }


@dataclass(frozen=True, kw_only=True)
class Decision(Experiment):
    """A trial is two rolls, which are played out after each of two first moves."""

    position: Position
    dice: tuple[int, int]
    moves: tuple[str, str]

    @property
    def _told(self) -> list[str]:
        return [move_in_words(move) for move in self.moves]

    @property
    def closed_columns(self) -> list[str]:
        return [_("Cards closed after “{move}”").format(move=move) for move in self._told]

    @property
    def columns(self) -> Sequence[str]:
        better = _("Trials in which “{move}” did better").format(move=self._told[0])
        return [_("Trials"), *self.closed_columns, better]

    def _closed(self, move: str, rolls: Sequence[Trial]) -> int:
        position = self.position.after(self.dice, move)
        for turns_left, (x, y) in zip((2, 1), rolls, strict=True):
            position = goals.next_turn(position, (x, y), turns_left)
        return position.scores[goals.YOU] - self.position.scores[goals.YOU]

    def values(self, trials: Sequence[Trial]) -> Values:
        pairs = list(zip(trials[::2], trials[1::2], strict=False))
        first, second = (
            np.array([self._closed(move, rolls) for rolls in pairs]) for move in self.moves
        )
        return [len(pairs), int(first.sum()), int(second.sum()), int((first > second).sum())]

    def unfinished(self, trials: Sequence[Trial]) -> str:
        return _("A trial is two rolls. Roll once more.") if len(trials) % 2 else ""

    def size(self, values: Values) -> int:
        return values[0]

    def check(self, values: Values) -> None:
        super().check(values)
        if max(values[1:3]) > 3 * values[0] or values[3] > values[0]:
            raise DozenError(_("That is more than so few trials can give. Put the trials first."))

    def measures(self, values: Values) -> dict[str, float]:
        return {
            move: total / max(values[0], 1)
            for move, total in zip(self._told, values[1:3], strict=True)
        }

    def remarks(self, values: Values) -> dict[str, str]:
        name = _("“{move}” did better").format(move=self._told[0])
        return {name: _("{share:.0f}% of trials").format(share=_percent(values[3], values[0]))}

    @cached_property
    def _every_trial(self) -> Values:
        return self.values([roll for a in all_rolls(6) for b in all_rolls(6) for roll in (a, b)])

    def truth(self) -> dict[str, float]:
        return self.measures(self._every_trial)

    def true_remarks(self) -> dict[str, str]:
        return self.remarks(self._every_trial)
