"""What a simulation found."""

from collections.abc import Sequence

import numpy as np

from dozen import storage
from dozen.chance.estimates import Estimate, mean_of, percent_of
from dozen.engine.game import Game
from dozen.engine.rules import SEAT_LETTERS
from dozen.errors import whole_number
from dozen.locales import _
from dozen.locales.columns import aligned
from dozen.storage import FilePath
from dozen.strategy.contest import UNFINISHED, Contest, Outcomes
from dozen.strategy.play import bot_name


class Results:
    """`turns` and `winners` have an entry for each game. The winner is -1 if it was cut off."""

    def __init__(self, contest: Contest, parts: Sequence[Outcomes]) -> None:
        self._contest = contest
        self._moves = [moves for part in parts for moves in part.moves]
        self.rules = contest.start.rules
        self.turns = np.concatenate([part.turns for part in parts])
        self.winners = np.concatenate([part.winners for part in parts])

    def __len__(self) -> int:
        return len(self.turns)

    def wins(self, seat: int) -> Estimate:
        """The percentage of all the games that a seat won, with its 95% interval."""
        return percent_of(self.winners == whole_number(seat, "seat", 0, self.rules.players - 1))

    def game(self, index: int) -> Game:
        """One of the games, whole, for a `Replay` or a `Board`."""
        index = whole_number(index, "game", -len(self), len(self) - 1) % len(self)
        return self._contest.replay(index, self._moves[index] if self._moves else None)

    def longest(self) -> Game:
        return self.game(int(self.turns.argmax()))

    def shortest(self) -> Game:
        return self.game(int(self.turns.argmin()))

    def to_csv(self, path: FilePath, *, for_excel: bool = False) -> None:
        """A row for each game: its index, its turns, and the winner's seat and bot."""
        # A bot's name is a single word, so it needs no quoting and cannot be a formula.
        winners = {seat: f"{seat},{bot_name(bot)}" for seat, bot in enumerate(self._contest.bots)}
        winners[UNFINISHED] = f"{UNFINISHED},"
        games = enumerate(zip(self.turns.tolist(), self.winners.tolist(), strict=True))
        rows = "".join(f"{index},{turns},{winners[seat]}\n" for index, (turns, seat) in games)
        text = f"game,turns,winner,bot\n{rows}"
        if for_excel:
            data = text.replace(",", storage.EXCEL_SEPARATOR).encode(storage.EXCEL_ENCODING)
        else:
            data = text.encode()
        storage.write_bytes(path, data)

    def __repr__(self) -> str:
        rows = [
            [
                _("{seat} ({bot}) wins").format(seat=letter, bot=bot_name(bot)),
                self.wins(seat).written(1, "%"),
            ]
            for seat, (letter, bot) in enumerate(
                zip(SEAT_LETTERS, self._contest.bots, strict=False)
            )
        ]
        cut_off = self.winners == UNFINISHED
        if cut_off.any():
            rows.append([_("cut off by max_turns"), percent_of(cut_off).written(1, "%")])
        length = _("mean turns, at least") if cut_off.any() else _("mean turns")
        rows.append([length, mean_of(self.turns).written()])
        title = _("Games: {games:,}, under {rules}. In brackets: 95% intervals.")
        return title.format(games=len(self), rules=self.rules) + "\n" + aligned(rows)
