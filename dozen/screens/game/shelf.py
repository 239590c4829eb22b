"""A board's earlier games: the files beside its own or, failing that, copies in memory."""

import time
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dozen import storage
from dozen.engine.game import Game, decode_game, encode_game
from dozen.engine.saved import MAX_BYTES
from dozen.errors import DozenError
from dozen.locales import _, language, moment
from dozen.pictures.words import seat_names
from dozen.screens.autosave import Autosave


class EarlierGame(NamedTuple):
    changed: float
    name: str
    #: The file, or what it would hold.
    source: Path | bytes

    def open(self) -> Game:
        return Game.load(self.source) if isinstance(self.source, Path) else decode_game(self.source)

    @property
    def title(self) -> str:
        return _title(self, language())


@lru_cache(maxsize=1000)  # opening a game plays it through
def _title(earlier: EarlierGame, _language: str) -> str:
    when = moment(datetime.fromtimestamp(earlier.changed))
    try:
        game = earlier.open()
    except DozenError:
        return " · ".join([earlier.name, when, _("cannot be opened")])
    names, position = seat_names(game.seats, game.rules.players), game.position
    if position.winner is None:
        scores = "–".join(map(str, position.scores))
        state = _("turn {number}, closed {scores}").format(number=game.turns + 1, scores=scores)
    else:
        state = _("won by {name}").format(name=names[position.winner])
    return " · ".join([", ".join(names), when, state, earlier.name])


class Shelf:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._unsaved: list[EarlierGame] = []

    def games(self) -> list[EarlierGame]:
        """The newest first."""
        games = list(self._unsaved)
        if own := self._autosave.path:
            with suppress(DozenError):  # the board says what is wrong with its folder
                for file in storage.list_folder(own.parent):
                    if file.suffix == own.suffix and file != own:
                        name = storage.legible(file.name)
                        games.append(EarlierGame(storage.changed_at(file) or 0, name, file))
        return sorted(games, key=lambda game: game.changed, reverse=True)

    def put(self, game: Game) -> None:
        """Keep a copy of a game that is about to be replaced, unless there is one."""
        data = encode_game(game)
        if any(_holds(earlier.source, data) for earlier in self.games()):
            return
        if home := self._autosave.home:
            with suppress(DozenError):
                storage.write_bytes(storage.free_name(home), data)
                return
        self._unsaved.append(EarlierGame(time.time(), _("not saved"), data))


def _holds(source: Path | bytes, data: bytes) -> bool:
    try:
        return data == (
            storage.read_bytes(source, MAX_BYTES) if isinstance(source, Path) else source
        )
    except DozenError:
        return False
