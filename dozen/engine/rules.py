"""The settings of a game."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from dozen.errors import DozenError, quoted, whole_number
from dozen.locales import _

SEAT_LETTERS = "ABCDEFGH"
MAX_PLAYERS = len(SEAT_LETTERS)
SWITCHES = ("lone_die", "twin_swap", "close_early")


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The game as written, unless told otherwise.

    `lone_die` and `twin_swap` switch between readings of the inventor's text.
    `sides`, `close_early`, `goal` and `leftover` are house rules. Closing is allowed once the
    centre has no more than `leftover` cards.
    """

    players: int = 2
    sides: int = 6
    lone_die: bool = True
    twin_swap: bool = True
    close_early: bool = False
    goal: int | None = None
    leftover: int = 0

    def __post_init__(self) -> None:
        self._settle("players", whole_number(self.players, "players", 2, MAX_PLAYERS))
        self._settle("sides", whole_number(self.sides, "sides", 2, 6))
        for switch in SWITCHES:
            value = getattr(self, switch)
            if value not in (True, False):
                message = _("{name} must be True or False, not {value}.")
                raise DozenError(message.format(name=switch, value=quoted(value)))
            self._settle(switch, bool(value))
        self._settle("leftover", whole_number(self.leftover, "leftover", 0, 12 * MAX_PLAYERS))
        if self.goal is not None:
            goal = whole_number(self.goal, "goal", 1, len(self.numbers))
            self._settle("goal", goal if goal < len(self.numbers) else None)

    def _settle(self, name: str, value: int | None) -> None:
        object.__setattr__(self, name, value)

    @property
    def numbers(self) -> range:
        """The numbers on the cards."""
        return range(1, 2 * self.sides + 1)

    @property
    def to_win(self) -> int:
        """How many closed numbers win the game."""
        return self.goal or 2 * self.sides

    def replace(self, **changes: Any) -> "Rules":
        """These rules with some settings changed."""
        settings = dataclasses.asdict(self)
        if unknown := sorted(changes.keys() - settings.keys()):
            message = _("There is no setting {name}. The settings are: {settings}.")
            raise DozenError(message.format(name=unknown[0], settings=", ".join(settings)))
        return dataclasses.replace(self, **changes)

    def __repr__(self) -> str:
        changed = [
            f"{field.name}={getattr(self, field.name)}"
            for field in dataclasses.fields(self)
            if getattr(self, field.name) != field.default
        ]
        return f"Rules({', '.join(changed)})"


AS_WRITTEN = Rules()
QUICK = Rules(close_early=True, goal=8)


def recommended_rules(players: int) -> Rules:
    """The house rule that the playtest finds. A test holds the two together."""
    return Rules(players=players, goal=9, leftover=2 * players)
