"""A plain file server, like the static host that the site is put on."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


@dataclass
class Host:
    address: str
    #: The files that have been asked for.
    sent: set[Path]


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    sent: set[Path] = set()

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments: Any) -> None:
            super().__init__(*arguments, directory=folder)

        def log_message(self, *_arguments: Any) -> None:
            sent.add(Path(self.translate_path(getattr(self, "path", ""))))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}", sent)
        finally:
            server.shutdown()
