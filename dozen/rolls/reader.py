"""`read_rolls`: check the options, find the table, and hand it to its layout."""

from collections.abc import Sequence

from dozen.chance.observed import Rolls
from dozen.errors import DozenError, quoted
from dozen.locales import _
from dozen.rolls.cells import Sheet
from dozen.rolls.column import NoRollsError, no_rolls, pick
from dozen.rolls.frame import find_table
from dozen.rolls.grid import is_grid, read_grid
from dozen.rolls.kinds import SCALES
from dozen.rolls.listing import read_listing
from dozen.rolls.source import Source, read_sheets
from dozen.rolls.tally import is_tally, read_tally, split_off_tally

LAYOUTS = ("rolls", "tally", "grid")

Columns = str | int | Sequence[str | int]


def read_rolls(
    source: Source,
    *,
    kind: str | None = None,
    layout: str | None = None,
    columns: Columns | None = None,
) -> Rolls:
    """Count the rolls in a CSV, TSV, text or .xlsx file, given by path or already open.

    The options settle what the file leaves open. `kind` is "faces" or "sums". `layout` is
    "rolls", "tally" or "grid". `columns` names the columns with the rolls or the counts: by
    letter, by header, or by number, where A is 1.
    """
    _check_choice("kind", kind, tuple(SCALES))
    _check_choice("layout", layout, LAYOUTS)
    wanted = _as_list(columns)
    sheets = read_sheets(source)
    if len(sheets) == 1:
        return _read_sheet(sheets.popitem()[1], kind, layout, wanted)

    found = {}
    for name, sheet in sheets.items():
        try:
            found[name] = _read_sheet(sheet, kind, layout, wanted)
        except NoRollsError:
            continue
        except DozenError as error:
            message = _(
                "Sheet {name}: {problem} If the rolls are on another sheet, save that sheet on "
                "its own."
            )
            raise DozenError(message.format(name=quoted(name), problem=error)) from None
    return _only_sheet(found)


def _check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value is not None and not (isinstance(value, str) and value in choices):
        message = _("{name} must be one of {choices}, not {value}.")
        listed = ", ".join(map(repr, choices))
        raise DozenError(message.format(name=name, choices=listed, value=quoted(value)))


def _as_list(columns: Columns | None) -> list[str | int]:
    if columns is None:
        return []
    wanted = list(columns) if isinstance(columns, list | tuple | range) else [columns]
    usable = [key for key in wanted if isinstance(key, str | int) and not isinstance(key, bool)]
    if not usable or len(usable) < len(wanted):
        message = _("columns must be letters, headers or numbers, such as 'B, C', not {value}.")
        raise DozenError(message.format(value=quoted(columns)))
    return usable


def _read_sheet(
    sheet: Sheet, kind: str | None, layout: str | None, wanted: list[str | int]
) -> Rolls:
    table = find_table(sheet, layout)
    picked = pick(table, wanted) if wanted else []
    rolls, tally = split_off_tally(table)
    if tally and layout != "grid":
        wants_tally = layout == "tally" or any(column in tally for column in picked)
        table = tally if wants_tally else rolls
    scale = SCALES[kind] if kind else None
    if layout == "grid" or (layout is None and is_grid(table)):
        return read_grid(table, picked)
    if layout == "tally" or (layout is None and is_tally(table, picked)):
        return read_tally(table, scale, picked)
    return read_listing(table, scale, picked)


def _only_sheet(found: dict[str, Rolls]) -> Rolls:
    if not found:
        raise no_rolls()
    if len(found) > 1:
        message = _("The sheets {names} all hold rolls. Save the one that you want on its own.")
        raise DozenError(message.format(names=", ".join(map(quoted, found))))
    name, rolls = found.popitem()
    text = _("{description} of the sheet {name}").format(description=rolls, name=quoted(name))
    return Rolls(text, rolls.faces, rolls.sums, rolls.pairs)
