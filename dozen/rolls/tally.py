"""The layout "tally": results, and beside them how often each came up."""

import re
from collections import Counter

from dozen.chance.observed import FACES, RESULTS, SUMS, Rolls
from dozen.errors import DozenError
from dozen.locales import _, ngettext
from dozen.rolls import evidence
from dozen.rolls.cells import UNCALCULATED, is_number, pair, whole
from dozen.rolls.column import Column, as_option, family, first_row, named, no_rolls
from dozen.rolls.counts import read_counts
from dozen.rolls.kinds import impossible, scale_of
from dozen.rolls.words import Role

_MOST_ROWS = 1000  # a longer table lists rolls, unless a header says otherwise
_RESULT_WITH_COUNT = re.compile(r"\d\d? ?[^\w .,] ?\d+")  # in one cell, it would be lost
_FEW_COLUMNS = 10  # among more, comparing each with each would take too long


def split_off_tally(table: list[Column]) -> tuple[list[Column], list[Column]]:
    """A list of rolls and the frequency table to its right, which is empty if there is none."""
    for index in range(1, min(len(table) - 1, _FEW_COLUMNS * 2)):
        if _is_tally_beside(table[:index], table[index], table[index + 1]):
            return table[:index], table[index:]
    return table, []


def _is_tally_beside(left: list[Column], key: Column, counts: Column) -> bool:
    """A tally's key shares the rows of its counts, and the rolls on the left don't."""
    is_named = counts.role is Role.COUNT
    if not is_named and (counts.role is not Role.UNKNOWN or not _is_key(key)):
        return False
    if any(column.role is Role.COUNT or column.name == counts.name for column in left):
        return False
    results = key.numbers
    if len(results) < 3 or len(set(results)) < len(results) or not set(results) <= set(RESULTS):
        return False
    is_apart = is_named and key.number > left[-1].number + 1
    return any(
        column.filled.total() > 1 and (is_apart or column.filled.total() != len(results))
        for column in left
        if column.role not in (Role.LABEL, Role.DERIVED) and _holds_results(column)
    )


def is_tally(table: list[Column], picked: list[Column]) -> bool:
    """Tell a tally from a few numbered rolls, or else ask."""
    if not picked and _is_line_of_counts(table):
        message = _("Row {row} has numbers that no dice show. For counts, use layout='tally'.")
        raise DozenError(message.format(row=first_row(table[0])))
    is_short = len(table[0].cells) <= _MOST_ROWS
    key = _key(table) if is_short or any(c.role is Role.COUNT for c in table) else None
    if key is None or picked == [key]:
        return False
    others = [column for column in picked or _beside(table, key) if column is not key]
    roles = {column.role for column in others}
    if Role.COUNT in roles and key.role is not Role.COUNT:
        return True
    if not others:
        return False
    if _holds_pairs(key):
        # So many rolls would hardly all differ.
        is_each_once = len(key.filled) == key.filled.total() > 14
        if is_each_once and not all(evidence.adds_up_pairs(column, key) for column in others):
            raise _rolls_or_tally(key)
        return False
    if evidence.goes_round(key) and not any(map(_holds_pairs, others)):
        return all(column.share_within(RESULTS) <= 0.5 for column in others)
    if any(map(_holds_pairs, others)) or not _lists_results(key, others):
        return False
    return _are_counts(others, key)


def _is_line_of_counts(table: list[Column]) -> bool:
    if len(table) not in (len(FACES), len(SUMS)) or len(table[0].cells) > 1:
        return False
    numbers = [number for column in table if not column.name for number in column.numbers]
    return len(numbers) == len(table) and max(numbers) > max(SUMS)


def _lists_results(key: Column, others: list[Column]) -> bool:
    """Whether the column names each result once, as a tally does."""
    results = key.numbers
    if results == list(RESULTS):  # sums from 1, which nobody can roll
        return all(whole(column.cells[0] or "0") == 0 for column in others)
    if evidence.is_numbering(key) and results[-1] > max(FACES):
        return False
    return len(set(results)) == len(results) > 2


def _are_counts(columns: list[Column], key: Column) -> bool:
    results = key.numbers
    is_sorted = results in (sorted(results), sorted(results, reverse=True))
    if {column.role for column in columns} & {Role.DIE, Role.FACE, Role.RESULT}:
        return is_sorted and all(column.share_within(RESULTS) < 0.5 for column in columns)
    if is_sorted and (key.role in (Role.FACE, Role.SUM) or len(results) > 7):
        return True
    if len(results) < 4:
        return False
    if not all(map(evidence.could_be_rolls, columns)):
        return is_sorted or any(column.share_within(RESULTS) < 1 for column in columns)
    if is_sorted and evidence.have_equal_totals(columns):
        return True
    if key in family([key, *columns]) or not (is_sorted or len(results) >= len(FACES)):
        return False
    raise _rolls_or_tally(key)


def _rolls_or_tally(key: Column) -> DozenError:
    message = _(
        "From row {row} on, this could be a list of rolls or a tally of the results in {column}. "
        "Say which with layout='rolls' or layout='tally'."
    )
    return DozenError(message.format(row=first_row(key), column=named([key])))


def _holds_pairs(column: Column) -> bool:
    return column.share(pair) > 0.8


def _key(table: list[Column]) -> Column | None:
    """The column that says which result each row counts."""
    for index, column in enumerate(table):
        if column.role in (Role.DERIVED, Role.COUNT):
            continue
        after = table[index + 1 : index + 3]
        is_label = column.role is Role.LABEL and not _is_corner(column, table)
        if is_label and not _lists_pairs(column, after):
            continue
        if _holds_results(column) and not _names_groups(column, after):
            return column
    return None


def _holds_results(column: Column) -> bool:
    return column.share_within(RESULTS) > 0.6 or _holds_pairs(column)


def _lists_pairs(column: Column, after: list[Column]) -> bool:
    """The header "Pair" may mean two faces as well as two pupils."""
    is_counted = bool(after) and after[0].role in (Role.COUNT, Role.UNKNOWN)
    return is_counted and _holds_pairs(column) and len(column.filled) == column.filled.total()


def _names_groups(column: Column, after: list[Column]) -> bool:
    """Whether the column says whose tally each row belongs to."""
    if len(after) < 2 or not evidence.comes_in_runs(column):
        return False
    return _holds_pairs(column) or (
        evidence.goes_round(after[0]) and set(column.numbers) != set(FACES)
    )


def _is_corner(column: Column, table: list[Column]) -> bool:
    """In "Group, 1, 2, 3…" above the groups' rows, the header names the rows, not the numbers."""
    if column is not table[0] or len(column.filled) < column.filled.total():
        return False
    roles = {other.role for other in table[1:]}
    if roles == {Role.SUM} or roles & {Role.ROLL, Role.RESULT, Role.FACE}:
        return False
    return column.turned or bool(family(table))


def _beside(table: list[Column], key: Column) -> list[Column]:
    """The columns of numbers that may count the key's results."""
    return [
        column
        for column in table
        if column is not key
        and column.role is not Role.DERIVED
        and (column.number > key.number or column.role is Role.COUNT)
        and column.share(lambda cell: is_number(cell) or cell == UNCALCULATED) > 0.5
        and not (column.role is Role.SUM and set(column.filled) == {UNCALCULATED})
    ]


def read_tally(table: list[Column], scale: range | None, picked: list[Column]) -> Rolls:
    key = _key(table)
    if len(picked) > 1 and len(picked[0].filled) == len(picked[0].cells) and _is_key(picked[0]):
        key = picked[0]
    if key is None or table == [key]:
        return _read_bare_counts(picked or table)
    keys = _dice_keys(table) or [key]
    columns = [column for column in picked if column not in keys]
    columns = columns or _find_counts(table, keys[-1])
    counts = [sum(row) for row in zip(*map(read_counts, columns), strict=True)]
    if not any(counts):
        raise no_rolls()
    if len(keys) == 2 or _holds_pairs(key):
        return _tally_of_pairs(keys, counts, columns)

    seen: Counter[int] = Counter()
    for cell, count in zip(key.cells, counts, strict=True):
        seen[whole(cell) or 0] += count
    listed = Counter(result for result in key.numbers if result > 1 or seen[1] or 7 not in seen)
    scale = scale or scale_of(listed, [key])
    for index, cell in enumerate(key.cells):
        is_unread = whole(cell) is None and _RESULT_WITH_COUNT.fullmatch(cell)
        if is_unread or (counts[index] and (whole(cell) or 0) not in scale):
            raise impossible(key, index, scale)
    return _described([seen[result] for result in scale], columns)


def _is_key(column: Column) -> bool:
    return column.numbers in (list(FACES), list(SUMS))


def _dice_keys(table: list[Column]) -> list[Column]:
    """The first two columns, if together they name a pair."""
    dice = table[:2]
    are_dice = all(column.role is Role.DIE for column in dice) or family(dice)
    return dice if len(table) > 2 and are_dice and dice[1].share_within(FACES) == 1 else []


def _find_counts(table: list[Column], key: Column) -> list[Column]:
    columns = _beside(table, key)
    if observed := [column for column in columns if column.role is Role.COUNT]:
        columns = observed
    if not columns or any(column.role is Role.COUNT for column in table) != bool(observed):
        raise no_rolls()
    groups = family(columns)
    if len(columns) <= _FEW_COLUMNS or groups:
        columns = [c for c in columns if c in groups or not _is_derived(c, columns, key)] or columns

    *parts, last = columns
    if evidence.adds_up(last, parts) or (parts and last.role is Role.SUM):
        evidence.check_total(last, parts)
        return parts
    if not parts:
        has_rival = any(c.role is Role.UNKNOWN and c not in (key, last) for c in table)
        is_clear = observed or not has_rival or not _looks_expected(last, key)
    elif groups:
        is_clear = groups == columns
    else:
        are_groups = all(column.role is Role.LABEL for column in columns)
        is_clear = are_groups or (
            len(columns) > 2 and not observed and evidence.have_close_totals(columns)
        )
    if is_clear:
        return columns

    message = _(
        "From row {row} on, the numbers in {columns} could be observed counts, or expected ones. "
        "Name what to count, as in {option}."
    )
    option = as_option(columns[:1])
    raise DozenError(message.format(row=first_row(key), columns=named(columns), option=option))


def _wholes(column: Column) -> list[int]:
    return [whole(cell) or 0 for cell in column.cells]


def _looks_expected(column: Column, key: Column) -> bool:
    return evidence.is_fair_share(_wholes(column), _wholes(key))


def _is_derived(column: Column, columns: list[Column], key: Column) -> bool:
    """Whether the numbers were worked out: fractions, fair shares, percentages."""
    fractions = column.share(lambda cell: is_number(cell) and whole(cell) is None)
    if fractions > 0.3 or _looks_expected(column, key):
        return True
    values, results = _wholes(column), _wholes(key)
    earlier = columns[: columns.index(column)][:_FEW_COLUMNS]
    return any(evidence.follows_from(values, _wholes(other), results) for other in earlier)


def _read_bare_counts(columns: list[Column]) -> Rolls:
    """Six or eleven counts in order, with no results beside them."""
    column = columns[-1]
    counts = read_counts(column) if len(column.cells) in (len(FACES), len(SUMS)) else []
    if not any(counts):
        message = _(
            "There are no rolls in this tally. It needs faces or sums with a count beside each. "
            "Add them, or use another layout=."
        )
        raise DozenError(message)
    return _described(counts, [column])


def _tally_of_pairs(keys: list[Column], counts: list[int], columns: list[Column]) -> Rolls:
    grid = [[0] * len(FACES) for _first in FACES]
    for index, count in enumerate(counts):
        dice = pair("-".join(str(whole(key.cells[index]) or key.cells[index]) for key in keys))
        if dice:
            grid[dice[0] - 1][dice[1] - 1] += count
        elif count:
            raise impossible(keys[0], index, None)
    return Rolls.of_pairs(grid, _of_two_dice(sum(counts), columns))


def _described(counts: list[int], columns: list[Column]) -> Rolls:
    count = sum(counts)
    if len(counts) == len(SUMS):
        return Rolls.of_sums(counts, _of_two_dice(count, columns))
    text = ngettext(
        "{count:,} roll of a single die, from a tally in {columns}",
        "{count:,} rolls of a single die, from a tally in {columns}",
        count,
    )
    return Rolls.of_faces(counts, text.format(count=count, columns=named(columns)))


def _of_two_dice(count: int, columns: list[Column]) -> str:
    text = ngettext(
        "{count:,} roll of two dice, from a tally in {columns}",
        "{count:,} rolls of two dice, from a tally in {columns}",
        count,
    )
    return text.format(count=count, columns=named(columns))
