"""The sizes past which a file is refused."""

from dozen.errors import DozenError
from dozen.locales import _
from dozen.storage import MEGABYTE

MAX_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ROWS = 2_000_000
MAX_CELLS = 10_000_000


def check_bytes(size: int, limit: int) -> None:
    if size > limit:
        message = _("The file holds more than the limit of {size:g} MB. Keep only the rolls.")
        raise DozenError(message.format(size=limit / MEGABYTE))


def check_shape(height: int, width: int) -> None:
    if max(height, width) > MAX_ROWS or height * width > MAX_CELLS:
        message = _(
            "The table is larger than the limit of {rows:,} rows or columns, or {cells:,} cells. "
            "Copy only the rolls into a new file."
        )
        raise DozenError(message.format(rows=MAX_ROWS, cells=MAX_CELLS))
