"""A new site takes the place of an earlier one. The browser's tests do this with whole sites."""

import os
from pathlib import Path

import pytest

from dozen import DozenError
from dozen.site.placing import LISTING, put_in_place

PAGE = '<script id="jupyter-config-data">'
PUPILS = ["dozen-site.css", "index.html", "ru/index.html", "files/lessons/lesson-1.ipynb"]
TEACHERS = [
    *PUPILS,
    *("api/contents/teacher/all.json", "files/teacher/key-1.ipynb", "files/teacher/start.ipynb"),
    *("class/index.html", "marks/index.html", "print/lesson-8-teacher-key-a4.html"),
    *("ru/marks/index.html", "ru/print/cards-letter.html"),
    *("en/index.html", "en/print/lesson-1-teacher-plan-a4.html"),  # from a build with --lang ru
]
USERS = ["CNAME", ".git/HEAD", "about.html", "ru/class/index.html", "print/my-quiz-a4.html"]
USERS += ["files/teacher/my-notes.ipynb"]


def write(folder, names, text):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def contents(folder):
    """A folder counts too, since even an empty one shows on some hosts."""
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


@pytest.fixture
def new(tmp_path):
    return write(tmp_path / "new", PUPILS, f"{PAGE} new")


@pytest.fixture
def folder(tmp_path):
    put_in_place(write(tmp_path / "old", TEACHERS, f"{PAGE} old"), tmp_path / "folder")
    return write(tmp_path / "folder", USERS, "mine")


@pytest.mark.parametrize("listing", ["as written", "none, as in the first release", "damaged"])
def test_only_the_new_site_and_the_users_files_remain(listing, new, folder):
    if listing != "as written":
        (folder / LISTING).unlink()
    if listing == "damaged":
        write(folder, [LISTING], '["index.ht')
    put_in_place(new, folder)
    assert contents(folder) == contents(write(new, USERS, "mine"))


def test_no_file_looks_so_old_that_a_browser_would_cache_it_for_years(new, folder):
    os.utime(new / "index.html", (500_000_000, 500_000_000))
    put_in_place(new, folder)
    assert (folder / "index.html").stat().st_mtime >= (folder / "CNAME").stat().st_mtime


def test_a_users_page_is_not_written_over(new, folder):
    before = contents(folder)
    with pytest.raises(DozenError, match=r"about\.html is yours"):
        put_in_place(write(new, ["about.html"], "new"), folder)
    assert contents(folder) == before


def test_a_listing_cannot_reach_outside_the_site(new, folder, tmp_path):
    write(tmp_path, ["diary.txt"], "mine")
    listing = (folder / LISTING).read_text(encoding="utf-8")
    write(folder, [LISTING], listing.replace("[", '["../diary.txt",'))
    put_in_place(new, folder)
    assert (tmp_path / "diary.txt").exists()


@pytest.mark.parametrize("failure", [PermissionError, KeyboardInterrupt])
@pytest.mark.parametrize("stuck", ["marks/index.html", "new/ru/index.html"])
def test_a_failure_on_the_way_leaves_the_earlier_site_whole(
    stuck, failure, new, folder, monkeypatch
):
    def replace(path, target, replace=Path.replace):
        if path.match(stuck):
            raise failure
        return replace(path, target)

    before = contents(folder)
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(DozenError if failure is PermissionError else failure):
        put_in_place(new, folder)
    assert contents(folder) == before
