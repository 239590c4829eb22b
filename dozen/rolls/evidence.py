"""What the numbers of a column say about it, when its header says nothing."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from dozen.chance.observed import FACES, SUMS
from dozen.locales import _
from dozen.rolls.cells import UNCALCULATED, pair, whole
from dozen.rolls.column import Column

_SAMPLE = 500


def _first_numbers(column: Column) -> list[int]:
    return [number for number in map(whole, column.cells[:_SAMPLE]) if number is not None]


def is_numbering(column: Column) -> bool:
    """1, 2, 3…, perhaps with a few rows deleted."""
    numbers = _first_numbers(column)
    steps = [after - before for before, after in pairwise(numbers)]
    if len(steps) < 2 or numbers[0] > 1 or min(steps) < 1:
        return False
    return steps.count(1) >= 0.8 * len(steps)


def is_orderly(column: Column) -> bool:
    """Too regular for dice: in runs, in cycles, or never reaching the high faces."""
    numbers = _first_numbers(column)
    if len(numbers) < 4:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    if set(steps) <= {0, 1}:
        return True
    if len(steps) >= 7 and max(steps.count(0), steps.count(1)) > 0.6 * len(steps):
        return True
    if len(steps) >= 7 and any(numbers[period:] == numbers[:-period] for period in (2, 3, 4)):
        return True
    chance_of_so_few_faces = (min(len(set(numbers)), len(FACES)) / len(FACES)) ** len(numbers)
    return max(numbers) < max(FACES) and chance_of_so_few_faces < 0.02


def comes_in_runs(column: Column) -> bool:
    """Most cells repeat the one above, as the name of a class or a day does."""
    cells = list(filter(None, column.cells[:_SAMPLE]))
    repeats = sum(before == after for before, after in pairwise(cells))
    return len(cells) > 2 and repeats > len(cells) / 2


def goes_round(column: Column) -> bool:
    """Counts up through the results again and again, as the tallies of several groups do."""
    numbers = _first_numbers(column)
    rises = sum(after == before + 1 for before, after in pairwise(numbers))
    return len(numbers) > max(len(set(numbers)), 7) and rises > 0.6 * len(numbers)


def are_orderly_pairs(column: Column) -> bool:
    """Too regular for two dice: in runs, or with a half that never changes, as in 1/3, 2/3…"""
    pairs = list(filter(None, map(pair, column.cells[:_SAMPLE])))
    has_fixed_half = any(len(set(half)) == 1 for half in zip(*pairs, strict=True))
    return comes_in_runs(column) or (len(pairs) > 3 and has_fixed_half)


def adds_up_pairs(total: Column, pairs: Column) -> bool:
    rows = list(zip(total.cells[:_SAMPLE], pairs.cells[:_SAMPLE], strict=True))
    return sum(whole(cell) == sum(pair(dice) or ()) for cell, dice in rows) > len(rows) / 2


def have_close_totals(columns: Sequence[Column]) -> bool:
    """Groups roll about as often as each other, unlike one pupil and the whole class."""
    totals = [total for column in columns if (total := sum(column.numbers))]
    return max(totals, default=0) <= 1.5 * min(totals, default=0)


def could_be_rolls(column: Column) -> bool:
    return 1 in (column.share_within(FACES), column.share_within(SUMS))


def have_equal_totals(columns: Sequence[Column]) -> bool:
    """Groups that all rolled as often leave tallies with one total."""
    return len(columns) > 2 and len({sum(column.numbers) for column in columns}) == 1


def _mismatches(total: Column, parts: Sequence[Column], stop: int | None) -> list[int]:
    rows = list(zip(total.cells[:stop], *(part.cells[:stop] for part in parts), strict=True))
    wrong = {row for row in set(rows) if _is_wrong(*row)}
    return [index for index, row in enumerate(rows) if row in wrong]


def _is_wrong(total: str, *terms: str) -> bool:
    is_given = total not in ("", UNCALCULATED)
    return is_given and any(terms) and whole(total) != sum(whole(term) or 0 for term in terms)


def adds_up(total: Column, parts: Sequence[Column]) -> bool:
    """Whether one column is the sum of the others, but for a few slips."""
    filled = sum(cell not in ("", UNCALCULATED) for cell in total.cells[:_SAMPLE])
    return len(parts) > 1 and filled > 3 and len(_mismatches(total, parts, _SAMPLE)) < filled / 3


def check_total(total: Column, parts: Sequence[Column]) -> None:
    if mismatches := _mismatches(total, parts, None):
        problem = _(
            "That is not the total of the numbers beside it. Correct it, or leave the totals out "
            "with columns=."
        )
        raise total.fault(mismatches[0], problem)


def is_fair_share(counts: Sequence[int], results: Sequence[int]) -> bool:
    """Whether the counts are, but for rounding, what theory expects."""
    if len(set(counts)) == 1:
        return True
    ways = [6 - abs(result - 7) for result in results]
    unit = sum(counts) / max(sum(ways), 1)
    return all(abs(count - way * unit) < 0.75 for count, way in zip(counts, ways, strict=True))


def follows_from(values: Sequence[int], counts: Sequence[int], results: Sequence[int]) -> bool:
    """Whether the values are the counts' running total, products or percentages."""
    products = [count * result for count, result in zip(counts, results, strict=True)]
    if values == counts:
        return False
    if values in (list(accumulate(counts)), products):
        return True
    percentages = [100 * count / max(sum(counts), 1) for count in counts]
    return all(abs(value - share) <= 0.5 for value, share in zip(values, percentages, strict=True))
