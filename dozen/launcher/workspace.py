"""Copying the notebooks to a user's folder."""

import hashlib
import json
from pathlib import Path

from dozen import storage
from dozen.locales import language

#: Lists the hash of each notebook as it was copied, which tells an old copy from a changed one.
MANIFEST = ".dozen-copies.json"
TEACHER = "teacher"


def shipped_notebooks() -> Path:
    """Inside the package when it is installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def top_notebooks() -> list[str]:
    """The notebooks in the current language's folder, then the English ones that it lacks."""
    source = shipped_notebooks()
    found: dict[str, str] = {}
    for folder in (source / language(), source):
        for notebook in sorted(folder.glob("*.ipynb")):
            found.setdefault(notebook.name, notebook.relative_to(source).as_posix())
    return list(found.values())


def first_notebook() -> str:
    return top_notebooks()[0]


def copy_notebooks(folder: Path, *, for_a_pupil: bool = False) -> list[str]:
    """Add missing notebooks and update untouched ones. Returns changed ones that are outdated."""
    storage.make_folder(folder)
    source = shipped_notebooks()
    if folder.resolve() == source.resolve():
        return []
    known = _read_manifest(folder)
    copied = dict(known)
    outdated = []
    for notebook in sorted([*source.rglob("*.ipynb"), *source.glob("data/*.csv")]):
        name = notebook.relative_to(source).as_posix()
        if ".ipynb_checkpoints" in name or (for_a_pupil and name.startswith(f"{TEACHER}/")):
            continue
        copy, latest = folder / name, _fingerprint(notebook)
        current = _fingerprint(copy) if copy.exists() else None
        if current is None or current == copied.get(name) != latest:
            storage.write_bytes(copy, notebook.read_bytes())
            copied[name] = latest
        elif current == latest:
            copied[name] = latest
        elif copied.get(name) != latest:
            outdated.append(name)
    if copied != known:
        storage.write_bytes(folder / MANIFEST, json.dumps(copied, indent=1).encode())
    return outdated


def _fingerprint(file: Path) -> str:
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except OSError:
        return "unreadable"


def _read_manifest(folder: Path) -> dict[str, str]:
    # Without a manifest every differing notebook counts as changed, which is the safe side.
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return manifest if isinstance(manifest, dict) else {}
