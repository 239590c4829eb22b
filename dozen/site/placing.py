"""Putting a built site in place of an earlier one, and sparing the user's own files."""

import json
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path, PurePath

from dozen import storage
from dozen.errors import DozenError
from dozen.locales import _
from dozen.site.unlisted import unlisted_files

#: Names the files of a site, so that the next build knows which are its to remove.
LISTING = "dozen-files.json"
#: Tells an earlier site, which may be written over, from any other folder.
STYLE = "dozen-site.css"
_STAGE = ".dozen-stage"


def check_place(folder: Path) -> None:
    storage.make_folder(folder)
    has_files = any(not path.name.startswith(".") for path in folder.glob("*"))
    if has_files and not (folder / STYLE).exists():
        message = _("{folder} holds other files. Name an empty folder, or a new one.")
        raise DozenError(message.format(folder=folder))


def put_in_place(site: Path, folder: Path) -> None:
    """Replace the site in `folder` wholly, or leave it as it was."""
    new = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    new.add(LISTING)
    storage.write_bytes(site / LISTING, json.dumps(sorted(new), indent=0).encode())

    # Within the folder, so that only renames are left once the copy has succeeded.
    stage = folder / _STAGE
    try:
        old = _earlier_files(folder, new)
        # Without their dates: JupyterLite's are of 1985, and browsers cache old files for longer.
        shutil.copytree(site, stage / "new", copy_function=shutil.copyfile, dirs_exist_ok=True)
        with ExitStack() as undo:
            _move(old, folder, stage / "old", undo)
            _move(new, stage / "new", folder, undo)
            undo.pop_all()
    except OSError as error:
        raise storage.cannot_save(folder, error) from None
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _earlier_files(folder: Path, new: set[str]) -> set[str]:
    """The files in `folder` that an earlier build wrote."""
    in_the_way = {name for name in new if (folder / name).is_file()}
    listed = _read_listing(folder)
    if listed is None:
        return in_the_way | unlisted_files(folder)
    if users_own := in_the_way - listed:
        message = _("{file} is yours, but the site needs its name. Move or rename it, then retry.")
        raise DozenError(message.format(file=folder / min(users_own)))
    return {name for name in listed if (folder / name).is_file()}


def _read_listing(folder: Path) -> set[str] | None:
    try:
        paths = [PurePath(name) for name in json.loads((folder / LISTING).read_bytes())]
    except (FileNotFoundError, ValueError, TypeError):
        return None
    return {path.as_posix() for path in paths if not path.anchor and ".." not in path.parts}


def _move(names: Iterable[str], source: Path, target: Path, undo: ExitStack) -> None:
    for name in sorted(names):
        _move_file(name, source, target)
        undo.callback(_move_file, name, target, source)


def _move_file(name: str, source: Path, target: Path) -> None:
    """It takes along the folders that it leaves empty."""
    (target / name).parent.mkdir(parents=True, exist_ok=True)
    (source / name).replace(target / name)
    with suppress(OSError):
        for parent in PurePath(name).parents[:-1]:
            (source / parent).rmdir()
