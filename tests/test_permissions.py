"""A folder that the user may not use gets a message, from every command."""

import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="chmod does not shut a folder")

EVERY_COMMAND = """
import os, pathlib, pytest
from dozen import DozenError, cli
from dozen.workspace.notebooks import copy_notebooks

for folder in ["shut", "shut/inside", "read-only", "read-only/inside", "write-only"]:
    for words in [[], ["--pupil", "--copy-only"], ["play"], ["lesson", "1"], ["print"], ["site"]]:
        assert cli.main([*words, folder]) == 2, (words, folder)
    with pytest.raises(DozenError, match="Permission denied"):
        copy_notebooks(pathlib.Path(folder))
assert cli.main(["shut-within", "--copy-only"]) == 2

os.chdir("shut-within")
os.chmod(".", 0)
assert cli.main(["paly"]) == 2
"""


def as_an_ordinary_user(command):
    """Root may use any folder, unless it gives that up."""
    if os.geteuid() != 0:
        return command
    if not shutil.which("setpriv"):
        pytest.skip("root cannot give up its rights without setpriv")
    rights = "-dac_override,-dac_read_search"
    return ["setpriv", f"--bounding-set={rights}", f"--inh-caps={rights}", *command]


def test_no_command_gives_a_traceback(tmp_path):
    modes = {"shut": 0, "read-only": 0o500, "write-only": 0o300, "shut-within/lessons": 0}
    for name, mode in modes.items():
        (tmp_path / name).mkdir(mode, parents=True)
    command = as_an_ordinary_user([sys.executable, "-c", EVERY_COMMAND])
    try:
        # A server that started by mistake would never end.
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
    finally:
        for name in ["shut-within", *modes]:
            (tmp_path / name).chmod(0o700)
    assert run.returncode == 0, run.stderr
    assert run.stderr.count(b"Permission denied") == 31
