"""Stopping the kernel behind a Voilà page once the page has gone."""

from functools import cache

import psutil
from jupyter_core.utils import ensure_async
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from tornado.ioloop import PeriodicCallback

#: Minutes to wait for a page on the server's own computer. The two sleep and wake together.
LOCAL_PATIENCE = 3
#: A page on another computer may only be asleep, and come back within the lesson.
REMOTE_PATIENCE = 60
_MINUTE = 60_000  # ms


def stop_with_the_page(request: JupyterHandler, patience: int, **_details: object) -> None:
    """A hook for Voilà to run before each page."""
    # Reading this sets the cookie without which a closing page may not stop its own kernel.
    request.xsrf_token  # noqa: B018
    _start_sweeping(request.kernel_manager, patience)


@cache
def _start_sweeping(manager: MappingKernelManager, patience: int) -> None:
    PeriodicCallback(Sweeper(manager, patience).sweep, _MINUTE).start()


class Sweeper:
    """Stops the kernels of pages that crashed, or were left before they had loaded.

    Jupyter's own culler counts from the last click, so a pupil who had sat thinking would lose
    the page to a moment's break in the connection. This counts sweeps that found no page.
    """

    def __init__(self, manager: MappingKernelManager, patience: int) -> None:
        self._manager = manager
        self._patience = patience
        self._absences: dict[str, int] = {}

    async def sweep(self) -> None:
        running = self._manager.list_kernels()  # type: ignore[no-untyped-call]
        self._absences = {
            kernel["id"]: self._absences.get(kernel["id"], 0) + 1
            for kernel in running
            if not kernel["connections"] and self._is_voilas(kernel["id"])
        }
        for kernel_id, absences in self._absences.items():
            if absences > self._patience:
                await ensure_async(self._manager.shutdown_kernel(kernel_id))  # type: ignore[no-untyped-call]

    def _is_voilas(self, kernel_id: str) -> bool:
        """A notebook's kernel is meant to outlive its tab."""
        pid = getattr(self._manager.get_kernel(kernel_id).provisioner, "pid", None)
        try:
            return pid is not None and "VOILA_REQUEST_URL" in psutil.Process(pid).environ()
        except psutil.Error:
            return False
