"""The layout "grid": a count for each pair of faces."""

import re

from dozen.chance.observed import FACES, Rolls
from dozen.errors import DozenError
from dozen.locales import _, ngettext
from dozen.rolls.cells import whole
from dozen.rolls.column import Column, first_row, named, no_rolls
from dozen.rolls.counts import read_counts
from dozen.rolls.kinds import check_results
from dozen.rolls.words import Role, role_of


def _face_columns(table: list[Column]) -> list[Column]:
    return [column for column in table[1:] if (whole(column.name) or 0) in FACES]


def _is_bare_square(table: list[Column]) -> bool:
    """Six by six numbers without headers, and not all of them faces."""
    if not len(table) == len(table[0].cells) == len(FACES):
        return False
    if any(column.name or not column.numbers for column in table):
        return False
    return any(column.share_within(FACES) < 1 for column in table)


def is_grid(table: list[Column]) -> bool:
    """Whether both edges are faces. Six groups' tallies look the same, so the corner decides."""
    edge = table[0]
    headers = [whole(column.name) for column in table[1:] if whole(column.name)]
    roles = [role_of(part) for part in re.split(r"[/\\|×]| vs?\.? | x ", edge.name)]
    if roles == [Role.DIE, Role.DIE] and (edge.turned or len(headers) > 3):
        return True
    if _is_bare_square(table):
        message = _(
            "From row {row} on, this could be a grid of counts or a list of sums. Say which with "
            "layout='grid' or layout='rolls'."
        )
        raise DozenError(message.format(row=first_row(edge)))
    if Role.LABEL in roles or headers != list(FACES) or sorted(edge.numbers) != list(FACES):
        return False
    message = _(
        "From row {row} on, this could be a grid of two dice or the tallies of six groups. Say "
        "which with layout='grid' or layout='tally'."
    )
    raise DozenError(message.format(row=first_row(edge)))


def read_grid(table: list[Column], picked: list[Column]) -> Rolls:
    columns = picked or _face_columns(table) or table[-len(FACES) :]
    edge = table[0]
    is_labelled = edge not in columns and edge.share_within(FACES) > 0.5
    if is_labelled:
        check_results(edge, FACES)
    firsts = edge.numbers if is_labelled else list(FACES)
    seconds = [whole(column.name) for column in columns]
    if set(seconds) != set(FACES):
        seconds = list(FACES)
    if len(columns) != len(FACES) or len(set(firsts)) != len(edge.cells):
        message = _(
            "A grid has a row and a column for each face, unlike the table from row {row} on. "
            "Name its six columns with columns=, or use another layout=."
        )
        raise DozenError(message.format(row=first_row(edge)))

    pairs = {}
    for second, column in zip(seconds, columns, strict=True):
        for first, count in zip(firsts, read_counts(column), strict=True):
            pairs[(second, first) if edge.turned else (first, second)] = count
    count = sum(pairs.values())
    if not count:
        raise no_rolls()
    text = ngettext(
        "{count:,} roll of two dice, from a grid in {columns}",
        "{count:,} rolls of two dice, from a grid in {columns}",
        count,
    )
    grid = [[pairs.get((x, y), 0) for y in FACES] for x in FACES]
    return Rolls.of_pairs(grid, text.format(count=count, columns=named(columns)))
