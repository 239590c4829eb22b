"""What keeps one visitor from spoiling the room for the rest. docs/live.md lists the limits."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from dozen.storage import MEGABYTE

Value = TypeVar("Value")

#: Bytes in a message. The host's may hold a pupil's file.
GUEST_MESSAGE, HOST_MESSAGE = 64_000, 2 * MEGABYTE
#: Characters that the page sends of one text, so that its message stays within that size.
GUEST_TEXT, HOST_TEXT = 8_000, 1_500_000
CONNECTIONS = 900
#: Of those from one other computer.
CONNECTIONS_FROM_ONE = 100
#: Seconds in which a new connection must say who it is.
GREETING_TIME = 10

_MESSAGES_A_SECOND = 25
_BURST = 2.0  # seconds' worth
_SHARE_OF_TIME = 0.2
_GUESSES_AT_ONCE = 4
_FIRST_DELAY, _LONGEST_DELAY, _FORGIVEN_AFTER = 0.5, 5.0, 60.0  # seconds


class Allowance:
    """So many messages a second, and a share of the server's time. The rest waits its turn."""

    def __init__(self) -> None:
        self._free_at = 0.0

    def spend(self, seconds: float) -> float:
        """Note a message that took so long. Returns how long the next one must wait."""
        now = time.monotonic()
        cost = max(1 / _MESSAGES_A_SECOND, seconds / _SHARE_OF_TIME)
        self._free_at = max(self._free_at, now - _BURST) + cost
        return max(0.0, self._free_at - now)


class Guesses:
    """Those from one computer. A wrong one keeps its slot for a while, even if it hangs up."""

    def __init__(self) -> None:
        self.slots = asyncio.Semaphore(_GUESSES_AT_ONCE)
        self._delay, self._last_wrong = 0.0, 0.0

    def note_wrong(self) -> float:
        """Returns how long the answer must wait."""
        is_forgiven = time.monotonic() - self._last_wrong > _FORGIVEN_AFTER
        doubled = 0 if is_forgiven else 2 * self._delay
        self._delay = min(max(doubled, _FIRST_DELAY), _LONGEST_DELAY)
        self._last_wrong = time.monotonic()
        return self._delay


class Recent(Generic[Value]):
    """A value for each key, made when first asked for. Only the most recent keys are kept."""

    def __init__(self, make: Callable[[], Value], most: int = 10_000) -> None:
        self._make, self._most = make, most
        self._values: OrderedDict[Hashable, Value] = OrderedDict()

    def __getitem__(self, key: Hashable) -> Value:
        self[key] = self._values[key] if key in self._values else self._make()
        return self._values[key]

    def __setitem__(self, key: Hashable, value: Value) -> None:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > self._most:
            self._values.popitem(last=False)
