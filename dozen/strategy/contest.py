"""Playing numbered games between some bots: in NumPy where the bots allow it, else one by one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import cast

import numpy as np
from numpy.typing import NDArray

from dozen.engine.dice import Dice, all_rolls
from dozen.engine.game import Game
from dozen.engine.position import Position
from dozen.engine.record import Seat
from dozen.strategy.batch.candidates import Candidates
from dozen.strategy.batch.games import Games
from dozen.strategy.batch.randomness import Indices, Randomness, game_keys
from dozen.strategy.expert.bot import Expert
from dozen.strategy.pile_bot import Bot, PileBot
from dozen.strategy.play import bot_name, play_turn

UNFINISHED = -1

#: Told of every turn of a batch once its cards have moved, with the candidates and the choice.
Watcher = Callable[[Games, Candidates, Indices], None]


@dataclass
class Outcomes:
    turns: NDArray[np.int64]
    winners: NDArray[np.int64]
    #: Of games played one by one: the index of each move. Such bots may not repeat themselves.
    moves: list[bytes] = field(default_factory=list)


def _choose(player: PileBot | Expert, games: Games) -> tuple[Candidates, Indices]:
    rolls, randomness = games.roll()
    if isinstance(player, Expert):
        return player.choose(games, rolls, randomness)
    candidates = games.candidates(player, rolls)
    return candidates, candidates.pick(randomness)


@dataclass(frozen=True)
class Contest:
    bots: tuple[Bot, ...]
    start: Position
    seed: int
    max_turns: int

    @property
    def is_fast(self) -> bool:
        return all(isinstance(bot, PileBot | Expert) for bot in self.bots)

    def play(self, numbers: range) -> Outcomes:
        return self.play_at_once(numbers) if self.is_fast else self._play_one_by_one(numbers)

    def play_at_once(self, numbers: range, watch: Watcher | None = None) -> Outcomes:
        count = len(numbers)
        if self.start.winner is not None:
            return Outcomes(np.zeros(count, np.int64), np.full(count, self.start.winner))
        outcomes = Outcomes(np.full(count, self.max_turns), np.full(count, UNFINISHED))
        games = Games(self.start, game_keys(self.seed, numbers))
        players = [self._fast_player(bot) for bot in self.bots]
        while len(games.running) and games.turn < self.max_turns:
            mover = games.seat
            candidates, choice = _choose(players[mover], games)
            games.play(candidates, choice)
            if watch:
                watch(games, candidates, choice)
            won = games.end_turn()
            outcomes.turns[won], outcomes.winners[won] = games.turn, mover
        return outcomes

    def _fast_player(self, bot: Bot) -> PileBot | Expert:
        return bot.under(self.start.rules) if isinstance(bot, Expert) else cast(PileBot, bot)

    def _play_one_by_one(self, numbers: range) -> Outcomes:
        winners, moves = [], []
        for number in numbers:
            game, rng = self._new_game(number), np.random.default_rng([self.seed, number])
            picks, dice = bytearray(), self._dice(number)
            while (position := game.position).winner is None and game.turns < self.max_turns:
                roll = game.roll(next(dice))
                move = play_turn(game, self.bots[position.turn], rng)
                picks.append(position.moves(roll).index(move))
            winners.append(UNFINISHED if position.winner is None else position.winner)
            moves.append(bytes(picks))
        return Outcomes(np.array(list(map(len, moves))), np.array(winners), moves)

    def replay(self, number: int, moves: bytes | None) -> Game:
        """One of the games, played again on the engine."""
        game, dice = self._new_game(number), self._dice(number)

        def follow(games: Games, _candidates: Candidates, _choice: Indices) -> None:
            outcomes = game.position.outcomes(game.roll(next(dice)))
            by_table = {after.piles: move for move, after in outcomes.items()}
            game.play(by_table[games.position(0).piles])

        if moves is None:
            self.play_at_once(range(number, number + 1), follow)
        for index in moves or b"":
            game.play(game.position.moves(game.roll(next(dice)))[index])
        return game

    def _new_game(self, number: int) -> Game:
        game = Game(start=self.start, seed=int(game_keys(self.seed, range(number, number + 1))[0]))
        game.seats = [Seat(bot=bot_name(bot)) for bot in self.bots]
        return game

    def _dice(self, number: int) -> Iterator[Dice]:
        """The rolls that this game has on the fast path too."""
        key, rolls = (
            game_keys(self.seed, range(number, number + 1)),
            all_rolls(self.start.rules.sides),
        )
        for first in range(0, self.max_turns, 256):
            for index in Randomness(key, range(first, first + 256)).pick(len(rolls)).tolist():
                yield rolls[index]
