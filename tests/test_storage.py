import os
from pathlib import Path

import pytest

from dozen import DozenError
from dozen.storage import WorkFile, as_path, write_bytes


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".moved"}


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    write_bytes(tmp_path / "игра 1", b"old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(DozenError, match="No space left"):
        write_bytes(tmp_path / "игра 1", b"new")
    assert contents(tmp_path) == {as_path("игра 1").name: b"old"}


@pytest.mark.parametrize("path", [None, 3, "", "a\0b"])
def test_a_bad_path_is_refused(path):
    with pytest.raises(DozenError, match="not a file name"):
        write_bytes(path, b"")


def test_two_tabs_never_overwrite_each_other(tmp_path):
    write_bytes(tmp_path / "work.txt", b"start")
    first, second = WorkFile(tmp_path / "work.txt", 100), WorkFile(tmp_path / "work.txt", 100)
    assert first.read() == second.read() == b"start"
    first.write(b"first")
    second.write(b"second")
    first.write(b"first again")
    second.write(b"second again")
    assert contents(tmp_path) == {"work.txt": b"first again", "work-2.txt": b"second again"}


def followed(path):
    file = WorkFile(path, 100)
    file.follow()
    return file.path.name


@pytest.mark.parametrize("name", ["marks-2.json", "marks-2026.json"])
def test_a_newer_file_with_a_number_is_not_taken_for_ones_own(name, tmp_path):
    write_bytes(tmp_path / "marks.json", b"ours")
    os.utime(tmp_path / "marks.json", (1, 1))
    write_bytes(tmp_path / name, b"theirs")
    assert followed(tmp_path / "marks.json") == "marks.json"


def test_work_is_followed_to_its_free_name_while_that_file_is_still_ours(tmp_path):
    home = tmp_path / "marks.json"
    write_bytes(home, b"damaged")
    write_bytes(tmp_path / "marks-2.json", b"theirs")
    WorkFile(home, 100).write(b"ours")
    assert followed(home) == "marks-3.json"
    write_bytes(tmp_path / "marks-3.json", b"theirs too")
    assert followed(home) == "marks.json"


def test_nothing_is_saved_that_could_not_be_opened_again(tmp_path):
    file = WorkFile(tmp_path / "work", 100)
    file.write(b"x" * 100)
    with pytest.raises(DozenError, match="limit"):
        file.write(b"x" * 101)
    assert file.read() == b"x" * 100


def test_a_replace_that_fails_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "In use")] * 3

    def held(draft, file):
        if refusals:
            raise refusals.pop()
        return replace(draft, file)

    monkeypatch.setattr(Path, "replace", held)
    write_bytes(tmp_path / "work", b"new")
    refusals += [PermissionError(13, "In use")] * 100
    with pytest.raises(DozenError, match="In use"):
        write_bytes(tmp_path / "work", b"newer")
    assert contents(tmp_path) == {"work": b"new"}
