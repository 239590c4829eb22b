"""A batch of games that all move in step."""

from functools import cache

import numpy as np

from dozen.engine.dice import all_rolls
from dozen.engine.position import Position
from dozen.strategy.batch.action_cache import Effect, Use, action_cache_for
from dozen.strategy.batch.candidates import Candidates
from dozen.strategy.batch.probes import Centre
from dozen.strategy.batch.randomness import Indices, Keys, Randomness
from dozen.strategy.batch.stores import as_pile, store_for
from dozen.strategy.pile_bot import ACTIONS_IN_A_TURN, PileBot


@cache
def _named_by_rolls(sides: int) -> tuple[Indices, Indices]:
    """For X, Y and the sum of each roll: the index of the pile, and its use."""
    rolls = all_rolls(sides)
    indices = [(x - 1, y - 1, x + y - 1) for x, y in rolls]
    plain, double = (Use.DIE, Use.DIE, Use.SUM), (Use.DOUBLE, Use.SPENT, Use.SUM)
    uses = [double if x == y else plain for x, y in rolls]
    return np.array(indices).T.copy(), np.array(uses).T.copy()


class Games:
    """Arrays by game cover only the games still `running`. Finished games keep their `cells`."""

    def __init__(self, start: Position, keys: Keys) -> None:
        self.rules, self.seat, self.turn = start.rules, start.turn, 0
        self._cache_rules = start.rules.replace(leftover=0)  # the cache sees that only as `Centre`
        self.store = store_for(start.rules.players)
        row = [self.store.encode(pile.hands) for pile in start.piles]
        self.cells = np.tile(np.array(row, np.int64), (len(keys), 1))
        self.running = np.arange(len(keys))
        self.centre = np.full(len(keys), sum(pile.centre for pile in start.piles))
        self.scores = [np.full(len(keys), score) for score in start.scores]
        self._keys = keys

    def position(self, game: int) -> Position:
        hands = map(self.store.decode, self.cells[game].tolist())
        return Position(self.rules, tuple(map(as_pile, self.rules.numbers, hands)), self.seat)

    def roll(self) -> tuple[Indices, Randomness]:
        """Each game's roll, as an index into `all_rolls`, and the randomness left for ties."""
        randomness = Randomness(self._keys, self.turn)
        return randomness.pick(self.rules.sides**2), randomness

    def candidates(self, bot: PileBot, rolls: Indices) -> Candidates:
        action_cache = action_cache_for(bot, self._cache_rules)
        shape = action_cache.shape
        indices, uses = _named_by_rolls(self.rules.sides)
        cells = indices.take(rolls, axis=1)
        cells += self.running * shape.number
        entries = ((uses * shape.number + indices) * shape.view).take(rolls, axis=1)
        entries += self.store.read(self.cells.take(cells.ravel()), self.seat).reshape(cells.shape)
        entries += self._situation(bot) * (shape.use * shape.number * shape.view)
        candidates = Candidates(action_cache, self.rules.sides, rolls, cells, entries)
        if not self.rules.lone_die:
            candidates.forbid_lone_dice()
        return candidates

    def _situation(self, bot: PileBot) -> Indices:
        """The cache's urgency and centre, as one index."""
        rules = self.rules
        if rules.close_early:
            situation = np.full_like(self.centre, Centre.READY)
        else:
            situation = np.minimum(np.maximum(self.centre - rules.leftover, 0), int(Centre.FAR))
        if bot.finishes:
            situation += len(Centre) * (self.scores[self.seat] >= rules.to_win - ACTIONS_IN_A_TURN)
        return situation

    def play(self, candidates: Candidates, choice: Indices) -> None:
        changes = candidates.effect(Effect.CHANGE, choice)
        moved = np.flatnonzero(changes != 0)
        cells = candidates.cells.take(moved)
        changed = self.store.changed(self.cells.take(cells), changes.take(moved), self.seat)
        self.cells.ravel()[cells] = changed
        self.centre -= candidates.effect(Effect.TAKES, choice).sum(axis=0)
        self.scores[self.seat] += candidates.effect(Effect.CLOSES, choice).sum(axis=0)

    def end_turn(self) -> Indices:
        """Returns the games that the mover has won, which stop running."""
        has_won = self.scores[self.seat] >= self.rules.to_win
        self.turn += 1
        self.seat = (self.seat + 1) % self.rules.players
        won = self.running[has_won]
        if len(won):
            goes_on = ~has_won
            self.running, self.centre = self.running[goes_on], self.centre[goes_on]
            self.scores = [scores[goes_on] for scores in self.scores]
            self._keys = self._keys[goes_on]
        return won
