"""A table of named columns, and how to point at its cells in a message."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from dozen.errors import DozenError, quoted
from dozen.locales import _, ngettext
from dozen.rolls.cells import UNCALCULATED, whole
from dozen.rolls.words import Role, role_of, stem_of


class NoRollsError(DozenError):
    """A sheet with nothing to read, which a workbook may well have beside its rolls."""


def no_rolls() -> NoRollsError:
    message = _(
        "There are no rolls here. Fill in faces from 1 to 6 or sums from 2 to 12, or say where "
        "they are with layout= and columns=."
    )
    return NoRollsError(message)


def letters(number: int) -> str:
    """A for 1, AA for 27."""
    rest, last = divmod(number - 1, 26)
    return (letters(rest) if rest else "") + ascii_uppercase[last]


@dataclass(eq=False)
class Column:
    """A column of the table, which is a row of the sheet if the table is `turned`."""

    number: int
    name: str
    cells: Sequence[str]
    places: Sequence[int]  # where each cell lies in the sheet
    turned: bool
    total: str = ""  # what the row of totals says

    @property
    def label(self) -> str:
        return str(self.number) if self.turned else letters(self.number)

    @property
    def role(self) -> Role:
        return role_of(self.name)

    @cached_property
    def filled(self) -> Counter[str]:
        return Counter(filter(None, self.cells))

    @cached_property
    def numbers(self) -> list[int]:
        return [number for number in map(whole, self.cells) if number is not None]

    def share(self, test: Callable[[str], object]) -> float:
        """The part of the filled cells that pass the test."""
        passed = sum(count for cell, count in self.filled.items() if test(cell))
        return passed / max(self.filled.total(), 1)

    def share_within(self, values: range) -> float:
        return self.share(lambda cell: (whole(cell) or 0) in values)

    def fault(self, index: int, problem: str) -> DozenError:
        row, column = self.places[index], self.number
        if self.turned:
            row, column = column, row
        if self.cells[index] == UNCALCULATED:
            problem = _(
                "That formula was saved without its value. Open the workbook in a spreadsheet "
                "program and save it again, or choose other columns with columns=."
            )
        error = NoRollsError if set(self.filled) == {UNCALCULATED} else DozenError
        message = _("Row {row}, column {column} holds {value}. {problem}")
        value = quoted(self.cells[index])
        return error(message.format(row=row, column=letters(column), value=value, problem=problem))


def named(columns: Sequence[Column]) -> str:
    """For example, "columns B and C"."""
    *labels, last = [column.label for column in columns]
    if len(labels) > 6:
        labels = [*labels[:2], "…"]
    names = _("{some} and {last}").format(some=", ".join(labels), last=last) if labels else last
    count = min(len(columns), 2)  # no number is written, so 21 must not take Russian's singular
    if columns[0].turned:
        return ngettext("row {names}", "rows {names}", count).format(names=names)
    return ngettext("column {names}", "columns {names}", count).format(names=names)


def first_row(column: Column) -> int:
    return column.number if column.turned else column.places[0]


def as_option(columns: Sequence[Column]) -> str:
    """The argument that would pick these columns."""
    if columns[0].turned:
        return f"columns={[column.number for column in columns]}"
    return f"columns={', '.join(column.label for column in columns)!r}"


def family(columns: Sequence[Column]) -> list[Column]:
    """The columns numbered under one name, such as "Noppa 1" and "Noppa 2", if just one set is."""
    by_stem = defaultdict(list)
    for column in columns:
        by_stem[stem_of(column.name)].append(column)
    families = [kin for stem, kin in by_stem.items() if stem is not None and len(kin) > 1]
    return families[0] if len(families) == 1 else []


def pick(table: Sequence[Column], wanted: Sequence[str | int]) -> list[Column]:
    """The columns that the user asked for, by header, letter or number."""
    by_name = {column.name.casefold(): column for column in reversed(table) if column.name}
    by_label = {column.label.casefold(): column for column in table}
    by_number = {column.number: column for column in table}
    if len(wanted) == 1 and isinstance(wanted[0], str) and wanted[0].casefold() not in by_name:
        wanted = re.split("[,;]", wanted[0])
    keys = [key.strip().casefold() if isinstance(key, str) else key for key in wanted]
    # A header may itself be "A", so headers win only if all that is asked for are headers.
    by_text = by_name if all(key in by_name for key in keys) else by_name | by_label

    picked = []
    for key, given in zip(keys, wanted, strict=True):
        column = by_text.get(key) if isinstance(key, str) else by_number.get(key)
        if column is None or column in picked:
            message = _("columns= cannot use {value}. Choose from {columns}, each only once.")
            raise DozenError(message.format(value=quoted(given), columns=named(table)))
        picked.append(column)
    return picked
