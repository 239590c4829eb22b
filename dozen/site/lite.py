"""Running JupyterLite's own builder."""

import json
import os
import subprocess
import sys
from pathlib import Path

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from dozen.errors import DozenError
from dozen.locales import _
from dozen.site.runtime import assemble_runtime

_EXTENSIONS = [PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget"]


def build_lite(workshop: Path, output: Path) -> None:
    """JupyterLab, with the notebooks in `workshop/files`, and the console behind a clean page."""
    preloaded = assemble_runtime(workshop / "static" / "pyodide")
    page_settings = {
        "appName": "Dozen",
        "exposeAppInBrowser": True,
        # A notebook saved with live widgets would open with errors in their place.
        "settingsOverrides": {"@jupyterlab/docmanager-extension:plugin": {"autosave": False}},
        "litePluginSettings": {
            PYODIDE_KERNEL_PLUGIN_ID: {"loadPyodideOptions": {"packages": preloaded}}
        },
    }
    build_settings = {
        "output_dir": str(output),
        "apps": ["lab", "repl"],
        "no_sourcemaps": True,
        "ignore_sys_prefix": True,
        "federated_extensions": list(map(_find_extension, _EXTENSIONS)),
    }
    files = {
        "jupyter-lite.json": {
            "jupyter-lite-schema-version": 0,
            "jupyter-config-data": page_settings,
        },
        "jupyter_lite_config.json": {"LiteBuildConfig": build_settings},
    }
    for name, settings in files.items():
        (workshop / name).write_bytes(json.dumps(settings).encode())

    run = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", "build"],
        cwd=workshop,
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if run.returncode:
        message = _("JupyterLite could not build the site. It said:\n{report}")
        raise DozenError(message.format(report=(run.stdout + run.stderr)[-2000:]))


def _find_extension(name: str) -> str:
    for place in jupyter_path("labextensions", name):
        if Path(place).is_dir():
            return place
    message = _("The JupyterLab extension {name} is missing. Install the kit again.")
    raise DozenError(message.format(name=name))
