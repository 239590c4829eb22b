"""Reading people's files of real dice rolls. docs/files.md gives the rules."""

from dozen.chance.observed import Rolls
from dozen.rolls.reader import read_rolls

__all__ = ["Rolls", "read_rolls"]
