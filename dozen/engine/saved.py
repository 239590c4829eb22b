"""A game's record as text, and back. docs/files.md describes the format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from dozen.engine.dice import checked_dice
from dozen.engine.position import Position
from dozen.engine.record import MAX_SEED, Record, Seat
from dozen.engine.rules import SEAT_LETTERS, SWITCHES, Rules
from dozen.errors import DozenError, quoted, whole_number
from dozen.locales import _
from dozen.storage import MEGABYTE

FORMAT = 1
MAX_BYTES = 5 * MEGABYTE

_TITLE = re.compile(r"dozen saved game ?, ?format ([0-9]{1,9})", re.IGNORECASE)
_TURN = re.compile(r"([0-9]{1,9}) ?\. ?([a-h]) ([0-9]) ([0-9]) ?: ?(.+)", re.IGNORECASE)
_SEAT = re.compile(r"(?:person|bot (\w+))(?: ?,(.*))?", re.IGNORECASE)


def format_record(record: Record) -> str:
    rules = record.start.rules
    lines = [f"Dozen saved game, format {FORMAT}", ""]
    lines += [f"players: {rules.players}", f"sides: {rules.sides}"]
    lines += [f"{switch}: {'yes' if getattr(rules, switch) else 'no'}" for switch in SWITCHES]
    lines += [f"goal: {rules.to_win}", f"leftover: {rules.leftover}"]
    lines += [f"start: {record.start}", f"seed: {record.seed}"]
    for letter, seat in zip(SEAT_LETTERS, record.seats, strict=False):
        player = f"bot {seat.bot}" if seat.bot else "person"
        lines.append(f"seat {letter}: {player}" + (f", {seat.name}" if seat.name else ""))
    lines.append("")

    written, played = record.written, len(record.turns)
    for index in range(len(written), played):
        written.append(_format_roll(record, index, str(record.turns[index].move)))
    lines += written
    for index in range(played, len(record.rolls)):
        note = "rolled" if record.rolled and index == played else "kept"
        lines.append(_format_roll(record, index, note))
    return "\n".join([*lines, "end", ""])


def _format_roll(record: Record, index: int, note: str) -> str:
    x, y = record.rolls[index]
    return f"{index + 1}. {_mover(record, index)} {x} {y}: {note}"


def _mover(record: Record, index: int) -> str:
    return SEAT_LETTERS[(record.start.turn + index) % record.start.rules.players]


class _TextLine(NamedTuple):
    number: int
    text: str


class _Reader:
    """The lines that are not blank, in order. `number` is the line that an error belongs to."""

    def __init__(self, text: str) -> None:
        self._lines = enumerate(re.split(r"\r\n|\r|\n", text), start=1)
        self.number = 1
        self._ahead = self._next_line()

    def _next_line(self) -> _TextLine | None:
        for number, line in self._lines:
            if line.strip():
                return _TextLine(number, " ".join(line.split()))
        return None

    def peek(self) -> str:
        """The next line in lower case, or nothing at the end of the file."""
        return self._ahead.text.lower() if self._ahead else ""

    def take(self) -> str:
        if self._ahead is None:
            raise DozenError(_("The file stops short here. A saved game finishes with 'end'."))
        self.number, text = self._ahead
        self._ahead = self._next_line()
        return text

    def setting(self, name: str) -> str:
        line = self.take()
        key, colon, value = line.partition(":")
        if not colon or key.strip().lower() != name.lower():
            raise _unexpected(line, f"{name}: …")
        return value.strip()

    def integer(self, name: str) -> int:
        value = self.setting(name)
        if not re.fullmatch(r"[0-9]{1,40}", value):
            raise _unexpected(value, "2")
        return int(value)

    def switch(self, name: str) -> bool:
        value = self.setting(name).lower()
        if value not in ("yes", "no"):
            raise _unexpected(value, "yes")
        return value == "yes"

    @contextmanager
    def naming_the_line(self) -> Iterator[None]:
        try:
            yield
        except DozenError as error:
            message = _("line {line}: {problem}")
            raise DozenError(message.format(line=self.number, problem=error)) from None


def _unexpected(found: str, example: str) -> DozenError:
    message = _("Expected something like {example}, but got {value}.")
    return DozenError(message.format(example=quoted(example), value=quoted(found)))


def parse_record(text: str) -> Record:
    """Replay a saved game, checking every line of it."""
    reader = _Reader(text)
    with reader.naming_the_line():
        _read_title(reader)
        rules = _read_rules(reader)
        start = Position.parse(reader.setting("start"), rules)
        seed = whole_number(reader.integer("seed"), "seed", 0, MAX_SEED)
        record = Record(start, seed)
        if reader.peek().startswith("seat"):
            letters = SEAT_LETTERS[: rules.players]
            record.seats = tuple(_read_seat(reader, letter) for letter in letters)
        while (line := reader.take()).lower() != "end":
            _replay(line, record)
        if reader.peek():
            reader.take()
            raise DozenError(_("Nothing may follow 'end'. Keep one game in a file."))
    return record


def _read_title(reader: _Reader) -> None:
    found = _TITLE.fullmatch(reader.take()) if reader.peek() else None
    if not found:
        raise DozenError(_("This is not a saved game: those begin with 'Dozen saved game'."))
    if int(found[1]) != FORMAT:
        message = _("This release of Dozen cannot read format {format}. Install a newer one.")
        raise DozenError(message.format(format=found[1]))


def _read_rules(reader: _Reader) -> Rules:
    # One setting at a time, so that a bad value is blamed on its own line.
    rules = Rules(players=reader.integer("players"))
    rules = rules.replace(sides=reader.integer("sides"))
    rules = rules.replace(**{switch: reader.switch(switch) for switch in SWITCHES})
    rules = rules.replace(goal=reader.integer("goal"))
    return rules.replace(leftover=reader.integer("leftover"))


def _read_seat(reader: _Reader, letter: str) -> Seat:
    value = reader.setting(f"seat {letter}")
    found = _SEAT.fullmatch(value)
    if not found:
        raise _unexpected(value, "person, Ann")
    return Seat(found[2] or "", found[1])


def _replay(line: str, record: Record) -> None:
    index = len(record.rolls)
    mover = _mover(record, index)
    found = _TURN.fullmatch(line)
    if not found or int(found[1]) != index + 1 or found[2].upper() != mover:
        raise _unexpected(line, f"{index + 1}. {mover} 1 2: take 3")
    record.rolls.append(checked_dice((int(found[3]), int(found[4])), record.start.rules.sides))

    note = found[5].lower()
    if note == "kept":
        return
    if index > len(record.turns):
        raise DozenError(_("An earlier turn has no move, so this roll must be marked 'kept'."))
    if note != "rolled":
        record.play(note)
    elif record.position.winner is None:
        record.rolled = True
    else:
        raise DozenError(_("The game was over before this roll. Delete the line."))
