"""Serving a clean page with Voilà."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from voila.app import Voila

from dozen.launcher.options import names_of, with_defaults
from dozen.launcher.pages import CleanPage
from dozen.locales import language

#: `--token` is also an option with a value.
FLAGS = Voila.flags.keys() - {"token"}


class Projector(Voila):  # type: ignore[misc]
    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(Path(__file__).with_name("template")))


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
        Projector.launch_instance([str(path), *with_defaults(options, defaults)])
