"""Pyodide with all that the kit needs, so that the site asks nothing of any other host."""

import hashlib
import json
import tarfile
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_VERSION
from packaging.utils import canonicalize_name

from dozen.errors import DozenError
from dozen.locales import _
from dozen.site import packages

ARCHIVE = f"https://registry.npmjs.org/pyodide/-/pyodide-{PYODIDE_VERSION}.tgz"
_PARTS = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", PYODIDE_LOCK]


def assemble_runtime(folder: Path) -> list[str]:
    """Returns the names of its packages, which are all to be loaded at the start."""
    folder.mkdir(parents=True)
    _download_pyodide(folder)
    about = json.loads((folder / PYODIDE_LOCK).read_bytes())["info"]
    packages.download_wheels(folder, about["python"], about["abi_version"])
    packages.pack_installed(folder)
    packages.pack_the_kit(folder)
    entries = map(_lock_entry, sorted([*folder.glob("*.whl"), *folder.glob("*-*.zip")]))
    listed = {entry["name"]: entry for entry in entries}
    (folder / PYODIDE_LOCK).write_bytes(json.dumps({"info": about, "packages": listed}).encode())
    return list(listed)


def _download_pyodide(folder: Path) -> None:
    try:
        with urlopen(ARCHIVE, timeout=120) as answer:
            data = answer.read()
        with tarfile.open(fileobj=BytesIO(data)) as archive:
            for name in _PARTS:
                if part := archive.extractfile(f"package/{name}"):
                    (folder / name).write_bytes(part.read())
    except (OSError, tarfile.TarError) as error:
        message = _("{address} could not be downloaded: {cause}. Check the connection, then retry.")
        raise DozenError(message.format(address=ARCHIVE, cause=error)) from None


def _lock_entry(archive: Path) -> dict[str, Any]:
    name, version, *_tags = archive.stem.split("-")
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    return {
        "name": canonicalize_name(name),
        "version": version,
        "file_name": archive.name,
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }
