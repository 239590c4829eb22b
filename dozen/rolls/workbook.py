"""The cells of an .xlsx workbook, as text."""

import io
import re
import zipfile

from dozen.errors import DozenError
from dozen.locales import _
from dozen.rolls import limits
from dozen.rolls.cells import UNCALCULATED, Sheet

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # zip; old or encrypted Excel


_CLAIMED_END = re.compile(rb"""dimension\s+ref=["'](?:\w+:)?([A-Z]+)([0-9]+)""")
_COLUMN = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]+)""")
_ROW = re.compile(rb"""\sr\s*=\s*["'][A-Za-z]*([0-9]+)""")
_BARE_FORMULA = re.compile(
    rb"<c( [^<>]*)><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>",
)


def read_sheets(data: bytes) -> dict[str, Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            archive.getinfo("xl/workbook.xml")  # other formats have none, and are not checked below
            unpacked = sum(part.file_size for part in archive.infolist())
            limits.check_bytes(unpacked, limits.MAX_UNPACKED_BYTES)
            parts = {name: archive.read(name) for name in archive.namelist()}
        for xml in parts.values():
            _check_extent(xml)
        marked = {name: _BARE_FORMULA.sub(_mark, xml) for name, xml in parts.items()}
        return _visible_sheets(data if marked == parts else _zipped(marked))
    except DozenError:
        raise
    except Exception as error:  # damage shows as any of a dozen error types
        message = _(
            "This workbook is damaged, has a password, or is in another format, such as .xls or "
            ".ods. Save it again as .xlsx or CSV."
        )
        raise DozenError(message) from error


def _mark(cell: re.Match[bytes]) -> bytes:
    """Calamine reads a formula without a value as an empty cell, which would count as zero."""
    if b't="str"' in cell[1]:  # its value is the empty text
        return cell[0]
    place = re.search(rb' r="\w+"', cell[1])
    template = b'<c%s t="inlineStr"><is><t>%s</t></is></c>'
    return template % (place[0] if place else b"", UNCALCULATED.encode())


def _zipped(parts: dict[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def _check_extent(xml: bytes) -> None:
    """Calamine sets memory aside for every cell up to the furthest, so that is checked first."""
    if b"sheetData" not in xml:
        return
    if claimed := _CLAIMED_END.search(xml, 0, 4096):
        limits.check_shape(int(claimed[2]), _column_number(claimed[1]))
    rows = max(map(int, _ROW.findall(xml)), default=0)
    limits.check_shape(rows, max(map(_column_number, set(_COLUMN.findall(xml))), default=0))


def _column_number(letters: bytes) -> int:
    return sum((code - ord("@")) * 26**place for place, code in enumerate(letters.upper()[::-1]))


def _visible_sheets(data: bytes) -> dict[str, Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for sheet in book.sheets_metadata:
        if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            sheets[sheet.name] = [tuple(map(_as_text, row)) for row in rows]
    return sheets


def _as_text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
