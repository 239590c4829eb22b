"""The kit, installed away from the checkout."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError

import pytest

from scripts.lab import fetch, serving

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def wheel(folder):
    run("uv", "build", "--quiet", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_dozen_serves_its_notebooks_on_localhost_behind_a_token(source, tmp_path):
    run("uv", "venv", "--quiet", "--python", sys.executable, cwd=tmp_path)
    scripts = tmp_path / ".venv" / ("Scripts" if sys.platform == "win32" else "bin")
    python = shutil.which("python", path=scripts)
    run("uv", "pip", "install", "--quiet", "--python", python, source(tmp_path), cwd=tmp_path)
    run(python, "-c", "from dozen_widgets import Tutor; Tutor()", cwd=tmp_path)

    dozen = shutil.which("dozen", path=scripts)
    with serving(tmp_path, tmp_path / "work", command=[dozen], options=[]) as address:
        with pytest.raises(HTTPError, match="403") as refused:
            fetch(f"{address}/api/contents")
        refused.value.close()
        log = (tmp_path / "server.log").read_text(encoding="utf-8")
        token = re.search(r"http://localhost:\d+/lab/tree/00-start-here.ipynb\?token=(\w+)", log)[1]
        with fetch(f"{address}/api/contents?token={token}") as answer:
            served = {entry["name"] for entry in json.load(answer)["content"]}
    assert "dozen.launcher.extension | extension was successfully loaded" in log
    assert served >= {path.name for path in ROOT.glob("notebooks/*.ipynb")}
