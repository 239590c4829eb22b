"""What happens inside simulated games, counted turn by turn."""

from collections.abc import Sequence

import numpy as np

from dozen.engine.dice import all_rolls
from dozen.engine.position import Position
from dozen.engine.rules import Rules
from dozen.strategy.batch.action_cache import Effect
from dozen.strategy.batch.candidates import Candidates
from dozen.strategy.batch.games import Games
from dozen.strategy.batch.randomness import Indices
from dozen.strategy.batch.stores import store_for
from dozen.strategy.contest import Contest
from dozen.strategy.pile_bot import PileBot

LEADS = range(1, 6)
#: The endgame begins when somebody needs no more than this many numbers.
ENDGAME = 2


class Census:
    """Each array has an entry for each game."""

    def __init__(
        self,
        bots: Sequence[PileBot],
        rules: Rules,
        games: int,
        seed: int = 1,
        max_turns: int = 20_000,
    ) -> None:
        self.rules = rules
        #: Turns that change nothing, and turns with one legal move.
        self.dead, self.forced = np.zeros((2, games), np.int64)
        self.thefts, self.locks = np.zeros((2, games), np.int64)
        #: Turns that begin with closing forbidden, and turns that end with nobody in the endgame.
        self.opening, self.before_endgame = np.zeros((2, games), np.int64)
        #: Turns that the bot would have declined, and thefts made before closing was allowed.
        self.regrets, self.early_thefts = np.zeros((2, games), np.int64)
        #: Whether one die allowed closing and the other closed, and whether the winner had a spare.
        self.closed_at_once, self.won_with_spares = np.zeros((2, games), bool)
        self.last_number = np.zeros(games, np.int64)
        #: For each size of lead: the seat that first had it over the other, or -1. Two players.
        self.first_to_lead = {lead: np.full(games, -1) for lead in LEADS}
        self._named = np.array([(x, y, x + y) for x, y in all_rolls(rules.sides)]).T
        self._has_spare = np.array([sum(hands[0]) > 1 for hands in store_for(rules.players).views])

        contest = Contest(tuple(bots), Position.start(rules), seed, max_turns)
        outcomes = contest.play_at_once(range(games), self._count)
        self.turns, self.winners = outcomes.turns, outcomes.winners

    def _count(self, games: Games, candidates: Candidates, choice: Indices) -> None:
        running, rules = games.running, self.rules
        self.dead[running] += ~candidates.effect(Effect.CHANGE, choice).any(axis=0)
        self.forced[running] += candidates.count_moves() == 1
        self.regrets[running] += candidates.would_rather_pass()
        takes, thefts, locks, closes = (
            candidates.effect(effect, choice).sum(axis=0)
            for effect in (Effect.TAKES, Effect.STEALS, Effect.LOCKS, Effect.CLOSES)
        )
        self.thefts[running] += thefts
        self.locks[running] += locks
        if not rules.close_early:
            was_forbidden = games.centre + takes > rules.leftover
            self.opening[running] += was_forbidden
            self.early_thefts[running] += thefts * was_forbidden
            self.closed_at_once[running] |= was_forbidden & (closes > 0)
        winners = running[games.scores[games.seat] >= rules.to_win]
        views = games.store.read(games.cells[winners].ravel(), games.seat)
        self.won_with_spares[winners] = (
            self._has_spare[views].reshape(-1, len(rules.numbers)).any(axis=1)
        )
        self.before_endgame[running] += np.max(games.scores, axis=0) < rules.to_win - ENDGAME

        rows, closers = np.nonzero(candidates.effect(Effect.CLOSES, choice))
        self.last_number[running[closers]] = self._named[rows, candidates.rolls[closers]]
        if rules.players == 2:
            ahead = games.scores[games.seat][closers] - games.scores[1 - games.seat][closers]
            for lead, first in self.first_to_lead.items():
                leaders = running[closers[ahead >= lead]]
                first[leaders[first[leaders] < 0]] = games.seat
