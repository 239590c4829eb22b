"""A bot's best actions on each pile, remembered in arrays as the games first meet that pile."""

from enum import IntEnum
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import numpy as np

from dozen.engine.cards import Pile
from dozen.engine.dice import Dice
from dozen.engine.rules import Rules
from dozen.strategy.batch import probes
from dozen.strategy.batch.probes import Centre
from dozen.strategy.batch.randomness import Indices
from dozen.strategy.batch.stores import MOVER, as_pile, store_for
from dozen.strategy.pile_bot import PileBot, scorer

#: Larger than any gain. A turn on a later line of the rules gains this much less.
TIER = 2**57
#: The gain of a die whose take would let the other die close: `entangled` settles those.
ENTANGLED = 4 * TIER
#: The result that leaves a pile alone.
NO_CHANGE = 0


class Use(IntEnum):
    """What a pile is named by. The second die of a double is `SPENT`: it adds nothing."""

    DIE = 0
    DOUBLE = 1
    SUM = 2
    SPENT = 3


class Effect(IntEnum):
    """The rows of the cached results: the change to the view, then how many cards go each way."""

    CHANGE = 0
    TAKES = 1
    STEALS = 2
    LOCKS = 3
    CLOSES = 4


class Shape(NamedTuple):
    """The axes of an `ActionCache`'s entries."""

    urgency: int
    centre: int
    use: int
    number: int
    view: int


class ActionCache:
    """For each entry: the best `gain`, the `ties` that reach it, and where their `first` is listed.

    An entry with no ties is not yet known.
    """

    def __init__(self, bot: PileBot, rules: Rules) -> None:
        self._scorers = [scorer(bot.worth, MOVER, rules, urgent) for urgent in (False, True)]
        self._probe_rules = probes.probe_rules(rules)
        self._store = store_for(rules.players)
        self.shape = Shape(2, len(Centre), len(Use), len(rules.numbers), len(self._store.views))
        entries = int(np.prod(self.shape))
        self.gain = np.zeros(entries, np.int64)
        self.first = np.zeros(entries, np.intp)
        self.ties = np.zeros(entries, np.int8)
        #: How many results the entry has, the worse ones included.
        self.options = np.zeros(entries, np.int8)
        self.results = np.zeros((len(Effect), 1024), np.int64)
        self._listed = NO_CHANGE + 1
        self._entangled: dict[tuple[int, ...], tuple[list[Indices], int]] = {}
        self._lock = Lock()

    def count_ties(self, entries: Indices) -> Indices:
        """Call this first: it works out any entry that is new."""
        ties = self.ties.take(entries)
        if not ties.all():
            with self._lock:
                new = np.unique(entries[ties == 0])
                places = np.transpose(np.unravel_index(new, self.shape)).tolist()
                for entry, place in zip(new.tolist(), places, strict=True):
                    self._work_out(entry, *place)
            ties = self.ties.take(entries)
        return ties.astype(np.intp)

    def _work_out(
        self, entry: int, is_urgent: int, centre: int, use: int, index: int, view: int
    ) -> None:
        pile = as_pile(index + 1, self._store.views[view])
        results, penalty = self._results(pile, Use(use), Centre(centre))
        gains = [self._gain([pile], [result], bool(is_urgent)) for result in results]
        best = [result for result, gain in zip(results, gains, strict=True) if gain == max(gains)]
        self.first[entry] = self._list([(pile, result) for result in best])
        is_entangled = use == Use.DIE and centre == Centre.ONE_TO_GO and pile.centre
        self.gain[entry] = ENTANGLED if is_entangled else max(gains) - penalty
        self.options[entry] = len(results)
        self.ties[entry] = len(best)  # last, because other threads take it as the sign of the rest

    def _results(self, pile: Pile, use: Use, centre: Centre) -> tuple[list[Pile], int]:
        """What can become of the pile, and by how much that ranks below a full turn."""
        question = (pile.hands, centre, self._probe_rules)
        if use is Use.SPENT:
            return [pile], 0
        if use is Use.DOUBLE:
            results, is_full = probes.on_a_double(*question)
            return [as_pile(pile.number, hands) for hands in results], 0 if is_full else TIER
        if results := probes.single_actions(*question):
            return [as_pile(pile.number, hands) for hands in results], 0
        # Two dead dice, which make a pass, still rank above a dead sum.
        return [pile], TIER if use is Use.DIE else 3 * TIER

    def _gain(self, before: list[Pile], after: list[Pile], is_urgent: bool) -> int:
        score = self._scorers[is_urgent]
        return sum(map(score, after)) - sum(map(score, before))

    def _list(self, changes: list[tuple[Pile, Pile]]) -> int:
        first = self._listed
        self._listed += len(changes)
        if self._listed > self.results.shape[1]:
            self.results = np.tile(self.results, 2)
        for index, (old, new) in enumerate(changes, start=first):
            before, after = old.hands[MOVER], new.hands[MOVER]
            taken = old.centre - new.centre
            self.results[:, index] = (
                self._store.encode(old.hands) ^ self._store.encode(new.hands),
                taken,
                sum(after) - sum(before) - taken,
                max(after.locked - before.locked, 0),
                after.closed - before.closed,
            )
        return first

    def entangled(self, dice: Dice, entries: tuple[int, ...]) -> tuple[list[Indices], int]:
        """The best turns, each as results for X, Y and the sum; and how many turns there are."""
        with self._lock:
            if entries not in self._entangled:
                urgencies, *_axes, views = np.unravel_index(entries, self.shape)
                is_urgent = bool(urgencies[0])
                named = zip((*dice, sum(dice)), views, strict=True)
                piles = [as_pile(number, self._store.views[view]) for number, view in named]
                turns = probes.whole_turns(piles, dice, self._probe_rules)
                gains = [self._gain(piles, turn, is_urgent) for turn in turns]
                best = [turn for turn, gain in zip(turns, gains, strict=True) if gain == max(gains)]
                firsts = [self._list(list(zip(piles, turn, strict=True))) for turn in best]
                self._entangled[entries] = [first + np.arange(3) for first in firsts], len(turns)
        return self._entangled[entries]


@lru_cache(maxsize=24)
def action_cache_for(bot: PileBot, rules: Rules) -> ActionCache:
    return ActionCache(bot, rules)
