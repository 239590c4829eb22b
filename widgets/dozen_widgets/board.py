"""The board: a whole game between people and bots."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import traitlets

from dozen.engine.game import Game, decode_game, encode_game
from dozen.engine.record import Seat
from dozen.engine.rules import Rules
from dozen.engine.saved import MAX_BYTES
from dozen.errors import require
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.pictures.scene import Scene
from dozen.pictures.still import still
from dozen.pictures.words import seat_names
from dozen.screens.autosave import Autosave
from dozen.screens.game.advice import win_bar
from dozen.screens.game.log import draw_log
from dozen.screens.game.shelf import Shelf
from dozen.screens.game.turn_taking import TurnTaking
from dozen.screens.page import TICK, Page, button
from dozen.storage import FilePath
from dozen.strategy.expert import covers
from dozen.strategy.match import Match, default_seats, seat_players
from dozen.strategy.pile_bot import Bot
from dozen_widgets.controls import set_visible
from dozen_widgets.forms import NewGameForm, OptionsForm
from dozen_widgets.frame import Frame
from dozen_widgets.review import Review
from dozen_widgets.view import View


class Board(Frame):
    """A table to play at.

    `seats` lists a name or a bot for each player; by default a person faces bots. With `save_as`
    the game is saved from the first click on, and a game found in that file is taken up again.
    """

    #: The seat that has won the game on the board, or None.
    winner = traitlets.Int(None, allow_none=True, read_only=True)
    #: How many turns have been played on it.
    turns = traitlets.Int(0, read_only=True)

    def __init__(
        self,
        game: Game | None = None,
        *,
        seats: Sequence[str | Bot | Seat] | None = None,
        save_as: FilePath | None = None,
    ) -> None:
        seated, self._bots = seat_players([] if seats is None else seats)
        if game is None:
            game = Game(Rules(players=max(2, len(seated))))
        require(game, Game, "Board(Game(QUICK))")
        game.seats = (game.seats or default_seats(game.rules.players)) if seats is None else seated

        self._autosave = Autosave(save_as, MAX_BYTES)
        self._shelf = Shelf(self._autosave)
        self._panel = ""
        self._view = View(self._draw, self._handle)
        self._new_game = NewGameForm(game.rules, self._bots, self._begin)
        self._options = OptionsForm(
            self._bots,
            lambda: self._view.act(self._apply_options),
            self._autosave.beside(".options"),
        )
        preview = still(Scene(game.position, seat_names(game.seats, game.rules.players)))
        super().__init__([self._view, self._new_game.box, self._options.box], preview)
        resumed = self._autosave.resume(decode_game)
        # A bot that moves first must not make a file appear in a notebook that was merely run.
        self._is_saving = resumed is not None
        self._remark = (
            _("This is the game that you saved. New game starts another.") if resumed else ""
        )
        self._sit_down(resumed or game)
        self._view.refresh()

    @property
    def game(self) -> Game:
        """The game on the board now."""
        return self._sitting.game

    def _sit_down(self, game: Game) -> None:
        game.seats = game.seats or default_seats(game.rules.players)
        self._sitting = TurnTaking(
            Match(game, self._bots), uses_real_dice=self._options.kept["real_dice"]
        )
        self._set_automation()
        self._show_below()
        self._show_panel("")

    def _begin(self, make_game: Callable[[], Game]) -> None:
        if self._panel == "new":  # not so for the second click of a double click
            self._view.act(lambda: self._replace_game(make_game()))
            self._view.reveal("table")

    def _replace_game(self, game: Game) -> None:
        is_worth_keeping = self.game.turns > 0
        if is_worth_keeping:
            self._shelf.put(self.game)
        self._sit_down(game)
        self._save(by_a_person=True)
        if is_worth_keeping:
            self._remark = _("The game before this one is kept under New game.")

    def _set_automation(self) -> None:
        match = self._sitting.match
        match.auto_forced = self._options.auto_forced.value
        match.auto_roll = self._options.auto_roll.value
        match.paused = False

    def _apply_options(self) -> None:
        self._set_automation()
        self.game.seats = self._options.seats.read()
        self._save(by_a_person=True)

    def _handle(self, key: str, text: str) -> None:
        if key.startswith("panel:"):
            panel = key.removeprefix("panel:")
            self._show_panel("" if panel == self._panel else panel)
            if self._panel:
                self._view.reveal("form")
        elif key == "review":
            self._show_below(Review(self.game))
        else:
            self._sitting.handle(key, text)
            self._save(by_a_person=key != TICK)

    def _save(self, *, by_a_person: bool) -> None:
        if by_a_person:
            self._is_saving, self._remark = True, ""
        if self._is_saving:
            self._autosave.save(lambda: encode_game(self.game))
        if self._sitting.uses_real_dice != self._options.kept["real_dice"]:
            self._options.kept.change(real_dice=self._sitting.uses_real_dice)

    def _show_panel(self, panel: str) -> None:
        self._panel = panel
        self._options.seats.fill(self.game.seats)
        set_visible(self._new_game.box, panel == "new")
        set_visible(self._options.box, panel == "options")
        if panel == "new":
            self._new_game.offer(self.game, self._shelf.games())

    def _draw(self) -> Page:
        self.set_trait("winner", self.game.position.winner)
        self.set_trait("turns", self.game.turns)
        page = self._sitting.page(self._options.pace.value)
        scene = page.scene and replace(
            page.scene,
            playing_cards=self._options.playing_cards.value,
            odds_of=self.game.position if self._options.odds.value else None,
        )
        has_bar = self._options.win_bar.value
        bar = win_bar(self.game.position, self._sitting.names) if has_bar else None
        return replace(page, header=bar, scene=scene, footer=self._footer(page.footer))

    def _footer(self, ranking: Child) -> Child:
        menu = [
            button(title, f"panel:{panel}", anytime=True, aria_expanded=panel == self._panel)
            for panel, title in (("new", _("New game")), ("options", _("Options")))
        ]
        notes = [self._remark]
        if any(seat.bot == "expert" for seat in self.game.seats) and not covers(self.game.rules):
            notes.append(
                _("The expert knows only the two games for two. Here it plays as careful.")
            )
        for seat in self.game.seats:
            if seat.bot and seat.bot not in self._bots:
                note = _("This board has no bot called {bot}, so a person plays for it.")
                notes.append(note.format(bot=seat.bot))
        return [
            ranking or draw_log(self.game, self._sitting.names),
            tag("div", menu, class_="dozen-menu"),
            self._autosave.notice() or self._options.kept.file.notice(),
            [tag("p", note, class_="dozen-note") for note in notes if note],
        ]


class GuestBoard(Board):
    """A board under another widget, which hands it one game after another."""

    def begin(self, game: Game) -> None:
        self._view.act(lambda: self._replace_game(game))
        self._view.reveal("table")
