import os

import pytest

from dozen import DozenError
from dozen.storage import WorkFile, as_path, write_bytes


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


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
