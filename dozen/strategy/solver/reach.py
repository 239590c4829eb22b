"""Where the moves of many positions lead, and every position that a game can still reach."""

from collections import Counter

import numpy as np

from dozen.engine.cards import Held
from dozen.engine.dice import all_rolls
from dozen.engine.position import Position
from dozen.errors import DozenError
from dozen.locales import _
from dozen.strategy.batch.probes import Centre
from dozen.strategy.batch.randomness import Indices
from dozen.strategy.solver.answers import Answers
from dozen.strategy.solver.keys import (
    CENTRE,
    MINE_CLOSED,
    THEIRS_CLOSED,
    TURNED,
    Keys,
    distinct,
    find,
    key_of,
    pack,
    shifts_of,
    unpack,
)

#: Enough for any four unfinished numbers.
MAX_POSITIONS = 500_000
#: How many positions are explored at once, which bounds the memory and the time to a refusal.
BATCH = 10_000


class Reach:
    """The game from one position on."""

    def __init__(self, start: Position) -> None:
        self._start, self._rules = start, start.rules
        self._piles = len(start.piles)
        rolls = _kinds_of_roll(start)
        self._named = [np.array(numbers) - 1 for numbers in rolls]
        self._answers = {piles: Answers(piles, start.rules) for piles in (2, 3)}
        #: The chance of each kind of roll.
        self.chances = np.array(list(rolls.values())) / rolls.total()

    def moves(self, keys: Keys) -> tuple[Indices, Keys]:
        """How many moves there are, by roll and then by position, and where each move leads."""
        views = unpack(keys, self._piles)
        centres = self._centres(views)
        turned = TURNED[views]
        passed_on = pack(turned)
        all_counts, targets = [], []
        for named in self._named:
            counts, results = self._answers[len(named)].look_up(centres, views[named])
            shifts = shifts_of(self._piles)[named]
            untouched = passed_on - (turned[named] << shifts).sum(axis=0)
            touched = sum(TURNED[results] << shifts)
            targets.append(untouched.repeat(counts) + touched)
            all_counts.append(counts)
        return np.concatenate(all_counts), np.concatenate(targets)

    def _centres(self, views: Indices) -> Indices:
        to_go = CENTRE[views].sum(axis=0) - self._rules.leftover
        most = Centre.READY if self._rules.close_early else Centre.FAR
        return np.asarray(to_go.clip(0, int(most)))

    def progress(self, keys: Keys) -> Indices:
        """A count that each take and each close raises, and that nothing lowers."""
        by_view = MINE_CLOSED + THEIRS_CLOSED - CENTRE
        return np.asarray(by_view[unpack(keys, self._piles)].sum(axis=0))

    def explore(self) -> Keys:
        """Every unfinished position, in order. Refuses as soon as there are too many."""
        seen = waiting = np.array([key_of(self._start)], np.int64)
        while len(waiting):
            targets = distinct(self.moves(waiting[:BATCH])[1])
            new = targets[~find(targets, seen)[1]]
            scores = THEIRS_CLOSED[unpack(new, self._piles)].sum(axis=0)
            new = new[scores < self._rules.to_win]
            seen = np.insert(seen, np.searchsorted(seen, new), new)
            waiting = np.concatenate([waiting[BATCH:], new])
            if len(seen) > MAX_POSITIONS:
                message = _(
                    "This game can still reach more than {limit:,} positions, too many to solve "
                    "exactly. Solve a later position, with up to four unfinished numbers, "
                    "or estimate the chances with simulate."
                )
                raise DozenError(message.format(limit=MAX_POSITIONS))
        return seen


def _kinds_of_roll(start: Position) -> Counter[tuple[int, ...]]:
    """The numbers that the rolls name. Rolls that differ only in finished numbers count as one."""
    finished = {pile.number for pile in start.piles if set(pile.hands) == {Held(closed=1)}}
    examples: dict[tuple[int, ...], tuple[int, ...]] = {}
    kinds: Counter[tuple[int, ...]] = Counter()
    for roll in all_rolls(start.rules.sides):
        named = (*sorted(set(roll)), sum(roll))
        *dice, total = [0 if number in finished else number for number in named]
        kinds[examples.setdefault((*sorted(dice), total), named)] += 1
    return kinds
