"""A stand-in for a page of the live host: it sends over the socket what `live.js` would."""

import json
import re
import secrets
from html import unescape
from typing import Any
from urllib.parse import parse_qs, urlsplit

from tornado.httpclient import HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

from scripts.live import LiveServer


class Client:
    def __init__(self, socket: WebSocketClientConnection) -> None:
        self.socket = socket
        self.views: list[dict[str, Any]] = []
        self._name, self._count = secrets.token_hex(6), 0

    @classmethod
    async def dial(cls, server: LiveServer, page: str = "", **headers: str) -> "Client":
        """Connected, but with nothing said yet."""
        request = HTTPRequest(f"ws://127.0.0.1:{server.port}/socket?page={page}", headers=headers)
        return cls(await websocket_connect(request))

    @classmethod
    async def visit(cls, server: LiveServer, code: str = "", device: str = "") -> "Client":
        client, device = await cls.dial(server), device or secrets.token_hex(16)
        await client.greet(tab=device, browser=device, text=code)
        return client

    @classmethod
    async def host(cls, server: LiveServer, page: str) -> "Client":
        (key,) = parse_qs(urlsplit(server.hosts_link).query)["key"]
        client = await cls.dial(server, page, Cookie=f"dozen-{server.port}={key}")
        await client.greet()
        return client

    async def greet(self, **fields: str) -> None:
        await self.socket.write_message(json.dumps(fields))
        await self.read()

    async def read(self) -> list[str]:
        """Take in one message. Returns the ids of the events that it answers."""
        message = await self.socket.read_message()
        if message is None:
            raise ConnectionError(self.socket.close_code)
        news = json.loads(message)
        old = [*self.views, *[{"regions": {}}] * len(news["views"])]
        self.views = [
            before | changes | {"regions": before["regions"] | changes.get("regions", {})}
            for before, changes in zip(old, news["views"], strict=False)
        ]
        return list(news["heard"])

    def event(self, key: str, text: str = "", depth: int = 0, **extras: object) -> dict[str, Any]:
        self._count += 1
        place = {name: self.views[depth][name] for name in ("serial", "topic")}
        id_ = f"{self._name}:{self._count}"
        return {"key": key, "text": text, "depth": depth, "id": id_, **place, **extras}

    async def deliver(self, event: dict[str, Any]) -> None:
        """Send it, and wait for the answer."""
        await self.socket.write_message(json.dumps(event))
        while event["id"] not in await self.read():
            pass

    async def send(self, key: str, text: str = "", depth: int = 0, **extras: object) -> None:
        await self.deliver(self.event(key, text, depth, **extras))

    @property
    def html(self) -> str:
        return "".join(html for view in self.views for html in view["regions"].values())

    def controls(self, looking_like: str = "") -> list[str]:
        """The keys of the top screen's controls whose tags hold this text."""
        tags = re.findall(r"<[^<>]* data-key=[^<>]*>", "".join(self.views[0]["regions"].values()))
        usable = "".join(tag for tag in tags if looking_like in tag and "disabled" not in tag)
        return list(map(unescape, re.findall(r'data-key="([^"]*)"', usable)))
