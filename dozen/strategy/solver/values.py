"""The chance to win in every position of an endgame."""

from dataclasses import dataclass

import numpy as np

from dozen.engine.position import Position
from dozen.engine.rules import Rules
from dozen.strategy.solver.keys import Keys, find, key_of
from dozen.strategy.solver.layer import Layer
from dozen.strategy.solver.linear import Floats
from dozen.strategy.solver.reach import Reach


@dataclass(frozen=True, eq=False)
class PositionValues:
    """Unfinished positions in order, and the mover's chance in each."""

    rules: Rules
    keys: Keys
    values: Floats

    def value_of(self, position: Position) -> float | None:
        """None if the position is neither won nor among these."""
        if position.rules != self.rules:
            return None
        if position.winner is not None:
            return float(position.winner == position.turn)
        key = key_of(position)
        place = self.keys.searchsorted(key)
        return float(self.values[place]) if key in self.keys[place : place + 1] else None


def tabulate(start: Position) -> PositionValues:
    """Takes and closes are for good, so work back from the end, one layer of progress at a time."""
    if start.winner is not None:
        return PositionValues(start.rules, np.empty(0, np.int64), np.empty(0))
    reach = Reach(start)
    keys = reach.explore()
    progress = reach.progress(keys)
    leads = np.zeros(len(keys))
    for level in np.unique(progress)[::-1]:
        members = progress == level
        counts, targets = reach.moves(keys[members])
        places, goes_on = find(targets, keys)
        exits = np.where(goes_on, -leads[places], 1)  # this layer's own leads are still 0
        within = np.where(goes_on & members[places], (members.cumsum() - 1)[places], members.sum())
        leads[members] = Layer(reach.chances, counts, within, exits).solve()
    return PositionValues(start.rules, keys, ((1 + leads) / 2).clip(0, 1))
