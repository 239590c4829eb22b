"""From a path or an open file to sheets of cells."""

from typing import IO

from dozen.errors import DozenError
from dozen.locales import _
from dozen.rolls import limits, text, workbook
from dozen.rolls.cells import Sheet
from dozen.storage import FilePath, read_bytes

Source = FilePath | IO[bytes] | IO[str]


def read_sheets(source: Source) -> dict[str, Sheet]:
    """The sheets by name. Text is one sheet without a name."""
    content = _content(source)
    limits.check_bytes(len(content), limits.MAX_BYTES)
    if isinstance(content, str):
        return {"": text.split(content)}
    if content.startswith(workbook.SIGNATURES):
        return workbook.read_sheets(content)
    return {"": text.split(text.decode(content))}


def _content(source: Source) -> bytes | str:
    if not hasattr(source, "read"):
        return read_bytes(source, limits.MAX_BYTES)
    try:
        return source.read(limits.MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        message = _("Cannot read the open file: {cause}. Give its path, or open it with 'rb'.")
        raise DozenError(message.format(cause=error)) from None
