"""The secret of the teacher's page, which outlasts a restart so that the page can reconnect."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import psutil
from tornado.web import RequestHandler

from dozen.errors import DozenError
from dozen.locales import _
from dozen.screens.settings import Settings


class HostKey:
    """Its file also says which process serves the folder, and on which port."""

    def __init__(self, path: Path, *, is_a_restart: bool) -> None:
        self._kept = Settings(path, "Dozen live host", key="", port=0, process="")
        if _is_running(self._kept["process"]):
            message = _(
                "This is live already, from the same folder, on port {port}. Use that one, or stop "
                "it with Ctrl+C, or name another folder."
            )
            raise DozenError(message.format(port=str(self._kept["port"])))
        self.secret: str = (is_a_restart and self._kept["key"]) or secrets.token_urlsafe(24)
        self.port: int = self._kept["port"] if is_a_restart else 0

    def claim(self, port: int) -> None:
        self.port = port
        self._kept.change(key=self.secret, port=port, process=_identity(os.getpid()))
        if self._kept.file.path:
            with suppress(OSError):  # a drive that knows no permissions
                self._kept.file.path.chmod(0o600)

    def release(self) -> None:
        self._kept.change(process="")

    @property
    def cookie(self) -> str:
        """Its name. Browsers share cookies between a computer's ports."""
        return f"dozen-{self.port}"

    def matches(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self.secret.encode())

    def is_held_by(self, visit: RequestHandler) -> bool:
        return self.matches(visit.get_cookie(self.cookie) or "")


def _identity(pid: int) -> str:
    """A process's number may be used again, but not with the same time of birth."""
    return f"{pid} {psutil.Process(pid).create_time():.0f}"


def _is_running(identity: str) -> bool:
    with suppress(psutil.Error, ValueError):
        pid = int(identity.partition(" ")[0])
        return _identity(pid) == identity and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
