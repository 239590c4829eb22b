"""The expert as a player: on the engine, and in a batch of games."""

import warnings

import numpy as np

from dozen.engine.dice import Dice
from dozen.engine.move import Move
from dozen.engine.position import Position
from dozen.engine.rules import Rules
from dozen.locales import _
from dozen.strategy.batch.candidates import Candidates
from dozen.strategy.batch.games import Games
from dozen.strategy.batch.randomness import Indices, Randomness
from dozen.strategy.careful import careful
from dozen.strategy.expert.judgement import covers, network_for
from dozen.strategy.expert.legal_moves import INDIFFERENT, LegalMoves
from dozen.strategy.expert.tables import seen_by_mover, turned
from dozen.strategy.pile_bot import Chooser, PileBot


class NotCoveredWarning(UserWarning):
    """The expert was seated under rules that it has not learnt."""


def _stand_in(rules: Rules) -> PileBot:
    # Always raised from this line, so that Python shows it only once for each set of rules.
    message = _("The expert has not learnt {rules}, so it plays as the careful bot.")
    warnings.warn(message.format(rules=rules), NotCoveredWarning, stacklevel=1)
    return careful


class Expert(Chooser):
    """Plays the move that leaves it the best chance to win, and breaks ties uniformly."""

    name = "expert"

    def best_moves(self, position: Position, roll: Dice) -> list[Move]:
        if not covers(position.rules):
            return _stand_in(position.rules).best_moves(position, roll)
        outcomes = position.outcomes(roll)
        if len(outcomes) < 2:
            return list(outcomes)
        tables = turned(seen_by_mover(list(outcomes.values())))
        values = network_for(position.rules).log_odds(tables)
        return [move for move, value in zip(outcomes, values, strict=True) if value == values.max()]

    def under(self, rules: Rules) -> "Expert | PileBot":
        """Who really plays under these rules."""
        return self if covers(rules) else _stand_in(rules)

    def choose(
        self, games: Games, rolls: Indices, randomness: Randomness
    ) -> tuple[Candidates, Indices]:
        """One of the `best_moves` in each game of a batch."""
        candidates = games.candidates(INDIFFERENT, rolls)
        legal = LegalMoves.of(candidates, games.store.read(games.cells.T, games.seat))
        # Many turns are forced, and those need no thought.
        in_doubt = np.flatnonzero((legal.counts > 1).repeat(legal.counts))
        values = np.zeros(legal.counts.sum())
        values[in_doubt] = network_for(games.rules).log_odds(legal.tables.take(in_doubt, axis=1))
        best, firsts, ties = legal.best(values)
        return candidates, legal.choices.take(best[firsts + randomness.pick(ties)], axis=1)

    def __reduce__(self) -> str:
        return "expert"  # there is only one, so a pickle holds just its name


expert = Expert()
