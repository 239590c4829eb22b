"""The turns that a roll allows in each of many games, and picking one of them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dozen.engine.dice import all_rolls
from dozen.strategy.batch.action_cache import ENTANGLED, NO_CHANGE, TIER, ActionCache, Effect
from dozen.strategy.batch.randomness import Indices, Randomness

X, Y, SUM = range(3)


def _line(gains: Indices) -> Indices:
    """0 for a turn on the first line of the rules, and less for later lines."""
    return (gains + TIER // 2) // TIER


@dataclass
class Candidates:
    """A column for each game, and a row each for X, Y and the sum.

    A *choice* has the same shape, and holds the cache's result for each of the three piles.
    """

    action_cache: ActionCache
    sides: int
    rolls: Indices
    cells: Indices
    entries: Indices

    def __post_init__(self) -> None:
        self.ties = self.action_cache.count_ties(self.entries)
        self.first = self.action_cache.first.take(self.entries)
        gains = self.action_cache.gain.take(self.entries)
        self.dice_gain, self.sum_gain = gains[X] + gains[Y], gains[SUM]

    def forbid_lone_dice(self) -> None:
        """Turn a lone die into a pass. On a double the engine has already done so."""
        is_double = self.rolls % (self.sides + 1) == 0
        lone = (self.dice_gain < -TIER // 2) & ~is_double
        self.ties[:SUM, lone] = 1
        self.first[:SUM, lone] = NO_CHANGE

    def pick(self, randomness: Randomness) -> Indices:
        """One of the best turns in each game, each as likely as the next."""
        entangled = {game: randomness.rest[game] for game in self.entangled()}
        by_dice, by_sum = self._count_best()
        among_sums = randomness.pick(by_dice + by_sum) - by_dice
        plays_sum = among_sums >= 0

        choice = self.first.copy()
        choice[X] += randomness.pick(self.ties[X])
        choice[Y] += randomness.pick(self.ties[Y])
        choice[SUM] += among_sums
        choice[:SUM] *= ~plays_sum  # which leaves NO_CHANGE in the rows that are not played
        choice[SUM] *= plays_sum
        for game, fraction in entangled.items():
            turns, _count = self.entangled_turns(game)
            choice[:, game] = turns[int(fraction * len(turns))]
        return choice

    def best_turns(self) -> tuple[Indices, Indices]:
        """How many turns `pick` picks from in each game, and all their choices, game after game."""
        entangled = {game: self.entangled_turns(game)[0] for game in self.entangled()}
        by_dice, by_sum = self._count_best()
        counts = by_dice + by_sum
        counts[list(entangled)] = [len(turns) for turns in entangled.values()]
        starts = counts.cumsum() - counts
        ranks = np.arange(counts.sum()) - starts.repeat(counts)
        among_sums = ranks - by_dice.repeat(counts)
        plays_sum = among_sums >= 0

        choices = self.first.repeat(counts, axis=1)
        choices[:SUM] += np.divmod(ranks, self.ties[Y].repeat(counts))
        choices[SUM] += among_sums
        choices[:SUM] *= ~plays_sum
        choices[SUM] *= plays_sum
        for game, turns in entangled.items():
            choices[:, starts[game] : starts[game] + len(turns)] = np.transpose(turns)
        return counts, choices

    def _count_best(self) -> tuple[Indices, Indices]:
        """How many of the best turns play the dice, and how many the sum."""
        by_dice = self.ties[X] * self.ties[Y] * (self.dice_gain >= self.sum_gain)
        by_sum = self.ties[SUM] * (self.sum_gain >= self.dice_gain)
        return by_dice, by_sum

    def effect(self, effect: Effect, choice: Indices) -> Indices:
        return np.asarray(self.action_cache.results[effect].take(choice))

    def count_moves(self) -> Indices:
        """How many legal moves there are in each game."""
        options = self.action_cache.options.take(self.entries).astype(np.intp)
        by_dice = np.where(self.first[X] == NO_CHANGE, 1, options[X] * options[Y])
        dice_line, sum_line = _line(self.dice_gain), _line(self.sum_gain)
        counts = by_dice * (dice_line >= sum_line) + options[SUM] * (sum_line >= dice_line)
        for game in self.entangled():
            counts[game] = self.entangled_turns(game)[1]
        return np.asarray(counts)

    def would_rather_pass(self) -> NDArray[np.bool_]:
        """Where even the best move leaves the bot worse off."""
        best = np.maximum(self.dice_gain, self.sum_gain)
        return np.asarray(best < _line(best) * TIER)

    def entangled(self) -> list[int]:
        """The games in which taking a card with one die might let the other die close."""
        return list(np.flatnonzero(self.dice_gain >= ENTANGLED // 2).tolist())

    def entangled_turns(self, game: int) -> tuple[list[Indices], int]:
        dice = all_rolls(self.sides)[self.rolls[game]]
        return self.action_cache.entangled(dice, tuple(self.entries[:, game].tolist()))
