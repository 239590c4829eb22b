"""The counts in a column of a tally or a grid."""

import re

from dozen.errors import DozenError
from dozen.locales import _
from dozen.rolls.cells import whole
from dozen.rolls.column import Column, named

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,.' ]\d{3}){1,4}")


def read_counts(column: Column) -> list[int]:
    """One count for each row. An empty cell is zero."""
    # 17.000 is seventeen only if the whole column is written that way.
    has_decimals = all(cell.endswith((".000", ",000")) for cell in column.filled)
    counts = []
    for index, cell in enumerate(column.cells):
        count = whole(cell) if has_decimals and cell else _count(cell)
        if count is None:
            problem = _("A count is a whole number. Correct it, or use layout= or columns=.")
            raise column.fault(index, problem)
        counts.append(count)

    total = _count(column.total)
    if total and sum(counts) not in (total, whole(column.total)):
        message = _(
            "The counts in {column} add up to {sum}, not {total}. Correct them or the total."
        )
        raise DozenError(message.format(column=named([column]), sum=sum(counts), total=total))
    return counts


def _count(cell: str) -> int | None:
    if cell in ("", "-", "–", "—"):
        return 0
    return whole(re.sub(r"\D", "", cell) if _THOUSANDS.fullmatch(cell) else cell)
