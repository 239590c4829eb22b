"""Serving a clean page with Voilà."""

import tempfile
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from voila.app import Voila

from dozen.launcher import kernels
from dozen.launcher.options import names_of, with_defaults
from dozen.locales import language
from dozen.pictures.markup import tag
from dozen.workspace.pages import CleanPage

#: `--token` is also an option with a value.
FLAGS = Voila.flags.keys() - {"token"}


class VoilaServer(Voila):  # type: ignore[misc]
    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(Path(__file__).with_name("template")))

    @property
    def display_url(self) -> str:
        """Voilà prints dots for a token that the user chose."""
        return self._with_token(super().display_url.partition("?")[0])

    def listen(self) -> None:
        is_local = self.ip in ("localhost", "127.0.0.1", "::1")
        patience = kernels.LOCAL_PATIENCE if is_local else kernels.REMOTE_PATIENCE
        hook = partial(kernels.stop_with_the_page, patience=patience)
        self.voila_configuration.prelaunch_hook = self.voila_configuration.prelaunch_hook or hook
        super().listen()

    def launch_browser(self) -> None:
        """Voilà leaves the token out. It goes in a private file, since a command line is public."""
        address = self._with_token(self.connection_url)
        redirect = tag("meta", http_equiv="refresh", content=f"0;url={address}")
        file = Path(self.connection_dir, "open.html")
        file.write_text(f"<!doctype html>{redirect}", encoding="utf-8")
        with suppress(webbrowser.Error):  # the terminal shows the address anyway
            browser = webbrowser.get(self.browser or None)
            arguments = (file.as_uri(), self.webbrowser_open_new)
            threading.Thread(target=browser.open, args=arguments, daemon=True).start()

    def _with_token(self, address: str) -> str:
        token = self.identity_provider.token
        return f"{address}?{urlencode({'token': token})}" if token else address


def show_page(page: CleanPage, folder: Path, options: Sequence[str]) -> None:
    """Until Ctrl+C, on localhost only and with a token. Work is saved under `folder`."""
    cells = [
        new_markdown_cell(f"# {page.title}"),
        new_code_cell(f"import os\nos.chdir({str(folder)!r})\n{page.code}"),
    ]
    kernel = {"name": "python3", "display_name": "Python", "language": "python"}
    notebook = new_notebook(cells=cells, metadata={"title": page.title, "kernelspec": kernel})
    defaults: dict[str, object] = {"--HTMLExporter.language_code": language()}
    if not names_of(options) & {"--token", "--Voila.token"}:
        defaults["--Voila.auto_token"] = True
    # Voilà serves pictures and the like from beside its notebook, so that gets an empty folder.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        path = Path(empty, f"{page.name}.ipynb")
        nbformat.write(notebook, path)
        VoilaServer.launch_instance([str(path), *with_defaults(options, defaults)])
