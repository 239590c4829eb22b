"""`dozen lesson --live` and `dozen play --live`, from the first line printed to Ctrl+C."""

import asyncio
import errno
import logging
import socket
import threading
import time
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NoReturn

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from dozen.errors import DozenError
from dozen.live.addresses import EVERYWHERE, LOOPBACK, Whereabouts, is_loopback
from dozen.live.connection import Venue
from dozen.live.host_key import HostKey
from dozen.live.pages import application
from dozen.locales import _
from dozen.screens.live_class.projector import ProjectorScreen
from dozen.screens.live_class.pupil import PupilScreen
from dozen.screens.live_class.room import Classroom
from dozen.screens.live_class.teacher import TeacherScreen
from dozen.screens.live_game.guest import GuestScreen
from dozen.screens.live_game.host import HostScreen
from dozen.screens.live_game.room import GameRoom
from dozen.screens.rooms.entrance import Entrance
from dozen.screens.rooms.invitation import Addresses, join_link
from dozen.screens.rooms.members import Member
from dozen.screens.rooms.rooms import AnyRoom, Rooms
from dozen.screens.screen import Screen

_USUAL_PORTS = range(8012, 8032)
_BEAT = 0.05  # seconds between looks for what has changed
_LONGEST_BEAT = 1.0  # a laptop that slept has not used up the games' time
_IDLE = 10  # seconds that a request may take to arrive

_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Listening:
    ip: str | None = None
    port: int | None = None
    #: That of a proxy in front of the server.
    address: str | None = None
    opens_browser: bool = True


def host_lesson(number: int, folder: Path, listening: Listening) -> None:
    def begin(room: Classroom) -> None:
        is_a_restart, room.started_with = room.started_with == number, number
        if is_a_restart:
            room.lesson.warm_up()
        else:
            room.turn_to(number)

    screens = {"teacher": TeacherScreen, "projector": ProjectorScreen}
    _host(Rooms(Classroom, folder), begin, PupilScreen, screens, listening)


def host_game(folder: Path, listening: Listening) -> None:
    _host(Rooms(GameRoom, folder), GameRoom.save, GuestScreen, {"host": HostScreen}, listening)


def _host(
    rooms: Rooms[AnyRoom],
    begin: Callable[[AnyRoom], None],
    inside: Callable[[AnyRoom, Member], Screen],
    screens: Mapping[str, Callable[[Rooms[AnyRoom], Addresses], Screen]],
    listening: Listening,
) -> None:
    key = HostKey(rooms.place / "host.json", is_a_restart=rooms.is_resumed)
    ip = listening.ip or (LOOPBACK if listening.address else EVERYWHERE)
    ports = [*filter(None, [key.port]), *_USUAL_PORTS]
    sockets = _bind(ip, ports if listening.port is None else [listening.port])
    key.claim(sockets[0].getsockname()[1])
    try:
        begin(rooms.current)
        whereabouts = Whereabouts(ip, key.port, listening.address)
        addresses = whereabouts.for_guests
        pages = {name: partial(make, rooms, addresses) for name, make in screens.items()}
        venue = Venue(whereabouts, key, partial(Entrance, rooms, inside), pages)
        own_page = f"{whereabouts.for_the_host}/{next(iter(pages))}?key={key.secret}"
        _announce(own_page, join_link(addresses()[0], rooms.current.code), ip, rooms)
        if listening.opens_browser:
            threading.Thread(target=webbrowser.open, args=[own_page], daemon=True).start()
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(venue, sockets, lambda seconds: rooms.current.advance(seconds)))
    finally:
        key.release()


def _bind(ip: str, ports: list[int]) -> list[socket.socket]:
    for port in ports:
        try:
            return bind_sockets(port, ip, backlog=1024)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                message = _("Cannot listen on {ip}. Give --ip an address of this computer.")
                raise DozenError(message.format(ip=ip)) from None
    message = _("Port {port} is in use, or not allowed. Choose another with --port.")
    raise DozenError(message.format(port=str(ports[0])))


def _announce(own_page: str, way_in: str, ip: str, rooms: Rooms[AnyRoom]) -> None:
    warning = _(
        "This listens to the network, in plain http: anybody on it who has the code can join."
    )
    lines = [
        _("Your page, to keep to yourself: {address}").format(address=own_page),
        _("To join: {address}").format(address=way_in),
        _("This listens to this computer only.") if is_loopback(ip) else warning,
        _("Work is saved in {folder}. Press Ctrl+C here to stop.").format(
            folder=rooms.current.folder
        ),
    ]
    if rooms.current.present:
        lines.insert(2, _("Those who had joined are still in, and their pages will reconnect."))
    print(*lines, sep="\n", flush=True)


async def _serve(
    venue: Venue, sockets: list[socket.socket], advance: Callable[[float], None]
) -> None:
    # Its warnings are about visitors' bad requests, and would scroll the addresses away.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    server = HTTPServer(
        application(venue),
        xheaders=bool(venue.whereabouts.proxy),
        max_body_size=1,
        idle_connection_timeout=_IDLE,
        body_timeout=_IDLE,
    )
    server.add_sockets(sockets)
    await asyncio.gather(_keep_time(advance), _keep_pages_up(venue))


async def _keep_time(advance: Callable[[float], None]) -> NoReturn:
    while True:
        before = time.monotonic()
        await asyncio.sleep(_BEAT)
        _survive(partial(advance, min(time.monotonic() - before, _LONGEST_BEAT)))


async def _keep_pages_up(venue: Venue) -> NoReturn:
    """It rests as long as each drawing took, so that clicks always have half of the time."""
    while True:
        await asyncio.sleep(_BEAT)
        for connection in list(venue.connections):
            began = time.monotonic()
            if connection in venue.connections and _survive(connection.keep_up):
                await asyncio.sleep(time.monotonic() - began)


def _survive(step: Callable[[], object]) -> object:
    """A fault in one pair's page must not end the lesson for all."""
    try:
        return step()
    except Exception:
        _log.exception("A live room failed")
        return None
