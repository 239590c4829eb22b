"""Two players' tables in arrays: a column for each table, and in it the view of each number."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dozen.engine.position import Position
from dozen.engine.rules import Rules
from dozen.strategy.batch.randomness import Indices
from dozen.strategy.batch.stores import as_pile, store_for

#: Each table is seen by one of its players, whose hand comes first in every view.
Tables = Indices

STORE = store_for(2)
NUMBERS = 12
VIEWS = len(STORE.views)

#: For each view: the same cards as the rival sees them, those in the centre, and those closed.
TURNED = np.array([STORE.encode(hands[::-1]) for hands in STORE.views])
IN_CENTRE = np.array([as_pile(1, hands).centre for hands in STORE.views], np.int8)
CLOSED = np.array([mine.closed for mine, _theirs in STORE.views], np.int8)


def seen_by_mover(positions: Sequence[Position]) -> Tables:
    cells = [STORE.encode(pile.hands) for position in positions for pile in position.piles]
    tables = np.array(cells, np.intp).reshape(-1, NUMBERS).T
    seats = np.array([position.turn for position in positions])
    return np.where(seats == 0, tables, turned(tables))


def as_position(table: Indices, rules: Rules) -> Position:
    """One column, with its viewer in the first seat and to move."""
    hands = map(STORE.decode, table.tolist())
    return Position(rules, tuple(map(as_pile, rules.numbers, hands)), 0)


def turned(tables: Tables) -> Tables:
    return np.asarray(TURNED.take(tables))


def centre(tables: Tables) -> Indices:
    return np.asarray(IN_CENTRE.take(tables).sum(axis=0, dtype=np.int8), np.intp)


def has_won(tables: Tables, rules: Rules) -> NDArray[np.bool_]:
    return np.asarray(CLOSED.take(tables).sum(axis=0, dtype=np.int8) >= rules.to_win)
