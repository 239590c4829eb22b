"""A game's swings in the chance to win, split into what the dice gave and the choices cost."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from dozen.engine.game import Game
from dozen.engine.move import Move
from dozen.engine.record import Turn
from dozen.errors import DozenError, require
from dozen.locales import _
from dozen.strategy.judging import Judgement, can_judge, judge, rank_moves

#: A move that costs less than this is as good as the best.
NEGLIGIBLE = 0.0005


class ReviewedTurn(NamedTuple):
    """One turn. `luck` and `cost` are in the mover's own chance to win."""

    number: int
    turn: Turn
    ranking: dict[Move, Judgement]
    luck: float
    cost: float


@dataclass(frozen=True)
class Account:
    """A seat's chance ends as it began, plus its `luck`, less its `cost`, plus its opponent's."""

    #: The first seat's chance before the first reviewed turn.
    start: float
    steps: list[ReviewedTurn]

    def luck(self, seat: int) -> float:
        return sum(step.luck if _mover(step) == seat else -step.luck for step in self.steps)

    def cost(self, seat: int) -> float:
        return sum(step.cost for step in self.steps if _mover(step) == seat)

    def costliest(self, seats: Collection[int], count: int = 3) -> list[ReviewedTurn]:
        slips = [step for step in self.steps if _mover(step) in seats and step.cost > NEGLIGIBLE]
        return sorted(slips, key=lambda step: -step.cost)[:count]

    def running_totals(self) -> dict[int, tuple[float, float]]:
        """After each turn: what dice and choices have each added to the first seat's chance."""
        dice = choices = 0.0
        totals = {self.steps[0].number - 1: (dice, choices)}
        for step in self.steps:
            side = 1 if _mover(step) == 0 else -1
            dice, choices = dice + side * step.luck, choices - side * step.cost
            totals[step.number] = dice, choices
        return totals


def _mover(step: ReviewedTurn) -> int:
    return step.turn.position.turn


def can_review(game: Game) -> bool:
    return game.turns > 0 and can_judge(game.history[-1].position)


def review(game: Game) -> Account:
    """From the first turn that can be judged. Under most house rules, that is the endgame."""
    require(game, Game, "Game.load('my-game.dozen')")
    if not can_review(game):
        raise DozenError(
            _("Only a game for two can be reviewed, as written or quick, once it has begun.")
        )
    history = game.history
    first = next(index for index, turn in enumerate(history) if can_judge(turn.position))
    start = judge(history[first].position, 0).chance
    before = start if history[first].position.turn == 0 else 1 - start
    steps = []
    for number, turn in enumerate(history[first:], start=first + 1):
        ranking = rank_moves(turn.position, turn.dice)
        best, chosen = max(ranking.values()).chance, ranking[turn.move].chance
        steps.append(ReviewedTurn(number, turn, ranking, luck=best - before, cost=best - chosen))
        before = 1 - chosen
    return Account(start, steps)
