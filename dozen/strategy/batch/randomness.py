"""The dice and tie-breaks of simulated games.

Each is a hash of the seed, the game's number and the turn. So a game is the same alone as in any
batch, on any worker, and can be played again without having been stored.
"""

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def _mixed(words: Keys) -> Keys:
    """The output function of SplitMix64 (Steele, Lea and Flood, 2014), in place."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        words ^= words >> np.uint64(shift)
        words *= np.uint64(factor)
    words ^= words >> np.uint64(31)
    return words


def game_keys(seed: int, games: range) -> Keys:
    origin = np.random.SeedSequence(seed).generate_state(1, np.uint64)
    numbers = np.arange(games.start, games.stop, dtype=np.uint64)
    return _mixed(origin + numbers * np.uint64(_GOLDEN_GAMMA))


class Randomness:
    """One turn's randomness for each game: a fraction whose digits are spent a few at a time."""

    def __init__(self, keys: Keys, turns: int | range) -> None:
        counters = np.array(turns, np.uint64, ndmin=1) * np.uint64(_GOLDEN_GAMMA)
        words = _mixed(keys + counters)
        words >>= np.uint64(11)
        self.rest: Floats = words.view(np.int64).astype(np.float64) * 2.0**-53

    def pick(self, choices: int | Indices) -> Indices:
        """For each game, a whole number below its count of choices."""
        self.rest *= choices
        whole = np.floor(self.rest)
        self.rest -= whole
        return whole.astype(np.intp)
