"""How the piles of many games lie in arrays.

A *cell* holds one number of one game. A *view* is the index of how its cards lie, with the
mover's hand first. A *change* is the bits that a move flips in the encoded view.
"""

from collections.abc import Iterator
from functools import cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from dozen.engine.cards import Held, Pile
from dozen.engine.rules import MAX_PLAYERS
from dozen.strategy.batch.randomness import Indices

Hands = tuple[Held, ...]
Codes = NDArray[np.int64]
MOVER = 0


class Store(Protocol):
    #: The hands of each view.
    views: list[Hands]

    def encode(self, hands: Hands) -> int: ...

    def decode(self, code: int) -> Hands: ...

    def read(self, codes: Codes, seat: int) -> Indices:
        """The views of these cells' contents."""

    def changed(self, codes: Codes, changes: Codes, seat: int) -> Codes:
        """These cells' contents after the changes."""


def as_pile(number: int, hands: Hands) -> Pile:
    return Pile(number, len(hands) - sum(map(sum, hands)), hands)


@cache
def _helds(cards: int) -> list[Held]:
    counts = range(cards + 1)
    return [Held(o, k, c) for o in counts for k in counts for c in (0, 1) if o + k + c <= cards]


def _deals(seats: int, cards: int, *, rising_from: Held | None = None) -> Iterator[Hands]:
    """Every way for some hands to hold at most so many cards; if asked, only in rising order."""
    if not seats:
        yield ()
        return
    for held in _helds(cards):
        if rising_from is None or held >= rising_from:
            floor = None if rising_from is None else held
            for others in _deals(seats - 1, cards - sum(held), rising_from=floor):
                yield held, *others


class ListedStore:
    """A cell is an index into the list of all piles, of which two players have 26."""

    def __init__(self, players: int) -> None:
        self.views = list(_deals(players, players))
        self._indices = {hands: index for index, hands in enumerate(self.views)}
        # Row s turns the table so that seat s comes first, and row -s turns it back.
        self._turned: Indices = np.array(
            [[self.encode(hands[s:] + hands[:s]) for hands in self.views] for s in range(players)]
        )

    def encode(self, hands: Hands) -> int:
        return self._indices[hands]

    def decode(self, code: int) -> Hands:
        return self.views[code]

    def read(self, codes: Codes, seat: int) -> Indices:
        return np.asarray(self._turned[seat].take(codes))

    def changed(self, codes: Codes, changes: Codes, seat: int) -> Codes:
        return self.read(self.read(codes, seat) ^ changes, -seat)


class SortedStore:
    """A cell has a byte for each hand. A view puts the opponents' hands in order.

    Eight players' cards of one number can lie in millions of ways, but make few enough views.
    """

    def __init__(self, players: int) -> None:
        self._players = players
        self._helds = _helds(players)
        self._bytes = {held: index for index, held in enumerate(self._helds)}
        views = [
            (mine, *others)
            for mine in self._helds
            for others in _deals(players - 1, players - sum(mine), rising_from=Held())
        ]
        self.views = sorted(views, key=self.encode)
        self._sorted_codes = np.array([self.encode(hands) for hands in self.views])

    def encode(self, hands: Hands) -> int:
        return int.from_bytes([self._bytes[held] for held in hands], "little")

    def decode(self, code: int) -> Hands:
        return tuple(self._helds[byte] for byte in code.to_bytes(self._players, "little"))

    def read(self, codes: Codes, seat: int) -> Indices:
        arranged = np.take_along_axis(_bytes(codes), self._order(codes, seat), axis=1)
        return np.searchsorted(self._sorted_codes, arranged.view("<i8").ravel())

    def changed(self, codes: Codes, changes: Codes, seat: int) -> Codes:
        by_seat = np.empty_like(_bytes(changes))
        np.put_along_axis(by_seat, self._order(codes, seat), _bytes(changes), axis=1)
        return np.asarray(codes ^ by_seat.view("<i8").ravel())

    def _order(self, codes: Codes, seat: int) -> Indices:
        ranks = _bytes(codes).copy()
        ranks[:, seat] = -1
        ranks[:, self._players :] = np.iinfo(np.int8).max
        return ranks.argsort(axis=1, kind="stable")


def _bytes(codes: Codes) -> NDArray[np.int8]:
    return codes.astype("<i8", copy=False).view(np.int8).reshape(-1, MAX_PLAYERS)


@cache
def store_for(players: int) -> Store:
    return ListedStore(players) if players <= 4 else SortedStore(players)
