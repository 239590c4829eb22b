"""The room that is open now, among those that a folder has held."""

import re
import time
from pathlib import Path
from typing import Generic, TypeVar

from dozen import storage
from dozen.screens.rooms.members import ALPHABET, new_code
from dozen.screens.rooms.room import Room

AnyRoom = TypeVar("AnyRoom", bound=Room, covariant=True)

#: After a longer break, the same command means other people.
BREAK = 4 * 60 * 60  # seconds


class Rooms(Generic[AnyRoom]):
    def __init__(self, kind: type[AnyRoom], folder: Path) -> None:
        self._kind, self._folder = kind, folder
        self.place = folder / kind.PLACE
        code, changed = next(iter(self.saved().items()), ("", 0.0))
        self.is_resumed = time.time() - changed < BREAK
        self.current = kind(folder, code if self.is_resumed else new_code())

    def saved(self) -> dict[str, float]:
        """When each room was last changed, by its code. The latest comes first."""
        files = storage.list_folder(self.place)
        rooms = [file for file in files if re.fullmatch(rf"[{ALPHABET}]+\.json", file.name)]
        times = {file.stem: storage.changed_at(file) or 0 for file in rooms}
        return dict(sorted(times.items(), key=lambda room: room[1], reverse=True))

    def open(self, code: str | None = None) -> AnyRoom:
        """An earlier room, or with no `code` a new one."""
        self.current = self._kind(self._folder, code or new_code())
        self.current.save()
        return self.current
