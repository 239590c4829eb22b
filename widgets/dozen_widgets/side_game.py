"""A game that a replay or a sandbox starts at its foot."""

import os
from collections.abc import Callable

from markupsafe import Markup

from dozen import storage
from dozen.engine.game import Game
from dozen.locales import _
from dozen.screens.game.board import BoardScreen
from dozen.screens.page import button
from dozen.storage import FilePath
from dozen_widgets.board import GuestBoard
from dozen_widgets.frame import Frame

RETURN = "return"


class SideGame:
    def __init__(self, save_as: FilePath | None, show: Callable[[Frame], None]) -> None:
        self._file = None if save_as is None else storage.as_path(save_as).absolute()
        self._show = show
        self._board: GuestBoard | None = None

    def open(self) -> GuestBoard:
        if self._board is None:
            self._board = GuestBoard(BoardScreen(save_as=self._file))
            self._show(self._board)
        return self._board

    def begin(self, game: Game) -> None:
        self.open().begin(game)

    def way_back(self) -> Markup | None:
        """A button, if there is a saved game that is not on show."""
        is_waiting = self._board is None and self._file and os.path.exists(self._file)  # noqa: PTH110 - never raises
        return button(_("Back to your game"), RETURN, anytime=True) if is_waiting else None
