from pathlib import Path

import pytest

from dozen import cli
from dozen.launcher import lab, workspace
from dozen.launcher.options import sort_arguments


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("", Path.home() / "Dozen", []),
        ("--port 9000", Path.home() / "Dozen", ["--port", "9000"]),
        ("here --port=9000", Path.cwd() / "here", ["--port=9000"]),
        ("--no-browser here -y", Path.cwd() / "here", ["--no-browser", "-y"]),
        ("./play", Path.cwd() / "play", []),
    ],
)
def test_the_folder_is_told_from_the_options(line, folder, options):
    words, passed_on = sort_arguments(line.split(), lab.FLAGS)
    assert (cli.one_folder(words), passed_on) == (folder, options)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--no-browser", "site"], "./site"),
        (["My", "Games"], "quotes"),
        ([__file__], "is a file"),
        (["play", __file__], "is a file"),
        (["lesson"], "dozen lesson 3"),
        (["lesson", "three"], "dozen lesson 3"),
        (["lesson", "9"], "1 to 8"),
        (["--lang", "xx"], "en, ru"),
        (["--lang"], "en, ru"),
        (["--lang", "ru", "lesson", "9"], "от 1 до 8"),
        (["lesson", "9", "--lang=RU"], "от 1 до 8"),
        (["site", "--port=1"], "no option"),
        (["site", str(Path(__file__).parent)], "holds other files"),
    ],
)
def test_mistakes_get_a_message_and_no_traceback(arguments, words, capsys):
    assert cli.main(arguments) == 2
    assert words in capsys.readouterr().err


def test_an_upgrade_replaces_only_what_the_user_has_not_changed(tmp_path, monkeypatch):
    kit, mine = tmp_path / "kit", tmp_path / "mine"
    kit.mkdir()
    monkeypatch.setattr(workspace, "shipped_notebooks", lambda: kit)

    def release(text):
        for name in "abc":
            (kit / f"{name}.ipynb").write_text(text)
        return workspace.copy_notebooks(mine)

    assert release("one") == []
    (mine / "a.ipynb").write_text("my notes")
    assert release("one") == []
    (mine / "c.ipynb").unlink()
    assert release("two") == ["a.ipynb"]
    assert [(mine / f"{name}.ipynb").read_text() for name in "abc"] == ["my notes", "two", "two"]
    (mine / workspace.MANIFEST).write_text("damaged")
    assert release("three") == ["a.ipynb", "b.ipynb", "c.ipynb"]
    assert (mine / "a.ipynb").read_text() == "my notes"
