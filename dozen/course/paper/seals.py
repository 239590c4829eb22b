"""Writing a page over an earlier one, but never over anything that a user wrote or changed.

Each page ends in a comment with its own checksum, so a folder needs no list of them.
"""

import os
from functools import cache
from pathlib import Path

from dozen import storage
from dozen.errors import DozenError

_SEAL = b"<!-- dozen print "
_LARGEST_PAGE = 10 * storage.MEGABYTE


def write_sealed(path: Path, page: bytes) -> Path:
    """Write to `path`, or to the first of `name-2`, `name-3`… that is no user's. Returns which."""
    place, number = path, 1
    while os.path.lexists(place) and not _is_untouched(place):
        number += 1
        place = path.with_stem(f"{path.stem}-{number}")
    storage.write_bytes(place, _sealed(place, page))
    return place


def _checksum(path: Path, page: bytes) -> str:
    """It covers the name too, since a copy under another name is the user's."""
    return storage.fingerprint(path.name.encode() + page)


def _sealed(path: Path, page: bytes) -> bytes:
    return page + _SEAL + f"{_checksum(path, page)} -->\n".encode()


def _is_untouched(path: Path) -> bool:
    try:
        content = storage.read_bytes(path, _LARGEST_PAGE)
    except DozenError:
        return False
    page = content.rpartition(_SEAL)[0]
    return content == _sealed(path, page) or _checksum(path, content) in _unsealed_pages()


@cache
def _unsealed_pages() -> list[str]:
    """The checksums of all that the first release printed, before pages had seals."""
    return Path(__file__).with_name("unsealed.txt").read_text(encoding="ascii").split()
