"""`dozen print` loses nothing of the user's."""

import shutil
from pathlib import Path

import pytest

from dozen import cli
from dozen.course.paper.seals import write_sealed


def test_a_users_file_is_kept_and_the_new_page_is_named(tmp_path, capsys):
    mine = tmp_path / "cards-a4.html"
    mine.write_bytes(b"my own cards")
    for _again in range(2):
        assert cli.main(["print", str(tmp_path)]) == 0
        kept = [line for line in capsys.readouterr().out.splitlines() if "Kept" in line]
        assert kept == ["Kept your cards-a4.html. The new page is cards-a4-2.html."]
    assert mine.read_bytes() == b"my own cards"
    assert sorted(tmp_path.glob("cards*")) == [tmp_path / "cards-a4-2.html", mine]
    assert {file.suffix for file in tmp_path.iterdir()} == {".html"}


def test_an_untouched_page_is_replaced(tmp_path):
    page = write_sealed(tmp_path / "grid.html", b"old")
    assert write_sealed(page, b"new") == page
    assert page.read_bytes().startswith(b"new")


@pytest.mark.parametrize(
    "edit", [lambda text: text.replace(b"old", b"mine"), lambda text: text + b"mine", lambda _: b""]
)
def test_a_changed_page_is_kept(edit, tmp_path):
    page = write_sealed(tmp_path / "grid.html", b"old")
    changed = edit(page.read_bytes())
    page.write_bytes(changed)
    assert write_sealed(page, b"new").name == "grid-2.html"
    assert page.read_bytes() == changed


def test_a_users_copy_of_a_page_and_a_folder_are_kept(tmp_path):
    shutil.copy(write_sealed(tmp_path / "cards.html", b"cards"), tmp_path / "grid.html")
    (tmp_path / "grid-2.html").mkdir()
    assert write_sealed(tmp_path / "grid.html", b"grid").name == "grid-3.html"


def test_a_page_of_the_first_release_is_replaced(tmp_path):
    page = tmp_path / "lesson-1-tally-sheet-a4.html"
    shutil.copy(Path(__file__).with_name("samples") / "unsealed-tally-sheet.html", page)
    assert write_sealed(page, b"new") == page
