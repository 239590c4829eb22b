"""Exported to LaTeX, a picture stays a picture and a table a table."""

import re
import shutil
from base64 import b64decode
from io import BytesIO

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import LatexExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output
from PIL import Image

from dozen import picture
from dozen.pictures import still
from dozen.pictures.tables import table
from dozen.workspace.notebooks import shipped_notebooks

USERS_CODE = """
from dozen import QUICK, Game, bots, picture, play_out, story
from dozen_widgets import Board, Explorer, Roller, Tutor
display(picture(">1 / 2"), picture(">1 / 2", (3, 4)), Board(), Tutor(), Roller(), Explorer())
story(play_out(Game(QUICK, seed=1), [bots.greedy, bots.greedy]))
"""


def to_latex(notebook, pandoc=lambda markdown, *_formats, **_options: markdown):
    """By default without pandoc, which few machines have, so that Markdown stays as it is."""
    exporter = LatexExporter(exclude_markdown=True, exclude_input=True)
    if pandoc:
        exporter.register_filter("convert_pandoc", pandoc)
    return exporter.from_notebook_node(notebook)[0]


def assert_nothing_is_left_as_text(notebook):
    outputs = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])]
    html = "".join(data.get("text/html", "") for data in outputs)
    charts = sum("image/png" in data and "text/html" not in data for data in outputs)
    # A chart's numbers are for screen readers; they are not printed, and nbconvert warns of that.
    html = re.sub("<details>.*?</details>", "", html)
    latex = to_latex(notebook)
    assert latex.count(r"\adjustimage") == html.count("<img") + charts
    assert latex.count("-: |\n") == html.count("<table")
    assert "The table:" not in latex
    return latex


@pytest.mark.filterwarnings("ignore:Your element with mimetype")
@pytest.mark.parametrize("path", sorted(shipped_notebooks().glob("0*.ipynb")), ids=lambda p: p.stem)
def test_a_shipped_notebook(path):
    assert_nothing_is_left_as_text(nbformat.read(path, as_version=4))


def test_a_notebook_that_a_user_ran():
    notebook = NotebookClient(new_notebook(cells=[new_code_cell(USERS_CODE)])).execute()
    latex = assert_nothing_is_left_as_text(notebook)
    assert latex.count(r"\adjustimage") > 6
    assert re.search("Legal moves.*The first theft", latex, re.DOTALL)


def test_the_picture_has_its_colours_and_its_numbers_in_the_middle_of_the_cards():
    png = b64decode(picture(">- / -").for_latex()["image/png"])
    image = Image.open(BytesIO(png)).convert("RGB")
    red, green, blue = image.getpixel((600, 18))
    assert green > 1.2 * max(red, blue)

    last_card = image.crop((1118, 45, 1158, 95)).convert("L")
    left, _top, right, _bottom = last_card.point(lambda shade: shade < 80).getbbox()
    assert abs(left - (last_card.width - right)) < 6
    assert len(png) < 30_000


def test_the_site_draws_no_png(monkeypatch):
    monkeypatch.setattr(still, "IN_BROWSER", True)
    assert "image/png" not in picture(">- / -").for_latex()


@pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not on PATH")
def test_a_name_in_a_table_stays_text():
    shown = table(["Who", "Wins"], [[r"a|b *c* $d$ \input{e} <f>", "5%"]])
    cell = new_code_cell(outputs=[new_output("display_data", shown.for_latex())])
    latex = to_latex(new_notebook(cells=[cell]), pandoc=None)
    assert r"\begin{longtable}" in latex
    assert r"a\textbar b *c* \$d\$ \textbackslash input\{e\}" in " ".join(latex.split())
