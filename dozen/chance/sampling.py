"""Frequencies: rolling very many virtual dice, and how far chance lets the results stray."""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from dozen.chance import exact
from dozen.chance.observed import Rolls
from dozen.errors import DozenError, require
from dozen.locales import _

Counts = NDArray[np.int64]
CONFIDENCE = 0.95


def _cells_of(event: exact.Event, sides: int) -> NDArray[np.bool_]:
    """The event as a mask for a square grid of counts."""
    cells = np.zeros((sides, sides), bool)
    for x, y in exact.rolls_where(event, sides):
        cells[x - 1, y - 1] = True
    return cells


def count_where(event: exact.Event, pairs: Counts) -> int:
    """How many rolls of a square grid of counts belong to the event."""
    return int(pairs[_cells_of(event, len(pairs))].sum())


def frequency(rolls: Rolls, number: int) -> Fraction:
    """The share of some real rolls that named a card."""
    require(rolls, Rolls, "read_rolls('rolls.csv')")
    if rolls.pairs is None:
        raise DozenError(_("These rolls do not tell both dice. Record the two dice of each roll."))
    pairs = np.array(rolls.pairs)
    return Fraction(count_where(exact.names(number), pairs), int(pairs.sum()))


def likely_counts(trials: int, chance: float) -> tuple[int, int]:
    """The central range that holds at least 95% of a binomial count."""
    if chance in (0, 1):
        return round(trials * chance), round(trials * chance)
    # Further than this from the mean there is nothing that a float could add.
    mean, reach = trials * chance, 10 * math.sqrt(trials * chance * (1 - chance)) + 10
    counts = np.arange(max(0, int(mean - reach)), min(trials, int(mean + reach)) + 1)
    ratios = (trials - counts[:-1]) / counts[1:] * chance / (1 - chance)
    weights = np.concatenate([[1], np.cumprod(ratios)])
    tails = [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]
    low, high = np.searchsorted(np.cumsum(weights) / weights.sum(), tails)
    return int(counts[low]), int(counts[high])


class VirtualRolls:
    """A run of virtual rolls, with the grid of counts as it stood at ever longer intervals."""

    _GROWTH = 1.12

    def __init__(self, sides: int = 6, seed: int | None = None) -> None:
        self.sides = exact.checked_sides(sides)
        self._rng = np.random.default_rng(seed)
        self.reset()

    def reset(self) -> None:
        self.total = 0
        self.pairs: Counts = np.zeros((self.sides, self.sides), np.int64)
        self.trail: dict[int, Counts] = {}
        self._next_mark = 1

    def roll(self, times: int) -> Counts:
        """Roll some more. Returns the grid of these rolls alone."""
        before, goal = self.pairs, self.total + times
        while self.total < goal:
            batch = min(goal, self._next_mark) - self.total
            chances = np.full(self.sides**2, self.sides**-2)
            self.pairs = self.pairs + self._rng.multinomial(batch, chances).reshape(before.shape)
            self.total += batch
            if self.total == self._next_mark:
                self.trail[self.total] = self.pairs
                self._next_mark = math.ceil(self.total * self._GROWTH)
        return self.pairs - before

    def frequencies(self, event: exact.Event) -> dict[int, float]:
        """The event's relative frequency along the run."""
        cells = _cells_of(event, self.sides)
        trail = {**self.trail, self.total: self.pairs} if self.total else {}
        return {rolls: float(pairs[cells].sum()) / rolls for rolls, pairs in trail.items()}
