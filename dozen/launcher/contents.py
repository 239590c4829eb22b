"""Saved notebooks that open with pictures of Dozen's widgets, never with "model not found".

A widget's view is of use only to the kernel that made it. So a notebook is saved with the view
put aside, and is sent to the browser with the view put back only while that kernel runs it.
"""

from collections.abc import Iterator
from typing import Any

import psutil
from jupyter_server.services.contents.handlers import ContentsHandler
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from tornado import web

from dozen.pictures.still import KERNEL_PID, WIDGET_VIEW

#: Where in an output's metadata the view waits.
_ASIDE = "dozen_view"

Model = dict[str, Any]


def put_views_aside(model: Model, **_details: object) -> None:
    """A hook to run before saving. Other people's widgets stay as they are."""
    for output in _outputs(model):
        if KERNEL_PID in output.get("data", {}).get(WIDGET_VIEW, {}):
            output.setdefault("metadata", {})[_ASIDE] = output["data"].pop(WIDGET_VIEW)


def put_live_views_back(model: Model, kernel_id: str | None) -> None:
    """`kernel_id` is that of the kernel which runs this notebook now, if any does."""
    put_views_aside(model)  # it may have been saved without the hook
    for output in _outputs(model):
        view = output.get("metadata", {}).pop(_ASIDE, None)
        if view and kernel_id and _is_live(view, kernel_id, model["last_modified"].timestamp()):
            output["data"][WIDGET_VIEW] = view


def _outputs(model: Model) -> Iterator[Model]:
    if model.get("type") == "notebook" and model.get("content"):
        for cell in model["content"].get("cells", []):
            yield from cell.get("outputs", [])


def _is_live(view: Model, kernel_id: str, saved_at: float) -> bool:
    # A restart keeps the kernel's id, and a new container hands out the same process ids again.
    try:
        process = psutil.Process(view[KERNEL_PID])
        return kernel_id in " ".join(process.cmdline()) and process.create_time() < saved_at
    except (psutil.Error, LookupError, TypeError, ValueError):
        return False


class NotebookHandler(ContentsHandler):
    """Stands between the browser and whichever contents manager the server has."""

    _kernel_id: str | None = None

    @web.authenticated
    async def get(self, path: str = "") -> None:
        for session in await self.session_manager.list_sessions():  # type: ignore[no-untyped-call]
            if session["path"] == path.strip("/") and session["kernel"]:
                self._kernel_id = session["kernel"]["id"]
        await super().get(path)  # type: ignore[misc]

    def _finish_model(self, model: Model, location: bool = True) -> None:
        put_live_views_back(model, self._kernel_id)
        super()._finish_model(model, location)  # type: ignore[no-untyped-call]


class StillPictures(AsyncLargeFileManager):
    """Kept for settings that name it. The server extension does its job with any manager."""
