"""All that a friend sees who has joined a live game."""

from collections.abc import Hashable
from dataclasses import replace

from dozen.engine.rules import SEAT_LETTERS
from dozen.locales import _
from dozen.pictures.markup import tag
from dozen.pictures.words import bot_title
from dozen.screens.live_game.room import GameRoom
from dozen.screens.live_game.seat import SeatScreen
from dozen.screens.live_game.shared import Player
from dozen.screens.page import Page, button
from dozen.screens.rooms.entrance import own_corner
from dozen.screens.rooms.members import Member
from dozen.screens.screen import Screen


def _player_title(player: Player) -> str:
    return bot_title(player) if isinstance(player, str) else player.label


class GuestScreen(Screen):
    """The wait for the host to start, and then the game."""

    def __init__(self, room: GameRoom, member: Member) -> None:
        self._room, self._member = room, member
        self._seat = room.shared and SeatScreen(room.shared, member)

    @property
    def revision(self) -> Hashable:
        return self._seat and self._seat.revision

    def handle(self, key: str, text: str) -> None:
        if self._seat:
            self._seat.handle(key, text)
        elif key == "sit":
            self._room.take_seat(self._member)
        elif key == "watch":
            self._room.stand_up(self._member)

    def draw(self) -> Page:
        page = self._seat.drawn_for(self) if self._seat else self._waiting_page()
        footer = [page.footer, own_corner(self._member)]
        return replace(page, footer=footer, topic=f"game {self._room.games_begun}")

    def _waiting_page(self) -> Page:
        players = self._room.players[: self._room.seats]
        seats = [
            tag("li", tag("b", letter), " ", _player_title(player))
            for letter, player in zip(SEAT_LETTERS, players, strict=False)
        ]
        choice = button(_("Take a seat"), "sit", anytime=True)
        if self._member in players:
            choice = button(_("Only watch"), "watch", anytime=True)
        return Page(
            header=tag("h2", _("At the table"), class_="dozen-door"),
            body=tag("ol", seats, class_="dozen-seats"),
            prompt=_("The game begins when your host starts it."),
            controls=choice,
        )
