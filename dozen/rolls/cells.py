"""What the text of one cell means."""

import re
from functools import lru_cache

Sheet = list[tuple[str, ...]]

UNCALCULATED = "#FORMULA!"  # stands for a formula that was saved without its value

_WHOLE = re.compile(r"'?(\d{1,15})(?:[.,]0*)?")
_NUMERIC = re.compile(r"[-+−]?\d[\d.,' ]{0,30}%?")
_SCIENTIFIC = re.compile(r"\d(\.\d+)?e\+?[01]?\d", re.IGNORECASE)  # as NumPy saves numbers
_MOMENT = re.compile(r"[\d./ T-]{0,12}\d:\d\d.{0,20}")
_MISSING = re.compile(r"nan|inf|#?n/a|#.{3,8}[!?]", re.IGNORECASE)
_PAIR = re.compile(r"['(\[]?([1-6]) ?(?:[-–—−,;:/+&x×]|and|и| ) ?([1-6])[)\].]?", re.IGNORECASE)
_DATE = re.compile(
    r"\d{1,4}[-./]\d\d?[-./]\d{1,4}( 00:00:00)?|\d\d?[-./ ]{1,2}[^\W\d]{3,5}\.?(-\d+)?"
    r"|[^\W\d]{3}-\d\d"
)


@lru_cache(maxsize=4096)
def whole(cell: str) -> int | None:
    """3 for "3", "3.0" or "3,0"."""
    if _SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else None


@lru_cache(maxsize=4096)
def pair(cell: str) -> tuple[int, int] | None:
    """(3, 4) for "3-4", "(3, 4)" and the like."""
    found = _PAIR.fullmatch(cell)
    return (int(found[1]), int(found[2])) if found else None


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_spoilt_pair(cell: str) -> bool:
    """Whether a spreadsheet could have made this date out of a pair such as 3-4."""
    day_and_month = [int(digits) for digits in re.findall(r"\b\d\d?\b", cell)[:2]]
    return is_date(cell) and max(day_and_month, default=0) <= 6


def is_number(cell: str) -> bool:
    return whole(cell) is not None or bool(_NUMERIC.fullmatch(cell))


@lru_cache(maxsize=4096)
def is_value(cell: str) -> bool:
    """Whether this is data, rather than a heading or a name."""
    if is_number(cell) or pair(cell) or is_date(cell):
        return True
    return bool(_MOMENT.fullmatch(cell) or _MISSING.fullmatch(cell))
