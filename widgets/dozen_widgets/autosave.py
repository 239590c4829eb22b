"""Saving a widget's work after every click, without ever getting in the player's way."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dozen import storage
from dozen.browser import is_forgotten
from dozen.errors import DozenError
from dozen.locales import _
from dozen.storage import FilePath, WorkFile

Work = TypeVar("Work")


class Autosave:
    """With no path it keeps nothing. Trouble with the file becomes a `note` for the player."""

    def __init__(self, path: FilePath | None, limit: int) -> None:
        self._file = None if path is None else WorkFile(path, limit)
        self._limit = limit
        self.home = self._file.home if self._file else None
        self.note = ""

    def resume(self, decode: Callable[[bytes], Work]) -> Work | None:
        """The saved work, from under a free name if that is where it last went."""
        if self._file is None:
            return None
        self._file.follow()
        try:
            data = self._file.read()
            return None if data is None else decode(data)
        except DozenError as error:
            self._file.disown()
            message = _("{file} could not be opened, and is left as it is ({problem})")
            self.note = message.format(file=self._file.path.name, problem=error)
            return None

    def save(self, encode: Callable[[], bytes]) -> None:
        if self._file is None:
            return
        try:
            self._file.write(encode())
        except DozenError as error:
            self.note = str(error)
        else:
            message = _("To leave the file that is there untouched, your work is saved as {file}.")
            is_home = self._file.path == self.home
            self.note = "" if is_home else message.format(file=self._file.path.name)
            if is_forgotten(self._file.path):
                self.note = _(
                    "This window cannot keep your work, so do not close or reload it. Next time, "
                    "use a window that is not private, and an address that begins with https."
                )

    def shelve(self, data: bytes) -> None:
        """Keep a copy of work that is about to be replaced, unless there is one."""
        if self.home is None:
            return
        alike = [path for path in self.siblings() if path.stat().st_size == len(data)]
        if all(storage.read_bytes(path, self._limit) != data for path in alike):
            storage.write_bytes(storage.free_name(self.home), data)

    def siblings(self) -> list[Path]:
        return self._file.siblings() if self._file else []
