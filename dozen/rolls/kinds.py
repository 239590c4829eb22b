"""Faces of one die, or sums of two?"""

from collections import Counter
from collections.abc import Sequence

from dozen.chance.observed import FACES, SUMS
from dozen.errors import DozenError
from dozen.locales import _
from dozen.rolls.cells import is_date, whole
from dozen.rolls.column import Column, first_row, named
from dozen.rolls.words import Role

SCALES = {"faces": FACES, "sums": SUMS}


def scale_of(seen: Counter[int], columns: Sequence[Column]) -> range:
    """The values that the columns may hold, judged by those that they do hold."""
    roles = {column.role for column in columns}
    high = sum(seen[value] for value in SUMS if value not in FACES)
    if roles == {Role.SUM}:
        return SUMS
    # Most sums are above six, so a rare high value is a slip among faces.
    if high > max(seen[1], seen.total() / 5):
        return SUMS
    if seen[1] or high or not any(seen[value] for value in FACES) or roles <= {Role.DIE, Role.FACE}:
        return FACES
    message = _(
        "From row {row} on, the numbers in {columns} could be faces of one die or sums of two. "
        "Say which with kind='faces' or kind='sums'."
    )
    raise DozenError(message.format(row=first_row(columns[0]), columns=named(columns)))


def check_results(column: Column, scale: range) -> None:
    """Refuse the first cell that no roll could give."""
    for cell in column.filled:
        if (whole(cell) or 0) not in scale:
            raise impossible(column, column.cells.index(cell), scale)


def impossible(column: Column, index: int, scale: range | None) -> DozenError:
    if is_date(column.cells[index]):
        problem = _(
            "That is a date: spreadsheets turn a pair such as 3-4 into one. Enter the rolls again "
            "with a column for each die, or choose other columns with columns=."
        )
    elif scale is None:
        problem = _("That is not a pair of faces, such as 3-4. Correct it, or use columns=.")
    elif scale == FACES:
        problem = _("A die shows 1 to 6. Correct it, or use kind=, layout= or columns=.")
    else:
        problem = _("Two dice add up to 2 to 12. Correct it, or use kind=, layout= or columns=.")
    return column.fault(index, problem)
