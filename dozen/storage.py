"""Reading and writing users' files: within a size limit, atomically, and losing nothing."""

import codecs
import os
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from dozen.errors import DozenError, quoted
from dozen.locales import _

FilePath = str | os.PathLike[str]

MEGABYTE = 1_000_000
_LONGEST_NAME = 230  # bytes; file systems allow 255, and a free name is a little longer


def as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path).strip() or "\0" in str(path):
        raise DozenError(_("{value} is not a file name.").format(value=quoted(path)))
    whole = Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on "~name"
    return Path(*map(_spellable, whole.parts))


def _spellable(name: str) -> str:
    """A name that the locale's encoding cannot spell is stored as UTF-8."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name


def read_bytes(path: FilePath, limit: int) -> bytes:
    file = as_path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        message = _("There is no file {file}. Check its name and its folder.")
        raise DozenError(message.format(file=file)) from None
    except OSError as error:
        message = _("Cannot read {file}: {cause}. Choose a file that you can open.")
        raise DozenError(message.format(file=file, cause=error.strerror)) from None
    check_size(data, limit, file.name)
    return data


def check_size(data: bytes, limit: int, name: str) -> None:
    if len(data) > limit:
        message = _("{file} is larger than the limit of {size:g} MB. Is it the right file?")
        raise DozenError(message.format(file=name, size=limit / MEGABYTE))


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8, or UTF-16 with its byte-order mark."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_utf16 else "utf-8"
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = _("line {line}: This is not UTF-8 text. Save the file again as UTF-8.")
        raise DozenError(message.format(line=line)) from None


def make_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise DozenError(_("{folder} is a file. Name a folder instead.").format(folder=folder))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_save(folder, error) from None


def cannot_save(path: FilePath, error: OSError) -> DozenError:
    message = _("Cannot save {file}: {cause}. Choose a place where you can write.")
    return DozenError(message.format(file=path, cause=error.strerror or error))


def write_bytes(path: FilePath, data: bytes) -> None:
    """Write the whole file, or leave it as it was."""
    file = Path(os.path.realpath(as_path(path)))
    draft = file.parent / f".dozen-{secrets.token_hex(4)}.tmp"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    except OSError as error:
        raise cannot_save(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def free_name(path: Path) -> Path:
    """The first of `name-2`, `name-3`… that no file beside `path` has."""
    number = 2
    while (sibling := path.with_stem(f"{path.stem}-{number}")).exists():
        number += 1
    return sibling


class WorkFile:
    """A file that a widget saves to after every click.

    It overwrites only what it has itself read or written. If the file is damaged, or another tab
    has changed it, the work goes on under a free name, and `path` says which.
    """

    def __init__(self, path: FilePath, limit: int) -> None:
        self.home = self.path = as_path(path).absolute()
        if not self.path.name or len(os.fsencode(self.path.name)) > _LONGEST_NAME:
            raise DozenError(_("{value} is not a file name.").format(value=quoted(path)))
        self._limit = limit
        self._known: bytes | None = None

    def siblings(self) -> list[Path]:
        """The other files of this kind in the folder, the newest first."""
        alike = [path for path in self.path.parent.glob("*") if path.suffix == self.path.suffix]
        others = [path for path in alike if path.is_file() and path != self.path]
        return sorted(others, key=lambda path: path.stat().st_mtime, reverse=True)

    def follow(self) -> None:
        """Move to the free name under which the work went on, if it was saved there last."""
        numbered = re.compile(re.escape(self.path.stem) + r"-[0-9]+")
        latest = next((path for path in self.siblings() if numbered.fullmatch(path.stem)), None)
        if latest and self.path.exists() and latest.stat().st_mtime > self.path.stat().st_mtime:
            self.path = latest

    def read(self) -> bytes | None:
        """What the file holds, or None if there is no file yet."""
        self._known = read_bytes(self.path, self._limit) if self.path.exists() else None
        return self._known

    def disown(self) -> None:
        """Leave the file that is there alone, because it could not be understood."""
        self._known = None

    def write(self, data: bytes) -> None:
        if data == self._known:
            return
        if self.path.exists() and not self._is_as_known():
            self.path = free_name(self.home)
        write_bytes(self.path, data)
        self._known = data

    def _is_as_known(self) -> bool:
        try:
            return read_bytes(self.path, self._limit) == self._known
        except DozenError:
            return False
