"""A real live server on loopback, for the tests and the benchmark."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class LiveServer:
    """`command` is `dozen`'s, as in `lesson 3`."""

    def __init__(self, folder: Path, *command: str) -> None:
        self.folder, self._command = folder, command
        self.port = 0
        self.start()

    def start(self) -> None:
        options = ["--live", "--no-browser", "--ip=127.0.0.1", f"--port={self.port}"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "dozen", *self._command, str(self.folder), *options],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        assert self.process.stdout
        printed = self.process.stdout.readline() + self.process.stdout.readline()
        self.hosts_link, self.join_link = re.findall(r"https?://\S+", printed)
        self.address = self.hosts_link.rpartition("/")[0]
        self.port = int(self.address.rpartition(":")[2])
        self.code = self.join_link.rpartition("=")[2]

    def kill(self) -> None:
        """With no chance to tidy up."""
        self.process.kill()
        self.process.communicate()


@contextmanager
def live(folder: Path, *command: str) -> Iterator[LiveServer]:
    server = LiveServer(folder, *command)
    try:
        yield server
    finally:
        if server.process.returncode is None:
            server.kill()
