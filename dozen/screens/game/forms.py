"""The board's two panels: starting a game, and the options of the game in progress."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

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
from dozen.pictures.markup import Child
from dozen.pictures.words import bot_title
from dozen.screens.fields import TICKED, checkbox, chosen_from, dropdown, line, panel
from dozen.screens.game.shelf import EarlierGame
from dozen.screens.page import button
from dozen.screens.settings import Settings, Value
from dozen.storage import FilePath
from dozen.strategy.match import DEFAULT_OPPONENT

PLAYERS = {count: count for count in range(2, MAX_PLAYERS + 1)}
USUAL_PACE = 550  # ms


def usual_games() -> dict[Rules, str]:
    """The title of each, by its rules for two."""
    return {
        QUICK: _("Quick (house rules): close at any time, 8 numbers win"),
        recommended_rules(2): _("As the playtest recommends: close sooner, 9 numbers win"),
        AS_WRITTEN: _("As written: all 12 numbers, a long game"),
    }


def rules_for(players: int, for_two: Rules) -> Rules:
    if for_two == recommended_rules(2):
        return recommended_rules(players)
    return for_two.replace(players=players)


def bot_titles(bots: Iterable[str]) -> dict[str, str]:
    levels = {
        "random": _("easy"),
        "greedy": _("medium"),
        "careful": _("hard"),
        "expert": _("hardest"),
    }
    return {bot: bot_title(bot) + (f" ({levels[bot]})" if bot in levels else "") for bot in bots}


class SeatFields:
    """A name and a choice of person or bot for each seat.

    The keys end in the name of their `form`, or what was typed in one would show in the other.
    """

    def __init__(self, form: str, seats: Sequence[Seat], bots: Iterable[str]) -> None:
        self._form, self.count = form, len(seats)
        seats = [*seats, *[DEFAULT_OPPONENT] * (MAX_PLAYERS - len(seats))]
        self._names = [seat.name for seat in seats]
        self._bots = [seat.bot or "" for seat in seats]
        # A saved game may name a bot that this board was not given.
        self._players = {"": _("A person"), **bot_titles([*bots, *filter(None, self._bots)])}

    def read(self) -> list[Seat]:
        return [Seat(self._names[seat], self._bots[seat] or None) for seat in range(self.count)]

    def handle(self, key: str, text: str) -> None:
        kind, _colon, seat = key.removesuffix(f":{self._form}").partition(":")
        if not seat.isdecimal():  # not one of these fields
            return
        if kind == "player":
            self._bots[int(seat)] = chosen_from(self._players, text)
        elif kind == "name" and text != self._names[int(seat)]:
            self._names[int(seat)] = text
            if text.strip():  # whoever types a name means a person, until they say otherwise
                self._bots[int(seat)] = ""

    def rows(self) -> list[Child]:
        name, player = _("Name {seat}"), _("{seat} is played by")
        return [
            [
                line(name.format(seat=letter), f"name:{seat}:{self._form}", self._names[seat]),
                dropdown(
                    player.format(seat=letter),
                    f"player:{seat}:{self._form}",
                    self._players,
                    self._bots[seat],
                ),
            ]
            for seat, letter in enumerate(SEAT_LETTERS[: self.count])
        ]


class NewGameForm:
    """Filled in for a rematch of `like`. With `fixed_rules` it offers only the `given` ones."""

    def __init__(
        self,
        like: Game,
        given: Rules,
        bots: Iterable[str],
        earlier: Sequence[EarlierGame],
        *,
        fixed_rules: bool,
    ) -> None:
        rules = like.rules.replace(players=2)
        if like.rules == recommended_rules(like.rules.players):
            rules = recommended_rules(2)
        self._games = usual_games()
        self._games.setdefault(given.replace(players=2), _("The rules that this board was given"))
        self._games.setdefault(rules, _("The same rules as now"))
        self._kind = list(self._games).index(rules)
        self._fixed_rules = fixed_rules
        self._seats = SeatFields("new", like.seats, bots)
        self._earlier, self._chosen = dict(enumerate(earlier)), 0

    def handle(self, key: str, text: str) -> Game | None:
        """The game to play, once that is settled."""
        if key == "start":
            game = Game(rules_for(self._seats.count, list(self._games)[self._kind]))
            game.seats = self._seats.read()
            return game
        if key == "open":
            return self._earlier[self._chosen].open()
        if key == "kind":
            self._kind = chosen_from(dict(enumerate(self._games)), text)
        elif key == "players":
            self._seats.count = chosen_from(PLAYERS, text)
        elif key == "earlier":
            self._chosen = chosen_from(self._earlier, text)
        else:
            self._seats.handle(key, text)
        return None

    def draw(self) -> Markup:
        rules = [
            dropdown(_("Game"), "kind", dict(enumerate(self._games.values())), self._kind),
            dropdown(_("Players"), "players", PLAYERS, self._seats.count),
        ]
        titles = {place: game.title for place, game in self._earlier.items()}
        shelf = [
            dropdown(_("Or an earlier game"), "earlier", titles, self._chosen),
            button(_("Open"), "open", anytime=True),
        ]
        last = [button(_("Start"), "start", primary=True, anytime=True), shelf if titles else None]
        rows = [None if self._fixed_rules else rules, *self._seats.rows(), last]
        return panel(_("New game"), *rows, data_opens="new")


class Options:
    """Tabs share the file, but a choice in one does not change the game under way in another."""

    def __init__(self, save_as: FilePath | None) -> None:
        switches = dict.fromkeys(self._switches(), False) | {"win_bar": True}
        defaults: dict[str, Value] = {**switches, "pace": USUAL_PACE, "real_dice": False}
        self._kept = Settings(save_as, "Dozen board options", **defaults)
        self._values = {name: self._kept[name] for name in defaults}
        self.file = self._kept.file

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def change(self, **values: Value) -> None:
        self._values |= values
        self._kept.change(**values)

    @staticmethod
    def _switches() -> dict[str, str]:
        return {
            "auto_forced": _("Play passes and forced moves for me"),
            "auto_roll": _("Roll for me"),
            "playing_cards": _("Playing-card faces"),
            "odds": _("Show the odds"),
            "win_bar": _("Show the chance to win"),
        }

    @staticmethod
    def _paces() -> dict[int, str]:
        return {1200: _("Slow"), USUAL_PACE: _("Normal"), 200: _("Fast"), 0: _("Instant")}

    @property
    def pace(self) -> int:
        return int(self["pace"]) if self["pace"] in self._paces() else USUAL_PACE

    def handle(self, name: str, text: str) -> None:
        if name == "pace":
            self.change(pace=chosen_from(self._paces(), text))
        elif name in self._switches():
            self.change(**{name: text == TICKED})

    def draw(self, seats: SeatFields) -> Markup:
        switches = self._switches().items()
        boxes = [checkbox(label, f"option:{name}", self[name]) for name, label in switches]
        pace = dropdown(_("Pace"), "option:pace", self._paces(), self.pace)
        return panel(_("Options"), [boxes, pace], *seats.rows(), data_opens="options")
