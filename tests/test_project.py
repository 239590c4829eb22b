"""Promises about the project's shape."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from dozen.pictures.still import WIDGET_VIEW

ROOT = Path(__file__).parents[1]
LAYERS = [
    "locales",
    "browser",
    "errors",
    "storage",
    "documents",
    "engine",
    "rolls",
    "chance",
    "strategy",
]
LAYERS += ["pictures", "playtest", "course"]
NOTEBOOKS = [p for p in ROOT.glob("notebooks/**/*.ipynb") if ".ipynb_checkpoints" not in p.parts]


def imports_of(layer):
    for path in [*ROOT.glob(f"dozen/{layer}/**/*.py"), *ROOT.glob(f"dozen/{layer}.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    used = {parts[1] for parts in imports_of(layer) if parts[0] == "dozen"}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


@pytest.mark.parametrize("layer", LAYERS[:6])
def test_the_engine_needs_only_the_standard_library(layer):
    assert {parts[0] for parts in imports_of(layer)} <= {"dozen", *sys.stdlib_module_names}


def test_importing_dozen_is_light():
    code = "import dozen, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "scipy", "ipywidgets"} & set(loaded)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_stored_run_and_without_live_widgets(path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval would skip this cell"
            assert "NBVAL" not in cell.source
            assert not cell.metadata.get("tags")
            assert all(WIDGET_VIEW not in output.get("data", {}) for output in cell.outputs)


def prose_of(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", prose_of(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_between_the_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *NOTEBOOKS]:
        for link in re.findall(r"\]\((?!http)(.*?)\)", prose_of(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), (page.name, link)
            assert not anchor or anchor in anchors_of(target), (page.name, link)
