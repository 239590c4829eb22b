"""What a user is told to type works in PowerShell 5.1, cmd, bash and zsh."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from dozen import cli
from dozen.launcher.shells import as_typed
from dozen.site import builder

ROOT = Path(__file__).parents[1]
PROGRAMS = ("conda", "dozen", "jupyter", "pip", "pipx", "py", "python", "python3", "uv")


def commands_in(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL):
        yield from block.splitlines()
    for span in re.findall(r"`(.+?)`", re.sub(r"```.*?```", "", text, flags=re.DOTALL)):
        is_a_synopsis = "[" in span
        if span.split()[0] in PROGRAMS and not is_a_synopsis:
            yield span


@pytest.mark.parametrize("page", ["README.md", "docs/installing.md"])
def test_the_manuals_commands_use_no_shells_own_syntax(page):
    """PowerShell 5.1 lacks &&, cmd lacks ; and *, and neither cmd nor zsh takes a # comment."""
    commands = list(commands_in(page))
    assert "uv run dozen" in commands
    assert [command for command in commands if re.search(r"""[&|;#*<>$%"']""", command)] == []


def test_the_readme_starts_with_two_commands():
    assert list(commands_in("README.md"))[:2] == ["pip install uv", "uv run dozen"]


def test_the_manual_names_this_releases_wheel():
    wheel = f"dist/dozen_kit-{metadata.version('dozen-kit')}-py3-none-any.whl"
    assert f"pip install {wheel}" in commands_in("docs/installing.md")


@pytest.mark.parametrize(
    ("python", "starts"),
    [
        ("C:/kit/python.exe", ["C:/kit/python.exe"]),
        ("C:/my kit/python.exe", ['& "C:/my kit/python.exe"', '"C:/my kit/python.exe"']),
    ],
)
def test_the_hint_after_the_site_is_built(python, starts, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(builder, "build_site", lambda *_folder, **_options: None)
    monkeypatch.setattr(sys, "executable", python)
    assert cli.main(["site", str(tmp_path)]) == 0
    assert re.findall(r"  (.*) -m http.server", capsys.readouterr().out) == starts


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in program is a shell script")
@pytest.mark.parametrize("shell", ["bash", "zsh", "pwsh"])
@pytest.mark.parametrize("folder", ["kit", "Мой класс (7)", "O'Neil", "$5"])
def test_a_hint_runs_as_typed(shell, folder, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not on PATH")
    program = tmp_path / folder / "python"
    program.parent.mkdir()
    program.write_bytes(b'#!/bin/sh\nprintf %s "$2"\n')
    program.chmod(0o700)
    hint = as_typed([str(program), "--directory", str(program.parent)])
    lines = [line for line in hint.splitlines() if line.startswith(" ")]
    line = lines[0] if shell == "pwsh" else lines[-1]
    assert subprocess.check_output([shell, "-c", line]) == bytes(program.parent)
