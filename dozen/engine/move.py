"""Actions, the moves made of them, and their notation."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from dozen.engine.rules import SEAT_LETTERS
from dozen.errors import IllegalMove, quoted
from dozen.locales import _


class Verb(StrEnum):
    TAKE = "take"
    STEAL = "steal"
    LOCK = "lock"
    UNLOCK = "unlock"
    CLOSE = "close"


class Action(NamedTuple):
    """One thing done to one card. `victim` is the seat that a theft takes it from."""

    verb: Verb
    number: int
    victim: int | None = None

    def __str__(self) -> str:
        if self.victim is None:
            return f"{self.verb} {self.number}"
        return f"{self.verb} {self.number} from {SEAT_LETTERS[self.victim]}"


Actions = tuple[Action, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Move:
    """What a player does with a roll: two actions, one, or none (a pass).

    Moves that differ only in their order leave the same table, so they are equal.
    """

    actions: Actions = ()

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `take 3, lock 4`, `steal 7 from B` or `pass`."""
        if not isinstance(text, str):
            raise _unreadable(text)
        squeezed = "".join(text.split()).lower()
        if squeezed == "pass":
            return cls()
        return cls(tuple(_parse_action(part, text) for part in squeezed.split(",")))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return other.actions in (self.actions, self.actions[::-1])

    def __hash__(self) -> int:
        return hash(frozenset(self.actions))

    def __str__(self) -> str:
        return ", ".join(map(str, self.actions)) or "pass"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


def _parse_action(squeezed: str, whole_move: str) -> Action:
    if found := re.fullmatch(r"(take|lock|unlock|close)([0-9]{1,3})", squeezed):
        return Action(Verb(found[1]), int(found[2]))
    if found := re.fullmatch(r"steal([0-9]{1,3})from([a-h])", squeezed):
        return Action(Verb.STEAL, int(found[1]), SEAT_LETTERS.index(found[2].upper()))
    raise _unreadable(whole_move)


def _unreadable(move: object) -> IllegalMove:
    message = _(
        "{value} is not a move. Write it like 'take 3, lock 4', 'steal 7 from B' or 'pass'."
    )
    return IllegalMove(message.format(value=quoted(move)), "notation")
