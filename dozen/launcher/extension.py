"""What installing the kit adds to every Jupyter server, however that is started."""

from functools import partial

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_escape, url_path_join
from tornado import web

from dozen.launcher import kernels
from dozen.launcher.contents import NotebookHandler, put_views_aside


class VoilaFilesHandler(JupyterHandler):
    """Voilà would show the folder's pictures to anybody. Jupyter's own route asks who it is."""

    @web.authenticated
    def get(self, path: str) -> None:
        self.redirect(url_path_join(self.base_url, "files", url_escape(path)))

    head = get


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Extensions load in alphabetical order, so these routes and settings precede Voilà's."""
    server.contents_manager.register_pre_save_hook(put_views_aside)  # type: ignore[no-untyped-call]
    routes = [
        (url_path_join(server.base_url, r"api/contents(?P<path>/.+\.ipynb)"), NotebookHandler),
        (url_path_join(server.base_url, "voila/files/(.*)"), VoilaFilesHandler),
    ]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
    hook = partial(kernels.stop_with_the_page, patience=kernels.REMOTE_PATIENCE)
    server.config.VoilaConfiguration.setdefault("prelaunch_hook", hook)
