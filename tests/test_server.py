"""What the kit adds to a Jupyter server."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from dozen.launcher.contents import put_live_views_back
from dozen.launcher.kernels import Sweeper
from dozen.pictures.still import KERNEL_PID, WIDGET_VIEW
from scripts.lab import TOKEN, WITH_TOKEN, fetch, serving

PICTURE = "класс 7/photo.svg"
SECRET = b"<svg>a pupil's photograph</svg>"
#: Jupyter's synchronous manager stands for one of the user's own.
PLAIN_OPTIONS = [
    "--allow-root",
    "--ServerApp.base_url=/user/ann/",
    "--ServerApp.contents_manager_class=jupyter_server.services.contents.filemanager."
    "FileContentsManager",
]


def notebook_with(*views):
    outputs = [
        new_output("display_data", {WIDGET_VIEW: view, "text/html": "<p>still</p>"})
        for view in views
    ]
    return new_notebook(cells=[new_code_cell("", outputs=outputs)])


def views_in(notebook):
    return [output["data"].get(WIDGET_VIEW) for output in notebook["cells"][0]["outputs"]]


def answer(address, method="GET", **body):
    request = Request(address, json.dumps(body).encode() if body else None, method=method)
    try:
        with fetch(request) as response:
            return response.read()
    except HTTPError as refusal:
        refusal.close()
        return b""


def folder_with_a_picture(home):
    picture = home / "Dozen" / PICTURE
    picture.parent.mkdir(parents=True)
    picture.write_bytes(SECRET)
    return home / "Dozen"


def assert_shows_nothing(address):
    for route in ("voila/files", "voila/render", "voila/tree", "voila/static", "files"):
        assert SECRET not in answer(f"{address}/{route}/{quote(PICTURE)}"), route
    for route in ("voila/api/contents", "voila/tree"):
        assert b"photo.svg" not in answer(f"{address}/{route}/{quote('класс 7')}"), route


@pytest.fixture(scope="module")
def plain_server(tmp_path_factory):
    """Not started by `dozen`, and under a prefix, as on a hub."""
    home = tmp_path_factory.mktemp("plain")
    folder, command = folder_with_a_picture(home), [sys.executable, "-m", "jupyterlab"]
    with serving(home, folder, command, [*WITH_TOKEN, *PLAIN_OPTIONS]) as address:
        yield f"{address}/user/ann", folder


def test_pictures_are_shown_only_with_the_token(plain_server):
    address, _folder = plain_server
    assert_shows_nothing(address)
    request = Request(f"{address}/voila/files/{quote(PICTURE)}")
    request.add_header("Authorization", f"token {TOKEN}")
    with fetch(request) as response:
        assert response.read() == SECRET


@pytest.mark.slow
@pytest.mark.parametrize("words", [[], ["play"]], ids=["dozen", "dozen play"])
def test_dozen_shows_no_picture_without_the_token(words, tmp_path):
    command = [sys.executable, "-m", "dozen", *words]
    with serving(tmp_path, folder_with_a_picture(tmp_path), command, []) as address:
        assert_shows_nothing(address)


OURS = {"model_id": "ours", KERNEL_PID: os.getpid()}
THEIRS = {"model_id": "theirs"}


def test_a_notebook_is_saved_with_pictures_of_our_widgets_only(plain_server):
    address, folder = plain_server
    notebook = notebook_with(OURS, THEIRS)
    answer(
        f"{address}/api/contents/a.ipynb?token={TOKEN}", "PUT", type="notebook", content=notebook
    )
    assert views_in(json.loads((folder / "a.ipynb").read_bytes())) == [None, THEIRS]


def test_a_notebook_from_elsewhere_opens_with_pictures_though_its_process_id_is_in_use(
    plain_server,
):
    address, folder = plain_server
    (folder / "b.ipynb").write_bytes(json.dumps(notebook_with(OURS, THEIRS)).encode())
    assert b"still" not in answer(f"{address}/api/contents/b.ipynb")
    served = json.loads(answer(f"{address}/api/contents/b.ipynb?token={TOKEN}"))
    assert views_in(served["content"]) == [None, THEIRS]


@pytest.fixture
def start_kernel():
    """Starts a process that stands for a kernel, and returns its id."""
    with ExitStack() as stack:

        def start(name, **variables):
            command = [sys.executable, "-c", "print(flush=True); input()", f"kernel-{name}.json"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = stack.enter_context(
                subprocess.Popen(command, env=os.environ | variables, **pipes)
            )
            stack.callback(process.communicate, b"\n")
            process.stdout.readline()
            return process.pid

        yield start


@pytest.mark.parametrize(
    ("kernel_id", "saved_minutes_ago", "is_live"),
    [("a1-b2", -1, True), ("c3-d4", -1, False), (None, -1, False), ("a1-b2", 60, False)],
    ids=["its own kernel", "a copy's kernel", "no kernel", "a process id used again"],
)
def test_a_view_is_live_only_in_the_kernel_that_made_it(
    kernel_id, saved_minutes_ago, is_live, start_kernel
):
    view = {"model_id": "ours", KERNEL_PID: start_kernel("a1-b2")}
    saved = datetime.now(UTC) - timedelta(minutes=saved_minutes_ago)
    model = {"type": "notebook", "content": notebook_with(view), "last_modified": saved}
    put_live_views_back(model, kernel_id)
    assert views_in(model["content"]) == [view if is_live else None]


def test_only_the_kernels_of_pages_that_stay_away_are_stopped(start_kernel):
    page, notebook = start_kernel("page", VOILA_REQUEST_URL="/"), start_kernel("notebook")
    pids = {"crashed": page, "idle": page, "asleep": page, "notebook": notebook}
    connections = {"crashed": 0, "idle": 1, "asleep": 0, "notebook": 0}
    manager = SimpleNamespace(
        list_kernels=lambda: [{"id": name, "connections": n} for name, n in connections.items()],
        get_kernel=lambda name: SimpleNamespace(provisioner=SimpleNamespace(pid=pids[name])),
        shutdown_kernel=connections.pop,
    )
    sweeper = Sweeper(manager, patience=2)

    async def sleep_wake_and_sleep():
        for is_awake in (0, 0, 1, 0, 0):
            connections["asleep"] = is_awake
            await sweeper.sweep()

    asyncio.run(sleep_wake_and_sleep())
    assert list(connections) == ["idle", "asleep", "notebook"]
