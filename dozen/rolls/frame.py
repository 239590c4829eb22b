"""Finding the table in a sheet: past titles, notes and totals, and turned to run downwards."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from dozen.chance.observed import FACES, SUMS
from dozen.rolls import evidence, limits
from dozen.rolls.cells import Sheet, is_value, pair, whole
from dozen.rolls.column import Column, no_rolls
from dozen.rolls.words import Role, role_of

_TOP = 100  # rows that may hold titles
_LONG_LINE = 12  # more values than this in a row are not one throw
_WORD = re.compile(r"[(\[]?[^\W\d]\.?[^\W\d]")
_DASHED = re.compile(r"(\d\d?)(?:[-–—]| [-–—] )(\d{1,9})")

Cells = tuple[str, ...]


class _Line(NamedTuple):
    number: int
    cells: Cells


def find_table(sheet: Sheet, layout: str | None) -> list[Column]:
    limits.check_shape(len(sheet), max(map(len, sheet), default=0))
    lines = [_Line(number, row) for number, row in enumerate(sheet, 1) if any(row)]
    if layout != "rolls" and len(lines) <= _TOP:
        lines = _with_typed_tally_split(lines, layout)
    header, body = _split_header(lines)
    while _is_note(body[-1].cells):
        body.pop()

    if header and _is_row_of_names(header.cells, body):
        return _turned([header, *body])
    is_bare_line = not header and len(body) == 1 and len(body[0].cells) >= len(FACES)
    if layout == "tally" and is_bare_line:
        return _turned(body)
    names = header.cells if header else ()
    if not header and _has_scale_on_top(body, layout):
        body = _without_side_caption(body)
        if _runs_across(body, layout):
            return _turned(body)
        names = body.pop(0).cells
    elif not header and _has_rolls_in_rows(body):
        return _turned(body)

    body = [line for line in body if line.cells != names]  # a header may be repeated
    places = [line.number for line in body]
    strips = zip_longest(names, *(line.cells for line in body), fillvalue="")
    return _columns([_Line(*strip) for strip in enumerate(strips, 1)], places, turned=False)


def _filled(cells: Cells) -> list[str]:
    return list(filter(None, cells))


def _with_typed_tally_split(lines: list[_Line], layout: str | None) -> list[_Line]:
    """In "1 - 3", "2 - 15"… a dash leads to a count, unless the lines read better as pairs."""
    found = {line: _DASHED.fullmatch(" ".join(_filled(line.cells))) for line in lines}
    dashed = list(filter(None, found.values()))
    results = [int(match[1]) for match in dashed]
    has_other_data = any(any(map(is_value, line.cells)) for line in lines if not found[line])
    do_rise = len(results) >= 5 and results == sorted(set(results))
    are_not_pairs = sum(not pair(match[0]) for match in dashed) > len(dashed) / 2
    are_counts = len(set(results)) == len(results) and (layout == "tally" or are_not_pairs)
    if has_other_data or not (do_rise or are_counts):
        return lines
    return [_Line(line.number, match.groups()) if match else line for line, match in found.items()]


def _is_note(cells: Cells) -> bool:
    return not any(map(is_value, cells)) and bool(re.search(r"[^\W\d]{4}|```|--", " ".join(cells)))


def _split_header(lines: list[_Line]) -> tuple[_Line | None, list[_Line]]:
    """The header, if there is one, and the lines of data."""
    top = [_filled(line.cells) for line in lines[:_TOP]]
    values = [sum(map(is_value, cells)) for cells in top]
    with_values = [index for index, count in enumerate(values) if count]
    if not with_values:
        raise no_rolls()
    # A label with one value, such as "Class, 8", may still belong to the title.
    solid = (index for index in with_values if values[index] > 1 or is_value(top[index][0]))
    start = next(solid, with_values[0])
    width = len(top[start])

    def is_header(index: int) -> bool:
        if values[index]:
            return False
        if width == 1 or len(top[index]) > width / 2:
            return True
        return width == 2 and lines[index].cells[0] == "" and lines[start].cells[0] != ""

    def merit(index: int) -> tuple[int, bool, int]:
        is_known = any(role_of(cell) is not Role.UNKNOWN for cell in top[index])
        return min(len(top[index]), width), is_known and width > 1, index

    header = max(filter(is_header, range(start)), key=merit, default=None)
    if header is None:
        return None, lines[start if width > 4 else with_values[0] :]
    start = next(index for index in with_values if index > header)
    return lines[header], lines[start:]


def _scale(cells: Sequence[str]) -> list[int]:
    return [number for number in map(whole, cells) if number is not None]


def _are_sums(scale: list[int]) -> bool:
    return min(scale) >= min(SUMS) and max(FACES) < max(scale) <= max(SUMS)


def _has_scale_on_top(body: list[_Line], layout: str | None) -> bool:
    """Whether the first line is a run of rising numbers that head the columns."""
    top = _filled(body[0].cells)
    scale = _scale(top)
    if len(body) < 2 or len(scale) < 2 or scale != sorted(set(scale)):
        return False
    if len(scale) < 4:  # a few numbered groups, under a word that heads numbers
        heads_numbers = not is_value(top[0]) and is_value(_filled(body[1].cells)[0])
        return heads_numbers and scale[-1] == len(scale)
    if is_value(top[0]) and layout in ("rolls", "grid"):
        return layout == "grid" and len(body) > len(FACES)
    return scale[0] <= 4 and (len(scale) > 4 or scale[-1] <= 6)


def _without_side_caption(body: list[_Line]) -> list[_Line]:
    """Blank out a lone word to the left of the table, such as "Red die" beside a grid."""
    margin = body[0].cells.index(_filled(body[0].cells)[0]) - 1
    captions = [cell for line in body for cell in _filled(line.cells[: max(margin, 0)])]
    if len(captions) != 1:
        return body
    blanked = [_Line(line.number, ("",) * margin + line.cells[margin:]) for line in body]
    return [line for line in blanked if any(line.cells)] if any(blanked[-1].cells) else body


def _runs_across(body: list[_Line], layout: str | None) -> bool:
    """Whether the numbers on top are the results, rather than those down the side."""
    edge = min(line.cells.index(_filled(line.cells)[0]) for line in body[:_TOP])
    across = _scale(body[0].cells)
    down = _scale([line.cells[edge] for line in body[1:_TOP]])
    corner = role_of(re.split(r"[/\\]", body[0].cells[edge])[0])
    if len(across) < 4:
        return False
    if is_value(body[0].cells[edge]) or not down or _are_sums(across):
        return True
    if _are_sums(down) or corner in (Role.FACE, Role.SUM, Role.RESULT):
        return False
    if corner is Role.DIE:
        return False
    if down == across:
        return (layout == "tally" or corner is Role.LABEL) and not _has_groups_on_top(body, edge)
    return down != list(FACES)


def _has_groups_on_top(body: list[_Line], edge: int) -> bool:
    """Whether the columns of a square all have one total, as the tallies of groups do."""
    size = len(FACES)
    rows = [line.cells[edge + 1 :][:size] for line in body[1:][:size]]
    row_totals = {sum(_scale(row)) for row in rows}
    column_totals = {sum(_scale(column)) for column in zip_longest(*rows, fillvalue="")}
    return len(column_totals) == 1 < len(row_totals)


def _is_row_of_names(header: Cells, body: list[_Line]) -> bool:
    """Whether a seeming header says who rolled, in a table whose headers run down its side."""
    names = _filled(header)[1:]
    sides = [_filled(line.cells)[0] for line in body[:_TOP]]
    if len(names) <= max(len(body), len(FACES)) or any(map(is_value, sides)):
        return False
    return len(set(names)) < len(names) or Role.DIE in map(role_of, sides)


def _has_rolls_in_rows(body: list[_Line]) -> bool:
    width = len(_filled(body[0].cells))
    names = [_filled(line.cells)[0] for line in body[:_TOP]]
    if any(map(is_value, names)):
        return width > max(len(body), _LONG_LINE)
    are_known = all(role_of(name) not in (Role.UNKNOWN, Role.LABEL) for name in names[-2:])
    return are_known or width > max(len(body), 3)


def _turned(body: list[_Line]) -> list[Column]:
    width = max(len(line.cells) for line in body)
    edge = min(line.cells.index(_filled(line.cells)[0]) for line in body)
    if is_value(body[0].cells[edge]):
        strips = [_Line(line.number, ("", *line.cells[edge:])) for line in body]
    else:
        strips = [_Line(line.number, line.cells[edge:]) for line in body]
        edge += 1
    places = range(edge + 1, width + 1)
    return _columns(strips, places, turned=True)


def _columns(strips: list[_Line], places: Sequence[int], turned: bool) -> list[Column]:
    """Each strip is a name and then cells."""
    if not places:
        raise no_rolls()
    strips = [strip for strip in strips if any(strip.cells)]
    table = []
    for number, cells in strips:
        padding = ("",) * (len(places) + 1 - len(cells))
        table.append(Column(number, cells[0], cells[1:] + padding, places, turned))

    return _without_summaries(table)


def _without_summaries(table: list[Column]) -> list[Column]:
    """Set aside the rows of totals and averages."""
    places = table[0].places
    # Past an empty column, "Total" ends a tally that stands beside the last roll.
    block = [c for index, c in enumerate(table) if c.number == table[0].number + index]
    block = block if is_value(table[0].cells[-1]) else table
    captioned = (column for column in block if role_of(column.cells[-1]) is Role.SUM)
    labels = next(captioned, table[0]).cells
    captions = [cell for cell in set(labels) if not cell.isdigit() and not is_value(cell)]
    roles = {cell: role_of(cell) for cell in captions}
    summaries = {cell for cell, role in roles.items() if role in (Role.SUM, Role.DERIVED)}
    dropped = {index for index, cell in enumerate(labels) if cell in summaries}
    totals = [index for index in dropped if roles[labels[index]] is Role.SUM]
    if not dropped and _ends_in_totals(table):
        totals = [len(places) - 1]
        dropped = set(totals)
    dropped |= _unnumbered_rows(table)
    if not dropped:
        return table

    kept = [index for index in range(len(places)) if index not in dropped]
    if not kept:
        raise no_rolls()
    places = [places[index] for index in kept]
    for column in table:
        column.total = column.cells[totals[0]] if len(totals) == 1 else ""
        column.cells = [column.cells[index] for index in kept]
        column.places = places
    return table


def _unnumbered_rows(table: list[Column]) -> set[int]:
    """Where a column numbers the rolls, a word in place of a number heads something else."""
    first = table[0]
    if len(table) < 2 or first.role not in (Role.LABEL, Role.ROLL, Role.UNKNOWN):
        return set()
    if any(column.role is Role.COUNT for column in table) or not evidence.is_numbering(first):
        return set()
    words = {cell for cell in set(first.cells) if _WORD.match(cell) and not is_value(cell)}
    return {index for index, cell in enumerate(first.cells) if cell in words}


def _ends_in_totals(table: list[Column]) -> bool:
    """Whether the last row adds up those above it, whatever it is called."""
    labels = table[0].cells
    if len(labels) < 3 or is_value(labels[-1]):
        return False
    # Where every row has a name, a small sum may be a roll that fits by chance.
    least = 1 if is_value(labels[0]) and labels[-1] else max(SUMS) + 1
    totals = [(whole(column.cells[-1]) or 0, column.cells[:-1]) for column in table[1:]]
    return any(total >= least and total == sum(_scale(above)) for total, above in totals)
