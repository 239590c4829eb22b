"""The board's two panels: starting a game, and the options of the game in progress."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ipywidgets import Dropdown, Text, VBox

from dozen.engine.game import Game
from dozen.engine.record import Seat
from dozen.engine.rules import (
    AS_WRITTEN,
    MAX_PLAYERS,
    QUICK,
    SEAT_LETTERS,
    Rules,
    recommended_rules,
)
from dozen.locales import _
from dozen.pictures.words import bot_title
from dozen.screens.game.shelf import EarlierGame
from dozen.storage import FilePath
from dozen.strategy.match import DEFAULT_OPPONENT
from dozen_widgets import controls
from dozen_widgets.settings import Settings


class SeatFields:
    """A name and a choice of person or bot for each seat."""

    def __init__(self, bots: Iterable[str], on_change: Callable[[], object] | None = None) -> None:
        self.box = VBox()
        self._bots = list(bots)
        self._on_change = on_change
        self._is_filling = False
        self._rows: list[VBox] = []

    def read(self) -> list[Seat]:
        fields = [row.children for row in self.box.children]
        return [Seat(name.value, player.value or None) for name, player in fields]

    def fill(self, seats: Sequence[Seat]) -> None:
        self._is_filling = True
        self.resize(len(seats))
        for row, seat in zip(self._rows, seats, strict=False):
            name, player = row.children
            player.options = self._players(seat)
            name.value, player.value = seat.name, seat.bot or ""
        self._is_filling = False

    def resize(self, players: int) -> None:
        for letter in SEAT_LETTERS[len(self._rows) : players]:
            name = Text(
                description=_("Name {seat}").format(seat=letter),
                continuous_update=self._on_change is None,
                style=controls.WHOLE_LABEL,
            )
            label = _("{seat} is played by").format(seat=letter)
            player = controls.dropdown(label, self._players(Seat()), value=DEFAULT_OPPONENT.bot)
            controls.on_change([name], partial(self._named, name, player))
            controls.on_change([player], self._changed)
            self._rows.append(controls.row(name, player))
        self.box.children = self._rows[:players]

    def _players(self, seat: Seat) -> list[tuple[str, str]]:
        # A saved game may name a bot that this board was not given.
        bots = dict.fromkeys([*self._bots, *filter(None, [seat.bot])])
        levels = {
            "random": _("easy"),
            "greedy": _("medium"),
            "careful": _("hard"),
            "expert": _("hardest"),
        }
        titles = [bot_title(bot) + (f" ({levels[bot]})" if bot in levels else "") for bot in bots]
        return [(_("A person"), ""), *zip(titles, bots, strict=True)]

    def _named(self, name: Text, player: Dropdown) -> None:
        """Whoever types a name means a person. The seat can be handed to a bot afterwards."""
        if name.value.strip() and not self._is_filling:
            player.value = ""
        self._changed()

    def _changed(self) -> None:
        if self._on_change and not self._is_filling:
            self._on_change()


class NewGameForm:
    """`begin` is given a function that makes the game, so that it can show what goes wrong."""

    def __init__(
        self, given: Rules, bots: Iterable[str], begin: Callable[[Callable[[], Game]], None]
    ) -> None:
        self._given = given.replace(players=2)
        self.kind = controls.dropdown(_("Game"), [])
        self.players = controls.dropdown(_("Players"), range(2, MAX_PLAYERS + 1))
        self.seats = SeatFields(bots)
        controls.on_change([self.players], lambda: self.seats.resize(self.players.value))
        self.start = controls.push_button(_("Start"), lambda: begin(self._new), primary=True)

        self.earlier = controls.dropdown(_("Or an earlier game"), [])
        self.open = controls.push_button(_("Open"), lambda: begin(self._saved))
        self._shelf = controls.row(self.earlier, self.open)
        self.box = controls.form(
            controls.row(self.kind, self.players),
            self.seats.box,
            controls.row(self.start, self._shelf),
        )

    def offer(self, like: Game, earlier_games: Sequence[EarlierGame]) -> None:
        """Fill the form in for a rematch."""
        rules = like.rules.replace(players=2)
        if like.rules == recommended_rules(like.rules.players):
            rules = recommended_rules(2)
        kinds = {
            QUICK: _("Quick (house rules): close at any time, 8 numbers win"),
            recommended_rules(2): _("As the playtest recommends: close sooner, 9 numbers win"),
            AS_WRITTEN: _("As written: all 12 numbers, a long game"),
        }
        kinds.setdefault(self._given, _("The rules that this board was given"))
        kinds.setdefault(rules, _("The same rules as now"))
        self.kind.options = [(title, kind) for kind, title in kinds.items()]
        self.kind.value, self.players.value = rules, like.rules.players
        self.seats.fill(like.seats)
        self.earlier.options = [(game.title, game) for game in earlier_games]
        self.earlier.index = 0 if earlier_games else None
        controls.set_visible(self._shelf, bool(earlier_games))

    def _new(self) -> Game:
        rules: Rules = self.kind.value
        if rules == recommended_rules(2):
            rules = recommended_rules(self.players.value)
        game = Game(rules.replace(players=self.players.value))
        game.seats = self.seats.read()
        return game

    def _saved(self) -> Game:
        chosen: EarlierGame = self.earlier.value
        return chosen.open()


class OptionsForm:
    def __init__(
        self, bots: Iterable[str], on_change: Callable[[], object], save_as: FilePath | None
    ) -> None:
        self.auto_forced = controls.checkbox(_("Play passes and forced moves for me"))
        self.auto_roll = controls.checkbox(_("Roll for me"))
        self.playing_cards = controls.checkbox(_("Playing-card faces"))
        self.odds = controls.checkbox(_("Show the odds"))
        self.win_bar = controls.checkbox(_("Show the chance to win"), True)
        paces = [(_("Slow"), 1200), (_("Normal"), 550), (_("Fast"), 200), (_("Instant"), 0)]
        self.pace = controls.dropdown(_("Pace"), paces, value=550)
        self.seats = SeatFields(bots, on_change)
        fields = {
            "auto_forced": self.auto_forced,
            "auto_roll": self.auto_roll,
            "playing_cards": self.playing_cards,
            "odds": self.odds,
            "win_bar": self.win_bar,
            "pace": self.pace,
        }
        self.kept = Settings(save_as, "Dozen board options", fields, real_dice=False)
        controls.on_change(fields.values(), on_change)
        self.box = controls.form(controls.row(*fields.values()), self.seats.box)
