"""The layout "rolls": every roll written down."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations

from dozen.chance.observed import FACES, RESULTS, Rolls
from dozen.errors import DozenError
from dozen.locales import _, ngettext
from dozen.rolls import evidence
from dozen.rolls.cells import is_number, is_spoilt_pair, pair, whole
from dozen.rolls.column import Column, as_option, family, first_row, named, no_rolls
from dozen.rolls.kinds import check_results, impossible, scale_of
from dozen.rolls.words import Role

_FEW_COLUMNS = 5  # among more, some would add up by chance


def read_listing(table: list[Column], scale: range | None, picked: list[Column]) -> Rolls:
    columns = picked or _find_rolls(table, scale)
    if not any(column.filled for column in columns):
        raise no_rolls()
    if all(map(_holds_pairs, columns)):
        return _of_pairs(_pairs_in_cells(columns), columns)

    seen: Counter[int] = Counter()
    for column in columns:
        for cell, count in column.filled.items():
            seen[whole(cell) or 0] += count
    together = _are_thrown_together(columns)
    if together and len(columns) == 2 and max(seen) <= max(FACES):
        scale = FACES  # two dice give both faces and sums, whichever was asked for
    scale = scale or scale_of(seen, columns)
    for column in columns:
        check_results(column, scale)
    if scale == FACES and together:
        if not picked:
            _check_totals(table, columns)
        if len(columns) == 2:
            if not picked and family(columns):  # "die 1" is the first die, wherever it stands
                columns.sort(key=lambda column: column.name.casefold())
            return _of_pairs(_pairs_in_columns(*columns), columns)
    return _of_singles(seen, scale, columns)


def _holds_pairs(column: Column) -> bool:
    return column.share(pair) > 0.5


def _holds_spoilt_pairs(column: Column) -> bool:
    return len(column.filled) > 3 and all(map(is_spoilt_pair, column.filled))


def _are_thrown_together(columns: list[Column]) -> bool:
    """False for separate series, such as "game 1" and "game 2", or lines of typed rolls."""
    is_typed = columns[0].turned and not columns[0].name
    first, last = columns[0], columns[-1]
    is_continued = first.name and first.name == last.name and abs(last.number - first.number) > 1
    if is_continued and len(columns) == 2:  # one list, in two blocks side by side
        return False
    return not is_typed and all(column.role not in (Role.LABEL, Role.SUM) for column in columns)


def _find_rolls(table: list[Column], scale: range | None) -> list[Column]:
    dice = [column for column in table if column.role is Role.DIE]
    dice = [column for column in dice if not _is_description(column)]
    if len(dice) > 1 and any(column.filled for column in dice):
        return family(dice) if _has_stray(dice) else dice
    candidates = _candidates(table)
    if not candidates:
        spoilt = [column for column in table if _holds_spoilt_pairs(column)]
        return dice or spoilt
    if dice and (_holds_pairs(dice[0]) or dice[0].share(is_spoilt_pair)):
        return dice

    if summed := _summed_dice(candidates):
        return summed
    kin = family(candidates)
    if kin and not all(map(evidence.is_orderly, kin)):
        return kin
    paired = [c for c in table if _holds_pairs(c) or _holds_spoilt_pairs(c)]
    if rolled := _rolled_pairs(paired, candidates):
        return rolled
    candidates = [column for column in candidates if column not in paired]
    sums = [column for column in candidates if column.role is Role.SUM]
    if sums and scale != FACES:
        return sums
    return _without_labels(candidates)


def _rolled_pairs(paired: list[Column], candidates: list[Column]) -> list[Column]:
    """Tell pairs of faces from labels that look like them, such as the class 5/2, or else ask."""
    labels = set(paired)
    others = [column for column in candidates if column not in labels]
    if not others:
        return [column for column in paired if column.role is not Role.LABEL] or paired
    rolled = [column for column in paired if not evidence.are_orderly_pairs(column)]
    rolled = [column for column in rolled if column.role is not Role.LABEL] or rolled
    if not rolled or rolled[0].role not in (Role.LABEL, Role.UNKNOWN):
        return rolled
    rivals = [
        column
        for column in others
        if (column.role is not Role.UNKNOWN or rolled[0].role is Role.LABEL)
        and not evidence.is_orderly(column)
        and not evidence.adds_up_pairs(column, rolled[0])
    ]
    if rivals and _holds_pairs(rolled[0]):
        raise _which_columns([*rolled, *rivals], rivals[-1:])
    return rolled


def _is_description(column: Column) -> bool:
    """Words under a header such as "Dice colour"."""
    return bool(column.filled) and not column.share(lambda cell: any(map(str.isdigit, cell)))


def _has_stray(dice: list[Column]) -> bool:
    """Whether numbered dice stand beside a column such as "Dice set"."""
    kin = family(dice)
    return bool(kin) and any(evidence.is_orderly(die) for die in dice if die not in kin)


def _candidates(table: list[Column]) -> list[Column]:
    """The columns that may hold rolls. A few slips don't rule one out: they get an error."""
    series = set(family(table))
    has_headers = any(column.name for column in table)
    candidates = []
    for column in table:
        if column.role is Role.DERIVED or (column.role is Role.LABEL and column not in series):
            continue
        may_number = len(table) > 1 and column not in series and (column.name or column is table[0])
        if may_number and evidence.is_numbering(column):
            continue
        # Without headers, nothing says that a column of other numbers is beside the point.
        is_unexplained = not has_headers and column.share(is_number) > 0
        if is_unexplained or column.share_within(RESULTS) > 0.5 or _holds_pairs(column):
            candidates.append(column)
    return candidates


def _summed_dice(candidates: list[Column]) -> list[Column]:
    """The two columns that a third adds up."""
    if len(candidates) <= _FEW_COLUMNS:
        faces = [column for column in candidates if column.share_within(FACES) > 0.8]
        for dice in combinations(faces, 2):
            if any(evidence.adds_up(total, dice) for total in candidates if total not in dice):
                return list(dice)
    return []


def _without_labels(candidates: list[Column]) -> list[Column]:
    """Tell dice from numbers of tables or groups, or else ask."""
    if len(candidates) == 1:
        return candidates
    random = [column for column in candidates if not evidence.is_orderly(column)]
    are_faces = {column.share_within(FACES) > 0.8 for column in random}
    if not any(column.name for column in candidates):
        # Many columns are typed lines, and a label would come first.
        is_typed = len(candidates) > 3 and candidates[0] in random
        if is_typed or (random == candidates and len(are_faces) == 1):
            return candidates
    elif random == candidates[-2:] and are_faces == {True}:
        # A constant, such as the class, leaves room for a column of table numbers.
        has_found_label = any(len(column.filled) > 1 for column in candidates[:-2])
        if has_found_label or _are_named_alike(*random):
            return random
    known = [column for column in candidates if column.role is not Role.UNKNOWN]
    if len(known) == 1 and known == random:
        return known
    raise _which_columns(candidates, (random or candidates)[-2:])


def _which_columns(candidates: list[Column], likely: list[Column]) -> DozenError:
    message = _(
        "From row {row} on, {columns} could all hold rolls, but some may number tables or groups. "
        "Name those with rolls, as in {option}, or use layout='tally' for counts."
    )
    option = as_option(likely)
    row = first_row(candidates[0])
    return DozenError(message.format(row=row, columns=named(candidates), option=option))


def _are_named_alike(first: Column, second: Column) -> bool:
    if first.role is not Role.UNKNOWN:
        return first.role is second.role
    names = first.name[:100].casefold(), second.name[:100].casefold()
    if max(map(len, names)) == 1:
        return all(name.islower() for name in names)  # letters, whereas 桌 is a whole word
    # A shared word may be "number", as in "table number" and "die number".
    shared = set(names[0].split()) & set(names[1].split())
    one, other = (" ".join(word for word in name.split() if word not in shared) for name in names)
    return SequenceMatcher(None, one, other).ratio() > 0.55


def _check_totals(table: list[Column], dice: list[Column]) -> None:
    if len(dice) < 2:
        return
    thrown = set(dice)
    others = [column for column in table if column not in thrown]
    totals = [column for column in others if evidence.adds_up(column, dice)]
    totals += [column for column in others if column.role is Role.SUM]
    if totals:
        evidence.check_total(totals[0], dice)


def _pairs_in_cells(columns: list[Column]) -> Counter[tuple[int, int]]:
    pairs: Counter[tuple[int, int]] = Counter()
    for column in columns:
        for cell, count in column.filled.items():
            dice = pair(cell)
            if dice is None:
                raise impossible(column, column.cells.index(cell), None)
            pairs[dice] += count
    return pairs


def _pairs_in_columns(first: Column, second: Column) -> Counter[tuple[int, int]]:
    pairs: Counter[tuple[int, int]] = Counter()
    rows = list(zip(first.cells, second.cells, strict=True))
    for cells, count in Counter(rows).items():
        x, y = map(whole, cells)
        if x and y:
            pairs[x, y] += count
        elif x or y:
            problem = _("One die of this roll is missing. Fill it in, or delete the roll.")
            raise (second if x else first).fault(rows.index(cells), problem)
    return pairs


def _of_pairs(pairs: Counter[tuple[int, int]], columns: list[Column]) -> Rolls:
    count = pairs.total()
    text = ngettext(
        "{count:,} roll of two dice, from {columns}",
        "{count:,} rolls of two dice, from {columns}",
        count,
    )
    grid = [[pairs[x, y] for y in FACES] for x in FACES]
    return Rolls.of_pairs(grid, text.format(count=count, columns=named(columns)))


def _of_singles(seen: Counter[int], scale: range, columns: list[Column]) -> Rolls:
    count = seen.total()
    if scale == FACES:
        build = Rolls.of_faces
        text = ngettext(
            "{count:,} roll of a single die, from {columns}",
            "{count:,} rolls of a single die, from {columns}",
            count,
        )
    else:
        build = Rolls.of_sums
        text = ngettext(
            "{count:,} sum of two dice, from {columns}",
            "{count:,} sums of two dice, from {columns}",
            count,
        )
    return build([seen[value] for value in scale], text.format(count=count, columns=named(columns)))
