"""Reading people's files of real dice rolls. docs/files.md gives the rules."""

from dozen.chance.rolls.reader import read_rolls
from dozen.chance.rolls.result import Rolls

__all__ = ["Rolls", "read_rolls"]
